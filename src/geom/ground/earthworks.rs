//! Shapes the ground around a mouth: a ramp that leads to it through a mound, or a funnel if the
//! tunnel dives steeply.
//!
//! Local coordinates start at the ring's centre: x is to the right of a craft that flies in, and y
//! is ahead of it, so the ramp lies at negative y.

use super::Ground;
use super::profile::{embankment, embankment_width, smooth_max, smooth_min};
use super::tile::HeightRange;
use crate::geom::{Pose, angle, smoothstep};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The sine of the dive angle beyond which a mouth gets a funnel instead of a ramp.
const FUNNEL_DIVE: f32 = 0.77;
const FUNNEL_SLOPE: f32 = 0.55;
/// The ramp's greatest slope, and the metres between its height samples.
const RAMP_SLOPE: f32 = 0.36;
const RAMP_STEP: f32 = 4.0;
/// The most that its slope changes in a step.
const RAMP_BEND: f32 = 0.05;
const MAX_RAMP_LENGTH: f32 = 360.0;
/// The ramp widens by this much on each side for every metre from the ring.
const RAMP_FLARE: f32 = 0.12;
/// Metres in front of the mouth that are kept clear: two seconds of flight.
const CLEAR_APPROACH: f32 = 120.0;
/// Metres over which one mouth's earthworks fade out beside another's.
const BLEND_DISTANCE: f32 = 24.0;

#[derive(Clone, Debug)]
pub struct Earthworks {
    centre: Vec3,
    pub inward: Vec3,
    ahead: Vec2,
    /// The ring's half width and half length on the map, and its heights.
    half: Vec2,
    ring: HeightRange,
    cell: f32,
    /// The corners of the cells to cut out.
    pub cut: (Vec2, Vec2),
    /// Heights along the ramp, from the ring's floor outwards. Empty for a funnel.
    ramp: Vec<f32>,
}

impl Earthworks {
    pub fn new(inward: Pose, ring: &[Vec3], cell: f32) -> Self {
        let centre = inward.position;
        let mut earthworks = Self {
            centre,
            inward: inward.forward(),
            ahead: inward.forward().xz().try_normalize().unwrap_or(Vec2::NEG_Y),
            half: Vec2::ZERO,
            ring: HeightRange::of(ring.iter().map(|corner| corner.y)),
            cell,
            cut: (centre.xz(), centre.xz()),
            ramp: Vec::new(),
        };
        for corner in ring {
            earthworks.half = earthworks.half.max(earthworks.local(corner.xz()).abs());
            earthworks.cut = (earthworks.cut.0.min(corner.xz()), earthworks.cut.1.max(corner.xz()));
        }
        let first = ((earthworks.cut.0 - earthworks.margin()) / cell).floor();
        let last = ((earthworks.cut.1 + earthworks.margin()) / cell).ceil().max(first + 2.0);
        earthworks.cut = (first * cell, last * cell);
        earthworks
    }

    /// The least distance from the ring to the hole's edge, and the depth of soil above the ring.
    fn margin(&self) -> f32 {
        self.half.x / 3.0
    }

    /// How far the ring's floor is in front of its centre. It is behind if the tunnel climbs.
    fn floor_offset(&self) -> f32 {
        if self.inward.y > 0.0 { -self.half.y } else { self.half.y }
    }

    pub fn local(&self, at: Vec2) -> Vec2 {
        let offset = at - self.centre.xz();
        Vec2::new(offset.dot(self.ahead.perp()), offset.dot(self.ahead))
    }

    /// A vector in the ring's plane, as it would lie with the ring tipped back flat.
    pub fn tipped_flat(&self, vector: Vec3) -> Vec2 {
        let right = angle::lift(self.ahead.perp(), 0.0);
        Vec2::new(vector.dot(right), vector.dot(right.cross(self.inward)))
    }

    /// The height of the ring's plane, kept between the ring's floor and its top.
    pub fn ring_height(&self, at: Vec2) -> f32 {
        let slope = self.inward.xz().length() / (-self.inward.y).max(1e-3);
        (self.centre.y + self.local(at).y * slope).max(self.ring.low).min(self.ring.high)
    }

    /// The ramp follows the land as closely as its slope limit and the clear approach allow.
    pub fn plan_ramp(&mut self, ground: &Ground) {
        let dive = -self.inward.y;
        if dive > FUNNEL_DIVE {
            return;
        }
        let axis_slope = (dive / self.inward.xz().length()).clamp(-RAMP_SLOPE, 1.0);
        let (mut height, mut slope) = (self.ring.low, axis_slope.min(RAMP_SLOPE) / 2.0);
        self.ramp.push(height);
        for step in 1..=(MAX_RAMP_LENGTH / RAMP_STEP) as u32 {
            let run = step as f32 * RAMP_STEP;
            let land = ground.height(self.centre.xz() - self.ahead * (self.floor_offset() + run));
            let steepest =
                if run < CLEAR_APPROACH { axis_slope.min(axis_slope * 0.7) } else { RAMP_SLOPE };
            // Looking ahead and bending slowly avoids crests that would throw a tank into the air.
            let wanted = ((land - height) / (4.0 * RAMP_STEP)).min(steepest);
            slope += (wanted.clamp(-RAMP_SLOPE, RAMP_SLOPE) - slope).clamp(-RAMP_BEND, RAMP_BEND);
            height += slope * RAMP_STEP;
            self.ramp.push(height);
            if run >= CLEAR_APPROACH && (land - height).abs() < 1.5 {
                break;
            }
        }
    }

