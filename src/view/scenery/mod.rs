//! Everything of a level that stays on the GPU, and the work of keeping it ready.

mod land;
mod landmarks;
mod pieces;

pub use land::Landscape;

use super::gl::{Buffer, Gl};
use super::terrain::{Haunt, Heights, Terrain, detail::Detail};
use super::things::Things;
use super::tunnels::{mouths, walls::Walls};
use super::{Eye, Quality};
use crate::level::{End, Level, Mouth, Space, Zone, ZoneId};
use crate::sim::Sim;
use glam::Vec3Swizzles;
use landmarks::{Landmark, Landmarks};
use pieces::Pieces;
use std::sync::Arc;

/// Chunks meshed ahead of need in one frame.
const CHUNKS_A_FRAME: u32 = 6;
/// Land is kept ready for this many metres about the eye.
const EYE_MARGIN: f32 = 24.0;

pub enum Shell {
    Land(Box<Landscape>),
    /// One copy, whichever mouth it is seen through, with each segment's first vertex.
    Tunnel {
        walls: Buffer,
        starts: Vec<usize>,
    },
}

pub struct Set {
    pub shell: Shell,
    pub fixtures: Pieces,
    /// Of its mouths.
    pub frames: Pieces,
}

pub struct Scenery {
    pub level: Arc<Level>,
    /// One for each zone.
    pub sets: Vec<Set>,
    pub heights: Heights,
    landmarks: Landmarks,
}

impl Scenery {
    /// Takes from `old` every zone that has not changed.
    pub fn new(gl: &mut Gl, level: Arc<Level>, things: &Things, old: Option<Self>) -> Self {
        let (old_level, old_sets) = old.map(|old| (old.level, old.sets)).unzip();
        let old_zones = old_level.iter().flat_map(|level| &level.zones);
        let mut spare: Vec<_> = old_zones.zip(old_sets.into_iter().flatten()).collect();
        let set = |(index, zone): (usize, &Zone)| {
            let mouths = level.mouths.iter().filter(|mouth| mouth.land == ZoneId(index));
            let shell = match spare.iter().position(|(old, _)| looks_the_same(old, zone)) {
                Some(same) => spare.swap_remove(same).1.shell,
                None => Shell::new(gl, zone, mouths.clone()),
            };

            let frames =
                mouths.map(|it| mouths::frame(it, &level[it.tunnel].palette, &zone.palette));
            let fixtures = Pieces::new(gl, things.fixtures(&level, ZoneId(index)));
            Set { shell, fixtures, frames: Pieces::new(gl, frames) }
        };
        let sets = level.zones.iter().enumerate().map(set).collect();
        Self { landmarks: Landmarks::new(&level), level, sets, heights: Heights::default() }
    }

    /// Catches up with every land's craters.
    pub fn follow(&mut self, gl: &mut Gl, sim: &Sim) {
        for (zone, set) in (0..).map(ZoneId).zip(&mut self.sets) {
            if let (Shell::Land(landscape), Some(ground)) = (&mut set.shell, sim.ground(zone)) {
                for damage in landscape.floor.follow(gl, ground) {
                    self.heights.forget(zone, &damage);
                    let in_zone =
                        self.landmarks.held.iter_mut().filter(|landmark| landmark.zone == zone);
                    in_zone.for_each(|landmark| landmark.ready = None);
                }
            }
        }
    }

    /// Meshes a little of the land that may be wanted next, and drops what will not be.
    pub fn look_ahead(&mut self, gl: &mut Gl, eye: &Eye, quality: Quality) {
        let mut budget = CHUNKS_A_FRAME;
        let here = Haunt { place: eye.pose.position.xz(), margin: EYE_MARGIN };
        let is_new_tunnel = self.landmarks.follow(&self.level, eye);
        for (zone, set) in (0..).map(ZoneId).zip(&mut self.sets) {
            let here = (zone == eye.zone).then_some(here);
            for (terrain, detail) in set.shell.terrains(quality) {
                if let Some(here) = here {
                    terrain.prepare(gl, detail, here, &mut budget);
                }
                terrain.tidy(detail, self.landmarks.haunts(zone).chain(here), is_new_tunnel);
            }
        }
        let unready =
            self.landmarks.held.iter_mut().find(|landmark| landmark.ready != Some(quality));
        if let Some(Landmark { zone, haunt, ready }) = unready {
            let mut terrains = self.sets[zone.0].shell.terrains(quality);
            if terrains.all(|(terrain, detail)| terrain.prepare(gl, detail, *haunt, &mut budget)) {
                *ready = Some(quality);
            }
        }
    }
}

impl Shell {
    fn new<'a>(gl: &mut Gl, zone: &Zone, mouths: impl Iterator<Item = &'a Mouth>) -> Self {
        match &zone.space {
            Space::Land(land) => {
                let entrances = mouths.filter(|mouth| mouth.end == End::Entrance);
                let poses = entrances.map(|mouth| mouth.pose).collect();
                Self::Land(Box::new(Landscape::new(gl, land, &zone.palette, poses)))
            }
            Space::Tunnel(tunnel) => {
                let Walls { vertices, starts } = Walls::new(tunnel, &zone.palette);
                Self::Tunnel { walls: gl.upload(&vertices), starts }
            }
        }
    }

    fn terrains(&mut self, quality: Quality) -> impl Iterator<Item = (&mut Terrain, Detail)> {
        let landscape = if let Self::Land(landscape) = self { Some(landscape) } else { None };
        landscape.into_iter().flat_map(move |landscape| landscape.terrains(quality))
    }
}

fn looks_the_same(old: &Zone, new: &Zone) -> bool {
    let [old_marks, new_marks] =
        [old, new].map(|zone| zone.tunnel().map(|tunnel| (&tunnel.looks, &tunnel.obstacles)));
    old.fingerprint == new.fingerprint && old.palette == new.palette && old_marks == new_marks
}
