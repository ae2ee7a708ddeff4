//! What the current goal asks for next, as a place in the craft's own zone. The arrow and the
//! pilots both use it.

use super::goals::Goals;
use super::hunt;
use crate::content::Defence;
use crate::geom::{Pose, angle};
use crate::level::{GateId, Level, MouthEnd, MouthId, Seal, Spot, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, Form};
use crate::sim::damage::{Damageable, GroupMember};
use crate::sim::enemy::convoy::TankAi;
use crate::sim::prints::TrailGrid;
use crate::sim::spawn::Gem;
use crate::sim::transform::Transform;
use crate::sim::tuning::ArrowTuning;
use crate::sim::{DT, Serial};
use glam::{Vec3, Vec3Swizzles};
use hecs::World;
use serde::Serialize;

const UPDATE_INTERVAL: u32 = 8;
/// Metres. Nearer than this, the objective is in plain sight.
const NEARBY: f32 = 120.0;
/// Metres within which a fighter or a boss is in the fight.
const COMBAT_RANGE: f32 = 500.0;
/// How fast the time lost runs while over prints. It must run, since a trail can be the wrong one.
const RATE_OVER_PRINTS: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Objective {
    pub position: Vec3,
    pub kind: ObjectiveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum ObjectiveKind {
    Destroy { defence: Defence, flies: bool, velocity: Vec3 },
    Enter(MouthId),
    Pass(GateId),
    Collect,
}

/// Why the HUD's arrow is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowReason {
    /// A fighter or a boss, which soon moves out of the picture.
    MovingTarget,
    TurnBack,
    Lost,
}

#[derive(Clone, Serialize)]
pub struct ObjectiveTracker {
    pub objective: Option<Objective>,
    /// Seconds spent not closing on the objective, and seconds with it behind the craft.
    lost_for: f32,
    behind_for: f32,
    /// Whether the goal lies behind a one-way tunnel, with no way back.
    pub is_cut_off: bool,
    /// For each zone, the first mouth on the way there.
    routes: Vec<Option<MouthId>>,
}

impl ObjectiveTracker {
    pub fn new(zones: usize) -> Self {
        Self {
            objective: None,
            lost_for: 0.0,
            behind_for: 0.0,
            is_cut_off: false,
            routes: vec![None; zones],
        }
    }

    pub fn update(
        &mut self,
        world: &mut World,
        goals: &Goals,
        craft: &Craft,
        trail_grid: &TrailGrid,
        ctx: &TickContext,
    ) {
        let is_on_land = ctx.ground(craft.transform.zone).is_some();
        if is_on_land && !ctx.is_due(Serial::CRAFT, UPDATE_INTERVAL) {
            return;
        }
        (self.objective, self.is_cut_off) = (None, false);
        // In a hunt only the prints may tell the ways apart, so only a boss is pointed out.
        if let Some(land) = ctx.level.hunt.filter(|_| !goals.is_fighting()) {
            self.objective = hunt::next_waypoint(land, craft, ctx.level).filter(|_| is_on_land);
        } else if is_on_land {
            self.find_routes(craft.transform.zone, ctx);
            self.choose(world, goals, craft, ctx);
        }
        let (at, way) = (craft.position().xz(), angle::flat(craft.transform.pose.heading()));
        let offset =
            self.objective.map(|objective| objective.position.xz() - at).unwrap_or_default();
        let facing = offset.normalize_or_zero().dot(way);
        let is_over_prints =
            [-15.0, 0.0, 15.0].into_iter().any(|side| trail_grid.contains(at + way.perp() * side));
        let step = UPDATE_INTERVAL as f32 * DT;
        let rate = if is_over_prints { RATE_OVER_PRINTS } else { 1.0 };
        // It runs down faster than it ran up, so that the arrow stays only briefly.
        let rate = if facing < 0.7 && offset.length() > NEARBY { rate } else { -2.0 };
        self.lost_for = (self.lost_for + rate * step).clamp(0.0, ctx.tuning.arrow.lost_after + 4.0);
        let is_steering =
            matches!(craft.form, Form::Wing(_) | Form::Tread(_)) && craft.volume.is_none();
        let is_behind = facing < -0.6 && is_steering;
        self.behind_for =
            if is_behind { self.behind_for + rate.abs().min(1.0) * step } else { 0.0 };
    }

    pub fn arrow(&self, from: Vec3, has_boss: bool, tuning: &ArrowTuning) -> Option<ArrowReason> {
        let Objective { position, kind } = self.objective?;
        let moves = matches!(kind, ObjectiveKind::Destroy { flies, .. } if flies || has_boss);
        if moves && position.distance(from) < COMBAT_RANGE {
            Some(ArrowReason::MovingTarget)
        } else if self.behind_for > tuning.behind_after {
            Some(ArrowReason::TurnBack)
        } else {
            (self.lost_for >= tuning.lost_after).then_some(ArrowReason::Lost)
        }
    }

