//! Sphere casts against a tube's walls.

use super::cross_section::{self, Quad};
use super::walls::SegmentWalls;
use super::{Tube, WallBox};
use crate::geom::angle;
use crate::geom::sweep::{Hit, SKIN, Sweep, fast_max, fast_min};
use glam::{Vec2, Vec3};

/// The most radians of spin over which a move is treated as straight, relative to the walls.
const SPIN_STEP: f32 = 0.03;
const MAX_SPIN_STEPS: f32 = 256.0;

/// Where a sphere was put to clear the walls, and which way it was pushed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depenetration {
    pub centre: Vec3,
    /// Across the tube, away from the wall.
    pub normal: Vec3,
}

impl Tube {
    /// A moving sphere's first hit during `time..time + duration`, spin included. A sphere that
    /// starts in contact hits only if it and the wall are approaching each other.
    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32, time: f32, duration: f32) -> Option<Hit> {
        let mut sweep = Sweep::new(from, to, radius);
        let onwards = to.z <= from.z;
        let behind = if onwards { radius + SKIN } else { -radius - SKIN };
        let mut segment = self.segment_at(-from.z - behind);
        while let Some(walls) = self.segment_walls.get(segment)
            && let Some(fractions) = walls.depth_interval(&sweep)
        {
            if !fractions.iter().all(|&fraction| walls.is_clear(sweep.at(fraction), radius)) {
                if walls.spin == 0.0 {
                    walls.collide(&mut sweep, Vec2::X);
                } else {
                    walls.collide_spinning(&mut sweep, fractions, time, duration);
                }
            }
            segment = if onwards { segment + 1 } else { segment.wrapping_sub(1) };
        }
        sweep.hit()
    }

    /// Moves a sphere that touches or has passed a wall back inside, at the same depth.
    pub fn push_inside(&self, centre: Vec3, radius: f32, time: f32) -> Option<Depenetration> {
        // A cast from the centre line cannot end on the wrong side of a wall.
        let middle = self.centre(-centre.z);
        let hit = self.cast(middle, centre, radius, time, 0.0)?;
        let inwards = (middle - centre).normalize_or_zero();
        Some(Depenetration {
            centre: hit.centre + inwards * SKIN.min(hit.centre.distance(middle)),
            normal: hit.normal.with_z(0.0).try_normalize().unwrap_or(inwards),
        })
    }
}

impl SegmentWalls {
    /// The fractions of a move between which the sphere is at this segment's depths.
    #[inline]
    fn depth_interval(&self, sweep: &Sweep) -> Option<[f32; 2]> {
        let reach = sweep.radius + 2.0 * SKIN;
        let near = self.start.centre.z - sweep.from.z + reach;
        let far = self.end.centre.z - sweep.from.z - reach;
        if sweep.travel.z == 0.0 {
            return (near >= 0.0 && far <= 0.0).then_some([0.0, sweep.max_fraction()]);
        }
        let (near, far) = (near / sweep.travel.z, far / sweep.travel.z);
        let (enters, leaves) = (near.min(far).max(0.0), near.max(far).min(sweep.max_fraction()));
        (enters <= leaves && !near.is_nan()).then_some([enters, leaves])
    }

    /// Tests the walls at one fixed angle of spin.
    fn collide(&self, sweep: &mut Sweep, turn: Vec2) {
        let (min, max) = sweep.bounds();
        let mut try_quad = |quad: Quad| {
            cross_section::triangulate(quad).into_iter().for_each(|half| sweep.triangle(half))
        };
        let is_near = |(_, quad): &(usize, Quad)| {
            let overlaps = |axis: usize| {
                let [a, b, c, d] = quad.map(|corner| corner[axis]);
                (fast_min(fast_min(a, b), fast_min(c, d)) <= max[axis])
                    & (fast_max(fast_max(a, b), fast_max(c, d)) >= min[axis])
            };
            overlaps(0) & overlaps(1) & overlaps(2)
        };
        for (_, wall) in self.side_quads(turn).filter(is_near) {
            try_quad(if self.uses_boxes { WallBox::new(wall).corners() } else { wall });
        }
        if max.z >= self.start.centre.z || min.z <= self.end.centre.z {
            self.flanges(turn).filter(is_near).for_each(|(_, flange)| try_quad(flange));
        }
    }

    /// For each short step, holds the walls still and rotates the sphere's move the opposite way.
    fn collide_spinning(
        &self,
        sweep: &mut Sweep,
        [enters, leaves]: [f32; 2],
        time: f32,
        duration: f32,
    ) {
        let spun = self.spin * duration * (leaves - enters);
        // Rotation bends a long move more than a short one, so a long one needs more steps.
        let across = sweep.travel.truncate().length() * (leaves - enters);
        let bend = (spun.abs() * across / (2.0 * SKIN)).sqrt();
        let steps = (spun.abs() / SPIN_STEP).max(bend).ceil().clamp(1.0, MAX_SPIN_STEPS);
        let (stride, half_turn) = ((leaves - enters) / steps, spun / steps / 2.0);
        let forwards = angle::unit(half_turn);
        let backwards = forwards.with_y(-forwards.y);
        for step in 0..steps as u32 {
            let start = enters + stride * step as f32;
            let from = self.rotate_about_axis(sweep.at(start), forwards);
            let to = self.rotate_about_axis(sweep.at(start + stride), backwards);
            if self.is_clear(from, sweep.radius) && self.is_clear(to, sweep.radius) {
                continue;
            }
            let mut relative = Sweep::new(from, to, sweep.radius);
            self.collide(&mut relative, self.turn(time + duration * (start + stride / 2.0)));
            if let Some(Hit { fraction, normal, .. }) = relative.hit() {
                let turn = backwards.lerp(forwards, fraction).normalize();
                let normal = turn.rotate(normal.truncate()).extend(normal.z);
                sweep.record_hit(start + stride * fraction, normal);
                return;
            }
        }
    }

    /// Turns a point about the axis at its own depth, as spin turns the walls.
    fn rotate_about_axis(&self, point: Vec3, turn: Vec2) -> Vec3 {
        let axis = self.axis(self.fraction(point.z).clamp(0.0, 1.0));
        (axis + turn.rotate(point.truncate() - axis)).extend(point.z)
    }
}
