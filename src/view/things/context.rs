//! The context for drawing one zone in one frame, with lines and billboards that face the eye.

use crate::content::Palette;
use crate::geom::{Pose, angle, ground::Ground, polygon};
use crate::level::{Level, ZoneId};
use crate::sim::{CraftSnapshot, Sim};
use crate::view::canvas::colour::{WHITE, faded};
use crate::view::mesh::MeshLayers;
use crate::view::zone_links;
use crate::view::{Frustum, Quality};
use glam::{Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// The least pixel size, that of a 720-line screen, so that lines stay visible on finer screens.
const MIN_PIXEL_SIZE: f32 = 0.0014;
/// The strength of the haze on things that matter to play. On scenery it is 1.
pub const GAMEPLAY_HAZE: f32 = 0.45;
/// Dark enough for 3:1 contrast on any ground where the bright colours have too little.
pub const BLACK: Vec4 = Vec4::new(0.03, 0.02, 0.07, 1.0);
/// The width of outlines.
pub const OUTLINE_PIXELS: f32 = 1.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Solid,
    Decal,
    Glow,
}

/// An end of a line, with half the line's width there in metres.
#[derive(Clone, Copy)]
pub struct LineEnd {
    pub at: Vec3,
    pub half: f32,
}

pub struct DrawContext<'a> {
    pub sim: &'a Sim,
    pub level: &'a Level,
    pub craft: CraftSnapshot,
    pub frustum: &'a Frustum,
    pub palette: &'a Palette,
    pub ground: Option<&'a Ground>,
    /// Towards the sun.
    pub sun: Vec3,
    pub flashes: bool,
    /// The eye's right and up.
    pub axes: [Vec3; 2],
    layers: &'a mut MeshLayers,
}

impl<'a> DrawContext<'a> {
    pub fn new(
        sim: &'a Sim,
        frustum: &'a Frustum,
        layers: &'a mut MeshLayers,
        flashes: bool,
    ) -> Self {
        let (level, ground) = (sim.level(), sim.ground(frustum.zone));
        let palette = &level[frustum.zone].palette;
        let sun = palette.sun_direction();
        let axes = [frustum.eye.right(), frustum.eye.up()];
        Self {
            sim,
            level,
            craft: sim.craft(),
            frustum,
            palette,
            ground,
            sun,
            flashes,
            axes,
            layers,
        }
    }

    pub fn is_full(&self) -> bool {
        self.layers.is_full()
    }