    fn find_routes(&mut self, here: ZoneId, ctx: &TickContext) {
        self.routes.fill(None);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (id, mouth) in ctx.level.mouths.iter().enumerate() {
                let (from, to) = match mouth.end {
                    MouthEnd::Entrance => (mouth.land, mouth.tunnel),
                    MouthEnd::Exit => (mouth.tunnel, mouth.land),
                };
                let first = if from == here { Some(MouthId(id)) } else { self.routes[from.0] };
                let is_open = ctx.terrain.seals[id] != Some(Seal::Lock);
                if first.is_some() && is_open && to != here && self.routes[to.0].is_none() {
                    (self.routes[to.0], has_grown) = (first, true);
                }
            }
        }
    }

    fn choose(&mut self, world: &mut World, goals: &Goals, craft: &Craft, ctx: &TickContext) {
        let level = ctx.level;
        let (mut best, mut is_unreachable) = (None::<(f32, Objective)>, false);
        let consider = |at: Spot, kind: ObjectiveKind| {
            let is_elsewhere = at.zone != craft.transform.zone;
            let objective = match self.routes[at.zone.0] {
                _ if !is_elsewhere => Objective { position: at.position, kind },
                Some(mouth) => Objective {
                    position: level[mouth].pose.position,
                    kind: ObjectiveKind::Enter(mouth),
                },
                None => return is_unreachable = true,
            };
            // Finish what is here first, and of that, what is ahead.
            let detour = if is_elsewhere { 1e5 } else { 0.0 };
            let cost = approach_cost(craft.transform.pose, objective.position) + detour;
            let rank = |cost: f32, objective: &Objective| (cost, objective.position.to_array());
            if best.is_none_or(|(least, first)| rank(cost, &objective) < rank(least, &first)) {
                best = Some((cost, objective));
            }
        };
        self.candidates(goals, world, craft.transform.zone, level, consider);
        self.objective = best.map(|(_, objective)| seal_first(objective, ctx));
        self.is_cut_off =
            best.is_none() && is_unreachable && craft.transform.zone != ZoneId::SURFACE;
    }

    /// Visits each place at which the goal could be furthered, with what to do there.
    fn candidates(
        &self,
        goals: &Goals,
        world: &mut World,
        here: ZoneId,
        level: &Level,
        mut visit: impl FnMut(Spot, ObjectiveKind),
    ) {
        let wanted = &goals.wanted;
        for trigger in level.triggers.iter().filter(|it| !goals.has_appeared(it.wave)) {
            if wanted.groups[trigger.wave.0] || wanted.chased[trigger.wave.0] {
                visit(trigger.centre, ObjectiveKind::Collect);
            }
        }
        let members = world.query_mut::<(&Transform, &Damageable, &GroupMember, Option<&TankAi>)>();
        for (transform, target @ &Damageable { defence, flies, .. }, member, ai) in members {
            if wanted.has(member) && defence != Defence::Invulnerable {
                // A tank that is out of reach, but on its way through a tunnel, can be waited for.
                let is_out_of_reach =
                    transform.zone != here && self.routes[transform.zone.0].is_none();
                let exit = ai.filter(|_| is_out_of_reach).and_then(|it| it.exit(transform, level));
                let at = exit.unwrap_or(transform.spot_at(target.centre(transform)));
                let velocity = transform.velocity();
                visit(at, ObjectiveKind::Destroy { defence, flies, velocity });
            }
        }
        // A tunnel is always elsewhere, so this becomes the way into it.
        for zone in indices(&wanted.tunnels).map(ZoneId) {
            visit(Spot { zone, position: Vec3::ZERO }, ObjectiveKind::Collect);
        }
        for gate in indices(&wanted.gates).map(GateId) {
            let at = Spot { zone: level[gate].zone, position: level[gate].pose.position };
            visit(at, ObjectiveKind::Pass(gate));
        }
        let gems = world.query_mut::<&Transform>().with::<&Gem>().into_iter();
        gems.take_while(|_| wanted.gems)
            .for_each(|transform| visit(transform.spot(), ObjectiveKind::Collect));
    }
}

/// The metres to a point, plus more the further that the craft must turn for it.
pub fn approach_cost(craft: Pose, to: Vec3) -> f32 {
    let offset = to - craft.position;
    offset.length() + 70.0 * (1.0 - offset.normalize_or_zero().dot(craft.forward()))
}

fn indices(flags: &[bool]) -> impl Iterator<Item = usize> {
    (0..flags.len()).filter(|&index| flags[index])
}

/// A sealed entrance must be broken before it can be entered.
fn seal_first(objective: Objective, ctx: &TickContext) -> Objective {
    let seal =
        ObjectiveKind::Destroy { defence: Defence::Armour, flies: false, velocity: Vec3::ZERO };
    match objective.kind {
        ObjectiveKind::Enter(mouth) if !ctx.can_enter(mouth) => {
            Objective { kind: seal, ..objective }
        }
        _ => objective,
    }
}
