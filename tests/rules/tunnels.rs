use crate::scene::*;
use glam::{Vec2, Vec3};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::geom::angle;
use treadwing::level::{CRAFT_RADIUS, Level, ZoneId};
use treadwing::sim::{BodyKind, FormKind, Input};

/// Level flight from the start goes straight in.
fn tunnel(start: &str, entrance: &str, segments: &str) -> Arc<Level> {
    let mouths =
        format!("entrance: (at: (1200, 1900), {entrance}), exit: (at: (1320, 1800), heading: 90)");
    flat(start, &format!(r#"tunnels: {{"t": ({mouths}, segments: [{segments}])}}"#))
}

const LOW: &str = "start: (at: (1200, 2100), above: 12),";

#[test]
fn entering_and_leaving_keep_the_crafts_speed_and_its_last_pose() {
    let mut run = Run::of(&tunnel(LOW, "pitch: 0", "(repeat: 8)"));
    for crossing in [is!(TunnelEntered { .. }) as fn(&_) -> bool, is!(TunnelLeft { .. })] {
        let before = loop {
            let speed = run.speed();
            if run.hold(IDLE, 1.0 / 120.0).just(crossing) {
                break speed;
            }
        };
        let craft = run.sim.craft();
        assert!((run.speed() - before).abs() < 0.01);
        assert!((craft.last.position.distance(craft.pose.position) * 120.0 - before).abs() < 0.5);
    }
}

/// The tunnel is far longer than the way between its mouths, and swings out past its exit.
#[test]
fn a_thousand_seeded_passes_all_get_in_stay_in_and_come_out_at_the_end() {
    let bends = "(repeat: 2, offset: (9, 0)), (repeat: 2, offset: (9, -4), sides: 5, spin: 80), (repeat: 2, offset: (-9, 4), spin: 0, width: 14)";
    let mut random = Pcg32::seed_from_u64(5);
    for pitch in [0, -20, -45, -70, -90] {
        let level = tunnel(FLYING, &format!("heading: 37, pitch: {pitch}"), bends);
        let (mouth, mut run) = (&level.mouths[0], Run::of(&level));
        let tube = &level[mouth.tunnel].tunnel().unwrap().tube;
        for _ in 0..200 {
            run.sim.restart();
            run.events.clear();
            let mut spread =
                |most: f32| Vec2::from([(); 2].map(|()| random.random_range(-most..most)));
            let aim = mouth.pose.point(spread(0.7 * mouth.radius).extend(0.0));
            let from = mouth.pose.point((spread(5.0) + Vec2::Y * 3.0).extend(26.0));
            run.sim.jump_to(ZoneId::SURFACE, Pose::looking(from, aim - from, mouth.pose.up()));
            run.until(IDLE, is!(TunnelEntered { .. }));
            while run.sim.craft().zone == mouth.tunnel {
                let at = run.position();
                assert!(
                    tube.push_inside(at, CRAFT_RADIUS - 0.05, run.sim.time()).is_none()
                        || at.z > -2.0,
                    "{at}"
                );
                run.hold(Input::new(spread(2.0), false, true), 0.1);
            }
            assert!(run.position().distance(level.mouths[1].pose.position) < 20.0);
            assert_eq!((run.count(is!(TunnelLeft { .. })), run.shields_lost()), (1, 0));
        }
    }
}

#[test]
fn a_tank_drives_into_a_mouth_of_any_pitch() {
    for pitch in [0, -20, -45, -90] {
        let mut run = Run::of(&tunnel(DRIVING, &format!("pitch: {pitch}"), "(repeat: 4)"));
        assert_eq!(run.until(IDLE, is!(TunnelLeft { .. })).shields_lost(), 0, "at {pitch}°");
    }
}

#[test]
fn flying_into_an_exit_pushes_you_back_unharmed() {
    let level = tunnel(FLYING, "", "(repeat: 4)");
    let (exit, mut run) = (level.mouths[1].pose, Run::of(&level));
    run.sim.jump_to(
        ZoneId::SURFACE,
        Pose::looking(exit.point(Vec3::NEG_Z * 25.0), -exit.forward(), Vec3::Y),
    );
    run.until(BOOST, is!(Bounced { .. })).hold(IDLE, 1.0);
    assert_eq!((run.shields_lost(), run.sim.craft().zone), (0, ZoneId::SURFACE));
    assert!(run.position().distance(exit.position) > 40.0);
}

#[test]
fn an_armoured_seal_turns_bolts_and_the_craft_away_until_it_is_shelled() {
    let mut run = Run::of(&tunnel(LOW, "pitch: 0, seal: Armour", "(repeat: 4)"));
    run.until(FIRE, is!(Bounced { .. }));
    assert!(run.count(is!(BoltDeflected { .. })) > 3 && run.shields_lost() == 0);
    run.jump(Vec3::new(1200.0, 5.0, 2100.0), 0.0, 0.0).until(DOWN, is!(Landed { .. }));
    run.until(FIRE, is!(SealOpened { .. })).until(IDLE, is!(TunnelEntered { .. }));
}

#[test]
fn a_door_costs_a_shield_unless_it_is_shot() {
    let level = tunnel(LOW, "pitch: 0", "(repeat: 12, obstacle: Door), (repeat: 3)");
    let lost = [IDLE, FIRE]
        .map(|input| Run::of(&level).until(input, is!(TunnelLeft { .. })).shields_lost());
    assert_eq!(lost, [1, 0]);
}

#[test]
fn every_obstacle_hurts_somewhere_and_is_safe_through_its_gap() {
    for kind in ["Doorway", "HalfWall", "MovingWall", "Beam", "Fan", "Jaws", "Iris", "ForceField"] {
        let level = tunnel(
            LOW,
            "pitch: 0",
            &format!("(repeat: 6, obstacle: {kind}, phase: 0.4), (repeat: 3)"),
        );
        let (zone, mut run) = (level.mouths[0].tunnel, Run::of(&level));
        let obstacle = level[zone].tunnel().unwrap().obstacles[0];
        let mut hurts = |across: Vec2| {
            run.sim.restart();
            run.sim.jump_to(zone, Pose::at(obstacle.centre + across.extend(1.0)));
            run.hold(IDLE, 0.1).sim.craft().shields < 3
        };
        assert!(!hurts(obstacle.gap(0.02)), "{kind}");
        assert!((0..16).any(|step| hurts(angle::unit(step as f32 * 0.4) * 8.5)), "{kind}");
    }
}

#[test]
fn shots_cross_a_mouth() {
    let level = tunnel(LOW, "pitch: 0", "(repeat: 12)");
    let (mut run, mut inside) = (Run::of(&level), 0);
    run.hold(FIRE, 1.0).sim.bodies(level.mouths[0].tunnel, |body| {
        inside += usize::from(matches!(body.kind, BodyKind::Bolt { .. }))
    });
    assert!(inside > 0 && run.sim.craft().zone == ZoneId::SURFACE);
}

#[test]
fn a_cave_takes_prints_and_craters_and_keeps_them_while_you_are_away() {
    let level = built_in("examples/cave");
    let mut run = Run::by(treadwing::pilot::PilotKind::Ace, &level, 0);
    let cave = ZoneId(level.zones.iter().position(|zone| zone.name == "hollow").unwrap());
    assert_eq!((run.count(is!(TunnelLeft { .. })), run.sim.craft().zone), (2, ZoneId::SURFACE));
    assert_ne!(
        run.hold(IDLE, 5.0).sim.ground(cave).unwrap().digest(),
        level[cave].land().unwrap().floor.digest()
    );
    assert!(run.sim.prints(cave).unwrap().oldest_first().len() > 100);
}

#[test]
fn a_reload_keeps_the_craft_in_its_tunnel_or_else_moves_it_to_safety() {
    let mut old = Run::of(&tunnel(LOW, "pitch: 0", "(repeat: 12)"));
    old.until(IDLE, is!(TunnelEntered { .. })).hold(IDLE, 2.0);
    let mut longer = Run::of(&tunnel(LOW, "pitch: -30", "(repeat: 20)"));
    longer.sim.take_craft_from(&old.sim);
    assert_eq!((longer.position(), longer.sim.craft().form), (old.position(), FormKind::Tunnel));

    let mut gone = Run::of(&flat(LOW, ""));
    gone.sim.take_craft_from(&old.sim);
    assert_eq!((gone.hold(IDLE, 1.0).sim.craft().form, gone.shields_lost()), (FormKind::Wing, 0));
}

#[test]
fn a_tunnel_is_a_level_with_its_own_file_palette_and_things() {
    let bore = r#"(format: 1, palette: "ember", segments: [(repeat: 12)],
        things: [Gem(at: (0, 0, 60)), Enemy(kind: Drone, at: (0, 0, 200))])"#;
    let text = format!(
        r#"(format: 1, palette: "tundra", terrain: (source: Flat()), {LOW}
        tunnels: {{"t": (file: "bore.ron", entrance: (at: (1200, 1900), pitch: 0), exit: (at: (1320, 1800)))}})"#
    );
    let level =
        load(&Bundle::default().with("bore.ron", bore).with("scene.ron", text), "scene.ron");
    let (zone, mut run) = (level.mouths[0].tunnel, Run::of(&level));
    assert_ne!(level[zone].palette.shade.0, level[ZoneId::SURFACE].palette.shade.0);
    assert!(run.bodies(|_| true).is_empty());
    run.until(IDLE, is!(GemCollected)).until(FIRE, is!(EnemyDestroyed { .. }));
    assert_eq!(run.sim.craft().zone, zone);
}

#[test]
fn in_a_tunnel_the_craft_always_flies_and_faces_forward() {
    let mut run = Run::of(&tunnel(
        LOW,
        "pitch: 0",
        "(repeat: 20, offset: (4, 0)), (repeat: 20, offset: (-4, 0))",
    ));
    run.until(IDLE, is!(TunnelEntered { .. }));
    for input in [LEFT, DOWN, RIGHT, UP].repeat(4) {
        let before = run.position().z;
        assert!(run.hold(input, 0.5).position().z < before - 10.0);
        assert!(run.sim.craft().pose.forward().z < -0.7);
    }
}
