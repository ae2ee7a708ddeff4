//! What the current goal asks for next, as a place in the craft's own zone. The arrow and the
//! pilots both use it.

use super::goals::{Goals, Wanted};
use crate::content::Defence;
use crate::level::{GateId, Level, MouthEnd, MouthId, Seal, Spot, ZoneId};
use crate::sim::craft::Craft;
use crate::sim::damage::{Member, Target};
use crate::sim::enemy::convoy::Driver;
use crate::sim::place::Place;
use crate::sim::spawn::Gem;
use crate::sim::stage::Stage;
use crate::sim::{DT, Serial};
use glam::Vec3;
use hecs::World;
use serde::Serialize;

const TICKS_BETWEEN_LOOKS: u32 = 8;
/// Metres. Nearer than this, the objective is in plain sight.
const OBVIOUS: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Objective {
    pub position: Vec3,
    pub errand: Errand,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Errand {
    Destroy { guard: Defence, flies: bool, velocity: Vec3 },
    Enter(MouthId),
    Pass(GateId),
    Collect,
}

#[derive(Clone, Serialize)]
pub struct Guide {
    pub objective: Option<Objective>,
    /// Seconds spent neither on a trail nor closing on the objective.
    pub astray: f32,
    /// Whether the goal lies behind a one-way tunnel, with no way back.
    pub is_cut_off: bool,
    /// For each zone, the first mouth on the way there.
    ways: Vec<Option<MouthId>>,
}

impl Guide {
    pub fn new(zones: usize) -> Self {
        Self { objective: None, astray: 0.0, is_cut_off: false, ways: vec![None; zones] }
    }

    pub fn update(&mut self, world: &mut World, goals: &Goals, craft: &Craft, stage: &Stage) {
        let is_on_land = stage.ground(craft.place.zone).is_some();
        if is_on_land && !stage.is_turn_of(Serial::CRAFT, TICKS_BETWEEN_LOOKS) {
            return;
        }
        (self.objective, self.is_cut_off) = (None, false);
        if is_on_land {
            self.find_ways(craft.place.zone, stage);
            self.choose(world, &goals.wanted, craft, stage);
        }
        let is_astray = self.objective.is_some_and(|objective| {
            let offset = objective.position - craft.position();
            let is_closing =
                offset.normalize_or_zero().dot(craft.velocity.normalize_or_zero()) > 0.7;
            !craft.is_on_trail && !is_closing && offset.length() > OBVIOUS
        });
        // It runs down faster than it ran up, so that the arrow lingers only briefly.
        let change = TICKS_BETWEEN_LOOKS as f32 * DT * if is_astray { 1.0 } else { -2.0 };
        self.astray = (self.astray + change).clamp(0.0, stage.tuning.chain.lost_after + 4.0);
    }

    fn find_ways(&mut self, here: ZoneId, stage: &Stage) {
        self.ways.fill(None);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (id, mouth) in stage.level.mouths.iter().enumerate() {
                let (from, to) = match mouth.end {
                    MouthEnd::Entrance => (mouth.land, mouth.tunnel),
                    MouthEnd::Exit => (mouth.tunnel, mouth.land),
                };
                let first = if from == here { Some(MouthId(id)) } else { self.ways[from.0] };
                let is_open = stage.terrain.seals[id] != Some(Seal::Lock);
                if first.is_some() && is_open && to != here && self.ways[to.0].is_none() {
                    (self.ways[to.0], has_grown) = (first, true);
                }
            }
        }
    }

    fn choose(&mut self, world: &mut World, wanted: &Wanted, craft: &Craft, stage: &Stage) {
        let level = stage.level;
        let (mut best, mut is_barred) = (None::<(f32, Objective)>, false);
        let consider = |at: Spot, errand: Errand| {
            let is_elsewhere = at.zone != craft.place.zone;
            let objective = match self.ways[at.zone.0] {
                _ if !is_elsewhere => Objective { position: at.position, errand },
                Some(mouth) => {
                    Objective { position: level[mouth].pose.position, errand: Errand::Enter(mouth) }
                }
                None => return is_barred = true,
            };
            // Finish what is here first, and of that, what is ahead.
            let offset = objective.position - craft.position();
            let turning = 1.0 - offset.normalize_or_zero().dot(craft.place.pose.forward());
            let cost = offset.length() + 70.0 * turning + if is_elsewhere { 1e5 } else { 0.0 };
            let rank = |cost: f32, objective: &Objective| (cost, objective.position.to_array());
            if best.is_none_or(|(least, first)| rank(cost, &objective) < rank(least, &first)) {
                best = Some((cost, objective));
            }
        };
        self.errands(wanted, world, craft.place.zone, level, consider);
        self.objective = best.map(|(_, objective)| seal_first(objective, stage));
        self.is_cut_off = best.is_none() && is_barred && craft.place.zone != ZoneId::SURFACE;
    }

    /// Visits each place at which the goal could be furthered, with what to do there.
    fn errands(
        &self,
        wanted: &Wanted,
        world: &mut World,
        here: ZoneId,
        level: &Level,
        mut visit: impl FnMut(Spot, Errand),
    ) {
        let members = world.query_mut::<(&Place, &Target, &Member, Option<&Driver>)>();
        for (place, target @ &Target { guard, flies, .. }, member, driver) in members {
            if wanted.groups[member.0.0] && guard != Defence::Invulnerable {
                // A tank that is out of reach, but on its way through a tunnel, can be waited for.
                let is_out_of_reach = place.zone != here && self.ways[place.zone.0].is_none();
                let exit = driver.filter(|_| is_out_of_reach).and_then(|it| it.exit(place, level));
                let at = exit.unwrap_or(place.spot_at(target.centre(place)));
                visit(at, Errand::Destroy { guard, flies, velocity: place.velocity() });
            }
        }
        // A tunnel is always elsewhere, so its errand becomes the way in.
        for zone in indices(&wanted.tunnels).map(ZoneId) {
            visit(Spot { zone, position: Vec3::ZERO }, Errand::Collect);
        }
        for gate in indices(&wanted.gates).map(GateId) {
            let at = Spot { zone: level[gate].zone, position: level[gate].pose.position };
            visit(at, Errand::Pass(gate));
        }
        let gems = world.query_mut::<&Place>().with::<&Gem>().into_iter();
        gems.take_while(|_| wanted.gems).for_each(|place| visit(place.spot(), Errand::Collect));
    }
}

fn indices(flags: &[bool]) -> impl Iterator<Item = usize> {
    (0..flags.len()).filter(|&index| flags[index])
}

fn seal_first(objective: Objective, stage: &Stage) -> Objective {
    match objective.errand {
        Errand::Enter(mouth) if !stage.admits(mouth) => Objective {
            errand: Errand::Destroy { guard: Defence::Armour, flies: false, velocity: Vec3::ZERO },
            ..objective
        },
        _ => objective,
    }
}
