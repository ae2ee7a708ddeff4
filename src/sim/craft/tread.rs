//! The craft as a tank.

use super::controls::Controls;
use super::wing::Wing;
use super::{Craft, Form, contact, volume};
use crate::geom::{Pose, angle};
use crate::level::CRAFT_RADIUS;
use crate::sim::EventKind;
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use crate::sim::tank::{Tank, Throttle};
use glam::{Vec3, Vec3Swizzles};

/// The tank that the craft would be on the ground below it. Extra speed becomes a slide.
pub fn under(craft: &Craft, ctx: &TickContext) -> Option<Tank> {
    let at = craft.position().xz();
    let foot = angle::lift(at, ctx.ground(craft.transform.zone)?.height(at));
    let flat = craft.velocity.xz();
    let heading = match craft.form {
        Form::Wing(wing) => wing.heading,
        _ => craft.transform.pose.heading(),
    };
    let belt_speed = flat.length().min(ctx.tuning.tread.boost_speed);
    Some(Tank::new(foot, heading, angle::lift(flat, 0.0), belt_speed))
}

pub fn pose_of(tank: &Tank) -> Pose {
    Pose { position: tank.foot + Vec3::Y * CRAFT_RADIUS, ..tank.pose() }
}

pub fn drive(
    mut tank: Tank,
    craft: &mut Craft,
    controls: Controls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let tuning = &ctx.tuning.tread;
    let speed = if craft.boost.is_on { tuning.boost_speed } else { tuning.speed };
    let throttle = Throttle {
        speed: if controls.is_firmly_down { 0.0 } else { speed * controls.pace },
        turn: controls.stick.x * tuning.turn_rate,
    };
    let bump = tank.drive(throttle, craft.transform.zone, ctx);
    let pose = pose_of(&tank);
    craft.velocity = tank.velocity;
    craft.move_to(pose.position, pose.rotation);

    if let Some(bump) = bump.filter(|bump| bump.speed > contact::MIN_IMPACT_SPEED) {
        let normal = angle::lift(bump.normal, 0.0);
        contact::report(craft, normal, contact::is_crash(bump, craft.boost, ctx), pending);
    }
    // Held to a plane, there is no driving round a wall.
    if controls.is_firmly_up || bump.is_some() && volume::is_planar(craft, ctx) {
        return lift_off(craft, ctx, pending);
    }
    Form::Tread(tank)
}

pub fn lift_off(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) -> Form {
    craft.emit(EventKind::TookOff, pending);
    let wing = Wing::lifting_off(craft.transform.pose, craft.velocity.length(), &ctx.tuning.wing);
    Form::Wing(wing)
}
