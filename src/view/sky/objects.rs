//! The sun or moon, stars and clouds, as blended triangles on the unit sphere.

use crate::content::{Palette, SkyStyle};
use crate::geom::{Pose, angle, polygon, smoothstep};
use crate::view::Quality;
use crate::view::mesh::Mesh;
use crate::view::noise::{hash_noise, value_noise};
use glam::{IVec2, Vec2, Vec3, Vec4};
use std::f32::consts::{PI, TAU};

/// Furthest first. `Low` leaves out the wide, faint glows, which cost most and show least.
pub fn sky_objects(palette: &Palette, quality: Quality) -> Mesh {
    let mut sky =
        SkyBuilder { mesh: Mesh::default(), palette, is_high_quality: quality == Quality::High };
    if palette.stars {
        sky.stars();
    }
    match palette.heavens {
        SkyStyle::Sun => sky.sun(0.075),
        SkyStyle::Halo => sky.haloed_sun(),
        SkyStyle::Giant => sky.giant_sun(),
        SkyStyle::Aurora => {
            sky.aurora();
            sky.moon();
        }
    }
    (0..palette.clouds).for_each(|cloud| sky.cloud(cloud.into()));
    sky.mesh
}

struct SkyBuilder<'a> {
    mesh: Mesh,
    palette: &'a Palette,
    is_high_quality: bool,
}

fn random(index: i32, seed: u32) -> f32 {
    hash_noise(IVec2::new(index, 0), seed)
}

fn circle(sides: usize) -> Vec<Vec2> {
    (0..sides).map(|corner| Vec2::from_angle(TAU * corner as f32 / sides as f32)).collect()
}

/// Maps 2D points onto the sky around a direction.
fn project_around(direction: Vec3) -> impl Fn(Vec2) -> Vec3 + Copy {
    let pose = Pose::looking(Vec3::ZERO, direction, Vec3::Y);
    move |flat| pose.vector(flat.extend(-1.0))
}

