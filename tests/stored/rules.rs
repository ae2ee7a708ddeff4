//! Fails when the rules change and `RULES_VERSION` does not.
//!
//! After a change to the rules, raise `RULES_VERSION` in `src/sim/tuning`. Then, and after any
//! other change that makes this test fail, record the pinned replay again with:
//!
//! ```sh
//! REPIN=1 cargo test --test stored pinned
//! ```
//!
//! That refuses if the run plays differently under the same version.

use std::{env, fs};
use treadwing::app::replay::{Replay, Staleness};
use treadwing::app::{Driver, Run};
use treadwing::data::Bundle;
use treadwing::level::Loader;
use treadwing::pilot::PilotKind;
use treadwing::sim::{RunSetup, TICKS_PER_SECOND, Tuning};

const LEVEL: &str = "levels/12-the-citadel.ron";
const PINNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/pinned.replay");

fn play(driver: Driver) -> Run {
    let files = Bundle::default();
    let level = Loader::default().load(&files, LEVEL).unwrap().level;
    let mut run =
        Run::new(level, Tuning::load(&files).unwrap().into(), RunSetup::default(), driver);
    while !run.is_over() && run.elapsed() < 300 * TICKS_PER_SECOND {
        run.tick_unseen();
    }
    run
}

#[test]
fn the_pinned_replay_ends_with_its_digest() {
    let pinned = Replay::from_bytes(&fs::read(PINNED).unwrap()).unwrap();
    let digest = pinned.summary.digest;
    let run = play(Driver::Replay(pinned.into()));
    let stale = run.stale_replay().map(|(_, why)| why);
    assert_ne!(stale, Some(&Staleness::Diverged), "the rules changed: raise RULES_VERSION");
    if env::var_os("REPIN").is_some() {
        return fs::write(PINNED, play(Driver::Pilot(PilotKind::Ace)).replay().to_bytes()).unwrap();
    }
    let help = "if the change is meant, run: REPIN=1 cargo test --test stored pinned";
    assert_eq!((stale, run.sim.digest()), (None, digest), "{help}");
}
