use crate::rig::{Rig, SPRINT};
use glam::Vec2;
use macroquad::miniquad::TouchPhase;
use std::collections::BTreeSet;
use treadwing::app::controls::{Action, BindingSlot, InputEvent, KeyOrButton};
use treadwing::app::menu::{MenuCommand, Page, Widget};
use treadwing::app::platform::PadButton;
use treadwing::app::settings::{QualityChoice, Setting};
use treadwing::app::source::{LevelSource, daily_seed};
use treadwing::sim::{Input, Outcome};

/// Sizes in CSS pixels, and the depth of the notch.
const SCREENS: [(Vec2, f32); 6] = [
    (Vec2::new(960.0, 540.0), 0.0),
    (Vec2::new(1920.0, 540.0), 0.0),
    (Vec2::new(844.0, 390.0), 47.0),
    (Vec2::new(390.0, 844.0), 47.0),
    (Vec2::new(640.0, 360.0), 0.0),
    (Vec2::new(360.0, 640.0), 0.0),
];

/// Reaches every screen by touch alone, and shows each to `check`.
fn tour(rig: &mut Rig, mut check: impl FnMut(&Rig, Page)) {
    let mut look = |rig: &mut Rig, screen: &str| {
        assert_eq!(rig.screen(), screen);
        check(rig, rig.game.page().unwrap());
    };
    let scale = rig.game.screens.viewport.scale;
    look(rig, "Title");
    for (command, screen) in [(MenuCommand::Seeds, "Seeds"), (MenuCommand::Credits, "Credits")] {
        look(rig.touch(command), screen);
        rig.touch(MenuCommand::Back);
    }
    let tabs = rig.touch(MenuCommand::Settings).place_of(MenuCommand::Tabs);
    for tab in [0.0, 1.0, 3.0, 2.0] {
        let at = tabs.point() + Vec2::new((tab + 0.5) * tabs.w / 4.0, 9.0);
        look(rig.touch_at(at * scale), "Settings");
    }
    look(
        rig.touch(MenuCommand::Rebind(BindingSlot { action: Action::Fire, index: 0 })),
        "Rebinding",
    );
    look(
        rig.touch(MenuCommand::Back).touch(MenuCommand::Back).touch(MenuCommand::Levels),
        "Levels",
    );
    rig.touch(MenuCommand::Level(rig.game.session.catalog.campaign.len() - 1));
    look(rig.touch_at(rig.game.screens.viewport.pause_button().center() * scale), "Pause");
    look(rig.touch(MenuCommand::Back).finish(), "Results");
    look(rig.touch(MenuCommand::Next), "Ending");
    assert!(
        rig.game.session.active.as_ref().unwrap().run.is_over(),
        "no convoy drives behind the ending"
    );
    look(rig.touch(MenuCommand::Title), "Title");
}

#[test]
fn every_button_is_big_enough_for_a_finger_and_clear_of_notches_and_other_buttons() {
    for (size, notch) in SCREENS {
        let mut rig = Rig::title();
        rig.resize(size, notch);
        let (safe, pause) =
            (rig.game.screens.viewport.safe, rig.game.screens.viewport.pause_button());
        assert!(pause.size().min_element() >= 44.0 && safe.combine_with(pause) == safe, "{size}");
        tour(&mut rig, |rig, page| {
            for (index, item) in page.items.iter().enumerate() {
                let (rect, place) = (item.rect, (rig.screen(), size, item.command));
                assert!(rect.size().min_element() > 43.99, "{place:?} is {rect:?}");
                assert_eq!(safe.combine_with(rect).size().round(), safe.size(), "{place:?}");
                assert!(
                    page.items[..index].iter().all(|other| !other.rect.overlaps(&rect)),
                    "{place:?}"
                );
            }
        });
    }
}

#[test]
fn a_panel_of_errors_covers_no_button() {
    for (size, notch) in SCREENS {
        for fraction in [0.1, 0.3, 0.65] {
            let mut rig = Rig::title();
            rig.resize(size, notch);
            let whole = rig.game.screens.viewport;
            let panel = whole.safe.h * fraction;
            rig.game.screens.viewport = whole.above(panel);
            let scale = rig.game.screens.viewport.scale;
            tour(&mut rig, |rig, page| {
                let foot = page.items.iter().map(|item| item.rect.bottom()).fold(0.0, f32::max);
                let place = (rig.screen(), size, fraction);
                assert!(foot * scale <= whole.safe.bottom() - panel, "{place:?}");
            });
        }
    }
}

