//! Prints as they are drawn.

use crate::scene::{Scene, surface_eye, typed};
use crate::screen::{Picture, SIZE, luminance, on_screen};
use glam::{Vec2, Vec3, Vec3Swizzles};
use treadwing::geom::angle;
use treadwing::level::ZoneId;
use treadwing::sim::prints::Print;
use treadwing::sim::{Input, Serial};
use treadwing::view::{Eye, Quality};

const PARKED: Input = Input { x: 0, y: -127, fire: false, boost: false };

/// A tank has driven north along x = 600, over a ridge at z = 1500, and is far away. The craft is
/// on treads at the ridge's southern foot, facing it.
fn trail(more: &str) -> Scene {
    let level = typed(&format!(
        r#"palette: (like: "tundra", weather: Clear, sun: (0, 80)),
        terrain: (source: Flat(size: (4000, 4000)), features: [Ridge(path: "ridge", width: 50, height: 6)]),
        start: (at: (600, 1620), form: Tread),
        paths: {{
            "ridge": Ground([(300, 1480), (900, 1520)]),
            "road": Ground([(600, 1900), (600, 1000), (600, 100)]),
            "patrol": Circle(at: (600, 1400), radius: 110),
            "parade": Circle(at: (2900, 2900), radius: 900),
        }},
        things: [{more}]"#
    ));
    Scene::new(level, Quality::High)
}

const LONE_TANK: &str = r#"Convoy(path: "road", tanks: [Light], head_start: 100),"#;

fn play(scene: &mut Scene, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| scene.run.sim.tick(input));
}

/// On snow, nothing else is.
fn is_red(colour: Vec3) -> bool {
    colour.x > colour.y + 25.0
}

fn pixel_of(eye: Eye, point: Vec3) -> Option<usize> {
    let local = eye.pose.inverse().point(point);
    let pixel =
        ((local.xy() / -local.z / eye.tan_half_fov + 1.0) / 2.0 * SIZE.as_vec2()).as_ivec2();
    let is_inside = pixel.min_element() > 0 && pixel.cmplt(SIZE.as_ivec2() - 1).all();
    (is_inside && local.z < 0.0).then_some((pixel.y * SIZE.x as i32 + pixel.x) as usize)
}

/// Every print in the open shows where the ground is, and no red shows anywhere else.
#[track_caller]
fn assert_prints_lie_on_the_ground(scene: &mut Scene, from: Vec3, to: Vec3) {
    let eye = surface_eye(from, to);
    let (picture, sim) = (scene.picture(eye, 1.0), &scene.run.sim);
    let ground = sim.ground(ZoneId::SURFACE).unwrap();
    let stamps = sim.prints(ZoneId::SURFACE).unwrap().trail().since(0);
    let stamps = stamps.filter(|stamp| stamp.source != Serial::CRAFT);
    let places = stamps.map(|stamp| stamp.mark.position).filter(|at| at.distance(to.xz()) < 60.0);
    let prints: Vec<Vec3> = places.map(|at| angle::lift(at, ground.height(at))).collect();

    let craft = sim.craft().pose.position;
    let is_open = |at: &&Vec3| {
        at.distance(craft) > 15.0
            && ground.cast(from, at.lerp(from, 0.01) + Vec3::Y * 0.1, 0.0).is_none()
    };
    let pixels: Vec<usize> =
        prints.iter().filter(is_open).filter_map(|&at| pixel_of(eye, at)).collect();
    let row = SIZE.x as usize;
    let shows = |at: &&usize| {
        [**at, **at - 1, **at + 1, **at - row, **at + row, **at - 2, **at + 2]
            .iter()
            .any(|&near| is_red(picture.0[near]))
    };
    let shown = pixels.iter().filter(shows).count();
    assert!(pixels.len() > 60 && shown * 100 >= pixels.len() * 97, "{shown} of {}", pixels.len());

    for (index, _) in picture.0.iter().enumerate().filter(|(_, colour)| is_red(**colour)) {
        let pixel = Vec2::new((index % row) as f32, (index / row) as f32) + 0.5;
        let far = eye
            .pose
            .point(((pixel / SIZE.as_vec2() * 2.0 - 1.0) * eye.tan_half_fov).extend(-1.0) * 300.0);
        let hit = ground.cast(from, far, 0.0).map(|hit| from.lerp(far, hit.fraction));
        if let Some(hit) = hit.filter(|hit| hit.distance(to) < 30.0) {
            assert!(
                prints.iter().any(|print| print.distance(hit) < 2.5),
                "red in the air over {hit}"
            );
        }
    }
}

#[test]
#[ignore = "needs a display"]
fn prints_lie_on_a_ridge_and_in_a_crater_dug_under_them() {
    on_screen(|| {
        let mut scene = trail(LONE_TANK);
        let crest = Vec3::new(600.0, 3.0, 1500.0);
        assert_prints_lie_on_the_ground(&mut scene, crest + Vec3::new(45.0, 32.0, 8.0), crest);

        play(&mut scene, PARKED, 200);
        play(&mut scene, Input { fire: true, ..PARKED }, 1);
        play(&mut scene, PARKED, 600);
        let ground = scene.run.sim.ground(ZoneId::SURFACE).unwrap();
        let road = (1400..1600).map(|z| Vec2::new(600.0, z as f32));
        let before = &scene.run.sim.level()[ZoneId::SURFACE].land().unwrap().floor;
        let pit =
            road.rev().find(|&at| ground.height(at) < before.height(at) - 2.0).expect("a crater");
        let pit = angle::lift(pit, ground.height(pit));
        assert_prints_lie_on_the_ground(&mut scene, pit + Vec3::new(35.0, 38.0, -5.0), pit);
    });
}

