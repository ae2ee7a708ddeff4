//! Riding the land: when to dive on to a downslope or a tank, and when to take off again.

use super::perception::Perception;
use super::smash::SmashTarget;
use crate::geom::angle;
use crate::level::CRAFT_RADIUS;
use crate::sim::{FormKind, Touchdown, kick, predict_touchdown, slope_at};
use glam::{FloatExt, Vec2, Vec3Swizzles};
use rand::Rng;
use std::cell::OnceCell;

/// Metres between samples of the ground, and how many there are behind the craft and in all.
const STEP: f32 = 8.0;
const BEHIND: usize = 3;
const SAMPLES: usize = 44;
/// m/s that a landing must gain. Less does not pay for the drag on treads.
const MIN_GAIN: f32 = 9.0;

/// The ground along a line from the craft. A far sample is slow to take, and most are not needed,
/// so each is taken when it is first used.
struct HeightProfile<'a> {
    seen: &'a Perception<'a>,
    way: Vec2,
    samples: [OnceCell<f32>; SAMPLES],
}

impl HeightProfile<'_> {
    fn sample(&self, index: usize) -> f32 {
        *self.samples[index].get_or_init(|| {
            let offset = self.way * STEP * (index as f32 - BEHIND as f32);
            self.seen.height(self.seen.position().xz() + offset)
        })
    }

    fn height(&self, distance: f32) -> f32 {
        let index = (distance / STEP + BEHIND as f32).clamp(0.0, SAMPLES as f32 - 1.001);
        self.sample(index as usize).lerp(self.sample(index as usize + 1), index.fract())
    }

    /// Metres that the ground falls from `distance` to the next trough. A small bump is no trough.
    fn fall_from(&self, distance: f32) -> f32 {
        let mut lowest = self.height(distance);
        for height in (1..20).map(|step| self.height(distance + STEP * step as f32)) {
            if height > lowest + 0.8 {
                break;
            }
            lowest = lowest.min(height);
        }
        self.height(distance) - lowest
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RideDecision {
    Dive,
    /// Fly low, at this pitch.
    Glide(f32),
    Roll,
    TakeOff,
}

#[derive(Clone)]
pub struct RideController {
    /// Its reaction delay in seconds. It acts early to make up for it.
    delay: f32,
    /// The usual size of its timing error, and the error of its next move, in seconds.
    mistiming: f32,
    error: f32,
    form: FormKind,
    is_diving: bool,
}

impl RideController {
    pub fn new(delay: f32, mistiming: f32) -> Self {
        Self { delay, mistiming, error: 0.0, form: FormKind::Wrecked, is_diving: false }
    }

    /// Whether it is accurate enough to leave a tank unshot, so as to smash it.
    pub fn is_precise(&self) -> bool {
        self.mistiming == 0.0
    }

    /// Call when it is not riding.
    pub fn cancel_dive(&mut self) {
        self.is_diving = false;
    }

    pub fn act(
        &mut self,
        seen: &Perception,
        way: Vec2,
        target: Option<SmashTarget>,
        random: &mut impl Rng,
    ) -> RideDecision {
        if std::mem::replace(&mut self.form, seen.craft.form) != self.form {
            let size = self.mistiming * random.random_range(0.5..1.5);
            (self.error, self.is_diving) = (if random.random() { size } else { -size }, false);
        }
        let profile = HeightProfile { seen, way, samples: [const { OnceCell::new() }; SAMPLES] };
        let lead = self.delay + self.error;
        if seen.craft.form == FormKind::Tread {
            let stays = should_stay_down(&profile, lead, target);
            return if stays { RideDecision::Roll } else { RideDecision::TakeOff };
        }
        self.is_diving = self.is_diving || should_dive(&profile, lead, target);
        if self.is_diving {
            return RideDecision::Dive;
        }
        let (y, speed) = (seen.position().y, seen.craft.speed);
        // The wing can smash too, if it is low enough.
        let target = target.filter(|it| it.distance < 1.2 * speed);
        // The later that it sees, the more room it leaves.
        let margin = if target.is_some() { 1.0 } else { 2.5 } + 12.0 * self.delay;
        let reach = target.map_or(f32::INFINITY, |it| it.distance + 0.2 * speed);
        let seconds = (1..=14).map(|step| 0.1 * step as f32).take_while(|it| it * speed < reach);
        let pitches = seconds.map(|it| {
            let floor = profile.height(it * speed) + CRAFT_RADIUS + margin * (it / 0.3).min(1.0);
            angle::atan2(floor - y, it * speed)
        });
        let least =
            target.map_or(-0.4, |it| angle::atan2(it.at.y + 2.0 - y, it.distance.max(10.0)));
        RideDecision::Glide(pitches.fold(least, f32::max))
    }
}

/// Whether a dive that begins in `lead` seconds lands at the best place of the coming slope.
fn should_dive(profile: &HeightProfile, lead: f32, target: Option<SmashTarget>) -> bool {
    let HeightProfile { seen, way, .. } = *profile;
    let (craft, tuning) = (&seen.craft, seen.tuning);
    let start = lead * craft.velocity.xz().length();
    let state =
        (seen.position().y + 0.5 * lead * craft.velocity.y, angle::pitch_of(craft.velocity));
    let Some(Touchdown { distance, speed, .. }) =
        predict_touchdown(state, craft.speed, |ahead| profile.height(start + ahead), tuning)
    else {
        return false;
    };
    let lands = start + distance;
    let gain = |at: f32| {
        // A kick also earns boost, which roughly doubles the gain.
        let kicked =
            2.0 * tuning.momentum.kick * kick(slope_at(|it| profile.height(it), at), tuning);
        kicked + tuning.tread.gravity * profile.fall_from(at) / craft.speed
    };
    let best_later = || (1..8).map(|step| gain(lands + STEP * step as f32)).fold(0.0, f32::max);
    let is_best = gain(lands) > MIN_GAIN && gain(lands) > 0.9 * best_later();
    let smashes = target.is_some_and(|target| {
        (-12.0..0.5 * craft.speed).contains(&(target.distance - lands))
            && arrives_fast(profile, (lands, speed), target)
    });
    (is_best || smashes) && !seen.is_steep(seen.position().xz() + way * lands)
}

fn should_stay_down(profile: &HeightProfile, lead: f32, target: Option<SmashTarget>) -> bool {
    let (craft, tuning) = (&profile.seen.craft, profile.seen.tuning);
    let cruise = tuning.wing.speed;
    let takeoff = (lead + tuning.tread.firm_time) * craft.speed;
    let is_level = profile.height(takeoff + 0.5 * craft.speed) < profile.height(takeoff) + 1.0;
    let is_falling = profile.height(takeoff + STEP) < profile.height(takeoff) - 0.4;
    let is_near = |target: &SmashTarget| target.distance < 1.2 * craft.speed;
    is_falling && profile.fall_from(takeoff) > if craft.speed < cruise { 8.0 } else { 1.0 }
        || craft.is_on_trail && is_level && craft.speed > cruise
        || target.filter(is_near).is_some_and(|it| arrives_fast(profile, (0.0, craft.speed), it))
}

/// Whether treads that start at some distance and speed still have enough at the target.
fn arrives_fast(profile: &HeightProfile, (from, speed): (f32, f32), target: SmashTarget) -> bool {
    let (craft, tuning) = (&profile.seen.craft, profile.seen.tuning);
    let seconds = (target.distance - from).max(0.0) / speed.max(1.0);
    let climb =
        if seconds > 0.0 { profile.height(target.distance) - profile.height(from) } else { 0.0 };
    let boost = tuning.boost.acceleration
        * (craft.boost / tuning.boost.drain).min(target.distance / speed.max(1.0));
    let drag = if craft.is_on_trail {
        0.0
    } else {
        tuning.momentum.drag * (speed - tuning.tread.speed) * seconds
    };
    let speed = speed + boost - drag;
    speed * speed - 2.0 * tuning.tread.gravity * climb > target.speed * target.speed
}
