//! Grinding a rail: hopping out of a barrier's lane, and leaning to aim.

use super::perception::Perception;
use crate::content::Defence;
use crate::level::CRAFT_RADIUS;
use crate::sim::{BodyKind, BodySnapshot};
use glam::Vec3;

/// Metres between lanes, as most rails have them.
const LANE_GAP: f32 = 9.0;
/// Seconds ahead within which a barrier matters.
const LOOK_AHEAD: f32 = 1.1;
/// A stick that aims to one side, and on an analogue stick does not hop.
const LEAN: f32 = 0.55;

/// For the lanes to the left, here and to the right, seconds until a barrier; negative where there
/// is no lane. Also the nearest thing to shoot.
fn survey(seen: &Perception) -> ([f32; 3], Option<Vec3>) {
    let (craft, at) = (&seen.craft, seen.position());
    let (mut clear_for, mut target) = ([LOOK_AHEAD; 3], None::<Vec3>);
    let is_near = |body: &BodySnapshot| {
        matches!(body.kind, BodyKind::Enemy(_) | BodyKind::Boss { .. })
            && body.centre.distance(at) < seen.tuning.bolts.reach
    };
    for body in seen.dynamic_bodies(is_near) {
        let (offset, seconds) = (body.centre - at, body.centre.distance(at) / craft.speed);
        let there = seen.forecast(seconds);
        let right = (seen.forecast(seconds + 0.02) - there).cross(craft.pose.up());
        let miss = body.centre - there;
        let across = miss.dot(right.normalize_or_zero());
        let reach = body.radius + CRAFT_RADIUS + 1.0;
        let is_in_way = offset.dot(craft.velocity) > -reach * craft.speed
            && miss.length_squared() - across * across < 4.0 * reach * reach;
        for (lane, clear_for) in [-1.0, 0.0, 1.0].into_iter().zip(&mut clear_for) {
            if is_in_way && (across - lane * LANE_GAP).abs() < 0.5 * LANE_GAP + 1.0 {
                *clear_for = clear_for.min(seconds);
            }
        }
        let can_hurt = matches!(body.defence, Some(Defence::Unarmoured | Defence::Field));
        if can_hurt && target.is_none_or(|it| offset.length() < it.distance(at)) {
            target = Some(body.centre);
        }
    }
    let [left, right] =
        [0, 1].map(|side| if craft.lanes[side] { clear_for[2 * side] } else { -1.0 });
    ([left, clear_for[1], right], target)
}

/// A side with a clear lane to dodge to, or 0.
pub fn way_to_dodge(seen: &Perception) -> f32 {
    let ([left, _, right], _) = survey(seen);
    if left >= LOOK_AHEAD { -1.0 } else { f32::from(right >= LOOK_AHEAD) }
}

/// The stick's left and right.
pub fn steer(seen: &Perception) -> f32 {
    let (([left, here, right], target), craft, at) = (survey(seen), &seen.craft, seen.position());
    if here < LOOK_AHEAD && left.max(right) > 0.0 {
        // A lane that is blocked as well may still lead to a free one beyond it.
        let is_worth_it =
            left.max(right) > here + 0.15 || left.min(right) < 0.0 && left.max(right) > 0.45;
        let side = if right > left { 1.0 } else { -1.0 };
        return if is_worth_it { side } else { 0.0 };
    }
    // A lap counts only if the stick was moved, so in a race it leans into the bends.
    let bend = seen.is_race().then(|| seen.forecast(1.0));
    let aim = seen.arrow().or(target).or(bend);
    let side = aim.map_or(0.0, |aim| (aim - at).dot(craft.pose.right()).signum());
    let beside = if side > 0.0 { right } else { left };
    if (0.0..LOOK_AHEAD).contains(&beside) { 0.0 } else { LEAN * side }
}
