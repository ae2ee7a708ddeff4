//! The things that happen along a leg. Each stays within 65 m of the valley's middle, on its floor.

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

/// A beat's stretch of valley. Distances count from its start, and `hand` mirrors it.
pub struct Stretch<'a> {
    pub leg: &'a Leg,
    pub from: f32,
    pub hand: f32,
    /// The leg beyond the tunnel, if that comes next.
    pub beyond: Option<&'a Leg>,
}

impl Stretch<'_> {
    pub fn at(&self, distance: f32, right: f32) -> String {
        self.leg.at(self.from + distance, right * self.hand).to_string()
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
    pub(super) fn beat(&mut self, beat: Beat, here: &Stretch) {
        match beat {
            Beat::Chase => self.convoy(here, "scouts", false),
            Beat::Column => self.convoy(here, "column", true),
            Beat::Dogfight => self.dogfight(here),
            Beat::Outpost => self.outpost(here),
            Beat::Gauntlet => self.gauntlet(here),
            Beat::Arena => self.arena(here),
            Beat::SideRun => self.side_run(here),
            Beat::HighRail => self.high_rail(here),
            Beat::TripleRail => self.triple_rail(here),
            Beat::SpringChain => self.spring_chain(here),
            Beat::Slalom => self.slalom(here),
            Beat::Loop => self.vertical_loop(here),
            Beat::Corkscrew => self.corkscrew(here),
        }
    }
}
