//! Tracked movement, which the craft and every enemy tank share.
//!
//! The driver commands only the two belts. The hull follows them as far as grip allows, and the
//! difference makes it slide and smear its prints.

use super::context::TickContext;
use super::ease::{approach, smoothing};
use super::prints::{GAUGE, GroundPose, Links, Prints, TrackStep};
use super::tuning::TankTuning;
use super::{DT, Serial};
use crate::geom::{Pose, angle, ground::Ground};
use crate::level::ZoneId;
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

/// Metres from the hull's centre to where it meets a wall.
const NOSE: f32 = 3.5;
/// Metres that it needs under a cave's roof.
const HEADROOM: f32 = 9.0;
/// Extra m/s² of grip for each m/s of slide, while coasting.
const DRIFT_GRIP: f32 = 10.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tank {
    pub foot: Vec3,
    pub heading: f32,
    pub velocity: Vec3,
    /// Radians a second, clockwise.
    spin: f32,
    /// The left and right belts' speeds, and the metres that they have run.
    belts: [f32; 2],
    pub belt_travel: [f32; 2],
    up: Vec3,
    pub is_grounded: bool,
    /// Where the last step began.
    before: (Vec2, f32),
}

/// What the driver wants: m/s forwards, and radians a second clockwise.
#[derive(Clone, Copy, Default)]
pub struct Throttle {
    pub speed: f32,
    pub turn: f32,
}

/// A wall that was met, and the speed at which it was.
#[derive(Clone, Copy)]
pub struct WallContact {
    pub normal: Vec2,
    pub speed: f32,
}

impl Tank {
    pub fn new(foot: Vec3, heading: f32, velocity: Vec3, belt_speed: f32) -> Self {
        Self {
            foot,
            heading,
            velocity,
            spin: 0.0,
            belts: [belt_speed; 2],
            belt_travel: [0.0; 2],
            up: Vec3::Y,
            is_grounded: true,
            before: (foot.xz(), heading),
        }
    }

    pub fn facing(&self) -> Vec2 {
        angle::flat(self.heading)
    }

    pub fn pose(&self) -> Pose {
        let forward = angle::lift(self.facing(), 0.0).reject_from_normalized(self.up);
        Pose::looking(self.foot, forward, self.up)
    }

    /// The speed at which the tracks slip sideways.
    pub fn slide(&self) -> f32 {
        self.velocity.xz().perp_dot(self.facing()).abs()
    }

    pub fn is_at_rest(&self) -> bool {
        self.velocity == Vec3::ZERO && self.belts == [0.0; 2] && self.spin == 0.0
    }

    pub fn shove(&mut self, push: Vec2) {
        self.velocity += angle::lift(push, 0.0);
    }

    /// Stops it moving into something, and turns it to run along that.
    pub fn deflect(&mut self, normal: Vec2) -> WallContact {
        let speed = (-self.velocity.xz().dot(normal)).max(0.0);
        self.shove(normal * speed * 1.3);
        let facing = self.facing();
        if facing.dot(normal) < 0.0 && self.belts[0] + self.belts[1] > 1.0 {
            let along = normal.perp() * normal.perp_dot(facing).signum() + normal * 0.2;
            self.heading = angle::turn_towards(self.heading, angle::heading_of(along), 6.0 * DT);
        }
        WallContact { normal, speed }
    }

    /// Moves it by its belts.
    pub fn drive(
        &mut self,
        throttle: Throttle,
        zone: ZoneId,
        ctx: &TickContext,
    ) -> Option<WallContact> {
        let (ground, tuning) = (ctx.ground(zone)?, &ctx.tuning.tank);
        self.run_belts(throttle, tuning.belt_acceleration, tuning);
        if self.is_grounded {
            self.grip(tuning.traction, tuning.grip, tuning);
        }
        let wall = self.turn_and_collide(ground, ctx.roof(zone), tuning);
        self.follow_ground(ground, tuning.gravity, tuning);
        wall
    }

    /// Moves it at exactly `throttle.speed`, which only a wall reduces. The belts keep up.
    pub fn coast(
        &mut self,
        throttle: Throttle,
        gravity: f32,
        zone: ZoneId,
        ctx: &TickContext,
    ) -> Option<WallContact> {
        let (ground, tuning) = (ctx.ground(zone)?, &ctx.tuning.tank);
        let speed = self.velocity.xz().dot(self.facing());
        self.run_belts(Throttle { speed, ..throttle }, f32::MAX, tuning);
        // Grip grows with the slide, so that it drifts through a fast turn and never spins out.
        self.grip(0.0, tuning.grip + DRIFT_GRIP * self.slide(), tuning);
        self.velocity = self.velocity.normalize_or_zero() * throttle.speed;
        let wall = self.turn_and_collide(ground, ctx.roof(zone), tuning);
        let speed = self.velocity.length();
        self.follow_ground(ground, gravity, tuning);
        self.velocity = self.velocity.normalize_or_zero() * speed;
        wall
    }

