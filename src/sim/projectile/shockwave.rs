//! A low wall that spreads over the ground. The player avoids it by flying.

use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::craft::Craft;
use crate::sim::pending::Pending;
use crate::sim::transform::{Dynamic, Transform};
use crate::sim::{BodyKind, DT, EventKind, Hazard};
use glam::Vec3Swizzles;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Shockwave {
    speed: f32,
    range: f32,
}

pub fn spawn(from: &Transform, speed: f32, range: f32, ctx: &TickContext, pending: &mut Pending) {
    let body_kind = BodyKind::Shockwave { radius: 0.0, height: ctx.tuning.attacks.wave_height };
    let transform = Transform::new(from.zone, from.pose);
    pending.spawn((body_kind, transform, Shockwave { speed, range }, Dynamic));
    pending.emit(EventKind::ShockwaveSent, from.spot());
}

pub fn spread(world: &mut World, craft: &Craft, ctx: &TickContext, pending: &mut Pending) {
    for (entity, wave, transform, body_kind) in
        world.query_mut::<(Entity, &Shockwave, &Transform, &mut BodyKind)>()
    {
        let BodyKind::Shockwave { radius, height } = body_kind else { continue };
        *radius += wave.speed * DT;
        if *radius > wave.range {
            pending.commands.despawn(entity);
        }
        let to_centre = transform.position() - craft.position();
        if transform.zone == craft.transform.zone
            && (to_centre.xz().length() - *radius).abs() < CRAFT_RADIUS
            && ctx.altitude(transform.zone, craft.position()) < *height
        {
            pending.harm = Some((to_centre.normalize_or_zero(), Hazard::Shockwave));
        }
    }
}
