use crate::scene::*;
use glam::Vec3Swizzles;
use treadwing::pilot::PilotKind;
use treadwing::sim::FormKind;

#[test]
fn autorun_carries_the_craft_over_a_loop_whatever_the_stick_does() {
    let fields =
        r#"paths: {"l": Loop(at: (1200, 25, 2100), radius: 40)}, things: [Autorun(path: "l")]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    run.until(IDLE, is!(AutorunStarted { .. }));
    let (mut highest, mut lowest_up) = (0.0_f32, 1.0_f32);
    while run.sim.craft().form == FormKind::Autorun {
        run.tick(LEFT);
        highest = highest.max(run.position().y);
        lowest_up = lowest_up.min(run.sim.craft().pose.up().y);
    }
    assert!(highest > 100.0 && lowest_up < -0.95);
    assert_eq!(run.hold(IDLE, 2.0).count(is!(AutorunStarted { .. })), 1);
}

#[test]
fn a_side_view_holds_the_craft_to_its_curving_plane_and_left_and_right_set_the_pace() {
    let fields = r#"paths: {"p": Ground(points: [(1200, 2150), (1200, 2000), (1350, 1600), (1150, 1200), (1200, 900)], above: 25)},
        things: [SideView(path: "p")]"#;
    let level = flat(FLYING, fields);
    let mut run = Run::of(&level);
    run.hold(IDLE, 1.5);
    let speeds = [RIGHT, LEFT, UP, IDLE].map(|input| {
        for _ in 0..30 {
            let at = run.hold(input, 0.1).position();
            assert!(level.paths[0].path.closest_flat(at.xz()).gap < 1.5, "{at}");
        }
        run.speed()
    });
    assert!(speeds[0] > 70.0 && speeds[1] < 40.0 && run.position().y > 80.0);
    assert_eq!(run.hold(IDLE, 16.0).sim.craft().volume, None);
}

#[test]
fn an_arena_lands_the_craft_and_drives_where_the_stick_points_until_it_is_won() {
    let fields = r#"things: [Arena(at: (1200, 1900), radius: 200), Enemy(kind: Mortar, at: (1350, 1800), name: "m")],
        goals: [(task: Destroy("m"))]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    run.until(IDLE, is!(Landed { .. }));
    assert!(run.hold(LEFT, 2.0).sim.craft().velocity.x < -20.0);
    assert!(run.hold(UP, 2.0).sim.craft().velocity.z < -20.0);
    assert_eq!(run.count(is!(TookOff)), 0);
    assert!(run.pilot(PilotKind::Ace, 30.0, |run| run.just(is!(Won))));
    run.hold(IDLE, 0.1).until(UP, is!(TookOff));
}

#[test]
fn a_side_view_lets_go_at_the_maps_edge() {
    let fields = r#"paths: {"p": Line(from: (1200, 25, 300), to: (1200, 25, 5))}, things: [SideView(path: "p")]"#;
    assert!(
        Run::of(&flat("start: (at: (1200, 25, 350)),", fields)).hold(IDLE, 14.0).position().z
            > 200.0
    );
}

#[test]
fn an_arena_lets_the_craft_fly_at_what_shells_cannot_reach() {
    let fields = r#"paths: {"p": Circle(at: (1200, 1900), radius: 90)},
        things: [Arena(at: (1200, 1900), radius: 250), Boss(kind: Crawler, path: "p", name: "b")], goals: [(task: Destroy("b"))]"#;
    assert!(Run::of(&flat(FLYING, fields)).is_winnable());
}

#[test]
fn an_arena_lets_go_of_a_craft_that_cannot_get_at_its_enemies() {
    let pit = "Plateau(at: (1200, 2200), radius: 30, height: -90, bank: 8)";
    let fields = r#"things: [Arena(at: (1200, 2100)), Enemy(kind: Light, at: (1200, 1970)), Gate(name: "g", at: (1200, 900))],
        goals: [Reach("g")]"#;
    let mut run = Run::of(&shaped(pit, DRIVING, fields));
    assert!(run.hold(IDLE, 15.0).sim.craft().volume.is_some());
    assert!(run.hold(IDLE, 6.0).sim.craft().volume.is_none());
    run.until(UP, is!(TookOff));
}

#[test]
fn an_arena_among_hundreds_still_takes_hold() {
    let fields = r#"paths: {"p": Line(from: (200, 300), to: (2200, 300))},
        things: [Along(path: "p", count: 300, thing: Arena()), Arena(at: (1200, 2000)), Enemy(kind: Mortar, at: (1200, 1950))]"#;
    assert!(Run::of(&flat(FLYING, fields)).hold(IDLE, 1.3).sim.craft().volume.is_some());
}

#[test]
fn a_spring_and_an_autorun_that_feed_each_other_let_go() {
    let fields = r#"paths: {"p": Line(from: (1200, 25, 2100), to: (1200, 25, 1900))},
        things: [Autorun("p"), Spring(at: (1200, 27, 1898), to: Spring("back")),
            Spring(name: "back", at: (1200, 60, 2300), to: Place(at: (1200, 27, 2100)))]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    run.until(IDLE, is!(AutorunStarted { .. }));
    assert!((0..60).any(|_| run.hold(LEFT, 0.5).position().x < 1170.0));
}
