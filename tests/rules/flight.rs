use crate::scene::*;
use glam::Vec3;
use treadwing::sim::{FormKind, Input, Outcome};

const WALL: &str = r#"Ridge(path: "wall", width: 40, height: 120)"#;
const ACROSS: &str = r#"paths: {"wall": Line(from: (200, 1900), to: (2200, 1900))}"#;

#[test]
fn the_wing_answers_in_the_next_tick_and_levels_by_itself() {
    let mut run = Run::of(&flat(FLYING, ""));
    run.tick(Input { y: 127, ..RIGHT });
    let velocity = run.sim.craft().velocity;
    assert!(velocity.x > 0.0 && velocity.y > 0.0);
    run.hold(UP, 1.0).hold(IDLE, 2.0);
    assert!(run.sim.craft().velocity.y.abs() < 0.01 && run.sim.craft().pose.up().y > 0.999);
}

#[test]
fn the_steepest_boosted_dive_lands_unharmed() {
    let mut run = Run::of(&flat("start: (at: (1200, 2200), above: 130),", ""));
    run.until(Input { boost: true, ..DOWN }, is!(Landed { .. })).hold(IDLE, 0.2);
    assert_eq!((run.shields_lost(), run.sim.craft().fold), (0, 1.0));
}

#[test]
fn the_dive_that_lands_you_does_not_brake_you() {
    let mut run = Run::of(&flat(FLYING, ""));
    run.until(DOWN, is!(Landed { .. })).hold(DOWN, 3.0);
    assert!(run.speed() > 40.0);
    run.hold(IDLE, 0.05).hold(DOWN, 1.5);
    assert_eq!(run.speed(), 0.0);
}

#[test]
fn lifting_off_needs_a_firm_pull() {
    let mut run = Run::of(&flat(DRIVING, ""));
    run.hold(Input { y: 70, ..IDLE }, 1.0).hold(UP, 0.03).hold(IDLE, 0.1);
    assert_eq!(run.sim.craft().form, FormKind::Tread);
    run.until(UP, is!(TookOff)).hold(UP, 1.0);
    assert!(run.position().y > 25.0);
}

#[test]
fn a_cliff_met_head_on_costs_one_shield_and_bounces_you_clear() {
    let mut run = Run::of(&shaped(WALL, FLYING, ACROSS));
    run.until(BOOST, is!(ShieldLost { .. })).hold(IDLE, 3.0);
    assert_eq!(run.shields_lost(), 1);
    assert!(run.position().z > 1950.0 && run.speed() > 20.0);
}

#[test]
fn a_glancing_touch_scrapes_and_does_no_harm() {
    let mut run =
        Run::of(&shaped(WALL, "start: (at: (600, 1960), above: 25, heading: 72),", ACROSS));
    run.until(IDLE, is!(Scraped { .. })).hold(IDLE, 2.0);
    assert_eq!(run.shields_lost(), 0);
    assert!(run.speed() > 25.0);
}

#[test]
fn top_speed_into_a_thin_ridge_never_ends_inside_it() {
    let ridge = r#"Ridge(path: "wall", width: 12, height: 90)"#;
    for heading in (-60..=60).step_by(5) {
        for form in ["above: 20", "form: Tread"] {
            let start = format!("start: (at: (1200, 2050), {form}, heading: {heading}),");
            let mut run = Run::at_speed(&shaped(ridge, &start, ACROSS), 140.0);
            for _ in 0..480 {
                run.tick(BOOST);
                let at = run.position();
                assert!(
                    at.y > run.height_at(at.x, at.z) && at.z > 1895.0,
                    "{heading}° reached {at}"
                );
            }
        }
    }
}

#[test]
fn the_edge_and_the_ceiling_turn_the_craft_back() {
    let mut run = Run::of(&flat(FLYING, "ceiling: 150"));
    for _ in 0..120 {
        let at = run.hold(Input { boost: true, ..UP }, 1.0).position();
        assert!(
            at.y < 165.0 && (-10.0..2410.0).contains(&at.x) && (-10.0..2410.0).contains(&at.z),
            "{at}"
        );
    }
}

#[test]
fn the_third_wreck_loses_the_level() {
    let guns = r#"things: [Along(path: "line", spacing: 150, thing: Enemy(kind: Turret))]"#;
    let fields = format!(r#"paths: {{"line": Line(from: (1230, 1900), to: (1230, 300))}}, {guns}"#);
    let mut run = Run::of(&flat(FLYING, &fields));
    let wrecked = run.until(IDLE, is!(CraftDestroyed)).sim.ticks();
    assert!(run.until(IDLE, is!(Respawned)).sim.ticks() - wrecked <= 120);
    assert_eq!(run.sim.craft().shields, 3);
    run.until(IDLE, is!(Lost));
    assert_eq!(
        (run.sim.outcome(), run.count(is!(CraftDestroyed)), run.shields_lost()),
        (Outcome::Lost, 3, 9)
    );
}

#[test]
fn the_slide_after_a_landing_is_not_a_crash() {
    let mut run = Run::of(&flat(
        "start: (at: (1200, 1500), above: 22),",
        "things: [Prop(kind: Obelisk, at: (1200, 1435))]",
    ));
    assert_eq!(
        run.until(DOWN, is!(Landed { .. }))
            .until(DOWN, is!(Scraped { .. }))
            .hold(IDLE, 1.0)
            .shields_lost(),
        0
    );
}

#[test]
fn a_wreck_that_an_author_moves_flies_on_with_full_shields() {
    let goal =
        r#"things: [Gate(name: "g", at: (400, 400))], goals: [(task: Reach("g"), within: 5)]"#;
    let mut run = Run::of(&flat(FLYING, goal));
    run.until(IDLE, is!(CraftDestroyed)).jump(Vec3::new(1200.0, 25.0, 1200.0), 0.0, 0.0);
    assert_eq!((run.sim.craft().form, run.sim.craft().shields), (FormKind::Wing, 3));
}
