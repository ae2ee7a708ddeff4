//! A level is built from a flown line and the tray, tested, won and kept.

use crate::author::{FILE, built_in_files};
use crate::rig::{Rig, SPRINT};
use crate::text::level;
use glam::{Vec2, Vec3, Vec3Swizzles};
use macroquad::miniquad::TouchPhase;
use treadwing::app::controls::{Device, InputEvent, KeyOrButton};
use treadwing::app::editor::Mark;
use treadwing::app::menu::{EditCommand, MenuCommand, Widget};
use treadwing::app::trial::Trial;
use treadwing::level::{Task, ZoneId};
use treadwing::pilot::PilotKind;
use treadwing::sim::{BodyKind, FormKind, Medal, Outcome};

/// From the title to a line that weaves for half a minute.
fn after_flying(world: usize) -> (Rig, Vec<Vec3>) {
    let (mut rig, mut flown) = (Rig::title(), Vec::new());
    for command in [
        MenuCommand::MyLevels,
        MenuCommand::Edit(EditCommand::New),
        MenuCommand::Edit(EditCommand::World(world)),
    ] {
        rig.wait(0.5).touch(command);
    }
    for key in ["Left", "Right", "Right", "Left", "Left", "Right"] {
        (0..4).for_each(|_| flown.push(rig.wait(1.0).sim().craft().pose.position));
        rig.hold(key).wait(0.5).handle_event(InputEvent::Up(KeyOrButton::key(key)));
    }
    rig.choose("Done");
    (rig, flown)
}

#[test]
fn a_flown_line_becomes_a_level_with_no_problem_that_a_novice_wins() {
    for (world, usage) in ["Valley", "Convoy", "Rail", "Race"].into_iter().enumerate() {
        let (mut rig, flown) = after_flying(world);
        let level = rig.choose(usage).editor().level().clone();
        let (advice, is_problem) = rig.editor().advice(Device::Touch);
        assert!(!is_problem, "{usage}: {advice}");
        let nodes = rig.editor().handles().iter().filter(|it| it.kind == "Node").count();
        assert!((3..=10).contains(&nodes), "{usage}: {nodes} nodes");
        assert!(flown.iter().all(|it| level.paths[0].path.closest_flat(it.xz()).gap < 90.0));
        let made = [
            !level.gems.is_empty(),
            !level.convoys.is_empty(),
            !level.rails.is_empty(),
            level.race.is_some(),
        ];
        assert!(made[world], "{usage}");
        let trial =
            Trial::new(level, rig.sim().tuning().clone(), &[PilotKind::Novice], 1).finished();
        assert_eq!(trial.attempts[0].outcome, Outcome::Won, "{usage}: {:?}", trial.lines());
    }
}

#[test]
fn an_own_level_is_kept_at_each_change_and_opens_again_from_my_levels() {
    let (mut rig, _) = after_flying(0);
    let fingerprint = rig.choose("Valley").wait(0.1).editor().level().fingerprint;
    let mut rig = rig.relaunch();
    for command in
        [MenuCommand::MyLevels, MenuCommand::Item(0), MenuCommand::Edit(EditCommand::Open)]
    {
        rig.wait(0.5).touch(command);
    }
    assert_eq!(rig.editor().level().fingerprint, fingerprint);
}

#[test]
fn a_built_in_level_is_edited_as_a_copy() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Play).press("Esc").wait(0.5).touch(MenuCommand::Edit(EditCommand::Open));
    rig.choose("Add").choose("Gem").tap_ground(300.0, 300.0).wait(0.1);
    let files = rig.memory.files.borrow().clone();
    let levels: Vec<_> = files.iter().filter(|(path, _)| path.contains("levels/")).collect();
    assert!(
        matches!(levels[..], [(path, _)] if path.starts_with("my-levels/")),
        "{:?}",
        files.keys()
    );
    assert!(String::from_utf8_lossy(levels[0].1).contains("Gem(at: (300, 300))"));
}

