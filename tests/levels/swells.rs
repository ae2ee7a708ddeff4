//! Swells and roads.

use crate::*;
use glam::{Vec2, Vec3Swizzles};
use treadwing::geom::{ground::Ground, path::Path};
use treadwing::level::extrema;

const PLAIN: &str = "Flat((2400, 2400))";
const STRAIGHT: &str = "Ground([(200, 1200), (2200, 1200)])";
const RING: &str =
    "Ground(points: [(1200, 500), (1900, 1200), (1200, 1900), (500, 1200)], closed: true)";

fn text(source: &str, path: &str, features: &str) -> String {
    format!(
        "(format: 1, terrain: (source: {source}, height: 250, features: [\n{features}]), paths: {{\"p\": {path}}})"
    )
}

fn shaped(source: &str, path: &str, features: &str) -> (Ground, Path) {
    let level = clean(text(source, path, features));
    (level.zones[0].land().unwrap().floor.clone(), level.paths[0].path.clone())
}

/// The distance on the map and the height of each crest.
fn crests((ground, path): &(Ground, Path)) -> Vec<(f32, f32)> {
    let found = extrema(path, ground).into_iter().filter(|it| it.is_crest);
    found.map(|it| (it.map_distance, it.position.y)).collect()
}

/// The greatest gradient along the path, and the greatest difference in height across it.
fn roughness((ground, path): &(Ground, Path)) -> (f32, f32) {
    (0..path.length() as u32).step_by(3).fold((0.0, 0.0), |(gradient, tilt), distance| {
        let frame = path.frame(distance as f32);
        let (at, way) = (frame.position.xz(), frame.forward.xz().normalize());
        let rise = |offset: Vec2| (ground.height(at + offset) - ground.height(at - offset)).abs();
        (gradient.max(rise(way * 4.0) / 8.0), tilt.max(rise(way.perp() * 45.0)))
    })
}

#[test]
fn default_swells_are_of_a_size_to_ride_and_differ_by_seed() {
    let of = |seed| crests(&shaped(PLAIN, STRAIGHT, &format!("Swells(path: \"p\", seed: {seed})")));
    for found in (0..8).map(of) {
        assert_eq!(found.len(), 9);
        assert!(found.iter().all(|crest| (18.0..26.0).contains(&crest.1)), "{found:?}");
        assert!(found.windows(2).all(|two| (155.0..295.0).contains(&(two[1].0 - two[0].0))));
    }
    assert_eq!(of(1), of(1));
    assert_ne!(of(1), of(2));
}

#[test]
fn swells_keep_to_their_stretch_and_to_their_valleys_width() {
    let features = r#"Valley(path: "p", width: 300, roll: 0),
        Swells(path: "p", height: 30, length: 190, from: 400, to: 1000, vary: 0)"#;
    let land = shaped(PLAIN, STRAIGHT, features);
    let found = crests(&land);
    assert_eq!(found.len(), 3);
    for ((at, height), expected) in found.into_iter().zip([500.0, 700.0, 900.0]) {
        assert!((at - expected).abs() < 6.0 && (height - 30.0).abs() < 0.3, "{at} {height}");
    }
    let height = |x, z| land.0.height(Vec2::new(x, z));
    assert!(
        [(592.0, 1200.0), (1208.0, 1200.0), (704.0, 1424.0)].map(|(x, z)| height(x, z)) == [0.0; 3]
    );
    assert_eq!(height(704.0, 1344.0), height(704.0, 1200.0));
    assert!((10.0..20.0).contains(&height(704.0, 1384.0)));
}

#[test]
fn swells_cross_a_bend_squarely_and_join_up_on_a_closed_path() {
    for (fields, count) in [("", 19), ("from: 3900, to: 500", 4)] {
        let land = shaped(PLAIN, RING, &format!("Swells(path: \"p\", {fields})"));
        let (gradient, tilt) = roughness(&land);
        assert!((0.25..0.38).contains(&gradient) && tilt < 0.5, "{gradient} {tilt}");
        assert_eq!(crests(&land).len(), count);
    }
}

#[test]
fn a_road_follows_the_land_within_its_slope_and_is_level_across() {
    for (seed, path) in [(1, STRAIGHT), (2, RING), (3, RING)] {
        let source = format!("Noise(seed: {seed}, style: Peaks)");
        assert!(roughness(&shaped(&source, path, "")).0 > 0.5);
        let road = shaped(&source, path, "Road(\"p\")");
        let (gradient, tilt) = roughness(&road);
        assert!((0.05..0.15).contains(&gradient) && tilt < 0.5, "{gradient} {tilt}");
        let [low, high] = road.1.bounds().map(|corner| corner.y);
        assert!(high - low > 20.0, "from {low} to {high}");
    }
}

#[test]
fn every_value_changes_the_ground_on_a_reload() {
    let features =
        r#"Road("p", 120, 100, 400, 4), Swells("p", 22, 225, 10, 1900, 121, 70, 0.25, 7)"#;
    let mut loader = Loader::default();
    let mut heights = |features: &str| {
        let files =
            Bundle::default().with("a.ron", text("Noise(style: Hills)", STRAIGHT, features));
        let level = loader.load(&files, "a.ron").unwrap().level;
        let ground = &level.zones[0].land().unwrap().floor;
        Vec::from_iter((0..200).map(|step| ground.height(Vec2::new(step as f32 * 10.0, 1300.0))))
    };
    let edits = [
        ("120", "150"),
        ("100", "150"),
        ("400", "300"),
        ("4)", "6)"),
        ("22,", "20,"),
        ("225", "300"),
        ("10,", "90,"),
        ("1900", "1700"),
        ("121", "150"),
        ("70", "90"),
        ("0.25", "0.1"),
        ("7)", "8)"),
    ];
    for (old, new) in edits {
        assert!(heights(features) != heights(&features.replacen(old, new, 1)), "{old}");
    }
}

#[test]
fn faults_in_swells_and_roads_are_located() {
    for (feature, culprit, words) in [
        (r#"Swells(path: "p", from: 900, to: 400)"#, "Swells", "does not fit from 900 to 400 m"),
        (r#"Swells(path: "p", from: 2500)"#, "Swells", "the path is 2000 m long"),
        (r#"Swells(path: "p", length: 0.001)"#, "0.001", "from 20 to"),
        (r#"Swells(path: "p", vary: 0.9)"#, "0.9", "from 0 to 0.5"),
        (r#"Road(path: "p", slope: 77)"#, "77", "from 0 to 45"),
    ] {
        assert_error(&text(PLAIN, STRAIGHT, feature), culprit, words);
    }
}

#[test]
fn profiles_are_charged_to_the_budget() {
    let far = "Line((9000, 9000), (900000, 9000))";
    let features = r#"Road(path: "p", smooth: 20),"#.repeat(9);
    assert_error(&text(PLAIN, far, &features), "Road", "heights along roads and swells");
}
