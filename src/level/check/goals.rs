//! Whether the goals can be met in their order.
//!
//! A craft that a one-way tunnel cuts off from its goal is put back on the surface. So a zone is
//! reachable if tunnels that are open so far lead to it from there.

use super::targets::{self, GoalTarget};
use super::{Checker, timers};
use crate::level::{
    Gate, GateId, GoalEffect, GroupId, Level, Mouth, MouthId, Seal, Spot, Task, ZoneId,
};
use glam::{Vec3, Vec3Swizzles};
use std::collections::BTreeSet;

const OFF_MAP: &str = "is too far off the map";

impl Checker<'_> {
    pub(super) fn goals(&mut self, top_speed: f32) {
        let level = self.level;
        let (boxes, top_speed) = targets::flight_limits(level, top_speed);
        let groups = targets::groups(level);
        let mut reachability = Reachability::new(level, &groups, boxes);
        let mut timers = timers::Timers::new(level, &groups, top_speed);
        let mut warn = |span, reason: Option<String>| {
            if let Some(reason) = reason {
                self.report.warning(span, format!("this goal cannot be met: {reason}"));
            }
        };
        let optional_goals = level.optional_goals.iter().map(|optional| &optional.goal);
        for goal in optional_goals.clone() {
            // A goal cannot start the wave that it asks for.
            let own = match goal.task {
                Task::Destroy(group) | Task::Chase(group) => Some(GoalEffect::Wave(group)),
                _ => None,
            };
            goal.then.iter().filter(|&&it| Some(it) != own).for_each(|&it| reachability.apply(it));
        }
        // Later laps of a race have the same gates as the first.
        let count = level.race.map_or(usize::MAX, |race| race.gates);
        let goals = level.goals.iter().zip(&self.source_map.goals).take(count);
        for (index, (goal, &span)) in goals.enumerate() {
            let reason = reachability.blocker(&goal.task).or_else(|| timers.too_short(index));
            if let Some(reason) = reason.as_ref().filter(|_| level.race.is_some()) {
                // A race's gates are all written in one place, and named by their numbers.
                return warn(span, Some(format!("among the race's gates, {reason}")));
            }
            warn(span, reason);
            goal.then.iter().for_each(|&effect| reachability.apply(effect));
        }
        for (goal, &span) in optional_goals.zip(&self.source_map.optional_goals) {
            warn(span, reachability.blocker(&goal.task));
        }
        if let (Some(&span), []) = (self.source_map.optional_goals.first(), &level.goals[..]) {
            let help = "add a goal with no `bonus`, or the level is free flight";
            self.report.warning(span, "every goal is optional, so the level never ends").help(help);
        }
        let is_entered = |zone| level.tunnels().any(|tunnel| level[tunnel.exit].land == zone);
        for (index, zone) in level.zones.iter().enumerate().skip(1) {
            if zone.land().is_some() && !is_entered(ZoneId(index)) {
                let help = format!("add `cave: {:?}` to a tunnel's exit", zone.name);
                let span = self.source_map.zones[index];
                self.report.warning(span, "no tunnel leads to this cave").help(help);
            }
        }
    }
}

/// What the craft can get to, after the goals so far.
struct Reachability<'a> {
    level: &'a Level,
    /// For each zone, a box that the craft cannot leave.
    boxes: Vec<[Vec3; 2]>,
    effects: BTreeSet<GoalEffect>,
    /// One for each zone.
    access: Vec<Access>,
    /// For each zone, the gems that are inside its box.
    gems: Vec<usize>,
    groups: Vec<GroupNeeds>,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Open,
    /// The way there goes through this locked tunnel.
    Behind(ZoneId),
    NoWayIn,
}

/// What it takes to destroy a group, worked out once however many goals name it.
#[derive(Clone, Default)]
struct GroupNeeds {
    /// The craft must reach one zone of each pair.
    zones: BTreeSet<[ZoneId; 2]>,
    blocker: Option<&'static str>,
}

