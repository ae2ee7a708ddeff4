//! The particle system: a fixed pool, filled from events, with its own random generator.

mod bursts;
mod particle;
mod wakes;

use super::brush::Brush;
use crate::level::Spot;
use crate::sim::{DT, Sim};
use glam::{Vec3, Vec4};
use particle::{Look, Particle};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::VecDeque;

/// Beyond this many, a new particle takes the oldest one's place.
const POOL: usize = 500;

pub struct Effects {
    particles: VecDeque<Particle>,
    dice: Pcg32,
    time: f32,
    flashes: bool,
}

impl Default for Effects {
    fn default() -> Self {
        let particles = VecDeque::with_capacity(POOL);
        Self { particles, dice: Pcg32::seed_from_u64(0), time: 0.0, flashes: true }
    }
}

/// Particles of one kind, emitted together.
#[derive(Clone, Copy)]
struct Spray {
    look: Look,
    colour: Vec4,
    count: u32,
    /// Metres and seconds. Each particle gets from half to all of these.
    size: f32,
    life: f32,
    /// Metres per second in a random direction.
    scatter: f32,
    /// The velocity that they share.
    drift: Vec3,
    /// The radius in metres and the time in seconds over which they appear.
    stagger: (f32, f32),
}

impl Spray {
    fn one(look: Look, colour: Vec4, size: f32, life: f32) -> Self {
        let (count, scatter, drift, stagger) = (1, 0.0, Vec3::ZERO, (0.0, 0.0));
        Self { look, colour, count, size, life, scatter, drift, stagger }
    }

    fn times(self, count: u32, scatter: f32) -> Self {
        Self { count, scatter, ..self }
    }

    fn moving(self, drift: Vec3) -> Self {
        Self { drift, ..self }
    }

    fn enlarged(self, scale: f32) -> Self {
        Self { size: self.size * scale, scatter: self.scatter * scale.sqrt(), ..self }
    }

    fn staggered(self, metres: f32, seconds: f32) -> Self {
        Self { stagger: (metres, seconds), ..self }
    }
}

impl Effects {
    pub fn tick(&mut self, sim: &Sim, flashes: bool) {
        (self.time, self.flashes) = (sim.time(), flashes);
        self.particles.retain(|particle| sim.time() < particle.born + particle.life);
        let craft = sim.craft();
        for event in sim.events() {
            self.answer(event, &craft, &sim.level()[event.at.zone].palette);
        }
        self.follow(sim, &craft);
    }

    pub fn paint(&self, brush: &mut Brush) {
        let zone = brush.frustum.zone;
        for particle in self.particles.iter().filter(|particle| particle.from.zone == zone) {
            particle.paint(brush);
        }
    }

    fn spray(&mut self, from: Spot, spray: Spray) {
        if spray.look == Look::Flash && !self.flashes {
            return;
        }
        for _ in 0..spray.count {
            let share = if spray.count > 1 { self.dice.random_range(0.5..1.0) } else { 1.0 };
            let (metres, seconds) = spray.stagger;
            let particle = Particle {
                look: spray.look,
                colour: spray.colour,
                from: Spot { position: from.position + self.direction() * metres, ..from },
                velocity: spray.drift + self.direction() * spray.scatter,
                size: spray.size * share,
                born: self.time + seconds * self.dice.random::<f32>(),
                life: spray.life * share,
                turn: self.dice.random_range(-3.0..3.0),
            };
            if self.particles.len() == POOL {
                self.particles.pop_front();
            }
            self.particles.push_back(particle);
        }
    }

    /// A random vector with a length from 0.5 to 1.
    fn direction(&mut self) -> Vec3 {
        let point = Vec3::from([(); 3].map(|()| self.dice.random_range(-1.0..1.0)));
        point.clamp_length(0.5, 1.0)
    }

    /// True about this many times per second.
    fn chance(&mut self, per_second: f32) -> bool {
        self.dice.random::<f32>() < per_second * DT
    }
}
