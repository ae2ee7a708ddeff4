//! Track prints on the GPU.
//!
//! Each land's ring buffers of prints are copied to pages that are written only once. A frame draws
//! only the pages in view: near ones print by print, and far ones as ribbons with arrows.

mod culling;
mod draw;
mod gpu_pages;
mod lod_bias;
mod mark;
mod page;
mod page_index;
mod pass;
mod pipeline;
mod zone;

use super::gl::{Gl, GpuBuffer};
use crate::geom::ground::Ground;
use crate::level::ZoneId;
use crate::sim::Sim;
use crate::sim::prints::Prints;
use culling::VisiblePage;
use pass::Ribbon;
use pipeline::MarkPipeline;
use std::collections::BTreeMap;
use zone::ZonePrints;

/// Of the segments in a frame: those in pages, and those that tanks are still making.
const MAX_SEGMENTS: usize = 500;
const MAX_OPEN_SEGMENTS: usize = 256;
/// Of each kind, for the next land of a hunt.
const MARKS_PER_FRAME: usize = 400;

/// Needs a window.
pub struct PrintRenderer {
    zones: BTreeMap<ZoneId, ZonePrints>,
    /// For the next land of a hunt.
    next: Option<ZonePrints>,
    pipelines: [MarkPipeline; 3],
    /// The pages of prints, smears and segments for this frame.
    visible: [Vec<VisiblePage>; 3],
    /// For far trails, and for their arrows.
    ribbons: [GpuBuffer; 2],
}

impl PrintRenderer {
    pub fn new(gl: &mut Gl) -> Self {
        let pipelines = MarkPipeline::all(gl);
        let ribbons = [(); 2].map(|()| gl.reserve::<Ribbon>(MAX_SEGMENTS + MAX_OPEN_SEGMENTS));
        Self { zones: BTreeMap::new(), next: None, pipelines, visible: Default::default(), ribbons }
    }

    /// Makes room for each land of a level, so that none has to when it is first seen.
    pub fn show(&mut self, gl: &mut Gl, sim: &Sim) {
        let mut old = std::mem::take(&mut self.zones);
        for (zone, ..) in lands(sim) {
            self.zones.insert(zone, old.remove(&zone).unwrap_or_else(|| ZonePrints::new(gl)));
        }
        self.sync(gl, sim);
    }

    /// Uploads some of the prints of a hunt's next land.
    pub fn preload(&mut self, gl: &mut Gl, sim: &Sim) {
        if let Some((_, prints, ground)) = sim.next_land() {
            let next = self.next.get_or_insert_with(|| ZonePrints::new(gl));
            next.sync(gl, prints, ground, MARKS_PER_FRAME);
        }
    }

    /// The last land's buffers are used again for the land after this one.
    pub fn enter_land(&mut self, sim: &Sim) {
        if let Some((land, next)) = sim.level().hunt.zip(self.next.take()) {
            self.next = self.zones.insert(land.zone, next);
        }
    }

    /// Uploads new marks for every land, even out of view, so that no frame has a backlog.
    pub fn sync(&mut self, gl: &mut Gl, sim: &Sim) {
        for ((_, prints, ground), zone_prints) in lands(sim).zip(self.zones.values_mut()) {
            zone_prints.sync(gl, prints, ground, usize::MAX);
        }
    }
}

fn lands(sim: &Sim) -> impl Iterator<Item = (ZoneId, &Prints, &Ground)> {
    let zones = (0..sim.level().zones.len()).map(ZoneId);
    zones.filter_map(|zone| Some((zone, sim.prints(zone)?, sim.ground(zone)?)))
}
