//! A low wall that spreads over the ground. The answer is to lift off.

use crate::level::CRAFT_RADIUS;
use crate::sim::craft::Craft;
use crate::sim::pending::Pending;
use crate::sim::place::{Lively, Place};
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Shape};
use glam::Vec3Swizzles;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Shockwave {
    speed: f32,
    range: f32,
}

pub fn send(from: &Place, speed: f32, range: f32, stage: &Stage, pending: &mut Pending) {
    let shape = Shape::Shockwave { radius: 0.0, height: stage.tuning.attacks.wave_height };
    let serial = pending.serial();
    pending.spawn((
        serial,
        shape,
        Place::new(from.zone, from.pose),
        Shockwave { speed, range },
        Lively,
    ));
    pending.tell(EventKind::ShockwaveSent, from.spot());
}

pub fn spread(world: &mut World, craft: &Craft, stage: &Stage, pending: &mut Pending) {
    for (entity, wave, place, shape) in
        world.query_mut::<(Entity, &Shockwave, &Place, &mut Shape)>()
    {
        let Shape::Shockwave { radius, height } = shape else { continue };
        *radius += wave.speed * DT;
        if *radius > wave.range {
            pending.commands.despawn(entity);
        }
        let to_centre = place.position() - craft.position();
        if place.zone == craft.place.zone
            && (to_centre.xz().length() - *radius).abs() < CRAFT_RADIUS
            && stage.altitude(place.zone, craft.position()) < *height
        {
            pending.harm = Some(to_centre.normalize_or_zero());
        }
    }
}
