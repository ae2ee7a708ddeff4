//! The field of view, and shake.

use crate::geom::angle;
use crate::sim::{CraftSnapshot, DT, Event, EventKind};
use crate::view::ComfortOptions;
use crate::view::damping::damp;
use glam::{Quat, Vec2, Vec3};

/// The least horizontal field of view on any screen, in degrees.
const MIN_FIELD_OF_VIEW: f32 = 70.0;
/// How much the view widens on boost, and for each m/s above `CRUISE`.
const BOOST_WIDENING: f32 = 0.06;
const SPEED_WIDENING: f32 = 0.0033;
const CRUISE: f32 = 55.0;
/// Radians of the hardest shake, and the seconds that it lasts.
const SHAKE: f32 = 0.022;
const SHAKE_SECONDS: f32 = 0.45;

pub struct Lens {
    /// Degrees across at 16:9.
    field_of_view: f32,
    /// The two stages of damping, then the second stage's value a tick ago.
    widening: [f32; 3],
    /// The strength of the shake, from 0 to 1.
    trauma: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            field_of_view: ComfortOptions::default().field_of_view,
            widening: [0.0; 3],
            trauma: 0.0,
        }
    }
}

impl Lens {
    pub fn reset(&mut self) {
        (self.widening, self.trauma) = ([0.0; 3], 0.0);
    }

    pub fn tick(&mut self, events: &[Event], craft: &CraftSnapshot, comfort: &ComfortOptions) {
        self.field_of_view = comfort.field_of_view;
        let speeding = (craft.velocity.length() - CRUISE).clamp(0.0, 130.0) * SPEED_WIDENING;
        let goal = speeding + if craft.is_boosting { BOOST_WIDENING } else { 0.0 };
        let [early, shown, _] = self.widening;
        self.widening = [damp(early, goal, 0.08), damp(shown, early, 0.1), shown];

        let traumas = events.iter().filter(|event| event.at.zone == craft.zone).map(|event| {
            let distance = event.at.position.distance(craft.pose.position);
            trauma_of(event.kind) / (distance / 60.0).max(1.0)
        });
        let fading = (self.trauma - DT / SHAKE_SECONDS).max(0.0);
        self.trauma = if comfort.shake { traumas.fold(fading, f32::max) } else { 0.0 };
    }

    /// Wider screens see more to the sides, and narrower ones more above and below.
    pub fn tan_half_fov(&self, alpha: f32, aspect: f32) -> Vec2 {
        let half_tangent = |degrees: f32| angle::tan(degrees.to_radians() / 2.0);
        let up = half_tangent(self.field_of_view) * 9.0 / 16.0;
        let across = (up * aspect).max(half_tangent(MIN_FIELD_OF_VIEW));
        let [_, shown, last] = self.widening;
        Vec2::new(across, across / aspect) * (1.0 + last + (shown - last) * alpha)
    }

    /// Only a rotation, so that it cannot push the camera into a wall.
    pub fn shake(&self, time: f32) -> Quat {
        let waves = Vec3::from([71.0, 53.0, 43.0].map(|rate| angle::sin(time * rate)));
        Quat::from_scaled_axis(waves * SHAKE * self.trauma * self.trauma)
    }
}

fn trauma_of(kind: EventKind) -> f32 {
    match kind {
        EventKind::ShieldLost { .. } | EventKind::CraftDestroyed | EventKind::BossDestroyed => 1.0,
        EventKind::BossPartDestroyed { .. } | EventKind::SealOpened { .. } => 0.8,
        EventKind::Bounced { .. } | EventKind::ShockwaveSent => 0.65,
        EventKind::EnemyDestroyed { .. } | EventKind::Exploded { .. } => 0.55,
        // Only a landing on an upslope is a bump.
        EventKind::Landed { kick, .. } => -0.6 * kick.min(0.0),
        EventKind::DoorBroken { .. } => 0.5,
        EventKind::ShellFired { hostile: false, .. } | EventKind::Scraped { .. } => 0.35,
        _ => 0.0,
    }
}
