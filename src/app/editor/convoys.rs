//! Where convoys will be, if nothing disturbs them.

use crate::level::{Convoy, Level, PathId, Spot};
use crate::sim::Tuning;

/// What a convoy has if the file does not say: seconds of head start, and tanks.
pub const HEAD_START: f32 = 10.0;
pub const TANKS: usize = 4;

/// Metres along its path of a tank with that many behind it, after `seconds` of driving.
pub fn distance(behind: usize, speed: Option<f32>, seconds: f32, tuning: &Tuning) -> f32 {
    behind as f32 * tuning.convoy.spacing + seconds * speed.unwrap_or(tuning.convoy.speed)
}

/// Each tank that is not in a tunnel, the leader first. For a convoy that waits for the craft,
/// `seconds` count from when it sets off.
pub fn tanks_at(level: &Level, tuning: &Tuning, convoy: &Convoy, seconds: f32) -> Vec<Spot> {
    let on = |id: PathId, distance: f32| {
        let path = &level[id].path;
        Spot { zone: level[id].zone, position: path.position(path.wrap_or_clamp(distance)) }
    };
    let road = &level[convoy.path].path;
    let tank = |behind: usize| {
        let driven = distance(behind, convoy.speed, convoy.head_start + seconds, tuning);
        let end = on(convoy.path, driven);
        let Some(entrance) = convoy.into.filter(|_| driven > road.length() && !road.is_closed())
        else {
            return Some(end);
        };
        let tunnel = level[level[entrance].tunnel].tunnel()?;
        let [entrance, exit] = [entrance, tunnel.exit].map(|mouth| level[mouth].pose.position);
        let onward = convoy.onward?;
        let gaps = end.position.distance(entrance) + exit.distance(on(onward, 0.0).position);
        let inside =
            distance(0, convoy.speed, tunnel.tube.length() / tuning.convoy.tunnel_speed, tuning);
        let beyond = driven - road.length() - gaps - inside;
        (beyond >= 0.0).then(|| on(onward, beyond))
    };
    (0..convoy.tanks.len()).rev().filter_map(tank).collect()
}
