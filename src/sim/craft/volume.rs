//! Side views and arenas: stretches in which the stick means something else.

use super::controls::Command;
use super::{Craft, Form, bounds};
use crate::geom::angle;
use crate::geom::path::{ClosestPoint, Path};
use crate::level::{Spot, Volume, VolumeId};
use crate::sim::damage::Target;
use crate::sim::ease::closing;
use crate::sim::enemy::gun::Gun;
use crate::sim::pending::Weapon;
use crate::sim::place::Place;
use crate::sim::stage::Stage;
use crate::sim::{DT, Event, EventKind, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;

/// With more volumes than this, they take turns to be tested, since an arena's test looks at
/// every enemy.
const TESTED_IN_A_TICK: usize = 16;

/// Takes the craft into the volume that it has reached, or out of one that is over.
pub fn update(craft: &mut Craft, world: &mut World, stage: &Stage) {
    if matches!(craft.form, Form::Autorun(_)) {
        return;
    }
    let current = craft.volume;
    let period = stage.level.volumes.len().div_ceil(TESTED_IN_A_TICK) as u32;
    let is_stalemate = craft.stalemate > stage.tuning.bounds.stalemate;
    let found = stage.level.volumes.iter().enumerate().find(|(id, volume)| {
        let is_in = current == Some(VolumeId(*id));
        match **volume {
            _ if !is_in && !stage.is_turn_of(Serial(*id as u32), period) => false,
            Volume::Autorun { .. } => false,
            Volume::Arena { .. } if is_stalemate => false,
            Volume::SideView { path, radius, .. } => {
                let named = &stage.level[path];
                named.zone == craft.place.zone
                    && is_alongside(craft, &named.path, radius, is_in)
                    && bounds::way_in(craft, stage) == Vec2::ZERO
            }
            Volume::Arena { centre, radius, .. } => {
                // It lets go later than it takes hold, since turning back takes room.
                let reach = if is_in { radius + stage.tuning.bounds.margin } else { radius };
                is_within(&craft.place, centre, reach) && is_contested(world, centre, radius)
            }
        }
    });
    craft.volume = found.map(|(id, _)| VolumeId(id));
}

/// An arena must not hold a craft that cannot get at its enemies, as from a pit. After a
/// stalemate no arena holds it until it hurts something, or for as long again.
pub fn watch_for_stalemate(craft: &mut Craft, events: &[Event], stage: &Stage) {
    let limit = stage.tuning.bounds.stalemate;
    let is_held = craft.volume.is_some_and(|id| matches!(stage.level[id], Volume::Arena { .. }));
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

fn is_within(place: &Place, centre: Spot, radius: f32) -> bool {
    place.zone == centre.zone && place.position().xz().distance(centre.position.xz()) < radius
}

/// An arena holds the craft only while there is something in it that a shell would hurt.
fn is_contested(world: &mut World, centre: Spot, radius: f32) -> bool {
    let mut enemies = world.query_mut::<(&Place, &Target)>().with::<&Gun>().into_iter();
    enemies
        .any(|(place, target)| target.yields_to(Weapon::Shell) && is_within(place, centre, radius))
}

/// Whether the craft is held to a side view's plane.
pub fn is_planar(craft: &Craft, stage: &Stage) -> bool {
    craft.volume.is_some_and(|id| matches!(stage.level[id], Volume::SideView { .. }))
}

/// Metres within which a fight is on the screen. Nothing is bracketed or opens fire beyond it.
pub fn sight(craft: &Craft, stage: &Stage) -> f32 {
    match craft.volume.map(|id| stage.level[id]) {
        Some(Volume::SideView { distance, .. }) => 1.5 * distance,
        _ => f32::INFINITY,
    }
}

pub fn overrule(craft: &Craft, command: &mut Command, stage: &Stage) {
    let (Form::Wing(_) | Form::Tread(_), Some(id)) = (craft.form, craft.volume) else { return };
    let (at, is_wing) = (craft.position(), matches!(craft.form, Form::Wing(_)));
    match stage.level[id] {
        Volume::Autorun { .. } => {}
        Volume::SideView { path, radius, .. } => {
            let path = &stage.level[path].path;
            let closest = path.closest_flat(at.xz());
            let lead = 0.25 * craft.velocity.length();
            command.pace = 1.0 + command.stick.x * stage.tuning.bounds.side_view_pace;
            command.stick.x =
                bounds::turn_to(craft, path.frame(closest.distance + lead).forward.xz());
            if is_wing {
                bounds::cap_climb(command, closest.position.y + 2.0 * radius - at.y);
            }
        }
        Volume::Arena { centre, radius, heading } => {
            let up = angle::flat(heading);
            let way = up * command.held.y + up.perp() * command.held.x;
            drive_towards(craft, command, way);
            if is_wing {
                (command.stick.y, command.pace) = (-1.0, 1.0);
            }
            let inward = (centre.position - at).xz();
            if inward.length() > radius {
                bounds::turn_back(craft, command, inward);
            }
        }
    }
}

/// Seen from above, the stick points the way to go, and letting go stops.
fn drive_towards(craft: &Craft, command: &mut Command, way: Vec2) {
    let is_pushed = way.length() > 0.3;
    let ahead = craft.place.pose.forward().xz().dot(way.normalize_or_zero());
    *command = Command {
        stick: Vec2::new(if is_pushed { bounds::turn_to(craft, way) } else { 0.0 }, 0.0),
        is_firmly_up: false,
        is_firmly_down: !is_pushed,
        pace: (0.6 + 0.4 * ahead).max(0.3),
        ..*command
    };
}

/// Draws the craft on to a side view's plane, and keeps it there.
pub fn hold(craft: &mut Craft, stage: &Stage) {
    let Some(Volume::SideView { path, .. }) = craft.volume.map(|id| stage.level[id]) else {
        return;
    };
    let (path, at) = (&stage.level[path].path, craft.position().xz());
    let frame = path.frame(path.closest_flat(at).distance);
    let across = frame.forward.xz().perp().normalize_or_zero();
    let pull = across * across.dot(frame.position.xz() - at) * closing(5.0);
    match &mut craft.form {
        Form::Wing(_) => {}
        Form::Tread(tank) => tank.foot += angle::lift(pull, 0.0),
        _ => return,
    }
    craft.place.pose.position += angle::lift(pull, 0.0);
}
