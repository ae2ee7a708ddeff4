//! Camera collision: keeps the boom, from the craft to the camera, out of ground, roofs and walls.

use super::framing::{Framing, LONG_BOOM};
use crate::level::ZoneId;
use crate::sim::{CraftSnapshot, Sim};
use glam::{FloatExt, Quat, Vec3, Vec3Swizzles};

/// The camera's collision radius. It keeps geometry out of the near plane.
const CAMERA_RADIUS: f32 = 1.3;
/// The preferred distance from the ground and the roof, in metres.
const HEADROOM: f32 = 4.0;
/// The ground is sampled this far ahead, because smoothing delays the camera.
const LOOK_AHEAD_SECONDS: f32 = 0.2;

/// Swings the camera over rising ground and under a roof before either is in the way.
pub fn avoid_ground(sim: &Sim, craft: &CraftSnapshot, framing: Framing) -> Framing {
    let (Some(land), Some(floor)) = (sim.level()[craft.zone].land(), sim.ground(craft.zone)) else {
        return framing;
    };
    let boom = framing.boom();
    // The camera follows the craft's track, so only motion across the boom needs a look ahead.
    let sweep = craft.velocity.reject_from(boom + Vec3::Y * 0.01) * LOOK_AHEAD_SECONDS;
    let beside = boom.xz().perp().normalize_or_zero() * 1.5 * CAMERA_RADIUS;
    let (mut least, mut most) = (f32::MIN, f32::MAX);
    for (fraction, early) in
        [(0.3, 0.0), (0.55, 0.0), (0.8, 0.0), (1.05, 0.0), (0.6, 1.0), (1.0, 1.0)]
    {
        let at = craft.pose.position + boom * fraction;
        let place = at.xz() + sweep.xz() * early;
        // On a steep slope the nearest ground is beside the camera, not below it.
        let ground = floor.height(place + beside).max(floor.height(place - beside));
        least = least.max((ground.max(floor.height(place)) - at.y) / fraction + HEADROOM);
        if let Some(roof) = &land.roof {
            most = most.min((roof.height(place) - at.y) / fraction - HEADROOM);
        }
    }
    let length = boom.length();
    let lift = if least > most { (least + most) / 2.0 } else { 0.0_f32.clamp(least, most) };
    let swung = boom + Vec3::Y * lift.clamp(-0.8 * length, 1.2 * length);
    match (boom.try_normalize(), swung.try_normalize()) {
        (Some(from), Some(to)) => Framing {
            rotation: Quat::from_rotation_arc(from, to) * framing.rotation,
            craft: framing.craft * swung.length() / length,
        },
        _ => framing,
    }
}

/// The offset that moves the camera away from a tunnel's wall, if smoothing left it too close.
pub fn push_from_walls(sim: &Sim, zone: ZoneId, at: Vec3) -> Vec3 {
    let tube = sim.level()[zone].tunnel().map(|tunnel| &tunnel.tube);
    tube.filter(|tube| (0.0..tube.length()).contains(&-at.z))
        .and_then(|tube| {
            tube.push_inside(at, HEADROOM.min(0.5 * tube.clear_radius(-at.z)), sim.time())
        })
        .map_or(Vec3::ZERO, |confined| confined.centre - at)
}

/// The fraction of the boom that will stay free for a moment, if its two ends keep their velocities.
/// A boom that is shortened in advance need not jump when a ridge or a spire cuts it.
pub fn free_fraction_soon(sim: &Sim, zone: ZoneId, ends: [Vec3; 2], velocities: [Vec3; 2]) -> f32 {
    let free_after = |seconds: f32| {
        let [from, to] = [0, 1].map(|end| ends[end] + velocities[end] * seconds);
        let can_get_there = sim.ground(zone).is_some()
            && sim.level().crossing(zone, ends[0], from).is_none()
            && cast(sim, zone, ends[0], from).is_none();
        can_get_there.then(|| free_fraction(sim, zone, from, to)).filter(|&free| free < 1.0)
    };
    let blocked = [0.0, 0.1, 0.2, 0.3, 0.4].into_iter().filter_map(free_after);
    blocked.map(|free| 0.65 * free).fold(1.0, f32::min)
}

/// The fraction of the way from `from` to `to` that the camera can go, through a mouth if need be.
pub fn free_fraction(sim: &Sim, zone: ZoneId, from: Vec3, to: Vec3) -> f32 {
    let Some((crossing, to_mouth)) = sim.level().crossing(zone, from, to) else {
        return cast(sim, zone, from, to).unwrap_or(1.0);
    };
    let middle = from.lerp(to, to_mouth);
    let [start, end] = [middle, to].map(|point| crossing.transform.point(point));
    cast(sim, zone, from, middle)
        .map(|fraction| fraction * to_mouth)
        .or_else(|| cast(sim, crossing.to, start, end).map(|rest| to_mouth.lerp(1.0, rest)))
        .unwrap_or(1.0)
}

/// The camera's sphere does not fit through a crater or past a bump beside the craft. A long boom
/// need only see past them, so its first part is thin.
fn cast(sim: &Sim, zone: ZoneId, from: Vec3, to: Vec3) -> Option<f32> {
    let cast = |start: f32, end: f32, radius: f32| {
        let ends = [start, end].map(|fraction| from.lerp(to, fraction));
        let hit = sim.level()[zone].cast(sim.ground(zone), ends, radius, sim.time(), 0.0)?;
        Some(start.lerp(end, hit.fraction))
    };
    let thin = (1.0 - LONG_BOOM / from.distance(to)).clamp(0.0, 0.3);
    (thin > 0.0).then(|| cast(0.0, thin, 0.05)).flatten().or_else(|| cast(thin, 1.0, CAMERA_RADIUS))
}
