//! What goals can ask for, and whether the craft can get near it.

use crate::content::{BossType, Defence, Movement};
use crate::geom::path::Trajectory;
use crate::level::{GateId, Level, PathId, Spot, Volume, ZoneId};
use glam::{Vec2, Vec3};

// These distances are in metres, and rounded up so that no warning is false.
/// How far the craft's shots reach.
const SHOT_RANGE: f32 = 250.0;
/// From how far away a fighter or a boss comes to the craft.
const FIGHTER_RANGE: f32 = 450.0;
/// From how far away the craft touches a gem or a gate.
const TOUCH_RANGE: f32 = 8.0;
/// How far the craft can get past the ceiling or the map's edge.
const OVERSHOOT: f32 = 40.0;
/// Seconds for which the craft keeps going after a rail, an autorun or a spring lets go of it.
const COAST_TIME: f32 = 0.8;

/// The craft must come within `range` of some point of the box `bounds`.
#[derive(Clone, Copy)]
pub struct GoalTarget {
    pub zone: ZoneId,
    pub bounds: [Vec3; 2],
    pub range: f32,
}

impl GoalTarget {
    fn at(zone: ZoneId, position: Vec3, range: f32) -> Self {
        Self { zone, bounds: [position; 2], range }
    }

    fn along(level: &Level, path: PathId, range: f32) -> Self {
        Self { zone: level[path].zone, bounds: level[path].path.bounds(), range }
    }

    pub fn gate(level: &Level, gate: GateId) -> Self {
        Self::at(level[gate].zone, level[gate].pose.position, level[gate].radius + TOUCH_RANGE)
    }

    pub fn gem(gem: &Spot) -> Self {
        Self::at(gem.zone, gem.position, TOUCH_RANGE)
    }

    /// From a box to the target's own, along each axis.
    pub fn offset_from(&self, [low, high]: [Vec3; 2]) -> Vec3 {
        (self.bounds[0] - high).max(low - self.bounds[1]).max(Vec3::ZERO)
    }
}

/// The members of each group.
pub fn groups(level: &Level) -> Vec<Vec<GoalTarget>> {
    let vulnerable =
        level.enemies.iter().filter(|it| level[it.kind].defence != Defence::Invulnerable);
    let enemies = vulnerable.map(|enemy| {
        let is_fighter = level[enemy.kind].movement == Movement::Dogfight;
        let range = if is_fighter { FIGHTER_RANGE } else { SHOT_RANGE };
        (enemy.group, GoalTarget::at(enemy.zone, enemy.pose.position, range))
    });
    let props = level.props.iter().map(|prop| {
        (prop.group, GoalTarget::at(prop.zone, prop.pose.position, SHOT_RANGE + prop.height))
    });
    let bosses =
        level.bosses.iter().map(|it| (it.group, GoalTarget::along(level, it.path, FIGHTER_RANGE)));
    // One that drives into a tunnel is left out, since it can be caught on either side.
    let convoys = level.convoys.iter().filter(|convoy| convoy.into.is_none()).map(|convoy| {
        let mut target = GoalTarget::along(level, convoy.path, SHOT_RANGE);
        // Tanks drive on the ground, however high their path is.
        target.bounds[0].y = f32::MIN;
        (convoy.group, target)
    });
    let mut groups = vec![Vec::new(); level.groups.len()];
    for (group, target) in enemies.chain(props).chain(bosses).chain(convoys) {
        group.into_iter().for_each(|group| groups[group.0].push(target));
    }
    groups
}

/// Whether only bolts fired from a rail can finish a boss.
pub fn needs_rail(boss: &BossType) -> bool {
    boss.phases.iter().flat_map(|phase| &phase.parts).any(|part| part.defence == Defence::Field)
}

/// For each zone, a box that the craft cannot leave; and its highest speed in the level.
pub fn flight_limits(level: &Level, top_speed: f32) -> (Vec<[Vec3; 2]>, f32) {
    let own_box = |zone: &crate::level::Zone| match zone.land() {
        Some(land) => {
            let (Vec2 { x, y: z }, top) =
                (land.floor.size(), land.ceiling.max(land.floor.range().1));
            [Vec3::new(0.0, f32::MIN, 0.0) - OVERSHOOT, Vec3::new(x, top, z) + OVERSHOOT]
        }
        None => [Vec3::MIN, Vec3::MAX],
    };
    let (mut boxes, mut fastest): (Vec<_>, _) =
        (level.zones.iter().map(own_box).collect(), top_speed);
    let mut include = |zone: ZoneId, [low, high]: [Vec3; 2], speed: f32| {
        let ([min, max], margin) = (boxes[zone.0], speed * COAST_TIME);
        boxes[zone.0] = [min.min(low - margin), max.max(high + margin)];
        fastest = fastest.max(speed);
    };
    for path in level.rails.iter().map(|rail| &level[rail.path]) {
        path.lanes().for_each(|lane| include(path.zone, lane.bounds(), top_speed));
    }
    for volume in &level.volumes {
        if let Volume::Autorun { path, speed, .. } = *volume {
            include(level[path].zone, level[path].path.bounds(), speed);
        }
    }
    for spring in &level.springs {
        let flight @ Trajectory { from, velocity, gravity, duration } = spring.flight;
        let apex = flight.position((velocity.y / gravity.max(1e-3)).clamp(0.0, duration));
        let speed = velocity.length().max(flight.velocity_at(duration).length());
        let bounds = [from.min(flight.end()), apex.max(from).max(flight.end())];
        include(spring.zone, bounds, speed + TOUCH_RANGE / duration.max(0.1));
    }
    let checkpoints = level.checkpoints.iter().map(|checkpoint| (checkpoint.zone, checkpoint.pose));
    let mouths = level.mouths.iter().map(|mouth| (mouth.land, mouth.pose));
    for (zone, pose) in checkpoints.chain(mouths) {
        include(zone, [pose.position; 2], OVERSHOOT);
    }
    (boxes, fastest)
}
