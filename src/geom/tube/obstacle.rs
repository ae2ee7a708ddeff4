//! Things across a tube that the craft must steer through.

use super::cross_section::distance_to;
use crate::geom::{angle, polygon};
use glam::{Vec2, Vec3};
use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, PI, TAU};

/// The smallest gap's radius as a fraction of the tube's, and its lower limit in metres.
const GAP_FRACTION: f32 = 0.42;
const MIN_GAP: f32 = 4.5;
/// The size of plates, in tube radii. They must cover a tube that is far wider than it is tall.
const PLATE_EXTENT: f32 = 6.0;
const TEETH: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub enum ObstacleKind {
    /// A wall with a square opening above the centre.
    Doorway,
    /// Two closed panels.
    Door,
    /// The lower half is walled off.
    HalfWall,
    /// A wall with an upright slot that slides from side to side.
    MovingWall,
    /// A bar across, turning once a cycle.
    Beam,
    /// Three blades on a hub, turning once a cycle.
    Fan,
    /// Two rows of teeth that bite down to a slot below the centre.
    Jaws,
    /// Six blades that twist shut to a hole above the centre.
    Iris,
    /// Four quadrants. Two are active at a time, and the pair rotates in steps.
    ForceField,
}

impl ObstacleKind {
    /// The generator picks from this list, so its order decides every seed's level.
    pub const ALL: [Self; 9] = {
        use ObstacleKind::*;
        [Doorway, Door, HalfWall, MovingWall, Beam, Fan, Jaws, Iris, ForceField]
    };
}

/// Flat plates across a tube. One function gives what is drawn and what is hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    /// On the tube's centre line.
    pub centre: Vec3,
    /// The tube's clear radius here, which sizes the gaps.
    pub radius: f32,
    /// Anticlockwise.
    pub turn: f32,
    /// Seconds for one cycle, and the fraction of it gone at time 0.
    pub period: f32,
    pub phase: f32,
}

impl Obstacle {
    /// Each convex plate at `time`, anticlockwise about `centre`. Plates reach past the walls.
    pub fn plates(&self, time: f32, mut visit: impl FnMut(&[Vec2])) {
        let state = ObstacleState::new(self, time);
        state.plates(&mut |corners| {
            let mut turned = [Vec2::ZERO; 6];
            for (turned, &corner) in turned.iter_mut().zip(corners) {
                *turned = state.turn.rotate(corner);
            }
            visit(&turned[..corners.len()]);
        });
    }

    /// From a point (about `centre`) to the nearest plate; negative inside one.
    pub fn clearance(&self, point: Vec2, time: f32) -> f32 {
        let mut nearest = f32::MAX;
        self.plates(time, |corners| {
            let (mut distance, mut inside) = (f32::MAX, true);
            for (start, end) in polygon::edges(corners) {
                distance = distance.min(distance_to([start - point, end - point]));
                inside &= (end - start).perp_dot(point - start) >= 0.0;
            }
            nearest = nearest.min(if inside { -distance } else { distance });
        });
        nearest
    }

    /// The safest point (relative to `centre`) at `time`. Every kind but `Door` always has a gap.
    /// It moves continuously, so a pilot can follow it.
    pub fn gap(&self, time: f32) -> Vec2 {
        let state = ObstacleState::new(self, time);
        state.turn.rotate(state.gap())
    }
}

/// An obstacle at one time, before it is turned.
struct ObstacleState {
    kind: ObstacleKind,
    turn: Vec2,
    /// Radians through the cycle.
    cycle: f32,
    radius: f32,
    /// The radius of the tightest gap, and how far off centre that can be.
    min_gap: f32,
    max_gap_offset: f32,
    far: f32,
}

type PlateVisitor<'a> = &'a mut dyn FnMut(&[Vec2]);

impl ObstacleState {
    fn new(obstacle: &Obstacle, time: f32) -> Self {
        let &Obstacle { kind, radius, period, phase, .. } = obstacle;
        let cycles = phase + if period == 0.0 { 0.0 } else { time / period };
        let cycle = (cycles - cycles.floor()) * TAU;
        let turns = matches!(kind, ObstacleKind::Beam | ObstacleKind::Fan);
        let turn = angle::unit(obstacle.turn + if turns { cycle } else { 0.0 });
        let min_gap = (radius * GAP_FRACTION).max(MIN_GAP).min(radius);
        let (max_gap_offset, far) = (radius - min_gap, radius * PLATE_EXTENT);
        Self { kind, turn, cycle, radius, min_gap, max_gap_offset, far }
    }

    /// From 0, wide open at the cycle's start, to 1 halfway through it.
    fn closed_fraction(&self) -> f32 {
        0.5 - 0.5 * angle::cos(self.cycle)
    }

    fn gap(&self) -> Vec2 {
        let direction = match self.kind {
            ObstacleKind::Door => Vec2::ZERO,
            ObstacleKind::Doorway => Vec2::Y * 0.75,
            ObstacleKind::HalfWall | ObstacleKind::Beam | ObstacleKind::Fan => Vec2::Y,
            ObstacleKind::MovingWall => Vec2::X * angle::sin(self.cycle) * 0.9,
            ObstacleKind::Jaws => Vec2::NEG_Y * 0.7,
            ObstacleKind::Iris => Vec2::Y * 0.6 * self.closed_fraction(),
            ObstacleKind::ForceField => angle::unit(self.cycle + FRAC_PI_4),
        };
        direction * self.max_gap_offset
    }

