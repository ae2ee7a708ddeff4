//! A level, or a tunnel's file, a cave's file, a mod or a heightmap beside one.
#![no_main]

#[path = "../../tests/levels/damage.rs"]
mod damage;
#[path = "../../tests/levels/trial.rs"]
mod trial;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::{Rng, SeedableRng};
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;

const ON_PICTURE: [&str; 2] = [
    r#"(format: 1, terrain: (source: Image("input")))"#,
    r#"(format: 1, terrain: (source: Image("input"), channels: Terrarium))"#,
];
/// The craft starts just before the mouth, so that it is soon inside.
const INTO_TUNNEL: &str = r#"(format: 1, terrain: Flat((400, 400)), start: (at: (200, 30, 225)),
    tunnels: {"t": (file: "input", entrance: (at: (200, 30, 200), pitch: 0), exit: (80, 80))})"#;
const INTO_CAVE: &str = r#"(format: 1, terrain: Flat((400, 400)), start: (at: (200, 30, 225)),
    caves: {"c": "input"}, tunnels: {"t": (segments: [(length: 5)],
    entrance: (at: (200, 30, 200), pitch: 0), exit: (at: (500, 700), cave: "c"))})"#;

/// Everything that the example pack's mod defines is just ahead of the start.
const WITH_MOD: &str = r#"(format: 1, mods: ["input"], palette: "marsh", terrain: Flat((800, 800)),
    start: (at: (400, 600), above: 30), paths: {"p": Circle(at: (400, 400), above: 30, radius: 99)},
    things: [Enemy(kind: Hornet, at: (400, 450), above: 30), Boss(kind: Queen, path: "p"),
        Prop(kind: Toadstool, at: (400, 500))])"#;

fuzz_target!(|bytes: &[u8]| {
    let has = |word: &str| bytes.windows(word.len()).any(|window| window == word.as_bytes());
    let level = match bytes {
        [0x89, ..] => ON_PICTURE[bytes.len() % 2].as_bytes(),
        _ if has("models:") => WITH_MOD.as_bytes(),
        _ if !has("terrain:") => INTO_TUNNEL.as_bytes(),
        _ if has("roof:") && !has("caves:") => INTO_CAVE.as_bytes(),
        _ => bytes,
    };
    // Beside the built-in levels, whose tunnels and caves it may name.
    let files = Bundle::default().with("levels/input", bytes).with("levels/level.ron", level);
    let kind = if bytes.len().is_multiple_of(3) { PilotKind::Random } else { PilotKind::Ace };
    trial::assert_refused_or_plays(&files, "levels/level.ron", kind, 360);
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = rand_pcg::Pcg32::seed_from_u64(seed.into());
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| random.random_ratio(9, 10));
    match text.and_then(|text| damage::damaged(text, &mut random)) {
        Some(text) if text.len() <= most => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => fuzzer_mutate(bytes, size, most),
    }
});
