//! Weather particles and speed lines. Their positions are computed from the time, not stored.

use super::context::{DrawContext, Layer};
use crate::content::Weather;
use crate::geom::angle;
use crate::view::canvas::colour::{WHITE, faded};
use glam::{Vec3, Vec4};

/// The side of the cube of particles that repeats through the air around the eye.
const CUBE: f32 = 110.0;
/// The motion blur of a particle, in seconds of the craft's travel.
const SMEAR: f32 = 0.018;
/// Metres from the craft within which the camera is chasing it.
const CHASING: f32 = 40.0;
/// Speed streaks begin at the first speed, and are strongest at the second.
const STREAKING: (f32, f32) = (62.0, 135.0);

struct WeatherParticles {
    count: f32,
    size: f32,
    wind: Vec3,
    /// Metres that each one wanders.
    wander: f32,
    colour: Vec4,
}

pub fn paint(ctx: &mut DrawContext) {
    let craft = ctx.craft;
    let transform = ctx.transform_from(craft.zone, craft.pose.position, CHASING);
    // Only a camera that moves with the craft sees motion blur.
    let velocity = transform.map_or(Vec3::ZERO, |transform| {
        let gap = ctx.distance(transform.point(craft.pose.position));
        transform.vector(craft.velocity) * (3.0 - 2.0 * gap / CHASING).clamp(0.0, 1.0)
    });
    let particles = |count, size, wind: [f32; 3], wander, colour: [f32; 4]| {
        Some(WeatherParticles { count, size, wind: wind.into(), wander, colour: colour.into() })
    };
    let weather = match ctx.palette.weather {
        Weather::Clear => None,
        Weather::Dust => particles(110.0, 0.16, [9.0, 0.3, 3.0], 1.0, [1.0, 0.94, 0.82, 0.55]),
        Weather::Snow => particles(420.0, 0.26, [4.0, -6.0, 1.0], 1.2, [1.0, 1.0, 1.0, 0.95]),
        Weather::Embers => particles(200.0, 0.2, [2.0, 5.0, -1.0], 2.0, [1.0, 0.62, 0.3, 0.9]),
        Weather::Fireflies => particles(130.0, 0.22, [0.0, 0.4, 0.0], 3.5, [0.75, 0.85, 1.0, 0.85]),
    };
    if let Some(weather) = weather {
        paint_particles(ctx, &weather, velocity * SMEAR);
    }
    let rush = ((velocity.length() - STREAKING.0) / (STREAKING.1 - STREAKING.0)).min(1.0);
    if rush > 0.0 {
        let colour = faded(WHITE, 0.65 * rush);
        let streaks =
            WeatherParticles { count: 150.0, size: 0.08, wind: Vec3::ZERO, wander: 0.0, colour };
        paint_particles(ctx, &streaks, velocity * 0.11);
    }
}

fn paint_particles(ctx: &mut DrawContext, particles: &WeatherParticles, smear: Vec3) {
    let (eye, time) = (ctx.frustum.eye, ctx.frustum.time);
    let middle = eye.point(Vec3::NEG_Z * CUBE * 0.35);
    // Each particle's sine waves are a radian ahead of the last one's. Turning them is cheaper.
    let (mut waves, radian) =
        ([0.9, 1.3, 0.7].map(|rate| angle::unit(time * rate)), angle::unit(1.0));
    for index in 0..(particles.count * ctx.detail()) as u32 {
        // A low-discrepancy (R3) sequence fills the cube evenly. The squared term breaks up its
        // rows.
        let turn = index as f32;
        let home = Vec3::new(0.819_172, 0.671_044, 0.549_700) * (turn + turn * turn * 0.013);
        let wander = Vec3::new(waves[0].y, waves[1].y, waves[2].y);
        waves.iter_mut().for_each(|wave| *wave = radian.rotate(*wave));
        let drifted = home * CUBE + particles.wind * time + wander * particles.wander;
        let offset = ((drifted - middle) / CUBE).fract_gl() - 0.5;
        let at = middle + offset * CUBE;
        let edge = (0.5 - offset.abs().max_element()) * 8.0;
        let opacity = edge.min((ctx.distance(at) - 5.0) / 10.0).min(1.0);
        if opacity > 0.0 && ctx.frustum.sees(at, 1.0) {
            let head = ctx.line_end(at, particles.size, 1.6);
            let tail = smear - particles.wind * SMEAR;
            let side = ctx.across(at, tail) * head.half;
            let round = side.cross(at - eye.position).normalize_or_zero() * head.half;
            let round = round * round.dot(tail).signum();
            let corners = [at - round, at + side, at + tail + round, at - side];
            ctx.polygon(Layer::Glow, &corners, faded(particles.colour, opacity));
        }
    }
}
