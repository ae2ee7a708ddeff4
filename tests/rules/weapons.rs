use crate::scene::*;
use treadwing::content::Defence;
use treadwing::sim::BodyKind;

#[test]
fn level_flight_kills_a_light_tank_with_two_bolts() {
    let mut run = Run::of(&flat(FLYING, "things: [Enemy(kind: Light, at: (1225, 1900))]"));
    run.until(FIRE, is!(EnemyDestroyed { .. }));
    assert_eq!(run.count(is!(EnemyHit)), 1);
}

#[test]
fn bolts_do_nothing_to_armour_and_visibly_so() {
    for kind in ["Heavy", "Bunker"] {
        let mut run =
            Run::of(&flat(FLYING, &format!("things: [Enemy(kind: {kind}, at: (1200, 1900))]")));
        assert_eq!(run.hold(FIRE, 3.0).sim.craft().target.unwrap().defence, Some(Defence::Armour));
        assert!(run.hold(FIRE, 3.0).count(is!(BoltDeflected { .. })) > 8);
        assert_eq!((run.count(is!(EnemyHit)), run.enemies().len()), (0, 1));
    }
}

#[test]
fn a_shell_leads_a_moving_tank_and_bursts_where_its_arc_was_shown() {
    let fields = r#"paths: {"p": Line(from: (1100, 2100), to: (1900, 2100))},
        things: [Convoy(path: "p", tanks: [Light], head_start: 5)]"#;
    let mut run = Run::of(&flat(DRIVING, fields));
    let shown = run
        .hold(DOWN, 0.8)
        .until(FIRE, is!(ShellFired { hostile: false, .. }))
        .sim
        .lob()
        .unwrap()
        .end();
    assert!(shown.x - run.enemies()[0].centre.x > 8.0);
    run.until(DOWN, is!(EnemyDestroyed { .. }));
    let burst = run.sim.events().iter().find(|event| is!(Exploded { .. })(&event.kind)).unwrap();
    assert!(burst.at.position.distance(shown) < 5.0);
}

#[test]
fn shells_cannot_touch_a_flyer() {
    let mut run =
        Run::of(&flat(DRIVING, "things: [Enemy(kind: Drone, at: (1200, 2120), above: 4)]"));
    assert!(run.hold(FIRE, 2.0).sim.craft().target.is_none());
    assert_eq!(run.count(is!(EnemyDestroyed { .. })), 0);
}

#[test]
fn a_fighter_evades_a_head_on_pass_and_comes_back_for_more() {
    let mut run = Run::of(&flat(
        FLYING,
        "things: [Enemy(kind: Fighter, at: (1200, 1700), above: 30, heading: 180)]",
    ));
    assert_eq!(run.hold(FIRE, 6.0).enemies().len(), 1);
    run.until(LEFT, is!(AttackAnnounced));
}

#[test]
fn the_bosses_between_them_need_tread_rail_and_wing() {
    let guards = |name: &str| {
        let (mut run, mut seen) = (Run::of(&built_in(&format!("examples/{name}"))), Vec::new());
        run.pilot(treadwing::pilot::PilotKind::Ace, 200.0, |run| {
            if run.sim.ticks().is_multiple_of(60) {
                let parts = run.bodies(|shape| matches!(shape, BodyKind::Boss { .. }));
                seen.extend(
                    parts
                        .iter()
                        .filter_map(|part| part.defence)
                        .find(|it| !matches!(it, Defence::Invulnerable | Defence::Closed)),
                );
            }
            false
        });
        assert_eq!(run.count(is!(BossDestroyed)), 1);
        seen.dedup();
        (seen, run.count(is!(BossPhaseBegan { .. })) + 1)
    };
    assert_eq!(guards("crawler"), (vec![Defence::Armour, Defence::Unarmoured], 2));
    assert_eq!(guards("serpent"), (vec![Defence::Unarmoured], 3));
    assert_eq!(guards("citadel"), (vec![Defence::Armour, Defence::Field, Defence::Unarmoured], 3));
}
