//! Playing by touch: a stick that appears under one thumb, and Fire and Boost under the other.
//! Positions are in logical pixels, from the top left.

mod draw;
mod layout;
#[cfg(test)]
mod tests;

use glam::Vec2;
use layout::TouchLayout;
use macroquad::math::Rect;
use macroquad::miniquad::TouchPhase;

/// The fraction of the stick's travel that a resting thumb may wander.
const DEAD_ZONE: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchSettings {
    /// From 0.7 to 1.5.
    pub size: f32,
    /// Puts the stick on the right.
    pub left_handed: bool,
    /// From 0.5 to 2. The higher it is, the less the thumb travels.
    pub sensitivity: f32,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { size: 1.0, left_handed: false, sensitivity: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TouchButton {
    Fire,
    Boost,
}

#[derive(Clone, Copy, Debug)]
struct TouchStick {
    finger: u64,
    centre: Vec2,
    /// From the centre to the thumb, as a fraction of its travel.
    offset: Vec2,
}

#[derive(Debug, Default)]
pub struct TouchControls {
    stick: Option<TouchStick>,
    /// Each finger on the buttons' side.
    held: Vec<(u64, TouchButton)>,
    /// Pressed since the last tick, so that no tap is too short to count.
    tapped: Vec<TouchButton>,
    is_upright: bool,
}

impl TouchControls {
    /// `area` is the part of the window that no notch hides.
    pub fn touch(
        &mut self,
        phase: TouchPhase,
        finger: u64,
        at: Vec2,
        area: Rect,
        settings: &TouchSettings,
    ) {
        // Turning the phone moves every finger's place at once.
        let is_upright = area.h > area.w;
        if std::mem::replace(&mut self.is_upright, is_upright) != is_upright {
            self.release();
        }
        let layout = TouchLayout::new(area, settings);
        match phase {
            TouchPhase::Started => self.press(finger, at, &layout),
            TouchPhase::Moved => self.slide(finger, at, &layout),
            TouchPhase::Ended | TouchPhase::Cancelled => self.lift(finger),
        }
    }

    /// When the game pauses or loses focus, since the fingers' releases may never be reported.
    pub fn release(&mut self) {
        *self = Self { is_upright: self.is_upright, ..Self::default() };
    }

    /// Once a tick: the stick, with Y up, then Fire and Boost.
    pub fn take(&mut self) -> (Vec2, bool, bool) {
        let [fire, boost] = [TouchButton::Fire, TouchButton::Boost]
            .map(|button| self.is_held(button) || self.tapped.contains(&button));
        self.tapped.clear();
        let offset = self.stick.map_or(Vec2::ZERO, |stick| stick.offset);
        let push = ((offset.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0);
        // Gentle near the centre, for fine aim.
        let stick = offset.normalize_or_zero() * push * (0.6 + 0.4 * push);
        (Vec2::new(stick.x, -stick.y), fire, boost)
    }

    fn press(&mut self, finger: u64, at: Vec2, layout: &TouchLayout) {
        self.lift(finger);
        if layout.is_on_stick_side(at) {
            self.stick.get_or_insert(TouchStick { finger, centre: at, offset: Vec2::ZERO });
        } else {
            let button = layout.nearest_button(at);
            self.held.push((finger, button));
            self.tapped.push(button);
        }
    }

    fn slide(&mut self, finger: u64, at: Vec2, layout: &TouchLayout) {
        if let Some(stick) = self.stick.as_mut().filter(|stick| stick.finger == finger) {
            // The centre is dragged after a thumb that overshoots, so turning back is always quick.
            stick.offset = ((at - stick.centre) / layout.travel).clamp_length_max(1.0);
            stick.centre = at - stick.offset * layout.travel;
        }
        if let Some((_, button)) = self.held.iter_mut().find(|(held, _)| *held == finger) {
            *button = layout.nearest_button(at);
        }
    }

    fn lift(&mut self, finger: u64) {
        self.stick.take_if(|stick| stick.finger == finger);
        self.held.retain(|(held, _)| *held != finger);
    }

    fn is_held(&self, button: TouchButton) -> bool {
        self.held.iter().any(|(_, held)| *held == button)
    }
}
