//! Convex hulls of points, so that an author never has to list faces.

use super::Material;
use crate::geom::angle;
use crate::geom::sort_by_number;
use glam::Vec3;
use serde::Deserialize;
use std::f32::consts::TAU;

/// Finding the hull takes time proportional to the fourth power of the number of points.
pub const MAX_POINTS: usize = 32;
/// A convex solid has fewer than twice as many faces as corners.
pub const MAX_FACES: usize = 2 * MAX_POINTS;
const MAX_COORDINATE: f32 = 1000.0;

#[derive(Deserialize)]
pub enum HullSpec {
    /// The points and their mirror images in X.
    Block(Material, Vec<Vec3>),
    Piece(Material, Vec<Vec3>),
    /// Sides, and `(radius, y)` for each ring.
    Round(Material, u8, Vec<(f32, f32)>),
    /// Sides, and `(radius, z)` for each ring.
    Tube(Material, u8, Vec<(f32, f32)>),
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "HullSpec")]
pub struct ConvexHull {
    pub material: Material,
    pub points: Vec<Vec3>,
    /// Anticlockwise from outside.
    pub faces: Vec<Vec<usize>>,
    pub edges: Vec<HullEdge>,
    pub centre: Vec3,
    pub radius: f32,
}

/// It runs anticlockwise round its first face.
#[derive(Debug)]
pub struct HullEdge {
    pub ends: [usize; 2],
    pub faces: [usize; 2],
}

impl TryFrom<HullSpec> for ConvexHull {
    type Error = String;

    fn try_from(spec: HullSpec) -> Result<Self, String> {
        let (material, given) = match spec {
            HullSpec::Piece(material, points) => (material, points),
            HullSpec::Block(material, half) => {
                (material, half.iter().flat_map(|&at| [at, Vec3::new(-at.x, at.y, at.z)]).collect())
            }
            HullSpec::Round(material, sides, rings) => {
                (material, lathe(sides, &rings, Vec3::Z, Vec3::Y))
            }
            HullSpec::Tube(material, sides, rings) => {
                (material, lathe(sides, &rings, -Vec3::Y, Vec3::Z))
            }
        };
        let mut points: Vec<Vec3> = Vec::new();
        for point in given {
            if !point.abs().cmple(Vec3::splat(MAX_COORDINATE)).all() {
                return Err(format!(
                    "a solid's points must be from -{MAX_COORDINATE} to {MAX_COORDINATE}"
                ));
            }
            if points.iter().all(|other| other.distance(point) > 1e-4) {
                points.push(point);
            }
            if points.len() > MAX_POINTS {
                return Err(format!(
                    "a solid may have {MAX_POINTS} points at most; split it in two"
                ));
            }
        }
        let centre = points.iter().sum::<Vec3>() / points.len() as f32;
        let radius = points.iter().map(|point| point.distance(centre)).fold(0.0, f32::max);
        let faces = hull_faces(&points, radius * 1e-4);
        if !(4..=MAX_FACES).contains(&faces.len()) {
            return Err("a solid needs four points that are not in one plane".into());
        }
        Ok(Self { material, edges: edges(&faces), points, faces, centre, radius })
    }
}

/// The points of a lathed shape. Each ring has a flat side towards `flat`.
fn lathe(sides: u8, rings: &[(f32, f32)], flat: Vec3, axis: Vec3) -> Vec<Vec3> {
    let spoke = |side: u8| {
        let (sin, cos) = angle::sin_cos(TAU * (f32::from(side) + 0.5) / f32::from(sides));
        Vec3::X * sin + flat * cos
    };
    let ring =
        |&(radius, at): &(f32, f32)| (0..sides).map(move |side| spoke(side) * radius + axis * at);
    // Any more would be refused, and each can be 255 points.
    rings.iter().take(2 * MAX_POINTS).flat_map(ring).collect()
}

/// Every plane through three points that has no point in front of it is a face.
fn hull_faces(points: &[Vec3], tolerance: f32) -> Vec<Vec<usize>> {
    let count = points.len();
    let triples = (0..count)
        .flat_map(|a| (a + 1..count).flat_map(move |b| (a + 1..count).map(move |c| [a, b, c])));
    let mut faces: Vec<Vec<usize>> = Vec::new();
    for triple in triples {
        let [a, b, c] = triple.map(|index| points[index]);
        let area = (b - a).cross(c - a);
        let normal = area.normalize_or_zero();
        let height = |index: usize| normal.dot(points[index] - a);
        if area.length() <= tolerance * a.distance(b)
            || (0..count).any(|index| height(index) > tolerance)
            || faces.iter().any(|face| triple.iter().all(|index| face.contains(index)))
        {
            continue;
        }
        let mut face: Vec<usize> = (0..count).filter(|&index| height(index) > -tolerance).collect();
        let middle = (a + b + c) / 3.0;
        let bearing = |index: usize| {
            let spoke = points[index] - middle;
            angle::atan2(normal.dot((a - middle).cross(spoke)), (a - middle).dot(spoke))
        };
        sort_by_number(&mut face, |&point| bearing(point));
        faces.push(face);
    }
    faces
}

fn edges(faces: &[Vec<usize>]) -> Vec<HullEdge> {
    let sides = || {
        faces.iter().enumerate().flat_map(|(index, face)| {
            (0..face.len()).map(move |i| ([face[i], face[(i + 1) % face.len()]], index))
        })
    };
    let pair = |(ends, face): ([usize; 2], usize)| {
        let (_, other) = sides().find(|(other, _)| *other == [ends[1], ends[0]])?;
        Some(HullEdge { ends, faces: [face, other] })
    };
    sides().filter(|(ends, _)| ends[0] < ends[1]).filter_map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_box_has_six_faces_that_look_outwards_and_twelve_edges() {
        let solid: ConvexHull = ron::from_str("Round(Red, 4, [(1, 0), (1, 2)])").unwrap();
        assert_eq!((solid.faces.len(), solid.edges.len()), (6, 12));
        for face in &solid.faces {
            let [a, b, c] = [0, 1, 2].map(|corner| solid.points[face[corner]]);
            assert!((b - a).cross(c - a).dot(a - solid.centre) > 0.0);
        }
    }
}
