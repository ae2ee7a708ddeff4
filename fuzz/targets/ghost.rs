//! The run in a link, which a checksum would keep the `share` target from reaching.
#![no_main]

use libfuzzer_sys::fuzz_target;
use std::sync::{Arc, LazyLock};
use treadwing::app::replay::Replay;
use treadwing::data::Bundle;
use treadwing::level::{Level, Loader};

static LEVEL: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let files = Bundle::default().with("a.ron", include_str!("../../tests/stored/sprint-1.ron"));
    Loader::default().load(&files, "a.ron").unwrap().level
});

static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let replay = Replay::from_bytes(include_bytes!("../../tests/stored/sprint-1.replay"));
    replay.unwrap().to_lossy_bytes(0)
});

fuzz_target!(|bytes: &[u8]| {
    // A replay is what a link is made from, and it can be a stranger's too.
    let made = Replay::from_bytes(bytes).map(|replay| replay.to_lossy_bytes(0));
    // Any other input says which bits of a sound run to flip.
    let flipped = SOUND.iter().chain([0; 999].iter()).zip(bytes.iter().chain([0; 99].iter()));
    let made = made.unwrap_or_else(|_| flipped.map(|(sound, flips)| sound ^ flips).collect());
    let Some(run) = Replay::from_lossy_bytes(&made) else { return };
    for tick in (0..200).map(|step| step * 9) {
        let ghost = run.track.at(&LEVEL, tick as f32);
        assert!(ghost.is_none_or(|ghost| ghost.pose.matrix().is_finite()));
        run.score_at(tick);
    }
    run.progress.losses(&run.progress).count();
});
