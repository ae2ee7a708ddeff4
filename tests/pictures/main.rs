//! What is drawn. Most need a display: `xvfb-run -a cargo test -- --ignored`.

mod chunk_mesh;
mod comfort;
mod dirty_rects;
mod land;
mod mouths;
mod portals;
mod prints;
mod reloads;
mod scene;
mod screen;
