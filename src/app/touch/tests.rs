use super::*;
use TouchPhase::{Cancelled, Ended, Moved, Started};

/// A phone on its side, inside its notches, and the same phone upright.
const SIDEWAYS: Rect = Rect { x: 47.0, y: 0.0, w: 750.0, h: 369.0 };
const UPRIGHT: Rect = Rect { x: 0.0, y: 47.0, w: 390.0, h: 763.0 };
const NEUTRAL: (Vec2, bool, bool) = (Vec2::ZERO, false, false);
const LEFT_THUMB: Vec2 = Vec2::new(150.0, 250.0);

struct Phone {
    touch: TouchControls,
    area: Rect,
    settings: TouchSettings,
}

impl Phone {
    fn new(area: Rect, settings: TouchSettings) -> Self {
        Self { touch: TouchControls::default(), area, settings }
    }

    /// With the first finger steering hard right.
    fn steering() -> Self {
        let mut phone = Self::new(SIDEWAYS, TouchSettings::default());
        phone.touch(Started, 1, LEFT_THUMB);
        phone.touch(Moved, 1, LEFT_THUMB + Vec2::X * 200.0);
        phone
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        self.touch.touch(phase, finger, at, self.area, &self.settings);
    }

    fn centre(&self, wanted: TouchButton) -> Vec2 {
        let buttons = TouchLayout::new(self.area, &self.settings).buttons;
        buttons.into_iter().find(|(button, ..)| *button == wanted).unwrap().1
    }
}

#[test]
fn the_stick_is_centred_wherever_the_thumb_lands_and_up_is_up() {
    let mut phone = Phone::new(SIDEWAYS, TouchSettings::default());
    phone.touch(Started, 1, LEFT_THUMB);
    phone.touch(Moved, 1, LEFT_THUMB + 2.0);
    assert_eq!(phone.touch.take(), NEUTRAL);
    phone.touch(Moved, 1, LEFT_THUMB - Vec2::Y * 50.0);
    assert_eq!(phone.touch.take().0, Vec2::Y);
}

#[test]
fn a_thumb_that_overshot_turns_back_within_the_sticks_width() {
    let mut phone = Phone::steering();
    phone.touch(Moved, 1, LEFT_THUMB + Vec2::X * 100.0);
    assert_eq!(phone.touch.take().0, Vec2::NEG_X);
}

#[test]
fn sensitivity_shortens_the_travel() {
    let [usual, keen] = [1.0, 2.0].map(|sensitivity| {
        let mut phone = Phone::new(UPRIGHT, TouchSettings { sensitivity, ..Default::default() });
        phone.touch(Started, 1, LEFT_THUMB);
        phone.touch(Moved, 1, LEFT_THUMB + Vec2::X * 25.0);
        phone.touch.take().0.x
    });
    assert!(usual < 0.5 && keen == 1.0, "{usual} and {keen}");
}

#[test]
fn a_tap_between_two_ticks_fires_once_while_another_finger_steers() {
    let mut phone = Phone::steering();
    let fire = phone.centre(TouchButton::Fire);
    phone.touch(Started, 2, fire);
    phone.touch(Ended, 2, fire);
    assert_eq!(phone.touch.take(), (Vec2::X, true, false));
    assert_eq!(phone.touch.take(), (Vec2::X, false, false));
}

#[test]
fn a_thumb_rolls_from_one_button_to_the_other() {
    let mut phone = Phone::steering();
    phone.touch(Started, 2, phone.centre(TouchButton::Fire));
    phone.touch.take();
    phone.touch(Moved, 2, phone.centre(TouchButton::Boost));
    assert_eq!(phone.touch.take(), (Vec2::X, false, true));
}

#[test]
fn a_stray_finger_does_not_take_the_stick() {
    let mut phone = Phone::steering();
    phone.touch(Started, 2, LEFT_THUMB);
    phone.touch(Moved, 2, LEFT_THUMB - 60.0);
    phone.touch(Ended, 2, LEFT_THUMB - 60.0);
    assert_eq!(phone.touch.take(), (Vec2::X, false, false));
}

#[test]
fn no_finger_sticks_after_a_cancel() {
    let mut phone = Phone::steering();
    phone.touch(Started, 2, phone.centre(TouchButton::Boost));
    assert_eq!(phone.touch.take(), (Vec2::X, false, true));
    (1..=2).for_each(|finger| phone.touch(Cancelled, finger, Vec2::ZERO));
    assert_eq!(phone.touch.take(), NEUTRAL);
}

#[test]
fn a_thumb_that_stays_down_through_a_rotation_or_a_lost_focus_steers_from_where_it_is() {
    let changes: [fn(&mut Phone); 2] =
        [|phone| phone.area = UPRIGHT, |phone| phone.touch = TouchControls::default()];
    for change in changes {
        let mut phone = Phone::steering();
        change(&mut phone);
        phone.touch(Moved, 1, LEFT_THUMB);
        assert_eq!(phone.touch.take(), NEUTRAL);
        phone.touch(Moved, 1, LEFT_THUMB - Vec2::X * 50.0);
        assert_eq!(phone.touch.take().0, Vec2::NEG_X);
    }
}

#[test]
fn a_flick_dives_without_turning_and_a_diagonal_dives_in_full() {
    let pushed = |by: Vec2| {
        let mut phone = Phone::new(SIDEWAYS, TouchSettings::default());
        phone.touch(Started, 1, LEFT_THUMB);
        phone.touch(Moved, 1, LEFT_THUMB + by);
        phone.touch.take().0
    };
    assert_eq!(pushed(Vec2::new(4.0, 31.0)), Vec2::NEG_Y);
    let diagonal = pushed(Vec2::splat(60.0));
    assert!(diagonal.y == -1.0 && diagonal.x > 0.7, "{diagonal}");
}

#[test]
fn buttons_are_44_pixels_wide_clear_of_notches_and_answer_to_their_rims() {
    let narrowest = Rect::new(0.0, 0.0, 320.0, 568.0);
    for area in [SIDEWAYS, UPRIGHT, narrowest] {
        for (size, left_handed) in [(0.1, false), (1.0, false), (1.0, true), (9.0, true)] {
            let settings = TouchSettings { size, left_handed, sensitivity: 1.0 };
            for (button, centre, radius) in TouchLayout::new(area, &settings).buttons {
                assert!(2.0 * radius >= 44.0);
                for direction in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let at = centre + direction * radius;
                    assert!(area.contains(at), "{button:?} with {settings:?} leaves {area:?}");
                    let mut phone = Phone::new(area, settings);
                    phone.touch(Started, 7, at);
                    let (_, fire, boost) = phone.touch.take();
                    assert_eq!(
                        (fire, boost),
                        (button == TouchButton::Fire, button == TouchButton::Boost)
                    );
                }
            }
        }
    }
}
