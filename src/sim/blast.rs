//! Explosions: they hurt, shove and dig.

use super::craft::{Craft, Form};
use super::damage::Target;
use super::grid::Grids;
use super::pending::{Blast, Cause, Pending, Strike, Weapon};
use super::place::{Lively, Place, Standing};
use super::stage::{Stage, Terrain};
use super::tank::Tank;
use super::{EventKind, Shape, Tuning};
use crate::geom::{angle, ground::Ground};
use crate::level::Spot;
use glam::Vec3Swizzles;
use hecs::World;

/// Strikes and shoves all that each blast from the `first` on reaches, and says how many there are.
pub fn strike(
    world: &mut World,
    craft: &mut Craft,
    grids: &Grids,
    first: usize,
    stage: &Stage,
    pending: &mut Pending,
) -> usize {
    for index in first..pending.blasts.len() {
        let blast @ Blast { at, radius, cause } = pending.blasts[index];
        pending.tell(EventKind::Exploded { radius }, at);
        grids.near(at.zone, at.position.xz(), 2.0 * radius, |near| {
            let found =
                world.query_one_mut::<(&Place, &Shape, &Target, Option<&mut Tank>)>(near.entity);
            let Ok((place, shape, target, tank)) = found else { return };
            if let Some(tank) = tank {
                shove(tank, &blast, stage);
            }
            let is_in_reach = target.core_nearest(place, at.position).distance(at.position)
                < radius + target.radius;
            let is_fair_game = cause == Cause::OwnShell || matches!(shape, Shape::Prop { .. });
            if is_in_reach && is_fair_game && target.yields_to(Weapon::Shell) {
                let weapon = if cause == Cause::OwnShell { Weapon::Shell } else { Weapon::Stray };
                pending.strikes.push(Strike { victim: near.entity, weapon, at: at.position });
            }
        });
        if craft.place.zone != at.zone {
            continue;
        }
        if let Form::Tread(tank) = &mut craft.form {
            shove(tank, &blast, stage);
        }
        let towards = at.position - craft.position();
        if cause == Cause::HostileShell && towards.length() < radius {
            pending.harm = Some(towards.normalize_or_zero());
        }
    }
    pending.blasts.len()
}

fn shove(tank: &mut Tank, blast: &Blast, stage: &Stage) {
    let away = tank.foot - blast.at.position;
    let strength = (1.0 - away.length() / (2.5 * blast.radius)).max(0.0);
    tank.shove(away.xz().normalize_or_zero() * strength * stage.tuning.tank.shove);
}

/// Digs a crater for each burst on the ground, in time for the next move to fall into it.
pub fn dig(
    world: &mut World,
    terrain: &mut Terrain,
    grids: &Grids,
    tuning: &Tuning,
    pending: &mut Pending,
) {
    for index in 0..pending.blasts.len() {
        let Blast { at, radius: reach, cause } = pending.blasts[index];
        let Some(ground) = &mut terrain.grounds[at.zone.0] else { continue };
        let centre = at.position.xz();
        let floor = ground.height(centre);
        let radius = tuning.shells.crater_cells * ground.cell();
        let depth = tuning.shells.crater_depth * if cause == Cause::Wreckage { 0.4 } else { 1.0 };
        if at.position.y - floor < reach && ground.dig(centre, radius, depth) {
            let crater = Spot { zone: at.zone, position: angle::lift(centre, floor) };
            pending.tell(EventKind::CraterDug { radius }, crater);
            settle(world, ground, grids, crater, 2.0 * radius + ground.cell());
        }
    }
    pending.blasts.clear();
}

fn settle(world: &mut World, ground: &Ground, grids: &Grids, crater: Spot, reach: f32) {
    let lower = |place: &mut Place| {
        place.pose.position.y = place.position().y.min(ground.height(place.position().xz()));
        place.last = place.pose;
    };
    grids.near(crater.zone, crater.position.xz(), reach, |near| {
        if let Ok((place, _)) = world.query_one_mut::<(&mut Place, &Standing)>(near.entity) {
            lower(place);
        }
    });
    // The wreck that made this crater is in no grid yet.
    for (place, shape) in world.query_mut::<(&mut Place, &Shape)>().with::<&Lively>() {
        if *shape == Shape::Wreck && place.zone == crater.zone {
            lower(place);
        }
    }
}