impl<'a> Reachability<'a> {
    fn new(level: &'a Level, members: &[Vec<GoalTarget>], boxes: Vec<[Vec3; 2]>) -> Self {
        let mut gems = vec![0; level.zones.len()];
        let is_in_range = |gem: &&Spot| out_of_range(GoalTarget::gem(gem), &boxes).is_none();
        level.gems.iter().filter(is_in_range).for_each(|gem| gems[gem.zone.0] += 1);
        let needs = |members: &Vec<GoalTarget>| GroupNeeds {
            zones: members.iter().map(|member| [member.zone; 2]).collect(),
            blocker: members.iter().find_map(|&member| out_of_range(member, &boxes)),
        };
        let mut groups: Vec<_> = members.iter().map(needs).collect();
        for convoy in &level.convoys {
            let (Some(group), Some(mouth)) = (convoy.group, convoy.into) else { continue };
            let exit = level[level[mouth].tunnel].tunnel().map_or(mouth, |tunnel| tunnel.exit);
            groups[group.0].zones.insert([level[mouth].land, level[exit].land]);
        }
        let with_rails: BTreeSet<_> =
            level.rails.iter().map(|rail| level[rail.path].zone).collect();
        for boss in level.bosses.iter().filter(|boss| targets::needs_rail(&level[boss.kind])) {
            if let Some(group) = boss.group.filter(|_| !with_rails.contains(&level[boss.path].zone))
            {
                groups[group.0].blocker = Some("is harmed only from a `Rail`, and has none");
            }
        }
        let (effects, access) = Default::default();
        let mut reachability = Self { level, boxes, effects, access, gems, groups };
        reachability.flood_fill();
        reachability
    }

    fn apply(&mut self, effect: GoalEffect) {
        if self.effects.insert(effect) && matches!(effect, GoalEffect::Open(_)) {
            self.flood_fill();
        }
    }

    /// Spreads from the surface through open tunnels, and then through locked ones too.
    fn flood_fill(&mut self) {
        let (level, effects) = (self.level, &self.effects);
        let is_locked = |mouth: MouthId| {
            level[mouth].seal == Some(Seal::Lock) && !effects.contains(&GoalEffect::Open(mouth))
        };
        let mut access = vec![Access::NoWayIn; level.zones.len()];
        access[ZoneId::SURFACE.0] = Access::Open;
        for through_locks in [false, true] {
            while let Some(next) = level.tunnels().find(|it| {
                let Mouth { land, tunnel, .. } = level[it.entrance];
                access[land.0] != Access::NoWayIn
                    && access[tunnel.0] == Access::NoWayIn
                    && (through_locks || !is_locked(it.entrance))
            }) {
                let Mouth { land, tunnel, .. } = level[next.entrance];
                let is_first_lock = through_locks && access[land.0] == Access::Open;
                access[tunnel.0] =
                    if is_first_lock { Access::Behind(tunnel) } else { access[land.0] };
                let beyond = level[next.exit].land;
                if access[beyond.0] == Access::NoWayIn {
                    access[beyond.0] = access[tunnel.0];
                }
            }
        }
        let triggers = level.triggers.iter().filter(|it| access[it.centre.zone.0] == Access::Open);
        self.effects.extend(triggers.map(|trigger| GoalEffect::Wave(trigger.wave)));
        self.access = access;
    }

    /// Why a task cannot be done.
    fn blocker(&self, task: &Task) -> Option<String> {
        let level = self.level;
        match *task {
            Task::Destroy(group) => self.group_blocker(group, false),
            Task::Chase(group) => self.group_blocker(group, true),
            Task::Pass(zone) => self.zone_blocker(zone),
            Task::Reach(gate) => self.gate_blocker(gate),
            Task::Collect(count) => {
                let open = self.gems.iter().zip(&self.access).filter(|it| *it.1 == Access::Open);
                let (gems, all) = (open.map(|it| it.0).sum(), level.gems.len());
                let few = (gems < all).then(|| format!(", and only {gems} can be reached by now"));
                let few = few.unwrap_or_default();
                (count as usize > gems).then(|| format!("the level has {all} gems{few}"))
            }
            Task::All(ref tasks) | Task::Sequence(ref tasks) => {
                tasks.iter().find_map(|task| self.blocker(task))
            }
            Task::Any(ref tasks) => {
                let reasons = tasks.iter().map(|task| self.blocker(task));
                reasons.collect::<Option<Vec<_>>>()?.into_iter().next()
            }
        }
    }

