//! Finds the piece at a distance, nearly always in one step.

use super::piece::{self, Piece};

/// Enough that most marks and the next fall in the same piece, which spares the search.
const MARKS_PER_PIECE: usize = 4;

/// The piece under each of many evenly spaced marks.
#[derive(Clone, Debug)]
pub struct Ruler {
    pub length: f32,
    marks_per_metre: f64,
    marks: Vec<u32>,
}

impl Ruler {
    pub fn new(pieces: &[Piece]) -> Self {
        let (last, along) = piece::joint(pieces, pieces.len());
        let length = last.distance(along);
        let count = pieces.len() * MARKS_PER_PIECE;
        let marks_per_metre = count as f64 / f64::from(length);
        let mut marks = Vec::with_capacity(count + 3);
        for (previous, piece) in pieces[1..].iter().enumerate() {
            marks.resize((piece.start * marks_per_metre) as usize + 1, previous as u32);
        }
        marks.resize(count + 3, pieces.len() as u32 - 1);
        Self { length, marks_per_metre, marks }
    }

    /// The piece at a distance from 0 to the length, and how far along it that is.
    #[inline]
    pub fn locate<'a>(&self, pieces: &'a [Piece], distance: f32) -> (&'a Piece, f32) {
        let distance = f64::from(distance);
        let mark = (distance * self.marks_per_metre) as u32 as usize;
        let (first, last) = (self.marks[mark] as usize, self.marks[mark + 1] as usize);
        let has_begun = |piece: &Piece| piece.start <= distance;
        let index = if last - first <= 1 {
            first + (last - first) * usize::from(has_begun(&pieces[last]))
        } else {
            first + pieces[first + 1..=last].partition_point(has_begun)
        };
        let piece = &pieces[index];
        (piece, ((distance - piece.start) as f32).min(piece.length))
    }
}
