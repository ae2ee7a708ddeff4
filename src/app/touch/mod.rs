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

/// The fraction of the stick's travel that a thumb may wander.
const DEAD_ZONE: f32 = 0.1;
/// The fraction that gives a whole push, across and up. The rim is further out, so that a diagonal
/// dives and turns about as hard as two keys do. A dive and a take-off take only a flick.
const FULL_PUSH: Vec2 = Vec2::new(0.85, 0.6);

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
    /// `None` after a rotation, until the thumb next moves.
    centre: Option<Vec2>,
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
        // Turning the phone moves every finger's place at once, so the stick starts afresh.
        let is_upright = area.h > area.w;
        if std::mem::replace(&mut self.is_upright, is_upright) != is_upright {
            self.stick.iter_mut().for_each(|it| (it.centre, it.offset) = (None, Vec2::ZERO));
        }
        let is_known = self.stick.is_some_and(|stick| stick.finger == finger)
            || self.held.iter().any(|(held, _)| *held == finger);
        let layout = TouchLayout::new(area, settings);
        match phase {
            TouchPhase::Started => self.press(finger, at, &layout),
            // Its landing was missed, as when the page had no focus.
            TouchPhase::Moved if !is_known => self.press(finger, at, &layout),
            TouchPhase::Moved => self.slide(finger, at, &layout),
            TouchPhase::Ended | TouchPhase::Cancelled => self.lift(finger),
        }
    }

    pub fn clear_taps(&mut self) {
        self.tapped.clear();
    }

    /// Once a tick: the stick, with Y up, then Fire and Boost.
    pub fn take(&mut self) -> (Vec2, bool, bool) {
        let [fire, boost] = [TouchButton::Fire, TouchButton::Boost]
            .map(|button| self.is_held(button) || self.tapped.contains(&button));
        self.tapped.clear();
        let offset = self.stick.map_or(Vec2::ZERO, |stick| stick.offset);
        // Each axis by itself, so that pulling up and down does not turn, and turning does not dive.
        let push =
            ((offset.abs() - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE)).clamp(Vec2::ZERO, Vec2::ONE);
        // Gentle near the centre, for fine aim.
        let stick = offset.signum() * push * (0.6 + 0.4 * push);
        (Vec2::new(stick.x, -stick.y), fire, boost)
    }

    fn press(&mut self, finger: u64, at: Vec2, layout: &TouchLayout) {
        self.lift(finger);
        if layout.is_on_stick_side(at) {
            self.stick.get_or_insert(TouchStick { finger, centre: Some(at), offset: Vec2::ZERO });
        } else {
            let button = layout.nearest_button(at);
            self.held.push((finger, button));
            self.tapped.push(button);
        }
    }

    fn slide(&mut self, finger: u64, at: Vec2, layout: &TouchLayout) {
        if let Some(stick) = self.stick.as_mut().filter(|stick| stick.finger == finger) {
            // The centre is dragged after a thumb that overshoots, so turning back is always quick.
            stick.offset =
                ((at - stick.centre.unwrap_or(at)) / layout.travel).clamp_length_max(1.0);
            stick.centre = Some(at - stick.offset * layout.travel);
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
