//! What a good file becomes.

use crate::*;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use treadwing::geom::ground::Ground;
use treadwing::level::{CRAFT_RADIUS, StartForm, Task, TunnelLight, ZoneId};

fn floor(level: &Level) -> &Ground {
    &level.zones[0].land().unwrap().floor
}

#[track_caller]
fn assert_near(found: Vec3, wanted: Vec3) {
    assert!(found.abs_diff_eq(wanted, 0.02), "{found} is not {wanted}");
}

#[test]
fn format_and_terrain_are_enough() {
    let level = clean("(format: 1, terrain: (source: Noise(seed: 1)))");
    assert!(level.goals.is_empty());
    assert_eq!((level.name.as_str(), level.start.form), ("level", StartForm::Wing));
    assert_eq!(level.start.position.y, floor(&level).height(Vec2::splat(1200.0)) + 40.0);
}

#[test]
fn places_are_on_the_ground_or_exact_and_headings_are_degrees() {
    let level = clean(
        "(format: 1, terrain: (source: Flat, features: [Plateau(at: (500, 500), height: 40)]),
          start: (at: (500, 500), above: 12, heading: 90),
          things: [Gem(at: (500, 510), above: 5), Gem(at: (900, 70, 900)), Gem(at: (900, 70, 900), above: 5)])",
    );
    assert_near(level.start.position, vec3(500.0, 52.0, 500.0));
    assert!((level.start.heading - std::f32::consts::FRAC_PI_2).abs() < 1e-6);
    let heights: Vec<_> = level.gems.iter().map(|gem| gem.position.y).collect();
    assert_eq!(heights, [45.0, 70.0, 75.0]);
}

#[test]
fn a_valley_has_a_gentle_floor_in_every_style() {
    let mut middles = Vec::new();
    for style in ["Dunes", "Hills", "Peaks", "Mesas", "Spires"] {
        let level = clean(format!(
            r#"(format: 1, paths: {{"road": Ground([(200, 100), (500, 600), (400, 1100)])}},
                terrain: (source: Noise(seed: 4, size: (1200, 1200), style: {style}), height: 250,
                          features: [Valley(path: "road", width: 100, floor: 30)]))"#
        ));
        let (ground, road) = (floor(&level), &level.paths[0].path);
        for step in 0..100 {
            let frame = road.frame(road.length() * step as f32 / 100.0);
            let place = (frame.position + frame.right() * (step % 9 - 4) as f32 * 10.0).xz();
            assert!((ground.height(place) - 30.0).abs() <= 2.0, "{style}");
            assert!(ground.normal(place).y > 0.99, "{style}");
        }
        assert!(
            (125.0..=250.0).contains(&ground.range().1),
            "{style} reaches {:?}",
            ground.range()
        );
        middles.push(ground.height(vec2(1000.0, 600.0)));
    }
    middles.dedup();
    assert_eq!(middles.len(), 5);
}

#[test]
fn craters_stop_at_the_bedrock() {
    let mut ground = floor(&clean("(format: 1, terrain: (source: Flat, bedrock: -1))")).clone();
    ground.dig(Vec2::splat(400.0), 12.0, 3.0);
    assert_eq!(ground.height(Vec2::splat(400.0)), -1.0);
}