impl SkyBuilder<'_> {
    /// A convex shape about the sun.
    fn shape(&mut self, corners: &[Vec2], colour: impl Fn(Vec2) -> Vec4) {
        let place = project_around(self.palette.sun_direction());
        for corners in polygon::fan(corners) {
            self.mesh.gradient(corners.map(|corner| (place(corner), colour(corner))));
        }
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        let corners: Vec<_> = circle(40).iter().map(|&out| centre + out * radius).collect();
        self.shape(&corners, |_| colour);
    }

    /// A band of the sun's light about it, from one radius and opacity to another.
    fn ring(&mut self, inner: (f32, f32), outer: (f32, f32)) {
        let (light, middle) = (self.palette.light.0, (inner.0 + outer.0) / 2.0);
        for (a, b) in polygon::edges(&circle(48)) {
            let opacity = |corner: Vec2| if corner.length() < middle { inner.1 } else { outer.1 };
            let corners = [a * inner.0, a * outer.0, b * outer.0, b * inner.0];
            self.shape(&corners, |corner| light.extend(opacity(corner)));
        }
    }

    fn sun(&mut self, radius: f32) {
        if self.is_high_quality {
            self.ring((radius * 1.3, 0.1), (radius * 3.6, 0.0));
        }
        self.disc(Vec2::ZERO, radius * 1.3, self.palette.light.0.extend(0.22));
        self.disc(Vec2::ZERO, radius, self.palette.light.0.extend(1.0));
    }

    fn haloed_sun(&mut self) {
        self.sun(0.042);
        self.ring((0.235, 0.0), (0.245, 0.4));
        self.ring((0.245, 0.4), (0.285, 0.0));
        for side in [-0.247, 0.247] {
            let diamond = circle(4).into_iter().map(|out| out * Vec2::new(0.014, 0.034));
            let corners: Vec<_> = diamond.map(|out| out + Vec2::X * side).collect();
            self.shape(&corners, |_| Vec4::new(1.0, 1.0, 1.0, 0.85));
        }
    }

    fn giant_sun(&mut self) {
        const RADIUS: f32 = 0.16;
        let (light, haze) = (self.palette.light.0, self.palette.haze.0);
        if self.is_high_quality {
            self.ring((RADIUS, 0.16), (RADIUS * 1.8, 0.0));
        }
        let disc: Vec<_> = circle(64).iter().map(|&out| out * RADIUS).collect();
        let bars = [(0.05, 1.0), (-0.2, 0.02), (-0.42, -0.25), (-0.62, -0.49), (-0.8, -0.71)];
        for (bottom, top) in bars {
            let bar = polygon::clip(&disc, |at| at.y - bottom * RADIUS);
            let bar = polygon::clip(&bar, |at| top * RADIUS - at.y);
            let sunk = |at: Vec2| 0.3 - 0.5 * at.y / RADIUS;
            self.shape(&bar, |at| light.lerp(haze.lerp(light, 0.35), sunk(at)).extend(1.0));
        }
    }

    fn moon(&mut self) {
        const RADIUS: f32 = 0.07;
        self.sun(RADIUS);
        let sea = self.palette.haze.0.extend(0.11);
        for (x, y, size) in
            [(-0.35, 0.3, 0.3), (0.3, -0.35, 0.22), (0.35, 0.35, 0.13), (-0.3, -0.5, 0.1)]
        {
            self.disc(Vec2::new(x, y) * RADIUS, size * RADIUS, sea);
        }
    }

    fn stars(&mut self) {
        for star in 0..if self.is_high_quality { 900 } else { 320 } {
            let rise = 0.08 + 0.92 * random(star, 20);
            let place = project_around(angle::direction(TAU * random(star, 21), libm::asinf(rise)));
            let bright = random(star, 22) * random(star, 22) * random(star, 23);
            let colour = self.palette.light.0.lerp(Vec3::ONE, 0.6);
            let opacity = (0.4 + bright) * smoothstep(0.05, 0.4, rise);
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            let size = 0.0015 + 0.0016 * bright;
            self.mesh.polygon(&corners.map(|out| place(out * size)), colour.extend(opacity));
        }
    }

    fn aurora(&mut self) {
        const FOLDS: i32 = 44;
        let (foot, head) = (Vec3::new(0.3, 0.95, 0.62), Vec3::new(0.55, 0.3, 1.0));
        for curtain in 0..3 {
            let middle = self.palette.sun.0.to_radians() + (curtain as f32 - 0.6) * 1.9;
            let column = |fold: i32| {
                let along = fold as f32 / FOLDS as f32;
                let wave =
                    |rate: f32, seed| value_noise(Vec2::new(along * rate, curtain as f32), seed);
                let heading = middle + (along - 0.5) * 1.7 + 0.12 * wave(7.0, 30);
                let pitch = 0.1 + 0.16 * wave(5.0, 31) + 0.14 * along;
                let opacity = angle::sin(along * PI) * (0.2 + 0.4 * wave(15.0, 32));
                let top = pitch + 0.12 + 0.14 * wave(22.0, 33);
                [
                    (angle::direction(heading, pitch - 0.015), foot.extend(0.0)),
                    (angle::direction(heading, pitch), foot.extend(opacity)),
                    (angle::direction(heading + 0.03, top), head.extend(0.0)),
                ]
            };
            for fold in 0..FOLDS {
                let (near, far) = (column(fold), column(fold + 1));
                for row in 0..2 {
                    self.mesh.gradient([near[row], far[row], far[row + 1]]);
                    self.mesh.gradient([near[row], far[row + 1], near[row + 1]]);
                }
            }
        }
    }

    /// A stack of long thin shapes, lit from below, and brighter towards the sun.
    fn cloud(&mut self, index: i32) {
        let heading = TAU * (index as f32 + random(index, 40)) / f32::from(self.palette.clouds);
        let pitch = 0.13 + 0.3 * random(index, 41) * random(index, 42);
        let sunny = angle::direction(heading, pitch).dot(self.palette.sun_direction()).max(0.0);
        let under = self.palette.haze.0.lerp(self.palette.light.0, 0.15 + 0.55 * sunny * sunny);
        let over = under.lerp(self.palette.dusk(), 0.5);
        for sliver in 0..3 {
            let random = |seed| random(index * 3 + sliver, seed);
            let half = (0.07 + 0.12 * random(43)) * (0.7 + pitch * 1.5);
            let (thickness, shift) = (half * 0.085, (random(44) - 0.5) * 0.2);
            let base = pitch + (1 - sliver) as f32 * 0.017;
            let at =
                |x: f32, y: f32| angle::direction(heading + shift + x * half, base + y * thickness);
            let (left, right, ridge) = (at(-1.0, 0.0), at(1.0, 0.0), random(45) - 0.5);
            let crest = [at(ridge + 0.25, 0.8), at(ridge - 0.2, 1.0)];
            self.mesh.polygon(&[left, right, crest[0], crest[1]], over.extend(0.7));
            self.mesh.triangle([left, at(-ridge, -0.6), right], under.extend(0.8));
        }
    }
}
