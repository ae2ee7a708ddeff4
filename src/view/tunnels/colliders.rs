//! The boxes that spinning walls collide as, outlined for the debug overlay.

use crate::geom::tube::Tube;
use crate::view::Sight;
use crate::view::ink::colour::GOLD;
use crate::view::mesh::Mesh;
use crate::view::polygon::edges;
use std::ops::Range;

/// Metres.
const LINE: f32 = 0.15;

pub fn outline(tube: &Tube, segments: Range<usize>, sight: &Sight, mesh: &mut Mesh) {
    for wall in segments.flat_map(|segment| tube.boxes(segment, sight.time)) {
        for (from, to) in edges(&wall.corners()) {
            let inwards = wall.up.cross(to - from).normalize_or_zero() * LINE;
            mesh.quad([from, to, to + inwards, from + inwards], GOLD);
        }
    }
}
