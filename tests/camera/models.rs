//! Faults in `assets/models.ron`, and what a frame of models costs.

use crate::film::{Film, WIDE};
use glam::Vec2;
use treadwing::level::{Bundle, Files};
use treadwing::pilot::PilotKind;
use treadwing::view::things::Things;
use treadwing::view::{Quality, Shot, Sight, mesh::Layers};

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
                let (eye, mut layers) = (film.eye(WIDE), Layers::default());
                let reach = film.sim.level()[eye.zone].palette.sight;
                let sight = Sight::new(
                    eye,
                    Vec2::new(1280.0, 720.0),
                    film.sim.time(),
                    Quality::High,
                    reach,
                );
                things.paint(&film.sim, &Shot::default(), &sight, &mut layers);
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
