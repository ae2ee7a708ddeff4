//! The sky: a dome with a colour gradient, and the sun, stars and clouds.

mod objects;

pub use objects::sky_objects;

use super::gl::{Gl, GpuBuffer};
use super::mesh::Mesh;
use crate::geom::angle;
use glam::Vec4;
use std::f32::consts::TAU;

/// The elevations of the dome's rings, in degrees: close together where the colour changes fast.
const RINGS: [f32; 15] =
    [-90.0, -35.0, -20.0, -11.0, -5.0, 0.0, 3.0, 6.0, 9.5, 14.0, 20.0, 27.0, 37.0, 55.0, 90.0];
const SECTORS: usize = 32;

/// One mesh serves every sky.
pub struct SkyDome(GpuBuffer);

impl SkyDome {
    pub fn new(gl: &mut Gl) -> Self {
        let mut mesh = Mesh::default();
        for rings in RINGS.windows(2) {
            for sector in 0..SECTORS {
                let corner = |(step, ring): (usize, usize)| {
                    let heading = TAU * ((sector + step) % SECTORS) as f32 / SECTORS as f32;
                    angle::direction(heading, rings[ring].to_radians())
                };
                mesh.polygon(&[(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), Vec4::ONE);
            }
        }
        Self(gl.upload(&mesh.vertices))
    }

    /// Draws only the bands between two elevations, since terrain hides the rest.
    pub fn draw(&self, gl: &mut Gl, lowest: f32, highest: f32) {
        let first = RINGS[1..].partition_point(|ring| ring.to_radians() < lowest);
        let end = RINGS[..RINGS.len() - 1].partition_point(|ring| ring.to_radians() <= highest);
        gl.draw(&self.0, first * SECTORS * 6..end * SECTORS * 6);
    }
}