    fn turn_and_collide(
        &mut self,
        ground: &Ground,
        roof: Option<&Ground>,
        tuning: &TankTuning,
    ) -> Option<WallContact> {
        self.before = (self.foot.xz(), self.heading);
        self.heading = angle::wrap(self.heading + self.spin * DT);
        self.wall_ahead(ground, roof, tuning).map(|wall| self.deflect(wall))
    }

    /// Leaves the prints of the last step.
    pub fn print(&self, links: &mut Links, prints: &mut Prints, source: Serial, time: f32) {
        if !self.is_grounded {
            return links.lift();
        }
        let step = TrackStep {
            from: GroundPose { position: self.before.0, facing: angle::flat(self.before.1) },
            to: GroundPose { position: self.foot.xz(), facing: self.facing() },
            belts: self.belts.map(|speed| speed * DT),
            source,
            is_hostile: source != Serial::CRAFT,
            time,
        };
        prints.stamp(links, &step);
    }

    fn run_belts(&mut self, throttle: Throttle, acceleration: f32, tuning: &TankTuning) {
        let [left, right] = self.belts;
        let speed = approach((left + right) / 2.0, throttle.speed, acceleration);
        let turn = approach((left - right) / GAUGE, throttle.turn, tuning.spin_grip);
        self.belts = [speed + turn * GAUGE / 2.0, speed - turn * GAUGE / 2.0];
        self.belt_travel = [0, 1].map(|side| self.belt_travel[side] + self.belts[side] * DT);
    }

    fn grip(&mut self, traction: f32, grip: f32, tuning: &TankTuning) {
        let [left, right] = self.belts;
        self.spin = approach(self.spin, (left - right) / GAUGE, tuning.spin_grip);
        // The heading half-way through the tick, along which a turning hull really moves.
        let facing = angle::flat(self.heading + self.spin * DT / 2.0);
        let flat = self.velocity.xz();
        let along = approach(flat.dot(facing), (left + right) / 2.0, traction);
        let across = approach(flat.dot(facing.perp()), 0.0, grip);
        self.velocity = angle::lift(facing * along + facing.perp() * across, self.velocity.y);
    }

    fn wall_ahead(
        &self,
        ground: &Ground,
        roof: Option<&Ground>,
        tuning: &TankTuning,
    ) -> Option<Vec2> {
        let travel = self.velocity.xz().try_normalize()?;
        let nose = self.foot.xz() + travel * NOSE;
        let floor = ground.height(nose);
        let rise = floor - self.foot.y;
        if rise > tuning.suspension {
            let normal = ground.normal(nose);
            if normal.y < angle::cos(tuning.steepest) && normal.xz().dot(travel) < 0.0 {
                return normal.xz().try_normalize();
            }
            // A step, such as the lip of a mouth, has no usable normal.
            if rise > 2.0 * NOSE {
                return Some(-travel);
            }
        }
        let roof = roof.filter(|roof| roof.height(nose) - floor < HEADROOM)?;
        let widening = (ground.normal(nose).xz() - roof.normal(nose).xz()).try_normalize()?;
        (widening.dot(travel) < 0.0).then_some(widening)
    }

    fn follow_ground(&mut self, ground: &Ground, gravity: f32, tuning: &TankTuning) {
        self.velocity.y -= gravity * DT;
        self.foot += self.velocity * DT;
        let (floor, normal) = ground.height_and_normal(self.foot.xz());
        if self.foot.y <= floor {
            self.foot.y = floor;
            let climb = -normal.xz().dot(self.velocity.xz()) / normal.y.max(0.7);
            self.velocity.y = climb;
        }
        self.is_grounded = self.foot.y - floor <= tuning.suspension;
        if self.is_grounded && normal.y < angle::cos(tuning.steepest) {
            // More than the tracks can hold, so that nothing parks on a cliff.
            self.shove(normal.xz() * (tuning.grip + tuning.gravity) * DT);
        }
        let (lean, rate) = if self.is_grounded { (normal, 12.0) } else { (Vec3::Y, 1.5) };
        self.up = self.up.lerp(lean, smoothing(rate)).normalize();
    }
}
