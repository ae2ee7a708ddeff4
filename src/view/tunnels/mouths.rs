//! The frame round a mouth, and the cover that it shows when the other mouth has the tunnel.

use crate::content::Palette;
use crate::geom::polygon::{edges, normal};
use crate::level::{Mouth, MouthEnd};
use crate::view::canvas::colour::CYAN;
use crate::view::mesh::{Mesh, MeshLayers};
use crate::view::portals::Portal;
use glam::{Vec2, Vec3, Vec4};

/// The strength of the haze on a mouth. It is less than on the land, so that it is seen from afar.
const HAZE_STRENGTH: f32 = 0.55;

/// A dark frame, set in the ground. An entrance has a cyan lip and arrows that point in. An exit
/// has only a dashed line in its tunnel's light colour.
pub fn frame(mouth: &Mouth, tunnel: &Palette, land: &Palette) -> Mesh {
    let is_entrance = mouth.end == MouthEnd::Entrance;
    let (size, outwards) = ((mouth.radius / 12.0).sqrt(), if is_entrance { 1.0 } else { -1.0 });
    let extent = mouth.ring.iter().fold(Vec2::ZERO, |extent, corner| extent.max(corner.abs()));
    // A point of the ring, moved `out` from the opening and raised above the ground.
    let place = |at: Vec2, (out, height): (f32, f32)| {
        let flared = at * (1.0 + out * size / extent);
        mouth.pose.point(flared.extend(height * size * outwards))
    };
    let mut mesh = Mesh::default();
    let mut face = |mut corners: Vec<Vec3>, colour: Option<Vec4>| {
        if !is_entrance {
            corners.reverse();
        }
        let normal = normal([corners[0], corners[1], corners[2]]);
        let sunlit = normal.dot(land.sun_direction()).max(0.0) * 0.3 + normal.y.max(0.0) * 0.15;
        let stone = (tunnel.shade.0 * 0.8).lerp(tunnel.lit.0.lerp(land.lit.0, 0.3), sunlit);
        mesh.polygon(&corners, colour.unwrap_or(stone.extend(HAZE_STRENGTH)));
    };
    let (lip, crest, brow, foot) = ((-0.08, 0.0), (1.9, 2.4), (5.4, 6.0), (6.5, -1.0));
    for (a, b) in edges(&mouth.ring) {
        let band = |a, b, inner, outer| {
            vec![place(a, inner), place(a, outer), place(b, outer), place(b, inner)]
        };
        let [early, middle, late] = [0.3, 0.5, 0.7].map(|fraction| a.lerp(b, fraction));
        face(band(a, b, brow, foot), None);
        face(band(a, b, foot, (0.0, -14.0)), None);
        if is_entrance {
            let (cyan, point, tail) = (Some(CYAN.truncate().extend(0.0)), (2.7, 3.2), (4.9, 5.5));
            face(band(a, b, lip, crest), cyan);
            face(band(a, b, crest, brow), None);
            let raised = |(out, height): (f32, f32)| (out, height + 0.5);
            face(
                vec![
                    place(middle, raised(point)),
                    place(early, raised(tail)),
                    place(late, raised(tail)),
                ],
                cyan,
            );
        } else {
            face(band(a, early, lip, crest), None);
            face(band(early, late, lip, crest), Some(tunnel.light.0.extend(0.3)));
            face(band(late, b, lip, crest), None);
            face(band(a, b, crest, brow), None);
        }
    }
    mesh
}

/// Rings that darken towards the middle, flat across the opening.
pub fn cover(portal: &Portal, tunnel: &Palette, opacity: f32, layers: &mut MeshLayers) {
    let (mesh, alpha) = if opacity < 1.0 {
        (&mut layers.decal, opacity)
    } else {
        (&mut layers.solid, HAZE_STRENGTH)
    };
    let shrunk = |corner: Vec3, fraction: f32| portal.pose.position.lerp(corner, fraction);
    for (a, b) in edges(&portal.ring) {
        for (outer, inner, dark) in [(1.0, 0.7, 0.0), (0.7, 0.45, 0.5), (0.45, 0.0, 1.0)] {
            let corners = [shrunk(a, outer), shrunk(b, outer), shrunk(b, inner), shrunk(a, inner)];
            mesh.polygon(&corners, tunnel.shade.0.lerp(tunnel.haze.0, dark).extend(alpha));
        }
    }
}
