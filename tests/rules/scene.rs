//! A level in a few lines, and a run of it that remembers its events.

use glam::{Vec2, Vec3};
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::level::{Level, Loader, ZoneId};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{
    BodyKind, BodySnapshot, Event, EventKind, Input, Outcome, RunSetup, Sim, Tuning,
};

/// Northwards from the middle of the map's south side.
pub const FLYING: &str = "start: (at: (1200, 2200), above: 25),";
pub const DRIVING: &str = "start: (at: (1200, 2200), form: Tread),";

pub const IDLE: Input = Input { x: 0, y: 0, fire: false, boost: false };
pub const FIRE: Input = Input { fire: true, ..IDLE };
pub const BOOST: Input = Input { boost: true, ..IDLE };
pub const UP: Input = Input { y: 127, ..IDLE };
pub const DOWN: Input = Input { y: -127, ..IDLE };
pub const LEFT: Input = Input { x: -127, ..IDLE };
pub const RIGHT: Input = Input { x: 127, ..IDLE };

/// Whether an event is of some kind.
macro_rules! is {
    ($($kind:tt)+) => {
        |kind: &treadwing::sim::EventKind| matches!(kind, treadwing::sim::EventKind::$($kind)+)
    };
}
pub(crate) use is;

pub fn load(files: &Bundle, path: &str) -> Arc<Level> {
    Loader::default().load(files, path).unwrap_or_else(|problems| panic!("{problems}")).level
}

pub fn built_in(path: &str) -> Arc<Level> {
    load(&Bundle::default(), &format!("levels/{path}.ron"))
}

pub fn tuning() -> Tuning {
    Tuning::load(&Bundle::default()).unwrap()
}

/// `fields` on a plain of 2,400 m, shaped by `features`.
pub fn shaped(features: &str, start: &str, fields: &str) -> Arc<Level> {
    let text =
        format!("(format: 1, terrain: (source: Flat(), features: [{features}]), {start} {fields})");
    load(&Bundle::default().with("scene.ron", text), "scene.ron")
}

pub fn flat(start: &str, fields: &str) -> Arc<Level> {
    shaped("", start, fields)
}

pub struct Run {
    pub sim: Sim,
    pub events: Vec<Event>,
}

impl Run {
    pub fn of(level: &Arc<Level>) -> Self {
        Self::with(level, tuning(), 0)
    }

    pub fn with(level: &Arc<Level>, tuning: Tuning, seed: u64) -> Self {
        let sim = Sim::new(level.clone(), Arc::new(tuning), RunSetup { seed, assist: false });
        Self { sim, events: Vec::new() }
    }

    /// A run whose craft starts at `speed`.
    pub fn at_speed(level: &Arc<Level>, speed: f32) -> Self {
        let mut fast = tuning();
        (fast.wing.speed, fast.tread.speed) = (speed, speed);
        let mut run = Self::of(level);
        run.sim.take_craft_from(&Self::with(level, fast, 0).sim);
        run
    }

    /// A whole run by a pilot, of up to six minutes.
    pub fn by(kind: PilotKind, level: &Arc<Level>, seed: u64) -> Self {
        let mut run = Self::with(level, tuning(), seed);
        run.pilot(kind, 360.0, |_| false);
        run
    }

    pub fn tick(&mut self, input: Input) {
        self.sim.tick(input);
        self.events.extend(self.sim.events());
    }

    pub fn hold(&mut self, input: Input, seconds: f32) -> &mut Self {
        (0..(seconds * 120.0).round() as u32).for_each(|_| self.tick(input));
        self
    }

    pub fn just(&self, wanted: impl Fn(&EventKind) -> bool) -> bool {
        self.sim.events().iter().any(|event| wanted(&event.kind))
    }

    /// Holds an input until an event, which must come within a minute.
    #[track_caller]
    pub fn until(&mut self, input: Input, wanted: impl Fn(&EventKind) -> bool) -> &mut Self {
        let has_come = (0..7200).any(|_| {
            self.tick(input);
            self.just(&wanted)
        });
        assert!(has_come, "it never happened; the craft is at {}", self.position());
        self
    }

    /// Lets a pilot fly until `stop`, the level's end or `seconds`, and says whether it was `stop`.
    pub fn pilot(
        &mut self,
        kind: PilotKind,
        seconds: f32,
        mut stop: impl FnMut(&Self) -> bool,
    ) -> bool {
        let mut pilot = Pilot::new(kind, self.sim.setup().seed);
        for _ in 0..(seconds * 120.0) as u32 {
            self.tick_by(&mut pilot);
            if stop(self) {
                return true;
            }
            if self.sim.outcome() != Outcome::Running {
                break;
            }
        }
        false
    }

    fn tick_by(&mut self, pilot: &mut Pilot) {
        let input = pilot.input(&self.sim);
        self.tick(input);
    }

    /// Lets `ace` take over, and says whether it wins.
    pub fn is_winnable(&mut self) -> bool {
        self.pilot(PilotKind::Ace, 360.0, |run| run.sim.outcome() == Outcome::Won)
    }

    pub fn jump(&mut self, position: Vec3, heading: f32, pitch: f32) -> &mut Self {
        self.sim.jump_to(
            ZoneId::SURFACE,
            Pose::angled(position, heading.to_radians(), pitch.to_radians(), 0.0),
        );
        self
    }

    pub fn count(&self, wanted: impl Fn(&EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(&event.kind)).count()
    }

    pub fn shields_lost(&self) -> usize {
        self.count(is!(ShieldLost { .. }))
    }

    pub fn position(&self) -> Vec3 {
        self.sim.craft().pose.position
    }

    pub fn speed(&self) -> f32 {
        self.sim.craft().speed
    }

    pub fn points(&self) -> u32 {
        self.sim.status().score
    }

    pub fn height_at(&self, x: f32, z: f32) -> f32 {
        self.sim.ground(ZoneId::SURFACE).unwrap().height(Vec2::new(x, z))
    }

    /// What is on the surface, in the order that it appeared.
    pub fn bodies(&self, wanted: impl Fn(BodyKind) -> bool) -> Vec<BodySnapshot> {
        let mut found = Vec::new();
        self.sim.bodies(ZoneId::SURFACE, |body| found.extend(wanted(body.kind).then_some(body)));
        found.sort_by_key(|body| body.serial);
        found
    }

    pub fn enemies(&self) -> Vec<BodySnapshot> {
        self.bodies(|shape| matches!(shape, BodyKind::Enemy(_)))
    }
}
