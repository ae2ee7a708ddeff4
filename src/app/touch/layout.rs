//! Where the touch controls are.

use super::{TouchButton, TouchSettings};
use glam::Vec2;
use macroquad::math::Rect;

/// The drawn buttons only show where to aim: a touch anywhere on their half presses the nearer.
pub struct TouchLayout {
    middle: f32,
    /// 1 with the stick on the left, and −1 on the right.
    side_sign: f32,
    /// Where the stick is shown until a thumb lands.
    pub rest: Vec2,
    /// From the stick's centre to its rim.
    pub travel: f32,
    /// Each button's centre and radius.
    pub buttons: [(TouchButton, Vec2, f32); 2],
}

impl TouchLayout {
    pub fn new(area: Rect, settings: &TouchSettings) -> Self {
        // Upright, both buttons must still fit in their half.
        let size = settings.size.clamp(0.7, 1.5).min(area.w / 340.0).max(0.7);
        let side_sign = if settings.left_handed { -1.0 } else { 1.0 };
        let middle = area.center().x;
        let from_corner = |side: f32, inwards: f32, up: f32| {
            Vec2::new(middle + side * (area.w / 2.0 - inwards * size), area.bottom() - up * size)
        };
        // Boost has the best place, since the craft fires by itself unless that is turned off.
        let buttons = [
            (TouchButton::Boost, from_corner(side_sign, 116.0, 58.0), 40.0 * size),
            (TouchButton::Fire, from_corner(side_sign, 52.0, 122.0), 35.0 * size),
        ];
        let travel = 50.0 * size / settings.sensitivity.clamp(0.5, 2.0);
        Self { middle, side_sign, rest: from_corner(-side_sign, 88.0, 88.0), travel, buttons }
    }

    pub fn is_on_stick_side(&self, at: Vec2) -> bool {
        (at.x - self.middle) * self.side_sign < 0.0
    }

    pub fn nearest_button(&self, at: Vec2) -> TouchButton {
        let [first, second] =
            self.buttons.map(|(button, centre, radius)| (button, at.distance(centre) - radius));
        if first.1 <= second.1 { first.0 } else { second.0 }
    }
}

impl TouchSettings {
    /// The centre and radius of the resting stick and of each button.
    pub fn discs(&self, area: Rect) -> [(Vec2, f32); 3] {
        let TouchLayout { rest, travel, buttons: [boost, fire], .. } = TouchLayout::new(area, self);
        [(rest, travel), (boost.1, boost.2), (fire.1, fire.2)]
    }

    /// The side of a square in each bottom corner that holds the drawn controls.
    pub fn extent(&self, area: Rect) -> f32 {
        let tops = self.discs(area).map(|(centre, radius)| area.bottom() - centre.y + radius);
        tops.into_iter().fold(0.0, f32::max)
    }
}
