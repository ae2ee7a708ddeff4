//! Flight. The stick sets a rate of turn and a pitch, so the craft levels when it is let go.

use super::controls::Controls;
use super::{Craft, Form, contact, tread, volume};
use crate::geom::{Pose, angle, sweep::Hit};
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::ease::{approach, count_down, smoothing};
use crate::sim::pending::Pending;
use crate::sim::{DT, EventKind, tuning};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Wing {
    pub heading: f32,
    pitch: f32,
    speed: f32,
    /// Radians a second.
    turn: f32,
    /// Seconds in which touching the ground is not a landing.
    no_landing_for: f32,
}

impl Wing {
    /// `pose` gives the heading when the motion is straight up or down.
    pub fn from_motion(velocity: Vec3, pose: Pose) -> Self {
        let speed = velocity.length();
        let is_upright = velocity.xz().length() <= 0.2 * speed;
        let level_nose = pose.right().cross(Vec3::NEG_Y);
        let heading = angle::heading_of(if is_upright { level_nose } else { velocity }.xz());
        Self { heading, pitch: angle::pitch_of(velocity), speed, turn: 0.0, no_landing_for: 0.0 }
    }

    pub fn lifting_off(pose: Pose, speed: f32, tuning: &tuning::WingTuning) -> Self {
        let slope = angle::pitch_of(pose.forward()).max(0.0);
        Self {
            heading: pose.heading(),
            pitch: (slope + tuning.lift_off).min(tuning.steepest),
            speed: speed.max(tuning.lift_off_speed),
            turn: 0.0,
            no_landing_for: 0.4,
        }
    }

    pub fn velocity(&self) -> Vec3 {
        angle::direction(self.heading, self.pitch) * self.speed
    }

    /// Turns away from a surface, and says whether it was met head-on.
    pub fn deflect(&mut self, normal: Vec3, is_planar: bool, tuning: &tuning::WingTuning) -> bool {
        let direction = angle::direction(self.heading, self.pitch);
        let squareness = (-direction.dot(normal)).max(0.0);
        let is_head_on = squareness > angle::sin(tuning.head_on) && normal.y > -0.7;
        if is_planar && normal.y > -0.3 {
            // Held to a plane, the only way past is over.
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

/// The pitch after a tick with the stick at `y`. Pilots use it to feel their own controls.
pub fn next_pitch(pitch: f32, y: f32, tuning: &tuning::WingTuning) -> f32 {
    let rate =
        tuning.level_rate + (tuning.pitch_rate - tuning.level_rate) * (4.0 * y.abs()).min(1.0);
    approach(pitch, y * tuning.steepest, rate)
}

pub fn fly(
    mut wing: Wing,
    craft: &mut Craft,
    controls: Controls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (tuning, zone, from) = (&ctx.tuning.wing, craft.transform.zone, craft.position());
    count_down(&mut wing.no_landing_for);
    wing.turn += (controls.stick.x * tuning.turn_rate - wing.turn) * smoothing(tuning.response);
    wing.heading = angle::wrap(wing.heading + wing.turn * DT);
    wing.pitch = next_pitch(wing.pitch, controls.stick.y, tuning);
    flare(&mut wing, craft, ctx);
    let wanted = controls.pace * if craft.boost.is_on { tuning.boost_speed } else { tuning.speed };
    let rate = if wing.speed < wanted { tuning.acceleration } else { tuning.drag };
    wing.speed = approach(wing.speed, wanted, rate);

    craft.velocity = wing.velocity();
    let to = from + craft.velocity * DT;
    let hit = ctx.cast(zone, from, to, CRAFT_RADIUS);
    let roll = wing.turn / tuning.turn_rate * tuning.bank;
    let attitude = Pose::angled(to, wing.heading, wing.pitch, roll).rotation;
    craft.move_to(hit.map_or(to, |hit| hit.centre + hit.normal * 0.05), attitude);
    match hit {
        Some(hit) => touch(wing, hit, craft, controls, ctx, pending),
        None => Form::Wing(wing),
    }
}

/// Flattens a dive as the ground comes up, leaving enough of it to land on a downward slope.
fn flare(wing: &mut Wing, craft: &Craft, ctx: &TickContext) {
    let tuning = &ctx.tuning.wing;
    let Some(ground) = ctx.ground(craft.transform.zone).filter(|_| wing.pitch < -tuning.touchdown)
    else {
        return;
    };
    let at = craft.position();
    let height = (at.y - ground.height(at.xz()) - CRAFT_RADIUS) / tuning.flare_height;
    if height < 1.0 {
        let normal = ground.normal(at.xz());
        let downhill = angle::atan2(normal.xz().dot(angle::flat(wing.heading)).max(0.0), normal.y);
        let steepest = tuning.touchdown + (tuning.steepest - tuning.touchdown) * height + downhill;
        wing.pitch = approach(wing.pitch, wing.pitch.max(-steepest), 3.0 * tuning.pitch_rate);
    }
}

fn touch(
    mut wing: Wing,
    hit: Hit,
    craft: &mut Craft,
    controls: Controls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let is_gentle = hit.normal.y >= angle::cos(ctx.tuning.tank.steepest);
    if !is_gentle {
        let is_planar = volume::is_planar(craft, ctx);
        let is_head_on = wing.deflect(hit.normal, is_planar, &ctx.tuning.wing);
        contact::report(craft, hit.normal, is_head_on, pending);
        return Form::Wing(wing);
    }
    // Whoever is pulling up does not want to land.
    let skims = controls.stick.y > 0.3 || wing.no_landing_for > 0.0;
    match tread::under(craft, ctx).filter(|_| !skims) {
        Some(tank) => {
            craft.emit(EventKind::Landed { speed: wing.speed }, pending);
            Form::Tread(tank)
        }
        None => {
            let uphill = -hit.normal.xz().dot(angle::flat(wing.heading));
            wing.pitch = wing.pitch.max(angle::atan2(uphill, hit.normal.y) + 0.05);
            Form::Wing(wing)
        }
    }
}
