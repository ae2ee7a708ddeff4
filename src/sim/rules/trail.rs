//! Whether the craft is following a living convoy. The prints are outside the digest, so this
//! asks the convoy's path, which is where they lie.

use crate::sim::craft::Craft;
use crate::sim::enemy::file::File;
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Serial};
use glam::Vec3Swizzles;

const TICKS_BETWEEN_LOOKS: u32 = 12;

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
    files: &[File],
    stage: &Stage,
    pending: &mut Pending,
) {
    if !stage.is_turn_of(Serial::CRAFT, TICKS_BETWEEN_LOOKS) {
        return;
    }
    let (tuning, at) = (&stage.tuning.convoy, craft.position());
    let convoy = files.iter().position(|file| {
        let Some((path, reached)) = file.leader() else { return false };
        let (zone, path) = (stage.level[path].zone, &stage.level[path].path);
        zone == craft.place.zone
            && path.closest_flat_within(at.xz(), tuning.trail_width).is_some_and(|closest| {
                (path.is_closed() || closest.distance < reached)
                    && path.frame(closest.distance).forward.dot(craft.velocity) > 0.0
                    && stage.altitude(zone, at) < tuning.trail_height
            })
    });
    craft.is_on_trail = convoy.is_some();
    let seconds = following.seconds + TICKS_BETWEEN_LOOKS as f32 * DT;
    following.seconds = if craft.is_on_trail { seconds } else { 0.0 };
    if let Some(convoy) = convoy.filter(|_| seconds >= stage.tuning.chain.trail_time)
        && following.reported.replace(convoy) != Some(convoy)
    {
        pending.tell(EventKind::TrailFollowed { convoy }, craft.place.spot());
    }
}
