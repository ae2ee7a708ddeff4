//! The boost meter. Only risk refills it, so staying high is safe and slow.

use super::{Craft, Form};
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Boost {
    /// From 0 to 1.
    pub meter: f32,
    pub is_on: bool,
}

impl Boost {
    pub const FULL: Self = Self { meter: 1.0, is_on: false };
}

pub fn spend(craft: &mut Craft, is_pressed: bool, stage: &Stage, pending: &mut Pending) {
    let tuning = &stage.tuning.boost;
    let Boost { meter, is_on: was_on } = craft.boost;
    let has_enough = meter > if was_on { 0.0 } else { tuning.restart };
    let is_on = is_pressed && has_enough && !matches!(craft.form, Form::Wrecked(_));
    let change = if is_on { -tuning.drain } else { refill(craft, stage) };
    craft.boost = Boost { meter: (meter + change * DT).clamp(0.0, 1.0), is_on };
    if is_on && !was_on {
        craft.tell(EventKind::BoostStarted, pending);
    }
}

fn refill(craft: &Craft, stage: &Stage) -> f32 {
    let tuning = &stage.tuning.boost;
    let is_low = || stage.altitude(craft.place.zone, craft.position()) < tuning.skim_height;
    let form = match craft.form {
        Form::Tread(_) => tuning.tread,
        Form::Rail(..) | Form::Autorun(_) => tuning.rail,
        Form::Launched(_) => tuning.spring,
        Form::Wing(_) if is_low() => tuning.skim,
        _ => 0.0,
    };
    form + if craft.is_on_trail { tuning.trail } else { 0.0 }
}
