//! The boost meter, which is earned by clean landings, kills, trails and gems.

use super::{Craft, Form};
use crate::sim::pending::Pending;
use crate::sim::tuning::BoostTuning;
use crate::sim::{DT, Event, EventKind};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Boost {
    /// From 0 to 1.
    pub meter: f32,
    pub is_on: bool,
}

impl Boost {
    pub fn new(tuning: &BoostTuning) -> Self {
        Self { meter: tuning.start, is_on: false }
    }
}

pub fn spend(craft: &mut Craft, is_pressed: bool, tuning: &BoostTuning, pending: &mut Pending) {
    let Boost { meter, is_on: was_on } = craft.boost;
    let has_enough = meter > if was_on { 0.0 } else { tuning.restart };
    let is_on = is_pressed && has_enough && !matches!(craft.form, Form::Wrecked(_));
    let earned = if craft.is_on_trail && craft.speed > 1.0 { tuning.trail } else { 0.0 };
    let change = earned - if is_on { tuning.drain } else { 0.0 };
    craft.boost = Boost { meter: (meter + change * DT).clamp(0.0, 1.0), is_on };
    if is_on && !was_on {
        craft.emit(EventKind::BoostStarted, pending);
    }
}

pub fn earn(boost: &mut Boost, events: &[Event], tuning: &BoostTuning) {
    let earned = events.iter().map(|event| match event.kind {
        EventKind::Landed { kick, .. } => kick.max(0.0) * tuning.landing,
        EventKind::EnemyDestroyed { .. } | EventKind::BossPartDestroyed { .. } => tuning.kill,
        EventKind::GemCollected => tuning.gem,
        _ => 0.0,
    });
    boost.meter = (boost.meter + earned.sum::<f32>()).min(1.0);
}
