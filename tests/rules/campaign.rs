use crate::scene::*;
use crate::soak::play_safely;
use treadwing::level::Bundle;
use treadwing::pilot::PilotKind;
use treadwing::sim::Outcome;

#[test]
fn ace_wins_every_example_that_has_a_goal() {
    for path in Bundle::playable().into_iter().filter(|path| path.contains("examples")) {
        let level = load(&Bundle::default(), path);
        assert!(
            level.goals.is_empty()
                || play_safely(&level, PilotKind::Ace, 0).sim.outcome() == Outcome::Won,
            "{path}"
        );
    }
}
