//! A beam search over inputs, for developers: it finds the best line, and any exploit.
//!
//! Each step tries `ace`'s own input and a few changes to it, in forks of the simulation.

use super::{Pilot, PilotKind};
use crate::geom::angle;
use crate::sim::{Input, Outcome, Sim};
use glam::Vec3Swizzles;
use std::collections::BTreeSet;

/// Ticks for which each choice is held: a tenth of a second.
const STEP: u32 = 12;

/// Changes to `ace`'s input.
const CHOICES: [fn(Input) -> Input; 8] = [
    |ace| ace,
    |ace| Input { y: -127, ..ace },
    |ace| Input { y: 0, ..ace },
    |ace| Input { y: 64, ..ace },
    |ace| Input { y: 127, ..ace },
    |ace| Input { boost: !ace.boost, ..ace },
    |ace| Input { fire: !ace.fire, ..ace },
    |ace| Input { x: if ace.x < 0 { 127 } else { -127 }, ..ace },
];

#[derive(Clone, Copy)]
pub struct Search {
    /// How many runs are kept after each step.
    pub width: usize,
    /// Metres of progress that a point is worth. With none, it finds the quickest run.
    pub score_weight: f32,
    pub max_ticks: u32,
}

struct Candidate {
    sim: Sim,
    pilot: Pilot,
    inputs: Vec<Input>,
    value: f64,
}

impl Search {
    /// The inputs of the best run found from `start`.
    pub fn run(self, start: &Sim) -> Vec<Input> {
        let pilot = Pilot::new(PilotKind::Ace, 0);
        let mut beam = vec![Candidate { sim: start.fork(), pilot, inputs: Vec::new(), value: 0.0 }];
        while beam[0].sim.outcome() == Outcome::Running && beam[0].sim.ticks() < self.max_ticks {
            let children = beam.iter().flat_map(|parent| CHOICES.map(|it| self.extend(parent, it)));
            let mut children: Vec<_> = children.collect();
            children.sort_by(|a, b| b.value.total_cmp(&a.value));
            // Without this the beam fills with near copies of one run.
            let mut kept = BTreeSet::new();
            children.retain(|child| kept.len() < self.width && kept.insert(bucket(&child.sim)));
            beam = children;
        }
        beam.swap_remove(0).inputs
    }

    fn extend(self, parent: &Candidate, choice: fn(Input) -> Input) -> Candidate {
        let (mut sim, mut pilot, mut inputs) =
            (parent.sim.fork(), parent.pilot.clone(), parent.inputs.clone());
        for _ in 0..STEP {
            inputs.push(choice(pilot.input(&sim)));
            sim.tick(inputs[inputs.len() - 1]);
        }
        Candidate { value: self.value(&sim), sim, pilot, inputs }
    }

    /// In metres: progress through the goals, and what the craft's speed, height and boost will
    /// add.
    fn value(self, sim: &Sim) -> f64 {
        let (craft, status, tuning) = (sim.craft(), sim.status(), sim.tuning());
        let at = craft.pose.position;
        let goals = match sim.outcome() {
            Outcome::Running => status.goal.unwrap_or(0) as f64,
            Outcome::Won => sim.level().goals.len() as f64,
            Outcome::Lost => -1.0,
        };
        // In a tunnel, z falls from 0.
        let left = sim.objective().map_or(at.z, |it| it.position.xz().distance(at.xz()));
        let boost = craft.boost / tuning.boost.drain * tuning.boost.acceleration;
        let height = sim.ground(craft.zone).map_or(0.0, |ground| {
            ground.height(at.xz()) * 0.7 * tuning.tread.gravity / craft.speed.max(tuning.wing.speed)
        });
        let stored = (craft.speed + boost + height) * 0.6 / tuning.momentum.drag;
        let done = status.progress.map_or(0, |(done, _)| done);
        1e5 * goals
            + 300.0 * f64::from(done + u32::from(craft.shields))
            + f64::from(stored - left + self.score_weight * status.score as f32)
    }
}

fn bucket(sim: &Sim) -> [i32; 5] {
    let craft = sim.craft();
    let (at, pitch) = (craft.pose.position, angle::pitch_of(craft.velocity));
    [
        craft.form as i32,
        (at.y / 3.0) as i32,
        (pitch / 0.15) as i32,
        (craft.speed / 8.0) as i32,
        ((at.x + at.z) / 25.0) as i32,
    ]
}
