//! Poses a model's parts, and draws their front faces.

use super::material::Lighting;
use super::rotation;
use crate::content::Defence;
use crate::content::model::*;
use crate::geom::{Pose, angle};
use crate::sim::prints::PITCH;
use crate::view::things::context::{DrawContext, Layer, OUTLINE_PIXELS};
use arrayvec::ArrayVec;
use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// A hull with a radius of fewer pixels is skipped. One that is small for its model has no outline.
const MIN_HULL_PIXELS: f32 = 2.5;
const MIN_OUTLINED_FRACTION: f32 = 0.3;
/// Links that are fewer pixels apart would only alias, so they are skipped.
const MIN_LINK_PIXELS: f32 = 7.0;

/// One model's pose, animation and colours in one frame.
#[derive(Clone, Copy)]
pub struct Instance {
    pub pose: Pose,
    pub scale: f32,
    pub lighting: Lighting,
    /// From 0, with every part at `rest`, to 1.
    pub active: f32,
    pub aim: Vec3,
    pub belts: [f32; 2],
    pub warning: f32,
    pub defence: Option<Defence>,
    /// A colour that is blended over it, with its alpha as the strength.
    pub tint: Vec4,
    pub outline: Option<Vec4>,
    /// If this is set, the model is translucent, with this opacity.
    pub opacity: Option<f32>,
}

impl Instance {
    pub fn new(pose: Pose, lighting: Lighting) -> Self {
        Self {
            pose,
            scale: 1.0,
            lighting,
            active: 0.0,
            aim: pose.forward(),
            belts: [0.0; 2],
            warning: 0.0,
            defence: None,
            tint: Vec4::ZERO,
            outline: None,
            opacity: None,
        }
    }
}

impl Model {
    pub fn draw(&self, ctx: &mut DrawContext, instance: &Instance) {
        let Pose { position, rotation } = instance.pose;
        let place = Affine3A::from_scale_rotation_translation(
            Vec3::splat(instance.scale),
            rotation,
            position,
        );
        let pixel = ctx.pixel(position);
        let reaches =
            |part: &ModelPart| part.solids.iter().map(|solid| solid.radius).reduce(f32::max);
        let largest = self.0.values().filter_map(reaches).fold(0.0, f32::max);
        // The largest hulls are drawn at any distance.
        let smallest = (MIN_HULL_PIXELS * pixel / instance.scale / ctx.detail()).min(0.7 * largest);
        for part in self.0.values() {
            let (spin, local) = part.posed(instance, ctx.frustum.time);
            for (copy, side) in part.copies.each() {
                let place = place * spin * copy * local;
                for solid in part.solids.iter().filter(|solid| solid.radius >= smallest) {
                    let is_outlined =
                        solid.radius >= (MIN_OUTLINED_FRACTION * largest).min(9.0 * smallest);
                    solid.draw(ctx, instance, &place, instance.outline.filter(|_| is_outlined));
                }
                if let Some(belt) = part.belt.as_ref().filter(|_| instance.opacity.is_none()) {
                    belt.draw(ctx, instance, &place, instance.belts[side]);
                }
            }
        }
    }
}

impl ModelPart {
    /// The rotation of all its copies together, and the transform of one copy.
    fn posed(&self, instance: &Instance, time: f32) -> (Affine3A, Affine3A) {
        let part_pose =
            self.active.map_or(self.rest, |active| self.rest.lerp(active, instance.active));
        let aim = if self.aims == AimMode::No {
            Quat::IDENTITY
        } else {
            let local = instance.pose.rotation.conjugate() * instance.aim;
            let pitch = if self.aims == AimMode::Fully { angle::pitch_of(local) } else { 0.0 };
            Pose::angled(Vec3::ZERO, angle::heading_of(local.xz()), pitch, 0.0).rotation
        };
        (Affine3A::from_quat(rotation(self.spin * time)), part_pose.transform(aim))
    }
}

