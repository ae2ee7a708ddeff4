//! The usual view, from behind and above.

use super::framing::{Framing, SMOOTHING};
use crate::geom::{Pose, angle, smoothstep};
use crate::sim::{CraftSnapshot, DT, FormKind};
use crate::view::damping::{damp, damp_factor};
use glam::{FloatExt, Quat, Vec2, Vec3, Vec3Swizzles};

/// Metres from the craft, and radians above its tail. Wing and treads share them, so that a change
/// of form does not move the camera. It is higher at speed, to see over the next crest.
const CRUISING_ORBIT: Vec2 = Vec2::new(26.5, 0.38);
const TOP_SPEED_ORBIT: Vec2 = Vec2::new(29.0, 0.52);
const LAUNCHED_ORBIT: Vec2 = Vec2::new(33.0, 0.3);
const WRECK_ORBIT: Vec2 = Vec2::new(42.0, 0.5);
/// Radians below the screen's centre at which the craft appears, so that it hides no target.
const CRAFT_BELOW: f32 = 0.18;
/// The fraction of the craft's pitch that the camera copies. Less keeps the horizon in view.
const PITCH_FRACTION: f32 = 0.72;
/// The time constant of each stage that smooths the pitch, in seconds: at cruise, and at speed,
/// where a dive and a take-off are over before the camera has followed them.
const PITCH_SECONDS: (f32, f32) = (0.25, 1.1);
/// Metres of altitude over which that falls to `HIGH_PITCH_SECONDS`, for aiming in open air.
const HIGH_FLIGHT: (f32, f32) = (60.0, 140.0);
const HIGH_PITCH_SECONDS: f32 = 0.02;
/// Radians of a dive that the camera follows at ground level. It follows more with altitude.
const LOW_DIVE: f32 = 0.12;
/// Radians that a target stays above the craft on screen, and the most that the camera rises.
const TARGET_MARGIN: f32 = 0.15;
const MAX_RISE: f32 = 0.45;
/// The rise is smoothed, so it is computed for where the craft will be this much later.
const RISE_LEAD_SECONDS: f32 = 0.3;
/// Radians per second. Anything faster is a bounce, not a turn.
const MAX_TURN_RATE: f32 = 2.5;
/// For each radian per second of turn: metres that the craft slides outwards, and radians of roll.
const TURN_SLIDE: f32 = 1.5;
const TURN_ROLL: f32 = 0.055;

/// The camera turns towards a boss, or a tank's target, that is more than this many radians off the
/// nose. It turns further on a rail, which needs no steering.
const TARGET_YAW_DEAD_ZONE: f32 = 0.3;
const MAX_YAW: f32 = 0.5;
const MAX_RAIL_YAW: f32 = 1.0;
/// The distance is multiplied by this during a boss fight.
const BOSS_DISTANCE: f32 = 1.25;

#[derive(Default)]
pub struct ChaseCamera {
    /// Metres from the craft, and radians above its tail.
    orbit: Vec2,
    /// Radians added to see a target, or the end of a steep dive, over the craft.
    rise: f32,
    /// Radians turned right, towards a target.
    target_yaw: f32,
    /// The craft's rate of turn to the right in radians per second, lightly and heavily smoothed.
    turn: f32,
    smoothed_turn: f32,
    /// The two stages of damping.
    pitch: [f32; 2],
    /// The craft's `speed_fraction`, smoothed over several landings.
    speed: f32,
}

impl ChaseCamera {
    pub fn new(craft: &CraftSnapshot) -> Self {
        let speed = craft.speed_fraction;
        Self {
            orbit: orbit(craft, speed, false),
            pitch: [pitch(craft); 2],
            speed,
            ..Self::default()
        }
    }