    fn gate_blocker(&self, id: GateId) -> Option<String> {
        let (level, gate @ Gate { name, .. }) = (self.level, &self.level[id]);
        if is_at_edge(level, gate) {
            Some(format!("the craft turns back from the map's edge before `{name}`"))
        } else if is_too_high_to_drive(level, gate) {
            Some(format!("`{name}` is too high for `treads_only`"))
        } else if let Some(reason) = out_of_range(GoalTarget::gate(level, id), &self.boxes) {
            Some(format!("`{name}` {reason}"))
        } else {
            self.zone_blocker(gate.zone)
        }
    }

    fn group_blocker(&self, group: GroupId, is_chase: bool) -> Option<String> {
        let (name, needs) = (&self.level[group].name, &self.groups[group.0]);
        if self.level[group].is_wave && !self.effects.contains(&GoalEffect::Wave(group)) {
            return Some(format!("no earlier goal starts the wave `{name}`"));
        }
        if needs.zones.is_empty() {
            return Some(format!(
                "there was no room to place any of `{name}`, or none can be hurt"
            ));
        }
        let mut zones =
            needs.zones.iter().filter(|[_, other]| self.access[other.0] != Access::Open);
        // What cannot be hurt can still be overtaken.
        let blocker = needs.blocker.filter(|&reason| !is_chase || reason == OFF_MAP);
        (blocker.map(|reason| format!("`{name}` {reason}")))
            .or_else(|| zones.find_map(|&[zone, _]| self.zone_blocker(zone)))
    }

    fn zone_blocker(&self, zone: ZoneId) -> Option<String> {
        let name = |zone: ZoneId| &self.level[zone].name;
        match self.access[zone.0] {
            Access::Open => None,
            Access::Behind(lock) => Some(format!("no earlier goal opens `{}`", name(lock))),
            Access::NoWayIn => {
                Some(format!("no tunnel leads from the surface to `{}`", name(zone)))
            }
        }
    }
}

fn out_of_range(target: GoalTarget, boxes: &[[Vec3; 2]]) -> Option<&'static str> {
    let offset = target.offset_from(boxes[target.zone.0]);
    let reason = match target.zone {
        _ if offset.y < offset.xz().length() => OFF_MAP,
        ZoneId::SURFACE => "is too far above the `ceiling`",
        _ => "is too far above the cave's roof",
    };
    (offset.length() > target.range).then_some(reason)
}

fn is_too_high_to_drive(level: &Level, gate: &Gate) -> bool {
    /// Metres that a tank can rise off a crest.
    const JUMP: f32 = 15.0;
    let at = gate.pose.position;
    level.is_treads_only()
        && level.rails.is_empty()
        && level.springs.is_empty()
        && level.volumes.is_empty()
        && level[gate.zone]
            .land()
            .is_some_and(|land| at.y - land.floor.height(at.xz()) > gate.radius + JUMP)
}

fn is_at_edge(level: &Level, gate: &Gate) -> bool {
    /// Metres from the edge that a craft can still reach, as it is being turned back.
    const OUT_OF_REACH: f32 = 40.0;
    level[gate.zone].land().is_some_and(|land| {
        let (at, size) = (gate.pose.position.xz(), land.floor.size());
        (0.0..OUT_OF_REACH.min(size.min_element() / 16.0))
            .contains(&at.min(size - at).min_element())
    })
}
