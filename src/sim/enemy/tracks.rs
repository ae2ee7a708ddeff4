//! A boss's tracks. Its hull rides a mount, so they only leave prints.

use crate::sim::Serial;
use crate::sim::place::Place;
use crate::sim::prints::{Footing, GAUGE, Links, Prints, Stride};
use crate::sim::stage::Stage;
use glam::Vec3Swizzles;
use hecs::World;

#[derive(Clone)]
pub struct Tracks {
    links: Links,
    /// Metres between their centres.
    gauge: f32,
    /// Metres that the left and right belts have run.
    pub run: [f32; 2],
}

impl Tracks {
    pub fn new(gauge: f32) -> Self {
        Self { links: Links::scaled(gauge / GAUGE), gauge, run: [0.0; 2] }
    }
}

pub fn roll(world: &mut World, prints: &mut [Prints], stage: &Stage) {
    for (&serial, place, tracks) in world.query_mut::<(&Serial, &Place, &mut Tracks)>() {
        let ends = [place.last, place.pose].map(|pose| Footing {
            position: pose.position.xz(),
            facing: pose.forward().xz().normalize_or_zero(),
        });
        let stride = Stride::gripping(ends, tracks.gauge, serial, stage.time());
        tracks.run = [0, 1].map(|side| tracks.run[side] + stride.belts[side]);
        prints[place.zone.0].stamp(&mut tracks.links, &stride);
    }
}
