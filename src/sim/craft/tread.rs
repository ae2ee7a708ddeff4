//! The craft as a tank.

use super::controls::CraftControls;
use super::momentum::{self, Dynamics};
use super::wing::Wing;
use super::{Craft, Form, contact, volume};
use crate::geom::{Pose, angle};
use crate::level::CRAFT_RADIUS;
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use crate::sim::tank::{Tank, Throttle};
use crate::sim::{EventKind, Hazard};
use glam::{Vec3, Vec3Swizzles};

/// The tank that the craft would be on the ground below it.
pub fn under(craft: &Craft, ctx: &TickContext) -> Option<Tank> {
    let at = craft.position().xz();
    let foot = angle::lift(at, ctx.ground(craft.transform.zone)?.height(at));
    let heading = match craft.form {
        Form::Wing(wing) => wing.heading,
        _ => craft.transform.pose.heading(),
    };
    Some(Tank::new(foot, heading, craft.velocity, craft.velocity.xz().length()))
}

pub fn pose_of(tank: &Tank) -> Pose {
    Pose { position: tank.foot + Vec3::Y * CRAFT_RADIUS, ..tank.pose() }
}

pub fn drive(
    mut tank: Tank,
    craft: &mut Craft,
    controls: CraftControls,
    ctx: &TickContext,
    pending: &mut Pending,
) -> Form {
    let (tuning, zone) = (&ctx.tuning.tread, craft.transform.zone);
    // Explosions and collisions change the tank's velocity between ticks.
    (craft.velocity, craft.speed) = (tank.velocity, tank.velocity.length());
    let cruise = tuning.speed * controls.pace;
    let turn = controls.stick.x * momentum::turn_rate(true, craft.speed, ctx.tuning);
    // Pushing down on a downslope is the instinct that gains speed, so it must not brake.
    let is_descending = craft.speed > cruise + 1.0 && tank.velocity.y < -0.05 * craft.speed;
    let is_stopping = controls.is_firmly_down && !is_descending;
    let least = cruise * if is_stopping { 1.05 } else { 0.9 };
    let wall = if tank.velocity.xz().dot(tank.facing()) > 0.0 && craft.speed > least {
        let has_drag = !craft.is_on_trail;
        let dynamics = Dynamics { cruise: tuning.speed, gravity: tuning.gravity, has_drag };
        let controls = CraftControls { is_braking: controls.is_braking || is_stopping, ..controls };
        momentum::update(craft, dynamics, controls, ctx.tuning);
        tank.coast(Throttle { speed: craft.speed, turn }, tuning.gravity, zone, ctx)
    } else {
        tank.drive(Throttle { speed: if is_stopping { 0.0 } else { cruise }, turn }, zone, ctx)
    };
    let pose = pose_of(&tank);
    (craft.velocity, craft.speed) = (tank.velocity, tank.velocity.length());
    craft.move_to(pose.position, pose.rotation);

    if let Some(wall) = wall.filter(|wall| wall.speed > contact::MIN_IMPACT_SPEED) {
        let hazard = (wall.speed > tuning.crash_speed).then_some(Hazard::Wall);
        contact::report(craft, angle::lift(wall.normal, 0.0), hazard, pending);
    }
    // In a side view it cannot drive round a wall.
    if controls.is_firmly_up || wall.is_some() && volume::is_planar(craft, ctx) {
        craft.emit(EventKind::TookOff, pending);
        return Form::Wing(Wing::lifting_off(&tank, &ctx.tuning.wing));
    }
    Form::Tread(tank)
}
