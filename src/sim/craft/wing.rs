//! Flight. The stick sets a rate of turn and a pitch, so the craft levels when it is let go.

use super::controls::CraftControls;
use super::momentum::{self, Dynamics};
use super::{Craft, Form, contact, landing, tread, volume};
use crate::geom::{Pose, angle, ground::Ground, sweep::Hit};
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::ease::{approach, count_down, smoothing};
use crate::sim::pending::Pending;
use crate::sim::tank::Tank;
use crate::sim::tuning::WingTuning;
use crate::sim::{DT, EventKind, Hazard};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Wing {
    pub heading: f32,
    pub pitch: f32,
    /// Radians a second.
    turn: f32,
    /// Seconds in which touching the ground is not a landing.
    no_landing_for: f32,
}

impl Wing {
    /// `pose` gives the heading when the motion is straight up or down.
    pub fn from_motion(velocity: Vec3, pose: Pose) -> Self {
        let is_upright = velocity.xz().length() <= 0.2 * velocity.length();
        let level_nose = pose.right().cross(Vec3::NEG_Y);
        let heading = angle::heading_of(if is_upright { level_nose } else { velocity }.xz());
        Self { heading, pitch: angle::pitch_of(velocity), turn: 0.0, no_landing_for: 0.0 }
    }

    pub fn lifting_off(tank: &Tank, tuning: &WingTuning) -> Self {
        let pitch =
            (angle::pitch_of(tank.velocity).max(0.0) + tuning.lift_off).min(tuning.steepest);
        Self { heading: tank.heading, pitch, turn: 0.0, no_landing_for: 0.3 }
    }

    /// Turns away from a surface, at a cost in `speed`, and says whether it was met head-on.
    pub fn deflect(
        &mut self,
        speed: &mut f32,
        normal: Vec3,
        is_planar: bool,
        tuning: &WingTuning,
    ) -> bool {
        let direction = angle::direction(self.heading, self.pitch);
        let squareness = (-direction.dot(normal)).max(0.0);
        let is_head_on = squareness > angle::sin(tuning.head_on) && normal.y > -0.7;
        *speed = (*speed * (1.0 - squareness * squareness)).max(speed.min(tuning.speed));
        if is_planar && normal.y > -0.3 {
            // In a side view it cannot turn aside, so it climbs.
            self.pitch = 1.45;
            return is_head_on;
        }
        let rebound = if is_head_on { 1.8 * squareness } else { squareness + 0.12 };
        let away = direction + normal * rebound;
        self.pitch = angle::pitch_of(away);
        if !is_planar && away.xz() != Vec2::ZERO {
            self.heading = angle::heading_of(away.xz());
        }
        is_head_on
    }
}

/// The pitch after a tick with the stick at `y`.
pub fn next_pitch(pitch: f32, y: f32, speed: f32, tuning: &WingTuning) -> f32 {
    let rate =
        tuning.level_rate + (tuning.pitch_rate - tuning.level_rate) * (4.0 * y.abs()).min(1.0);
    approach(pitch, y * if y > 0.0 { steepest_climb(speed, tuning) } else { tuning.steepest }, rate)
}

/// The pitch with the stick fully up.
pub fn steepest_climb(speed: f32, tuning: &WingTuning) -> f32 {
    libm::asinf((tuning.climb_rate / speed).min(1.0)).min(tuning.steepest)
}

pub fn fly(
    mut wing: Wing,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (tuning, zone, from) = (&ctx.tuning.wing, craft.transform.zone, craft.position());
    // A climb must cost what the dive after it gives back, or open air would be a source of speed.
    let climb_cost = tuning.gravity * angle::sin(wing.pitch).max(0.0) / ctx.tuning.momentum.drag;
    let cruise = (tuning.speed - climb_cost).max(tuning.climbing_speed);
    let dynamics = Dynamics { cruise, gravity: tuning.gravity, has_drag: true };
    momentum::update(craft, dynamics, controls, ctx.tuning);
    count_down(&mut wing.no_landing_for);
    let turn_rate = momentum::turn_rate(false, craft.speed, ctx.tuning);
    wing.turn += (controls.stick.x * turn_rate - wing.turn) * smoothing(tuning.response);
    wing.heading = angle::wrap(wing.heading + wing.turn * DT);
    wing.pitch = next_pitch(wing.pitch, controls.stick.y, craft.speed, tuning);
    let clearance = ctx.altitude(zone, from) - CRAFT_RADIUS;
    let slope = || slope_below(craft, wing.heading, ctx);
    wing.pitch = landing::flare(wing.pitch, craft.speed, clearance, slope, tuning);

    craft.velocity = angle::direction(wing.heading, wing.pitch) * craft.speed;
    let to = from + craft.velocity * DT;
    let hit = ctx.cast(zone, from, to, CRAFT_RADIUS);
    let roll = wing.turn / turn_rate * tuning.bank;
    let attitude = Pose::angled(to, wing.heading, wing.pitch, roll).rotation;
    craft.move_to(hit.map_or(to, |hit| hit.centre + hit.normal * 0.05), attitude);
    match hit {
        Some(hit) => touch(wing, hit, craft, controls, ctx, pending),
        None => Form::Wing(wing),
    }
}

fn slope_below(craft: &Craft, heading: f32, ctx: &TickContext) -> f32 {
    let (at, way) = (craft.position().xz(), angle::flat(heading));
    let slope = |ground: &Ground| landing::slope_at(|ahead| ground.height(at + way * ahead), 0.0);
    ctx.ground(craft.transform.zone).map_or(0.0, slope)
}

fn touch(
    mut wing: Wing,
    hit: Hit,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    if hit.normal.y < angle::cos(ctx.tuning.tank.steepest) {
        let is_planar = volume::is_planar(craft, ctx);
        let is_head_on = wing.deflect(&mut craft.speed, hit.normal, is_planar, &ctx.tuning.wing);
        contact::report(craft, hit.normal, is_head_on.then_some(Hazard::Wall), pending);
        return Form::Wing(wing);
    }
    // A player who is pulling up does not want to land, so the wing skims the slope.
    if controls.stick.y > 0.3 || wing.no_landing_for > 0.0 {
        let uphill = -hit.normal.xz().dot(angle::flat(wing.heading));
        wing.pitch = wing.pitch.max(angle::atan2(uphill, hit.normal.y) + 0.05);
        return Form::Wing(wing);
    }
    let slope = slope_below(craft, wing.heading, ctx);
    craft.speed = momentum::landing_speed(craft.speed, wing.pitch, slope, ctx.tuning);
    craft.velocity = angle::direction(wing.heading, slope) * craft.speed;
    let kick = momentum::kick(slope, ctx.tuning);
    craft.emit(EventKind::Landed { speed: craft.speed, kick }, pending);
    tread::under(craft, ctx).map_or(Form::Wing(wing), Form::Tread)
}
