//! A copy on the GPU of one of the simulation's ring buffers of prints, in pages.

use super::page::PageLimits;
use super::page_index::PageIndex;
use super::pipeline::MarkPipeline;
use crate::geom::ground::Ground;
use crate::geom::sort_by_number;
use crate::sim::prints::{Print, RingBuffer};
use crate::view::gl::{Gl, GpuBuffer};
use std::ops::Range;

/// Pages share buffers. Buffers are added as the ring buffer fills, and then reused.
const PAGES_PER_BUFFER: usize = 256;
/// Prints that are sorted and uploaded together. It bounds the temporary memory after a restart.
const BATCH: usize = 8192;

pub struct GpuPages {
    pub index: PageIndex<Print>,
    buffers: Vec<GpuBuffer>,
}

impl GpuPages {
    pub fn new(gl: &mut Gl, limits: PageLimits) -> Self {
        let buffers = vec![gl.reserve::<Print>(PAGES_PER_BUFFER * limits.marks)];
        Self { index: PageIndex::new(limits, 0), buffers }
    }

    /// Uploads the oldest `most` of the prints that it does not have yet.
    pub fn sync(&mut self, gl: &mut Gl, ring: &RingBuffer<Print>, ground: &Ground, most: usize) {
        let mut fresh = Vec::new();
        self.index.sync(ring, ground, most, |slot, print| {
            fresh.push((slot, print));
            if fresh.len() == BATCH {
                upload(gl, &mut self.buffers, &mut fresh);
            }
        });
        upload(gl, &mut self.buffers, &mut fresh);
    }

    /// Draws prints from one page. The pipeline's program must be the one applied.
    pub fn draw(&self, gl: &mut Gl, pipeline: &MarkPipeline, marks: &Range<usize>) {
        let size = self.buffers[0].capacity();
        let first = marks.start % size;
        pipeline.draw(gl, &self.buffers[marks.start / size], first..first + marks.len());
    }
}

fn upload(gl: &mut Gl, buffers: &mut Vec<GpuBuffer>, fresh: &mut Vec<(usize, Print)>) {
    let size = buffers[0].capacity();
    sort_by_number(fresh, |&(slot, _)| slot as f64);
    for run in fresh.chunk_by(|a, b| a.0 + 1 == b.0 && b.0 % size != 0) {
        let (buffer, first) = (run[0].0 / size, run[0].0 % size);
        if buffer == buffers.len() {
            buffers.push(gl.reserve::<Print>(size));
        }
        let prints: Vec<_> = run.iter().map(|&(_, print)| print).collect();
        gl.write(&buffers[buffer], first, &prints);
    }
    fresh.clear();
}
