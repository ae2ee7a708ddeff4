//! What a level's mods can bring, and what they cannot.

use super::*;
use std::sync::Arc;
use treadwing::app::{Driver, Run};
use treadwing::data::Files;
use treadwing::level::{Level, Loader};
use treadwing::pilot::PilotKind;
use treadwing::sim::{Outcome, RunSetup, Tuning};

fn modded(fields: &str) -> Bundle {
    let level = SPRINT.replace("par: 20", r#"mods: ["mod.ron"], par: 20"#);
    Bundle::default().with("level.ron", level).with("mod.ron", format!("(format: 1,\n{fields})"))
}

fn load(files: &dyn Files) -> Result<Arc<Level>, String> {
    Loader::default().load(files, "level.ron").map(|it| it.level).map_err(|it| it.to_string())
}

fn run(level: Arc<Level>, pilot: PilotKind) -> Run {
    let tuning = Tuning::load(&Bundle::default()).unwrap().into();
    Run::new(level, tuning, RunSetup::default(), Driver::Pilot(pilot))
}

#[test]
fn the_example_pack_brings_one_of_everything_in_a_link_and_ace_wins_it() {
    let pack = Pack::read(&Bundle::default(), "levels/packs/hornets/pack.ron").unwrap();
    let level =
        LevelSource::Package(Package::collect(&Bundle::default(), &pack).unwrap().into(), 0);
    let link = Share { level, run: None }.to_link(None).unwrap();
    let LevelSource::Package(package, _) = Share::from_link(&link).unwrap().level else { panic!() };
    let mut types = Vec::new();
    for (index, sent) in package.levels.iter().enumerate() {
        let loaded = Loader::default().load(&*package, &package.level_path(index)).unwrap();
        let level = loaded.level;
        assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
        assert_eq!(level.fingerprint, sent.fingerprint);
        assert!(level.mods.models.contains_key("hornet") && level.zones[0].palette.mist == 0.5);
        assert_eq!(level.tune.as_ref().unwrap().step_seconds(), 15.0 / 138.0);
        types.extend(level.enemy_types.iter().map(|it| it.name.to_string()));
        types.extend(level.boss_types.iter().map(|it| it.name.to_string()));
        types.extend(level.prop_types.iter().map(|it| it.name.to_string()));
        let mut run = run(level, PilotKind::Ace);
        assert_eq!(run.sim.tuning().momentum.kick, 20.0);
        while !run.is_over() && run.elapsed() < 24_000 {
            run.tick();
        }
        assert_eq!(run.sim.outcome(), Outcome::Won, "{}", sent.file);
    }
    assert!(["Hornet", "Queen", "Toadstool"].iter().all(|it| types.contains(&it.to_string())));
}

#[test]
fn a_mod_touches_no_other_level_and_the_rules_stay_the_same() {
    let mut rig = Rig::title();
    let usual = rig.sim().tuning().clone();
    let share = share_of(&modded("tuning: (wing: (speed: 80), shields: (count: 1))"));
    rig.paste(&share.to_link(None).unwrap()).touch(MenuCommand::Race).wait(2.0);
    assert!((rig.sim().craft().speed - 80.0).abs() < 1.0 && rig.sim().craft().shields == 1);
    assert_eq!(rig.sim().tuning().fingerprint(), usual.fingerprint());
    assert!(rig.finish().touch(MenuCommand::MyLevels).text().contains("best: Some"));
    rig.paste(&sprint().to_link(None).unwrap());
    assert_eq!(rig.sim().tuning().wing.speed, usual.wing.speed);
}

#[test]
fn only_what_can_change_a_run_makes_it_another_level() {
    let fingerprint = |fields| load(&modded(fields)).unwrap().fingerprint;
    let plain = fingerprint("tuning: (boost: (drain: 1))");
    assert_ne!(fingerprint("tuning: (boost: (drain: 2))"), plain);
    let looks =
        r##"palettes: {"p": (sky: "#000000")}, models: {m: {}}, tuning: (boost: (drain: 1.0))"##;
    assert_eq!(fingerprint(looks), plain);
}

#[test]
fn each_value_of_the_tuning_that_a_mod_can_name_is_changed() {
    let choices = |fields: &str| -> Vec<String> {
        let said = load(&modded(&format!("tuning: ({fields})"))).unwrap_err();
        let list = said.split("help: ").nth(1).unwrap().lines().next().unwrap();
        list.split('`').skip(1).step_by(2).map(str::to_owned).collect()
    };
    let (usual, mut count) = (Tuning::load(&Bundle::default()).unwrap(), 0);
    for section in choices("qqqq: 1") {
        for field in choices(&format!("{section}: (qqqq: 1)")) {
            let with =
                |value: &str| load(&modded(&format!("tuning: ({section}: ({field}: {value}))")));
            let said = with("-1").unwrap_err();
            let lowest = said.split("must be from ").nth(1).unwrap().split(' ').next().unwrap();
            let changed = usual.with(&with(lowest).unwrap().mods.tuning);
            assert_ne!(format!("{changed:?}"), format!("{usual:?}"), "{section}.{field}");
            assert!(
                include_str!("../../../docs/sharing.md")
                    .contains(&format!("`{field}` {lowest} to")),
                "{field}"
            );
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn a_faulty_or_oversized_mod_is_refused_at_its_place() {
    let enemy =
        |rest: &str| format!("enemies: {{E: (movement: Stand, health: 1, points: 1, {rest})}}");
    let gun = "radius: 3, look: (model: turret), attack: (projectile: Bolt, range: 99, speed: 99, warning: 1";
    let solid = "Round(Red, 16, [(1, 0), (1, 1)])";
    let model = |index| format!("m{index}: {{\"a\": (copies: Around(60), solids: [{solid}])}},");
    let mounts = "Trailing(1),".repeat(99);
    for (fields, said) in [
        (enemy("radius: 3, look: (model: turet)"), "no model named `turet`"),
        (enemy("radius: 900, look: (model: turret)"), "`radius` must be from 0.5 to 20"),
        (enemy(&format!("{gun}, reload: 0.01)")), "`reload` must be from 1"),
        (enemy(&format!("{gun}, reload: 2, count: 255)")), "`count` must be from 1 to 8"),
        (
            format!(
                "bosses: {{B: (phases: [(parts: [(look: (model: core), health: 1, radius: 1, mounts: [{mounts}])])])}}"
            ),
            "99 parts",
        ),
        (
            format!("models: {{m: {{\"a\": (copies: Wheel(255), solids: [{solid}])}}}}"),
            "255 solids",
        ),
        (format!("models: {{{}}}", (0..200).map(model).collect::<String>()), "solids in models"),
        ("models: {m: {\"a\": (solids: [Piece(Red, [(0, 0, 0)])])}}".into(), "four points"),
        ("palettes: {\"p\": (tune: \"Nothing\")}".into(), "no tune named `Nothing`"),
        ("tuning: (bolts: (interval: 0.001))".into(), "must be from 0.08 to 2"),
    ] {
        let error = load(&modded(&fields)).unwrap_err();
        assert!(error.contains(said) && error.contains("mod.ron:2:"), "{said}: {error:.900}");
    }
}

#[test]
fn a_boss_with_more_parts_uses_more_of_the_budget() {
    let with_parts = |parts: usize| {
        let mounts = "Trailing(1),".repeat(parts);
        let part = format!("(look: (model: core), health: 1, radius: 1, mounts: [{mounts}])");
        let level = format!(
            r#"(format: 1, mods: ["mod.ron"], terrain: Flat, paths: {{"p": Circle(at: (900, 900), radius: 99)}},
            things: [{}])"#,
            r#"Boss(kind: B, path: "p"),"#.repeat(600)
        );
        load(
            &modded(&format!("bosses: {{B: (phases: [(parts: [{part}])])}}"))
                .with("level.ron", level),
        )
    };
    assert_eq!(with_parts(10).err(), None);
    assert!(with_parts(24).unwrap_err().contains("over the budget for a tick"));
}
