use glam::Vec2;
use treadwing::app::controls::{
    Action, BindingSlot, Bindings, Controls, Device, InputEvent, KeyOrButton,
};
use treadwing::app::platform::PadButton;
use treadwing::app::settings::Settings;
use treadwing::sim::Input;

#[derive(Default)]
struct Desk {
    controls: Controls,
    settings: Settings,
    bindings: Bindings,
}

impl Desk {
    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> &mut Self {
        events.into_iter().for_each(|event| self.controls.handle_event(&event, &self.settings));
        self
    }

    fn tick(&mut self) -> Input {
        self.controls.next_input(&self.settings, &self.bindings, false)
    }

    fn after(&mut self, ticks: usize) -> Input {
        (0..ticks).map(|_| self.tick()).last().unwrap()
    }
}

fn down(name: &str) -> InputEvent {
    InputEvent::Down(KeyOrButton::key(name))
}

fn up(name: &str) -> InputEvent {
    InputEvent::Up(KeyOrButton::key(name))
}

#[test]
fn a_key_answers_at_once_but_gently_and_soon_gives_the_whole_stick() {
    let mut desk = Desk::default();
    assert_eq!(desk.send([down("D")]).tick().x, 38);
    assert_eq!(desk.after(20).x, 127);
    assert_eq!(desk.send([up("D"), down("Left")]).tick().x, -38, "turning back does not wait");
    assert_eq!(desk.send([up("Left")]).after(5).x, 0);
}

#[test]
fn a_tap_within_one_frame_fires_once() {
    let mut desk = Desk::default();
    desk.send([down("Space"), up("Space")]);
    assert_eq!([desk.tick().fire, desk.tick().fire], [true, false]);
}

#[test]
fn nothing_sticks_after_focus_or_the_gamepad_is_lost() {
    for loss in [InputEvent::FocusLost, InputEvent::Unplugged] {
        let mut desk = Desk::default();
        desk.send([
            down("Up"),
            InputEvent::Down(KeyOrButton::Pad(PadButton::South)),
            InputEvent::StickX(1.0),
        ]);
        assert_eq!(desk.after(30), Input { x: 127, y: 127, fire: true, boost: false });
        assert_eq!(desk.send([loss]).tick(), Input::default());
    }
}

#[test]
fn a_worn_stick_rests_and_a_pushed_one_reaches_every_corner() {
    let mut desk = Desk::default();
    assert_eq!(
        desk.send([InputEvent::StickX(0.1), InputEvent::StickY(-0.1)]).tick(),
        Input::default()
    );
    assert!(
        (1..10).contains(&desk.send([InputEvent::StickX(0.2), InputEvent::StickY(0.0)]).tick().x)
    );
    let corner = desk.send([InputEvent::StickX(-0.7), InputEvent::StickY(0.7)]).tick();
    assert_eq!((corner.x, corner.y), (-127, 127));
}

#[test]
fn sensitivity_and_inversion_change_the_stick() {
    let pushed =
        |settings| Desk { settings, ..Desk::default() }.send([InputEvent::StickY(0.5)]).tick().y;
    let usual = Settings::default();
    assert!(pushed(Settings { sensitivity: 200, ..usual }) > pushed(usual) + 20);
    assert_eq!(pushed(Settings { invert_y: true, ..usual }), -pushed(usual));
}

#[test]
fn the_mouse_steers_by_its_motion_and_resuming_does_not_jerk() {
    let mut desk = Desk::default();
    let at = |x| InputEvent::Pointer(Vec2::new(x, 0.0));
    desk.send([at(0.0)]).controls.set_mouse_steering(true);
    assert_eq!(desk.send([at(900.0)]).tick().x, 0);
    assert_eq!(desk.send([at(955.0)]).tick().x, 64);
    assert_eq!(desk.after(240).x, 0);
}

#[test]
fn auto_fire_needs_a_target_and_by_default_a_touch() {
    let Desk { mut controls, settings, bindings } = Desk::default();
    assert!(!controls.next_input(&settings, &bindings, true).fire);
    controls.device = Device::Touch;
    assert!(controls.next_input(&settings, &bindings, true).fire);
    assert!(!controls.next_input(&settings, &bindings, false).fire);
}

#[test]
fn rebinding_a_used_key_swaps_it_and_the_arrows_always_work() {
    let mut bindings = Bindings::default();
    let second_up = BindingSlot { action: Action::Up, index: 1 };
    assert!(bindings.bind(second_up, KeyOrButton::key("Z")));
    assert_eq!(bindings.action_of(&KeyOrButton::key("Z")), Some(Action::Up));
    assert_eq!(bindings.action_of(&KeyOrButton::key("W")), Some(Action::Fire));
    for refused in
        [KeyOrButton::key("Down"), KeyOrButton::key("F3"), KeyOrButton::Pad(PadButton::North)]
    {
        assert!(!bindings.bind(second_up, refused));
    }
    assert_eq!(bindings.action_of(&KeyOrButton::key("Down")), Some(Action::Down));
}
