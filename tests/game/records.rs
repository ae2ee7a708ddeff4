//! A record belongs to what was played, and survives a change of rules and a move of devices.

use crate::rig::{Memory, Rig, SPRINT, campaign_level};
use std::fs;
use std::path::Path;
use std::rc::Rc;
use treadwing::app::menu::MenuCommand;
use treadwing::app::platform::Downloads;
use treadwing::app::session::Ranking;
use treadwing::app::source::LevelSource;
use treadwing::data::{Bundle, Files};
use treadwing::sim::Medal;

const FIRST: &str = "levels/01-first-tracks.ron";
const TUNING: &str = "assets/tuning.ron";

fn play(memory: &Rc<Memory>, path: &str, text: &str) -> Rig {
    memory.put(path, text);
    Rig::launch(memory, |launch| launch.level = Some(LevelSource::File(path.into())))
}

fn tuning() -> String {
    String::from_utf8(Bundle::default().read(TUNING, u64::MAX).unwrap().to_vec()).unwrap()
}

/// A gem pays a tenth as much.
fn changed_tuning() -> String {
    let tuning = tuning();
    let (before, after) = tuning.rsplit_once(" gem: ").unwrap();
    format!("{before} gem: {}", after.replacen('0', "", 1))
}

#[test]
fn a_record_follows_what_the_level_says_and_not_its_file() {
    let memory = Rc::default();
    play(&memory, "first/level.ron", SPRINT).hold("Shift").finish();
    let retyped = SPRINT.replace('\n', " // A comment.\r\n").replace("Sprint", "Renamed");
    let mut same = play(&memory, "renamed.ron", &retyped);
    assert!(same.active().ghost.is_some());
    assert!(matches!(same.finish().result().ranking, Ranking::Behind(Some(_))));

    for (path, par) in [("second/level.ron", "par: 9"), ("first/level.ron", "par: 8")] {
        let mut other = play(&memory, path, &SPRINT.replace("par: 20", par));
        assert!(other.active().ghost.is_none());
        assert_eq!(other.finish().result().ranking, Ranking::NewBest(None));
        assert!(play(&memory, path, &SPRINT.replace("par: 20", par)).active().ghost.is_some());
    }
}

#[test]
fn only_the_released_level_and_tuning_set_a_campaign_record() {
    for (path, text, counts) in [
        (FIRST, SPRINT.to_owned(), false),
        (TUNING, changed_tuning(), false),
        (FIRST, campaign_level() + "// A comment.", true),
        (TUNING, tuning().replace('\n', " \r\n"), true),
    ] {
        let memory = Rc::new(Memory::default());
        memory.put(path, text);
        let mut rig = Rig::launch(&memory, |_| {});
        assert_eq!(rig.press("Enter").finish().first_best().is_some(), counts, "{path}");
        assert!(rig.press("R").active().ghost.is_some(), "it has a record of its own");
    }
    assert!(play(&Rc::default(), "copy.ron", &campaign_level()).finish().first_best().is_some());
}

#[test]
fn after_a_new_release_the_medal_stays_the_best_is_marked_earlier_and_the_first_win_counts() {
    for (path, text) in
        [(TUNING, changed_tuning()), (FIRST, SPRINT.replace("bronze: 1,", "bronze: 99999,"))]
    {
        let mut old = Rig::title();
        let earlier = old.press("Enter").hold("Shift").finish().first_best().unwrap().record;
        old.memory.put(path, text);
        let mut rig = Rig::launch(&old.memory, |launch| launch.built_in = old.memory.clone());
        let best = rig.first_best().unwrap();
        assert_eq!((best.record, best.is_earlier), (earlier, true));
        assert!(rig.touch_first_level().active().is_ghost_earlier);

        assert_eq!(rig.finish().result().ranking, Ranking::NewBest(None));
        assert!(rig.lines().contains(&format!("New best!  Earlier: {}", earlier.label())));
        let best = rig.first_best().unwrap();
        assert!(best.record.score < earlier.score && !best.is_earlier);
        assert_eq!(best.record.medal, Medal::Bronze);
        assert!(!rig.press("R").active().is_ghost_earlier);
        rig.finish().touch(MenuCommand::WatchEarlier);
        assert_eq!(rig.active().run.stale_replay().unwrap().0.summary.record(), Some(earlier));
        assert!(matches!(rig.finish().result().ranking, Ranking::Behind(Some(_))));
    }
}

