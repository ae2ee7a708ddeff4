use crate::scene::*;
use treadwing::data::Bundle;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::Tuning;

#[test]
fn a_restart_plays_out_exactly_as_the_first_run_did() {
    let mut run = Run::of(&built_in("examples/sampler"));
    let digests = [(); 2].map(|()| {
        let start = run.sim.digest();
        run.pilot(PilotKind::Ace, 200.0, |_| false);
        let end = run.sim.digest();
        run.sim.restart();
        (start, end)
    });
    assert_eq!(digests[0], digests[1]);
    assert_ne!(digests[0].0, digests[0].1);
}

#[test]
fn the_digest_notices_one_tick_of_input_and_a_far_enemy() {
    let digest = |things: &str, input| {
        Run::of(&flat(FLYING, things)).hold(input, 1.0 / 120.0).hold(IDLE, 1.0).sim.digest()
    };
    let near = "things: [Enemy(kind: Turret, at: (100, 100))]";
    assert_eq!(digest(near, IDLE), digest(near, IDLE));
    assert_ne!(digest(near, IDLE), digest(near, LEFT));
    assert_ne!(digest(near, IDLE), digest("things: [Enemy(kind: Turret, at: (100, 101))]", IDLE));
}

/// When something is first made or destroyed, a buffer may grow, and each of hecs's queries then
/// notes the new kind of entity. The slowest of them runs once in twelve ticks.
#[test]
fn a_steady_tick_allocates_nothing() {
    let (mut run, mut pilot) =
        (Run::of(&built_in("examples/sampler")), Pilot::new(PilotKind::Ace, 0));
    let (mut steady, mut allocating, mut last_event) = (0, Vec::new(), 0);
    for tick in 0..14_000 {
        let input = pilot.input(&run.sim);
        let allocations = allocation_counter::measure(|| run.sim.tick(input)).count_total;
        last_event = if run.sim.events().is_empty() { last_event } else { tick };
        if tick > last_event + 12 {
            steady += 1;
            allocating.extend((allocations > 0).then_some(tick));
        }
    }
    assert!(
        steady > 9_000 && allocating.is_empty(),
        "of {steady}: {:?}",
        &allocating[..allocating.len().min(20)]
    );
}

#[test]
fn a_tuning_value_that_would_break_the_game_is_refused_at_its_line() {
    let text = include_str!("../../assets/tuning.ron").replace("turn_rate: 110", "turn_rate: -110");
    let problems =
        Tuning::load(&Bundle::default().with("assets/tuning.ron", text)).unwrap_err().to_string();
    assert!(
        problems.contains("assets/tuning.ron:7:") && problems.contains("not -110"),
        "{problems}"
    );
}
