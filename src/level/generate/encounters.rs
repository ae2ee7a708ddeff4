//! The encounters along a leg. Each but a fork stays within 65 m of the leg's middle, on its floor.

use super::Generator;
use super::route::{RouteLeg, list};

#[derive(Clone, Copy, PartialEq)]
pub enum Encounter {
    Chase,
    Fork,
    Gauntlet,
    Outpost,
    Slalom,
    RailOrRide,
    HighRail,
    SpringChain,
    Loop,
    Arena,
}

impl Encounter {
    /// Those that are on swells, apart from convoys.
    pub const RIDES: [Self; 4] = [Self::Gauntlet, Self::Outpost, Self::Slalom, Self::RailOrRide];
    pub const STUNTS: [Self; 3] = [Self::HighRail, Self::SpringChain, Self::Loop];

    /// The metres of the leg that it takes up.
    pub fn length(self) -> f32 {
        match self {
            Self::Fork => 1900.0,
            Self::Chase => 1150.0,
            Self::Slalom | Self::Outpost => 900.0,
            Self::Gauntlet | Self::RailOrRide => 700.0,
            Self::HighRail | Self::SpringChain => 660.0,
            Self::Arena | Self::Loop => 360.0,
        }
    }
}

/// The part of a leg that an encounter uses. Distances count from its start, and `side` is 1,
/// or −1 to mirror it.
pub struct EncounterArea<'a> {
    pub leg: &'a RouteLeg,
    pub from: f32,
    pub length: f32,
    pub side: f32,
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
        let place = |(index, &right)| self.at(from + step * index as f32, right);
        sways.iter().enumerate().map(place).collect()
    }

    /// A path's points, each as far to the right as `right` gives for its distance.
    pub fn line(&self, from: f32, to: f32, right: impl Fn(f32) -> f32) -> String {
        let gaps = ((to - from) / 150.0).ceil();
        let distances = (0..=gaps as u32).map(|index| from + (to - from) * index as f32 / gaps);
        list(distances.map(|distance| self.at(distance, right(distance))))
    }
}

impl Generator<'_> {
    pub(super) fn encounter(&mut self, encounter: Encounter, area: &EncounterArea) {
        match encounter {
            Encounter::Chase => self.chase(area),
            Encounter::Fork => self.fork(area),
            Encounter::Gauntlet => self.gauntlet(area),
            Encounter::Outpost => self.outpost(area),
            Encounter::Slalom => self.slalom(area),
            Encounter::RailOrRide => self.rail_or_ride(area),
            Encounter::HighRail => self.high_rail(area),
            Encounter::SpringChain => self.spring_chain(area),
            Encounter::Loop => self.vertical_loop(area),
            Encounter::Arena => self.arena(area),
        }
    }

    /// Swells over the whole area. `fields` are any others for the feature, each after a comma.
    pub(super) fn swells(&mut self, area: &EncounterArea, fields: &str) {
        self.swells_on(&area.leg.name, area.from, area.from + area.length, fields);
    }

    pub(super) fn swells_on(&mut self, path: &str, from: f32, to: f32, fields: &str) {
        let seed = self.random_whole(1, 99);
        self.text
            .swells
            .push(format!("Swells(path: {path:?}, from: {from}, to: {to}, seed: {seed}{fields})"));
    }
}
