//! The triangles between a hole's edge and a mouth's ring.

use super::earthworks::Earthworks;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// The vertices round a rectangle, anticlockwise from above.
pub fn border(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    let south = (min.x..max.x).map(move |x| IVec2::new(x, max.y));
    let east = (min.y + 1..=max.y).rev().map(move |y| IVec2::new(max.x, y));
    let north = (min.x + 1..=max.x).rev().map(move |x| IVec2::new(x, min.y));
    let west = (min.y..max.y).map(move |y| IVec2::new(min.x, y));
    south.chain(east).chain(north).chain(west)
}

/// Each side of the ring makes a triangle with the border vertex that it faces, and each corner
/// fans out to the border between those. So every edge of both loops is used exactly once.
pub fn stitch(border: &[Vec3], ring: &[Vec3], earthworks: &Earthworks) -> Vec<[Vec3; 3]> {
    let corner = |index: usize| ring[index % ring.len()];
    let outer = |index: usize| border[index % border.len()];
    let facing = |side: usize| facing_vertex(border, corner(side), corner(side + 1), earthworks);
    let start = facing(0);
    let end = start + border.len();
    let mut reached = start;
    let mut rim = Vec::with_capacity(border.len() + ring.len());
    for side in 1..=ring.len() {
        rim.push([corner(side), corner(side - 1), outer(reached)]);
        let ahead = (facing(side) + border.len() - reached % border.len()) % border.len();
        // Nearly all the way round is really a step back, which would fold the rim over.
        let ahead = if 4 * ahead > 3 * border.len() { 0 } else { ahead };
        let next = if side == ring.len() { end } else { end.min(reached + ahead) };
        rim.extend((reached..next).map(|index| [outer(index), outer(index + 1), corner(side)]));
        reached = next;
    }
    rim
}

/// The border vertex that a side of the ring would point at if the ring were tipped back flat.
fn facing_vertex(border: &[Vec3], from: Vec3, to: Vec3, earthworks: &Earthworks) -> usize {
    let outwards = -earthworks.tipped_flat(to - from).perp().normalize_or_zero();
    // From above, the ring is foreshortened. A vertex behind this side would make an overhang.
    let squash = (-earthworks.inward.y).max(1e-3);
    let outwards_on_map = outwards * Vec2::new(squash, 1.0);
    let middle = earthworks.local((from + to).xz() / 2.0);
    let score = |index: &usize| {
        let towards = (earthworks.local(border[*index].xz()) - middle).normalize_or_zero();
        towards.dot(outwards) - if towards.dot(outwards_on_map) > 0.0 { 0.0 } else { 2.0 }
    };
    (0..border.len()).max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(0)
}
