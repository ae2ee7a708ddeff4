//! Bosses need speed or patience, and a rail asks for the stick.

use crate::scene::*;
use treadwing::content::Defence;
use treadwing::pilot::PilotKind;
use treadwing::sim::{BodyKind, Hazard, Input};

fn parts(run: &Run) -> Vec<Option<Defence>> {
    run.bodies(|kind| matches!(kind, BodyKind::Boss { .. })).iter().map(|it| it.defence).collect()
}

#[test]
fn a_weak_point_opens_briefly_but_stays_open_for_a_fast_craft() {
    let mut run = Run::of(&built_in("examples/crawler"));
    assert!(run.pilot(PilotKind::Ace, 90.0, |run| run.just(is!(BossPhaseBegan { .. }))));
    run.jump(glam::Vec3::new(600.0, 200.0, 1900.0), 0.0, 0.0);
    let open =
        (0..50).filter(|_| parts(run.hold(LEFT, 0.1)).contains(&Some(Defence::Unarmoured))).count();
    assert!((14..24).contains(&open), "{open}");
    while !parts(run.hold(LEFT, 0.1)).contains(&Some(Defence::Closed)) {}
    run.sim.take_craft_from(&Run::at_speed(run.sim.level(), 100.0).sim);
    assert!(parts(run.hold(IDLE, 0.1)).contains(&Some(Defence::Unarmoured)));
}

#[test]
fn a_death_restarts_the_phase_and_its_parts_pay_only_once() {
    let mut run = Run::of(&built_in("examples/crawler"));
    let whole = parts(&run).len();
    assert!(run.pilot(PilotKind::Ace, 60.0, |run| run.just(is!(BossPartDestroyed { .. }))));
    assert_eq!(parts(run.hold(DOWN, 0.1)).len(), whole - 1);
    run.until(DOWN, is!(Respawned));
    assert_eq!((parts(&run).len(), run.sim.status().boss), (whole, Some(1.0)));
    assert!(run.is_winnable());
    let paid = run.count(is!(Scored { how: treadwing::sim::ScoreKind::Boss, .. }));
    assert_eq!((run.count(is!(BossPartDestroyed { .. })), paid), (6, 5 + 1));
}

const RAIL: &str = r#"paths: {"r": Line(from: (1200, 24, 2150), to: (1200, 24, 900))}, things: [Rail(path: "r", triple: true),"#;

#[test]
fn a_mine_on_a_rail_costs_a_shield_unless_it_is_hopped() {
    let lanes = [(300, 0), (450, 0), (450, 9), (620, -9), (620, 0), (790, 9), (790, 0)];
    let mines = lanes.map(|(from, right)| format!(r#"Along(path: "r", count: 1, from: {from}, right: {right}, above: 2, thing: Enemy(kind: Mine, above: 0)),"#));
    let level = flat(FLYING, &format!("{RAIL} {}]", mines.concat()));
    Run::of(&level).until(FIRE, is!(ShieldLost { cause: Hazard::Collision, .. }));
    for kind in [PilotKind::Ace, PilotKind::Regular] {
        let mut run = Run::of(&level);
        run.until(IDLE, is!(RailCaught { .. }));
        assert!(run.pilot(kind, 30.0, |run| run.just(is!(RailLeft))));
        assert_eq!(run.shields_lost(), 0, "{kind:?}");
    }
}

#[test]
fn from_a_rail_the_stick_aims_to_one_side() {
    let level = flat(FLYING, &format!("{RAIL} Enemy(kind: Drone, at: (1290, 30, 1850))]"));
    let kills = |x: i8| {
        Run::of(&level)
            .until(IDLE, is!(RailCaught { .. }))
            .hold(Input { x, ..FIRE }, 5.0)
            .enemies()
            .is_empty()
    };
    assert_eq!([0, -60, 60].map(kills), [false, false, true]);
}
