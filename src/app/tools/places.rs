//! The places in a level that an author asks about.

use crate::app::format::titled;
use crate::app::run::Run;
use crate::geom::{Pose, sort_by_number};
use crate::level::{Level, Mouth, MouthEnd, PlaceSpec, Space, Zone, ZoneCoordinates, ZoneId};
use crate::sim::{BodyKind, EventKind, Sim, TICKS_PER_SECOND};
use crate::view::Eye;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres before an entrance at which a jump arrives.
const RUN_UP: f32 = 45.0;
/// Ticks for which `ace` flies to find the route.
const LONGEST_ROUTE: u32 = 240 * TICKS_PER_SECOND;

pub fn mouth_name(level: &Level, mouth: &Mouth) -> String {
    let end = if mouth.end == MouthEnd::Entrance { "entrance" } else { "exit" };
    format!("{} {end}", level[mouth.tunnel].name)
}

/// A name, and where a jump to it arrives.
pub type JumpTarget = (String, ZoneId, Pose);

/// The start, and then each checkpoint and mouth in the order in which `ace` meets them. Only a
/// flight can tell that, since a route may pass close to its own end. Those that it misses come last.
pub fn jump_targets(run: &Run) -> Vec<JumpTarget> {
    let (level, mut ace) = (run.sim.level(), run.of_ace());
    let start = Pose::angled(level.start.position + Vec3::Y * 6.0, level.start.heading, 0.0, 0.0);
    let checkpoints = (1..).zip(&level.checkpoints);
    let checkpoints =
        checkpoints.map(|(number, at)| (format!("checkpoint {number}"), at.zone, at.pose));
    let mouths = level.mouths.iter().map(|mouth| {
        let behind = if mouth.end == MouthEnd::Entrance { RUN_UP } else { -6.0 };
        (mouth_name(level, mouth), mouth.land, mouth.pose * Pose::at(Vec3::Z * behind))
    });
    let mut targets: Vec<_> = checkpoints.chain(mouths).map(|target| (u32::MAX, target)).collect();
    let first_mouth = level.checkpoints.len();
    while !(ace.is_over() || level.goals.is_empty())
        && level.hunt.is_none()
        && ace.elapsed() < LONGEST_ROUTE
    {
        ace.tick();
        let met = ace.sim.events().iter().filter_map(|event| match event.kind {
            EventKind::CheckpointReached { checkpoint } => Some(checkpoint),
            EventKind::TunnelEntered { tunnel } => {
                Some(first_mouth + level[tunnel].tunnel()?.entrance.0)
            }
            EventKind::TunnelLeft { tunnel, .. } => {
                Some(first_mouth + level[tunnel].tunnel()?.exit.0)
            }
            _ => None,
        });
        met.for_each(|index| targets[index].0 = targets[index].0.min(ace.elapsed()));
    }
    sort_by_number(&mut targets, |(tick, _)| *tick);
    let start = ("start".into(), ZoneId::SURFACE, start);
    [start].into_iter().chain(targets.into_iter().map(|(_, target)| target)).collect()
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
        let inside = mouth.to_land.inverse().point(mouth.pose.position);
        label(mouth.tunnel, inside, mouth_name(level, mouth));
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
    sort_by_number(&mut labels, |it| it.0.distance_squared(from));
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

/// As a level's file has them: `(x, y, z)`, or in a tunnel `(right, up, depth)` from its centre line.
pub fn file_coordinates(zone: &Zone, at: Vec3) -> Vec3 {
    match ZoneCoordinates::of(zone).place_of(at) {
        PlaceSpec::Exact(place) => place,
        PlaceSpec::Flat(_) => at,
    }
}

pub fn format_point(zone: &Zone, at: Vec3) -> String {
    tuple(&file_coordinates(zone, at).to_array())
}

/// As RON, in whole metres.
pub fn tuple(metres: &[f32]) -> String {
    let whole: Vec<_> = metres.iter().map(|metres| (metres.round() as i32).to_string()).collect();
    format!("({})", whole.join(", "))
}
