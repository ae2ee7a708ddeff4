//! One particle. Its state is a function of its age, so it moves smoothly between ticks.

use crate::level::Spot;
use crate::view::canvas::colour::{GOLD, WHITE, faded};
use crate::view::things::context::{DrawContext, Layer, Polygon};
use glam::{Vec3, Vec4};

const GRAVITY: f32 = 42.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleKind {
    /// A tumbling splinter, which falls.
    Shard,
    /// A streak along its velocity, which falls.
    Spark,
    /// A translucent ball of dust or smoke, which slows, swells and shrinks away.
    Puff,
    /// An opaque puff that starts white-hot and ends as soot.
    Fire,
    /// A glint.
    Flash,
    /// A ring that spreads about this axis, or faces the eye.
    Ring(Option<Vec3>),
}

pub struct Particle {
    pub kind: ParticleKind,
    pub colour: Vec4,
    pub from: Spot,
    pub velocity: Vec3,
    pub size: f32,
    pub birth_time: f32,
    pub life: f32,
    /// Its angle at birth, which also sets how it spins.
    pub turn: f32,
}

impl Particle {
    pub fn paint(&self, ctx: &mut DrawContext) {
        // The frame's time is up to a tick behind, and a new particle must show in its first frame.
        let age = ctx.frustum.time - self.birth_time + crate::sim::DT;
        let (fraction, at) = (age / self.life, self.position(age));
        if !(0.0..1.0).contains(&fraction) || !ctx.frustum.sees(at, self.size) {
            return;
        }
        let pixel = ctx.pixel(at);
        // It shrinks near the eye, so that it never fills the screen.
        let size = self.size.min((ctx.distance(at) - 4.0).max(0.0) * 0.2);
        let (left, opening) =
            (1.0 - fraction, 1.0 - (1.0 - fraction) * (1.0 - fraction) * (1.0 - fraction));
        match self.kind {
            _ if size * ctx.detail() < 0.3 * pixel => {}
            ParticleKind::Shard => {
                let axis = Vec3::new(self.turn, 1.0, age * 9.0 - 3.0);
                let circle = Polygon::about(at, axis, size * (3.0 * left).min(1.0), 3)
                    .turned(self.turn * (1.0 + 4.0 * age));
                let corners =
                    [(0, 1.3), (1, 0.6), (2, 0.8)].map(|(i, reach)| circle.corner(i, reach));
                let light = 0.8 + 0.2 * (corners[0] - at).normalize_or_zero().y;
                ctx.triangle(Layer::Solid, corners, (self.colour.truncate() * light).extend(1.0));
            }
            ParticleKind::Spark => {
                let tail = self.position(age - 0.035 * left);
                let (head, tail) =
                    (ctx.line_end(at, size * left, 2.0 * left), ctx.line_end(tail, 0.0, 0.0));
                ctx.line(Layer::Glow, head, tail, self.colour);
            }
            ParticleKind::Puff | ParticleKind::Fire => {
                let radius = size * (0.45 + 0.55 * opening) * (2.2 * left).min(1.0);
                let circle = ctx.facing(at, radius, 6).turned(self.turn * (1.0 + 0.5 * age));
                let (layer, colour) = if self.kind == ParticleKind::Fire {
                    (Layer::Solid, self.burning(fraction).with_w(1.0))
                } else {
                    // It is thinnest near the eye, where it is in front of the craft.
                    (Layer::Glow, faded(self.colour, (ctx.distance(at) / 80.0).min(0.7)))
                };
                // Two tones make it look like a ball and not a flat disc.
                for (first, light) in [(0, 1.0), (3, 0.9)] {
                    let corners = [0, 1, 2, 3].map(|corner| circle.corner(first + corner, 1.0));
                    ctx.polygon(layer, &corners, (colour * light).with_w(colour.w));
                }
            }
            ParticleKind::Flash => {
                let at = ctx.behind(at, -size.min(5.0));
                for (reach, colour) in [(1.0, self.colour), (0.6, WHITE)] {
                    let radius = size.max(7.0 * pixel) * reach * (1.0 - fraction * fraction);
                    ctx.star(Layer::Glow, ctx.facing(at, radius, 4).turned(self.turn), colour);
                }
            }
            ParticleKind::Ring(axis) => {
                let radius = self.size * (0.15 + 0.85 * opening);
                let circle = match axis {
                    Some(axis) => Polygon::about(at, axis, radius, 12),
                    None => ctx.facing(at, radius, 12),
                };
                let nearness = (ctx.distance(at) / self.size - 0.8).clamp(0.0, 1.0);
                ctx.ring(Layer::Glow, circle, 0.11 * left, faded(self.colour, nearness));
            }
        }
    }

    fn position(&self, age: f32) -> Vec3 {
        let travel = match self.kind {
            ParticleKind::Shard | ParticleKind::Spark => {
                self.velocity * age - Vec3::Y * GRAVITY * age * age / 2.0
            }
            ParticleKind::Puff | ParticleKind::Fire => {
                self.velocity * age / (1.0 + 4.0 * age) + Vec3::Y * 2.5 * age
            }
            ParticleKind::Flash | ParticleKind::Ring(_) => self.velocity * age,
        };
        self.from.position + travel
    }

    fn burning(&self, fraction: f32) -> Vec4 {
        const SOOT: Vec4 = Vec4::new(0.2, 0.13, 0.25, 1.0);
        let stages = [WHITE, GOLD, self.colour, self.colour * 0.8, SOOT, SOOT];
        let stage = fraction * (stages.len() - 1) as f32;
        stages[stage as usize].lerp(stages[stage.ceil() as usize], stage.fract())
    }
}
