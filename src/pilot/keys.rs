//! The input of the human-like pilots: a keyboard, pressed after a reaction delay.
//!
//! Like a person, it knows which keys it has pressed since what it now sees, and allows for them.
//! Without that, the delay would make it swing from side to side.

use super::THINK_INTERVAL;
use super::intent::{Intent, Steer};
use crate::sim::{DT, Input, Tuning, next_pitch, sideways_speed, turn_rate};
use glam::Vec2;
use rand::Rng;
use std::collections::VecDeque;

#[derive(Clone)]
pub struct Keys {
    /// Both in ticks.
    delay: usize,
    shortest_press: u32,
    /// For each recent tick, oldest first: its intent and speed then, and the keys that were down.
    recent: VecDeque<((Intent, f32), Vec2)>,
    latest: (Intent, f32),
    down: Vec2,
    /// Ticks until each axis may change.
    held: [u32; 2],
    /// A steering error, from −1 to 1 on each axis, which changes at random times.
    bias: Vec2,
}

impl Keys {
    /// Both arguments are in seconds.
    pub fn new(delay: f32, shortest_press: f32) -> Self {
        Self {
            delay: (delay / DT).round() as usize,
            shortest_press: (shortest_press / DT).round() as u32,
            recent: VecDeque::new(),
            latest: Default::default(),
            down: Vec2::ZERO,
            held: [0; 2],
            bias: Vec2::ZERO,
        }
    }

    /// `intent` comes with the craft's speed.
    pub fn press(
        &mut self,
        intent: Option<(Intent, f32)>,
        tuning: &Tuning,
        random: &mut impl Rng,
    ) -> Input {
        self.latest = intent.unwrap_or(self.latest);
        if random.random_ratio(1, 20 * THINK_INTERVAL) {
            self.bias = Vec2::from([(); 2].map(|()| random.random_range(-1.0..1.0)));
        }
        self.recent.push_back((self.latest, self.down));
        let is_due = self.recent.len() > self.delay;
        let Some(((intent, speed), _)) = self.recent.pop_front_if(|_| is_due) else {
            return Input::default();
        };
        let wanted = self.keys_for(intent.steer, speed, tuning);
        for axis in 0..2 {
            self.held[axis] = self.held[axis].saturating_sub(1);
            if self.held[axis] == 0 && wanted[axis] != self.down[axis] {
                self.down[axis] = wanted[axis];
                self.held[axis] = self.shortest_press + random.random_range(0..4);
            }
        }
        Input::new(self.down, intent.fire, intent.boost)
    }

    fn keys_for(&self, steer: Steer, speed: f32, tuning: &Tuning) -> Vec2 {
        let since = self.recent.iter().map(|(_, down)| *down);
        let pressed = since.clone().sum::<Vec2>() * DT;
        // An error smaller than most of the shortest tap is left alone.
        let key = |error: f32, tap: f32| if error.abs() > 0.7 * tap { error.signum() } else { 0.0 };
        let tap = self.shortest_press as f32 * DT;
        let turn_key = |turn: f32, is_tread: bool| {
            let rate = turn_rate(is_tread, speed, tuning);
            key(turn + 0.04 * self.bias.x - pressed.x * rate, tap * rate)
        };
        match steer {
            Steer::Fly { turn, pitch, from } => {
                let step = |pitch, down: Vec2| next_pitch(pitch, down.y, speed, &tuning.wing);
                let y =
                    match key(pitch - since.fold(from, step), tap * tuning.wing.pitch_rate * 0.6) {
                        _ if pitch <= -tuning.wing.steepest => -1.0,
                        // Letting go levels the wing, so there is no need to push the other way.
                        y if y * pitch < 0.0 => 0.0,
                        y => y,
                    };
                Vec2::new(turn_key(turn, false), y)
            }
            Steer::Drive { turn, y } => Vec2::new(turn_key(turn, true), y.round()),
            Steer::Shift(metres) => {
                let sideways = sideways_speed(speed, &tuning.tunnel);
                let error = metres + 20.0 * tap * self.bias - pressed * sideways;
                Vec2::from(error.to_array().map(|error| key(error, tap * sideways)))
            }
            Steer::Stick(stick) => stick.round(),
        }
    }
}
