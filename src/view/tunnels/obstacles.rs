//! Obstacles: the very plates that are hit, edged in red wherever they border the way through.

use crate::geom::tube::{Obstacle, ObstacleKind};
use crate::level::{Tunnel, ZoneId};
use crate::sim::{Shape, Sim};
use crate::view::Sight;
use crate::view::ink::colour::RED;
use crate::view::mesh::{Layers, Mesh};
use crate::view::polygon::{self, edges, fan};
use crate::view::portals::{Bore, Stretch};
use glam::{Vec2, Vec3, Vec4};

/// Stripes along a plate's open edge, as metres in from it and how much whiter than red they are.
/// The pale one shows against any wall.
const STRIPES: [(f32, f32, f32); 2] = [(0.0, 1.3, 0.0), (0.0, 0.35, 0.8)];

/// Adds the obstacles in a stretch of tunnel.
pub fn paint(sim: &Sim, sight: &Sight, bore: &Bore, stretch: &Stretch, layers: &mut Layers) {
    let Some(tunnel) = sim.level()[sight.zone].tunnel() else { return };
    let is_before = |segment| {
        let depth = tunnel.tube.start_of(segment);
        tunnel.obstacles.partition_point(|obstacle| -obstacle.centre.z < depth)
    };
    let doors = standing_doors(sim, sight.zone);
    for index in is_before(stretch.segments.start)..is_before(stretch.segments.end) {
        let obstacle = &tunnel.obstacles[index];
        let radius = outer_radius(tunnel, bore, obstacle);
        let stands = obstacle.kind != ObstacleKind::Door || doors.contains(&index);
        if stands && sight.sees(obstacle.centre, radius) {
            plates(obstacle, radius, sight, layers);
        }
    }
}

fn standing_doors(sim: &Sim, zone: ZoneId) -> Vec<usize> {
    let mut doors = Vec::new();
    sim.bodies(zone, |body| {
        if let Shape::Door { obstacle } = body.shape {
            doors.push(obstacle);
        }
    });
    doors
}

fn outer_radius(tunnel: &Tunnel, bore: &Bore, obstacle: &Obstacle) -> f32 {
    bore.radius(tunnel.tube.segment_at(-obstacle.centre.z))
}

/// One obstacle, cut off a little way beyond the walls.
pub fn plates(obstacle: &Obstacle, radius: f32, sight: &Sight, layers: &mut Layers) {
    let mut plates = Vec::new();
    obstacle.plates(sight.time, |corners| plates.push(corners.to_vec()));
    let face = Face {
        centre: obstacle.centre,
        radius,
        is_from_behind: sight.eye.position.z < obstacle.centre.z,
    };
    for (index, plate) in plates.iter().enumerate() {
        if obstacle.kind == ObstacleKind::ForceField {
            face.field(plate, sight.time, &mut layers.glow);
        } else {
            // Neighbouring blades differ a little, so that each is seen to move.
            let tone = 0.3 + 0.05 * (index % 3) as f32;
            let body = (RED.truncate() * tone + Vec3::new(0.03, 0.0, 0.05)).extend(0.8);
            face.fill(plate, body, &mut layers.solid);
        }
        let covers = plates.iter().enumerate().filter(|&(other, _)| other != index);
        // A door's leaves keep the seam between them, which shows that it opens.
        let covers: Vec<_> = covers
            .map(|(_, plate)| plate)
            .filter(|_| obstacle.kind != ObstacleKind::Door)
            .collect();
        let open: Vec<_> = edges(plate).flat_map(|edge| uncovered(edge, &covers)).collect();
        for (near, far, white) in STRIPES {
            for &(from, to) in &open {
                let (along, inwards) = (to - from, (to - from).perp().normalize_or_zero());
                let stripe = polygon::cut(plate, |at| (at - from).dot(inwards) - near);
                let stripe = polygon::cut(&stripe, |at| far - (at - from).dot(inwards));
                let stripe =
                    polygon::cut(&stripe, |at| (at - from).dot(along) + far * along.length());
                let stripe =
                    polygon::cut(&stripe, |at| (to - at).dot(along) + far * along.length());
                face.fill(&stripe, RED.lerp(Vec4::ONE, white), &mut layers.decal);
            }
        }
    }
}

