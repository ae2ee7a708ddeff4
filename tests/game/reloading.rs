use crate::rig::{Memory, Rig, SPRINT};
use glam::Vec2;
use std::fs;
use std::rc::Rc;
use treadwing::app::controls::InputEvent;
use treadwing::app::platform::Disk;
use treadwing::app::session::Ranking;
use treadwing::app::source::LevelSource;
use treadwing::data::{Bundle, Files};
use treadwing::geom::Pose;
use treadwing::level::ZoneId;
use treadwing::view::Eye;

fn renamed(name: &str) -> String {
    SPRINT.replace("Sprint", name)
}

fn errors(rig: &Rig) -> String {
    rig.game.session.watcher.error_text().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_save_is_picked_up_in_the_next_frame_and_the_craft_keeps_its_place() {
    let mut rig = Rig::playing(|_| {});
    let before = rig.wait(1.0).sim().craft();
    rig.memory.put("my.ron", renamed("Edited"));
    assert_eq!(rig.frame(1.0 / 60.0).sim().level().name, "Edited");
    assert!(rig.sim().craft().pose.position.distance(before.pose.position) < 2.0);
}

#[test]
fn the_tuning_and_the_palettes_are_watched_too() {
    for file in ["assets/tuning.ron", "assets/worlds.ron"] {
        let mut rig = Rig::playing(|_| {});
        let text = Bundle::default().read(file, u64::MAX).unwrap();
        rig.wait(0.1).memory.put(file, [&text[..], b" oops"].concat());
        assert!(errors(rig.wait(0.5)).contains(file), "{}", errors(&rig));
        rig.memory.put(file, text);
        assert!(rig.wait(0.1).sim().is_tampered() && errors(&rig).is_empty());
    }
}

#[test]
fn the_last_good_level_runs_on_until_a_half_saved_file_is_whole() {
    let (mut rig, whole) = (Rig::playing(|_| {}), renamed("Whole"));
    rig.memory.put("my.ron", "");
    assert_eq!(errors(rig.wait(0.1)), "", "a save that is under way is no error");
    rig.memory.put("my.ron", &whole[..whole.len() / 2]);
    assert!(errors(rig.wait(0.9)).contains("my.ron:"));
    assert!(rig.sim().level().name == "Sprint" && rig.sim().ticks() > 110);
    rig.memory.put("my.ron", whole);
    assert!(rig.wait(0.1).sim().level().name == "Whole" && errors(&rig).is_empty());
}

fn heightmap(grey: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 150, 200).write_header().unwrap();
    writer.write_image_data(&[grey; 150 * 200]).unwrap();
    drop(writer);
    bytes
}

#[test]
fn reloading_outlasts_an_editor_that_replaces_the_level_its_heightmap_or_its_tunnel() {
    let level: fn(u8) -> Vec<u8> = |edit| {
        let level = SPRINT.replace("Flat(size: (1200, 1600))", "Image(\"högd.png\")");
        let level = level.replace("(entrance", "(file: \"t.ron\", entrance");
        level.replace("920", &format!("92{edit}")).into()
    };
    let tunnel = |edit| format!("(format: 1, segments: [(repeat: 1{edit})])").into();
    let files = [("my.ron", level), ("högd.png", heightmap), ("t.ron", tunnel)];
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    files.iter().for_each(|(name, content)| fs::write(path(name), content(0)).unwrap());
    let mut rig = Rig::launch(&Rc::new(Memory::default()), |launch| {
        launch.files = Rc::new(Disk::for_own_levels());
        launch.level = Some(LevelSource::File(path(&"my.ron").to_str().unwrap().into()));
    });
    for ((name, content), edit) in files.iter().flat_map(|file| [1, 2, 3].map(|edit| (file, edit)))
    {
        let before = rig.sim().level().fingerprint;
        fs::rename(path(name), path(&"backup~")).unwrap();
        assert!(errors(rig.wait(0.3)).contains(name), "{name}: {}", errors(&rig));
        assert_eq!(rig.sim().level().fingerprint, before);
        fs::write(path(name), content(edit)).unwrap();
        assert_ne!(rig.wait(0.05).sim().level().fingerprint, before, "{name}, edit {edit}");
    }
}

