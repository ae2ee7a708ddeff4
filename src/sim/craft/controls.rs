//! From the stick as it is held to what the craft is asked to do.

use super::Form;
use crate::sim::{DT, Input, tuning};
use glam::Vec2;
use serde::Serialize;

/// Nearer the centre than this, the stick counts as let go.
const RELEASED: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct StickFilter {
    /// As last read.
    pub held: Vec2,
    /// The sign of a push that began in another form, or 0.
    ignored: f32,
    /// Seconds that it has been firmly up (positive) or down (negative).
    firm_for: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct CraftControls {
    pub stick: Vec2,
    /// The stick with nothing ignored.
    pub held: Vec2,
    pub is_firmly_up: bool,
    pub is_firmly_down: bool,
    /// A factor on the form's cruising speed.
    pub pace: f32,
    /// Whether to slow to that.
    pub is_braking: bool,
}

impl CraftControls {
    /// Treads cannot take off, and a wing that a spring or a rail has let go of dives.
    pub fn keep_to_ground(&mut self, form: &Form) {
        match form {
            Form::Tread(_) => self.is_firmly_up = false,
            Form::Wing(_) => self.stick.y = -1.0,
            _ => {}
        }
    }
}

impl StickFilter {
    pub fn read(&mut self, input: Input, tuning: &tuning::TreadTuning) -> CraftControls {
        let held = input.stick();
        self.held = held;
        if held.y * self.ignored < RELEASED {
            self.ignored = 0.0;
        }
        let y = if self.ignored == 0.0 { held.y } else { 0.0 };
        self.firm_for = match y {
            y if y >= tuning.firm_stick => self.firm_for.max(0.0) + DT,
            y if y <= -tuning.firm_stick => self.firm_for.min(0.0) - DT,
            _ => 0.0,
        };
        CraftControls {
            stick: Vec2::new(held.x, y),
            held,
            is_firmly_up: self.firm_for >= tuning.firm_time,
            is_firmly_down: self.firm_for <= -tuning.firm_time,
            pace: 1.0,
            is_braking: false,
        }
    }

    pub fn is_down(&self) -> bool {
        self.held.y <= -RELEASED
    }

    /// Ignores a held up or down until it is let go, so that the dive that lands does not brake.
    /// Up into flight is the exception: a player who pulled up to leave wants to go on climbing.
    pub fn latch(&mut self, form: &Form) {
        let climbs_on = matches!(form, Form::Wing(_)) && self.held.y > 0.0 && self.ignored == 0.0;
        if self.held.y.abs() >= RELEASED && !climbs_on {
            self.ignored = self.held.y.signum();
        }
        self.firm_for = 0.0;
    }
}
