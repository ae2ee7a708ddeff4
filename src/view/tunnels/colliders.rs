//! The boxes that spinning walls collide as, outlined for the debug overlay.

use crate::geom::tube::Tube;
use crate::view::Frustum;
use crate::view::canvas::colour::GOLD;
use crate::view::mesh::Mesh;
use crate::view::polygon::edges;
use std::ops::Range;

/// Metres.
const LINE: f32 = 0.15;

pub fn outline(tube: &Tube, segments: Range<usize>, frustum: &Frustum, mesh: &mut Mesh) {
    for wall in segments.flat_map(|segment| tube.boxes(segment, frustum.time)) {
        for (from, to) in edges(&wall.corners()) {
            let inwards = wall.up.cross(to - from).normalize_or_zero() * LINE;
            mesh.quad([from, to, to + inwards, from + inwards], GOLD);
        }
    }
}
