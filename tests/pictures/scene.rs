//! A level, flown by `ace` and drawn.

use crate::screen::{Picture, SIZE};
use glam::{Vec2, Vec3};
use std::sync::Arc;
use treadwing::app::{Driver, Run};
use treadwing::data::{Bundle, Files};
use treadwing::geom::Pose;
use treadwing::level::{Level, Loader, ZoneId};
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, RunSetup, Tuning};
use treadwing::view::{Eye, FrameParams, Quality, View};

pub const QUIET_TUNNEL: &str = "levels/examples/quiet-tunnel.ron";
pub const SAMPLER: &str = "levels/examples/sampler.ron";

pub fn load(files: &dyn Files, path: &str) -> Arc<Level> {
    Loader::default().load(files, path).unwrap_or_else(|problems| panic!("{problems}")).level
}

pub fn built_in(path: &str) -> Arc<Level> {
    load(&Bundle::default(), path)
}

/// A level from all that follows its `format`.
pub fn typed(fields: &str) -> Arc<Level> {
    load(&Bundle::default().with("test.ron", format!("(format: 1, {fields})")), "test.ron")
}

pub fn run(level: Arc<Level>) -> Run {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    Run::new(level, tuning, RunSetup::default(), Driver::Pilot(PilotKind::Ace))
}

pub fn eye(zone: ZoneId, pose: Pose) -> Eye {
    Eye { zone, pose, tan_half_fov: SIZE.as_vec2() / Vec2::splat(SIZE.x as f32) }
}

pub fn surface_eye(from: Vec3, to: Vec3) -> Eye {
    eye(ZoneId::SURFACE, Pose::looking(from, to - from, Vec3::Y))
}

pub struct Scene {
    pub run: Run,
    pub view: View,
}

impl Scene {
    pub fn new(level: Arc<Level>, quality: Quality) -> Self {
        let (run, mut view) = (run(level), View::new(&Bundle::default(), quality).unwrap());
        view.show(&run.sim);
        Self { run, view }
    }

    pub fn show(&mut self, level: Arc<Level>) {
        self.run = run(level);
        self.view.show(&self.run.sim);
    }

    pub fn tick(&mut self) {
        self.run.tick();
        self.view.tick(&self.run.sim);
    }

    /// Through the game's own camera.
    pub fn draw(&mut self) -> Eye {
        self.view.draw(&self.run.sim, &FrameParams { alpha: 1.0, ..FrameParams::default() })
    }

    pub fn picture(&mut self, eye: Eye, alpha: f32) -> Picture {
        self.view
            .draw(&self.run.sim, &FrameParams { alpha, eye: Some(eye), ..FrameParams::default() });
        Picture::take()
    }
}

/// The ticks at which `ace` enters and leaves tunnels.
pub fn crossings(level: Arc<Level>) -> Vec<u32> {
    let (mut run, mut ticks) = (run(level), Vec::new());
    while !run.is_over() && run.elapsed() < 30_000 {
        run.tick();
        let is_crossing =
            |kind| matches!(kind, EventKind::TunnelEntered { .. } | EventKind::TunnelLeft { .. });
        let events = run.sim.events().iter().filter(|event| is_crossing(event.kind));
        ticks.extend(events.map(|_| run.elapsed()));
    }
    ticks
}
