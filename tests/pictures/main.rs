//! What is drawn. All but `facets` and `vistas` need a display: `xvfb-run -a cargo test -- --ignored`.

mod comfort;
mod facets;
mod land;
mod mouths;
mod prints;
mod reloads;
mod scene;
mod screen;
mod vistas;
