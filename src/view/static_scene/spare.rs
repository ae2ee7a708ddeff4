//! The scenes of a hunt's other lands. Each is built, and dropped, a little in each frame.

use super::{LandMesh, StaticScene};
use crate::geom::Pose;
use crate::level::HuntLand;
use crate::sim::Sim;
use crate::view::gl::Gl;
use crate::view::terrain::HeightTexture;
use crate::view::{Eye, Quality};
use glam::Vec2;

#[derive(Default)]
pub struct SpareScenes {
    /// Kept so that a restart is immediate.
    first: Option<StaticScene>,
    next: Option<StaticScene>,
    last: Option<StaticScene>,
}

impl SpareScenes {
    /// The scene of the simulation's level, in place of `shown`.
    pub fn exchange(&mut self, gl: &mut Gl, sim: &Sim, shown: Option<StaticScene>) -> StaticScene {
        let level = sim.level();
        match shown {
            Some(shown) if shown.is_of(level) => return shown,
            Some(shown) if shown.is_of(sim.first_level()) => self.first = Some(shown),
            _ if level.hunt.is_some() => self.last = shown,
            _ => {
                *self = Self::default();
                return StaticScene::new(gl, level.clone(), shown);
            }
        }
        self.first.take_if(|first| !first.is_of(sim.first_level()));
        let ready = self.next.take().filter(|it| it.is_of(level));
        let ready = ready.or_else(|| self.first.take_if(|it| it.is_of(level)));
        let mut scene = ready.unwrap_or_else(|| StaticScene::empty(level.clone()));
        while scene.add_zone(gl, &mut Vec::new()) {}
        // All scenes share one texture.
        scene.heights = HeightTexture::default();
        scene
    }

    /// Once a frame. `budget` is how many more chunks the frame may mesh.
    pub fn update(&mut self, gl: &mut Gl, sim: &Sim, quality: Quality, budget: &mut u32) {
        if let Some(last) = &mut self.last {
            let lands = last.zones.iter_mut().filter_map(|zone| zone.geometry.land());
            let is_empty = lands.flat_map(LandMesh::terrains).all(|terrain| {
                terrain.evict(terrain.lod(quality), &[], true);
                terrain.is_empty()
            });
            self.last.take_if(|_| is_empty);
        } else if let Some((level, ..)) = sim.next_land() {
            self.next.take_if(|next| !next.is_of(level));
            let next = self.next.get_or_insert_with(|| StaticScene::empty(level.clone()));
            if !next.add_zone(gl, &mut Vec::new()) {
                let eye =
                    Eye { zone: HuntLand::ARRIVAL, pose: Pose::IDENTITY, tan_half_fov: Vec2::ONE };
                next.preload(gl, &eye, quality, budget);
            }
        }
    }
}
