//! The boost meter. Only risk refills it, so staying high is safe and slow.

use super::{Craft, Form};
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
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

pub fn spend(craft: &mut Craft, is_pressed: bool, ctx: &TickContext, pending: &mut Pending) {
    let tuning = &ctx.tuning.boost;
    let Boost { meter, is_on: was_on } = craft.boost;
    let has_enough = meter > if was_on { 0.0 } else { tuning.restart };
    let is_on = is_pressed && has_enough && !matches!(craft.form, Form::Wrecked(_));
    let change = if is_on { -tuning.drain } else { refill(craft, ctx) };
    craft.boost = Boost { meter: (meter + change * DT).clamp(0.0, 1.0), is_on };
    if is_on && !was_on {
        craft.emit(EventKind::BoostStarted, pending);
    }
}

fn refill(craft: &Craft, ctx: &TickContext) -> f32 {
    let tuning = &ctx.tuning.boost;
    let is_low = || ctx.altitude(craft.transform.zone, craft.position()) < tuning.skim_height;
    let form = match craft.form {
        Form::Tread(_) => tuning.tread,
        Form::Rail(..) | Form::Autorun(_) => tuning.rail,
        Form::Launched(_) => tuning.spring,
        Form::Wing(_) if is_low() => tuning.skim,
        _ => 0.0,
    };
    form + if craft.is_on_trail { tuning.trail } else { 0.0 }
}
