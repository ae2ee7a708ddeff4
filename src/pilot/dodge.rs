//! Getting out of the way of what has been fired.

use super::THINK_SECONDS;
use super::intent::{Intent, Steer};
use super::perception::Perception;
use crate::sim::{BodyKind, BodySnapshot, CraftSnapshot, FormKind};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Seconds for which it keeps to the lane that it has hopped to.
const RAIL_DODGE: f32 = 0.8;

#[derive(Clone, Default)]
pub struct Dodger {
    /// The way that it is dodging, in the craft's own right and up, and for how many more seconds.
    way: Vec2,
    seconds_left: f32,
    is_bolt: bool,
}

impl Dodger {
    pub fn override_intent(&mut self, intent: &mut Intent, seen: &Perception) {
        let craft = &seen.craft;
        let must_rise = seen.dynamic_bodies(|body| is_wave_near(body, craft)).next().is_some();
        self.seconds_left -= THINK_SECONDS;
        if self.seconds_left <= 0.0
            && let Some(shot) = seen.dynamic_bodies(|body| miss(body, seen).is_some()).next()
            && let Some(miss) = miss(shot, seen)
        {
            self.is_bolt = matches!(shot.kind, BodyKind::Bolt { .. });
            let local = craft.pose.inverse().vector(miss).xy();
            self.way = match craft.form {
                FormKind::Rail => Vec2::X * super::rail::way_to_dodge(seen),
                _ => local.try_normalize().unwrap_or(Vec2::X),
            };
            self.seconds_left = if craft.form == FormKind::Rail {
                RAIL_DODGE
            } else {
                0.3 * (50.0 / craft.speed).min(1.0)
            };
        }
        let is_dodging = self.seconds_left > 0.0;
        match &mut intent.steer {
            Steer::Fly { pitch, .. } if must_rise => *pitch = pitch.max(0.15),
            // In a side view it cannot turn.
            Steer::Drive { y, .. } if must_rise || is_dodging && craft.volume.is_some() => {
                *y = f32::from(craft.fold == 1.0)
            }
            // Bolts fan out sideways, and going over them keeps the aim.
            Steer::Fly { pitch, from, .. }
                if is_dodging && (self.is_bolt || craft.volume.is_some()) =>
            {
                *pitch = pitch.max(*from) + 0.4
            }
            Steer::Fly { turn, .. } | Steer::Drive { turn, .. } if is_dodging => {
                *turn = self.way.x.signum()
            }
            Steer::Shift(metres) if is_dodging && metres.length() < 6.0 => *metres = self.way * 5.0,
            // A hop that avoids a barrier comes first.
            Steer::Stick(stick) if craft.form == FormKind::Rail && stick.x.abs() == 1.0 => {}
            Steer::Stick(stick) if is_dodging && craft.form == FormKind::Rail => {
                *stick =
                    if self.seconds_left > RAIL_DODGE - 0.15 { self.way } else { *stick * 0.8 };
            }
            Steer::Stick(stick) if is_dodging => *stick = stick.perp() * -self.way.x.signum(),
            _ => {}
        }
    }
}

/// From a shot to the craft at their closest, if that is soon and too close.
fn miss(body: &BodySnapshot, seen: &Perception) -> Option<Vec3> {
    let (craft, velocity) = (&seen.craft, body.velocity());
    match body.kind {
        BodyKind::Bolt { hostile: true } => {
            let (offset, closing) = (craft.pose.position - body.centre, velocity - craft.velocity);
            let seconds = offset.dot(closing) / closing.length_squared().max(1.0);
            let miss = (0.0..0.8)
                .contains(&seconds)
                .then(|| seen.forecast(seconds) - body.centre - velocity * seconds)?;
            (miss.length() < 5.0).then_some(miss)
        }
        BodyKind::Shell { hostile: true, lands, blast, .. } => {
            let falling = (body.centre.y - lands.y) / (-velocity.y).max(1.0);
            let across = (lands - body.centre).xz().length() / velocity.xz().length();
            let seconds = if across.is_finite() { across } else { falling };
            let miss = (seconds < 1.1).then(|| seen.forecast(seconds) - lands)?;
            (miss.length() < blast + if craft.form == FormKind::Rail { 0.3 } else { 4.0 })
                .then_some(miss)
        }
        _ => None,
    }
}

fn is_wave_near(body: &BodySnapshot, craft: &CraftSnapshot) -> bool {
    let BodyKind::Shockwave { radius, height } = body.kind else { return false };
    let offset = craft.pose.position - body.pose.position;
    (-6.0..85.0).contains(&(offset.xz().length() - radius)) && offset.y < height + 14.0
}