#[test]
fn a_run_with_a_reload_a_jump_or_a_step_sets_no_record_but_the_next_does() {
    let tamperings: [fn(&mut Rig) -> &mut Rig; 3] = [
        |rig| {
            rig.memory.put("my.ron", renamed("Edited"));
            rig
        },
        |rig| rig.press("F8"),
        |rig| rig.press("F7").press("F6"),
    ];
    for tamper in tamperings {
        let mut rig = Rig::playing(|_| {});
        let result = tamper(rig.wait(0.1)).finish().active().result.clone().unwrap();
        assert_eq!((result.ranking, rig.memory.get("save.ron")), (Ranking::Tampered, None));
        assert!(rig.press("R").finish().memory.get("save.ron").is_some());
    }
}

#[test]
fn five_hundred_reloads_hold_no_more_memory_than_a_few() {
    let mut rig = Rig::playing(|_| {});
    let mut reload = |times: u32| {
        for edit in 0..times {
            rig.memory.put("my.ron", SPRINT.replace("1600", &(1200 + edit % 50 * 8).to_string()));
            assert!(rig.frame(0.016).sim().ticks() <= 2);
        }
    };
    reload(50);
    let kept = allocation_counter::measure(|| reload(500)).bytes_current;
    assert!(kept < 10_000, "{kept} bytes");
}

#[test]
fn an_author_can_freeze_step_and_jump_to_each_checkpoint_and_mouth() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(rig.press("F6").wait(1.0).press("F7").press("F7").wait(1.0).sim().ticks(), 2);
    for (name, x, z) in [
        ("checkpoint 1", 600.0, 800.0),
        ("side entrance", 900.0, 900.0),
        ("side exit", 900.0, 500.0),
    ] {
        let at = rig.press("F8").sim().craft().pose.position;
        assert!(
            rig.notice() == name && Vec2::new(at.x - x, at.z - z).length() < 50.0,
            "{name}: {at}"
        );
    }
}

#[test]
fn the_free_camera_flies_alone_and_copies_the_ground_under_the_cursor() {
    let mut rig = Rig::playing(|_| {});
    let pose = Pose::angled((300.0, 100.0, 700.0).into(), 0.0, 0.0, 0.0);
    rig.game.tools.last_eye = Some(Eye { zone: ZoneId::SURFACE, pose, tan_half_fov: Vec2::ONE });
    rig.press("F4").hold("W").wait(1.0).press("W");
    assert_eq!(rig.sim().ticks(), 0);
    rig.game.tools.last_eye = rig.game.tools.eye;
    rig.handle_event(InputEvent::Pointer(rig.game.screens.viewport.size * Vec2::new(0.75, 1.0)))
        .press("F9");
    assert_eq!(rig.game.tools.copied.as_deref(), Some("(350, 530)"));
    assert_eq!(rig.hold("Shift").press("F9").game.tools.copied.as_deref(), Some("(300, 100, 630)"));
}

#[test]
fn a_save_made_in_another_window_lifts_the_pause_screen_but_keeps_the_game_still() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(rig.handle_event(InputEvent::FocusLost).screen(), "Pause");
    rig.memory.put("my.ron", renamed("Edited"));
    assert_eq!(rig.wait(1.0).handle_event(InputEvent::FocusLost).screen(), "Playing");
    assert_eq!((rig.sim().level().name.as_str(), rig.sim().ticks()), ("Edited", 0));
    assert!(rig.press("Esc").press("Enter").wait(1.0).sim().ticks() > 100);
}

#[test]
fn a_levels_warnings_are_on_the_screen_for_a_while_after_it_loads() {
    let mut rig = Rig::playing(|_| {});
    assert_eq!(rig.game.session.warnings(), None);
    rig.memory.put("my.ron", SPRINT.replace("(600, 20, 920)", "(600, -50, 920)"));
    assert!(rig.wait(5.0).game.session.warnings().unwrap().starts_with("warning"));
    assert_eq!(rig.wait(6.0).game.session.warnings(), None);
}
