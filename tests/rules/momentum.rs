//! One speed, which every form keeps.

use crate::scene::*;
use glam::{Vec3, Vec3Swizzles};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{EventKind, FormKind, Input};

/// A ridge across the way, whose sides slope by about 15°.
const HILL: &str = r#"Ridge(path: "hill", width: 600, height: 62)"#;
const ACROSS: &str = r#"paths: {"hill": Line(from: (200, 1700), to: (2200, 1700))}"#;
/// The tanks have long since reached the far end.
const TRAIL: &str = r#"paths: {"road": Line(from: (1200, 2300), to: (1200, 900))},
    things: [Convoy(path: "road", head_start: 110)]"#;

/// The speed that a landing gains, and its kick.
fn landing(z: u32) -> (f32, f32) {
    let start = format!("start: (at: (1200, {z}), above: 18),");
    let mut run = Run::at_speed(&shaped(HILL, &start, ACROSS), 80.0);
    let predicted = run.sim.touchdown().unwrap().0;
    run.until(DOWN, is!(Landed { .. }));
    assert!(predicted.xz().distance(run.position().xz()) < 4.0, "the marker was at {predicted}");
    assert_eq!(run.hold(DOWN, 0.3).shields_lost(), 0);
    let mut landings = run.events.iter().filter_map(|event| match event.kind {
        EventKind::Landed { speed, kick } => Some((speed - 80.0, kick)),
        _ => None,
    });
    landings.next().unwrap()
}

#[test]
fn a_downslope_gives_a_kick_and_an_upslope_takes_speed() {
    let [up, level, down] = [1960, 2300, 1630].map(landing);
    assert!(down.0 > 5.0 && down.1 > 0.7, "{down:?}");
    assert!((-5.0..0.0).contains(&level.0) && level.1 == 0.0, "{level:?}");
    assert!(up.0 < -12.0 && up.1 < -0.7, "{up:?}");
}

#[test]
fn treads_gain_far_more_than_the_wing_on_the_way_down() {
    let level = shaped(HILL, "start: (at: (1200, 1620), form: Tread),", ACROSS);
    let mut tank = Run::at_speed(&level, 55.0);
    let mut wing = Run::of(&flat("start: (at: (1200, 2200), above: 130),", ""));
    assert!(
        tank.hold(IDLE, 2.0).speed() > 80.0
            && wing.hold(Input { y: -32, ..IDLE }, 2.0).speed() < 62.0
    );
    let before = tank.speed();
    assert!(tank.hold(DOWN, 0.3).speed() > before, "down brakes on a downslope");
}

#[test]
fn speed_fades_slowly_and_survives_a_take_off() {
    let mut run = Run::at_speed(&flat(DRIVING, ""), 120.0);
    let on_treads = run.until(UP, is!(TookOff)).speed();
    assert!(on_treads > 118.0 && (100.0..on_treads).contains(&run.hold(IDLE, 0.4).speed()));
}

#[test]
fn a_rail_a_spring_and_a_tunnel_carry_the_speed() {
    let rail =
        r#"paths: {"r": Line(from: (1200, 24, 2150), to: (1200, 24, 2000))}, things: [Rail("r")]"#;
    let spring = "things: [Spring(at: (1200, 25, 2150), to: Place(at: (1200, 2000), above: 30))]";
    let tunnel = r#"tunnels: {"t": (entrance: (at: (1200, 2100), pitch: 0), exit: (at: (1200, 900)), segments: [(repeat: 6)])}"#;
    for (fields, form) in
        [(rail, FormKind::Rail), (spring, FormKind::Launched), (tunnel, FormKind::Tunnel)]
    {
        let above = if form == FormKind::Tunnel { 12 } else { 25 };
        let mut run = Run::at_speed(
            &flat(&format!("start: (at: (1200, 2200), above: {above}),"), fields),
            130.0,
        );
        let forms: Vec<_> =
            (0..360).map(|_| run.hold(IDLE, 1.0 / 120.0).sim.craft().form).collect();
        assert!(forms.contains(&form) && forms[359] != form, "{form:?}");
        assert!(run.speed() > 95.0, "{form:?} left {}", run.speed());
    }
}

