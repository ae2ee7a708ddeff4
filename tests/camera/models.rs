//! Faults in `assets/models.ron`, what a frame of models costs, and rails.

use crate::film::{Film, WIDE};
use glam::{Vec2, Vec3, Vec3Swizzles};
use treadwing::data::{Bundle, Files};
use treadwing::geom::Pose;
use treadwing::level::ZoneId;
use treadwing::pilot::PilotKind;
use treadwing::view::canvas::colour::CYAN;
use treadwing::view::mesh::{Mesh, MeshLayers, to_rgba8};
use treadwing::view::things::{Things, rail_posts};
use treadwing::view::{Eye, FrameParams, Frustum, Quality};

const MODELS: &str = "assets/models.ron";

#[test]
fn a_faulty_model_is_pointed_at_with_its_cause() {
    let text =
        String::from_utf8(Bundle::default().read(MODELS, 1 << 20).unwrap().to_vec()).unwrap();
    let gem = "Round(Gold, 4, [(0, -1), (0.72, 0), (0, 1)])";
    let line = text.lines().position(|line| line.contains(gem)).unwrap() + 1;
    for (written, cause) in [
        ("Round(Gold, 4, [(1, 0)])", "not in one plane"),
        ("Piece(Gold, [])", "not in one plane"),
        ("Round(Gold, 200, [(1, 0), (1, 1)])", "32 points"),
        ("Round(Gold, 4, [(0, NaN), (1, 0)])", "finite number"),
        ("Round(Gold, 4, [(0, 5000), (1, 0)])", "must be from"),
        ("Round(Glod, 4, [(0, 1), (1, 0)])", "Gold"),
    ] {
        let files = Bundle::default().with(MODELS, text.replace(gem, written));
        let report = Things::new(&files).err().expect(written).to_string();
        assert!(
            report.contains(&format!("{MODELS}:{line}:")) && report.contains(cause),
            "{report}"
        );
    }
}

#[test]
fn a_usual_frame_has_a_couple_of_thousand_triangles() {
    for path in Bundle::playable() {
        let mut film = Film::of(&Bundle::default(), path, PilotKind::Ace);
        let mut things = Things::new(&Bundle::default()).unwrap();
        let mut counts = Vec::new();
        while film.advance() && film.sim.ticks() < 7200 {
            things.tick(&film.sim, &film.comfort);
            if film.sim.ticks().is_multiple_of(60) {
                let (eye, mut layers) = (film.eye(WIDE), MeshLayers::default());
                let reach = film.sim.level()[eye.zone].palette.sight;
                let frustum = Frustum::new(
                    eye,
                    Vec2::new(1280.0, 720.0),
                    film.sim.time(),
                    Quality::High,
                    reach,
                );
                things.paint(&film.sim, &FrameParams::default(), &frustum, &mut layers);
                let vertices =
                    [layers.solid, layers.decal, layers.glow].map(|mesh| mesh.vertices).concat();
                assert!(vertices.iter().all(|vertex| vertex.position.is_finite()), "{path}");
                counts.push(vertices.len() / 3);
            }
        }
        counts.sort();
        let (usual, most) = (counts[counts.len() / 2], counts[counts.len() - 1]);

        assert!((50..2500).contains(&usual) && most < 6000, "{path}: {usual}, at most {most}");
    }
}

#[test]
fn a_triple_rail_is_drawn_along_its_three_paths_on_posts_that_reach_the_ground() {
    let level = r#"(format: 1, terrain: (source: Flat(size: (1000, 1000))), start: (at: (500, 990), heading: 180),
        paths: {"bend": Nodes([(450, 30, 700), (540, 50, 600), (470, 20, 500)])},
        things: [Rail(path: "bend", triple: true)])"#;
    let files = Bundle::default().with("rail.ron", level);
    let (sim, mut things) =
        (Film::of(&files, "rail.ron", PilotKind::Idle).sim, Things::new(&files).unwrap());
    let middle = &sim.level()[sim.level().rails[0].path].path;
    let paths: Vec<_> = middle.sides().into_iter().flatten().chain([middle]).collect();
    let pose = Pose::looking(Vec3::new(500.0, 200.0, 780.0), Vec3::new(0.0, -1.0, -1.0), Vec3::Y);
    let eye = Eye { zone: ZoneId::SURFACE, pose, tan_half_fov: Vec2::ONE };
    let frustum = Frustum::new(eye, Vec2::splat(1280.0), 0.0, Quality::High, 1000.0);
    let mut layers = MeshLayers::default();
    things.paint(&sim, &FrameParams::default(), &frustum, &mut layers);
    let places = |mesh: Mesh| mesh.vertices.into_iter().map(|vertex| vertex.position);

    layers.solid.vertices.retain(|vertex| vertex.colour[..3] == to_rgba8(CYAN)[..3]);
    let drawn: Vec<_> = places(layers.solid).filter(|at| at.z < 900.0).collect();
    assert!(drawn.iter().all(|&at| paths.iter().any(|path| path.closest(at).gap < 1.0)));
    assert_eq!(paths.len(), 3);
    for path in paths {
        let length_of = |piece: &[Vec3]| {
            let along = piece.iter().map(|&at| path.closest(at).distance);
            along.clone().fold(0.0, f32::max) - along.fold(f32::MAX, f32::min)
        };
        let pieces = drawn.chunks(6).filter(|piece| path.closest(piece[0]).gap < 1.0);

        assert!((pieces.map(length_of).sum::<f32>() / path.length() - 1.0).abs() < 0.02);
    }

    let posts = rail_posts(sim.level(), ZoneId::SURFACE).into_iter().flat_map(places);
    let feet: Vec<_> = posts.filter(|at| at.y < 0.0).collect();
    assert!(feet.iter().all(|foot| middle.closest_flat(foot.xz()).gap < 3.0));
    for distance in (0..middle.length() as u32).map(|metres| metres as f32) {
        assert!(feet.iter().any(|foot| foot.xz().distance(middle.position(distance).xz()) < 25.0));
    }
}
