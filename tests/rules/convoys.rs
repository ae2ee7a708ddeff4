use crate::scene::*;
use glam::{Vec2, Vec3, Vec3Swizzles};
use treadwing::level::ZoneId;
use treadwing::sim::{BodyKind, EventKind, ScoreKind};

/// Far from the road, and circling there.
const AWAY: &str = "start: (at: (300, 300), above: 60),";
const ROAD: &str =
    r#"paths: {"road": Ground([(1200, 2100), (1250, 1700), (1150, 1200), (1200, 500)])}"#;

#[test]
fn a_convoy_has_left_a_trail_before_play_and_keeps_its_spacing() {
    let mut run =
        Run::of(&flat(AWAY, &format!(r#"{ROAD}, things: [Convoy(path: "road", head_start: 20)]"#)));
    assert!(run.sim.prints(ZoneId::SURFACE).unwrap().oldest_first().len() > 1500);
    let before = run.enemies()[0].centre;
    for _ in 0..30 {
        for pair in run.hold(LEFT, 1.0).enemies().windows(2) {
            assert!((pair[0].centre.distance(pair[1].centre) - 35.0).abs() < 4.0);
        }
    }
    assert!((run.enemies()[0].centre.distance(before) / 30.0 - 14.0).abs() < 1.0);
}

#[test]
fn a_wave_comes_with_its_trail() {
    let things = r#"things: [Convoy(name: "c", path: "road", head_start: 20), Gate(name: "g", at: (1200, 25, 2150))],
        goals: [(task: Reach("g"), then: [Wave("c")]), (task: Destroy("c"))]"#;
    let mut run = Run::of(&flat(FLYING, &format!("{ROAD}, {things}")));
    assert!(
        run.until(IDLE, is!(WaveStarted)).sim.prints(ZoneId::SURFACE).unwrap().oldest_first().len()
            > 1500
    );
}

#[test]
fn two_convoys_can_share_a_road() {
    let things =
        r#"things: [Convoy(path: "road", head_start: 40), Convoy(path: "road", head_start: 5)]"#;
    let tanks = Run::of(&flat(AWAY, &format!("{ROAD}, {things}"))).enemies();
    assert!((tanks[0].centre.distance(tanks[4].centre) - 35.0 * 14.0).abs() < 30.0);
}

#[test]
fn a_convoy_goes_round_a_wreck_and_its_crater() {
    let things =
        r#"things: [Convoy(path: "road", head_start: 1), Enemy(kind: Mortar, at: (1250, 1700))]"#;
    let mut run = Run::of(&flat(
        "start: (at: (1450, 1700), above: 20, heading: 270),",
        &format!("{ROAD}, {things}"),
    ));
    run.until(FIRE, is!(EnemyDestroyed { .. })).jump(Vec3::new(300.0, 60.0, 300.0), 0.0, 0.0);
    let wreck = run.bodies(|shape| shape == BodyKind::Wreck)[0].pose.position;
    for _ in 0..450 {
        assert!(run.hold(LEFT, 0.1).enemies().iter().all(|tank| tank.centre.distance(wreck) > 7.5));
    }
    assert!(run.enemies().iter().all(|tank| tank.centre.z < 1620.0));
}

#[test]
fn a_convoy_turns_on_a_tank_that_hits_it() {
    let things = r#"things: [Convoy(path: "road", tanks: [Heavy, Heavy], head_start: 0)]"#;
    let mut run = Run::of(&flat(DRIVING, &format!("{ROAD}, {things}")));
    let at = run.until(FIRE, is!(EnemyHit)).hold(DOWN, 6.0).position();
    assert!(run.enemies().iter().all(|tank| tank.centre.distance(at) < 90.0));
}

#[test]
fn tanks_shove_each_other_and_never_pass_through() {
    let mut run = Run::of(&flat(DRIVING, "things: [Enemy(kind: Light, at: (1200, 2170))]"));
    let mut sideways = 0.0_f32;
    for _ in 0..360 {
        run.tick(BOOST);
        let tank = run.enemies()[0];
        assert!(tank.centre.xz().distance(run.position().xz()) > 6.0);
        sideways = sideways.max(((tank.pose.position - tank.last.position) * 120.0).length());
    }
    assert!(run.count(is!(Scraped { .. })) > 0 && sideways > 17.0);
}

#[test]
fn a_tank_leaves_the_ground_at_a_crest() {
    let crest = r#"paths: {"c": Line(from: (1000, 2100), to: (1400, 2100))}"#;
    let mut run =
        Run::at_speed(&shaped(r#"Ridge(path: "c", width: 60, height: 12)"#, DRIVING, crest), 90.0);
    let airborne =
        (0..480).filter(|_| !run.hold(IDLE, 1.0 / 120.0).sim.craft().is_grounded).count();
    assert!(airborne > 30 && run.sim.craft().is_grounded && run.shields_lost() == 0);
}

#[test]
fn tanks_that_get_away_turn_up_beyond_the_tunnel_at_half_value_and_the_level_is_winnable() {
    let fields = format!(
        r#"{ROAD}, tunnels: {{"t": (entrance: (at: (1200, 450)), exit: (at: (1900, 900), heading: 180))}},
        things: [Convoy(name: "c", path: "road", head_start: 90, into: "t")], goals: [(task: Destroy("c"))]"#
    );
    let mut run = Run::of(&flat(AWAY, &fields));
    assert_eq!(run.hold(LEFT, 60.0).count(is!(EnemyEscaped)), 4);
    assert!(
        run.enemies()
            .iter()
            .all(|tank| tank.centre.xz().distance(Vec2::new(1900.0, 1050.0)) < 150.0)
    );
    assert!(run.is_winnable());
    let kills = run.events.iter().filter_map(|event| match event.kind {
        EventKind::Scored { how: ScoreKind::Bolted, points, multiplier } => {
            Some(points / u32::from(multiplier))
        }
        EventKind::Scored { how: ScoreKind::Smash, points, multiplier } => {
            Some(points / u32::from(multiplier) / 2)
        }
        _ => None,
    });
    assert_eq!(kills.collect::<Vec<_>>(), [300, 450, 600, 750].map(|whole| whole / 2));
}
