//! What to go for.

use super::hints::Hints;
use crate::content::Defence;
use crate::geom::{Pose, angle};
use crate::level::{CRAFT_RADIUS, GateId, Level, MouthId, PathId};
use crate::sim::{CraftSnapshot, FormKind, Objective, ObjectiveKind, Sim};
use glam::{Vec3, Vec3Swizzles};

/// Half the width of the screen, as an angle.
const VIEW: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub enum Plan {
    /// Fly on.
    Cruise,
    /// Fly towards a point, at a safe height.
    Seek(Vec3),
    /// Fly through a point.
    Touch(Vec3),
    Drive(Vec3),
    /// Fly through a pose, along its forward, from a run-up of some metres.
    Thread(Pose, f32),
    /// Keep to a path, which is reached at this distance along it.
    Follow(PathId, f32),
    /// Stay on the rail.
    Ride,
    Strafe {
        at: Vec3,
        velocity: Vec3,
        flies: bool,
    },
    Shell(Vec3),
}

#[derive(Default)]
pub struct Planner {
    pub hints: Hints,
    /// The last objective that was in view. A person turns back for what they have just missed.
    remembered: Option<Vec3>,
    /// The gate that it is close to, and the way through it that it has settled on.
    gate: Option<(GateId, Vec3)>,
}

impl Planner {
    /// The ace's plan: the level's hints, and then the goal.
    pub fn scenic(&mut self, sim: &Sim, craft: &CraftSnapshot) -> Plan {
        let hinted = self.hints.plan(sim, craft);
        hinted
            .or_else(|| {
                sim.objective().map(|objective| pursue(objective, &mut self.gate, sim, craft))
            })
            .unwrap_or(Plan::Cruise)
    }

    /// The novice's plan: what it can see of the goal, or else the prints, or else the arrow.
    pub fn in_view(&mut self, sim: &Sim, craft: &CraftSnapshot) -> Plan {
        let Some(objective) = sim.objective() else { return Plan::Cruise };
        let (at, offset) = (craft.pose.position, objective.position - craft.pose.position);
        let bearing = angle::wrap(angle::heading_of(offset.xz()) - craft.pose.heading());
        let is_seen = bearing.abs() < VIEW
            && offset.length() < 0.5 * sim.level()[craft.zone].palette.sight
            && sim.is_clear(
                craft.zone,
                at + Vec3::Y * 8.0,
                objective.position + Vec3::Y * 8.0 - offset.clamp_length_max(20.0),
            );
        let is_recalled =
            self.remembered.is_some_and(|seen| seen.distance(objective.position) < 250.0);
        if is_seen || is_recalled || craft.volume.is_some() {
            self.remembered = Some(objective.position);
            return pursue(objective, &mut self.gate, sim, craft);
        }
        if sim.status().arrow.is_some() || bearing.abs() < 0.3 && !craft.is_on_trail {
            return Plan::Seek(objective.position);
        }
        trail_ahead(sim, craft).map_or(Plan::Cruise, Plan::Seek)
    }
}

/// A point further along the nearest living convoy's trail, if that is in sight below.
fn trail_ahead(sim: &Sim, craft: &CraftSnapshot) -> Option<Vec3> {
    let level = sim.level();
    let mut found = None;
    sim.dynamic_bodies(craft.zone, |body| {
        let mut convoys = level
            .convoys
            .iter()
            .filter(|convoy| convoy.group.is_some() && convoy.group == body.group);
        found = found.or_else(|| {
            let named = convoys
                .next()
                .map(|convoy| &level[convoy.path])
                .filter(|it| it.zone == craft.zone)?;
            let here = named.path.closest_flat_within(craft.pose.position.xz(), 150.0)?.distance;
            (here < named.path.length() - 1.0).then(|| named.path.position(here + 110.0))
        });
    });
    found
}

fn pursue(
    objective: Objective,
    settled: &mut Option<(GateId, Vec3)>,
    sim: &Sim,
    craft: &CraftSnapshot,
) -> Plan {
    let (level, at) = (sim.level(), objective.position);
    match objective.kind {
        ObjectiveKind::Destroy { defence: Defence::Armour, .. } => Plan::Shell(at),
        ObjectiveKind::Destroy { defence: Defence::Field, .. } => {
            board_rail_near(at, sim, craft).unwrap_or(Plan::Seek(at))
        }
        ObjectiveKind::Destroy { velocity, flies, .. } => Plan::Strafe { at, velocity, flies },
        ObjectiveKind::Enter(mouth) => enter(mouth, level),
        ObjectiveKind::Pass(gate) => {
            let pose = level[gate].pose;
            let nearer = pose.forward() * pose.forward().dot(at - craft.pose.position).signum();
            // Choosing afresh each time it crossed the gate's plane, it would circle for ever.
            let kept =
                settled.filter(|(it, _)| *it == gate && at.distance(craft.pose.position) < 120.0);
            let (_, way) = *settled.insert(kept.unwrap_or((gate, nearer)));
            Plan::Thread(Pose::looking(at, way, Vec3::Y), 50.0)
        }
        ObjectiveKind::Collect => Plan::Touch(at),
    }
}

pub fn enter(mouth: MouthId, level: &Level) -> Plan {
    Plan::Thread(level[mouth].pose, 110.0)
}

fn board_rail_near(at: Vec3, sim: &Sim, craft: &CraftSnapshot) -> Option<Plan> {
    let level = sim.level();
    let rails =
        level.rails.iter().map(|rail| rail.path).filter(|&path| level[path].zone == craft.zone);
    let (_, path) = rails
        .map(|path| (level[path].path.closest(at).gap, path))
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(board(path, sim, craft))
}

/// Gets on to a rail, or stays on it.
pub fn board(path: PathId, sim: &Sim, craft: &CraftSnapshot) -> Plan {
    if craft.form == FormKind::Rail {
        return Plan::Ride;
    }
    let track = &sim.level()[path].path;
    let closest = track.closest(craft.pose.position);
    let is_alongside = closest.gap < 45.0
        && closest.distance < track.length() - 60.0
        && track.frame(closest.distance).forward.dot(craft.velocity) > 0.0;
    if track.is_closed() || is_alongside && closest.distance > 0.0 {
        return Plan::Follow(path, closest.distance);
    }
    Plan::Thread(track.frame(0.0).pose() * Pose::at(Vec3::Y * CRAFT_RADIUS), 90.0)
}