impl Symmetry {
    /// Each copy's transform, and whether it runs on the left belt or the right.
    fn each(self) -> impl Iterator<Item = (Affine3A, usize)> {
        let count = self.count();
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

impl ConvexHull {
    fn draw(
        &self,
        ctx: &mut DrawContext,
        instance: &Instance,
        place: &Affine3A,
        outline: Option<Vec4>,
    ) {
        let handedness = place.matrix3.determinant().signum();
        let mut points = [Vec3::ZERO; MAX_POINTS];
        for (point, &local) in points.iter_mut().zip(&self.points) {
            *point = place.transform_point3(local);
        }
        let material = self.material.colour_and_shading(ctx.palette, instance);
        let mut is_seen = [false; MAX_FACES];
        let mut corners = ArrayVec::<Vec3, MAX_POINTS>::new();
        for (face, is_seen) in self.faces.iter().zip(&mut is_seen) {
            let (a, b, c) = (points[face[0]], points[face[1]], points[face[face.len() / 2 + 1]]);
            let normal = (b - a).cross(c - a) * handedness;
            *is_seen = normal.dot(ctx.frustum.eye.position - a) > 0.0;
            if *is_seen {
                corners.clear();
                corners.extend(face.iter().map(|&corner| points[corner]));
                if handedness < 0.0 {
                    corners[1..].reverse();
                }
                let (layer, colour) = instance.shade(material, normal.normalize_or_zero());
                ctx.face(layer, &corners, colour);
            }
        }
        let Some(outline) = outline else { return };
        let layer = if instance.opacity.is_some() { Layer::Glow } else { Layer::Solid };
        let centre = place.transform_point3(self.centre);
        let width = OUTLINE_PIXELS * ctx.pixel(centre);
        for edge in
            self.edges.iter().filter(|edge| is_seen[edge.faces[0]] != is_seen[edge.faces[1]])
        {
            let (from, to) = (points[edge.ends[0]], points[edge.ends[1]]);
            let across = ctx.across(from, to - from);
            let outwards = across * width * across.dot(from - centre).signum();
            let along = (to - from).normalize_or_zero() * width * 0.6;
            // Pushed back, so that the outline shows against the world but not over the model's own
            // parts.
            let corners = [from, to, to + along + outwards, from - along + outwards];
            ctx.polygon(layer, &corners.map(|at| ctx.behind(at, 0.9)), outline);
        }
    }
}

impl TrackLinks {
    fn draw(&self, ctx: &mut DrawContext, instance: &Instance, place: &Affine3A, run: f32) {
        let pitch = PITCH * f32::from(self.size.get());
        let seen_pitch = place.transform_vector3(Vec3::Z * pitch).length();
        if seen_pitch * ctx.detail() <= MIN_LINK_PIXELS * ctx.pixel(instance.pose.position) {
            return;
        }
        let material = Material::Steel.colour_and_shading(ctx.palette, instance);
        let material = (material.0 * 0.62, material.1);
        let mut start = run.rem_euclid(pitch) - pitch;
        for pair in self.over.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|(z, y)| Vec3::new(0.0, y, z));
            let (length, along) = (from.distance(to), (to - from).normalize_or_zero());
            let outwards = Vec3::X.cross(along);
            let normal = place.transform_vector3(outwards).normalize_or_zero();
            let is_seen = normal.dot(ctx.frustum.eye.position - place.transform_point3(from)) > 0.0;
            let (layer, colour) = instance.shade(material, normal);
            let links = (0..64).map(|link| start + link as f32 * pitch);
            for link in links.take_while(|&link| is_seen && link < length) {
                let [near, far] = [link, link + 0.42 * pitch].map(|at| at.clamp(0.0, length));
                let (inner, outer) = self.sides;
                let corners = [(near, inner), (near, outer), (far, outer), (far, inner)]
                    .map(|(at, x)| from + along * at + Vec3::X * x + outwards * 0.06 * pitch);
                if far > near {
                    ctx.polygon(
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

impl Instance {
    fn shade(&self, material: (Vec3, f32), normal: Vec3) -> (Layer, Vec4) {
        let colour = self.lighting.light(material, normal).lerp(self.tint.truncate(), self.tint.w);
        match self.opacity {
            Some(opacity) => (Layer::Glow, colour.extend(opacity)),
            None => (Layer::Solid, colour.extend(self.lighting.haze)),
        }
    }
}
