//! Poses a model's parts, and draws their front faces.

use super::paint::{Lighting, Paint};
use super::solid::{MOST_FACES, MOST_POINTS, Solid};
use super::{Aim, Belt, Copies, Model, Part, rotation};
use crate::content::Defence;
use crate::geom::{Pose, angle};
use crate::sim::prints::PITCH;
use crate::view::things::brush::{Brush, Layer, OUTLINE};
use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// A hull with a radius of fewer pixels is skipped. One that is small for its model has no outline.
const SMALLEST: f32 = 2.2;
const SMALLEST_OUTLINED: f32 = 0.3;
/// Links that are fewer pixels apart would only alias, so they are skipped.
const FINEST_LINKS: f32 = 7.0;

/// One model's pose, animation and colours in one frame.
#[derive(Clone, Copy)]
pub struct Stance {
    pub pose: Pose,
    pub scale: f32,
    pub lighting: Lighting,
    /// From 0, with every part at `rest`, to 1.
    pub active: f32,
    pub aim: Vec3,
    pub belts: [f32; 2],
    pub tell: f32,
    pub guard: Option<Defence>,
    /// A colour that is blended over it, with its alpha as the strength.
    pub wash: Vec4,
    pub outline: Option<Vec4>,
    /// If this is set, the model is translucent, with this opacity.
    pub ghostly: Option<f32>,
}

impl Stance {
    pub fn new(pose: Pose, lighting: Lighting) -> Self {
        Self {
            pose,
            scale: 1.0,
            lighting,
            active: 0.0,
            aim: pose.forward(),
            belts: [0.0; 2],
            tell: 0.0,
            guard: None,
            wash: Vec4::ZERO,
            outline: None,
            ghostly: None,
        }
    }
}

impl Model {
    pub fn draw(&self, brush: &mut Brush, stance: &Stance) {
        let Pose { position, rotation } = stance.pose;
        let place = Affine3A::from_scale_rotation_translation(
            Vec3::splat(stance.scale),
            rotation,
            position,
        );
        let pixel = brush.pixel(position);
        let reaches = |part: &Part| part.solids.iter().map(|solid| solid.radius).reduce(f32::max);
        let largest = self.0.values().filter_map(reaches).fold(0.0, f32::max);
        // The largest hulls are drawn at any distance.
        let smallest = (SMALLEST * pixel / stance.scale / brush.detail()).min(0.7 * largest);
        for part in self.0.values() {
            let (spin, local) = part.posed(stance, brush.frustum.time);
            for (copy, side) in part.copies.each() {
                let place = place * spin * copy * local;
                for solid in part.solids.iter().filter(|solid| solid.radius >= smallest) {
                    let is_outlined =
                        solid.radius >= (SMALLEST_OUTLINED * largest).min(9.0 * smallest);
                    solid.draw(brush, stance, &place, stance.outline.filter(|_| is_outlined));
                }
                if let Some(belt) = part.belt.as_ref().filter(|_| stance.ghostly.is_none()) {
                    belt.draw(brush, stance, &place, stance.belts[side]);
                }
            }
        }
    }
}

impl Part {
    /// The rotation of all its copies together, and the transform of one copy.
    fn posed(&self, stance: &Stance, time: f32) -> (Affine3A, Affine3A) {
        let placement =
            self.active.map_or(self.rest, |active| self.rest.lerp(active, stance.active));
        let aim = if self.aims == Aim::No {
            Quat::IDENTITY
        } else {
            let local = stance.pose.rotation.conjugate() * stance.aim;
            let pitch = if self.aims == Aim::Fully { angle::pitch_of(local) } else { 0.0 };
            Pose::angled(Vec3::ZERO, angle::heading_of(local.xz()), pitch, 0.0).rotation
        };
        (Affine3A::from_quat(rotation(self.spin * time)), placement.transform(aim))
    }
}

impl Copies {
    /// Each copy's transform, and whether it runs on the left belt or the right.
    fn each(self) -> impl Iterator<Item = (Affine3A, usize)> {
        let count = match self {
            Self::One => 1,
            Self::Mirror => 2,
            Self::Around(count) | Self::Wheel(count) => count,
        };
        (0..count).map(move |index| {
            let turn = TAU * f32::from(index) / f32::from(count);
            match self {
                _ if index == 0 => (Affine3A::IDENTITY, 1),
                Self::Around(_) => (Affine3A::from_rotation_y(turn), 1),
                Self::Wheel(_) => (Affine3A::from_rotation_z(turn), 1),
                Self::One | Self::Mirror => (Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)), 0),
            }
        })
    }
}

