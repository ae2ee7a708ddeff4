//! The surface or a cave, on the GPU.

use super::pieces::Pieces;
use crate::geom::{Pose, angle};
use crate::level::{Land, Palette};
use crate::view::brushes::Brushes;
use crate::view::gl::{Buffer, Gl};
use crate::view::sky::heavens;
use crate::view::terrain::detail::Detail;
use crate::view::terrain::lamps::Lamps;
use crate::view::terrain::paint::{Lighting, Painter};
use crate::view::terrain::{Scale, Terrain};
use crate::view::{Quality, Sight};
use glam::{Vec3, Vec4};
use std::f32::consts::FRAC_PI_2;

pub struct Landscape {
    pub floor: Terrain,
    pub scale: Scale,
    above: Above,
    sight: f32,
}

enum Above {
    Sky { low: Buffer, high: Buffer },
    Roof { roof: Box<Terrain>, crystals: Pieces },
}

impl Landscape {
    pub fn new(gl: &mut Gl, land: &Land, palette: &Palette, entrances: Vec<Pose>) -> Self {
        let (lighting, above) = match &land.roof {
            None => {
                let [low, high] = [Quality::Low, Quality::High]
                    .map(|quality| gl.upload(&heavens(palette, quality).vertices));
                (Lighting::Sun, Above::Sky { low, high })
            }
            Some(roof) => {
                let lamps = Lamps::new(&land.floor, roof, palette);
                let painter = Painter::new(palette, roof, Lighting::CaveRoof(lamps.clone()));
                let roof = Box::new(Terrain::new(gl, roof, painter));
                let crystals = Pieces::new(gl, lamps.crystals());
                (Lighting::CaveFloor(lamps), Above::Roof { roof, crystals })
            }
        };
        let painter = Painter::new(palette, &land.floor, lighting).lit_by(entrances);
        let floor = Terrain::new(gl, &land.floor, painter);
        Self { floor, scale: Scale::new(&land.floor), above, sight: palette.sight }
    }

    /// The floor and any roof, each with its levels of detail.
    pub fn terrains(&mut self, quality: Quality) -> impl Iterator<Item = (&mut Terrain, Detail)> {
        let roof = match &mut self.above {
            Above::Sky { .. } => None,
            Above::Roof { roof, .. } => Some(&mut **roof),
        };
        let sight = self.sight;
        [&mut self.floor].into_iter().chain(roof).map(move |terrain| {
            let detail = Detail::new(terrain.ground().cell(), sight, quality);
            (terrain, detail)
        })
    }

    pub fn detail(&self, quality: Quality) -> Detail {
        Detail::new(self.floor.ground().cell(), self.sight, quality)
    }

    pub fn draw(
        &mut self,
        gl: &mut Gl,
        brushes: &Brushes,
        sight: &Sight,
        is_seen: impl Fn(Vec3, Vec3) -> bool,
    ) {
        for (terrain, detail) in self.terrains(sight.quality) {
            terrain.draw(gl, &brushes.terrain, sight, detail, &is_seen);
        }
        if let Above::Roof { crystals, .. } = &self.above {
            gl.apply(&brushes.solid, &[Vec4::ZERO]);
            crystals.draw(gl, is_seen);
        }
    }

    /// Fills in what nothing solid has covered.
    pub fn draw_sky(&self, gl: &mut Gl, brushes: &Brushes, sight: &Sight) {
        let (ground, reach) = (self.floor.ground(), self.detail(sight.quality).reach);
        let elevation = |height: f32| angle::atan2(height - sight.eye.position.y, 0.9 * reach);
        let lowest = elevation(ground.range().0).min(0.0);
        match &self.above {
            Above::Sky { low, high } => {
                gl.apply(&brushes.sky, &[]);
                brushes.dome.draw(gl, lowest, FRAC_PI_2);
                let heavens = if sight.quality == Quality::Low { low } else { high };
                gl.apply(&brushes.heavens, &[]);
                gl.draw(heavens, 0..heavens.capacity());
            }
            Above::Roof { roof, .. } if ground.size().length() > reach => {
                gl.apply(&brushes.sky, &[]);
                brushes.dome.draw(gl, lowest, elevation(roof.ground().range().1).max(0.0));
            }
            Above::Roof { .. } => {}
        }
    }
}