#[test]
fn tab_plays_from_here_and_comes_back_with_the_route_and_its_hits() {
    let mut rig =
        Rig::editing_text(level("things: [Enemy(Turret, (600, 500)), Enemy(Turret, (610, 400))]"));
    rig.look_at(ZoneId::SURFACE, Vec3::new(600.0, 0.0, 900.0));
    let craft = rig.press("Tab").sim().craft().pose.position;
    assert!(craft.xz().distance(Vec2::new(600.0, 900.0)) < 100.0, "{craft}");
    assert_eq!(rig.wait(10.0).press("Tab").wait(1.0).screen(), "Editor");
    assert_eq!(rig.sim().ticks(), 0);
    rig.look_at(ZoneId::SURFACE, Vec3::new(600.0, 0.0, 600.0));
    let marks = rig.editor().marks();
    assert!(marks.iter().any(|it| matches!(it, Mark::Hit(_))));
    assert!(marks.iter().any(|it| matches!(it, Mark::Line(points, ..) if points.len() > 30)));
}

#[test]
fn a_spring_finds_a_rail_ahead_and_is_aimed_by_dragging_its_target() {
    let mut rig = Rig::editing_text(level(""));
    rig.choose("Add").choose("Rail").tap_ground(1200.0, 1500.0).choose("Back");
    let text = rig.choose("Add").choose("Spring").tap_ground(1200.0, 1700.0).saved();
    assert!(
        text.contains(r#"Spring(name: "spring", at: (1200, 1700), to: Rail("rail"))"#),
        "{text}"
    );
    let text = rig.drag_thing("Target", Vec3::new(150.0, -18.0, 12.0)).saved();
    assert!(text.contains("to: Place(at: (1350, 1500))"), "{text}");
    let text = rig.drag_thing("Target", Vec3::new(-145.0, 16.0, -100.0)).saved();
    assert!(text.contains(r#"to: Rail("rail", 100)"#), "{text}");
}

#[test]
fn a_thing_snaps_to_a_path_and_a_gate_that_is_put_on_one_faces_along_it() {
    let mut rig = Rig::editing_text(level(
        r#"paths: {"a": Ground([(100, 500), (900, 500)])}, things: [Gem(300, 600)]"#,
    ));
    assert!(rig.drag_thing("Gem", Vec3::NEG_Z * 95.0).saved().contains("Gem(300, 500)"));
    let text = rig.choose("Back").choose("Add").choose("Gate").tap_ground(600.0, 510.0).saved();
    assert!(text.contains("at: (600, 500), heading: 90"), "{text}");
}

#[test]
fn knobs_raise_and_turn_a_thing() {
    let mut rig = Rig::editing_text(level("things: [Gate(at: (500, 500))]"));
    let at = rig.select("Gate").on_screen(Vec3::new(500.0, 12.0, 500.0));
    rig.drag(at - Vec2::Y * 84.0, at + Vec2::X * 100.0)
        .drag(at - Vec2::Y * 44.0, at - Vec2::Y * 71.0);
    let text = rig.saved();
    assert!(text.contains("Gate(at: (500, 500), heading: 90, above: 32)"), "{text}");
}

#[test]
fn two_taps_make_a_tunnel_or_a_cave_that_can_be_entered_and_edited() {
    let mut rig = Rig::editing_text(level(""));
    rig.choose("Add").choose("Tunnel").tap_ground(500.0, 1800.0).tap_ground(900.0, 900.0);
    let level = rig.choose("Make a goal").editor().level().clone();
    assert!(matches!(level.goals[0].task, Task::Pass(_)));
    assert!(level.mouths[1].pose.position.xz().distance(Vec2::splat(900.0)) < 1.0);
    rig.choose("Back")
        .choose("Add")
        .choose("Cave")
        .tap_ground(1500.0, 1800.0)
        .tap_ground(1500.0, 900.0);
    rig.choose("Enter cave").choose("Add").choose("Gem").tap_ground(400.0, 600.0);
    let level = rig.editor().level();
    assert_eq!(
        (&*level[level.gems[0].zone].name, level.gems[0].position.xz()),
        ("cave", Vec2::new(400.0, 600.0))
    );
}

#[test]
fn a_cave_in_a_file_of_its_own_is_edited_there() {
    let (memory, path) = (built_in_files(), "levels/12-the-citadel.ron");
    let (before, mut rig) = (memory.get(path), Rig::editing(&memory, path));
    rig.choose("Level")
        .edit(EditCommand::Enter(1))
        .choose("Add")
        .choose("Gem")
        .tap_ground(600.0, 1000.0);
    rig.press_with_ctrl("S");
    let files = memory.files.borrow().clone();
    let has_gem = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("Gem(at: (600, 1000))");
    assert!(files.iter().any(|(path, bytes)| path.starts_with("levels/caves/") && has_gem(bytes)));
    assert_eq!(memory.get(path), before);
}

#[test]
fn the_slider_shows_a_convoy_where_it_will_be() {
    let mut rig = Rig::editing_text(level(
        r#"paths: {"a": Ground([(100, 900), (500, 700), (1900, 900)])},
        things: [Convoy(path: "a", tanks: [Scout, Scout], head_start: 12, speed: 20)]"#,
    ));
    let page = rig.editor().page();
    let track = page
        .items
        .iter()
        .find(|it| matches!(it.widget, Widget::Setting(..)))
        .unwrap()
        .track()
        .unwrap();
    rig.touch_at(Vec2::new(track.x + track.w / 4.0, track.center().y));
    let mut sim = rig.sim().fork();
    (0..30 * 120).for_each(|_| sim.tick(Default::default()));
    let mut tanks = Vec::new();
    sim.bodies(ZoneId::SURFACE, |it| {
        tanks.extend(matches!(it.kind, BodyKind::Enemy(_)).then_some(it.pose.position))
    });
    assert_eq!(tanks.len(), 2);
    for tank in tanks {
        let at = rig.look_at(ZoneId::SURFACE, tank);
        let is_on_it = |mark: &Mark| matches!(mark, Mark::Dot(dot, ..) if dot.distance(at) < 25.0);
        assert!(rig.editor().marks().iter().any(is_on_it), "{tank}");
    }
}

#[test]
fn a_problem_is_marked_as_it_arises_and_an_error_is_refused() {
    let tunnel =
        r#"tunnels: {"t": (entrance: (500, 900), exit: (700, 900))}, things: [Gem(100, 100)]"#;
    let mut rig = Rig::editing_text(level(tunnel));
    let problems =
        |rig: &Rig| rig.editor().marks().iter().filter(|it| matches!(it, Mark::Problem(_))).count();
    assert_eq!(problems(rig.select("Gem")), 0);
    assert_eq!(problems(rig.edit(EditCommand::Raise(-1)).edit(EditCommand::Raise(-1))), 1);
    assert!(rig.editor().advice(Device::Touch).0.contains("ground"));
    let before = rig.saved();
    assert!(
        rig.drag_thing("t exit", Vec3::NEG_X * 198.0).notice().contains("overlaps"),
        "{}",
        rig.saved()
    );
    assert_eq!(rig.saved(), before);
}

#[test]
fn test_shows_how_each_pilot_did() {
    let mut rig = Rig::editing_text(SPRINT);
    rig.choose("Test");
    while rig.frame(0.0).editor().advice(Device::Touch).0.contains("flying") {}
    let advice = rig.editor().advice(Device::Touch).0;
    assert!(
        ["Ace", "Regular", "Novice"]
            .iter()
            .all(|it| advice.contains(&format!("{it} won 5 of 5 in 0:"))),
        "{advice}"
    );
}

#[test]
fn the_authors_win_sets_the_medals_is_gold_and_is_shared_with_one_tap() {
    let mut rig = Rig::editing_text(SPRINT);
    let result = rig.choose("Play").finish().result();
    assert_eq!(result.score.medal, Medal::Gold);
    assert!(result.replay.staleness(rig.sim()).is_none());
    assert_eq!(rig.touch(MenuCommand::Share).screen(), "Share");
    let text = rig.press("Esc").press("Tab").saved();
    assert!(text.contains(&format!("ace: {})", result.score.total)), "{text}");
    // A run from anywhere else is no proof.
    rig.press_with_ctrl("Z").look_at(ZoneId::SURFACE, Vec3::new(600.0, 0.0, 900.0));
    assert_eq!(rig.press("Tab").finish().press("Tab").saved(), SPRINT);
}

#[test]
fn a_drag_moves_the_ground_and_two_fingers_zoom() {
    let mut rig = Rig::editing_text(level(""));
    let point = Vec3::new(900.0, 0.0, 900.0);
    let (at, by) = (rig.look_at(ZoneId::SURFACE, point), Vec2::new(80.0, 30.0));
    assert!(rig.drag(at, at + by).on_screen(point).distance(at + by) < 10.0);
    let height = rig.finger(TouchPhase::Started, at).editor().eye.pose.position.y;
    for (phase, gap) in [(TouchPhase::Started, 50.0), (TouchPhase::Moved, 100.0)] {
        rig.handle_event(InputEvent::Touch(phase, 8, at + Vec2::X * gap));
    }
    assert!((rig.editor().eye.pose.position.y / height - 0.5).abs() < 0.01);
}

#[test]
fn every_button_fits_a_phone_and_none_covers_another() {
    for size in [Vec2::new(640.0, 360.0), Vec2::new(360.0, 640.0), Vec2::new(844.0, 390.0)] {
        let mut rig = Rig::editing(&built_in_files(), "levels/01-first-tracks.ron");
        rig.resize(size, if size.x > 800.0 { 47.0 } else { 0.0 });
        for panel in ["Add", "Goals", "Level", "Convoy \"column\"", "burrow entrance", "Start"] {
            rig.frame(0.0).press("Esc");
            let page = if panel.len() <= 5 && panel != "Start" {
                rig.choose(panel)
            } else {
                rig.select(panel)
            }
            .editor()
            .page();
            let safe = rig.game.screens.viewport.safe;
            for (index, item) in page.items.iter().enumerate() {
                assert!(
                    safe.combine_with(item.rect) == safe && item.rect.size().min_element() >= 44.0,
                    "{size} {item:?}"
                );
                assert!(
                    page.items[..index].iter().all(|it| !it.rect.overlaps(&item.rect)),
                    "{size} {item:?}"
                );
            }
        }
    }
}

const BENT_ROAD: &str = r#"paths: {"a": Ground([(500, 1500), (500, 1100), (800, 900), (1400, 900)])},
    things: [Convoy(path: "a")]"#;

#[test]
fn a_new_tunnel_keeps_off_a_convoys_road_and_is_blamed_if_it_is_dragged_there() {
    let mut rig = Rig::editing_text(level(BENT_ROAD));
    rig.choose("Add").choose("Tunnel").tap_ground(800.0, 900.0).tap_ground(1500.0, 1500.0);
    assert_eq!(rig.editor().first_problem(), None);
    let way = (Vec3::new(800.0, 0.0, 900.0) - rig.handle("tunnel entrance").position).with_y(0.0);
    let (advice, is_problem) =
        rig.drag_thing("tunnel entrance", way).editor().advice(Device::Touch);
    assert!(is_problem && advice.contains("this mouth blocks"), "{advice}");
}

#[test]
fn a_rail_that_is_put_on_a_path_follows_its_bend() {
    let mut rig = Rig::editing_text(level(BENT_ROAD));
    let level = rig.choose("Add").choose("Rail").tap_ground(500.0, 1100.0).editor().level();
    let (road, rail) = (&level[level.convoys[0].path].path, &level[level.rails[0].path].path);
    assert!(road.closest_flat(rail.position(rail.length()).xz()).gap < 2.0);
}

#[test]
fn playing_from_a_selected_spring_rides_it() {
    let mut rig =
        Rig::editing_text(level("things: [Spring(at: (500, 900), to: Place((800, 700)))]"));
    rig.select("Spring").press("Tab");
    assert!((0..30).any(|_| rig.wait(0.1).sim().craft().form == FormKind::Launched));
}

#[test]
fn a_line_is_dropped_with_the_cave_that_it_was_flown_in() {
    let cave = r#"caves: {"c": (terrain: (source: Flat(size: (1200, 1200))))}"#;
    let mut rig = Rig::editing_text(level(cave));
    let offers_line =
        |rig: &Rig| rig.editor().page().find(|it| it == MenuCommand::Edit(EditCommand::UseLine(0)));
    rig.choose("Level").choose("Enter c").choose("Fly a line");
    assert!((0..30).any(|_| rig.wait(1.0).screen() == "Editor"));
    assert!(offers_line(&rig).is_some(), "{}", rig.notice());
    rig.memory.put(FILE, level(""));
    assert!(offers_line(rig.wait(0.5)).is_none());
}

#[test]
fn a_row_is_made_a_goal_only_once() {
    let mut rig = Rig::editing_text(level(
        r#"paths: {"a": Ground([(100, 500), (900, 500)])},
        things: [Along(path: "a", count: 3, from: 200, thing: Enemy(Turret))]"#,
    ));
    rig.select("Turret row").choose("Make a goal").choose("Back").select("Turret row");
    assert_eq!(rig.editor().level().goals.len(), 1);
    assert!(
        rig.editor().page().find(|it| it == MenuCommand::Edit(EditCommand::MakeGoal)).is_none()
    );
}
