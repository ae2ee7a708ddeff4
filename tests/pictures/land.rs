//! The land has no cracks and no edge, and follows its craters cheaply.

use crate::scene::*;
use crate::screen::{SIZE, on_screen};
use glam::{Vec2, Vec3};
use treadwing::geom::{Pose, angle};
use treadwing::level::ZoneId;
use treadwing::sim::EventKind;
use treadwing::view::Quality;

#[test]
#[ignore = "needs a display"]
fn nothing_shows_through_the_land_below_the_horizon() {
    on_screen(|| {
        // The sky is pure blue and the window is cleared to black, but all land has some green.
        let level = typed(
            r##"palette: (sky: "#0000ff", haze: "#0000ff", glare: "#000000", lit: "#40ff40", shade: "#20c020", peak: "#80ff80", sight: 3000, weather: Clear),
            terrain: (source: Noise(seed: 4, size: (1500, 1500), scale: 300, style: Peaks), height: 200),
            start: (at: (700, 700), above: 20)"##,
        );
        for quality in [Quality::Low, Quality::High] {
            let mut scene = Scene::new(level.clone(), quality);
            for step in 0..60 {
                let place = Vec2::new(-100.0, 40.0) + Vec2::new(29.3, 23.9) * step as f32;
                let pose = Pose::angled(angle::lift(place, 230.0), step as f32 * 0.9, -0.66, 0.0);
                let picture = scene.picture(eye(ZoneId::SURFACE, pose), 1.0);
                assert_eq!(
                    picture.0.iter().position(|colour| colour.y < 3.0),
                    None,
                    "{quality:?} from {place}"
                );
            }
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn the_land_fades_into_the_sky_with_no_edge_even_beyond_the_map() {
    on_screen(|| {
        for world in ["dunes", "tundra", "ember", "night"] {
            let palette = format!(r#"(like: "{world}", weather: Clear, stars: false)"#);
            let level =
                typed(&format!("palette: {palette}, terrain: (source: Flat(size: (200, 200)))"));
            let from = Vec3::new(300.0, 260.0, 100.0);
            let picture =
                Scene::new(level, Quality::Low).picture(surface_eye(from, from + Vec3::X), 1.0);
            // From where the facets are lost in haze, up to the horizon.
            let width = SIZE.x as usize;
            let rows = &picture.0[width * 125..width * 182];
            let steps = rows.iter().zip(&rows[width..]).map(|(&a, &b)| (a - b).abs().max_element());
            assert!(steps.fold(0.0, f32::max) < 8.0, "{world}");
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn a_crater_rebuilds_a_few_chunks_and_ends_up_as_if_all_were_rebuilt() {
    on_screen(|| {
        let level = typed(
            r#"terrain: (source: Noise(seed: 2, size: (1500, 1500)), height: 60),
            start: (at: (700, 900), form: Tread),
            things: [Enemy(kind: Bunker, at: (700, 700), name: "it")], goals: [(task: Destroy("it"))]"#,
        );
        let mut scene = Scene::new(level, Quality::Low);
        let above = surface_eye(Vec3::new(700.0, 160.0, 850.0), Vec3::new(700.0, 30.0, 700.0));
        let settle = |scene: &mut Scene| {
            let built = (0..200).map(|_| {
                scene.picture(above, 1.0);
                scene.view.stats().meshes_built
            });
            built.collect::<Vec<_>>()
        };
        let all: u32 = settle(&mut scene).iter().sum();
        let has_dug = |scene: &Scene| {
            scene
                .run
                .sim
                .events()
                .iter()
                .any(|event| matches!(event.kind, EventKind::CraterDug { .. }))
        };
        while !has_dug(&scene) {
            assert!(scene.run.elapsed() < 5000, "ace never shelled the bunker");
            scene.tick();
        }
        let rebuilt = settle(&mut scene);
        assert!(
            (1..=12).contains(&rebuilt[0]) && rebuilt.iter().sum::<u32>() < all / 4,
            "{rebuilt:?} of {all}"
        );
        let mut pictures = Vec::new();
        for mut view in [scene.view, Scene::new(scene.run.sim.level().clone(), Quality::Low).view] {
            view.show(&scene.run.sim);
            let mut scene_now = Scene { view, run: scene.run };
            pictures.push(scene_now.picture(above, 1.0));
            scene.run = scene_now.run;
        }
        assert_eq!(pictures[0].share_changed(&pictures[1]), 0.0);
    });
}
