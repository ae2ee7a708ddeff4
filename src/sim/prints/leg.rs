//! A trail in straight stretches: one for some twenty-five prints, which is what a far trail costs.

use super::{Footing, Stride};

/// Metres.
const SHORTEST: f32 = 4.0;
/// The cosine of the turn that ends a leg early: 14°.
const BEND: f32 = 0.97;
/// Metres. A stride that starts further than this from the leg's end follows a jump.
const GAP: f32 = 0.5;

/// Its ends face the way that the hull went, which in a slide is not the way that it faced.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Leg {
    pub from: Footing,
    pub to: Footing,
    /// When its end was reached.
    pub time: f32,
}

impl Leg {
    /// Metres. A longer leg would cut through hills.
    pub const LONGEST: f32 = 16.0;

    /// Adds a stride to the leg that a tank is on, and gives up that leg once it is finished.
    pub(super) fn extend(open: &mut Option<Self>, stride: &Stride) -> Option<Self> {
        let facing = (stride.to.position - stride.from.position).try_normalize()?;
        let [from, to] = [stride.from, stride.to].map(|end| Footing { facing, ..end });
        let fresh = Self { from, to, time: stride.time };
        let Some(leg) = open else { return open.replace(fresh) };
        let length_squared = leg.from.position.distance_squared(leg.to.position);
        let is_corner = leg.to.facing.dot(facing) < BEND;
        if is_corner || leg.to.position.distance_squared(from.position) > GAP * GAP {
            return open.replace(fresh).filter(|_| length_squared >= SHORTEST * SHORTEST);
        }
        let longest = if leg.from.facing.dot(facing) < BEND { SHORTEST } else { Self::LONGEST };
        if length_squared >= longest * longest {
            let from = leg.to;
            return open.replace(Self { from, ..fresh });
        }
        *leg = Self { from: leg.from, ..fresh };
        None
    }
}
