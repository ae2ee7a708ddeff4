//! Menus and play under real thumbs, which stay down, bounce and tap twice.

use crate::rig::Rig;
use glam::Vec2;
use macroquad::miniquad::TouchPhase::{Moved, Started};
use treadwing::app::controls::{Action, BindingSlot, InputEvent, KeyOrButton};
use treadwing::app::menu::MenuCommand;
use treadwing::app::platform::BackAction;
use treadwing::app::settings::{AutoFire, Setting};
use treadwing::data::{Bundle, Files};

impl Rig {
    fn touch_pause(&mut self) -> &mut Self {
        self.touch_at(self.game.screens.viewport.pause_button().center())
    }

    fn touch_left_arrow(&mut self, command: MenuCommand) -> &mut Self {
        let page = self.game.page().unwrap();
        let item = &page.items[page.find(|it| it == command).unwrap()];
        self.touch_at(Vec2::new(item.arrows()[0] + 4.0, item.rect.center().y))
    }
}

#[test]
fn resume_counts_in_and_thumbs_that_stayed_down_still_work() {
    let mut rig = Rig::playing(|_| {});
    rig.handle_event(InputEvent::Touch(Started, 1, Vec2::new(150.0, 400.0)));
    rig.wait(0.2).touch_pause();
    rig.handle_event(InputEvent::Touch(Started, 2, Vec2::new(844.0, 482.0)));
    let paused_at = rig.touch(MenuCommand::Back).sim().ticks();
    assert_eq!((rig.wait(1.0).screen(), rig.sim().ticks()), ("Playing", paused_at));
    rig.handle_event(InputEvent::Touch(Moved, 1, Vec2::new(250.0, 400.0)));
    let input = rig.wait(0.6).active().run.input();
    assert_eq!((input.x, input.boost), (127, true));
}

#[test]
fn the_second_of_a_double_tap_presses_nothing_on_the_next_screen() {
    let buttons = Rig::title().game.page().unwrap().items;
    let mut rig = Rig::title();
    for button in buttons.iter().filter(|it| it.command != MenuCommand::Quit) {
        let at = button.rect.center();
        let state = |rig: &Rig| (rig.screen(), rig.game.profile.save.clone());
        let opened = state(rig.touch_at(at));
        assert_eq!(state(rig.wait(0.2).touch_again(at)), opened, "{:?}", button.command);
        rig = rig.relaunch();
    }
    let card = rig.touch(MenuCommand::Levels).place_of(MenuCommand::Level(0)).center();
    assert_eq!(rig.wait(0.5).touch_again(card).screen(), "Playing");
    let four = rig.touch_pause().touch(MenuCommand::Title).touch(MenuCommand::Seeds);
    let four = four.place_of(MenuCommand::Digit(4)).center();
    rig.touch_at(four).wait(0.1).touch_again(four).place_of(MenuCommand::Seed(44));
}

#[test]
fn the_results_stay_for_as_long_as_fire_is_tapped() {
    let restart = Rig::playing(|_| {}).finish().place_of(MenuCommand::Restart).center();
    for is_touch in [true, false] {
        let mut rig = Rig::playing(|_| {});
        let tap = |rig: &mut Rig| {
            _ = if is_touch { rig.touch_again(restart) } else { rig.press("Space") }
        };
        while rig.wait(0.2).screen() != "Results" {
            tap(&mut rig);
        }
        for _ in 0..20 {
            tap(&mut rig);
            assert_eq!(rig.wait(0.2).screen(), "Results");
        }
        assert_eq!(rig.wait(0.5).touch_again(restart).screen(), "Playing");
    }
}

#[test]
fn a_left_arrow_steps_back() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Settings).touch_left_arrow(MenuCommand::Set(Setting::AutoFire));
    assert_eq!(rig.game.profile.settings().auto_fire, AutoFire::Never);
    rig.touch(MenuCommand::Set(Setting::AutoFire));
    assert_eq!(rig.game.profile.settings().auto_fire, AutoFire::WithTouch);
}

#[test]
fn a_replay_is_frozen_slowed_and_left_by_touch() {
    let mut rig = Rig::playing(|_| {});
    rig.finish().touch(MenuCommand::WatchReplay).wait(0.5);
    let frozen_at = rig.touch_at(Vec2::splat(300.0)).sim().ticks();
    assert_eq!(rig.wait(0.5).sim().ticks(), frozen_at);
    assert!(rig.touch_at(Vec2::splat(300.0)).wait(0.1).sim().ticks() > frozen_at);
    assert_eq!(rig.touch_pause().touch_left_arrow(MenuCommand::ReplaySpeed).active().speed, 2);
    assert_eq!(rig.touch(MenuCommand::LeaveReplay).wait(0.1).screen(), "Results");
}

#[test]
fn invert_y_leaves_an_arenas_stick_pointing_the_way() {
    let mut rig = Rig::playing(|_| {});
    let arena = Bundle::default().read("levels/examples/arena.ron", u64::MAX).unwrap();
    rig.memory.put("my.ron", arena);
    rig.game.profile.save.settings.invert_y = true;
    rig.wait(1.0).press("R");
    assert!((0..200).any(|_| rig.wait(0.1).sim().craft().volume.is_some()));
    assert_eq!(rig.hold("Up").wait(0.3).active().run.input().y, 127);
}

#[test]
fn back_and_the_middle_button_pause_and_never_resume() {
    let mut rig = Rig::title();
    assert_eq!(rig.touch(MenuCommand::Credits).game.back_action(), BackAction::CloseMenu);
    assert_eq!(rig.touch(MenuCommand::Back).game.back_action(), BackAction::Leave);
    assert_eq!(rig.touch(MenuCommand::Play).game.back_action(), BackAction::Pause);
    for key in ["Pause", KeyOrButton::MIDDLE_CLICK] {
        assert_eq!(rig.press(key).press(key).screen(), "Pause");
        rig.touch(MenuCommand::Back);
    }
    assert_eq!(rig.press("Pause").game.back_action(), BackAction::Pause);
}

#[test]
fn taking_another_actions_key_is_announced() {
    let mut rig = Rig::title();
    rig.touch(MenuCommand::Settings).press("Tab").press("Tab");
    rig.touch(MenuCommand::Rebind(BindingSlot { action: Action::Restart, index: 1 }))
        .press("Space");
    assert_eq!(rig.notice(), "Space was taken from Fire, which is now Z.");
}
