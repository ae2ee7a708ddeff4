//! A trail as straight segments. One stands for about 25 prints, so a far trail is cheap to draw.

use super::{GroundPose, TrackStep};

/// Metres.
const SHORTEST: f32 = 4.0;
/// The cosine of the turn that ends a segment early: 14°.
const BEND: f32 = 0.97;
/// Metres. A step that starts further than this from the segment's end follows a jump.
const GAP: f32 = 0.5;

/// Its ends face the way that the hull went, which in a slide is not the way that it faced.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct TrailSegment {
    pub from: GroundPose,
    pub to: GroundPose,
    /// When its end was reached.
    pub time: f32,
}

impl TrailSegment {
    /// Metres. A longer segment would cut through hills.
    pub const LONGEST: f32 = 16.0;

    /// Adds a step to the segment that a tank is on, and gives up that segment once it is finished.
    pub(super) fn extend(open: &mut Option<Self>, step: &TrackStep) -> Option<Self> {
        let facing = (step.to.position - step.from.position).try_normalize()?;
        let [from, to] = [step.from, step.to].map(|end| GroundPose { facing, ..end });
        let fresh = Self { from, to, time: step.time };
        let Some(segment) = open else { return open.replace(fresh) };
        let length_squared = segment.from.position.distance_squared(segment.to.position);
        let is_corner = segment.to.facing.dot(facing) < BEND;
        if is_corner || segment.to.position.distance_squared(from.position) > GAP * GAP {
            return open.replace(fresh).filter(|_| length_squared >= SHORTEST * SHORTEST);
        }
        let longest = if segment.from.facing.dot(facing) < BEND { SHORTEST } else { Self::LONGEST };
        if length_squared >= longest * longest {
            let from = segment.to;
            return open.replace(Self { from, ..fresh });
        }
        *segment = Self { from: segment.from, ..fresh };
        None
    }
}
