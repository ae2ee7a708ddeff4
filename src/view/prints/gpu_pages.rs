//! A copy on the GPU of one of the simulation's ring buffers of marks, in pages.

use super::mark::TrackMark;
use super::page::PageLimits;
use super::page_index::PageIndex;
use super::pipeline::MarkPipeline;
use crate::geom::{angle, ground::Ground};
use crate::sim::prints::RingBuffer;
use crate::view::gl::{Gl, GpuBuffer};
use std::ops::Range;

/// Pages share buffers. Buffers are added as the ring buffer fills, and then reused.
const PAGES_PER_BUFFER: usize = 256;
/// Marks that are sorted and uploaded together. It bounds the temporary memory after a restart.
const BATCH: usize = 8192;

pub struct GpuPages<M> {
    pub index: PageIndex<M>,
    limits: PageLimits,
    buffers: Vec<GpuBuffer>,
    /// How many of the marks ever written to the ring have been seen.
    seen: u64,
    /// New marks with their slots.
    fresh: Vec<(usize, M)>,
}

impl<M: TrackMark> GpuPages<M> {
    pub fn new(gl: &mut Gl, limits: PageLimits) -> Self {
        let buffers = vec![gl.reserve::<M>(PAGES_PER_BUFFER * limits.marks)];
        let index = PageIndex::new(limits, 0);
        Self { index, limits, buffers, seen: 0, fresh: Vec::new() }
    }

    /// Empties it, ready to copy another ring buffer.
    pub fn clear_for(&mut self, ring: &RingBuffer<M>) {
        (self.index, self.seen) = (PageIndex::new(self.limits, ring.capacity()), 0);
    }

    /// Uploads the oldest `most` of the marks that it does not have yet.
    pub fn sync(&mut self, gl: &mut Gl, ring: &RingBuffer<M>, ground: &Ground, most: usize) {
        if let Some(oldest) = ring.since(0).next() {
            self.index.forget_before(oldest.time);
        }
        for stamp in ring.since(self.seen).take(most).filter(|stamp| stamp.mark.lies_on(ground)) {
            let place = stamp.mark.place();
            let place = angle::lift(place, ground.height(place));
            self.fresh.push((self.index.add(stamp, place), stamp.mark));
            if self.fresh.len() == BATCH {
                self.upload(gl);
            }
        }
        self.upload(gl);
        let left =
            (ring.written() - self.seen).min(ring.alive() as u64).saturating_sub(most as u64);
        self.seen = ring.written() - left;
    }

    /// Draws marks from one page. The pipeline's program must be the one applied.
    pub fn draw(&self, gl: &mut Gl, pipeline: &MarkPipeline, marks: &Range<usize>) {
        let size = self.buffers[0].capacity();
        let first = marks.start % size;
        pipeline.draw(gl, &self.buffers[marks.start / size], first..first + marks.len());
    }

    fn upload(&mut self, gl: &mut Gl) {
        let size = self.buffers[0].capacity();
        self.fresh.sort_by_key(|&(place, _)| place);
        for run in self.fresh.chunk_by(|a, b| a.0 + 1 == b.0 && b.0 % size != 0) {
            let (buffer, first) = (run[0].0 / size, run[0].0 % size);
            if buffer == self.buffers.len() {
                self.buffers.push(gl.reserve::<M>(size));
            }
            let marks: Vec<_> = run.iter().map(|&(_, mark)| mark).collect();
            gl.write(&self.buffers[buffer], first, &marks);
        }
        self.fresh.clear();
    }
}
