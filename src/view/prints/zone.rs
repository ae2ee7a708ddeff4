//! One zone's prints on the GPU.

use super::gpu_pages::GpuPages;
use super::lod_bias::LodBias;
use super::page::PageLimits;
use super::page_index::PageIndex;
use crate::geom::ground::Ground;
use crate::sim::prints::{Prints, TrailSegment};
use crate::view::gl::Gl;

const PRINT_PAGE: PageLimits = PageLimits { marks: 120, metres: 90.0, seconds: 12.0, rut: 0.6 };
/// Smears are meant to lie over one another.
const SMEAR_PAGE: PageLimits = PageLimits { rut: 0.0, ..PRINT_PAGE };
/// From afar, all the tanks on one road leave one trail.
const SEGMENT_PAGE: PageLimits = PageLimits { marks: 24, metres: 400.0, seconds: 60.0, rut: 10.0 };

pub struct ZonePrints {
    pub trail: GpuPages,
    pub smears: GpuPages,
    pub segment_index: PageIndex<TrailSegment>,
    /// By slot.
    pub segments: Vec<TrailSegment>,
    pub lod_bias: LodBias,
    /// Identifies the simulation's prints that it holds. A restart changes it.
    instance_id: Option<u32>,
}

impl ZonePrints {
    pub fn new(gl: &mut Gl) -> Self {
        let [trail, smears] = [PRINT_PAGE, SMEAR_PAGE].map(|limits| GpuPages::new(gl, limits));
        Self {
            trail,
            smears,
            segment_index: PageIndex::new(SEGMENT_PAGE, 0),
            segments: Vec::new(),
            lod_bias: LodBias::default(),
            instance_id: None,
        }
    }

    /// Uploads at most `most` new marks of each kind.
    pub fn sync(&mut self, gl: &mut Gl, prints: &Prints, ground: &Ground, most: usize) {
        if self.instance_id.replace(prints.instance_id()) != Some(prints.instance_id()) {
            self.trail.index.clear_for(prints.trail());
            self.smears.index.clear_for(prints.smears());
            self.segment_index.clear_for(prints.segments());
            self.lod_bias = LodBias::default();
        }
        self.trail.sync(gl, prints.trail(), ground, most);
        self.smears.sync(gl, prints.smears(), ground, most);
        self.segment_index.sync(prints.segments(), ground, most, |slot, segment| {
            self.segments.resize(self.segments.len().max(slot + 1), segment);
            self.segments[slot] = segment;
        });
        // The segments' ring buffer is longer, but a far trail must not outlast its prints.
        if let Some(oldest) = prints.trail().since(0).next() {
            self.segment_index.forget_before(oldest.time);
        }
    }
}
