//! Loading again after an edit.

use crate::*;
use treadwing::data::{FileError, Files};

const SAMPLER: &str = "levels/examples/sampler.ron";
const TEXT: &str = include_str!("../../levels/examples/sampler.ron");

fn edited(old: &str, new: &str) -> Bundle {
    assert!(TEXT.contains(old));
    Bundle::default().with(SAMPLER, TEXT.replacen(old, new, 1))
}

/// Which zones an edit changes, and whether it can change a run.
fn effect_of(old: &str, new: &str) -> (Vec<String>, bool) {
    let mut loader = Loader::default();
    let before = loader.load(&Bundle::default(), SAMPLER).unwrap().level;
    let after = loader.load(&edited(old, new), SAMPLER).unwrap().level;
    let afresh = Loader::default().load(&edited(old, new), SAMPLER).unwrap().level;
    assert!(format!("{after:?}") == format!("{afresh:?}"), "a reload differs from a first load");
    let changed = after
        .zones
        .iter()
        .zip(&before.zones)
        .filter(|(new, old)| new.fingerprint != old.fingerprint);
    let changed = changed.map(|(zone, _)| zone.name.clone()).collect();
    (changed, after.fingerprint != before.fingerprint)
}

#[test]
fn an_edit_changes_only_the_fingerprints_that_it_should() {
    let surface = vec!["surface".to_owned()];
    assert_eq!(effect_of("name: \"Sampler\"", "// Renamed.\nname: \"Other\""), (vec![], false));
    assert_eq!(effect_of("Turret, at: (560", "Turret, at: (570"), (vec![], true));
    assert_eq!(
        effect_of("(repeat: 4, sides: 6, light: Chasing)", "(repeat: 5, sides: 6)"),
        (vec!["climb".to_owned()], true)
    );
    assert_eq!(effect_of("at: (800, 820)", "at: (800, 810)"), (surface.clone(), true));
    assert_eq!(effect_of("(620, 2300)", "(640, 2300)"), (surface.clone(), true));
    assert_eq!(effect_of("seed: 3", "seed: 4"), (surface, true));
}

#[test]
fn a_half_saved_file_never_loads() {
    for end in 0..TEXT.trim_end().len() {
        assert_says(&errors_with(Bundle::default(), &TEXT.as_bytes()[..end]), &["level.ron:"]);
    }
}

#[test]
fn five_hundred_reloads_keep_no_more_than_ten() {
    let mut loader = Loader::default();
    let mut held_after = |seeds: std::ops::Range<u32>| {
        let measured = allocation_counter::measure(|| {
            for seed in seeds {
                let fault = if seed % 3 == 0 { "par: -1" } else { "" };
                let text =
                    format!("(format: 1, terrain: Noise(seed: {seed}, size: (200, 200)), {fault})");
                let loaded = loader.load(&Bundle::default().with("level.ron", text), "level.ron");
                assert_eq!(loaded.is_ok(), fault.is_empty());
            }
        });
        measured.bytes_current
    };
    assert!(held_after(0..11) > 0);
    assert_eq!(held_after(11..512), 0);
}

#[test]
fn a_file_that_has_not_arrived_is_waited_for() {
    struct Slow;
    impl Files for Slow {
        fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
            if path.ends_with("lair.ron") {
                Err(FileError::NotFetchedYet)
            } else {
                Bundle::default().read(path, limit)
            }
        }
    }
    assert!(Loader::default().load(&Slow, SAMPLER).is_err_and(|problems| problems.is_waiting()));
    assert!(!errors_with(Bundle::default(), "(").is_waiting());
}
