use crate::scene::*;
use glam::Vec3;
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, Hazard, Medal, RunSetup, Sim};

#[test]
fn repeating_one_spring_or_rail_does_not_raise_the_score() {
    let spring = "things: [Spring(at: (1200, 25, 2150), pitch: 10)]";
    let rail =
        r#"paths: {"r": Line(from: (1200, 24, 2150), to: (1200, 24, 2050))}, things: [Rail("r")]"#;
    for fields in [spring, rail] {
        let mut run = Run::of(&flat(FLYING, fields));
        let scores = [(); 4]
            .map(|()| run.jump(Vec3::new(1200.0, 25.0, 2200.0), 0.0, 0.0).hold(IDLE, 3.0).points());
        assert_eq!(
            run.count(|kind| matches!(
                kind,
                EventKind::SpringHit { .. } | EventKind::RailCaught { .. }
            )),
            4
        );
        assert!(scores[0] > 0 && scores == [scores[0]; 4]);
    }
}

#[test]
fn the_multiplier_is_the_speed() {
    let multiplier = |speed: f32| {
        let mut run = Run::at_speed(&flat(FLYING, "things: [Gate(at: (1200, 25, 2198))]"), speed);
        let points = run.until(IDLE, is!(GatePassed { .. })).points();
        assert_eq!(
            points,
            u32::from(tuning().points.gate) * u32::from(run.sim.status().multiplier)
        );
        run.sim.status().multiplier
    };
    assert_eq!([55.0, 64.0, 68.0, 100.0, 139.0].map(multiplier), [1, 1, 2, 4, 8]);
}

#[test]
fn a_hit_costs_a_shield_and_the_speed_but_no_points() {
    let things = "things: [Gem(at: (1200, 25, 2150)), Prop(kind: Obelisk, at: (1200, 2050))]";
    let mut run = Run::at_speed(&flat(FLYING, things), 130.0);
    let points = run.until(IDLE, is!(GemCollected)).points();
    run.until(IDLE, is!(ShieldLost { cause: Hazard::Collision, .. }));
    assert!(points > 0 && run.points() == points);
    assert_eq!((run.speed(), run.sim.status().multiplier), (tuning().wing.speed, 1));
}

#[test]
fn the_result_adds_up_and_says_what_the_next_medal_needs() {
    let fields = r#"things: [Gem(at: (1200, 25, 2100)), Gate(name: "g", at: (1200, 25, 2000))],
        goals: [(task: Reach("g"))], par: 10, medals: (bronze: 100, silver: 1000, gold: 9000)"#;
    let mut run = Run::of(&flat(FLYING, fields));
    let tally = run.until(IDLE, is!(Won)).hold(IDLE, 3.0).sim.score_summary();
    let plain: u32 = tally.moves.iter().map(|(.., points)| points).sum();
    assert_eq!((plain, tally.speed_bonus), (350, 0));
    assert!(tally.time_bonus.abs_diff((150.0 * (10.0 - 200.0 / 55.0)) as u32) < 3);
    assert_eq!((tally.total, run.sim.status().score), (350 + tally.time_bonus, tally.total));
    assert_eq!((tally.medal, tally.next), (Medal::Silver, Some((Medal::Gold, 9000))));
}

#[test]
fn the_assist_gives_more_shields() {
    let sim = Sim::new(flat(FLYING, ""), tuning().into(), RunSetup { seed: 0, assist: true });
    assert_eq!(sim.craft().shields, 6);
}

#[test]
fn on_the_first_level_ace_scores_twice_novice_whose_runs_vary() {
    let level = built_in("01-first-tracks");
    let ace = Run::by(PilotKind::Ace, &level, 0).points();
    let mut novice: Vec<_> =
        (0..5).map(|seed| Run::by(PilotKind::Novice, &level, seed).points()).collect();
    assert!(novice.iter().all(|score| ace >= 2 * score), "{ace} against {novice:?}");
    novice.dedup();
    assert!(novice.len() >= 4);
}

#[test]
fn what_an_enemy_breaks_pays_nothing() {
    let fields = r#"paths: {"l": Line(from: (1212, 2180), to: (1212, 1800))},
        things: [Enemy(kind: Mortar, at: (1000, 2000)), Along(path: "l", count: 30, thing: Prop(kind: Silo))]"#;
    let mut run = Run::of(&flat(DRIVING, fields));
    assert_eq!(run.until(IDLE, is!(PropDestroyed { .. })).count(is!(Scored { .. })), 0);
}

#[test]
fn a_near_miss_is_told_and_pays() {
    let mut run = Run::of(&flat(FLYING, "things: [Enemy(kind: Light, at: (1230, 1800))]"));
    run.until(IDLE, is!(AttackAnnounced)).hold(IDLE, 0.4).hold(UP, 0.18).until(IDLE, is!(NearMiss));
    assert_eq!(run.points(), u32::from(tuning().points.near_miss));
}

#[test]
fn a_level_that_gives_no_medals_asks_for_a_win_under_par_for_gold() {
    let medal = |par: u32| {
        let fields = format!(
            r#"things: [Gate(name: "g", at: (1200, 25, 1700))], goals: [Reach("g")], par: {par}"#
        );
        Run::of(&flat(FLYING, &fields)).until(IDLE, is!(Won)).sim.score_summary().medal
    };
    assert_eq!([5, 12, 15].map(medal), [Medal::Silver, Medal::Gold, Medal::Platinum]);
}

#[test]
fn ace_earns_gold_on_a_combat_level_that_gives_no_medals_and_a_tight_par() {
    let fields = r#"paths: {"p": Line(from: (1200, 1800), to: (1200, 900))},
        things: [Along(path: "p", count: 6, thing: Enemy(kind: Turret, name: "t"))], goals: [Destroy("t")], par: 25"#;
    assert!(
        Run::by(PilotKind::Ace, &flat(FLYING, fields), 0).sim.score_summary().medal >= Medal::Gold
    );
}
