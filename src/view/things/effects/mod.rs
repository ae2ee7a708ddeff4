//! The particle system: a fixed pool, filled from events, with its own random generator.

mod bursts;
mod emitters;
mod particle;

use super::context::DrawContext;
use crate::level::Spot;
use crate::sim::{DT, Sim};
use glam::{Vec3, Vec4};
use particle::{Particle, ParticleKind};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::VecDeque;

/// Beyond this many, a new particle takes the oldest one's place.
const MAX_PARTICLES: usize = 500;

pub struct Effects {
    particles: VecDeque<Particle>,
    rng: Pcg32,
    time: f32,
    flashes: bool,
}

impl Default for Effects {
    fn default() -> Self {
        let particles = VecDeque::with_capacity(MAX_PARTICLES);
        Self { particles, rng: Pcg32::seed_from_u64(0), time: 0.0, flashes: true }
    }
}

/// Particles of one kind, emitted together.
#[derive(Clone, Copy)]
struct Burst {
    kind: ParticleKind,
    colour: Vec4,
    count: u32,
    /// Metres and seconds. Each particle gets from half to all of these.
    size: f32,
    life: f32,
    /// Metres per second in a random direction.
    speed: f32,
    /// The velocity that they share.
    velocity: Vec3,
    /// The radius in metres and the time in seconds over which they appear.
    stagger: (f32, f32),
}

impl Burst {
    fn one(kind: ParticleKind, colour: Vec4, size: f32, life: f32) -> Self {
        let (count, speed, velocity, stagger) = (1, 0.0, Vec3::ZERO, (0.0, 0.0));
        Self { kind, colour, count, size, life, speed, velocity, stagger }
    }

    fn times(self, count: u32, speed: f32) -> Self {
        Self { count, speed, ..self }
    }

    fn moving(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }

    fn enlarged(self, scale: f32) -> Self {
        Self { size: self.size * scale, speed: self.speed * scale.sqrt(), ..self }
    }

    fn staggered(self, metres: f32, seconds: f32) -> Self {
        Self { stagger: (metres, seconds), ..self }
    }
}

impl Effects {
    pub fn tick(&mut self, sim: &Sim, flashes: bool) {
        if sim.has_entered_land() {
            self.enter_land(sim);
        }
        (self.time, self.flashes) = (sim.time(), flashes);
        self.particles.retain(|particle| sim.time() < particle.birth_time + particle.life);
        let craft = sim.craft();
        for event in sim.events() {
            self.handle_event(event, &craft, &sim.level()[event.at.zone].palette);
        }
        self.run_emitters(sim, &craft);
    }

    /// A hunt's next land has the same tunnel as another zone, and its time starts again.
    fn enter_land(&mut self, sim: &Sim) {
        self.particles.retain(|particle| sim.level()[particle.from.zone].tunnel().is_some());
        for particle in &mut self.particles {
            particle.from.zone = sim.craft().zone;
            particle.birth_time -= self.time;
        }
    }

    pub fn paint(&self, ctx: &mut DrawContext) {
        let zone = ctx.frustum.zone;
        for particle in self.particles.iter().filter(|particle| particle.from.zone == zone) {
            particle.paint(ctx);
        }
    }

    fn burst(&mut self, from: Spot, burst: Burst) {
        if burst.kind == ParticleKind::Flash && !self.flashes {
            return;
        }
        for _ in 0..burst.count {
            let fraction = if burst.count > 1 { self.rng.random_range(0.5..1.0) } else { 1.0 };
            let (metres, seconds) = burst.stagger;
            let particle = Particle {
                kind: burst.kind,
                colour: burst.colour,
                from: Spot { position: from.position + self.direction() * metres, ..from },
                velocity: burst.velocity + self.direction() * burst.speed,
                size: burst.size * fraction,
                birth_time: self.time + seconds * self.rng.random::<f32>(),
                life: burst.life * fraction,
                turn: self.rng.random_range(-3.0..3.0),
            };
            if self.particles.len() == MAX_PARTICLES {
                self.particles.pop_front();
            }
            self.particles.push_back(particle);
        }
    }

    /// A random vector with a length from 0.5 to 1.
    fn direction(&mut self) -> Vec3 {
        let point = Vec3::from([(); 3].map(|()| self.rng.random_range(-1.0..1.0)));
        point.clamp_length(0.5, 1.0)
    }

    /// True about this many times per second.
    fn chance(&mut self, per_second: f32) -> bool {
        self.rng.random::<f32>() < per_second * DT
    }
}