/// The folder that version 0.2.0 wrote, under `prefix`.
fn format_1_data(memory: &Memory, prefix: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/data-1");
    let ghosts = ["01-first-tracks", "seed-42", "own-sprint1-f34006eb"];
    let ghosts = ghosts.map(|name| format!("ghosts/{name}.replay"));
    for name in ghosts.iter().map(String::as_str).chain(["save.ron"]) {
        memory.put(&format!("{prefix}{name}"), fs::read(folder.join(name)).unwrap());
    }
}

#[test]
fn every_record_and_ghost_of_a_format_1_folder_becomes_an_earlier_best() {
    for prefix in ["", "merge/1/"] {
        let memory = Rc::new(Memory::default());
        format_1_data(&memory, prefix);
        let mut rig = play(&memory, "sprint-1.ron", SPRINT);
        assert!(rig.active().is_ghost_earlier);
        assert_eq!(rig.finish().result().earlier.unwrap().0.score, 2426);
        assert!(memory.get("save.ron").unwrap().starts_with(b"(\n    format: 3,"));
        for (level, score, medal) in [
            (LevelSource::Campaign("01-first-tracks".into()), 63_226, Medal::Gold),
            (LevelSource::Seed(42), 38_654, Medal::Silver),
        ] {
            let rig = Rig::launch(&memory, |launch| launch.level = Some(level.clone()));
            let best = rig.game.model().best(&level).unwrap();
            assert_eq!(
                (best.record.score, best.record.medal, best.is_earlier),
                (score, medal, true)
            );
            assert_eq!(rig.active().ghost.as_ref().unwrap().summary.score, score);
        }
    }
}

fn device(downloads: &Path, memory: &Rc<Memory>) -> Rig {
    Rig::launch(memory, |launch| launch.transfer = Rc::new(Downloads::new(downloads.into())))
}

#[test]
fn an_import_adds_records_and_ghosts_and_never_lowers_a_best() {
    for is_export_better in [false, true] {
        let downloads = tempfile::tempdir().unwrap();
        let [from, to] = [is_export_better, !is_export_better].map(|boosts| {
            let mut rig = Rig::title();
            rig.press("Enter").hold(if boosts { "Shift" } else { "J" }).finish();
            rig
        });
        let best = if is_export_better { &from } else { &to }.first_best().unwrap();
        format_1_data(&from.memory, "merge/1/");
        device(downloads.path(), &from.memory)
            .touch(MenuCommand::Settings)
            .touch(MenuCommand::Export);
        device(downloads.path(), &to.memory)
            .touch(MenuCommand::Settings)
            .touch(MenuCommand::Import)
            .wait(0.1);

        let mut to = to.relaunch();
        assert_eq!(to.first_best().unwrap().record.score, best.record.score);
        assert_eq!(
            to.touch_first_level().active().ghost.as_ref().unwrap().ticks(),
            best.record.ticks
        );
        assert!(to.game.model().best(&LevelSource::Seed(42)).is_some());
        assert!(to.memory.get("ghosts/seed-42.replay").is_some());
    }
}

#[test]
fn a_damaged_export_changes_nothing_and_an_import_writes_only_ghosts() {
    let mut rig = Rig::title();
    let export = rig.press("Enter").finish().game.profile.export().unwrap();
    let mut other = Rig::title();
    for index in 0..export.len() {
        let mut changed = export.clone();
        changed[index] ^= 1;
        let profile = &mut other.game.profile;
        assert!(profile.import(&changed).is_err() && profile.import(&export[..index]).is_err());
    }
    assert!(other.memory.files.borrow().is_empty());

    let ghost = rig.result().replay.to_bytes();
    let names = ["../a.replay", "ghosts/../../a.replay", "ghosts/..\\a.replay", "ghosts/a.replay"];
    let body = postcard::to_allocvec(&names.map(|name| (name, &ghost))[..]).unwrap();
    let checksum = xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes();
    other.game.profile.import(&[b"treadwing progress 1\n", &checksum[..], &body].concat()).unwrap();
    assert_eq!(
        other.memory.files.borrow().keys().collect::<Vec<_>>(),
        ["ghosts/a.replay", "save.ron"]
    );
}

#[test]
fn an_imported_record_cannot_make_an_export_read_another_file() {
    let mut rig = Rig::title();
    let private = include_bytes!("../stored/sprint-1.replay");
    rig.memory.put("ghosts/../../private.replay", private);
    let save = r#"(format: 1, bests: {"../../private": (score: 1, ticks: 1, medal: gold)})"#;
    let body = postcard::to_allocvec(&[("save.ron", save)][..]).unwrap();
    let checksum = xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes();
    let profile = &mut rig.game.profile;
    assert_eq!(profile.import(&[b"treadwing progress 1\n", &checksum[..], &body].concat()), Ok(1));
    assert!(!profile.export().unwrap().windows(private.len()).any(|bytes| bytes == private));
}
