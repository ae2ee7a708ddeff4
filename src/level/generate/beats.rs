//! The encounters along a leg. Each stays within 65 m of the valley's middle, on its floor.

use super::Generator;
use super::route::Leg;

#[derive(Clone, Copy)]
pub enum Beat {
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

impl Beat {
    pub const FIGHTS: [Self; 5] =
        [Self::Dogfight, Self::Outpost, Self::Gauntlet, Self::Column, Self::Arena];
    pub const RIDES: [Self; 7] = [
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
pub struct Stretch<'a> {
    pub leg: &'a Leg,
    pub from: f32,
    pub side: f32,
    /// The leg beyond the tunnel, if that comes next.
    pub beyond: Option<&'a Leg>,
}

impl Stretch<'_> {
    pub fn at(&self, distance: f32, right: f32) -> String {
        self.leg.at(self.from + distance, right * self.side).to_string()
    }

    pub fn heading(&self, distance: f32) -> f32 {
        self.leg.heading(self.from + distance)
    }

    /// Places `step` apart, each as far to the right as `sways` says.
    pub fn weave(&self, from: f32, step: f32, sways: &[f32]) -> Vec<String> {
        sways
            .iter()
            .zip(0..)
            .map(|(&right, index)| self.at(from + step * index as f32, right))
            .collect()
    }
}

impl Generator {
    pub(super) fn beat(&mut self, beat: Beat, area: &Stretch) {
        match beat {
            Beat::Chase => self.convoy(area, "scouts", false),
            Beat::Column => self.convoy(area, "column", true),
            Beat::Dogfight => self.dogfight(area),
            Beat::Outpost => self.outpost(area),
            Beat::Gauntlet => self.gauntlet(area),
            Beat::Arena => self.arena(area),
            Beat::SideRun => self.side_run(area),
            Beat::HighRail => self.high_rail(area),
            Beat::TripleRail => self.triple_rail(area),
            Beat::SpringChain => self.spring_chain(area),
            Beat::Slalom => self.slalom(area),
            Beat::Loop => self.vertical_loop(area),
            Beat::Corkscrew => self.corkscrew(area),
        }
    }
}
