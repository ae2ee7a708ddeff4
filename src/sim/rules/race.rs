//! A race's gates count only in their turn, and only forwards. A miss puts the craft back at the
//! gate before, which is quicker than turning round twice.

use super::goals::{Goals, gate_crossing};
use crate::level::{Spot, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, Form};
use crate::sim::pending::Pending;
use crate::sim::{EventKind, Input};
use glam::Vec2;

pub fn update(
    goals: &mut Goals,
    craft: &mut Craft,
    input: Input,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (level, at) = (ctx.level, craft.transform.spot());
    let Some(race) = level.race.filter(|_| !matches!(craft.form, Form::Wrecked(_))) else { return };
    goals.has_steered |= input.stick() != Vec2::ZERO;
    let (current, gate) = (goals.current, &level.gates[goals.current % race.gates]);
    let Some(crossing) = gate_crossing(gate, craft).filter(|it| it.is_forward) else { return };
    let ends_lap = race.ends_lap(current);
    let centre = Spot { zone: gate.zone, position: gate.pose.position };
    // A rail or a straight road must not win a race by itself.
    if crossing.is_inside && (goals.has_steered || !ends_lap) {
        goals.has_steered &= !ends_lap;
        goals.pass_gate(current % race.gates, at, pending);
        craft.shields.set_respawn(gate.zone, gate.pose);
    } else if at.is_within(race.spacing.max(2.0 * gate.radius), centre) {
        let before = current.checked_sub(1).map(|goal| level.gates[goal % race.gates].pose);
        craft.put(ZoneId::SURFACE, before.unwrap_or(level.start.pose()), ctx);
        pending.emit(EventKind::GateMissed, at);
        pending.emit(EventKind::Respawned, craft.transform.spot());
    }
}
