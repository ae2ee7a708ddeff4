//! Shells: they follow an arc, and burst at its end or at whatever is in the way.

use super::first_target;
use crate::geom::{Pose, path::Trajectory};
use crate::level::ZoneId;
use crate::sim::context::TickContext;
use crate::sim::grid::SpatialIndex;
use crate::sim::pending::{Explosion, ExplosionCause, Pending};
use crate::sim::transform::{Dynamic, Transform};
use crate::sim::{BodyKind, DT, EventKind};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Shell {
    pub transform: Transform,
    arc: Trajectory,
    elapsed: f32,
    blast: f32,
    hostile: bool,
}

impl Shell {
    fn body_kind(&self) -> BodyKind {
        let Self { arc, blast, hostile, .. } = *self;
        BodyKind::Shell { hostile, lands: arc.end(), blast, progress: self.elapsed / arc.duration }
    }
}

pub fn fire(zone: ZoneId, arc: Trajectory, blast: f32, hostile: bool, pending: &mut Pending) {
    let transform = Transform::new(zone, Pose::looking(arc.from, arc.velocity, Vec3::Y));
    let shell = Shell { transform, arc, elapsed: 0.0, blast, hostile };
    pending.spawn((shell.body_kind(), shell, Dynamic));
    let direction = transform.pose.forward();
    pending.emit(EventKind::ShellFired { hostile, direction }, transform.spot());
}

/// The part of an arc that is flown before it meets the ground.
pub fn until_ground(arc: Trajectory, zone: ZoneId, ctx: &TickContext) -> Trajectory {
    const STEPS: u8 = 8;
    let step = arc.duration / f32::from(STEPS);
    let landing = (0..STEPS).map(f32::from).find_map(|index| {
        let (from, to) = (arc.position(index * step), arc.position((index + 1.0) * step));
        ctx.cast(zone, from, to, 0.0).map(|hit| (index + hit.fraction) * step)
    });
    Trajectory { duration: landing.unwrap_or(arc.duration).max(DT), ..arc }
}

pub fn fly(world: &World, spatial: &SpatialIndex, ctx: &TickContext, pending: &mut Pending) {
    for (entity, shell, body_kind) in &mut world.query::<(Entity, &mut Shell, &mut BodyKind)>() {
        let (zone, from, arc) = (shell.transform.zone, shell.transform.position(), shell.arc);
        shell.elapsed = (shell.elapsed + DT).min(arc.duration);
        let to = arc.position(shell.elapsed);
        shell.transform.last = shell.transform.pose;
        shell.transform.pose = Pose::looking(to, arc.velocity_at(shell.elapsed), Vec3::Y);

        // An enemy's shell was cut short at the ground when it was fired, so its mark is true.
        let stopped = (!shell.hostile).then(|| {
            let target = first_target(zone, from, to, world, spatial).map(|(fraction, _)| fraction);
            target.or_else(|| ctx.cast(zone, from, to, 0.0).map(|hit| hit.fraction))
        });
        let has_landed = shell.elapsed == arc.duration;
        if let Some(fraction) = stopped.flatten().or(has_landed.then_some(1.0)) {
            let cause =
                if shell.hostile { ExplosionCause::HostileShell } else { ExplosionCause::OwnShell };
            let at = shell.transform.spot_at(from.lerp(to, fraction));
            pending.explosions.push(Explosion { at, radius: shell.blast, cause });
            pending.commands.despawn(entity);
        } else if let Some((crossing, _)) = ctx.level.crossing(zone, from, to) {
            shell.transform.cross(&crossing);
            let (end, left) = (crossing.transform.point(arc.end()), arc.duration - shell.elapsed);
            shell.arc = Trajectory::timed(shell.transform.position(), end, left, arc.gravity);
            shell.elapsed = 0.0;
        }
        *body_kind = shell.body_kind();
    }
}
