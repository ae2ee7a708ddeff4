//! A zone's light and haze, packed as `assets/shaders/scene.glsl` reads them.

use super::Frustum;
use super::gl::SceneUniforms;
use super::terrain::TerrainRenderer;
use crate::level::Zone;
use glam::{Vec3, Vec4};

/// The fraction of a land's height that mist can fill.
const MIST_DEPTH: f32 = 0.45;

pub fn pack(frustum: &Frustum, zone: &Zone, floor: Option<&TerrainRenderer>) -> SceneUniforms {
    let palette = &zone.palette;
    let (low, high) = zone.land().map_or((0.0, 0.0), |land| land.floor.range());
    let is_outdoors = zone.land().is_some_and(|land| land.roof.is_none());
    let (mut reach, mut levels, mut heights) = (frustum.draw_distance, Vec4::ZERO, Vec4::ZERO);
    if let Some(floor) = floor {
        let lod = floor.lod(frustum.quality);
        reach = lod.draw_distance;
        levels = Vec4::new(lod.cell, lod.range(0), lod.morph_start(), lod.top_level() as f32);
        let ahead = frustum.eye.forward();
        heights = Vec4::new(floor.encoding.floor, floor.encoding.step, ahead.x, ahead.z);
    }
    let values = [
        frustum.eye.position.extend(frustum.time),
        frustum.focus.extend(frustum.pixel),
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
    SceneUniforms { view_projection: frustum.view_projection, values }
}
