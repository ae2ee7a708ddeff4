//! Track prints on the GPU.
//!
//! Each land's ring buffers of marks are copied to pages that are written only once. A frame draws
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
use crate::sim::prints::{Prints, TrailSegment};
use culling::VisiblePage;
use pipeline::MarkPipeline;
use std::collections::BTreeMap;
use zone::ZonePrints;

const MAX_OPEN_SEGMENTS: usize = 256;

/// Needs a window.
pub struct PrintRenderer {
    zones: BTreeMap<ZoneId, ZonePrints>,
    pipelines: [MarkPipeline; 3],
    /// The pages of prints, smears and segments for this frame.
    visible: [Vec<VisiblePage>; 3],
    open_segments: GpuBuffer,
}

impl PrintRenderer {
    pub fn new(gl: &mut Gl) -> Self {
        let pipelines = MarkPipeline::all(gl);
        let open_segments = gl.reserve::<TrailSegment>(MAX_OPEN_SEGMENTS);
        Self { zones: BTreeMap::new(), pipelines, visible: Default::default(), open_segments }
    }

    /// Makes room for each land of a level, so that none has to when it is first seen.
    pub fn show(&mut self, gl: &mut Gl, sim: &Sim) {
        let mut old = std::mem::take(&mut self.zones);
        for (zone, ..) in lands(sim) {
            self.zones.insert(zone, old.remove(&zone).unwrap_or_else(|| ZonePrints::new(gl)));
        }
        self.sync(gl, sim);
    }

    /// Uploads new marks for every land, even out of view, so that no frame has a backlog.
    fn sync(&mut self, gl: &mut Gl, sim: &Sim) {
        for ((_, prints, ground), zone_prints) in lands(sim).zip(self.zones.values_mut()) {
            zone_prints.sync(gl, prints, ground);
        }
    }
}

fn lands(sim: &Sim) -> impl Iterator<Item = (ZoneId, &Prints, &Ground)> {
    let zones = (0..sim.level().zones.len()).map(ZoneId);
    zones.filter_map(|zone| Some((zone, sim.prints(zone)?, sim.ground(zone)?)))
}
