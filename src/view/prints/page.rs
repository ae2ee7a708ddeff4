//! A page: the marks that one tank made in a small area and a short time.
//!
//! A page is culled, lit and faded as a whole, so a print needs only four floats.

use super::mark::TrackMark;
use crate::sim::Serial;
use crate::sim::prints::Stamp;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::ops::Range;

/// A page keeps this many evenly spaced marks on the CPU, to detect when they are covered.
const SAMPLES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct PageLimits {
    /// A multiple of `SAMPLES`.
    pub marks: usize,
    /// The greatest distance and time from a page's first mark to any other.
    pub metres: f32,
    pub seconds: f32,
    /// Metres to either side within which a later mark is in the same rut.
    pub rut: f32,
}

impl PageLimits {
    pub fn marks_per_sample(&self) -> usize {
        self.marks / SAMPLES
    }
}

#[derive(Clone, Debug)]
pub struct MarkPage<M> {
    pub source: Serial,
    /// The slots of its marks.
    pub marks: Range<usize>,
    /// Of its first mark and its last.
    pub times: [f32; 2],
    pub bounds: [Vec3; 2],
    pub origin: Vec2,
    /// The tank that later drove in its ruts, and how many of its first marks that covered. Without
    /// this, a convoy's trail would be drawn once for each tank.
    pub covered: Option<(Serial, usize)>,
    samples: [Stamp<M>; SAMPLES],
}

impl<M: TrackMark> MarkPage<M> {
    pub fn new(first: usize, stamp: &Stamp<M>, place: Vec3) -> Self {
        Self {
            source: stamp.source,
            marks: first..first,
            times: [stamp.time; 2],
            bounds: [place; 2],
            origin: place.xz(),
            covered: None,
            samples: [*stamp; SAMPLES],
        }
    }

    pub fn has_room(&self, limits: &PageLimits, stamp: &Stamp<M>) -> bool {
        self.marks.len() < limits.marks
            && stamp.time - self.times[0] <= limits.seconds
            && stamp.mark.place().distance(self.origin) <= limits.metres
    }

    pub fn push(&mut self, limits: &PageLimits, stamp: &Stamp<M>, place: Vec3) {
        self.samples[self.marks.len() / limits.marks_per_sample()] = *stamp;
        self.marks.end += 1;
        self.times[1] = stamp.time;
        self.bounds = [self.bounds[0].min(place), self.bounds[1].max(place)];
    }

    /// Extends `covered` by the samples that one tank's recent marks lie on.
    pub fn note_covering(&mut self, limits: &PageLimits, recent: &[Stamp<M>]) {
        let (follower, mut covered) = self.covered.unwrap_or((recent[0].source, 0));
        while follower == recent[0].source
            && covered + limits.marks_per_sample() <= self.marks.len()
        {
            let sample = &self.samples[covered / limits.marks_per_sample()];
            // Only newer marks cover older ones, or two tanks side by side could hide each other.
            if sample.time >= recent[0].time
                || !recent.iter().any(|later| later.mark.covers(&sample.mark, limits.rut))
            {
                break;
            }
            covered += limits.marks_per_sample();
            self.covered = Some((follower, covered));
        }
    }
}