    /// The bounds of what `shape` can change, on ground with this range of heights.
    pub fn extent(&self, (low, high): (f32, f32)) -> (Vec2, Vec2) {
        let heights = self.ramp.iter().copied().chain([low, high, self.ring.low, self.ring.high]);
        let height_range = HeightRange::of(heights);
        let length = self.ramp.len() as f32 * RAMP_STEP;
        let banks =
            embankment_width(height_range.high - height_range.low + self.half.x + self.rounding());
        let reach = banks + 5.0 * self.half.max_element() + 3.0 * self.cell + RAMP_FLARE * length;
        let (ring, end) = (self.centre.xz(), self.centre.xz() - self.ahead * length);
        (ring.min(end) - reach, ring.max(end) + reach)
    }

    /// The new height of land that was `old`.
    pub fn shape(&self, at: Vec2, old: f32) -> f32 {
        if self.ramp.is_empty() {
            self.funnel_height(at, old)
        } else {
            self.cutting_height(self.local(at), old)
        }
    }

    fn funnel_height(&self, at: Vec2, old: f32) -> f32 {
        let local = self.local(at);
        let radii = (local / self.half).length().max(1.0);
        let outside = local.length() * (1.0 - 1.0 / radii);
        let edge = self.ring_height(self.centre.xz().lerp(at, 1.0 / radii));
        let lip = self.half.x.max(self.cell) * 1.4;
        let cone = edge + FUNNEL_SLOPE * smooth_min(outside, lip, 0.7 * lip);
        let beyond = embankment(outside - lip);
        self.smooth_clamp(old, cone - beyond, cone + beyond)
    }

    fn cutting_height(&self, local: Vec2, old: f32) -> f32 {
        let (floor, aside) = self.beside_ramp(local, RAMP_FLARE);
        let behind = (local.y + self.floor_offset()).max(0.0);
        let cover = self.ring.high + self.margin() - self.ring.low;
        // Behind the ring, the ground must rise above the tunnel's roof before the hole's edge.
        let wide = (local.x.abs() - self.half.x - self.margin()).max(0.0);
        let headwall = behind * cover / (self.half.y + self.floor_offset() + self.margin() + wide);
        // The embankments are steepest beside the ring, and flatten along the ramp.
        let nearness = (1.0 + local.y / (5.0 * self.half.x)).clamp(0.0, 1.0);
        let cut = floor + headwall + embankment(aside) + aside * 0.55 * nearness;
        let fill = floor - embankment(Vec2::new(aside, behind).length());
        self.smooth_clamp(smooth_max(old, self.mound_height(local), self.rounding()), fill, cut)
    }

    /// A height kept between two others, with the creases rounded off.
    fn smooth_clamp(&self, height: f32, low: f32, high: f32) -> f32 {
        let rounding = self.rounding().min((high - low) / 2.0);
        smooth_min(smooth_max(height, low, rounding), high, rounding)
    }

    /// Metres of height over which a crease is rounded. A sharp one would be drawn as saw teeth.
    fn rounding(&self) -> f32 {
        1.5 * self.cell.max(self.half.x / 2.0)
    }

    /// A rounded hill whose ridge runs back from the top of the ring.
    fn mound_height(&self, local: Vec2) -> f32 {
        let start = self.half.y + self.margin();
        let ridge = Vec2::new(0.0, local.y.clamp(start, start + 2.0 * self.half.x));
        let distance = local.distance(ridge);
        let crown = 1.6 * self.half.x.max(self.cell);
        let rounded = Vec2::new(distance, crown).length() - crown;
        let crest = self.ring.high + 1.6 * self.margin() - 0.15 * (ridge.y - start);
        crest - embankment(rounded) - 0.15 * rounded
    }

    /// The height of the ramp's nearest point, and the distance to it.
    fn beside_ramp(&self, local: Vec2, flare: f32) -> (f32, f32) {
        let out = -local.y - self.floor_offset();
        let last = self.ramp.len() - 1;
        let run = out.clamp(0.0, last as f32 * RAMP_STEP);
        let step = ((run / RAMP_STEP) as usize).min(last - 1);
        let fraction = run / RAMP_STEP - step as f32;
        let height = self.ramp[step] + (self.ramp[step + 1] - self.ramp[step]) * fraction;
        // The ramp is wide enough to be flat under a tank even where cells cross it diagonally.
        let half_width =
            (0.6 * self.half.x).max(self.cell).max(1.4 * self.cell - 3.0) + flare * run;
        let off = Vec2::new(local.x.abs() - half_width, out - run).max(Vec2::ZERO);
        (height, off.length())
    }

    /// Whether it may limit a later mouth's earthworks anywhere in a rectangle.
    pub fn affects(&self, first: Vec2, last: Vec2) -> bool {
        let end = self.centre.xz() - self.ahead * (self.ramp.len() as f32 * RAMP_STEP);
        let margin = BLEND_DISTANCE + self.half.element_sum() + 2.0 * self.cell;
        let (min, max) = (self.cut.0.min(end) - margin, self.cut.1.max(end) + margin);
        (min.cmple(last) & max.cmpge(first)).all()
    }

    /// The weight of these earthworks at a point. It is 0 where they would damage `earlier` ones.
    pub fn weight_beside(&self, earlier: &Self, at: Vec2) -> f32 {
        let (own, other) = (self.distance(at), earlier.distance(at));
        let fraction = (other / (own + other).clamp(1e-3, BLEND_DISTANCE)).min(1.0);
        smoothstep(0.0, 1.0, fraction)
    }

    /// The distance to the hole or the ramp. The hole has priority where both are near.
    fn distance(&self, at: Vec2) -> f32 {
        let from_cut = at.distance(at.clamp(self.cut.0, self.cut.1));
        let local = self.local(at);
        if self.ramp.is_empty() || local.y > 0.0 {
            return from_cut;
        }
        from_cut.min(self.beside_ramp(local, 0.0).1 + 1.0)
    }
}
