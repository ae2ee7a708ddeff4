//! A replay or ghost that opens is written as it was read, and can be shown and played.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use miniz_oxide::{deflate, inflate};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use treadwing::app::replay::Replay;
use treadwing::app::{Driver, Run};
use treadwing::data::Bundle;
use treadwing::level::{Level, Loader};
use treadwing::sim::Tuning;

const HEADER: &[u8] = b"treadwing replay 3\n";

static GAME: LazyLock<(Arc<Level>, Arc<Tuning>)> = LazyLock::new(|| {
    let files = Bundle::default().with("a.ron", include_str!("../../tests/stored/sprint-1.ron"));
    (Loader::default().load(&files, "a.ron").unwrap().level, Tuning::load(&files).unwrap().into())
});

fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = Replay::from_bytes(bytes) else { return };
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
    let (level, tuning) = GAME.clone();
    let ghosts = (0..200).filter_map(|step| replay.track.at(&level, step as f32 * 4.5));
    ghosts.for_each(|ghost| assert!(ghost.pose.matrix().is_finite()));
    let mut run = Run::new(level, tuning, replay.setup, Driver::Replay(Rc::new(replay)));
    for _ in 0..40 {
        run.tick();
        assert!(run.sim.craft().pose.matrix().is_finite());
    }
});

// Changes what is packed, since nearly any change to the packing only fails its checksum.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let packed = bytes[..size].strip_prefix(HEADER).filter(|_| !seed.is_multiple_of(10));
    let body = packed.and_then(|packed| inflate::decompress_to_vec_zlib(packed).ok());
    let Some(mut body) = body else { return fuzzer_mutate(bytes, size, most) };
    let (before, room) = (body.len(), body.len() + 64);
    body.resize(room, 0);
    let after = fuzzer_mutate(&mut body, before, room);
    let file = [HEADER, &deflate::compress_to_vec_zlib(&body[..after], 1)].concat();
    let size = file.len().min(most);
    bytes[..size].copy_from_slice(&file[..size]);
    size
});
