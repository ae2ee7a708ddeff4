//! Finds the piece at a distance, nearly always in one step.

use super::piece::{self, CurvePiece};

/// With this many, most buckets overlap one or two pieces and need no binary search.
const BUCKETS_PER_PIECE: usize = 4;

/// The piece at the start of each of many buckets of equal length.
#[derive(Clone, Debug)]
pub struct DistanceIndex {
    pub length: f32,
    buckets_per_metre: f64,
    buckets: Vec<u32>,
}

impl DistanceIndex {
    pub fn new(pieces: &[CurvePiece]) -> Self {
        let (last, along) = piece::joint(pieces, pieces.len());
        let length = last.distance(along);
        let count = pieces.len() * BUCKETS_PER_PIECE;
        let buckets_per_metre = count as f64 / f64::from(length);
        let mut buckets = Vec::with_capacity(count + 3);
        for (previous, piece) in pieces[1..].iter().enumerate() {
            buckets.resize((piece.start * buckets_per_metre) as usize + 1, previous as u32);
        }
        buckets.resize(count + 3, pieces.len() as u32 - 1);
        Self { length, buckets_per_metre, buckets }
    }

    /// The piece at a distance from 0 to the length, and how far along it that is.
    #[inline]
    pub fn locate<'a>(&self, pieces: &'a [CurvePiece], distance: f32) -> (&'a CurvePiece, f32) {
        let distance = f64::from(distance);
        let bucket = (distance * self.buckets_per_metre) as u32 as usize;
        let (first, last) = (self.buckets[bucket] as usize, self.buckets[bucket + 1] as usize);
        let has_begun = |piece: &CurvePiece| piece.start <= distance;
        let index = if last - first <= 1 {
            first + (last - first) * usize::from(has_begun(&pieces[last]))
        } else {
            first + pieces[first + 1..=last].partition_point(has_begun)
        };
        let piece = &pieces[index];
        (piece, ((distance - piece.start) as f32).min(piece.length))
    }
}
