//! A timed goal: rocks may fall about the craft's course, and at zero it is wrecked.

use super::goals::Goals;
use crate::geom::{angle, path::Trajectory};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, Form, shields};
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use crate::sim::projectile::shell;
use crate::sim::{DT, Serial};
use glam::{Vec2, Vec3Swizzles};

pub fn run(goals: &mut Goals, craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let Some(countdown) = &mut goals.countdown else { return };
    if matches!(craft.form, Form::Wrecked(_)) {
        goals.countdown = ctx.level.goals[goals.current].within;
    } else if count_down(countdown) {
        shields::wreck(craft, ctx, pending);
    } else if ctx.level.goals[goals.current].collapses
        && ctx.is_due(Serial::CRAFT, (ctx.tuning.collapse.interval / DT) as u32)
    {
        drop_rock(craft, ctx, pending);
    }
}

fn drop_rock(craft: &Craft, ctx: &TickContext, pending: &mut Pending) {
    let (tuning, zone) = (&ctx.tuning.collapse, craft.transform.zone);
    let Some(roof) = ctx.roof(zone).filter(|_| craft.truce == 0.0) else { return };
    let scatter = Vec2::from([1, 2].map(|axis| 2.0 * ctx.random(Serial(axis), ctx.tick) - 1.0));
    let course = craft.forecast(tuning.fall_time, ctx);
    let at = course.xz() + scatter * tuning.scatter;
    let from = angle::lift(at, roof.height(at) - 2.0);
    if from.y > course.y {
        let arc = Trajectory::timed(from, angle::lift(at, course.y), tuning.fall_time, 1.0);
        shell::fire(zone, shell::until_ground(arc, zone, ctx), tuning.blast, true, pending);
    }
}
