//! The encounters along a leg. Each stays within 65 m of the valley's middle, on its floor.

use super::Generator;
use super::route::RouteLeg;

#[derive(Clone, Copy)]
pub enum Encounter {
    Chase,
    Dogfight,
    Outpost,
    Gauntlet,
    Column,
    Arena,
    HighRail,
    TripleRail,
    SpringChain,
    Slalom,
    Loop,
    Corkscrew,
    SideRun,
}

impl Encounter {
    pub const FIGHTS: [Self; 5] =
        [Self::Dogfight, Self::Outpost, Self::Gauntlet, Self::Column, Self::Arena];
    pub const TRAVERSALS: [Self; 7] = [
        Self::HighRail,
        Self::TripleRail,
        Self::SpringChain,
        Self::Slalom,
        Self::Loop,
        Self::Corkscrew,
        Self::SideRun,
    ];

    /// The metres of valley that it takes up.
    pub fn length(self) -> f32 {
        match self {
            Self::HighRail => 620.0,
            Self::TripleRail | Self::SpringChain => 540.0,
            Self::Slalom | Self::SideRun => 470.0,
            Self::Chase | Self::Column | Self::Gauntlet => 380.0,
            Self::Outpost | Self::Arena => 320.0,
            Self::Dogfight | Self::Loop | Self::Corkscrew => 230.0,
        }
    }
}

/// The part of a valley that an encounter uses. Distances count from its start, and `side` is 1,
/// or −1 to mirror it.
pub struct EncounterArea<'a> {
    pub leg: &'a RouteLeg,
    pub from: f32,
    pub side: f32,
    /// The leg beyond the tunnel, if that comes next.
    pub beyond: Option<&'a RouteLeg>,
}

impl EncounterArea<'_> {
    pub fn at(&self, distance: f32, right: f32) -> String {
        self.leg.at(self.from + distance, right * self.side).to_string()
    }

    pub fn heading(&self, distance: f32) -> f32 {
        self.leg.heading(self.from + distance)
    }

    /// Places `step` apart, each as far to the right as `sways` says.
    pub fn zigzag(&self, from: f32, step: f32, sways: &[f32]) -> Vec<String> {
        sways
            .iter()
            .zip(0..)
            .map(|(&right, index)| self.at(from + step * index as f32, right))
            .collect()
    }
}

impl Generator<'_> {
    pub(super) fn encounter(&mut self, encounter: Encounter, area: &EncounterArea) {
        match encounter {
            Encounter::Chase => self.convoy(area, "scouts", false),
            Encounter::Column => self.convoy(area, "column", true),
            Encounter::Dogfight => self.dogfight(area),
            Encounter::Outpost => self.outpost(area),
            Encounter::Gauntlet => self.gauntlet(area),
            Encounter::Arena => self.arena(area),
            Encounter::SideRun => self.side_run(area),
            Encounter::HighRail => self.high_rail(area),
            Encounter::TripleRail => self.triple_rail(area),
            Encounter::SpringChain => self.spring_chain(area),
            Encounter::Slalom => self.slalom(area),
            Encounter::Loop => self.vertical_loop(area),
            Encounter::Corkscrew => self.corkscrew(area),
        }
    }
}
