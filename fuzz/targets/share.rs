//! A link, a `.treadwing` file or a pack's list. What opens is written as it was read, and its
//! level and its ghost can be used.
#![no_main]

#[path = "../../tests/levels/trial.rs"]
mod trial;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use miniz_oxide::{deflate, inflate};
use treadwing::app::share::Share;
use treadwing::app::source::LevelSource;
use treadwing::data::Bundle;
use treadwing::package::{Pack, Package};
use treadwing::pilot::PilotKind;

const HEADER: &[u8] = b"treadwing share 1\n";

fuzz_target!(|bytes: &[u8]| {
    let files = Bundle::default().with("levels/pack.ron", bytes);
    if let Ok(pack) = Pack::read(&files, "levels/pack.ron") {
        _ = Package::collect(&files, &pack);
    }
    let Ok(share) = Share::from_any(bytes) else { return };
    assert_eq!(Share::from_file(&share.to_file().unwrap()).unwrap().level, share.level);
    if let Ok(link) = share.to_link(None) {
        Share::from_link(&link).unwrap();
    }
    let LevelSource::Package(package, _) = &share.level else { return };
    let add = |all: Bundle, (path, bytes)| all.with(&format!("package/{path}"), bytes);
    let files = package.files.iter().fold(Bundle::default(), add);
    trial::assert_refused_or_plays(&files, &package.level_path(0), PilotKind::Ace, 240);
});

// Changes what is packed, since nearly any change to the packing only fails its checksum.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let packed = bytes[..size].strip_prefix(HEADER).filter(|_| !seed.is_multiple_of(10));
    let body = packed.and_then(|packed| inflate::decompress_to_vec(packed.get(16..)?).ok());
    let Some(mut body) = body else { return fuzzer_mutate(bytes, size, most) };
    // With its length kept, the sizes of its files stay right.
    let length = body.len().max(1);
    body.resize(length, 0);
    fuzzer_mutate(&mut body, length, length);
    let packed = deflate::compress_to_vec(&body, 1);
    let sums = [packed.len() as u64, xxhash_rust::xxh3::xxh3_64(&packed)].map(u64::to_le_bytes);
    let file = [HEADER, sums.as_flattened(), &packed].concat();
    let size = file.len().min(most);
    bytes[..size].copy_from_slice(&file[..size]);
    size
});
