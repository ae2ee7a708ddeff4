//! The surface or a cave, on the GPU.

use super::batch::StaticBatch;
use crate::content::Palette;
use crate::geom::{Pose, angle};
use crate::level::Land;
use crate::view::gl::{Gl, GpuBuffer};
use crate::view::pipelines::Pipelines;
use crate::view::portals::PortalNode;
use crate::view::sky::sky_objects;
use crate::view::terrain::TerrainRenderer;
use crate::view::terrain::lamps::CaveLamps;
use crate::view::terrain::shading::{TerrainLighting, TerrainShading};
use crate::view::{Frustum, Quality};
use glam::Vec4;
use std::f32::consts::FRAC_PI_2;

pub struct LandMesh {
    pub floor: TerrainRenderer,
    overhead: Overhead,
}

enum Overhead {
    Sky { low: GpuBuffer, high: GpuBuffer },
    Roof { roof: Box<TerrainRenderer>, crystals: StaticBatch },
}

impl LandMesh {
    pub fn new(gl: &mut Gl, land: &Land, palette: &Palette, entrances: Vec<Pose>) -> Self {
        let (lighting, overhead) = match &land.roof {
            None => {
                let [low, high] = [Quality::Low, Quality::High]
                    .map(|quality| gl.upload(&sky_objects(palette, quality).vertices));
                (TerrainLighting::Sun, Overhead::Sky { low, high })
            }
            Some(roof) => {
                let lamps = CaveLamps::new(&land.floor, roof, palette);
                let shading =
                    TerrainShading::new(palette, roof, TerrainLighting::CaveRoof(lamps.clone()));
                let roof = Box::new(TerrainRenderer::new(gl, roof, shading));
                let crystals = StaticBatch::new(gl, lamps.crystals());
                (TerrainLighting::CaveFloor(lamps), Overhead::Roof { roof, crystals })
            }
        };
        let shading = TerrainShading::new(palette, &land.floor, lighting).lit_by(entrances);
        Self { floor: TerrainRenderer::new(gl, &land.floor, shading), overhead }
    }

    /// The floor and any roof.
    pub fn terrains(&mut self) -> impl Iterator<Item = &mut TerrainRenderer> {
        let roof = match &mut self.overhead {
            Overhead::Sky { .. } => None,
            Overhead::Roof { roof, .. } => Some(&mut **roof),
        };
        [&mut self.floor].into_iter().chain(roof)
    }

    pub fn draw(&mut self, gl: &mut Gl, pipelines: &Pipelines, node: &PortalNode) {
        self.terrains().for_each(|terrain| terrain.draw(gl, pipelines, node));
        if let Overhead::Roof { crystals, .. } = &self.overhead {
            gl.apply(&pipelines.solid, &[Vec4::ZERO]);
            crystals.draw(gl, node, None);
        }
    }

    /// Call this after the opaque meshes, so that hidden sky is not shaded.
    pub fn draw_sky(&self, gl: &mut Gl, pipelines: &Pipelines, frustum: &Frustum) {
        let (ground, reach) = (&self.floor.ground, self.floor.lod(frustum.quality).draw_distance);
        let elevation = |height: f32| angle::atan2(height - frustum.eye.position.y, 0.9 * reach);
        let lowest = elevation(ground.range().0).min(0.0);
        match &self.overhead {
            Overhead::Sky { low, high } => {
                gl.apply(&pipelines.sky, &[]);
                pipelines.dome.draw(gl, lowest, FRAC_PI_2);
                let sky_objects = if frustum.quality == Quality::Low { low } else { high };
                gl.apply(&pipelines.sky_objects, &[]);
                gl.draw(sky_objects, 0..sky_objects.capacity());
            }
            Overhead::Roof { roof, .. } if ground.size().length() > reach => {
                gl.apply(&pipelines.sky, &[]);
                pipelines.dome.draw(gl, lowest, elevation(roof.ground.range().1).max(0.0));
            }
            Overhead::Roof { .. } => {}
        }
    }
}
