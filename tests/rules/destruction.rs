use crate::scene::*;
use treadwing::sim::{BodyKind, FormKind, Input};

#[test]
fn a_shell_digs_a_crater_in_the_same_tick_and_it_can_be_driven_out_of() {
    let mut run = Run::of(&flat(DRIVING, ""));
    run.hold(FIRE, 0.1).until(IDLE, is!(CraterDug { .. }));
    let crater = run.events.last().unwrap().at.position;
    assert!(run.height_at(crater.x, crater.z) < -2.0);
    assert!(run.hold(IDLE, 4.0).position().z < crater.z - 40.0 && run.shields_lost() == 0);
}

#[test]
fn shells_cut_a_pass_through_a_ridge() {
    let wall = r#"paths: {"w": Line(from: (600, 2100), to: (1800, 2100))}"#;
    let mut run = Run::of(&shaped(r#"Ridge(path: "w")"#, DRIVING, wall));
    for _ in 0..4 {
        run.hold(IDLE, 0.5).hold(Input { fire: true, ..DOWN }, 4.0);
    }
    assert!(run.hold(IDLE, 5.0).position().z < 2050.0, "{}", run.position());
    assert_eq!((run.sim.craft().form, run.shields_lost()), (FormKind::Tread, 0));
}

#[test]
fn every_kind_of_prop_breaks() {
    for kind in ["Rock", "Cactus", "Pine", "Crystal", "Spire", "Obelisk", "Mast", "Hut", "Silo"] {
        let mut run = Run::of(&flat(
            DRIVING,
            &format!(r#"things: [Prop(kind: {kind}, at: (1200, 2110), name: "p")]"#),
        ));
        run.until(Input { fire: true, ..DOWN }, is!(PropDestroyed { .. }));
        assert!(run.bodies(|shape| matches!(shape, BodyKind::Prop { .. })).is_empty(), "{kind}");
    }
}

#[test]
fn what_stood_by_a_crater_settles_into_it() {
    let mut run = Run::of(&flat(DRIVING, "things: [Enemy(kind: Bunker, at: (1200, 2120))]"));
    run.hold(IDLE, 0.1).until(FIRE, is!(CraterDug { .. }));
    let foot = run.enemies()[0].pose.position;
    assert!(foot.y < -0.5 && foot.y == run.height_at(foot.x, foot.z));
}

#[test]
fn a_blast_shoves_a_tank_sideways() {
    let things =
        "things: [Enemy(kind: Light, at: (1200, 2090)), Enemy(kind: Heavy, at: (1217, 2088))]";
    let mut tuning = tuning();
    tuning.convoy.fight_range = 1.0;
    let mut run = Run::with(&flat(DRIVING, things), tuning, 0);
    run.hold(IDLE, 0.1).hold(FIRE, 0.1).until(DOWN, is!(EnemyDestroyed { .. })).hold(DOWN, 1.0);
    assert!(run.enemies()[0].pose.position.x > 1217.2);
}

#[test]
fn a_wreck_lies_in_the_crater_that_it_made() {
    for start in [FLYING, DRIVING] {
        let mut run = Run::of(&flat(start, "things: [Enemy(kind: Light, at: (1225, 1900))]"));
        run.until(FIRE, is!(EnemyDestroyed { .. }));
        let foot = run.bodies(|shape| shape == BodyKind::Wreck)[0].pose.position;
        let floor = run.height_at(foot.x, foot.z);
        assert!(floor < -0.5 && foot.y == floor, "it is at {} m, over {floor} m", foot.y);
    }
}
