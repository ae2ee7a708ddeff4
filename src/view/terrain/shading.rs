//! The colour of each facet, and where the shadows fall.

use super::lamps::CaveLamps;
use crate::content::Palette;
use crate::geom::ground::Ground;
use crate::geom::polygon::normal;
use crate::geom::{Pose, angle, smoothstep};
use crate::view::canvas::colour::CYAN;
use crate::view::mesh::to_rgba8;
use crate::view::noise::{hash_noise, value_noise};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// The longest shadow, in metres and in cells, whichever is longer.
const SHADOW_METRES: f32 = 700.0;
const SHADOW_CELLS: f32 = 24.0;
/// Shadows are cast as if the sun were higher. A sun low enough to see would leave valleys dark.
const SHADOW_PITCH: f32 = 1.5;
/// Metres that the light from an entrance reaches.
const ENTRANCE_LIGHT_RANGE: f32 = 75.0;

/// A triangle's colours in sunlight and in shadow.
#[derive(Clone, Copy, Debug)]
pub struct FaceColours {
    pub lit: Vec3,
    pub shade: Vec3,
    /// The strength of its specular highlight.
    pub gloss: f32,
    /// The level part of its normal, or zero where it is too steep to ride.
    pub downhill: Vec2,
}

impl FaceColours {
    pub fn packed(self, sunlight: f32) -> [[u8; 4]; 2] {
        [to_rgba8(self.lit.extend(0.5 + 0.5 * sunlight)), to_rgba8(self.shade.extend(self.gloss))]
    }
}

#[derive(Clone, Debug)]
pub enum TerrainLighting {
    Sun,
    CaveFloor(CaveLamps),
    CaveRoof(CaveLamps),
}

#[derive(Clone, Debug)]
pub struct TerrainShading {
    pub palette: Palette,
    lighting: TerrainLighting,
    sun: Vec3,
    /// The slope of the rays that cast shadows.
    rise: f32,
    /// Each one casts cyan light on the ground in front of it.
    entrances: Vec<Pose>,
    low: f32,
    high: f32,
    cell: f32,
}

impl TerrainShading {
    pub fn new(palette: &Palette, original: &Ground, lighting: TerrainLighting) -> Self {
        let ((low, high), cell) = (original.range(), original.cell());
        Self {
            palette: palette.clone(),
            lighting,
            sun: palette.sun_direction(),
            rise: angle::tan((palette.sun.1.to_radians() * SHADOW_PITCH).clamp(0.05, 1.4)),
            entrances: Vec::new(),
            low,
            high,
            cell,
        }
    }

    pub fn lit_by(self, entrances: Vec<Pose>) -> Self {
        Self { entrances, ..self }
    }

    pub fn is_cave(&self) -> bool {
        !matches!(self.lighting, TerrainLighting::Sun)
    }

    pub fn is_roof(&self) -> bool {
        matches!(self.lighting, TerrainLighting::CaveRoof(_))
    }

    /// The offset from a point to the furthest ground, up to `above` metres higher, that can shade
    /// it.
    pub fn shadow_reach(&self, above: f32, stride: i32) -> Vec2 {
        let longest =
            if self.is_cave() { 0.0 } else { SHADOW_METRES.max(SHADOW_CELLS * self.cell) };
        let metres = above / self.rise + 2.0 * self.cell * stride as f32;
        self.sun.xz().normalize_or_zero() * metres.clamp(0.0, longest)
    }

    /// How far a point is above the edge of the shadows, from −1 to 1, on a grid `stride` cells
    /// wide. It passes through zero between vertices, so shadows have sharp edges that cross facets.
    pub fn sunlight(&self, ground: &Ground, point: Vec3, stride: i32) -> f32 {
        let (sunwards, step) = (self.sun.xz().normalize_or_zero(), self.cell * stride as f32);
        let reach = self.shadow_reach(self.high - point.y, stride).length();
        let full = 2.0 * step * self.rise;
        let (mut clearance, mut along) = (full, 2.0 * step);
        while along < reach && clearance > -full {
            let ray = point.y + along * self.rise;
            clearance = clearance.min(ray - ground.height(point.xz() + sunwards * along));
            along += step.max(along * 0.06);
        }
        (clearance / full).max(-1.0)
    }

