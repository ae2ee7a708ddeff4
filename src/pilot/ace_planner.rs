//! The ace's plans. It knows the level's paths and hints, and where every objective is.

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
        if let Some(plan) = self.hints.plan(sim, seen) {
            return along_road(plan, sim, seen);
        }
        let Some(Objective { position, kind }) = sim.objective() else { return Plan::Cruise };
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
