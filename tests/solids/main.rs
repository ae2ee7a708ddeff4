//! The ground, its craters and mouths, and tunnels' walls and obstacles.

mod casts;
mod craters;
mod ground;
mod mouths;
mod obstacles;
mod peer;
mod polygons;
mod scenes;
mod tubes;