#[test]
fn the_arrows_reach_every_button() {
    for (size, notch) in SCREENS {
        let mut rig = Rig::title();
        rig.resize(size, notch);
        tour(&mut rig, |rig, page| {
            let (mut reached, mut next) = (BTreeSet::new(), vec![page.first_focus]);
            while let Some(index) = next.pop() {
                let directions = [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X];
                let directions =
                    &directions[..if page.items[index].command.is_adjustable() { 2 } else { 4 }];
                if reached.insert(index) {
                    next.extend(
                        directions.iter().map(|&direction| page.neighbour(index, direction)),
                    );
                }
            }
            assert_eq!(reached.len(), page.items.len(), "{} at {size}", rig.screen());
        });
    }
}

#[test]
fn the_arrows_go_on_working_after_a_change_to_a_tab_with_fewer_buttons() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Settings).press("Tab").press("Tab");
    rig.touch(MenuCommand::ResetKeys).press("Tab").press("Down").press("Right");
    assert_eq!(rig.game.profile.settings().quality, QualityChoice::Low);
}

#[test]
fn a_card_bears_its_levels_own_name() {
    let rig = Rig::title();
    rig.memory.put("levels/02-hard-shells.ron", SPRINT.replace("Sprint", "Helter-Skelter"));
    rig.memory.put("levels/03-the-needle.ron", "(format: 1,");
    let page = rig.relaunch().touch(MenuCommand::Levels).game.page().unwrap();
    let names = page.items.into_iter().filter_map(|item| match item.widget {
        Widget::LevelCard(card) => Some(card.name),
        _ => None,
    });
    assert_eq!(names.take(3).collect::<Vec<_>>(), ["Sprint", "Helter-Skelter", "03-the-needle"]);
}

#[test]
fn one_press_of_any_device_starts_the_first_level_not_yet_won() {
    let presses: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.press("Enter"),
        |rig| rig.tap(KeyOrButton::Pad(PadButton::South)),
        |rig| rig.touch(MenuCommand::Play),
        |rig| {
            rig.handle_event(InputEvent::Pointer(rig.place_of(MenuCommand::Play).center()))
                .press(KeyOrButton::CLICK)
        },
    ];
    let mut rig = Rig::title();
    for (won, press) in presses.into_iter().enumerate() {
        assert!(
            !rig.wait(0.5).active().is_player_driven() && rig.sim().ticks() > 50,
            "ace flies behind"
        );
        assert_eq!(press(&mut rig).screen(), "Playing");
        assert!(rig.active().is_player_driven() && rig.sim().ticks() == 0);
        assert_eq!(rig.game.model().campaign_index(), Some(won));
        rig.finish();
        rig = rig.relaunch();
    }
}

#[test]
fn a_tap_lands_on_a_buttons_centre_at_any_scale() {
    for scale in [1.0, 1.5, 3.0] {
        let mut rig = Rig::title();
        rig.game.screens.viewport.scale = scale;
        assert_eq!(rig.touch(MenuCommand::Credits).screen(), "Credits");
    }
}

#[test]
fn a_cancelled_touch_or_one_that_slides_off_presses_nothing() {
    let mut rig = Rig::title();
    let [play, levels] =
        [MenuCommand::Play, MenuCommand::Levels].map(|button| rig.place_of(button).center());
    for (phase, end) in [(TouchPhase::Cancelled, play), (TouchPhase::Ended, levels)] {
        rig.handle_event(InputEvent::Touch(TouchPhase::Started, 1, play))
            .handle_event(InputEvent::Touch(phase, 1, end));
        assert_eq!(rig.screen(), "Title");
    }
}

#[test]
fn losing_focus_or_the_gamepad_pauses_frees_the_mouse_and_lets_go_of_everything() {
    for loss in [InputEvent::FocusLost, InputEvent::Unplugged] {
        let mut rig = Rig::playing(|_| {});
        rig.game.profile.save.settings.mouse_steering = true;
        rig.handle_event(InputEvent::Touch(TouchPhase::Started, 1, Vec2::new(900.0, 400.0)));
        assert!(rig.hold("Left").wait(0.5).active().run.input().x < -100);
        assert!(rig.game.controls.is_mouse_steering());
        assert_eq!(rig.handle_event(loss).wait(1.0).screen(), "Pause");
        assert!(!rig.game.controls.is_mouse_steering());
        assert!(rig.sim().ticks() <= 60);
        assert_eq!(rig.press("Esc").wait(0.02).active().run.input(), Input::default());
    }
}

#[test]
fn a_gamepads_stick_moves_the_focus_once_and_then_repeats() {
    let mut rig = Rig::title();
    rig.wait(0.1).handle_event(InputEvent::StickY(-1.0));
    assert_eq!(rig.wait(0.3).game.screens.top().unwrap().focus, 1);
    assert_eq!(rig.wait(0.2).game.screens.top().unwrap().focus, 2);
}

