//! What a pilot wants of the craft, before it is turned into a stick.

use crate::sim::{Input, Tuning, steepest_climb};
use glam::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub steer: Steer,
    pub fire: bool,
    /// Whether not to shoot what is bracketed, so as to smash it.
    pub holds_fire: bool,
    pub boost: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Steer {
    /// Turn right by `turn`, and go from the pitch `from` to `pitch`.
    Fly {
        turn: f32,
        pitch: f32,
        from: f32,
    },
    /// Turn right by `turn`, with the stick at `y`.
    Drive {
        turn: f32,
        y: f32,
    },
    /// Move this many metres across a tunnel.
    Shift(Vec2),
    Stick(Vec2),
}

impl Default for Steer {
    fn default() -> Self {
        Self::Stick(Vec2::ZERO)
    }
}

impl Intent {
    pub fn to(steer: Steer) -> Self {
        Self { steer, ..Self::default() }
    }

    pub fn to_analogue_input(self, speed: f32, tuning: &Tuning) -> Input {
        let stick = match self.steer {
            Steer::Fly { turn, pitch, .. } => {
                let most = if pitch > 0.0 {
                    steepest_climb(speed, &tuning.wing)
                } else {
                    tuning.wing.steepest
                };
                Vec2::new(3.5 * turn, pitch / most)
            }
            Steer::Drive { turn, y } => Vec2::new(3.0 * turn, y),
            Steer::Shift(metres) => metres * 0.3,
            Steer::Stick(stick) => stick,
        };
        Input::new(stick, self.fire, self.boost)
    }
}
