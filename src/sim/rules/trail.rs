//! Whether the craft is following a living convoy. The prints are outside the digest, so this
//! asks the convoy's path, which is where they lie.

use crate::sim::context::TickContext;
use crate::sim::craft::Craft;
use crate::sim::enemy::formation::Formation;
use crate::sim::pending::Pending;
use crate::sim::{DT, EventKind, Serial};
use glam::Vec3Swizzles;

const UPDATE_INTERVAL: u32 = 12;

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Following {
    /// Seconds on any trail.
    seconds: f32,
    /// The convoy that the last event named.
    reported: Option<usize>,
}

pub fn follow(
    craft: &mut Craft,
    following: &mut Following,
    formations: &[Formation],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    if !ctx.is_due(Serial::CRAFT, UPDATE_INTERVAL) {
        return;
    }
    let (tuning, at) = (&ctx.tuning.convoy, craft.position());
    let convoy = formations.iter().position(|formation| {
        let Some((path, reached)) = formation.leader() else { return false };
        let (zone, path) = (ctx.level[path].zone, &ctx.level[path].path);
        zone == craft.transform.zone
            && path.closest_flat_within(at.xz(), tuning.trail_width).is_some_and(|closest| {
                (path.is_closed() || closest.distance < reached)
                    && path.frame(closest.distance).forward.dot(craft.velocity) > 0.0
                    && ctx.altitude(zone, at) < tuning.trail_height
            })
    });
    craft.is_on_trail = convoy.is_some();
    let seconds = following.seconds + UPDATE_INTERVAL as f32 * DT;
    following.seconds = if craft.is_on_trail { seconds } else { 0.0 };
    if let Some(convoy) = convoy.filter(|_| seconds >= ctx.tuning.chain.trail_time)
        && following.reported.replace(convoy) != Some(convoy)
    {
        pending.emit(EventKind::TrailFollowed { convoy }, craft.transform.spot());
    }
}
