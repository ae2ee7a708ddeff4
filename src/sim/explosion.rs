//! Explosions: they damage, push and dig.

use super::context::{TerrainState, TickContext};
use super::craft::{Craft, Form};
use super::damage::Damageable;
use super::grid::SpatialIndex;
use super::pending::{Damage, Explosion, ExplosionCause, Pending, Weapon};
use super::tank::Tank;
use super::transform::{Dynamic, Grounded, Transform};
use super::{BodyKind, EventKind, Hazard, Tuning};
use crate::geom::{angle, ground::Ground};
use crate::level::Spot;
use glam::Vec3Swizzles;
use hecs::World;

/// Applies the explosions from index `first` on. Returns the number of explosions in all.
pub fn apply(
    world: &mut World,
    craft: &mut Craft,
    spatial: &SpatialIndex,
    first: usize,
    ctx: &TickContext,
    pending: &mut Pending,
) -> usize {
    for index in first..pending.explosions.len() {
        let blast @ Explosion { at, radius, cause } = pending.explosions[index];
        pending.emit(EventKind::Exploded { radius }, at);
        spatial.near(at.zone, at.position.xz(), 2.0 * radius, |near| {
            type Query<'a> = (&'a Transform, &'a BodyKind, &'a Damageable, Option<&'a mut Tank>);
            let found = world.query_one_mut::<Query>(near.entity);
            let Ok((transform, body_kind, target, tank)) = found else { return };
            if let Some(tank) = tank {
                shove(tank, &blast, ctx);
            }
            let is_in_reach = target.core_nearest(transform, at.position).distance(at.position)
                < radius + target.radius;
            let is_damaged =
                cause == ExplosionCause::OwnShell || matches!(body_kind, BodyKind::Prop { .. });
            if is_in_reach && is_damaged && target.is_hurt_by(Weapon::Shell) {
                let weapon =
                    if cause == ExplosionCause::OwnShell { Weapon::Shell } else { Weapon::Stray };
                pending.damage.push(Damage { victim: near.entity, weapon, at: at.position });
            }
        });
        if craft.transform.zone != at.zone {
            continue;
        }
        // A smashed tank's explosion must not throw the craft off its line.
        if let Form::Tread(tank) = &mut craft.form
            && cause != ExplosionCause::Wreckage
        {
            shove(tank, &blast, ctx);
        }
        let towards = at.position - craft.position();
        if cause == ExplosionCause::HostileShell && towards.length() < radius {
            pending.harm = Some((towards.normalize_or_zero(), Hazard::Shell));
        }
    }
    pending.explosions.len()
}

fn shove(tank: &mut Tank, blast: &Explosion, ctx: &TickContext) {
    let away = tank.foot - blast.at.position;
    let strength = (1.0 - away.length() / (2.5 * blast.radius)).max(0.0);
    tank.shove(away.xz().normalize_or_zero() * strength * ctx.tuning.tank.shove);
}

/// Digs a crater for each explosion on the ground, in time for the next move to fall into it.
pub fn dig(
    world: &mut World,
    terrain: &mut TerrainState,
    spatial: &SpatialIndex,
    tuning: &Tuning,
    pending: &mut Pending,
) {
    for index in 0..pending.explosions.len() {
        let Explosion { at, radius: reach, cause } = pending.explosions[index];
        let Some(ground) = &mut terrain.grounds[at.zone.0] else { continue };
        let centre = at.position.xz();
        let floor = ground.height(centre);
        let radius = tuning.shells.crater_cells * ground.cell();
        let depth =
            tuning.shells.crater_depth * if cause == ExplosionCause::Wreckage { 0.4 } else { 1.0 };
        if at.position.y - floor < reach && ground.dig(centre, radius, depth) {
            let crater = Spot { zone: at.zone, position: angle::lift(centre, floor) };
            pending.emit(EventKind::CraterDug { radius }, crater);
            settle(world, ground, spatial, crater, 2.0 * radius + ground.cell());
        }
    }
    pending.explosions.clear();
}

fn settle(world: &mut World, ground: &Ground, spatial: &SpatialIndex, crater: Spot, reach: f32) {
    let lower = |transform: &mut Transform| {
        transform.pose.position.y =
            transform.position().y.min(ground.height(transform.position().xz()));
        transform.last = transform.pose;
    };
    spatial.near(crater.zone, crater.position.xz(), reach, |near| {
        if let Ok((transform, _)) = world.query_one_mut::<(&mut Transform, &Grounded)>(near.entity)
        {
            lower(transform);
        }
    });
    // The wreck that made this crater is in no grid yet.
    for (transform, body_kind) in
        world.query_mut::<(&mut Transform, &BodyKind)>().with::<&Dynamic>()
    {
        if *body_kind == BodyKind::Wreck && transform.zone == crater.zone {
            lower(transform);
        }
    }
}
