//! A ring buffer that keeps the newest marks.

use crate::sim::Serial;
use std::collections::VecDeque;

/// The oldest marks in this fraction of a full ring are fading.
const FADING_FRACTION: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp<Mark> {
    pub mark: Mark,
    pub source: Serial,
    pub time: f32,
}

/// Marks made before the time `until` are fainter by `rate` for each second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fade {
    pub until: f32,
    pub rate: f32,
}

impl Fade {
    pub fn opacity(self, time: f32) -> f32 {
        (1.0 - (self.until - time) * self.rate).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Debug)]
pub struct RingBuffer<Mark> {
    stamps: VecDeque<Stamp<Mark>>,
    capacity: usize,
    written: u64,
}

impl<Mark: Copy> RingBuffer<Mark> {
    pub(super) fn new(capacity: usize) -> Self {
        Self { stamps: VecDeque::new(), capacity, written: 0 }
    }

    /// Allocates its full capacity, if it has not yet. The system backs that with memory as it is
    /// written.
    pub(super) fn reserve(&mut self) {
        self.stamps.reserve_exact(self.capacity - self.stamps.len());
    }

    pub(super) fn push(&mut self, stamp: Stamp<Mark>) {
        if self.stamps.len() == self.capacity {
            self.stamps.pop_front();
        }
        self.stamps.push_back(stamp);
        self.written += 1;
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn alive(&self) -> usize {
        self.stamps.len()
    }

    /// How many there have ever been.
    pub fn written(&self) -> u64 {
        self.written
    }

    /// Those still alive that came after the first `written`, oldest first.
    pub fn since(&self, written: u64) -> impl Iterator<Item = &Stamp<Mark>> {
        let evicted = self.written - self.stamps.len() as u64;
        self.stamps.range((written.clamp(evicted, self.written) - evicted) as usize..)
    }

    /// A mark has faded to nothing by the time that it is evicted.
    pub fn fade(&self) -> Fade {
        let zone = (self.capacity as f32 * FADING_FRACTION) as usize;
        let fading = (self.stamps.len() + zone).saturating_sub(self.capacity);
        let (Some(oldest), Some(whole)) = (self.stamps.front(), self.stamps.get(fading)) else {
            return Fade::default();
        };
        let span = (whole.time - oldest.time).max(1e-3);
        Fade { until: whole.time, rate: fading as f32 / zone.max(1) as f32 / span }
    }
}
