//! The novice's hands: late, and on a keyboard.
//!
//! Like a person, it knows which keys it has pressed since what it now sees, and allows for them.
//! Without that, a quarter of a second's delay would make it swing wildly.

use super::THINK_INTERVAL;
use super::intent::{Intent, Steer};
use crate::sim::{DT, Input, Tuning, next_pitch};
use glam::Vec2;
use rand::Rng;
use std::collections::VecDeque;

/// 250 ms.
const DELAY_TICKS: usize = 30;
/// 125 ms.
const SHORTEST_PRESS: u32 = 15;

#[derive(Default)]
pub struct Keys {
    /// For each recent tick, oldest first: what it then wished, and the keys that were down.
    recent: VecDeque<(Intent, Vec2)>,
    latest: Intent,
    down: Vec2,
    /// Ticks until each axis may change.
    held: [u32; 2],
    /// Its error of judgement, which wanders.
    bias: Vec2,
}

impl Keys {
    pub fn press(
        &mut self,
        intent: Option<Intent>,
        tuning: &Tuning,
        random: &mut impl Rng,
    ) -> Input {
        self.latest = intent.unwrap_or(self.latest);
        if random.random_ratio(1, 20 * THINK_INTERVAL) {
            self.bias = Vec2::from([(); 2].map(|()| random.random_range(-1.0..1.0)));
        }
        self.recent.push_back((self.latest, self.down));
        let Some((seen, _)) =
            (self.recent.len() > DELAY_TICKS).then(|| self.recent.pop_front()).flatten()
        else {
            return Input::default();
        };
        let wanted = self.keys_for(seen.steer, tuning);
        for axis in 0..2 {
            self.held[axis] = self.held[axis].saturating_sub(1);
            if self.held[axis] == 0 && wanted[axis] != self.down[axis] {
                self.down[axis] = wanted[axis];
                self.held[axis] = SHORTEST_PRESS + random.random_range(0..4);
            }
        }
        Input::new(self.down, seen.fire, false)
    }

    fn keys_for(&self, steer: Steer, tuning: &Tuning) -> Vec2 {
        let since = self.recent.iter().map(|(_, down)| *down);
        let pressed = since.clone().sum::<Vec2>() * DT;
        // An error smaller than most of the shortest tap is left alone.
        let key = |error: f32, tap: f32| if error.abs() > 0.7 * tap { error.signum() } else { 0.0 };
        let tap = SHORTEST_PRESS as f32 * DT;
        let turn_key =
            |turn: f32, rate: f32| key(turn + 0.04 * self.bias.x - pressed.x * rate, tap * rate);
        match steer {
            Steer::Fly { turn, pitch, from } => {
                let now = since.fold(from, |pitch, down| next_pitch(pitch, down.y, &tuning.wing));
                let y = key(pitch - now, tap * tuning.wing.pitch_rate * 0.6);
                // Letting go levels the wing, so there is no need to push the other way.
                Vec2::new(
                    turn_key(turn, tuning.wing.turn_rate),
                    if y * pitch < 0.0 { 0.0 } else { y },
                )
            }
            Steer::Drive { turn, y } => {
                Vec2::new(turn_key(turn, tuning.tread.turn_rate), y.round())
            }
            Steer::Shift(metres) => {
                let error = metres + 2.5 * self.bias - pressed * tuning.tunnel.sideways;
                Vec2::from(error.to_array().map(|error| key(error, tap * tuning.tunnel.sideways)))
            }
            Steer::Stick(stick) => stick.round(),
        }
    }
}
