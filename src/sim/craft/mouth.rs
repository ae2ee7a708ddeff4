//! Passing between a land and a tunnel, and being turned away.

use super::{Craft, Form, contact, tread};
use crate::level::{CRAFT_RADIUS, MouthEnd};
use crate::sim::EventKind;
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use glam::Vec3Swizzles;

/// Metres in front of an exit or a seal at which the craft is turned away.
const CUSHION: f32 = 9.0;

pub fn cross(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    let (zone, from) = (craft.place.zone, craft.place.last.position);
    let Some((crossing, _)) = stage.level.crossing(zone, from, craft.position()) else {
        return;
    };
    let mouth = &stage.level[crossing.mouth];
    let is_entering = crossing.to == mouth.tunnel;
    if is_entering != (mouth.end == MouthEnd::Entrance) {
        return;
    }
    craft.place.carry(&crossing);
    craft.velocity = crossing.transform.vector(craft.velocity);
    craft.weapons.carry(&crossing);
    craft.volume = None;
    craft.change_to(craft.free_form(stage));
    if is_entering {
        craft.is_clean = true;
        craft.tell(EventKind::TunnelEntered { tunnel: crossing.to }, pending);
        return;
    }
    craft.truce = stage.tuning.tunnel.truce;
    craft.shields.return_to_exit(mouth);
    craft.tell(EventKind::TunnelLeft { tunnel: zone, clean: craft.is_clean }, pending);
}

/// An exit or a sealed mouth throws the craft back, and does it no harm.
pub fn repel(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    let mut barred = stage.level.mouths_in(craft.place.zone).filter(|(id, _)| !stage.admits(*id));
    let blocking = barred.find_map(|(_, mouth)| {
        let (offset, normal) = (craft.position() - mouth.pose.position, mouth.outward());
        let is_at_door = (-CRAFT_RADIUS..CUSHION).contains(&offset.dot(normal))
            && offset.reject_from_normalized(normal).length() < 1.3 * mouth.radius;
        (is_at_door && craft.velocity.dot(normal) < 0.0).then_some(normal)
    });
    let Some(normal) = blocking else { return };
    match &mut craft.form {
        Form::Tread(tank) if normal.y < 0.8 => {
            let bump = tank.deflect(normal.xz().normalize_or_zero());
            if bump.speed < contact::NOTICED {
                return;
            }
            tank.shove(bump.normal * bump.speed * 0.5);
        }
        Form::Tread(_) => {
            let wing = tread::lift_off(craft, stage, pending);
            craft.change_to(wing);
        }
        _ => {
            craft.velocity -= normal * craft.velocity.dot(normal) * 2.0;
            craft.change_to(craft.free_form(stage));
        }
    }
    craft.tell(EventKind::Bounced { normal }, pending);
}
