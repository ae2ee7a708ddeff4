//! Flying through a tunnel: for the next obstacle's gap, or a gem, or else down the middle.

use super::intent::{Intent, Steer};
use super::perception::Perception;
use crate::sim::BodyKind;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// `is_skilled`: whether it aims for where a gap will be, takes gems and boosts.
pub fn fly(seen: &Perception, is_skilled: bool) -> Intent {
    let Some(tube) = seen.tube() else { return Intent::default() };
    let (at, speed) = (seen.position(), seen.craft.speed.max(1.0));
    let seconds_to = |point: Vec3| (at.z - point.z) / speed;
    let off_centre = |point: Vec3| (point - tube.centre(-point.z)).xy();

    let next = seen.next_gap(|centre| if is_skilled { seconds_to(centre) } else { 0.0 });
    let next = next.filter(|(centre, _)| seconds_to(*centre) < 1.3);
    let mut wanted = next.map_or(Vec2::ZERO, |(_, gap)| gap);
    if is_skilled {
        // A gem is worth it if there is time to get back for the gap.
        let mut soonest = next.map_or(1.0, |(centre, _)| seconds_to(centre) - 0.7);
        seen.bodies_near(at.xz() - Vec2::Y * speed / 2.0, speed / 2.0, |body| {
            if body.kind == BodyKind::Gem && (0.0..soonest).contains(&seconds_to(body.centre)) {
                soonest = seconds_to(body.centre);
                wanted = off_centre(body.centre) * 0.7;
            }
        });
    }
    let room = (tube.clear_radius(-at.z + 0.2 * speed) - 3.0).max(0.0);
    let steer = Steer::Shift(wanted.clamp_length_max(room) - off_centre(at));
    Intent { boost: is_skilled && next.is_none() && seen.craft.boost > 0.5, ..Intent::to(steer) }
}
