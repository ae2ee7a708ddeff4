//! The craft as a tank.

use super::controls::Command;
use super::wing::Wing;
use super::{Craft, Form, contact, volume};
use crate::geom::{Pose, angle};
use crate::level::CRAFT_RADIUS;
use crate::sim::EventKind;
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use crate::sim::tank::{Tank, Throttle};
use glam::{Vec3, Vec3Swizzles};

/// The tank that the craft would be on the ground below it. Extra speed becomes a slide.
pub fn under(craft: &Craft, stage: &Stage) -> Option<Tank> {
    let at = craft.position().xz();
    let foot = angle::lift(at, stage.ground(craft.place.zone)?.height(at));
    let flat = craft.velocity.xz();
    let heading = match craft.form {
        Form::Wing(wing) => wing.heading,
        _ => craft.place.pose.heading(),
    };
    let belt_speed = flat.length().min(stage.tuning.tread.boost_speed);
    Some(Tank::new(foot, heading, angle::lift(flat, 0.0), belt_speed))
}

pub fn pose_of(tank: &Tank) -> Pose {
    Pose { position: tank.foot + Vec3::Y * CRAFT_RADIUS, ..tank.pose() }
}

pub fn drive(
    mut tank: Tank,
    craft: &mut Craft,
    command: Command,
    stage: &Stage,
    pending: &mut Pending,
) -> Form {
    let tuning = &stage.tuning.tread;
    let speed = if craft.boost.is_on { tuning.boost_speed } else { tuning.speed };
    let throttle = Throttle {
        speed: if command.is_firmly_down { 0.0 } else { speed * command.pace },
        turn: command.stick.x * tuning.turn_rate,
    };
    let bump = tank.drive(throttle, craft.place.zone, stage);
    let pose = pose_of(&tank);
    craft.velocity = tank.velocity;
    craft.move_to(pose.position, pose.rotation);

    if let Some(bump) = bump.filter(|bump| bump.speed > contact::NOTICED) {
        let normal = angle::lift(bump.normal, 0.0);
        contact::report(craft, normal, contact::is_crash(bump, craft.boost, stage), pending);
    }
    // Held to a plane, there is no driving round a wall.
    if command.is_firmly_up || bump.is_some() && volume::is_planar(craft, stage) {
        return lift_off(craft, stage, pending);
    }
    Form::Tread(tank)
}

pub fn lift_off(craft: &mut Craft, stage: &Stage, pending: &mut Pending) -> Form {
    craft.tell(EventKind::TookOff, pending);
    let wing = Wing::lifting_off(craft.place.pose, craft.velocity.length(), &stage.tuning.wing);
    Form::Wing(wing)
}
