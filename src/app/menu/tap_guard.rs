//! Stops a double tap, or a thumb that goes on tapping Fire, from pressing the next screen.

use super::{OpenScreen, Screen};
use glam::Vec2;
use std::mem::{Discriminant, discriminant};

/// A tap this soon after another, and this many points from it, repeats it.
const REPEAT_SECONDS: f32 = 0.4;
const REPEAT_DISTANCE: f32 = 45.0;

struct Tap {
    at: Vec2,
    age: f32,
    /// The screen that it was meant for.
    screen: Option<Discriminant<Screen>>,
}

#[derive(Default)]
pub struct TapGuard(Vec<Tap>);

/// A screen that does not accept input yet cannot have been meant.
fn identity(top: Option<&OpenScreen>) -> Option<Discriminant<Screen>> {
    top.filter(|top| top.accepts_input()).map(|top| discriminant(&top.screen))
}

impl TapGuard {
    /// Notes a press or a release. Returns whether it repeats one that was meant for another screen.
    pub fn is_stray(&mut self, at: Vec2, top: Option<&OpenScreen>) -> bool {
        let near = self.0.extract_if(.., |tap| tap.at.distance(at) < REPEAT_DISTANCE).last();
        let screen = near.filter(|_| top.is_some()).map_or(identity(top), |tap| tap.screen);
        self.0.push(Tap { at, age: 0.0, screen });
        screen != identity(top)
    }

    /// Where a tap would be stray now.
    pub fn places(&self, top: Option<&OpenScreen>) -> impl Iterator<Item = Vec2> {
        let stray = self.0.iter().filter(move |tap| top.is_some() && tap.screen != identity(top));
        stray.map(|tap| tap.at)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|tap| tap.age += seconds);
        self.0.retain(|tap| tap.age < REPEAT_SECONDS);
    }
}
