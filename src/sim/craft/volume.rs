//! Side views and arenas: places in which the stick means something else.

use super::controls::CraftControls;
use super::{Craft, Form, bounds};
use crate::geom::angle;
use crate::geom::path::{ClosestPoint, Path};
use crate::level::{Spot, Volume, VolumeId};
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::ease::smoothing;
use crate::sim::enemy::gun::Gun;
use crate::sim::pending::Weapon;
use crate::sim::transform::Transform;
use crate::sim::{DT, Event, EventKind, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;

/// With more volumes than this, they take turns to be tested, since an arena's test looks at
/// every enemy.
const MAX_TESTS_PER_TICK: usize = 16;

/// Takes the craft into the volume that it has reached, or out of one that is over.
pub fn update(craft: &mut Craft, world: &mut World, ctx: &TickContext) {
    if matches!(craft.form, Form::Autorun(_)) {
        return;
    }
    let current = craft.volume;
    let period = ctx.level.volumes.len().div_ceil(MAX_TESTS_PER_TICK) as u32;
    let is_stalemate = craft.stalemate > ctx.tuning.bounds.stalemate;
    let found = ctx.level.volumes.iter().enumerate().find(|(id, volume)| {
        let is_in = current == Some(VolumeId(*id));
        match **volume {
            _ if !is_in && !ctx.is_due(Serial(*id as u32), period) => false,
            Volume::Autorun { .. } => false,
            Volume::Arena { .. } if is_stalemate => false,
            Volume::SideView { path, radius, .. } => {
                let named = &ctx.level[path];
                named.zone == craft.transform.zone
                    && is_alongside(craft, &named.path, radius, is_in)
                    && bounds::offset_to_bounds(craft, ctx) == Vec2::ZERO
            }
            Volume::Arena { centre, radius, .. } => {
                // Its radius is larger for leaving than for entering, since turning back takes
                // room.
                let reach = if is_in { radius + ctx.tuning.bounds.margin } else { radius };
                craft.transform.spot().is_within(reach, centre)
                    && is_contested(world, centre, radius)
            }
        }
    });
    craft.volume = found.map(|(id, _)| VolumeId(id));
}

/// An arena must not hold a craft that cannot get at its enemies, as from a pit. After a
/// stalemate no arena holds it until it hurts something, or for as long again.
pub fn watch_for_stalemate(craft: &mut Craft, events: &[Event], ctx: &TickContext) {
    let limit = ctx.tuning.bounds.stalemate;
    let is_held = craft.volume.is_some_and(|id| matches!(ctx.level[id], Volume::Arena { .. }));
    let is_progress = |event: &Event| {
        matches!(event.kind, EventKind::EnemyHit | EventKind::EnemyDestroyed { .. })
    };
    let goes_on = (is_held || craft.stalemate > limit) && craft.stalemate < 2.0 * limit;
    craft.stalemate =
        if goes_on && !events.iter().any(is_progress) { craft.stalemate + DT } else { 0.0 };
}

fn is_alongside(craft: &Craft, path: &Path, radius: f32, is_in: bool) -> bool {
    let closest = if is_in {
        Some(path.closest_flat(craft.position().xz())).filter(|it| it.gap < 2.0 * radius)
    } else {
        let is_along =
            |it: &ClosestPoint| path.frame(it.distance).forward.dot(craft.velocity) > 0.0;
        path.closest_within(craft.position(), radius).filter(is_along)
    };
    closest.is_some_and(|it| it.distance < path.length() - 1.0)
}

/// An arena holds the craft only while there is something in it that a shell would hurt.
fn is_contested(world: &mut World, centre: Spot, radius: f32) -> bool {
    let mut enemies = world.query_mut::<(&Transform, &Damageable)>().with::<&Gun>().into_iter();
    enemies.any(|(transform, target)| {
        target.is_hurt_by(Weapon::Shell) && transform.spot().is_within(radius, centre)
    })
}

/// Whether the craft is held to a side view's plane.
pub fn is_planar(craft: &Craft, ctx: &TickContext) -> bool {
    craft.volume.is_some_and(|id| matches!(ctx.level[id], Volume::SideView { .. }))
}

/// Metres within which a fight is on the screen. Nothing is bracketed or opens fire beyond it.
pub fn sight(craft: &Craft, ctx: &TickContext) -> f32 {
    craft.volume.and_then(|id| ctx.level[id].side_view_range()).unwrap_or(f32::INFINITY)
}

pub fn override_controls(craft: &Craft, controls: &mut CraftControls, ctx: &TickContext) {
    let (Form::Wing(_) | Form::Tread(_), Some(id)) = (craft.form, craft.volume) else { return };
    let (at, is_wing) = (craft.position(), matches!(craft.form, Form::Wing(_)));
    match ctx.level[id] {
        Volume::Autorun { .. } => {}
        Volume::SideView { path, radius, .. } => {
            let path = &ctx.level[path].path;
            let closest = path.closest_flat(at.xz());
            let lead = 0.25 * craft.velocity.length();
            controls.pace = 1.0 + controls.stick.x * ctx.tuning.bounds.side_view_pace;
            controls.is_braking |= controls.stick.x < -0.3;
            controls.stick.x =
                bounds::turn_to(craft, path.frame(closest.distance + lead).forward.xz());
            if is_wing {
                bounds::cap_climb(controls, closest.position.y + 2.0 * radius - at.y);
            }
        }
        Volume::Arena { centre, radius, heading } => {
            let up = angle::flat(heading);
            let way = up * controls.held.y + up.perp() * controls.held.x;
            drive_towards(craft, controls, way);
            controls.pace *= if craft.boost.is_on { ctx.tuning.bounds.arena_boost } else { 1.0 };
            if is_wing {
                (controls.stick.y, controls.pace) = (-1.0, 1.0);
            }
            let inward = (centre.position - at).xz();
            if inward.length() > radius {
                bounds::turn_back(craft, controls, inward);
            }
        }
    }
}

/// Seen from above, the stick points the way to go, and letting go stops.
fn drive_towards(craft: &Craft, controls: &mut CraftControls, way: Vec2) {
    let is_pushed = way.length() > 0.3;
    let ahead = craft.transform.pose.forward().xz().dot(way.normalize_or_zero());
    *controls = CraftControls {
        stick: Vec2::new(if is_pushed { bounds::turn_to(craft, way) } else { 0.0 }, 0.0),
        is_firmly_up: false,
        is_braking: true,
        is_firmly_down: !is_pushed,
        pace: (0.6 + 0.4 * ahead).max(0.3),
        ..*controls
    };
}

/// Pulls the craft on to a side view's plane, and keeps it there.
pub fn hold_to_plane(craft: &mut Craft, ctx: &TickContext) {
    let Some(Volume::SideView { path, .. }) = craft.volume.map(|id| ctx.level[id]) else {
        return;
    };
    let (path, at) = (&ctx.level[path].path, craft.position().xz());
    let frame = path.frame(path.closest_flat(at).distance);
    let across = frame.forward.xz().perp().normalize_or_zero();
    let pull = across * across.dot(frame.position.xz() - at) * smoothing(5.0);
    match &mut craft.form {
        Form::Wing(_) => {}
        Form::Tread(tank) => tank.foot += angle::lift(pull, 0.0),
        _ => return,
    }
    craft.transform.pose.position += angle::lift(pull, 0.0);
}
