//! Pure maths, in metres, seconds and radians. X is east, Y up and Z south.

pub mod angle;
pub mod ground;
pub mod path;
mod pose;
pub mod sweep;
pub mod tube;

pub use pose::Pose;
