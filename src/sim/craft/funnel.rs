//! A mouth guides in a craft that is nearly lined up, so that hitting the rim is never bad luck.

use super::{Craft, Form};
use crate::geom::{Pose, angle};
use crate::level::{CRAFT_RADIUS, Mouth};
use crate::sim::context::TickContext;
use crate::sim::pending::Pending;
use crate::sim::{DT, EventKind};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

/// A Bézier curve that ends in the ring, along its axis.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Funnel {
    points: [Vec3; 4],
    progress: f32,
    from: Quat,
    to: Quat,
}

pub fn catch(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) -> Option<Form> {
    let is_tread = match craft.form {
        Form::Wing(_) => false,
        Form::Tread(_) => true,
        _ => return None,
    };
    let (mouth, aim) = ctx.level.mouths_in(craft.transform.zone).find_map(|(id, mouth)| {
        let is_near = mouth.pose.position.distance_squared(craft.position()) < 120.0 * 120.0;
        if !is_near || !ctx.can_enter(id) {
            return None;
        }
        let driven = || is_tread.then(|| driving_in(craft, mouth))?;
        let is_fast = !is_tread || craft.speed > ctx.tuning.wing.speed;
        Some((mouth, is_fast.then(|| flying_in(craft, mouth, ctx)).flatten().or_else(driven)?))
    })?;
    if is_tread {
        craft.emit(EventKind::TookOff, pending);
    }
    craft.speed = craft.speed.max(ctx.tuning.tread.speed);
    let room = (0.6 * mouth.radius - CRAFT_RADIUS).max(0.0);
    let (start, end) = (craft.position(), mouth.pose.point(aim.clamp_length_max(room).extend(0.0)));
    let pull = start.distance(end) / 3.0;
    let course = craft.velocity.try_normalize().unwrap_or(craft.transform.pose.forward());
    Some(Form::Funnel(Funnel {
        points: [start, start + course * pull, end - mouth.pose.forward() * pull, end],
        progress: 0.0,
        from: craft.transform.pose.rotation,
        to: mouth.pose.rotation,
    }))
}

/// Where in the ring's plane a flying craft is about to arrive, if that is near enough.
fn flying_in(craft: &Craft, mouth: &Mouth, ctx: &TickContext) -> Option<Vec2> {
    let (tuning, to_mouth) = (&ctx.tuning.tunnel, mouth.pose.inverse());
    let (at, velocity) = (to_mouth.point(craft.position()), to_mouth.vector(craft.velocity));
    // The wing cannot dive as steeply as a shaft, so a steep mouth forgives more.
    let steepness = (angle::pitch_of(mouth.pose.forward()).abs() - 0.5).max(0.0);
    let widest = (tuning.funnel_angle + steepness).min(1.4);
    let inward = -velocity.z;
    if at.z < 1.0
        || inward < velocity.length() * angle::cos(widest)
        || at.z > inward * tuning.funnel_time
    {
        return None;
    }
    let aim = at.xy() + velocity.xy() * at.z / inward;
    let is_near = aim.length() < mouth.radius * tuning.funnel_reach;
    let threshold = mouth.pose.point(Vec3::Z * CRAFT_RADIUS);
    (is_near && ctx.is_clear(mouth.land, craft.position(), threshold)).then_some(aim)
}

/// The same for a tank, which drives up to a low mouth or over the edge of a steep one.
fn driving_in(craft: &Craft, mouth: &Mouth) -> Option<Vec2> {
    let at = mouth.pose.inverse().point(craft.position());
    let towards = (mouth.pose.position - craft.position()).xz();
    let is_heading_in =
        craft.velocity.xz().normalize_or_zero().dot(towards.normalize_or_zero()) > 0.6;
    let reach = mouth.radius + if is_heading_in { 14.0 } else { -CRAFT_RADIUS };
    (at.z > 1.0 && towards.length() < reach).then_some(at.xy())
}

pub fn guide_in(mut funnel: Funnel, craft: &mut Craft) -> Form {
    let [a, b, c, d] = funnel.points;
    let on_curve = |fraction: f32| {
        let middle = b.lerp(c, fraction);
        let early = a.lerp(b, fraction).lerp(middle, fraction);
        let late = middle.lerp(c.lerp(d, fraction), fraction);
        (early.lerp(late, fraction), 3.0 * (late - early))
    };
    let step = craft.speed * DT;
    funnel.progress =
        (funnel.progress + step / on_curve(funnel.progress).1.length().max(step)).min(1.0);
    let (position, tangent) = on_curve(funnel.progress);
    let attitude = Pose { position, rotation: funnel.from.lerp(funnel.to, funnel.progress) };
    if funnel.progress < 1.0 {
        craft.velocity = tangent.normalize_or_zero() * craft.speed;
        craft.move_to(position, attitude.rotation);
    } else {
        // Straight on, until the ring is crossed.
        craft.velocity = attitude.forward() * craft.speed;
        craft.move_to(craft.position() + craft.velocity * DT, attitude.rotation);
    }
    Form::Funnel(funnel)
}