    fn plates(&self, visit: PlateVisitor) {
        let (far, gap) = (self.far, self.gap());
        match self.kind {
            ObstacleKind::Doorway => self.pinwheel(4, self.min_gap * 1.1, 0.0, visit),
            ObstacleKind::Door => self.leaves(0.0, 0.0, visit),
            ObstacleKind::HalfWall => visit(&rectangle([-far, far], [-far, self.below_gap(0.0)])),
            ObstacleKind::MovingWall => self.leaves(gap.x, self.min_gap * 1.1, visit),
            ObstacleKind::Beam => {
                let half = self.radius * 0.12;
                let middle = self.below_gap(half);
                visit(&rectangle([-far, far], [middle - half, middle + half]));
            }
            ObstacleKind::Fan => self.fan(visit),
            ObstacleKind::Jaws => self.jaws(visit),
            ObstacleKind::Iris => {
                let opening = self.radius + (self.min_gap - self.radius) * self.closed_fraction();
                self.pinwheel(6, opening, self.closed_fraction() * FRAC_PI_3, visit);
            }
            ObstacleKind::ForceField => self.quadrants(visit),
        }
    }

    /// The y of a bar or hub of this radius: 0, or lower if a narrow tube's gap needs the space.
    fn below_gap(&self, radius: f32) -> f32 {
        (self.max_gap_offset - self.min_gap - radius).min(0.0)
    }

    /// Two leaves with an upright slot between them.
    fn leaves(&self, middle: f32, half: f32, visit: PlateVisitor) {
        let whole = [-self.far, self.far];
        visit(&rectangle([-self.far, middle - half], whole));
        visit(&rectangle([middle + half, self.far], whole));
    }

    /// A pinwheel of blades that covers all but a regular polygon round the gap.
    fn pinwheel(&self, blades: u32, opening: f32, turn: f32, visit: PlateVisitor) {
        let half_side = PI / blades as f32;
        let gap = self.gap();
        for blade in 0..blades {
            let bearing = turn + (2 * blade + 1) as f32 * half_side;
            let tip = gap + angle::unit(bearing) * opening / angle::cos(half_side);
            let [one, other] = [-half_side, half_side]
                .map(|side| angle::unit(bearing + side).perp() * self.far * 1.5);
            visit(&[tip, tip + one, tip + one + other, tip + other]);
        }
    }

    fn fan(&self, visit: PlateVisitor) {
        let hub_radius = self.radius * 0.15;
        let hub = Vec2::Y * self.below_gap(hub_radius);
        let spread = FRAC_PI_3 - libm::asinf(self.min_gap / (self.max_gap_offset - hub.y));
        for blade in 0..3 {
            let bearing = blade as f32 * TAU / 3.0 - FRAC_PI_2;
            let tip = |side: f32| hub + angle::unit(bearing + side.clamp(-0.3, 0.3)) * self.far;
            visit(&[hub, tip(-spread.max(0.05)), tip(spread.max(0.05))]);
        }
        let corner = |index: usize| hub + angle::unit(index as f32 * FRAC_PI_3) * hub_radius;
        visit(&std::array::from_fn::<_, 6, _>(corner));
    }

    fn jaws(&self, visit: PlateVisitor) {
        let (pitch, length) = (self.radius * 0.5, self.radius * 0.3);
        // The lower jaw is the upper one turned over, with its teeth between the other's.
        for (up, stagger) in [(1.0, 0.0), (-1.0, 0.5)] {
            let bitten = self.gap().y * up + self.min_gap;
            let open = bitten.max(self.radius * 0.75);
            let tips = open + (bitten - open) * self.closed_fraction();
            let gum = tips + length;
            visit(&rectangle([-self.far, self.far], [gum, self.far]).map(|corner| corner * up));
            for tooth in -TEETH..=TEETH {
                let x = (tooth as f32 + stagger) * pitch;
                let corners = [(x, tips), (x + pitch / 2.0, gum), (x - pitch / 2.0, gum)];
                visit(&corners.map(|corner| Vec2::from(corner) * up));
            }
        }
    }

    /// The gap is in the middle of a quadrant that stays off whenever two others switch.
    fn quadrants(&self, visit: PlateVisitor) {
        let inset = (self.min_gap - self.max_gap_offset * FRAC_1_SQRT_2).max(0.0);
        let step = (self.cycle / FRAC_PI_2).floor();
        for quadrant in [step + 2.0, step + 3.0] {
            let turn = angle::unit(quadrant * FRAC_PI_2);
            let plate = rectangle([inset, self.far], [inset, self.far]);
            visit(&plate.map(|corner| turn.rotate(corner)));
        }
    }
}

fn rectangle([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> [Vec2; 4] {
    [(left, bottom), (right, bottom), (right, top), (left, top)].map(Vec2::from)
}