impl Solid {
    fn draw(&self, brush: &mut Brush, stance: &Stance, place: &Affine3A, outline: Option<Vec4>) {
        let handedness = place.matrix3.determinant().signum();
        let mut points = [Vec3::ZERO; MOST_POINTS];
        for (point, &local) in points.iter_mut().zip(&self.points) {
            *point = place.transform_point3(local);
        }
        let paint = self.paint.mix(brush.palette, stance);
        let mut is_seen = [false; MOST_FACES];
        for (face, is_seen) in self.faces.iter().zip(&mut is_seen) {
            let [a, b, c] = [0, 1, face.len() / 2 + 1].map(|corner| points[face[corner]]);
            let normal = (b - a).cross(c - a) * handedness;
            *is_seen = normal.dot(brush.frustum.eye.position - a) > 0.0;
            if *is_seen {
                let (layer, colour) = stance.finish(paint, normal.normalize_or_zero());
                for pair in face[1..].windows(2) {
                    let (b, c) = (points[pair[0]], points[pair[1]]);
                    brush.facet(
                        layer,
                        if handedness > 0.0 { [a, b, c] } else { [a, c, b] },
                        colour,
                    );
                }
            }
        }
        let Some(outline) = outline else { return };
        let layer = if stance.ghostly.is_some() { Layer::Glow } else { Layer::Solid };
        let centre = place.transform_point3(self.centre);
        let width = OUTLINE * brush.pixel(centre);
        for edge in
            self.edges.iter().filter(|edge| is_seen[edge.faces[0]] != is_seen[edge.faces[1]])
        {
            let [from, to] = edge.ends.map(|end| points[end]);
            let across = brush.across(from, to - from);
            let outwards = across * width * across.dot(from - centre).signum();
            let along = (to - from).normalize_or_zero() * width * 0.6;
            // Pushed back, so that the outline shows against the world but not over the model's own
            // parts.
            let corners = [from, to, to + along + outwards, from - along + outwards];
            brush.polygon(layer, &corners.map(|at| brush.behind(at, 0.9)), outline);
        }
    }
}

impl Belt {
    fn draw(&self, brush: &mut Brush, stance: &Stance, place: &Affine3A, run: f32) {
        let pitch = PITCH * f32::from(self.size);
        let seen_pitch = place.transform_vector3(Vec3::Z * pitch).length();
        if seen_pitch * brush.detail() <= FINEST_LINKS * brush.pixel(stance.pose.position) {
            return;
        }
        let paint = Paint::Steel.mix(brush.palette, stance);
        let paint = (paint.0 * 0.62, paint.1);
        let mut start = run.rem_euclid(pitch) - pitch;
        for pair in self.over.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|(z, y)| Vec3::new(0.0, y, z));
            let (length, along) = (from.distance(to), (to - from).normalize_or_zero());
            let outwards = Vec3::X.cross(along);
            let normal = place.transform_vector3(outwards).normalize_or_zero();
            let is_seen =
                normal.dot(brush.frustum.eye.position - place.transform_point3(from)) > 0.0;
            let (layer, colour) = stance.finish(paint, normal);
            let links = (0..64).map(|link| start + link as f32 * pitch);
            for link in links.take_while(|&link| is_seen && link < length) {
                let [near, far] = [link, link + 0.42 * pitch].map(|at| at.clamp(0.0, length));
                let (inner, outer) = self.sides;
                let corners = [(near, inner), (near, outer), (far, outer), (far, inner)]
                    .map(|(at, x)| from + along * at + Vec3::X * x + outwards * 0.06 * pitch);
                if far > near {
                    brush.polygon(
                        layer,
                        &corners.map(|at| place.transform_point3(at)),
                        colour.truncate().extend(1.0),
                    );
                }
            }
            start = (start - length).rem_euclid(pitch) - pitch;
        }
    }
}

impl Stance {
    fn finish(&self, paint: (Vec3, f32), normal: Vec3) -> (Layer, Vec4) {
        let colour = self.lighting.light(paint, normal).lerp(self.wash.truncate(), self.wash.w);
        match self.ghostly {
            Some(opacity) => (Layer::Glow, colour.extend(opacity)),
            None => (Layer::Solid, colour.extend(self.lighting.haze)),
        }
    }
}
