//! The ace's plans. It knows the level's paths and hints, and where every objective is.

use super::ace_hunt;
use super::hints::Hints;
use super::perception::Perception;
use super::plan::{GateApproach, Plan};
use crate::sim::{Objective, ObjectiveKind, Sim};
use glam::{Vec3, Vec3Swizzles};

/// Metres from a path within which the craft and its objective count as being on it.
const ROAD_WIDTH: f32 = 110.0;
/// It looks at no more paths than this, so that a level with thousands does not slow it.
const MAX_PATHS: usize = 64;

#[derive(Clone, Default)]
pub struct AcePlanner {
    pub hints: Hints,
    gate: GateApproach,
}

impl AcePlanner {
    pub fn plan(&mut self, sim: &Sim, seen: &Perception) -> Plan {
        if seen.tube().is_some() {
            return Plan::Cruise;
        }
        if let Some(land) = sim.level().hunt.filter(|_| seen.is_chase()) {
            return ace_hunt::plan(land, sim, seen).unwrap_or(Plan::Cruise);
        }
        if let Some(plan) = self.hints.plan(sim, seen) {
            return along_road(plan, sim, seen);
        }
        let Some(Objective { position, kind }) = sim.objective() else { return Plan::Cruise };
        if let ObjectiveKind::Destroy { flies: false, velocity, .. } = kind
            && seen.is_chase()
            && let Some(aim) = through_convoy(position, velocity, sim, seen)
        {
            return Plan::Travel { aim, room: f32::INFINITY };
        }
        let plan = match kind {
            ObjectiveKind::Destroy { defence, flies, velocity } => {
                Plan::attack(position, velocity, defence, flies, seen)
            }
            ObjectiveKind::Enter(mouth) => Plan::enter(&sim.level()[mouth], false),
            ObjectiveKind::Pass(gate) => self.gate.plan(&sim.level()[gate], seen),
            ObjectiveKind::Collect => Plan::Touch(position),
        };
        along_road(plan, sim, seen)
    }
}

/// A point ahead on the road that a chased tank is driving, which leads through all its convoy.
fn through_convoy(tank: Vec3, velocity: Vec3, sim: &Sim, seen: &Perception) -> Option<Vec3> {
    let level = sim.level();
    let roads = level.convoys.iter().flat_map(|it| [Some(it.path), it.onward]).flatten();
    roads.take(MAX_PATHS).map(|id| &level[id]).filter(|it| it.zone == seen.craft.zone).find_map(
        |road| {
            let there = road.path.closest_flat_within(tank.xz(), 25.0)?;
            let here = road.path.closest_flat_within(seen.position().xz(), ROAD_WIDTH)?;
            let (ahead, frame) =
                (here.distance + 20.0 + 0.4 * seen.craft.speed, road.path.frame(there.distance));
            let is_on_it = frame.forward.dot(velocity) >= 0.0 && here.distance > 0.0;
            (is_on_it && (ahead < road.path.length() || road.path.is_closed()))
                .then(|| road.path.position(ahead))
        },
    )
}

/// Takes a path on the ground that leads to the plan's target, since land is shaped along those.
fn along_road(plan: Plan, sim: &Sim, seen: &Perception) -> Plan {
    let to = match plan {
        Plan::Align { pose, .. } => pose.position,
        Plan::Travel { aim: at, .. } | Plan::Touch(at) | Plan::Drive(at) | Plan::Shell(at) => at,
        Plan::Strafe { at, flies: false, .. } => at,
        _ => return plan,
    };
    let (at, room, ahead) = (seen.position().xz(), plan.room(seen), 35.0 + 0.6 * seen.craft.speed);
    let direct = at.distance(to.xz());
    if room < ahead || direct < 1.5 * ahead {
        return plan;
    }
    let paths = sim.level().paths.iter().filter(|it| it.zone == seen.craft.zone).take(MAX_PATHS);
    let roads = paths.filter_map(|named| -> Option<(f32, Vec3)> {
        let path = &named.path;
        let here = path.closest_flat_within(at, ROAD_WIDTH)?;
        let there = path.closest_flat_within(to.xz(), ROAD_WIDTH)?;
        let length = there.distance - here.distance;
        let length = if path.is_closed() { length.rem_euclid(path.length()) } else { length };
        let is_on_ground = here.position.y - seen.height(here.position.xz()) < 30.0;
        (is_on_ground && (ahead..1.5 * direct).contains(&length))
            .then(|| (here.gap + there.gap, path.position(here.distance + ahead)))
    });
    roads.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(plan, |(_, aim)| Plan::Travel { aim, room })
}
