//! Passing between a land and a tunnel, and being turned away.

use super::wing::Wing;
use super::{Craft, Form, contact};
use crate::level::{CRAFT_RADIUS, MouthEnd};
use crate::sim::EventKind;
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use glam::Vec3Swizzles;

/// Metres in front of an exit or a seal at which the craft is turned away.
pub const REPEL_DISTANCE: f32 = 9.0;

pub fn cross(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let (zone, from) = (craft.transform.zone, craft.transform.last.position);
    let Some((crossing, _)) = ctx.level.crossing(zone, from, craft.position()) else {
        return;
    };
    let mouth = &ctx.level[crossing.mouth];
    let is_entering = crossing.to == mouth.tunnel;
    if is_entering != (mouth.end == MouthEnd::Entrance) {
        return;
    }
    craft.transform.cross(&crossing);
    craft.velocity = crossing.transform.vector(craft.velocity);
    craft.weapons.cross(&crossing);
    craft.volume = None;
    craft.change_to(craft.free_form(ctx));
    if is_entering {
        craft.is_clean = true;
        craft.emit(EventKind::TunnelEntered { tunnel: crossing.to }, pending);
        return;
    }
    craft.truce = ctx.tuning.tunnel.truce;
    craft.shields.return_to_exit(mouth);
    craft.emit(EventKind::TunnelLeft { tunnel: zone, clean: craft.is_clean }, pending);
}

/// An exit or a sealed mouth throws the craft back, and does it no harm.
pub fn repel(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let mut closed =
        ctx.level.mouths_in(craft.transform.zone).filter(|(id, _)| !ctx.can_enter(*id));
    let blocking = closed.find_map(|(_, mouth)| {
        let (offset, normal) = (craft.position() - mouth.pose.position, mouth.outward());
        let is_at_door = (-CRAFT_RADIUS..REPEL_DISTANCE).contains(&offset.dot(normal))
            && offset.reject_from_normalized(normal).length() < 1.3 * mouth.radius;
        (is_at_door && craft.velocity.dot(normal) < 0.0).then_some(normal)
    });
    let Some(normal) = blocking else { return };
    match &mut craft.form {
        Form::Tread(tank) if normal.y < 0.8 => {
            let bump = tank.deflect(normal.xz().normalize_or_zero());
            if bump.speed < contact::MIN_IMPACT_SPEED {
                return;
            }
            tank.shove(bump.normal * bump.speed * 0.5);
        }
        Form::Tread(tank) => {
            let wing = Wing::lifting_off(tank, &ctx.tuning.wing);
            craft.emit(EventKind::TookOff, pending);
            craft.change_to(Form::Wing(wing));
        }
        _ => {
            craft.slow_to(ctx.tuning.wing.speed);
            craft.velocity -= normal * craft.velocity.dot(normal) * 2.0;
            craft.change_to(craft.free_form(ctx));
        }
    }
    craft.emit(EventKind::Bounced { normal }, pending);
}
