//! A land's roads on the map: a trunk that forks into two branches.

use crate::geom::{angle, smoothstep};
use crate::level::generate::route::RouteLeg;
use glam::{FloatExt, Vec2};
use rand::Rng;
use rand_pcg::Pcg32;
use std::f32::consts::{FRAC_PI_2, TAU};

pub const SIDES: [&str; 2] = ["left", "right"];
/// Metres from the arrival to the fork, and over which the branches part.
pub const FORK: f32 = 770.0;
const PARTING: f32 = 700.0;
/// Metres along a branch to the far foot of the hill that hides it from the fork.
pub const HILL_END: f32 = 600.0;
/// Metres from the middle of a boss's arena to the mouths, and from its axis to each mouth.
pub const ARENA: f32 = 440.0;
const MOUTH_OFFSET: f32 = 75.0;
/// Metres between a road's points, and of land beyond the roads.
const STEP: f32 = 110.0;
const BORDER: f32 = 480.0;

pub struct Layout {
    pub trunk: RouteLeg,
    pub branches: [RouteLeg; 2],
    /// The trunk and a branch together.
    pub roads: [RouteLeg; 2],
    /// Half-way between the roads at each step, and the distance from there to each.
    pub middle: Vec<(Vec2, f32)>,
    /// Where a boss fights.
    pub arena: Option<Vec2>,
    pub size: Vec2,
}

impl Layout {
    pub fn new(random: &mut Pcg32, has_boss: bool) -> Self {
        let steps = if has_boss { 26 } else { random.random_range(21..=23) };
        let length = steps as f32 * STEP;
        let axis = axis(random, steps);
        let [left, right] = [-1.0, 1.0].map(|side: f32| {
            let (near, far) =
                (random.random_range(210.0..330.0), random.random_range(190.0..420.0));
            let (wobble, phase) = (random.random_range(0.0..45.0), random.random_range(0.0..TAU));
            let offset = |distance: f32| {
                let spread = near.lerp(far, smoothstep(FORK + PARTING, length + 300.0, distance))
                    + wobble * angle::sin(phase + TAU * distance / 1000.0);
                let parted = spread * smoothstep(FORK, FORK + PARTING, distance);
                let closing = smoothstep(length - 2.0 * ARENA - 400.0, length - ARENA, distance);
                parted.lerp(MOUTH_OFFSET, closing * f32::from(has_boss))
            };
            let point = |(step, &(at, heading)): (usize, &(Vec2, f32))| {
                at + angle::flat(heading + FRAC_PI_2) * side * offset(step as f32 * STEP)
            };
            axis.iter().enumerate().map(point).collect::<Vec<_>>()
        });
        let all = left.iter().chain(&right).copied();
        let (min, max) = (all.clone().fold(Vec2::MAX, Vec2::min), all.fold(Vec2::MIN, Vec2::max));
        let on_map = |at: &Vec2| *at - min + BORDER;
        let leg =
            |name: String, points: &[Vec2]| RouteLeg::through(name, points.iter().map(on_map));
        let (fork, sides) = ((FORK / STEP) as usize, [(SIDES[0], &left), (SIDES[1], &right)]);
        let between = |(a, b): (&Vec2, &Vec2)| (on_map(&a.midpoint(*b)), a.distance(*b) / 2.0);
        let middle: Vec<_> = left.iter().zip(&right).map(between).collect();
        Self {
            trunk: leg("trunk".into(), &left[..=fork]),
            branches: sides.map(|(side, points)| leg(format!("{side} branch"), &points[fork..])),
            roads: sides.map(|(side, points)| leg(format!("{side} road"), points)),
            arena: has_boss.then(|| middle[steps - (ARENA / STEP) as usize].0),
            middle,
            size: ((max - min + 2.0 * BORDER) / 80.0).ceil() * 80.0,
        }
    }

    /// Metres of a branch that come before its mouth's approach, or the arena.
    pub fn open_length(&self, side: usize) -> f32 {
        self.branches[side].length() - if self.arena.is_some() { ARENA + 280.0 } else { 170.0 }
    }
}

/// The place and heading at each step. It bends gently enough for a branch to run inside the bend.
fn axis(random: &mut Pcg32, steps: usize) -> Vec<(Vec2, f32)> {
    let (bend, swing) = (random.random_range(-1.3..1.3), random.random_range(0.05..0.26));
    let phase = random.random_range(0.0..TAU);
    // It lies along the map, which keeps the map small.
    let facing = random.random_range(0..4) as f32 * FRAC_PI_2;
    let mut at = Vec2::ZERO;
    let step = |step: usize| {
        let (fraction, distance) = (step as f32 / steps as f32, step as f32 * STEP);
        let heading =
            facing + bend * (fraction - 0.5) + swing * angle::sin(phase + TAU * distance / 2400.0);
        at += angle::flat(heading) * STEP;
        (at, heading)
    };
    (0..=steps).map(step).collect()
}
