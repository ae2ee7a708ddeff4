//! Good levels, damaged at random.

use crate::damage::{built_in_text, damaged};
use crate::trial::assert_refused_or_plays;
use rand::SeedableRng;
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;

/// Each file that can be damaged, with a level that uses it.
fn victims() -> Vec<(&'static str, &'static str)> {
    let sampler = "levels/examples/sampler.ron";
    let parts = ["levels/examples/sampler/dive.ron", "levels/examples/sampler/lair.ron", sampler];
    let levels = Bundle::playable().into_iter().map(|level| (level, level));
    levels.chain(parts.map(|part| (part, sampler))).collect()
}

#[test]
fn a_damaged_level_gives_a_located_error_or_runs() {
    for (seed, (file, level)) in (0..256).zip(victims().into_iter().cycle()) {
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
        let damage = |text: String, _| damaged(&text, &mut random).unwrap_or(text);
        let text = (0..=seed % 3).fold(built_in_text(file), damage);
        let kind = if seed % 4 < 2 { PilotKind::Ace } else { PilotKind::Random };
        let files = Bundle::default().with(file, &text);
        let trial = std::panic::catch_unwind(|| assert_refused_or_plays(&files, level, kind, 1000));
        assert!(trial.is_ok(), "{kind:?}, with this as {file}:\n{text}");
    }
}
