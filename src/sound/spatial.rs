//! Gain and stereo pan from where a sound is.

use crate::geom::Pose;
use crate::level::{Spot, ZoneId};
use crate::sim::CraftSnapshot;
use glam::{Vec2, Vec3};

/// Metres within which a sound spreads over both ears, as the craft's own do.
const NEAR: f32 = 14.0;
/// A sound in one ear only would be unpleasant in headphones.
const MAX_PAN: f32 = 0.85;
/// Quieter sounds are not played.
const MIN_GAIN: f32 = 0.08;

/// Distance is measured from the craft, since the camera may be far away. Panning follows the camera.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub at: Spot,
    pub right: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct GainPan {
    pub gain: f32,
    /// From −1 (left) to 1.
    pub pan: f32,
}

impl Listener {
    pub fn new(craft: &CraftSnapshot, zone: ZoneId, eye: Pose) -> Self {
        let facing = if zone == craft.zone { eye } else { craft.pose };
        Self { at: Spot { zone: craft.zone, position: craft.pose.position }, right: facing.right() }
    }

    /// A sound is half as loud at `range`. With no range, it is heard everywhere.
    pub(super) fn spatialize(&self, source: Spot, range: Option<f32>) -> Option<GainPan> {
        if source.zone != self.at.zone {
            return range.is_none().then_some(GainPan::CENTRE);
        }
        let Some(range) = range else { return Some(GainPan::CENTRE) };
        let offset = source.position - self.at.position;
        let distance = offset.length();
        let gain = 1.0 / (1.0 + (distance / range) * (distance / range).sqrt());
        let pan = MAX_PAN * offset.dot(self.right) / (distance + NEAR);
        (gain > MIN_GAIN).then_some(GainPan { gain, pan })
    }
}

impl GainPan {
    pub const CENTRE: Self = Self { gain: 1.0, pan: 0.0 };

    /// The left and right gains, by constant-power panning.
    pub fn channel_gains(self) -> Vec2 {
        Vec2::new((1.0 - self.pan).sqrt(), (1.0 + self.pan).sqrt()) * self.gain
    }
}
