//! A boss's tracks. They only leave prints, since `mount` moves the hull.

use crate::sim::Serial;
use crate::sim::context::TickContext;
use crate::sim::prints::{GAUGE, GroundPose, Links, Prints, TrackStep};
use crate::sim::transform::Transform;
use glam::Vec3Swizzles;
use hecs::World;

#[derive(Clone)]
pub struct Tracks {
    links: Links,
    /// Metres between their centres.
    gauge: f32,
    /// Metres that the left and right belts have run.
    pub belt_travel: [f32; 2],
}

impl Tracks {
    pub fn new(gauge: f32) -> Self {
        Self { links: Links::scaled(gauge / GAUGE), gauge, belt_travel: [0.0; 2] }
    }
}

pub fn roll(world: &mut World, prints: &mut [Prints], ctx: &TickContext) {
    for (&serial, transform, tracks) in world.query_mut::<(&Serial, &Transform, &mut Tracks)>() {
        let ends = [transform.last, transform.pose].map(|pose| GroundPose {
            position: pose.position.xz(),
            facing: pose.forward().xz().normalize_or_zero(),
        });
        let step = TrackStep::gripping(ends, tracks.gauge, serial, ctx.time());
        tracks.belt_travel = [0, 1].map(|side| tracks.belt_travel[side] + step.belts[side]);
        prints[transform.zone.0].stamp(&mut tracks.links, &step);
    }
}
