//! A tunnel's walls and obstacles, and the rims of its mouths, as triangles. No GL.

pub mod colliders;
pub mod mouths;
pub mod obstacles;
pub mod walls;
