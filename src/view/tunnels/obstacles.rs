//! Draws obstacles from their collision plates, with red stripes along the edges of each gap.

use crate::geom::polygon::{self, edges};
use crate::geom::tube::{Obstacle, ObstacleKind};
use crate::level::ZoneId;
use crate::sim::{BodyKind, Sim};
use crate::view::FrameParams;
use crate::view::canvas::colour::{DARK, RED, WHITE, faded};
use crate::view::mesh::{Mesh, MeshLayers};
use crate::view::portals::{PortalNode, TunnelBounds};
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

/// The widths and colours of the stripes along a plate's open edge. The pale one shows against any wall.
const STRIPES: [(f32, Vec4); 2] = [(1.5, RED), (0.35, WHITE)];
/// Metres from one bar on a plate to the next.
const BAR_PITCH: f32 = 5.0;
/// Metres over which an obstacle fades after the craft has passed it, so as not to block the view.
const FADE_DISTANCE: f32 = 4.0;
/// A force field previews where it will be in this many seconds.
const FIELD_WARNING: f32 = 0.5;

/// Adds the obstacles in the visible segments.
pub fn paint(
    sim: &Sim,
    params: &FrameParams,
    PortalNode { frustum, visible, .. }: &PortalNode,
    bounds: &TunnelBounds,
    layers: &mut MeshLayers,
) {
    let Some(tunnel) = sim.level()[frustum.zone].tunnel() else { return };
    let count_before = |segment| {
        let depth = tunnel.tube.start_of(segment);
        tunnel.obstacles.partition_point(|obstacle| -obstacle.centre.z < depth)
    };
    let craft = sim.craft();
    let is_chased = craft.zone == frustum.zone && params.eye.is_none();
    let craft_z = craft.last.lerp(craft.pose, params.alpha).position.z;
    for index in count_before(visible.segments.start)..count_before(visible.segments.end) {
        if layers.is_full() {
            break;
        }
        let obstacle = &tunnel.obstacles[index];
        let passed = if is_chased { obstacle.centre.z - craft_z } else { 0.0 };
        let mesher = ObstacleMesher {
            centre: obstacle.centre,
            radius: bounds.radius(tunnel.tube.segment_at(-obstacle.centre.z)),
            is_from_behind: frustum.eye.position.z < obstacle.centre.z,
            opacity: (1.0 - passed / FADE_DISTANCE).min(1.0),
        };
        let stands = obstacle.kind != ObstacleKind::Door
            || is_shut(sim, frustum.zone, index, obstacle.centre);
        if stands && mesher.opacity > 0.0 && frustum.sees(mesher.centre, mesher.radius) {
            mesher.obstacle(obstacle, frustum.time, layers);
            if obstacle.kind == ObstacleKind::ForceField {
                let warn = |plate: &[Vec2]| mesher.fill(plate, faded(RED, 0.18), &mut layers.glow);
                obstacle.plates(frustum.time + FIELD_WARNING, warn);
            }
        }
    }
}

fn is_shut(sim: &Sim, zone: ZoneId, door: usize, centre: Vec3) -> bool {
    let mut is_shut = false;
    sim.bodies_near(zone, centre.xz(), 1.0, |body| {
        is_shut |= body.kind == BodyKind::Door { obstacle: door }
    });
    is_shut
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

/// Makes triangles in an obstacle's plane, facing the eye.
struct ObstacleMesher {
    centre: Vec3,
    /// Plates are cut off this far out, beyond the walls.
    radius: f32,
    is_from_behind: bool,
    opacity: f32,
}

impl ObstacleMesher {
    fn obstacle(&self, obstacle: &Obstacle, time: f32, layers: &mut MeshLayers) {
        let mut plates = Vec::new();
        obstacle.plates(time, |corners| plates.push(corners.to_vec()));
        for (index, plate) in plates.iter().enumerate() {
            // Neighbouring blades differ a little, so that each is seen to move.
            let body = DARK.lerp(RED, 0.27 + 0.05 * (index % 3) as f32);
            let along = (plate[1] - plate[0]).normalize_or_zero();
            if obstacle.kind == ObstacleKind::ForceField {
                self.fill(plate, faded(RED, 0.3), &mut layers.glow);
                self.bars(
                    plate,
                    Vec2::Y * time.fract() * BAR_PITCH / 2.0,
                    Vec2::Y * 2.0,
                    &mut layers.glow,
                );
            } else {
                let mesh = if self.opacity < 1.0 { &mut layers.decal } else { &mut layers.solid };
                self.fill(plate, body, mesh);
                self.bars(plate, plate[0], along.rotate(Vec2::splat(0.7)), &mut layers.decal);
            }
        }
        for (width, colour) in STRIPES {
            for (index, plate) in plates.iter().enumerate() {
                // A door keeps the stripes between its panels, which show that it opens.
                let others = plates.iter().enumerate().filter(|&(other, _)| other != index);
                let covers = others.filter(|_| obstacle.kind != ObstacleKind::Door);
                let covers: Vec<_> = covers.map(|(_, plate)| plate).collect();
                for edge in edges(plate).flat_map(|edge| uncovered(edge, &covers)) {
                    self.fill(&stripe(plate, edge, width), colour, &mut layers.decal);
                }
            }
        }
    }

    fn fill(&self, corners: &[Vec2], colour: Vec4, mesh: &mut Mesh) {
        let within =
            |corners: Vec<Vec2>, out: Vec2| polygon::clip(&corners, |at| self.radius - at.dot(out));
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let mut corners = sides.into_iter().fold(corners.to_vec(), within);
        if self.is_from_behind {
            corners.reverse();
        }
        let corners: Vec<_> = corners.iter().map(|at| self.centre + at.extend(0.0)).collect();
        mesh.polygon(&corners, faded(colour, self.opacity));
    }

    /// Red bars over a plate, one of them through `origin`. A longer `across` sets them closer.
    fn bars(&self, plate: &[Vec2], origin: Vec2, across: Vec2, mesh: &mut Mesh) {
        let count = |at: Vec2| (at - origin).dot(across) / BAR_PITCH;
        let spread = 1.5 * self.radius * across.length() / BAR_PITCH;
        let [first, last] = [-spread, spread].map(|out| (count(Vec2::ZERO) + out).floor() as i32);
        for bar in first..=last {
            let strip = polygon::clip(plate, |at| count(at) - bar as f32);
            self.fill(&polygon::clip(&strip, |at| bar as f32 + 0.2 - count(at)), RED, mesh);
        }
    }
}

/// The part of a plate within `width` of a piece of its edge.
fn stripe(plate: &[Vec2], (from, to): (Vec2, Vec2), width: f32) -> Vec<Vec2> {
    let along = (to - from).normalize_or_zero();
    let stripe = polygon::clip(plate, |at| width - (at - from).dot(along.perp()));
    let stripe = polygon::clip(&stripe, |at| width + (at - from).dot(along));
    polygon::clip(&stripe, |at| width + (to - at).dot(along))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::ground::rectangle;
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
        for kind in [Doorway, Door, HalfWall, MovingWall, Beam, Fan, Jaws, Iris, ForceField] {
            let centre = Vec3::NEG_Z * 50.0;
            let obstacle =
                Obstacle { kind, centre, radius: 12.0, turn: 0.3, period: 1.0, phase: 0.0 };
            for phase in 0..64 {
                let time = phase as f32 / 64.0;
                let mut layers = MeshLayers::default();
                let mesher =
                    ObstacleMesher { centre, radius: 13.0, is_from_behind: false, opacity: 1.0 };
                mesher.obstacle(&obstacle, time, &mut layers);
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
