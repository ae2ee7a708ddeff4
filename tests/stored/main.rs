//! A sample of each format that users store. Every later version must open them all, so a sample
//! is never changed: a new format gets a new one beside it.

mod campaign;
mod fingerprints;
mod rules;
mod sharing;

use std::rc::Rc;
use std::sync::Arc;
use treadwing::app::controls::{Action, KeyOrButton};
use treadwing::app::mode::{GameMode, Record};
use treadwing::app::platform::SaveFolder;
use treadwing::app::profile::{Profile, RecordKey, Save, UNKNOWN_VERSION};
use treadwing::app::replay::{Replay, Staleness};
use treadwing::app::settings::QualityChoice;
use treadwing::app::{Driver, Run};
use treadwing::data::Bundle;
use treadwing::level::{Level, Loader};
use treadwing::sim::{Medal, Outcome, Tuning};

fn sprint() -> Arc<Level> {
    let files = Bundle::default().with("sprint.ron", include_str!("sprint-1.ron"));
    Loader::default().load(&files, "sprint.ron").unwrap().level
}

#[test]
fn a_level_in_format_1_loads() {
    let level = sprint();
    assert_eq!((level.name.as_str(), level.gates.len(), level.mouths.len()), ("Sprint", 1, 2));
}

#[test]
fn a_save_in_format_1_keeps_its_records_settings_and_keys() {
    let save = Save::parse(include_bytes!("save-1.ron")).unwrap();
    let key =
        |level: &str, assist| RecordKey { level: level.into(), version: UNKNOWN_VERSION, assist };
    let best = Record { mode: GameMode::Mission, score: 48_200, ticks: 11_840, medal: Medal::Gold };
    assert_eq!(save.records.get(&key("01-first-tracks", false)), Some(best));
    assert_eq!(save.records.get(&key("seed-42", true)).unwrap().medal, Medal::Bronze);
    assert_eq!(Save::parse(save.to_text().as_bytes()).as_ref(), Ok(&save));
    let settings = save.settings;
    assert_eq!(
        (settings.invert_y, settings.music, settings.quality),
        (true, 60, QualityChoice::Low)
    );
    assert_eq!(save.bindings.action_of(&KeyOrButton::key("J")), Some(Action::Fire));
}

#[test]
fn a_replay_or_ghost_in_format_1_keeps_its_result_and_shows_its_flight() {
    let replay = Rc::new(Replay::from_bytes(include_bytes!("sprint-1.replay")).unwrap());
    assert_eq!((replay.summary.outcome, replay.summary.medal), (Outcome::Won, Medal::Bronze));
    assert!(replay.inputs[0].boost && replay.split(0).is_some());
    let (level, tuning) = (sprint(), Arc::new(Tuning::load(&Bundle::default()).unwrap()));
    let end = replay.track.at(&level, replay.ticks() as f32 - 8.0).unwrap().pose.position;
    assert!(end.distance((600.0, 20.0, 680.0).into()) < 30.0, "{end}");

    let mut run = Run::new(level, tuning, replay.setup, Driver::Replay(replay.clone()));
    while !run.is_over() {
        run.tick();
    }
    assert_eq!((run.elapsed(), run.replay().summary.outcome), (replay.summary.ticks, Outcome::Won));
    assert!(matches!(run.stale_replay(), None | Some((_, Staleness::EarlierVersion))));
}

#[test]
fn a_small_replay_cannot_claim_millions_of_zones() {
    // A name, three numbers, a flag and three lists, all empty; then 2²³ empty names.
    let body = [&[0; 8][..], &[0x80, 0x80, 0x80, 0x04], &vec![0; (1 << 23) + 16]].concat();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&body, 1);
    let file = [b"treadwing replay 1\n", &packed[..]].concat();
    let measured = allocation_counter::measure(|| assert!(Replay::from_bytes(&file).is_err()));
    assert!(measured.bytes_max < 2 * Replay::SIZE_LIMIT, "{measured:?}");
}

/// The export holds a format 2 save and a format 2 ghost.
#[test]
fn an_export_in_format_1_gives_its_record_and_its_ghost() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = Profile::open(Rc::new(SaveFolder::open(folder.path().into())));
    assert_eq!(profile.import(include_bytes!("progress-1.treadwing")), Ok(1));
    let key = RecordKey { level: "sample".into(), version: 1, assist: false };
    let record = profile.save.records.get(&key).unwrap();
    let ghost = profile.ghost(&key).unwrap();
    assert_eq!((ghost.summary.record(), record.medal), (Some(record), Medal::Bronze));
    assert_eq!(ghost.fingerprints.unwrap().0, sprint().fingerprint);
}
