//! A run with a camera on it.

use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::level::{Level, Loader};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{EventKind, Input, RunSetup, Sim, TICKS_PER_SECOND, Tuning};
use treadwing::view::{ComfortOptions, Eye};
use treadwing::view::{camera::Camera, zone_links};

pub const WIDE: f32 = 16.0 / 9.0;
pub const UPRIGHT: f32 = 390.0 / 844.0;
const LONGEST: u32 = 150 * TICKS_PER_SECOND;

pub struct Film {
    pub sim: Sim,
    pub camera: Camera,
    pub comfort: ComfortOptions,
    pilot: Pilot,
    ticks: u32,
}

impl Film {
    pub fn of(files: &Bundle, path: &str, pilot: PilotKind) -> Self {
        let level = Loader::default().load(files, path).unwrap_or_else(|why| panic!("{why}")).level;
        Self::of_level(level, Tuning::load(files).unwrap(), pilot)
    }

    pub fn of_level(level: Arc<Level>, tuning: Tuning, pilot: PilotKind) -> Self {
        let sim = Sim::new(level, tuning.into(), RunSetup::default());
        let mut camera = Camera::default();
        camera.cut(&sim);
        let comfort = ComfortOptions { shake: false, ..ComfortOptions::default() };
        Self { sim, camera, comfort, pilot: Pilot::new(pilot, 1), ticks: 0 }
    }

    pub fn step(&mut self, input: Input) {
        self.sim.tick(input);
        self.camera.tick(&self.sim, &self.comfort);
    }

    /// Lets the pilot play a tick. False a second after the run is over.
    pub fn advance(&mut self) -> bool {
        let input = self.pilot.input(&self.sim);
        self.step(input);
        self.ticks += 1;
        self.ticks < self.sim.ticks() + TICKS_PER_SECOND && self.sim.ticks() < LONGEST
    }

    pub fn eye(&self, aspect: f32) -> Eye {
        self.camera.eye(&self.sim, 1.0, aspect)
    }

    /// The craft's pose in the coordinates of `eye`'s zone.
    pub fn craft_for(&self, eye: &Eye) -> Pose {
        let craft = self.sim.craft();
        let transform = zone_links::transform_between(
            self.sim.level(),
            craft.zone,
            eye.zone,
            eye.pose.position,
        );
        transform.expect("the camera is in the craft's zone or the next") * craft.pose
    }

    /// `before` in the coordinates of `after`'s zone.
    pub fn carried(&self, before: &Eye, after: &Eye) -> Pose {
        let transform = zone_links::transform_between(
            self.sim.level(),
            before.zone,
            after.zone,
            after.pose.position,
        );
        transform.expect("the camera moves only between neighbouring zones") * before.pose
    }

    pub fn has_cut(&self) -> bool {
        self.sim.events().iter().any(|event| event.kind == EventKind::Respawned)
    }
}
