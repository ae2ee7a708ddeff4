//! The places in a level that an author asks about.

use crate::app::format::titled;
use crate::geom::Pose;
use crate::level::{Level, Mouth, MouthEnd, Space, Zone, ZoneId};
use crate::sim::{BodyKind, Sim};
use crate::view::Eye;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres before an entrance at which a jump arrives.
const RUN_UP: f32 = 45.0;

pub fn mouth_name(level: &Level, mouth: &Mouth) -> String {
    format!(
        "{} {}",
        level[mouth.tunnel].name,
        if mouth.end == MouthEnd::Entrance { "entrance" } else { "exit" }
    )
}

/// The start, each checkpoint and each mouth, in the order of the route: the nearest checkpoint or
/// entrance comes next, and a tunnel's exit comes after what is inside it.
pub fn jump_targets(level: &Level) -> Vec<(String, ZoneId, Pose)> {
    let start = Pose::angled(level.start.position + Vec3::Y * 6.0, level.start.heading, 0.0, 0.0);
    let checkpoints = (1..).zip(&level.checkpoints);
    let checkpoints =
        checkpoints.map(|(number, at)| ((format!("checkpoint {number}"), at.zone, at.pose), None));
    let mouths = level.mouths.iter().map(|mouth| {
        let behind = if mouth.end == MouthEnd::Entrance { RUN_UP } else { -6.0 };
        let pose = mouth.pose * Pose::at(Vec3::Z * behind);
        ((mouth_name(level, mouth), mouth.land, pose), Some(mouth))
    });
    let mut left: Vec<_> = checkpoints.chain(mouths).collect();
    let mut targets = vec![("start".into(), ZoneId::SURFACE, start)];
    let (mut zone, mut at) = (ZoneId::SURFACE, start.position);
    loop {
        let cost = |index: &usize| match &left[*index] {
            (_, Some(exit)) if exit.end == MouthEnd::Exit => {
                (if exit.tunnel == zone { 1 } else { 3 }, 0)
            }
            ((_, other, pose), _) => {
                (if *other == zone { 0 } else { 2 }, pose.position.distance(at) as u32)
            }
        };
        let Some(next) = (0..left.len()).min_by_key(cost) else { return targets };
        let (target, mouth) = left.remove(next);
        (zone, at) = match mouth.filter(|it| it.end == MouthEnd::Entrance) {
            Some(entrance) => (entrance.tunnel, Vec3::ZERO),
            None => (target.1, target.2.position),
        };
        targets.push(target);
    }
}

/// What there is to name in the eye's zone, nearest first.
pub fn labels(sim: &Sim, eye: &Eye) -> Vec<(Vec3, String)> {
    let (level, zone, from) = (sim.level(), eye.zone, eye.pose.position);
    let mut labels = Vec::new();
    let mut label = |within: ZoneId, at: Vec3, text: String| {
        labels.extend((within == zone).then_some((at, text)))
    };
    for named in &level.paths {
        let ahead = named.path.closest(eye.pose.point(Vec3::NEG_Z * 120.0)).position;
        label(named.zone, ahead, titled("path", &named.name));
    }
    for mouth in &level.mouths {
        label(mouth.land, mouth.pose.position, mouth_name(level, mouth));
        label(
            mouth.tunnel,
            mouth.to_land.inverse().point(mouth.pose.position),
            mouth_name(level, mouth),
        );
    }
    for gate in &level.gates {
        label(gate.zone, gate.pose.position, titled("gate", &gate.name));
    }
    for (number, checkpoint) in (1..).zip(&level.checkpoints) {
        label(checkpoint.zone, checkpoint.pose.position, format!("checkpoint {number}"));
    }
    for spring in &level.springs {
        label(spring.zone, spring.flight.from, titled("spring", &spring.name));
    }
    sim.bodies(zone, |body| {
        let kind = match body.kind {
            BodyKind::Enemy(kind) => level[kind].name.to_string(),
            BodyKind::Boss { kind, .. } => level[kind].name.to_string(),
            BodyKind::Prop { kind, .. } if body.group.is_some() => level[kind].name.to_string(),
            _ => return,
        };
        let group = body.group.map(|group| format!(" of \"{}\"", level[group].name));
        label(zone, body.centre + Vec3::Y * body.radius, kind + &group.unwrap_or_default());
    });
    labels.sort_by(|a, b| a.0.distance_squared(from).total_cmp(&b.0.distance_squared(from)));
    labels
}

/// The direction of `pointer`, a fraction of the window from its top left.
pub fn ray(eye: &Eye, pointer: Vec2) -> Vec3 {
    let aim = ((pointer * 2.0 - 1.0) * eye.tan_half_fov * Vec2::new(1.0, -1.0)).extend(-1.0);
    eye.pose.vector(aim.normalize())
}

/// As RON, the ground or wall that shows at `pointer`.
pub fn format_surface_at(sim: &Sim, eye: &Eye, pointer: Vec2) -> Option<String> {
    let zone = &sim.level()[eye.zone];
    let (from, to) =
        (eye.pose.position, eye.pose.position + ray(eye, pointer) * zone.palette.sight);
    match &zone.space {
        Space::Land(_) => {
            let at = sim.ground(eye.zone)?.cast(from, to, 0.0)?.centre;
            Some(tuple(&at.xz().to_array()))
        }
        Space::Tunnel(tunnel) => {
            Some(format_point(zone, tunnel.tube.cast(from, to, 0.0, sim.time(), 0.0)?.centre))
        }
    }
}

/// As RON: `(x, y, z)`, or in a tunnel `(right, up, depth)` from its centre line.
pub fn format_point(zone: &Zone, at: Vec3) -> String {
    let place =
        zone.tunnel().map_or(at, |tunnel| (at - tunnel.tube.centre(-at.z)).xy().extend(-at.z));
    tuple(&place.to_array())
}

/// As RON, in whole metres.
pub fn tuple(metres: &[f32]) -> String {
    let whole: Vec<_> = metres.iter().map(|metres| (metres.round() as i32).to_string()).collect();
    format!("({})", whole.join(", "))
}