    /// `corners` are anticlockwise from outside. `smooth_normal` is that of the surrounding ground.
    pub fn colours(&self, corners: [Vec3; 3], smooth_normal: Vec3, scorch: f32) -> FaceColours {
        let centre = corners.iter().sum::<Vec3>() / 3.0;
        let grain =
            Vec3::from([0, 1, 2].map(|seed| {
                hash_noise((centre.xz() * (3.0 / self.cell)).round().as_ivec2(), seed)
            }));
        // With face normals alone, a smooth slope looks like a checkerboard. A random tilt, larger
        // on cliffs, makes it look like rough rock instead.
        let tilt = (grain - 0.5) * (0.03 + 0.34 * smoothstep(0.98, 0.75, smooth_normal.y.abs()));
        let normal = (normal(corners).lerp(smooth_normal, 0.7) + tilt).normalize_or_zero();
        let colours = match &self.lighting {
            TerrainLighting::Sun => {
                self.sunlit(self.albedo(centre, smooth_normal, grain.y), normal, grain.y)
            }
            TerrainLighting::CaveFloor(lamps) | TerrainLighting::CaveRoof(lamps) => {
                let colour = lamps.colour(&self.palette, centre, normal, grain.y);
                FaceColours { lit: colour, shade: colour, gloss: 0.0, downhill: Vec2::ZERO }
            }
        };
        // Scorch is faint and uneven, so that many craters together still show their shapes.
        let (soot, burnt) = (self.palette.shade.0 * 0.5, scorch.min(0.6) * (0.12 + 0.5 * grain.x));
        // It turns blue as it weakens, since faint cyan on warm ground is grey.
        let entrance_light = self.entrance_light(centre, normal);
        let entrance_light = CYAN.truncate()
            * Vec3::new(1.0, (0.2 + entrance_light).min(1.0), 1.0)
            * 0.8
            * entrance_light;
        let brightened = |colour: Vec3| {
            colour.with_x(colour.x * (1.0 - entrance_light.z)) + (1.0 - colour) * entrance_light
        };
        FaceColours {
            lit: brightened(colours.lit.lerp(soot * 1.5, burnt)),
            shade: brightened(colours.shade.lerp(soot, burnt)),
            gloss: colours.gloss * (1.0 - burnt),
            downhill: normal.xz() * smoothstep(0.7, 0.85, normal.y),
        }
    }

    /// How much light from entrances falls on a facet, from 0 to 1.
    fn entrance_light(&self, centre: Vec3, normal: Vec3) -> f32 {
        let from = |entrance: &Pose| {
            let to_it = entrance.position - centre;
            let fade = (1.0 - to_it.length() / ENTRANCE_LIGHT_RANGE).max(0.0);
            let in_front = smoothstep(-6.0, 4.0, to_it.dot(entrance.forward()));
            fade * fade * in_front * (0.3 + normal.dot(to_it.normalize_or_zero())).clamp(0.0, 1.0)
        };
        self.entrances.iter().map(from).fold(0.0, f32::max)
    }

    fn sunlit(&self, albedo: Vec3, normal: Vec3, grain: f32) -> FaceColours {
        let Palette { lit, shade, light, sky, .. } = &self.palette;
        let facing = normal.dot(self.sun);
        // Ambient light: the sky lights faces that point up. Faces that point to one side get
        // bounce light from the ground, and those to the other side the sky's colour.
        let sideways = normal.dot(Vec3::new(self.sun.z, 0.0, -self.sun.x));
        let tint = Vec3::ONE.lerp(albedo / lit.0.max(Vec3::splat(0.1)), 0.4);
        let in_shadow =
            (shade.0 * tint * (0.68 + 0.34 * normal.y + 0.25 * facing + 0.1 * sideways))
                .lerp(albedo, 0.07 + 0.06 * normal.y + 0.05 * grain + 0.12 * sideways.max(0.0))
                .lerp(sky.0, 0.38 * (-sideways).max(0.0));
        // Level ground is almost fully lit, however low the sun is. Slopes that face sideways are
        // darkened, so that hills show their shape when the sun is behind the camera.
        let level = self.sun.y.max(0.05);
        let grazing = ((facing + 0.12) / (level + 0.12)).clamp(0.0, 1.0);
        let direct = (0.9 * grazing * grazing + 0.1 * smoothstep(level, level + 0.3, facing))
            * (1.0 - 0.55 * sideways * sideways);
        let glint = 0.22 * smoothstep(level + 0.1, 1.0, facing);
        let in_sun = in_shadow.lerp(albedo, direct).lerp(light.0, glint);
        let mottle = 1.0 + 0.05 * (grain - 0.5);
        FaceColours {
            lit: in_sun * mottle,
            shade: in_shadow * mottle,
            gloss: grazing * (0.3 + 0.3 * grain * grain),
            downhill: Vec2::ZERO,
        }
    }

    /// The unlit colour of the ground: patches on flat land, banded rock on cliffs, and peaks.
    fn albedo(&self, centre: Vec3, normal: Vec3, grain: f32) -> Vec3 {
        let Palette { lit, peak, .. } = &self.palette;
        let (cliff, patch) =
            (self.palette.cliff(), value_noise(centre.xz() / (22.0 * self.cell), 1));
        let flat = lit.0.lerp(cliff, 0.2 * smoothstep(0.5, 0.1, patch));
        let flat = flat.lerp(peak.0, 0.22 * smoothstep(0.55, 0.9, patch));
        let layer = (centre.y / (1.6 * self.cell) + 1.5 * patch).floor();
        let rock = cliff.lerp(lit.0, 0.45 * hash_noise(IVec2::new(layer as i32, 0), 2));
        let steep = smoothstep(0.9, 0.66, normal.y + 0.04 * (grain - 0.5));
        let height = (centre.y - self.low) / (self.high - self.low).max(60.0);
        let summit = smoothstep(0.58, 0.8, height + 0.12 * (grain + patch - 1.0));
        flat.lerp(rock, steep).lerp(peak.0, summit * (1.0 - 0.45 * steep))
    }
}