    /// `boss` is the part of a boss to attack next.
    pub fn tick(&mut self, craft: &CraftSnapshot, altitude: f32, boss: Option<Vec3>) {
        let turn = angle::wrap(craft.pose.heading() - craft.last.heading()) / DT;
        self.turn = damp(self.turn, turn.clamp(-MAX_TURN_RATE, MAX_TURN_RATE), 0.1);
        self.smoothed_turn = damp(self.smoothed_turn, self.turn, 0.22);
        self.speed = damp(self.speed, craft.speed_fraction, 1.0);
        self.orbit = self.orbit.lerp(orbit(craft, self.speed, boss.is_some()), damp_factor(0.3));
        // At speed a target is passed within a second, so the camera does not turn to it.
        let slowness = 1.0 - smoothstep(0.0, 0.35, self.speed.max(craft.speed_fraction));
        let yaw = match (boss, craft.target, craft.form) {
            (Some(boss), _, FormKind::Rail) => yaw_towards(craft, boss, MAX_RAIL_YAW),
            (Some(boss), ..) => yaw_towards(craft, boss, MAX_YAW),
            (_, Some(it), FormKind::Tread) => yaw_towards(craft, it.centre, MAX_YAW) * slowness,
            _ => 0.0,
        };
        self.target_yaw = damp(self.target_yaw, yaw, 0.5);
        let height = smoothstep(HIGH_FLIGHT.0, HIGH_FLIGHT.1, altitude);
        let seconds =
            PITCH_SECONDS.1.lerp(PITCH_SECONDS.0, slowness).lerp(HIGH_PITCH_SECONDS, height);
        let [early, shown] = self.pitch;
        // A dive ends at the ground, and the horizon must be back in view by then.
        let goal = pitch(craft).max(-LOW_DIVE - altitude.max(0.0) / HIGH_FLIGHT.1);
        self.pitch = [damp(early, goal, seconds), damp(shown, early, seconds)];
        let unfollowed_dive = self.pitch[1] - angle::pitch_of(craft.pose.forward());
        // A fast wing passes over many targets, and rising for each would hide the horizon.
        let weight = if craft.form == FormKind::Tread { 1.0 } else { slowness };
        let rise = (self.rise_for_target(craft) * weight).max(0.4 * (unfollowed_dive - 0.6));
        self.rise = damp(self.rise, rise, if rise > self.rise { 0.18 } else { 1.0 });
    }

    /// Keeps the horizon level, and looks into a turn to make up for the smoothing's lag.
    pub fn upright(&self, craft: &CraftSnapshot, rolls: bool) -> Framing {
        let heading = craft.pose.heading() + self.target_yaw + self.turn * 2.2 * SMOOTHING;
        let roll = if rolls { self.smoothed_turn * TURN_ROLL * (1.0 - craft.fold) } else { 0.0 };
        let rotation = Pose::angled(Vec3::ZERO, heading, self.pitch[1], roll).rotation;
        self.behind(rotation, -self.smoothed_turn * TURN_SLIDE)
    }

    /// Uses the craft's up vector, so that the view does not flip in a loop. Banks are reduced.
    pub fn riding(&self, craft: &CraftSnapshot, rolls: bool) -> Framing {
        let ahead = craft.last.rotation.conjugate() * craft.pose.rotation;
        let lead = (ahead.xyz() * 2.0 * ahead.w.signum() / DT).clamp_length_max(MAX_TURN_RATE);
        let pose = craft.pose
            * Pose { position: Vec3::ZERO, rotation: Quat::from_scaled_axis(lead * SMOOTHING) };
        let levelling = if rolls { 0.8 } else { 8.0 };
        let up = pose.up() + Vec3::Y * levelling * pose.up().y.max(0.0);
        let along = Pose::looking(Vec3::ZERO, pose.forward(), up).rotation;
        self.behind(Quat::from_rotation_y(-self.target_yaw) * along, 0.0)
    }

    fn behind(&self, rotation: Quat, slide: f32) -> Framing {
        let dip = Quat::from_rotation_x(CRAFT_BELOW - self.orbit.y - self.rise);
        let craft = angle::direction(0.0, -CRAFT_BELOW) * self.orbit.x + Vec3::X * slide;
        Framing { rotation: rotation * dip, craft }
    }

    fn rise_for_target(&self, craft: &CraftSnapshot) -> f32 {
        let Some(target) = craft.target else { return 0.0 };
        let towards = target.centre - craft.pose.position;
        let lead = (craft.velocity * RISE_LEAD_SECONDS).clamp_length_max(0.35 * towards.length());
        let towards = towards - lead;
        let is_ahead =
            towards.xz().normalize_or_zero().dot(angle::flat(craft.pose.heading())) > 0.8;
        let below = self.pitch[1] - angle::pitch_of(towards);
        if is_ahead { (below + TARGET_MARGIN - self.orbit.y).clamp(0.0, MAX_RISE) } else { 0.0 }
    }
}

fn orbit(craft: &CraftSnapshot, speed: f32, has_boss: bool) -> Vec2 {
    let orbit = match craft.form {
        FormKind::Launched => LAUNCHED_ORBIT,
        FormKind::Wrecked => WRECK_ORBIT,
        _ => CRUISING_ORBIT.lerp(TOP_SPEED_ORBIT, speed),
    };
    orbit * Vec2::new(if has_boss { BOSS_DISTANCE } else { 1.0 }, 1.0)
}

fn yaw_towards(craft: &CraftSnapshot, point: Vec3, most: f32) -> f32 {
    let bearing = angle::heading_of((point - craft.pose.position).xz());
    let off = angle::wrap(bearing - craft.pose.heading());
    // It ignores a target behind the craft, which turning could not bring into view.
    (off.abs() - TARGET_YAW_DEAD_ZONE).min(2.6 - off.abs()).clamp(0.0, most) * off.signum()
}

fn pitch(craft: &CraftSnapshot) -> f32 {
    angle::pitch_of(craft.pose.forward()) * PITCH_FRACTION
}
