//! The boxes that spinning walls collide as, outlined for the debug overlay.

use crate::geom::polygon::edges;
use crate::geom::tube::Tube;
use crate::view::canvas::colour::GOLD;
use crate::view::mesh::Mesh;
use crate::view::portals::PortalNode;

/// Metres.
const LINE: f32 = 0.15;

pub fn outline(tube: &Tube, node: &PortalNode, mesh: &mut Mesh) {
    for wall in node.visible.segments.clone().flat_map(|it| tube.boxes(it, node.frustum.time)) {
        for (from, to) in edges(&wall.corners()) {
            let inwards = wall.up.cross(to - from).normalize_or_zero() * LINE;
            mesh.polygon(&[from, to, to + inwards, from + inwards], GOLD);
        }
    }
}
