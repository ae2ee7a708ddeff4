//! A straight course of 4 km, and the pace of each way of playing it. The `tune` example uses it too.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::TAU;
use std::sync::Arc;
use treadwing::data::{Bundle, Files};
use treadwing::geom::angle;
use treadwing::level::{Level, Loader, Space};
use treadwing::pilot::{Pilot, PilotKind, Search};
use treadwing::sim::{Input, RunSetup, Sim, Tuning};

const IDLE: Input = Input { x: 0, y: 0, fire: false, boost: true };

pub struct Course {
    level: Arc<Level>,
    tuning: Arc<Tuning>,
}

impl Course {
    /// On `terrain`, which must be 600 by 4,800 m.
    pub fn on(terrain: &str, files: &dyn Files) -> Self {
        let text = format!(
            r#"(format: 1, terrain: ({terrain}), start: (at: (300, 4500), above: 25), ceiling: 900,
            things: [Gate(name: "end", at: (300, 400), radius: 300, above: 0)], goals: [(task: Reach("end"))])"#
        );
        let loaded =
            Loader::default().load(&Bundle::default().with("course.ron", text), "course.ron");
        let level = loaded.unwrap_or_else(|problems| panic!("{problems}")).level;
        Self { level, tuning: Arc::new(Tuning::load(files).unwrap()) }
    }

    /// Swells 170 to 280 m long, and about `height` from trough to crest.
    pub fn swells(height: f32, seed: u64, files: &dyn Files) -> Self {
        let mut course = Self::on("source: Flat(size: (600, 4800))", files);
        let (mut random, mut end) = (Pcg32::seed_from_u64(seed), 0.0);
        let mut next = || {
            let length = random.random_range(170.0..280.0);
            end += length;
            (end, length, height * random.random_range(0.85..1.15))
        };
        let swells: Vec<(f32, f32, f32)> = (0..40).map(|_| next()).collect();
        let Space::Land(land) = &mut Arc::get_mut(&mut course.level).unwrap().zones[0].space else {
            unreachable!()
        };
        land.floor.reshape(glam::Vec2::ZERO, land.floor.size(), |at, old| {
            let (end, length, height) = swells.iter().find(|it| it.0 > at.y).unwrap();
            old + height * (angle::cos(TAU * (end - at.y) / length) - 1.0) / 2.0
        });
        course
    }

    pub fn start(&self) -> Sim {
        Sim::new(self.level.clone(), self.tuning.clone(), RunSetup::default())
    }

    fn seconds(&self, mut play: impl FnMut(&Sim) -> Input) -> f32 {
        let mut sim = self.start();
        while sim.craft().pose.position.z > 500.0 && sim.ticks() < 36_000 {
            sim.tick(play(&sim));
        }
        sim.time()
    }

    /// Against level flight with Boost held, which clears all the ground.
    pub fn pace(&self, play: impl FnMut(&Sim) -> Input) -> f32 {
        let flat = Self {
            tuning: self.tuning.clone(),
            ..Self::on("source: Flat(size: (600, 4800))", &Bundle::default())
        };
        flat.seconds(|_| IDLE) / self.seconds(play)
    }

    pub fn pilot(&self, kind: PilotKind, seed: u64) -> f32 {
        let mut pilot = Pilot::new(kind, seed);
        self.pace(|sim| pilot.input(sim))
    }

    pub fn search(&self, width: usize) -> f32 {
        let mut inputs =
            Search { width, score_weight: 0.0, max_ticks: 12_000 }.run(&self.start()).into_iter();
        self.pace(|_| inputs.next().unwrap_or(IDLE))
    }

    /// Down for some seconds and up for some, over and over, with Boost held.
    pub fn mashing(&self, down: f32, up: f32) -> f32 {
        self.pace(|sim| Input {
            y: if sim.time() % (down + up) < down { -127 } else { 127 },
            ..IDLE
        })
    }

    pub fn on_the_ground(&self) -> f32 {
        self.pace(|sim| Input { y: if sim.craft().fold == 0.0 { -127 } else { 0 }, ..IDLE })
    }

    /// Climbs and dives through `height` metres of open air.
    pub fn in_open_air(&self, height: f32, climb: i8, dive: i8) -> f32 {
        let (floor, mut y) = (self.start().craft().pose.position.y + 20.0, climb);
        self.pace(|sim| {
            let above = sim.craft().pose.position.y - floor;
            y = if above > height {
                -dive
            } else if above < 0.0 {
                climb
            } else {
                y
            };
            Input { y, ..IDLE }
        })
    }
}
