//! A level's meshes that stay on the GPU, and the preloading of terrain.

mod batch;
mod land;
mod preload;
mod spare;

pub use land::LandMesh;
pub use spare::SpareScenes;

use super::gl::{Gl, GpuBuffer};
use super::portals::Portals;
use super::terrain::{HeightTexture, PreloadRegion};
use super::things::rail_posts;
use super::tunnels::{mouths, walls::WallMesh};
use super::{Eye, Quality};
use crate::level::{Level, Mouth, MouthEnd, Space, Zone, ZoneId};
use crate::sim::Sim;
use batch::StaticBatch;
use glam::Vec3Swizzles;
use preload::{PreloadPoint, PreloadPoints};
use std::sync::Arc;

/// Chunks meshed ahead of need in one frame. Top speed at `high` needs about one.
pub const CHUNKS_PER_FRAME: u32 = 3;
/// Land is kept ready for this many metres about the eye.
const EYE_MARGIN: f32 = 24.0;

pub enum ZoneGeometry {
    Land(Box<LandMesh>),
    /// The wall mesh, and the index of each segment's first vertex.
    Tunnel {
        walls: GpuBuffer,
        starts: Vec<usize>,
    },
}

pub struct ZoneMeshes {
    pub geometry: ZoneGeometry,
    pub rail_posts: StaticBatch,
    pub mouth_frames: StaticBatch,
}

pub struct StaticScene {
    pub portals: Portals,
    /// One for each zone.
    pub zones: Vec<ZoneMeshes>,
    pub heights: HeightTexture,
    points: PreloadPoints,
}

impl StaticScene {
    /// Reuses from `old` the geometry of every zone that has not changed.
    pub fn new(gl: &mut Gl, level: Arc<Level>, old: Option<Self>) -> Self {
        let (old_level, old_meshes) = old.map(|old| (old.portals.level, old.zones)).unzip();
        let old_zones = old_level.iter().flat_map(|level| &level.zones);
        let mut spare: Vec<_> = old_zones.zip(old_meshes.into_iter().flatten()).collect();
        let mut scene = Self::empty(level);
        while scene.add_zone(gl, &mut spare) {}
        scene
    }

    fn empty(level: Arc<Level>) -> Self {
        let (points, heights) = (PreloadPoints::new(&level), HeightTexture::default());
        Self { portals: Portals::new(level), points, zones: Vec::new(), heights }
    }

    /// Meshes the next zone, or returns false if it has them all.
    fn add_zone(&mut self, gl: &mut Gl, spare: &mut Vec<(&Zone, ZoneMeshes)>) -> bool {
        let (level, id) = (&self.portals.level, ZoneId(self.zones.len()));
        let Some(zone) = level.zones.get(id.0) else { return false };
        let mouths = level.mouths.iter().filter(|mouth| mouth.land == id);
        let geometry = match spare.iter().position(|(old, _)| looks_the_same(old, zone)) {
            Some(same) => spare.swap_remove(same).1.geometry,
            None => ZoneGeometry::new(gl, zone, mouths.clone()),
        };
        let frames = mouths.map(|it| mouths::frame(it, &level[it.tunnel].palette, &zone.palette));
        let rail_posts = StaticBatch::new(gl, rail_posts(level, id));
        self.zones.push(ZoneMeshes {
            geometry,
            rail_posts,
            mouth_frames: StaticBatch::new(gl, frames),
        });
        true
    }

    pub fn is_of(&self, level: &Arc<Level>) -> bool {
        Arc::ptr_eq(&self.portals.level, level)
    }

    /// Invalidates whatever new craters have changed.
    pub fn sync(&mut self, gl: &mut Gl, sim: &Sim) {
        for (zone, meshes) in (0..).map(ZoneId).zip(&mut self.zones) {
            if let Some((land, ground)) = meshes.geometry.land().zip(sim.ground(zone)) {
                for dirty in land.floor.sync(gl, ground) {
                    self.heights.invalidate(zone, &dirty);
                    let in_zone = self.points.held.iter_mut().filter(|point| point.zone == zone);
                    in_zone.for_each(|point| point.ready = None);
                }
            }
        }
    }

    /// Meshes a few terrain chunks that may be needed soon, and evicts those that are far away.
    pub fn preload(&mut self, gl: &mut Gl, eye: &Eye, quality: Quality, budget: &mut u32) {
        let here = PreloadRegion { place: eye.pose.position.xz(), margin: EYE_MARGIN };
        let is_new_tunnel = self.points.update(&self.portals.level, eye);
        for (zone, meshes) in (0..).map(ZoneId).zip(&mut self.zones) {
            let here = (zone == eye.zone).then_some(here);
            let regions: Vec<_> = self.points.regions(zone).chain(here).collect();
            for terrain in meshes.geometry.land().into_iter().flat_map(LandMesh::terrains) {
                if let Some(here) = here {
                    terrain.preload(gl, quality, here, budget);
                }
                terrain.evict(terrain.lod(quality), &regions, is_new_tunnel);
            }
        }
        let unready = self.points.held.iter_mut().find(|point| point.ready != Some(quality));
        if let Some(PreloadPoint { zone, region, ready }) = unready
            && let Some(land) = self.zones[zone.0].geometry.land()
            && land.terrains().all(|terrain| terrain.preload(gl, quality, *region, budget))
        {
            *ready = Some(quality);
        }
    }
}

impl ZoneGeometry {
    fn new<'a>(gl: &mut Gl, zone: &Zone, mouths: impl Iterator<Item = &'a Mouth>) -> Self {
        match &zone.space {
            Space::Land(land) => {
                let entrances = mouths.filter(|mouth| mouth.end == MouthEnd::Entrance);
                let poses = entrances.map(|mouth| mouth.pose).collect();
                Self::Land(Box::new(LandMesh::new(gl, land, &zone.palette, poses)))
            }
            Space::Tunnel(tunnel) => {
                let WallMesh { vertices, starts } = WallMesh::new(tunnel, &zone.palette);
                Self::Tunnel { walls: gl.upload(&vertices), starts }
            }
        }
    }

    pub fn land(&mut self) -> Option<&mut LandMesh> {
        if let Self::Land(land) = self { Some(land) } else { None }
    }
}

fn looks_the_same(old: &Zone, new: &Zone) -> bool {
    let [old_marks, new_marks] =
        [old, new].map(|zone| zone.tunnel().map(|tunnel| (&tunnel.looks, &tunnel.obstacles)));
    old.fingerprint == new.fingerprint && old.palette == new.palette && old_marks == new_marks
}
