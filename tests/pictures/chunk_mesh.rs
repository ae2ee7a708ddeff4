//! The terrain's meshes, checked as geometry.

use crate::scene::{QUIET_TUNNEL, built_in};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use std::collections::HashMap;
use treadwing::geom::ground::{Ground, rectangle};
use treadwing::level::ZoneId;
use treadwing::view::Quality;
use treadwing::view::terrain::chunk_mesh::{ChunkMesh, TerrainVertex, rim};
use treadwing::view::terrain::lod::{ChunkKey, LodRanges};
use treadwing::view::terrain::shading::{TerrainLighting, TerrainShading};

fn shading(ground: &Ground) -> TerrainShading {
    TerrainShading::new(
        &built_in(QUIET_TUNNEL)[ZoneId::SURFACE].palette,
        ground,
        TerrainLighting::Sun,
    )
}

fn assert_drawn_as_queried(ground: &Ground) {
    let shading = shading(ground);
    for at in rectangle(IVec2::NEG_ONE, IVec2::splat(3)) {
        let mesh = ChunkMesh::new(ground, &shading, ChunkKey { level: 0, at });
        let triangles = mesh.vertices.chunks(3);
        assert_eq!(triangles.len(), 128);
        for corners in triangles {
            let inside =
                corners[0].position * 0.2 + corners[1].position * 0.3 + corners[2].position * 0.5;
            assert!((inside.y - ground.height(inside.xz())).abs() < 1e-3, "{inside}");
        }
    }
}

#[test]
fn the_mesh_has_the_queried_height_on_a_checkerboard_and_after_a_crater() {
    let is_black = |at: Vec2| (at / 8.0).round().as_ivec2().element_sum() % 2 == 0;
    let mut ground =
        Ground::from_fn(UVec2::new(27, 22), 8.0, |at| if is_black(at) { 20.0 } else { 26.0 });
    assert_drawn_as_queried(&ground);
    assert!(ground.dig(Vec2::new(61.0, 70.0), 12.0, 3.0));
    assert_drawn_as_queried(&ground);
}

/// Every triangle that is drawn about `focus`, morphed as `terrain.vert` does it.
fn drawn(ground: &Ground, lod: LodRanges, focus: Vec2) -> Vec<Vec3> {
    let (shading, mut corners) = (shading(ground), Vec::new());
    for visible in lod.visible_chunks(focus, |_| true) {
        let mesh = ChunkMesh::new(ground, &shading, visible.key);
        let morphed = |vertex: &TerrainVertex| {
            let far = vertex.position.xz().distance(focus) / lod.range(visible.key.level);
            let morph = ((far - lod.morph_start()) / (1.0 - lod.morph_start())).clamp(0.0, 1.0);
            vertex.position.lerp(vertex.position.with_y(vertex.morph_height), morph)
        };
        for side in 0..4 {
            if visible.quarters[side] {
                corners.extend(mesh.vertices[mesh.quarters[side].clone()].iter().map(morphed));
            }
            // A skirt is taken where it meets the ground: along the edge from which it hangs.
            let skirts = mesh.skirts[side].chunks(3);
            for skirt in skirts.filter(|_| visible.skirts[side]) {
                // The renderer draws the skirts of all levels together, and fully morphed.
                let reach = lod.range(visible.key.level);
                assert!(skirt.iter().all(|it| it.position.xz().distance(focus) >= reach));
                let [left, right] = [morphed(&skirt[1]), morphed(&skirt[2])];
                corners.extend([(left + right) / 2.0, left, right]);
            }
        }
    }
    let rims = ground.holes().iter().flat_map(|hole| rim(ground, &shading, hole));
    corners.extend(rims.map(|vertex| vertex.position));
    corners
}

#[test]
fn every_edge_meets_another_between_levels_and_round_mouths_from_any_distance() {
    let level = built_in(QUIET_TUNNEL);
    let ground = &level[ZoneId::SURFACE].land().unwrap().floor;
    let on_a_ring = |point: Vec3| {
        ground
            .holes()
            .iter()
            .flat_map(|hole| &hole.ring)
            .any(|corner| corner.distance(point) < 0.01)
    };
    for (x, z, quality) in [
        (930.0, 1100.0, Quality::High),
        (611.0, 1173.0, Quality::Low),
        (-290.0, 75.0, Quality::Low),
    ] {
        let (focus, lod) = (Vec2::new(x, z), LodRanges::new(ground.cell(), 2000.0, quality));
        let mut unmet = HashMap::<_, Vec<(Vec3, Vec3)>>::new();
        let spot = |point: Vec3| (point.xz() * 64.0).round().as_ivec2();
        for triangle in drawn(ground, lod, focus).chunks(3) {
            for (from, to) in [0, 1, 2].map(|corner| (triangle[corner], triangle[(corner + 1) % 3]))
            {
                let reverses = unmet.entry((spot(to), spot(from))).or_default();
                match reverses
                    .iter()
                    .position(|edge| edge.0.distance(to) + edge.1.distance(from) < 1e-3)
                {
                    Some(reverse) => drop(reverses.swap_remove(reverse)),
                    None => unmet.entry((spot(from), spot(to))).or_default().push((from, to)),
                }
            }
        }
        let is_far = |point: Vec3| point.xz().distance(focus) >= lod.draw_distance;
        let mut cracks = unmet.values().flatten();
        let crack =
            cracks.find(|&&(a, b)| !(is_far(a) && is_far(b) || on_a_ring(a) && on_a_ring(b)));
        assert_eq!(crack, None, "from {focus}");
    }
}

#[test]
fn the_ground_does_not_jump_as_the_eye_moves() {
    let level = built_in(QUIET_TUNNEL);
    let ground = &level[ZoneId::SURFACE].land().unwrap().floor;
    let lod = LodRanges::new(ground.cell(), 900.0, Quality::Low);
    let height_under = |point: Vec2, corners: &[Vec3]| {
        corners.chunks(3).find_map(|triangle| {
            let weight = |at: usize| {
                (triangle[(at + 2) % 3].xz() - point).perp_dot(triangle[(at + 1) % 3].xz() - point)
            };
            let weights = Vec3::from([0, 1, 2].map(weight));
            let heights = Vec3::from([0, 1, 2].map(|corner| triangle[corner].y));
            (weights.min_element() > 0.0).then(|| weights.dot(heights) / weights.element_sum())
        })
    };
    // Chunks at 640 m come into their level's range exactly here.
    for level in 0..2 {
        let edge = Vec2::new(640.0 + lod.range(level), 600.0);
        let [before, after] = [0.01, -0.01].map(|step| drawn(ground, lod, edge + Vec2::X * step));
        assert_ne!(before.len(), after.len());
        for point in rectangle(IVec2::ZERO, IVec2::splat(12)) {
            let point = Vec2::new(530.3, 530.1) + point.as_vec2() * 9.7;
            let jump = height_under(point, &before).unwrap() - height_under(point, &after).unwrap();
            assert!(jump.abs() < 0.01, "{jump} m at {point}");
        }
    }
}
