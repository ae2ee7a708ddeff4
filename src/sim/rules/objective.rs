//! What the current goal asks for next, as a place in the craft's own zone. The arrow and the
//! pilots both use it.

use super::goals::{GoalTargets, Goals};
use crate::content::Defence;
use crate::level::{GateId, Level, MouthEnd, MouthId, Seal, Spot, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::craft::Craft;
use crate::sim::damage::{Damageable, GroupMember};
use crate::sim::enemy::convoy::TankAi;
use crate::sim::spawn::Gem;
use crate::sim::transform::Transform;
use crate::sim::{DT, Serial};
use glam::Vec3;
use hecs::World;
use serde::Serialize;

const UPDATE_INTERVAL: u32 = 8;
/// Metres. Nearer than this, the objective is in plain sight.
const NEARBY: f32 = 120.0;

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

#[derive(Clone, Serialize)]
pub struct ObjectiveTracker {
    pub objective: Option<Objective>,
    /// Seconds spent neither on a trail nor closing on the objective.
    pub lost_for: f32,
    /// Whether the goal lies behind a one-way tunnel, with no way back.
    pub is_cut_off: bool,
    /// For each zone, the first mouth on the way there.
    routes: Vec<Option<MouthId>>,
}

impl ObjectiveTracker {
    pub fn new(zones: usize) -> Self {
        Self { objective: None, lost_for: 0.0, is_cut_off: false, routes: vec![None; zones] }
    }

    pub fn update(&mut self, world: &mut World, goals: &Goals, craft: &Craft, ctx: &TickContext) {
        let is_on_land = ctx.ground(craft.transform.zone).is_some();
        if is_on_land && !ctx.is_due(Serial::CRAFT, UPDATE_INTERVAL) {
            return;
        }
        (self.objective, self.is_cut_off) = (None, false);
        if is_on_land {
            self.find_routes(craft.transform.zone, ctx);
            self.choose(world, &goals.wanted, craft, ctx);
        }
        let is_lost = self.objective.is_some_and(|objective| {
            let offset = objective.position - craft.position();
            let is_closing =
                offset.normalize_or_zero().dot(craft.velocity.normalize_or_zero()) > 0.7;
            !craft.is_on_trail && !is_closing && offset.length() > NEARBY
        });
        // It runs down faster than it ran up, so that the arrow lingers only briefly.
        let change = UPDATE_INTERVAL as f32 * DT * if is_lost { 1.0 } else { -2.0 };
        self.lost_for = (self.lost_for + change).clamp(0.0, ctx.tuning.chain.lost_after + 4.0);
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

    fn choose(
        &mut self,
        world: &mut World,
        wanted: &GoalTargets,
        craft: &Craft,
        ctx: &TickContext,
    ) {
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
            let offset = objective.position - craft.position();
            let turning = 1.0 - offset.normalize_or_zero().dot(craft.transform.pose.forward());
            let cost = offset.length() + 70.0 * turning + if is_elsewhere { 1e5 } else { 0.0 };
            let rank = |cost: f32, objective: &Objective| (cost, objective.position.to_array());
            if best.is_none_or(|(least, first)| rank(cost, &objective) < rank(least, &first)) {
                best = Some((cost, objective));
            }
        };
        self.candidates(wanted, world, craft.transform.zone, level, consider);
        self.objective = best.map(|(_, objective)| seal_first(objective, ctx));
        self.is_cut_off =
            best.is_none() && is_unreachable && craft.transform.zone != ZoneId::SURFACE;
    }

    /// Visits each place at which the goal could be furthered, with what to do there.
    fn candidates(
        &self,
        wanted: &GoalTargets,
        world: &mut World,
        here: ZoneId,
        level: &Level,
        mut visit: impl FnMut(Spot, ObjectiveKind),
    ) {
        let members = world.query_mut::<(&Transform, &Damageable, &GroupMember, Option<&TankAi>)>();
        for (transform, target @ &Damageable { defence, flies, .. }, member, ai) in members {
            if wanted.groups[member.0.0] && defence != Defence::Invulnerable {
                // A tank that is out of reach, but on its way through a tunnel, can be waited for.
                let is_out_of_reach =
                    transform.zone != here && self.routes[transform.zone.0].is_none();
                let exit = ai.filter(|_| is_out_of_reach).and_then(|it| it.exit(transform, level));
                let at = exit.unwrap_or(transform.spot_at(target.centre(transform)));
                visit(
                    at,
                    ObjectiveKind::Destroy { defence, flies, velocity: transform.velocity() },
                );
            }
        }
        // A tunnel is always elsewhere, so its errand becomes the way in.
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

fn indices(flags: &[bool]) -> impl Iterator<Item = usize> {
    (0..flags.len()).filter(|&index| flags[index])
}

fn seal_first(objective: Objective, ctx: &TickContext) -> Objective {
    match objective.kind {
        ObjectiveKind::Enter(mouth) if !ctx.can_enter(mouth) => Objective {
            kind: ObjectiveKind::Destroy {
                defence: Defence::Armour,
                flies: false,
                velocity: Vec3::ZERO,
            },
            ..objective
        },
        _ => objective,
    }
}
