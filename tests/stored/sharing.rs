//! Links and `.treadwing` files.

use glam::Vec3;
use treadwing::app::mode::GameMode;
use treadwing::app::share::{Challenge, Proof, Share};
use treadwing::app::source::LevelSource;
use treadwing::data::Bundle;
use treadwing::level::Loader;
use treadwing::sim::{Outcome, Sim, Tuning};

#[test]
fn a_link_in_format_1_keeps_its_result_and_its_flight() {
    let Share { level, run } = Share::from_link(include_str!("campaign-1.link")).unwrap();
    let run = run.unwrap();
    assert_eq!(level, LevelSource::Campaign("01-first-tracks".into()));
    assert_eq!(
        (run.summary.outcome, run.summary.ticks, run.summary.score),
        (Outcome::Won, 7399, 260_701)
    );
    // Any level with these zones will do, so that a change to the campaign does not matter.
    let files =
        Bundle::default().with("a.ron", include_str!("sprint-1.ron").replace("side", "burrow"));
    let level = Loader::default().load(&files, "a.ron").unwrap().level;
    for (tick, zone, traced, score) in [
        (2400, "surface", Vec3::new(933.5, 30.4, 1966.3), 93_250),
        (4000, "burrow", Vec3::new(0.6, -7.2, -413.2), 144_200),
        (6400, "surface", Vec3::new(2272.0, 57.2, 2259.3), 189_700),
    ] {
        let ghost = run.track.at(&level, tick as f32).unwrap();
        assert_eq!(level[ghost.zone].name, zone);
        assert!(ghost.pose.position.distance(traced) < 1.0, "{tick}: {ghost:?}");
        assert!(
            (run.score_at(tick) - 1..=run.score_at(tick + 120) + 1400).contains(&score),
            "{tick}"
        );
    }
}

#[test]
fn a_hunts_link_in_format_1_keeps_its_seed_its_record_and_its_lands() {
    let Share { level, run } = Share::from_link(include_str!("hunt-1.link")).unwrap();
    let (run, record) = run.map(|run| (run.clone(), run.summary.record().unwrap())).unwrap();
    assert_eq!((level, record.mode, record.score), (LevelSource::Hunt(7), GameMode::Hunt, 213_600));
    assert_eq!(
        [0, 24_456].map(|tick| run.track.zone_name(tick)),
        [Some("land 1"), Some("tunnel 5")]
    );
}

#[test]
fn a_link_and_a_file_in_format_1_hold_a_whole_level_and_its_run() {
    let link = Share::from_link(include_str!("gift-1.link")).unwrap();
    let file = Share::from_file(include_bytes!("gift-1.treadwing")).unwrap();
    for (Share { level, run }, proof) in [(link, Proof::Claimed), (file, Proof::Verified)] {
        let (files, run) = (Bundle::default(), run.unwrap());
        let level = level.load(&mut Loader::default(), &files).unwrap().level;
        assert_eq!(
            (&*level.name, level.zones.len(), &*level.enemy_types[0].name.0),
            ("Gift", 2, "Buoy")
        );
        assert_eq!((run.summary.score, run.fingerprints.unwrap().0), (2805, level.fingerprint));
        let sim = Sim::new(level, Tuning::load(&files).unwrap().into(), run.setup);
        let mut challenge = Challenge::new(run, &sim);
        challenge.verify(f64::INFINITY);
        assert!([proof, Proof::OtherRules].contains(&challenge.proof), "{:?}", challenge.proof);
    }
}

#[test]
fn a_pack_in_format_1_keeps_its_order_its_mod_and_its_levels_records() {
    let share = Share::from_file(include_bytes!("pack-1.treadwing")).unwrap();
    let LevelSource::Package(package, _) = share.level else { panic!("{share:?}") };
    assert_eq!((&*package.name, package.levels.len()), ("Hornets", 2));
    for (index, name) in ["The Marsh", "The Queen"].into_iter().enumerate() {
        let level = Loader::default().load(&*package, &package.level_path(index)).unwrap().level;
        assert_eq!((&*level.name, level.fingerprint), (name, package.levels[index].fingerprint));
        assert_eq!(level.mods.models.len(), 4);
    }
}