#[test]
fn a_run_of_obstacles_slows_a_fast_craft_until_each_can_be_read() {
    let level = built_in("02-hard-shells");
    let (zone, tunnel) = level
        .zones
        .iter()
        .enumerate()
        .find_map(|(id, it)| Some((id, it.tunnel().filter(|it| it.obstacles.len() > 2)?)))
        .unwrap();
    let mut fast = tuning();
    fast.wing.speed = 140.0;
    let (mut run, mut donor) = (Run::of(&level), Run::with(&level, fast, 0));
    donor.sim.jump_to(treadwing::level::ZoneId(zone), treadwing::geom::Pose::at(Vec3::NEG_Z));
    run.sim.take_craft_from(&donor.sim);
    assert_eq!(run.speed(), 140.0);
    let mut pilot = Pilot::new(PilotKind::Ace, 0);
    for pair in tunnel.obstacles.windows(2) {
        let [first, second] = [0, 1].map(|index| {
            while run.position().z > pair[index].centre.z {
                run.tick(pilot.input(&run.sim));
            }
            run.sim.time()
        });
        let at_cruise = (pair[0].centre.z - pair[1].centre.z) / tuning().tunnel.speed;
        assert!(second - first > at_cruise.min(tuning().tunnel.obstacle_interval) - 0.03);
    }
}

#[test]
fn a_trail_is_quicker_than_the_ground_beside_it() {
    let [on, beside] = [1200, 1240].map(|x| {
        let mut run =
            Run::at_speed(&flat(&format!("start: (at: ({x}, 2200), form: Tread),"), TRAIL), 60.0);
        run.hold(IDLE, 10.0).sim.craft()
    });
    assert!(on.is_on_trail && on.speed > 59.0 && on.boost == 1.0, "{on:?}");
    assert!(!beside.is_on_trail && beside.speed < 36.0 && beside.boost == tuning().boost.start);
}

#[test]
fn a_road_is_no_trail_until_tanks_have_driven_it_and_the_crafts_own_prints_are_none() {
    let mut run = Run::of(&flat(DRIVING, &TRAIL.replace("110", "0").replace("2300", "2390")));
    assert!(!run.hold(IDLE, 2.0).sim.craft().is_on_trail);
    assert!((0..600).all(|_| !run.hold(LEFT, 1.0 / 120.0).sim.craft().is_on_trail));
}

#[test]
fn boost_is_earned_and_not_given_for_driving_or_grinding() {
    let rail =
        r#"paths: {"r": Line(from: (1200, 24, 2150), to: (1200, 24, 1000))}, things: [Rail("r")]"#;
    for level in [flat(DRIVING, ""), flat(FLYING, rail)] {
        assert_eq!(Run::of(&level).hold(IDLE, 5.0).sim.craft().boost, tuning().boost.start);
    }
    let slope = shaped(HILL, "start: (at: (1200, 1630), above: 18),", ACROSS);
    let gem = flat(FLYING, "things: [Gem(at: (1200, 25, 2150))]");
    let tank = flat(FLYING, "things: [Enemy(kind: Light, at: (1200, 1950))]");
    for (level, input) in [(slope, DOWN), (gem, IDLE), (tank, FIRE)] {
        assert!(Run::of(&level).hold(input, 2.5).sim.craft().boost > tuning().boost.start);
    }
    let mut run = Run::of(&flat(FLYING, ""));
    assert!(run.hold(BOOST, 1.1).speed() > 75.0 && run.sim.craft().boost == 0.0);
}

#[test]
fn a_fork_plays_on_as_the_original_does() {
    let (mut run, mut pilot) =
        (Run::of(&built_in("01-first-tracks")), Pilot::new(PilotKind::Ace, 0));
    for _ in 0..12 {
        let mut fork = run.sim.fork();
        for _ in 0..317 {
            let input = Input { fire: true, ..pilot.input(&run.sim) };
            run.tick(input);
            fork.tick(input);
        }
        assert_eq!(fork.digest(), run.sim.digest());
    }
}