#[test]
#[ignore = "needs a display"]
fn prints_lie_on_the_ground_after_the_ring_has_wrapped() {
    on_screen(|| {
        let parade =
            format!(r#"Convoy(path: "parade", tanks: [{}], head_start: 0),"#, "Light,".repeat(150));
        let mut scene = trail(&format!(r#"Convoy(path: "patrol", tanks: [Light]), {parade}"#));
        let spot = Vec3::new(600.0, 0.0, 1290.0);
        let from = spot + Vec3::new(5.0, 40.0, -35.0);
        let written =
            |scene: &Scene| scene.run.sim.prints(ZoneId::SURFACE).unwrap().trail().written();
        // The land makes a few buffers a frame until it has all that it wants.
        (0..150).for_each(|_| drop(scene.picture(surface_eye(from, spot), 1.0)));
        let mut buffers = Vec::new();
        while written(&scene) < 1_500_000 {
            play(&mut scene, PARKED, 1200);
            scene.picture(surface_eye(from, spot), 1.0);
            buffers.extend((written(&scene) > 1_100_000).then(|| scene.view.stats().buffers_alive));
        }
        assert!(buffers[buffers.len() - 1] <= buffers[0] + 1, "{buffers:?}");
        let is_tank_near = |scene: &Scene| {
            let sources = scene.run.sim.prints(ZoneId::SURFACE).unwrap().sources().iter();
            sources
                .filter_map(|source| source.segment)
                .any(|segment| segment.to.position.distance(spot.xz()) < 90.0)
        };
        while is_tank_near(&scene) {
            play(&mut scene, PARKED, 120);
        }
        assert_prints_lie_on_the_ground(&mut scene, from, spot);
    });
}

#[test]
#[ignore = "needs a display"]
fn from_500_metres_at_a_shallow_angle_a_trail_is_unbroken_steady_and_arrowed() {
    on_screen(|| {
        let mut scene = trail(LONE_TANK);
        let (middle, row) = (Vec3::new(600.0, 0.0, 1100.0), SIZE.x as usize);
        let reds = [0.0, 0.3, 0.6, 0.9, 1.2].map(|creep| {
            let picture = scene.picture(
                surface_eye(middle + Vec3::new(500.0 + creep, 25.0 + creep, 0.0), middle),
                1.0,
            );
            let column = |x: usize| {
                picture.0.iter().skip(x).step_by(row).filter(|&&colour| is_red(colour)).count()
            };
            let heights: Vec<usize> = (row / 4..row * 3 / 4).map(column).collect();
            assert!(heights.iter().all(|&pixels| pixels >= 1), "{heights:?}");
            let mut sorted = heights.clone();
            sorted.sort();
            assert!(sorted[sorted.len() / 2] >= 2, "{heights:?}");
            // An arrow stands well out from the line.
            assert!(sorted[sorted.len() - 8] >= sorted[sorted.len() / 4] + 3, "{heights:?}");
            picture.0.iter().map(|colour| (colour.x - colour.y).max(0.0)).sum::<f32>()
        });
        assert!(reds.iter().all(|red| (red / reds[0] - 1.0).abs() < 0.1), "{reds:?}");
    });
}

#[test]
#[ignore = "needs a display"]
fn a_long_pivot_is_not_black_and_a_restart_wipes_it() {
    on_screen(|| {
        let mut scene = trail("");
        play(&mut scene, Input::default(), 200);
        play(&mut scene, PARKED, 240);
        let spot = scene.run.sim.craft().pose.position;
        let eye = surface_eye(spot + Vec3::new(-25.0, 40.0, 0.0), spot - Vec3::Z * 3.0);
        let eye = Eye { tan_half_fov: eye.tan_half_fov * 0.15, ..eye };
        let darkest = |picture: Picture| picture.0.into_iter().map(luminance).fold(1.0, f32::min);
        play(&mut scene, Input { x: 127, ..PARKED }, 3000);
        play(&mut scene, Input::default(), 400);
        let churned = darkest(scene.picture(eye, 1.0));
        assert!((0.03..0.3).contains(&churned), "{churned}");

        // The view is not told, and there are more prints than before by the time it looks.
        scene.run.sim.restart();
        play(&mut scene, PARKED, 120);
        play(&mut scene, Input { x: 127, ..PARKED }, 6000);
        assert!(darkest(scene.picture(eye, 1.0)) > 0.5);
    });
}

#[test]
#[ignore = "needs a display"]
fn a_frame_uploads_its_new_prints_and_no_old_ones() {
    on_screen(|| {
        let mut scene = trail(LONE_TANK);

        let eye = surface_eye(Vec3::new(3500.0, 900.0, 500.0), Vec3::new(3600.0, 2000.0, 500.0));
        let written = |scene: &Scene| {
            let prints = scene.run.sim.prints(ZoneId::SURFACE).unwrap();
            size_of::<Print>() as u64 * (prints.trail().written() + prints.smears().written())
        };
        play(&mut scene, PARKED, 240);
        let upload = |scene: &mut Scene| {
            scene.picture(eye, 1.0);
            u64::from(scene.view.stats().bytes_uploaded)
        };
        // Until no land is left to mesh ahead.
        (0..300).for_each(|_| _ = upload(&mut scene));
        let before = written(&scene);
        play(&mut scene, PARKED, 60);
        let new = written(&scene) - before;
        assert!(new > 0 && before > 50 * new);
        // Drawing the same tick again streams the same models, and nothing more.
        assert_eq!(upload(&mut scene) - upload(&mut scene), new);
    });
}