/// The pieces of a plate's edge that border no other plate.
fn uncovered((from, to): (Vec2, Vec2), covers: &[&Vec<Vec2>]) -> Vec<(Vec2, Vec2)> {
    let just_outside = from - (to - from).perp().normalize_or_zero() * 0.02;
    let mut pieces = vec![(0.0, 1.0)];
    for cover in covers {
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (a, b) in edges(cover) {
            let (inside, rate) = ((b - a).perp_dot(just_outside - a), (b - a).perp_dot(to - from));
            match rate {
                0.0 if inside < 0.0 => leaves = 0.0,
                0.0 => {}
                ..0.0 => leaves = leaves.min(-inside / rate),
                _ => enters = enters.max(-inside / rate),
            }
        }
        if enters < leaves {
            let split =
                |(start, end): (f32, f32)| [(start, end.min(enters)), (start.max(leaves), end)];
            pieces = pieces.into_iter().flat_map(split).collect();
            pieces.retain(|(start, end)| (end - start) * from.distance(to) > 0.1);
        }
    }
    pieces.into_iter().map(|(start, end)| (from.lerp(to, start), from.lerp(to, end))).collect()
}

/// An obstacle's plane, on the side that the eye is.
struct Face {
    centre: Vec3,
    radius: f32,
    is_from_behind: bool,
}

impl Face {
    fn fill(&self, corners: &[Vec2], colour: Vec4, mesh: &mut Mesh) {
        let within =
            |corners: Vec<Vec2>, out: Vec2| polygon::cut(&corners, |at| self.radius - at.dot(out));
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let mut corners = sides.into_iter().fold(corners.to_vec(), within);
        if self.is_from_behind {
            corners.reverse();
        }
        for corners in fan(&corners) {
            mesh.triangle(corners.map(|corner| self.centre + corner.extend(0.0)), colour);
        }
    }

    /// A red film, with bars that run across it.
    fn field(&self, plate: &[Vec2], time: f32, mesh: &mut Mesh) {
        const BARS: f32 = 12.0;
        self.fill(plate, RED.truncate().extend(0.3), mesh);
        let pitch = 2.0 * self.radius / BARS;
        for bar in 0..BARS as u32 {
            let bottom = (bar as f32 + time.fract()) * pitch - self.radius;
            let strip = polygon::cut(plate, |at| at.y - bottom);
            self.fill(&polygon::cut(&strip, |at| bottom + 0.25 * pitch - at.y), RED, mesh);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Pose;
    use crate::geom::ground::rectangle;
    use crate::view::{Eye, Quality};
    use ObstacleKind::*;
    use glam::IVec2;

    fn covers(mesh: &Mesh, point: Vec2) -> bool {
        mesh.vertices.chunks(3).any(|triangle| {
            let corners: Vec<_> =
                triangle.iter().map(|vertex| vertex.position.truncate()).collect();
            edges(&corners).all(|(a, b)| (b - a).perp_dot(point - a) > -1e-4)
                && (corners[1] - corners[0]).perp_dot(corners[2] - corners[0]) > 1e-4
        })
    }

    #[test]
    fn what_is_drawn_is_what_is_hit_and_its_open_edges_are_red() {
        let eye = Eye { zone: ZoneId(1), pose: Pose::IDENTITY, spread: Vec2::ONE };
        for kind in [Doorway, Door, HalfWall, MovingWall, Beam, Fan, Jaws, Iris, ForceField] {
            let centre = Vec3::NEG_Z * 50.0;
            let obstacle =
                Obstacle { kind, centre, radius: 12.0, turn: 0.3, period: 1.0, phase: 0.0 };
            for phase in 0..64 {
                let time = phase as f32 / 64.0;
                let sight = Sight::new(eye, Vec2::splat(500.0), time, Quality::Low, 500.0);
                let mut layers = Layers::default();
                plates(&obstacle, 13.0, &sight, &mut layers);
                for point in
                    rectangle(IVec2::splat(-5), IVec2::splat(5)).map(|at| at.as_vec2() * 2.1)
                {
                    let clearance = |point| obstacle.clearance(point, time);
                    let is_drawn =
                        [&layers.solid, &layers.glow, &layers.decal].map(|it| covers(it, point));
                    if clearance(point).abs() > 0.01 {
                        assert_eq!(
                            is_drawn.contains(&true),
                            clearance(point) < 0.0,
                            "{kind:?} {point}"
                        );
                    }
                    let is_by_the_gap =
                        [Vec2::X, Vec2::Y].iter().any(|&step| clearance(point + step * 0.3) > 0.05);
                    assert!(
                        is_drawn[2] || !is_by_the_gap || clearance(point) > -0.01,
                        "{kind:?} {point}"
                    );
                }
            }
        }
    }
}
