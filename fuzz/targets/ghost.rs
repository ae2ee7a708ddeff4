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

fuzz_target!(|bytes: &[u8]| {
    // A replay is what a link is made from, and it can be a stranger's too.
    let made = Replay::from_bytes(bytes).map(|replay| replay.to_lossy_bytes(0));
    let run = Replay::from_lossy_bytes(made.as_deref().unwrap_or(bytes));
    let Some(run) = run else { return };
    for tick in (0..200).map(|step| step * 9) {
        let ghost = run.track.at(&LEVEL, tick as f32);
        assert!(ghost.is_none_or(|ghost| ghost.pose.matrix().is_finite()));
        run.score_at(tick);
    }
    run.progress.losses(&run.progress).count();
});
