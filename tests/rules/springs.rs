use crate::scene::*;
use glam::Vec3;
use treadwing::geom::angle;
use treadwing::sim::FormKind;

#[test]
fn a_spring_lands_within_ten_centimetres_of_its_target_from_any_approach() {
    let level =
        flat(FLYING, "things: [Spring(at: (1200, 60, 1200), to: Place(at: (1350, 40, 1100)))]");
    for (turn, pitch, miss) in (0..72).map(|step| (step * 35, step % 7 * 10 - 30, step % 5 - 2)) {
        let (heading, pitch) = (turn as f32, pitch as f32);
        let course = angle::direction(heading.to_radians(), pitch.to_radians());
        let beside = course.cross(Vec3::Y).normalize() * 2.5 * miss as f32;
        let mut run = Run::of(&level);
        run.jump(Vec3::new(1200.0, 60.0, 1200.0) - course * 12.0 + beside, heading, pitch);
        run.until(if turn % 2 == 0 { BOOST } else { IDLE }, is!(SpringHit { .. }));
        while run.sim.craft().form == FormKind::Launched {
            run.tick(LEFT);
        }
        assert!(
            run.position().distance(Vec3::new(1350.0, 40.0, 1100.0)) < 0.1,
            "{}",
            run.position()
        );
    }
}

#[test]
fn a_spring_with_a_speed_keeps_it_for_its_distance_and_ignores_the_stick_for_its_time() {
    let level = flat(
        DRIVING,
        "things: [Spring(at: (1200, 2150), pitch: 30, speed: 90, keep: 180, out_of_control: 0.5)]",
    );
    let mut run = Run::of(&level);
    let start = run.until(IDLE, is!(SpringHit { .. })).position();
    assert!((run.hold(IDLE, 2.0).position().distance(start) - 180.0).abs() < 0.5);
    assert!((run.speed() - 90.0).abs() < 0.5);

    let mut run = Run::of(&level);
    assert_eq!(
        run.until(IDLE, is!(SpringHit { .. })).hold(LEFT, 0.45).sim.craft().form,
        FormKind::Launched
    );
    assert_eq!(run.hold(LEFT, 0.1).sim.craft().form, FormKind::Wing);
}

#[test]
fn springs_chain_on_to_a_rail_and_into_a_mouth_with_no_input() {
    let mut run = Run::of(&built_in("examples/springs"));
    run.jump(Vec3::new(600.0, run.height_at(600.0, 1420.0) + 4.0, 1440.0), 0.0, 0.0);
    assert_eq!(run.until(IDLE, is!(RailCaught { .. })).count(is!(SpringHit { .. })), 3);
    run.jump(Vec3::new(600.0, run.height_at(600.0, 580.0) + 4.0, 600.0), 0.0, 0.0);
    assert_eq!(run.until(IDLE, is!(TunnelEntered { .. })).count(is!(SpringHit { .. })), 4);
    assert_eq!(run.shields_lost(), 0);
}

#[test]
fn a_spring_whose_arc_is_blocked_lets_the_craft_go() {
    let cliff = "Plateau(at: (1200, 1000), radius: 200, height: 40, bank: 8)";
    let spring = "things: [Spring(at: (1200, 1199), to: Place(at: (1200, 900)))]";
    let mut run = Run::of(&shaped(cliff, "start: (at: (1200, 37, 1300)),", spring));
    let at = run.until(IDLE, is!(SpringHit { .. })).position();
    assert!(run.hold(IDLE, 3.0).position().distance(at) > 30.0);
}
