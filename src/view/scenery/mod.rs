//! Everything of a level that stays on the GPU, and the work of keeping it ready.

mod land;
mod pieces;

pub use land::Landscape;

use super::gl::{Buffer, Gl};
use super::terrain::{Haunt, Heights};
use super::things::Things;
use super::tunnels::{mouths, walls::Walls};
use super::{Eye, Quality};
use crate::level::{End, Level, Mouth, Space, Zone, ZoneId};
use crate::sim::Sim;
use glam::Vec3Swizzles;
use pieces::Pieces;
use std::sync::Arc;

/// Chunks meshed ahead of need in one frame.
const CHUNKS_A_FRAME: u32 = 6;
/// Land is kept ready for this many metres about the eye, and about the start and each mouth.
/// The second is the wider, so that there is nothing left to mesh on the way into a tunnel.
const EYE_MARGIN: f32 = 24.0;
const LANDMARK_MARGIN: f32 = 110.0;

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

/// A place where the camera can arrive all at once.
struct Landmark {
    zone: ZoneId,
    haunt: Haunt,
    /// The quality at which all the land about it is meshed.
    ready: Option<Quality>,
}

pub struct Scenery {
    pub level: Arc<Level>,
    /// One for each zone.
    pub sets: Vec<Set>,
    pub heights: Heights,
    landmarks: Vec<Landmark>,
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
        let mouths = level.mouths.iter().map(|mouth| (mouth.land, mouth.pose.position));
        let landmark = |(zone, place): (ZoneId, glam::Vec3)| Landmark {
            zone,
            haunt: Haunt { place: place.xz(), margin: LANDMARK_MARGIN },
            ready: None,
        };
        let landmarks =
            mouths.chain([(ZoneId::SURFACE, level.start.position)]).map(landmark).collect();
        Self { level, sets, heights: Heights::default(), landmarks }
    }

    /// Catches up with every land's craters.
    pub fn follow(&mut self, gl: &mut Gl, sim: &Sim) {
        for (zone, set) in (0..).map(ZoneId).zip(&mut self.sets) {
            if let (Shell::Land(landscape), Some(ground)) = (&mut set.shell, sim.ground(zone)) {
                for damage in landscape.floor.follow(gl, ground) {
                    self.heights.forget(zone, &damage);
                    let in_zone =
                        self.landmarks.iter_mut().filter(|landmark| landmark.zone == zone);
                    in_zone.for_each(|landmark| landmark.ready = None);
                }
            }
        }
    }

    /// Meshes a little of the land that may be wanted next, and drops what will not be.
    pub fn look_ahead(&mut self, gl: &mut Gl, eye: &Eye, quality: Quality) {
        let mut budget = CHUNKS_A_FRAME;
        let here = Haunt { place: eye.pose.position.xz(), margin: EYE_MARGIN };
        if let Shell::Land(landscape) = &mut self.sets[eye.zone.0].shell {
            let in_zone = self.landmarks.iter().filter(|landmark| landmark.zone == eye.zone);
            let haunts = in_zone.map(|landmark| landmark.haunt).chain([here]);
            for (terrain, detail) in landscape.terrains(quality) {
                terrain.prepare(gl, detail, here, &mut budget);
                terrain.tidy(detail, haunts.clone());
            }
        }
        let Some(index) = self.most_pressing(eye, quality) else { return };
        let landmark = &mut self.landmarks[index];
        if let Shell::Land(landscape) = &mut self.sets[landmark.zone.0].shell {
            let mut terrains = landscape.terrains(quality);
            if terrains
                .all(|(terrain, detail)| terrain.prepare(gl, detail, landmark.haunt, &mut budget))
            {
                landmark.ready = Some(quality);
            }
        }
    }

    /// The unready landmark that can be reached soonest. A tunnel brings both its ends as near
    /// as the nearer.
    fn most_pressing(&self, eye: &Eye, quality: Quality) -> Option<usize> {
        let distance = |&index: &usize| {
            let Some(mouth) = self.level.mouths.get(index) else { return f32::MAX };
            let ends = self.level.mouths.iter().filter(|end| end.tunnel == mouth.tunnel);
            let near = ends.filter(|end| end.land == eye.zone);
            let nearest = near.map(|end| end.pose.position.distance(eye.pose.position));
            nearest.fold(if mouth.tunnel == eye.zone { 0.0 } else { f32::MAX }, f32::min)
        };
        let unready =
            (0..self.landmarks.len()).filter(|&it| self.landmarks[it].ready != Some(quality));
        unready.min_by(|a, b| distance(a).total_cmp(&distance(b)))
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
}

fn looks_the_same(old: &Zone, new: &Zone) -> bool {
    let [old_marks, new_marks] =
        [old, new].map(|zone| zone.tunnel().map(|tunnel| (&tunnel.looks, &tunnel.obstacles)));
    old.fingerprint == new.fingerprint && old.palette == new.palette && old_marks == new_marks
}
