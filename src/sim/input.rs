//! All that a person or a pilot can do in one tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The stick is in whole steps, so that a recording holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// From −127 (left) to 127.
    pub x: i8,
    /// From −127 (down) to 127.
    pub y: i8,
    pub fire: bool,
    pub boost: bool,
}

impl Input {
    pub fn new(stick: Vec2, fire: bool, boost: bool) -> Self {
        let step = |axis: f32| (axis.clamp(-1.0, 1.0) * 127.0).round() as i8;
        Self { x: step(stick.x), y: step(stick.y), fire, boost }
    }

    pub fn stick(self) -> Vec2 {
        (Vec2::new(self.x.into(), self.y.into()) / 127.0).max(Vec2::NEG_ONE)
    }
}