#[test]
fn along_places_by_count_or_by_spacing() {
    let eastings = |fields: &str| {
        let paths = r#"paths: {"a": Line((100, 30, 500), (200, 30, 500)), "o": Polygon((500, 30, 500), 100, 4)}"#;
        let level = clean(flat(&format!("{paths}, things: [Along({fields}, thing: Gem)]")));
        level.gems.iter().map(|gem| gem.position.x.round()).collect::<Vec<_>>()
    };
    assert_eq!(eastings(r#"path: "a", count: 3"#), [100.0, 150.0, 200.0]);
    assert_eq!(eastings(r#"path: "a", spacing: 40"#), [100.0, 140.0, 180.0]);
    assert_eq!(eastings(r#"path: "a", spacing: 10, count: 2, from: 50"#), [150.0, 160.0]);
    assert_eq!(eastings(r#"path: "o", count: 4"#), [500.0, 600.0, 500.0, 400.0]);
}

#[test]
fn a_replicated_gate_is_one_goal() {
    let level = clean(flat(
        r#"paths: {"a": Ground([(100, 500), (400, 500)])},
           things: [Along(path: "a", count: 3, thing: Gate("rings"))], goals: [Reach("rings")]"#,
    ));
    assert!(matches!(&level.goals[0].task, Task::All(gates) if gates.len() == 3));
    assert_near(level.gates[1].pose.position, vec3(250.0, 12.0, 500.0));
    assert_near(level.gates[1].pose.forward(), Vec3::X);
}

#[test]
fn springs_end_on_their_targets() {
    let level = clean(flat(
        r#"paths: {"a": Line((900, 30, 100), (500, 30, 100))},
           tunnels: {"t": (entrance: (500, 500), exit: (800, 800))},
           things: [
               Spring(at: (100, 900), to: Spring("next")),
               Spring(name: "next", at: (300, 100), above: 20, to: Rail("a")),
               Spring(at: (500, 800), to: Mouth("t"), time: 3),
               Spring(at: (50, 50), heading: 90, pitch: 0, speed: 50, keep: 100),
               Rail("a"),
           ]"#,
    ));
    let ends: Vec<_> = level.springs.iter().map(|spring| spring.flight.end()).collect();
    assert_near(ends[0], vec3(300.0, 20.0, 100.0));
    assert_near(ends[1], vec3(512.0, 30.0 + CRAFT_RADIUS, 100.0));
    assert_near(ends[2], level.mouths[0].pose.point(Vec3::NEG_Z));
    assert_near(ends[3], vec3(150.0, CRAFT_RADIUS, 50.0));
    assert_eq!(level.springs[2].flight.duration, 3.0);
}

#[test]
fn runs_carry_values_over_and_ease_to_new_ones() {
    let level = clean(flat(
        r#"tunnels: {"t": (entrance: (300, 300), exit: (at: (700, 700), heading: 90, pitch: 30), segments: [
            (length: 10, sides: 6, light: Chasing), (repeat: 4, width: 40, offset: (4, 0)), (light: None, obstacle: Fan),
        ], things: [Gem((0, 0, 55)), Enemy(Turret, (1, 0, 5))])}"#,
    ));
    let tunnel = level.zones[1].tunnel().unwrap();
    let segments = tunnel.tube.segments();
    assert!(segments.iter().all(|segment| (segment.sides, segment.length) == (6, 10.0)));
    let offsets: Vec<_> = segments.iter().map(|segment| segment.offset.x).collect();
    assert_eq!(offsets[..6], [0.0, 0.625, 2.0, 3.375, 4.0, 4.0]);
    assert_eq!((segments[2].size.x, offsets.last()), (32.0, Some(&0.0)));
    assert_eq!((tunnel.looks[4].light, tunnel.looks[5].light), (Some(TunnelLight::Chasing), None));
    assert_near(level.gems[0].position, tunnel.tube.centre(55.0));
    assert_near(tunnel.obstacles[0].centre, tunnel.tube.centre(55.0));
    assert!(level.enemies[0].pose.position.x > 11.0 && level.enemies[0].pose.up().x < -0.8);
    let exit = &level[tunnel.exit];
    assert_near(exit.to_land.point(tunnel.tube.centre(tunnel.tube.length())), exit.pose.position);
    assert_near(exit.pose.forward(), vec3(0.866, 0.5, 0.0));
}

#[test]
fn one_file_can_serve_two_tunnels() {
    let file =
        r#"(format: 1, paths: {"line": Line((0, 0, 10), (0, 0, 90))}, things: [Rail("line")])"#;
    let level = clean_with(
        Bundle::default().with("t.ron", file),
        flat(
            r#"tunnels: {"b": (file: "t.ron", entrance: (200, 300), exit: (200, 700)),
                          "a": (file: "t.ron", entrance: (700, 300), exit: (700, 700))}"#,
        ),
    );
    let zones: Vec<_> = level.rails.iter().map(|rail| &level[level[rail.path].zone].name).collect();
    assert_eq!(zones, ["b", "a"]);
}

#[test]
fn a_caves_roof_meets_its_floor_at_the_edge() {
    let level =
        Loader::default().load(&Bundle::default(), "levels/examples/sampler.ron").unwrap().level;
    let cave = level[ZoneId(1)].land().unwrap();
    let room = |place| cave.roof.as_ref().unwrap().height(place) - cave.floor.height(place);
    assert!(room(vec2(500.0, 500.0)) > 90.0);
    assert!([vec2(0.0, 400.0), vec2(304.0, 1000.0)].iter().all(|&edge| room(edge).abs() < 0.01));
}

#[test]
fn scattered_props_are_seeded_and_keep_off_paths() {
    let places = |seed: u32| {
        let road = r#"paths: {"road": Ground([(0, 500), (1000, 500)])}"#;
        let level = clean(flat(&format!(
            "{road}, things: [Scatter(kind: Pine, count: 500, seed: {seed})]"
        )));
        level.props.iter().map(|prop| prop.pose.position).collect::<Vec<_>>()
    };
    assert_eq!(places(1).len(), 500);
    assert!(places(1).iter().all(|place| (place.z - 500.0).abs() > 15.0));
    assert!(places(1) == places(1) && places(1) != places(2));
}

#[test]
fn bare_numbers_are_fields_in_order_unless_a_place_comes_first() {
    let level = clean(flat("medals: (10, 20, 30), start: (10, 20, 30)"));
    assert_eq!(
        (level.medals, level.start.position),
        (Some(treadwing::level::Medals::Scores([10, 20, 30])), vec3(10.0, 20.0, 30.0))
    );
}

#[test]
fn a_palette_can_be_changed_field_by_field() {
    let [plain, changed] = [r#""tundra""#, r#"(like: "tundra", sight: 300)"#]
        .map(|palette| clean(flat(&format!("palette: {palette}"))).zones[0].palette.clone());
    assert_eq!((changed.sight, changed.lit), (300.0, plain.lit));
    assert_ne!(plain.sight, 300.0);
}
