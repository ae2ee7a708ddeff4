//! What is drawn. All but `chunk_mesh` and `portals` need a display: `xvfb-run -a cargo test -- --ignored`.

mod chunk_mesh;
mod comfort;
mod land;
mod mouths;
mod portals;
mod prints;
mod reloads;
mod scene;
mod screen;