    /// Whether a sphere is in view, and the frame has room to draw it.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.frustum.sees(centre, radius) && !self.is_full()
    }

    pub fn distance(&self, to: Vec3) -> f32 {
        self.frustum.eye.position.distance(to)
    }

    /// Metres that a pixel covers at `at`.
    pub fn pixel(&self, at: Vec3) -> f32 {
        self.distance(at) * self.frustum.pixel.max(MIN_PIXEL_SIZE)
    }

    /// How much to enlarge something of this radius so that it covers `pixels`, up to double.
    pub fn magnified(&self, at: Vec3, radius: f32, pixels: f32) -> f32 {
        (pixels * self.pixel(at) / radius).clamp(1.0, 2.0)
    }

    /// The fraction of small detail to keep.
    pub fn detail(&self) -> f32 {
        if self.frustum.quality == Quality::High { 1.0 } else { 0.6 }
    }

    /// Whether the ground is too dark for a dark outline to show.
    pub fn is_dark(&self) -> bool {
        self.palette.lit.0.dot(Vec3::new(0.21, 0.72, 0.07)) < 0.5
    }

    /// Red is hard to see on dark ground, so there hazards get a pale outline.
    pub fn hazard_outline(&self) -> Vec4 {
        if self.is_dark() { WHITE } else { BLACK }
    }

    /// A sine wave from 0 to 1.
    pub fn pulse(&self, per_second: f32) -> f32 {
        0.5 + 0.5 * angle::sin(self.frustum.time * per_second * TAU)
    }

    /// The transform from `zone` to this zone, if a sphere is here or reaches here through a mouth.
    pub fn transform_from(&self, zone: ZoneId, centre: Vec3, radius: f32) -> Option<Pose> {
        if zone == self.frustum.zone {
            return Some(Pose::IDENTITY);
        }
        zone_links::from_zone(self.level, zone)
            .find(|way| way.destination == self.frustum.zone && way.is_touched_by(centre, radius))
            .map(|way| way.transform)
    }

    /// `at`, moved to the ground.
    pub fn draped(&self, at: Vec3) -> Vec3 {
        self.ground.map_or(at, |ground| angle::lift(at.xz(), ground.height(at.xz()) + 0.1))
    }

    /// The same point on screen, but behind what is at `at` even with 16 bits of depth.
    pub fn behind(&self, at: Vec3, metres: f32) -> Vec3 {
        let ray = at - self.frustum.eye.position;
        let distance = ray.length().max(0.1);
        at + ray * (metres / distance + distance / 40_000.0)
    }

    /// Adds a convex, anticlockwise polygon. Alpha has the meaning that the layer gives it.
    pub fn face(&mut self, layer: Layer, corners: &[Vec3], colour: Vec4) {
        if self.is_full() {
            return;
        }
        let mesh = match layer {
            Layer::Solid => &mut self.layers.solid,
            Layer::Decal => &mut self.layers.decal,
            Layer::Glow => &mut self.layers.glow,
        };
        mesh.polygon(corners, colour);
    }

    pub fn triangle(&mut self, layer: Layer, corners: [Vec3; 3], colour: Vec4) {
        self.polygon(layer, &corners, colour);
    }

    /// Unshaded, and seen from either side.
    pub fn polygon(&mut self, layer: Layer, corners: &[Vec3], colour: Vec4) {
        if layer != Layer::Solid {
            return self.face(layer, corners, colour);
        }
        // This layer culls back faces.
        for [a, b, c] in polygon::fan(corners) {
            let faces_eye = (b - a).cross(c - a).dot(self.frustum.eye.position - a) > 0.0;
            let corners = if faces_eye { [a, b, c] } else { [a, c, b] };
            self.face(layer, &corners, faded(colour, GAMEPLAY_HAZE));
        }
    }

    /// A line's end that is `width` metres across, or `pixels` if that is more.
    pub fn line_end(&self, at: Vec3, width: f32, pixels: f32) -> LineEnd {
        LineEnd { at, half: width.max(pixels * self.pixel(at)) / 2.0 }
    }

    /// The unit vector across a line at `at`, as the eye sees it.
    pub fn across(&self, at: Vec3, along: Vec3) -> Vec3 {
        along.cross(self.frustum.eye.position - at).try_normalize().unwrap_or(self.axes[0])
    }

    pub fn line(&mut self, layer: Layer, from: LineEnd, to: LineEnd, colour: Vec4) {
        let across = self.across(from.at, to.at - from.at);
        let (start, end) = (across * from.half, across * to.half);
        let corners = [from.at - start, from.at + start, to.at + end, to.at - end];
        self.polygon(layer, &corners[..if to.half > 0.0 { 4 } else { 3 }], colour);
    }

    /// An opaque line with an outline.
    pub fn bar(&mut self, ends: [Vec3; 2], width: f32, colour: Vec4, outline: Vec4) {
        let [from, to] = ends.map(|at| self.line_end(at, width, 2.0));
        let along = (to.at - from.at).normalize_or_zero();
        let [under_from, under_to] = [(from, -along), (to, along)].map(|(line_end, outwards)| {
            let edge = OUTLINE_PIXELS * self.pixel(line_end.at);
            LineEnd {
                at: self.behind(line_end.at + outwards * edge, 0.3),
                half: line_end.half + edge,
            }
        });
        self.line(Layer::Solid, under_from, under_to, outline);
        self.line(Layer::Solid, from, to, colour);
    }

    /// A regular polygon that faces the eye.
    pub fn disc(&mut self, layer: Layer, circle: Polygon, colour: Vec4) {
        for side in 1..circle.sides - 1 {
            self.triangle(layer, [0, side, side + 1].map(|i| circle.corner(i, 1.0)), colour);
        }
    }

    /// The outer `fraction` of a disc.
    pub fn ring(&mut self, layer: Layer, circle: Polygon, fraction: f32, colour: Vec4) {
        let spoke = |ctx: &Self, index| {
            let outer = circle.corner(index, 1.0);
            let ends = [outer, outer.lerp(circle.centre, fraction)];
            if layer == Layer::Decal { ends.map(|at| ctx.draped(at)) } else { ends }
        };
        let mut last = spoke(self, 0);
        for side in 1..=circle.sides {
            let next = spoke(self, side);
            self.polygon(layer, &[last[0], next[0], next[1], last[1]], colour);
            last = next;
        }
    }

    /// A star with four points.
    pub fn star(&mut self, layer: Layer, circle: Polygon, colour: Vec4) {
        let circle = Polygon { sides: 4, ..circle };
        for point in 0..4 {
            let corners = [(point, 1.0), (point + 1, 0.26), (point + 3, 0.26)];
            self.triangle(layer, corners.map(|(i, reach)| circle.corner(i, reach)), colour);
        }
    }

    pub fn facing(&self, centre: Vec3, radius: f32, sides: u32) -> Polygon {
        Polygon { centre, axes: self.axes.map(|axis| axis * radius), sides, turn: 0.0 }
    }
}

/// A regular polygon in any plane.
#[derive(Clone, Copy)]
pub struct Polygon {
    pub centre: Vec3,
    /// Two radii at right angles.
    pub axes: [Vec3; 2],
    pub sides: u32,
    pub turn: f32,
}

impl Polygon {
    pub fn about(centre: Vec3, normal: Vec3, radius: f32, sides: u32) -> Self {
        let (one, other) = normal.try_normalize().unwrap_or(Vec3::Y).any_orthonormal_pair();
        Self { centre, axes: [one * radius, other * radius], sides, turn: 0.0 }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { axes: self.axes.map(|axis| axis * scale), ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn corner(self, index: u32, reach: f32) -> Vec3 {
        let (sin, cos) = angle::sin_cos(self.turn + TAU * index as f32 / self.sides as f32);
        self.centre + (self.axes[0] * sin + self.axes[1] * cos) * reach
    }
}
