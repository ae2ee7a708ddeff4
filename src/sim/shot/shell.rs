//! Shells: they follow an arc, and burst at its end or at whatever is in the way.

use super::first_target;
use crate::geom::{Pose, path::Trajectory};
use crate::level::ZoneId;
use crate::sim::grid::Grids;
use crate::sim::pending::{Blast, Cause, Pending};
use crate::sim::place::{Lively, Place};
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Shape};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Shell {
    pub place: Place,
    arc: Trajectory,
    elapsed: f32,
    blast: f32,
    hostile: bool,
}

impl Shell {
    fn shape(&self) -> Shape {
        let Self { arc, blast, hostile, .. } = *self;
        Shape::Shell { hostile, lands: arc.end(), blast, progress: self.elapsed / arc.duration }
    }
}

pub fn fire(zone: ZoneId, arc: Trajectory, blast: f32, hostile: bool, pending: &mut Pending) {
    let place = Place::new(zone, Pose::looking(arc.from, arc.velocity, Vec3::Y));
    let shell = Shell { place, arc, elapsed: 0.0, blast, hostile };
    let serial = pending.serial();
    pending.spawn((serial, shell.shape(), shell, Lively));
    pending.tell(EventKind::ShellFired { hostile, direction: place.pose.forward() }, place.spot());
}

/// The part of an arc that is flown before it meets the ground.
pub fn until_ground(arc: Trajectory, zone: ZoneId, stage: &Stage) -> Trajectory {
    const STEPS: u8 = 8;
    let step = arc.duration / f32::from(STEPS);
    let landing = (0..STEPS).map(f32::from).find_map(|index| {
        let (from, to) = (arc.position(index * step), arc.position((index + 1.0) * step));
        stage.cast(zone, from, to, 0.0).map(|hit| (index + hit.fraction) * step)
    });
    Trajectory { duration: landing.unwrap_or(arc.duration).max(DT), ..arc }
}

pub fn fly(world: &World, grids: &Grids, stage: &Stage, pending: &mut Pending) {
    for (entity, shell, shape) in &mut world.query::<(Entity, &mut Shell, &mut Shape)>() {
        let (zone, from, arc) = (shell.place.zone, shell.place.position(), shell.arc);
        shell.elapsed = (shell.elapsed + DT).min(arc.duration);
        let to = arc.position(shell.elapsed);
        shell.place.last = shell.place.pose;
        shell.place.pose = Pose::looking(to, arc.velocity_at(shell.elapsed), Vec3::Y);

        // An enemy's shell was cut short at the ground when it was fired, so its mark is true.
        let stopped = (!shell.hostile).then(|| {
            let target = first_target(zone, from, to, world, grids).map(|(fraction, _)| fraction);
            target.or_else(|| stage.cast(zone, from, to, 0.0).map(|hit| hit.fraction))
        });
        if let Some(fraction) = stopped.flatten().or((shell.elapsed == arc.duration).then_some(1.0))
        {
            let cause = if shell.hostile { Cause::HostileShell } else { Cause::OwnShell };
            let at = shell.place.spot_at(from.lerp(to, fraction));
            pending.blasts.push(Blast { at, radius: shell.blast, cause });
            pending.commands.despawn(entity);
        } else if let Some((crossing, _)) = stage.level.crossing(zone, from, to) {
            shell.place.carry(&crossing);
            let (end, left) = (crossing.transform.point(arc.end()), arc.duration - shell.elapsed);
            shell.arc = Trajectory::timed(shell.place.position(), end, left, arc.gravity);
            shell.elapsed = 0.0;
        }
        *shape = shell.shape();
    }
}
