//! Track prints on the GPU.
//!
//! Each land's rings are mirrored in pages that are written once and then stay put. A frame draws
//! only the pages in sight: near ones print by print, and far ones as ribbons with arrows.

mod book;
mod brush;
mod choice;
mod layer;
mod mark;
mod mirror;
mod page;
mod painter;
mod shelf;
mod strain;

use super::Sight;
use super::gl::Gl;
use crate::geom::ground::Ground;
use crate::level::ZoneId;
use crate::sim::Sim;
use crate::sim::prints::Prints;
use mirror::Mirror;
use painter::Painter;
use std::collections::BTreeMap;

/// Needs a window.
pub struct Pages {
    mirrors: BTreeMap<ZoneId, Mirror>,
    painter: Painter,
}

impl Pages {
    pub fn new(gl: &mut Gl) -> Self {
        Self { mirrors: BTreeMap::new(), painter: Painter::new(gl) }
    }

    /// Makes room for each land of a level, so that none has to when it is first seen.
    pub fn show(&mut self, gl: &mut Gl, sim: &Sim) {
        let mut old = std::mem::take(&mut self.mirrors);
        for (zone, ..) in lands(sim) {
            self.mirrors.insert(zone, old.remove(&zone).unwrap_or_else(|| Mirror::new(gl)));
        }
        self.follow(gl, sim);
    }

    /// After the ground that `sight` sees, and before what stands on it.
    pub fn draw(&mut self, gl: &mut Gl, sim: &Sim, sight: &Sight) {
        self.follow(gl, sim);
        let land =
            (self.mirrors.get_mut(&sight.zone), sim.prints(sight.zone), sim.ground(sight.zone));
        if let (Some(mirror), Some(prints), Some(ground)) = land {
            self.painter.draw(gl, mirror, prints, ground, sight);
        }
    }

    /// Lands out of sight too, so that no frame has a backlog to upload.
    fn follow(&mut self, gl: &mut Gl, sim: &Sim) {
        for ((_, prints, ground), mirror) in lands(sim).zip(self.mirrors.values_mut()) {
            mirror.follow(gl, prints, ground);
        }
    }
}

fn lands(sim: &Sim) -> impl Iterator<Item = (ZoneId, &Prints, &Ground)> {
    let zones = (0..sim.level().zones.len()).map(ZoneId);
    zones.filter_map(|zone| Some((zone, sim.prints(zone)?, sim.ground(zone)?)))
}