#[test]
fn settings_and_keys_outlast_the_game() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Settings).press("Down").press("Left").press("Left");
    let effects = rig.place_of(MenuCommand::Set(Setting::Effects));
    rig.touch_at(effects.point() + Vec2::new(effects.w * 0.57, 9.0)).press("Tab").press("Tab");
    rig.touch(MenuCommand::Rebind(BindingSlot { action: Action::Fire, index: 1 })).press("J");
    rig.press("Esc")
        .touch(MenuCommand::Play)
        .press("Esc")
        .touch(MenuCommand::Set(Setting::InvertY));

    let mut rig = rig.relaunch();
    assert_eq!((rig.game.profile.settings().music, rig.game.profile.settings().effects), (60, 0));
    let input = rig.press("Enter").hold("J").hold("Up").wait(0.5).active().run.input();
    assert_eq!((input.fire, input.y), (true, -127));
}

#[test]
fn the_results_add_up_say_what_the_next_medal_needs_and_ignore_a_late_shot() {
    let mut rig = Rig::playing(|_| {});
    while rig.frame(0.02).screen() != "Results" {
        assert!(rig.active().run.elapsed() < 2000);
    }
    assert_eq!(rig.press("Space").wait(1.5).screen(), "Results");
    let lines = rig.lines();
    assert!(lines.iter().any(|line| line.starts_with("Silver needs 1,000,000")), "{lines:?}");
    let numbers = lines.iter().filter_map(|line| line.replace(',', "").parse().ok());
    let numbers: Vec<u32> = numbers.collect();
    assert_eq!(numbers[0], rig.sim().score_summary().total);
    assert_eq!(numbers[1..].iter().sum::<u32>(), numbers[0], "{lines:?}");
}

#[test]
fn a_typed_seed_is_flown_and_the_daily_seed_is_the_date() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Seeds)
        .touch(MenuCommand::Digit(4))
        .handle_event(InputEvent::Typed('7'))
        .press("Backspace");
    assert_eq!(
        rig.handle_event(InputEvent::Typed('2')).press("Enter").wait(0.1).game.session.source,
        LevelSource::Seed(42)
    );
    assert!(!rig.sim().level().goals.is_empty());
    assert_eq!(daily_seed(20_820), 20_270_102);
}

#[test]
fn a_lost_level_sets_no_record_and_one_press_tries_again() {
    let mut rig = Rig::title();
    let timed = SPRINT.replace("Reach(\"home\")", "Reach(\"home\"), within: 1");
    rig.memory.put("levels/01-first-tracks.ron", timed);
    assert_eq!(rig.wait(0.1).press("Enter").finish().sim().outcome(), Outcome::Lost);
    assert_eq!(rig.memory.get("save.ron"), None);
    assert_eq!((rig.press("Enter").screen(), rig.sim().outcome()), ("Playing", Outcome::Running));
}

#[test]
fn the_level_menu_reaches_every_level_of_any_number_of_worlds() {
    for (size, notch) in SCREENS {
        for worlds in [&[1][..], &[4; 4], &[3; 5], &[1; 12], &[30], &[2, 7, 1, 2]] {
            let mut names = (0..).map(|number: u32| number.to_string());
            let chapters = ["dunes", "night"].iter().cycle().zip(worlds).map(|(world, &levels)| {
                let levels: Vec<_> = names.by_ref().take(levels).collect();
                format!("(world: {world:?}, levels: {levels:?}),")
            });
            let rig = Rig::title();
            rig.memory.put("assets/campaign.ron", format!("[{}]", chapters.collect::<String>()));
            let (mut rig, count, mut seen) = (rig.relaunch(), worlds.iter().sum(), Vec::new());
            rig.resize(size, notch);
            rig.touch(MenuCommand::Levels);
            if worlds == [4; 4] {
                assert!(rig.game.page().unwrap().find(|it| it == MenuCommand::Level(15)).is_some());
            }
            while seen.len() < count {
                let items = rig.game.page().unwrap().items;
                for (index, item) in items.iter().enumerate() {
                    assert!(item.rect.size().min_element() > 43.99, "{size}: {item:?}");
                    assert!(items[..index].iter().all(|other| !other.rect.overlaps(&item.rect)));
                    seen.extend(
                        matches!(item.command, MenuCommand::Level(_)).then_some(item.command),
                    );
                }
                rig.touch_at(items.last().unwrap().rect.center());
            }
            assert_eq!(seen, (0..count).map(MenuCommand::Level).collect::<Vec<_>>(), "{size}");
        }
    }
}

#[test]
fn a_faulty_campaign_file_is_reported_unless_an_own_level_is_played() {
    let rig = Rig::playing(|_| {});
    rig.memory.put("assets/campaign.ron", "[");
    let own = Rig::launch(&rig.memory, |it| it.level = Some(LevelSource::File("my.ron".into())));
    assert_eq!(own.notice(), "");
    assert!(rig.relaunch().press("Enter").notice().contains("built-in campaign"));
}
