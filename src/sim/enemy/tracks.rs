//! The Crawler's tracks. Its hull rides a mount, so they are for the eye alone.

use crate::sim::Serial;
use crate::sim::place::Place;
use crate::sim::prints::{Footing, GAUGE, Links, Prints, Stride};
use crate::sim::stage::Stage;
use glam::Vec3Swizzles;
use hecs::World;

/// Metres between their centres, as on its model.
const CRAWLER_GAUGE: f32 = 20.0;

#[derive(Clone)]
pub struct Tracks {
    links: Links,
    /// Metres that the left and right belts have run.
    pub run: [f32; 2],
}

impl Default for Tracks {
    fn default() -> Self {
        Self { links: Links::scaled(CRAWLER_GAUGE / GAUGE), run: [0.0; 2] }
    }
}

pub fn roll(world: &mut World, prints: &mut [Prints], stage: &Stage) {
    for (&serial, place, tracks) in world.query_mut::<(&Serial, &Place, &mut Tracks)>() {
        let ends = [place.last, place.pose].map(|pose| Footing {
            position: pose.position.xz(),
            facing: pose.forward().xz().normalize_or_zero(),
        });
        let stride = Stride::gripping(ends, CRAWLER_GAUGE, serial, stage.time());
        tracks.run = [0, 1].map(|side| tracks.run[side] + stride.belts[side]);
        prints[place.zone.0].stamp(&mut tracks.links, &stride);
    }
}
