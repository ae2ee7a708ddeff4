//! The simulation: a deterministic world that ticks 120 times a second.
#![allow(unused_variables)]

mod event;
mod input;
pub mod prints;
mod seen;

pub use event::{Event, EventKind};
pub use input::Input;
pub use seen::*;

use crate::geom::{Pose, ground::Ground};
use crate::level::{Files, Level, Problems, ZoneId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const TICKS_PER_SECOND: u32 = 120;
/// Seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    Bolted,
    Shelled,
    Dogfight,
    Boss,
    Smash,
    Gem,
    Grind,
    Hop,
    Spring,
    Stunt,
    NearMiss,
    Tunnel,
    Trail,
    Gate,
}

impl Move {
    /// A word or two for the HUD.
    pub fn label(self) -> &'static str {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    #[default]
    None,
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub struct Tuning {}

impl Tuning {
    /// From `assets/tuning.ron`.
    pub fn load(files: &dyn Files) -> Result<Self, Problems> {
        todo!()
    }
    /// Changes with any value, and with the rules in the code.
    pub fn fingerprint(&self) -> u64 {
        todo!()
    }
    /// How fast the clock should run with the assist on.
    pub fn assist_pace(&self) -> f32 {
        todo!()
    }
}

/// What a run depends on, besides its level, tuning and input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// More shields. The app also slows the clock.
    pub assist: bool,
}

pub struct Sim {}

impl Sim {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, setup: Setup) -> Self {
        todo!()
    }
    /// After the end the world moves on, but the outcome, the score and `ticks` stay.
    pub fn tick(&mut self, input: Input) {
        todo!()
    }
    pub fn restart(&mut self) {
        todo!()
    }
    /// After a reload: puts the craft where it was in `old`, or somewhere safe.
    pub fn take_craft_from(&mut self, old: &Sim) {
        todo!()
    }
    /// Puts the craft in the air, or in a tunnel, at `pose`.
    pub fn jump_to(&mut self, zone: ZoneId, pose: Pose) {
        todo!()
    }
    /// Whether either of those two was used, so that the run sets no record.
    pub fn is_tampered(&self) -> bool {
        todo!()
    }
    pub fn level(&self) -> &Arc<Level> {
        todo!()
    }
    pub fn tuning(&self) -> &Arc<Tuning> {
        todo!()
    }
    pub fn setup(&self) -> Setup {
        todo!()
    }
    /// The length of the run.
    pub fn ticks(&self) -> u32 {
        todo!()
    }
    /// The seconds that move walls and obstacles; it runs on after the end.
    pub fn time(&self) -> f32 {
        todo!()
    }
    pub fn events(&self) -> &[Event] {
        todo!()
    }
    pub fn outcome(&self) -> Outcome {
        todo!()
    }
    pub fn digest(&self) -> u64 {
        todo!()
    }
    pub fn craft(&self) -> CraftSeen {
        todo!()
    }
    pub fn bodies(&self, zone: ZoneId, visit: impl FnMut(Body)) {
        todo!()
    }
    pub fn status(&self) -> Status {
        todo!()
    }
    pub fn tally(&self) -> Tally {
        todo!()
    }
    /// A land's floor, with its craters.
    pub fn ground(&self, zone: ZoneId) -> Option<&Ground> {
        todo!()
    }
    pub fn prints(&self, zone: ZoneId) -> Option<&prints::Prints> {
        todo!()
    }
    pub fn is_gate_passed(&self, gate: usize) -> bool {
        todo!()
    }
    /// Whether the current goal asks for this gate.
    pub fn is_gate_wanted(&self, gate: usize) -> bool {
        todo!()
    }
}
