//! A zone's light and haze, packed as `assets/shaders/scene.glsl` reads them.

use super::Sight;
use super::gl::Scene;
use super::scenery::Landscape;
use crate::level::Zone;
use glam::{Vec3, Vec4};

/// The share of a land's height that mist can fill.
const MIST_DEPTH: f32 = 0.45;

pub fn scene(sight: &Sight, zone: &Zone, landscape: Option<&Landscape>) -> Scene {
    let palette = &zone.palette;
    let (low, high) = zone.land().map_or((0.0, 0.0), |land| land.floor.range());
    let is_outdoors = zone.land().is_some_and(|land| land.roof.is_none());
    let (mut reach, mut levels, mut heights) = (sight.reach, Vec4::ZERO, Vec4::ZERO);
    if let Some(landscape) = landscape {
        let detail = landscape.detail(sight.quality);
        reach = detail.reach;
        levels =
            Vec4::new(detail.cell, detail.range(0), detail.melt_start(), detail.top_level() as f32);
        heights = Vec4::new(landscape.scale.floor, landscape.scale.step, 0.0, 0.0);
    }
    let values = [
        sight.eye.position.extend(sight.time),
        sight.focus.extend(sight.pixel),
        palette.sun_direction().extend(reach),
        palette.haze.0.extend(palette.mist.clamp(0.0, 1.0)),
        palette.dusk().extend(low),
        palette.sky.0.extend(((high - low) * MIST_DEPTH).max(30.0)),
        if is_outdoors { palette.glare() } else { Vec3::ZERO }.extend(0.0),
        palette.lit.0.extend(0.0),
        palette.shade.0.extend(0.0),
        levels,
        heights,
    ];
    Scene { view_projection: sight.view_projection, values }
}
