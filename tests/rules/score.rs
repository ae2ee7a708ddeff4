use crate::scene::*;
use glam::Vec3;
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, Medal, Setup, Sim};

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
fn mixing_moves_pays_more_than_repeating_one() {
    let score = |order: [&str; 6]| {
        let things = order
            .iter()
            .zip(1..)
            .map(|(thing, step)| format!("{thing}(at: (1200, 25, {})),", 2200 - 60 * step));
        Run::of(&flat(FLYING, &format!("things: [{}]", things.collect::<String>())))
            .hold(IDLE, 8.0)
            .points()
    };
    let (mixed, sorted) = (
        score(["Gem", "Gate", "Gem", "Gate", "Gem", "Gate"]),
        score(["Gem", "Gem", "Gem", "Gate", "Gate", "Gate"]),
    );
    assert_eq!((mixed, sorted), (100 * (1 + 2 + 3 + 4 + 5 + 6), 3 * 100 + 3 * 200));
}

#[test]
fn five_idle_seconds_bank_the_chain_but_the_clock_stops_on_a_rail() {
    let fields =
        r#"paths: {"r": Line(from: (1200, 24, 2150), to: (1200, 24, 1300))}, things: [Rail("r")]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    let left = run.until(IDLE, is!(RailLeft)).sim.time();
    assert_eq!(run.sim.status().score, 0);
    assert!((run.until(IDLE, is!(ChainBanked { .. })).sim.time() - left - 5.0).abs() < 0.05);
    assert_eq!((run.sim.status().score, run.sim.status().chain), (200, 0));
}

#[test]
fn a_checkpoint_banks_the_chain_and_keeps_its_multiplier() {
    let things = "things: [Gem(at: (1200, 25, 2150)), Gate(at: (1200, 25, 2100)), Checkpoint(at: (1200, 1950))]";
    let status =
        Run::of(&flat(FLYING, things)).until(IDLE, is!(CheckpointReached { .. })).sim.status();
    assert_eq!((status.score, status.chain, status.multiplier), (300, 0, 2));
}

#[test]
fn losing_a_shield_drops_the_chain() {
    let mut run = Run::of(&flat(
        FLYING,
        "things: [Gem(at: (1200, 25, 2100)), Enemy(kind: Turret, at: (1230, 1900))]",
    ));
    run.until(IDLE, is!(ShieldLost { .. }));
    assert_eq!((run.points(), run.sim.score_summary().dropped), (0, 100));
}

#[test]
fn the_result_adds_up_and_says_what_the_next_medal_needs() {
    let fields = r#"things: [Gem(at: (1200, 25, 2100)), Gate(name: "g", at: (1200, 25, 2000))],
        goals: [(task: Reach("g"))], par: 10, medals: (bronze: 100, silver: 1000, gold: 9000)"#;
    let mut run = Run::of(&flat(FLYING, fields));
    let tally = run.until(IDLE, is!(Won)).hold(IDLE, 3.0).sim.score_summary();
    let plain: u32 = tally.moves.iter().map(|(.., points)| points).sum();
    assert_eq!((plain, tally.chain_bonus), (200, 100));
    assert!(tally.time_bonus.abs_diff((150.0 * (10.0 - 200.0 / 55.0)) as u32) < 3);
    assert_eq!((tally.total, run.sim.status().score), (300 + tally.time_bonus, tally.total));
    assert_eq!((tally.medal, tally.next), (Medal::Silver, Some((Medal::Gold, 9000))));
}

#[test]
fn the_assist_gives_more_shields() {
    let sim = Sim::new(flat(FLYING, ""), tuning().into(), Setup { seed: 0, assist: true });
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
    assert_eq!(run.points(), 50);
}

#[test]
fn a_level_that_gives_no_medals_asks_for_a_win_under_par_for_gold() {
    let medal = |par: u32| {
        let fields = format!(
            r#"things: [Gate(name: "g", at: (1200, 25, 1700))], goals: [Reach("g")], par: {par}"#
        );
        Run::of(&flat(FLYING, &fields)).until(IDLE, is!(Won)).sim.score_summary().medal
    };
    assert_eq!([5, 15].map(medal), [Medal::Silver, Medal::Gold]);
}

#[test]
fn ace_earns_gold_on_a_combat_level_that_gives_no_medals_and_a_tight_par() {
    let fields = r#"paths: {"p": Line(from: (1200, 1800), to: (1200, 900))},
        things: [Along(path: "p", count: 6, thing: Enemy(kind: Turret, name: "t"))], goals: [Destroy("t")], par: 25"#;
    assert_eq!(
        Run::by(PilotKind::Ace, &flat(FLYING, fields), 0).sim.score_summary().medal,
        Medal::Gold
    );
}
