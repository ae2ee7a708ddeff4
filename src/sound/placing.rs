//! Left and right, near and far.

use crate::geom::Pose;
use crate::level::{Spot, ZoneId};
use crate::sim::CraftSeen;
use glam::{Vec2, Vec3};

/// Metres within which a sound spreads over both ears, as the craft's own do.
const NEAR: f32 = 14.0;
/// Nothing is wholly in one ear, which is unpleasant in headphones.
const WIDEST: f32 = 0.85;
/// Quieter than this is not worth a voice.
const FAINTEST: f32 = 0.08;

/// Distance counts from the craft, since the camera may be far overhead; sides are the screen's.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub at: Spot,
    pub right: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placing {
    pub gain: f32,
    /// From −1 (left) to 1.
    pub pan: f32,
}

impl Listener {
    pub fn new(craft: &CraftSeen, zone: ZoneId, eye: Pose) -> Self {
        let facing = if zone == craft.zone { eye } else { craft.pose };
        Self { at: Spot { zone: craft.zone, position: craft.pose.position }, right: facing.right() }
    }

    /// A sound is half as loud at `reach`. With none, it is news that is heard anywhere.
    pub(super) fn place(&self, source: Spot, reach: Option<f32>) -> Option<Placing> {
        if source.zone != self.at.zone {
            return reach.is_none().then_some(Placing::CENTRE);
        }
        let Some(reach) = reach else { return Some(Placing::CENTRE) };
        let offset = source.position - self.at.position;
        let distance = offset.length();
        let gain = 1.0 / (1.0 + (distance / reach) * (distance / reach).sqrt());
        let pan = WIDEST * offset.dot(self.right) / (distance + NEAR);
        (gain > FAINTEST).then_some(Placing { gain, pan })
    }
}

impl Placing {
    pub const CENTRE: Self = Self { gain: 1.0, pan: 0.0 };

    /// The left and right gains, with the same power wherever it is.
    pub fn sides(self) -> Vec2 {
        Vec2::new((1.0 - self.pan).sqrt(), (1.0 + self.pan).sqrt()) * self.gain
    }
}
