//! The materials of models, and their lighting.

use super::Instance;
use crate::content::model::Material;
use crate::content::{Defence, Palette};
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE};
use crate::view::things::context::{DrawContext, GAMEPLAY_HAZE};
use glam::Vec3;

const CHARCOAL: Vec3 = Vec3::new(0.15, 0.13, 0.24);
const WARNING_WHITE: Vec3 = Vec3::new(1.0, 0.96, 0.8);
/// A cool colour, so that a crystal is not mistaken for gold.
const CRYSTAL: Vec3 = Vec3::new(0.84, 0.74, 1.0);
const FOLIAGE: Vec3 = Vec3::new(0.2, 0.47, 0.42);

impl Material {
    /// Its colour, and how much shadow darkens it.
    pub(super) fn colour_and_shading(self, palette: &Palette, instance: &Instance) -> (Vec3, f32) {
        match self {
            Self::White => (WHITE.truncate(), 0.72),
            Self::Dark => (CHARCOAL, 0.8),
            Self::Steel => (STEEL.truncate(), 1.0),
            Self::Cyan => (CYAN.truncate(), 0.25),
            Self::Red => (RED.truncate(), 0.6),
            Self::Gold => (GOLD.truncate(), 0.35),
            Self::Hot => {
                (RED.truncate().lerp(WARNING_WHITE, (instance.warning * 1.5).min(1.0)), 0.0)
            }
            Self::Guarded => match instance.defence {
                Some(Defence::Armour) => Self::Steel.colour_and_shading(palette, instance),
                Some(Defence::Closed | Defence::Invulnerable) => (CHARCOAL * 1.9, 1.0),
                _ => Self::Red.colour_and_shading(palette, instance),
            },
            Self::Stone => (palette.lit.0.lerp(palette.shade.0, 0.35), 1.0),
            Self::Pale => (palette.peak.0.lerp(palette.lit.0, 0.4), 0.8),
            Self::Plant => (FOLIAGE.lerp(palette.shade.0, 0.3), 0.6),
            Self::Lamp => (palette.light.0.lerp(CRYSTAL, 0.7), 0.5),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Lighting {
    /// Towards the light.
    direction: Vec3,
    /// What a colour is multiplied by in full shade.
    shade: Vec3,
    pub(super) haze: f32,
}

impl Lighting {
    /// A light fixed to the camera, so that the craft's lighting stays the same through a mouth.
    pub fn camera_lit(ctx: &DrawContext) -> Self {
        let direction = ctx.frustum.eye.vector(Vec3::new(-0.5, 0.84, 0.16)).normalize();
        Self { direction, shade: Vec3::new(0.46, 0.45, 0.64), haze: GAMEPLAY_HAZE }
    }

    /// The sun, with enough light from the camera to show an enemy's shape against it.
    pub fn sun_and_camera_lit(ctx: &DrawContext) -> Self {
        let (camera_lit, sunlit) = (Self::camera_lit(ctx), Self::sunlit(ctx));
        let direction = (camera_lit.direction + sunlit.direction * 0.6).normalize();
        Self { direction, shade: camera_lit.shade.lerp(sunlit.shade, 0.5), ..camera_lit }
    }

    /// As the ground is lit.
    pub fn sunlit(ctx: &DrawContext) -> Self {
        let shade = (ctx.palette.shade.0 / ctx.palette.lit.0.max(Vec3::splat(0.05)))
            .clamp(Vec3::splat(0.3), Vec3::splat(0.85));
        Self { direction: (ctx.sun + Vec3::Y * 0.35).normalize(), shade, haze: 1.0 }
    }

    pub(super) fn light(&self, (colour, shading): (Vec3, f32), normal: Vec3) -> Vec3 {
        let shadow = (0.62 - 0.72 * normal.dot(self.direction)).clamp(0.0, 1.0);
        colour * Vec3::ONE.lerp(self.shade, shadow * shading)
    }
}
