//! The campaign of 0.2.0 stands for the levels that people made with it.

use include_dir::{Dir, include_dir};
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::level::Loader;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{Outcome, RunSetup, Sim, Tuning};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/stored/campaign-0.2.0");

#[test]
fn ace_wins_every_level_of_0_2_0_with_a_score_on_the_old_scale() {
    let all = LEVELS.files().chain(LEVELS.dirs().flat_map(Dir::files));
    let path = |file: &include_dir::File| format!("old/{}", file.path().display());
    let files = all.fold(Bundle::default(), |files, file| files.with(&path(file), file.contents()));
    let tuning = Arc::new(Tuning::load(&files).unwrap());
    assert_eq!(LEVELS.files().count(), 12);
    for path in LEVELS.files().map(path) {
        let level = Loader::default().load(&files, &path).unwrap().level;
        let (mut sim, mut pilot) =
            (Sim::new(level, tuning.clone(), RunSetup::default()), Pilot::new(PilotKind::Ace, 0));
        while sim.outcome() == Outcome::Running && sim.time() < 360.0 {
            sim.tick(pilot.input(&sim));
        }
        let score = sim.status().score;
        assert!(
            sim.outcome() == Outcome::Won && (20_000..150_000).contains(&score),
            "{path}: {score}"
        );
    }
}
