//! An `--inputs` file is refused with a place, or means the same when it is written out plainly.
#![no_main]

use treadwing::app::script::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let script = match Script::parse("moves.txt", bytes) {
        Ok(script) => script,
        Err(problems) => return assert!(problems.to_string().contains("--> moves.txt:")),
    };
    for input in [0, 1, 100, u32::MAX].map(|tick| script.input(tick)) {
        let (x, y) = input.stick().into();
        let fire = if input.fire { "fire" } else { "" };
        let boost = if input.boost { "boost" } else { "" };
        let plain = format!("1 {x} {y} {fire} {boost}");
        assert_eq!(Script::parse("moves.txt", plain.as_bytes()).unwrap().input(0), input);
    }
});
