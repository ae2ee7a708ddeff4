//! From a level's lists to entities.

use super::context::TickContext;
use super::damage::{Damageable, GroupMember, Targetable};
use super::enemy::boss::BossFight;
use super::enemy::convoy::{TankAi, TankOrder};
use super::enemy::{self, gun::Gun};
use super::pending::Pending;
use super::rules::goals::Goals;
use super::transform::{Dynamic, Grounded, Transform};
use super::{BodyKind, DT};
use crate::content::Defence;
use crate::geom::tube::ObstacleKind;
use crate::geom::{Pose, angle};
use crate::level::{self, EnemyTypeId, GroupId, Level, MouthId, Seal, ZoneId};
use glam::Vec3Swizzles;
use hecs::EntityBuilder;
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Gem;

/// Gems, seals and doors, which are there from the start.
pub fn gems_and_barriers(ctx: &TickContext, pending: &mut Pending) {
    let (level, points) = (ctx.level, ctx.tuning.points.prop);
    for gem in &level.gems {
        pending.spawn((BodyKind::Gem, Transform::new(gem.zone, Pose::at(gem.position)), Gem));
    }
    let mut barrier = |body_kind: BodyKind, transform: Transform, target: Damageable| {
        pending.spawn((body_kind, transform, Damageable { points, ..target }, Targetable, Dynamic));
    };
    for (index, mouth) in level.mouths.iter().enumerate() {
        let Some(kind) = mouth.seal else { continue };
        let defence = if kind == Seal::Armour { Defence::Armour } else { Defence::Invulnerable };
        let target = Damageable::new(defence, 2.0 * ctx.tuning.shells.damage, 0.7 * mouth.radius);
        let transform = Transform::new(mouth.land, mouth.pose);
        barrier(BodyKind::Seal { mouth: MouthId(index), kind }, transform, target);
    }
    for (index, zone) in level.zones.iter().enumerate() {
        let obstacles = zone.tunnel().into_iter().flat_map(|tunnel| &tunnel.obstacles).enumerate();
        for (obstacle, door) in obstacles.filter(|(_, it)| it.kind == ObstacleKind::Door) {
            let transform = Transform::new(ZoneId(index), Pose::at(door.centre));
            let target = Damageable::new(Defence::Unarmoured, 2.0, 0.6 * door.radius);
            barrier(BodyKind::Door { obstacle }, transform, target);
        }
    }
}

/// The wave that a group comes in: its own, or none.
fn wave_of(group: Option<GroupId>, level: &Level) -> Option<GroupId> {
    group.filter(|&group| level[group].is_wave)
}

fn start_tick(convoy: &level::Convoy) -> i32 {
    -((convoy.head_start / DT) as i32)
}

/// The tick at which the longest head start begins.
pub fn first_tick(level: &Level) -> i32 {
    let present = level.convoys.iter().filter(|convoy| wave_of(convoy.group, level).is_none());
    present.map(start_tick).min().unwrap_or(0)
}

/// The props, enemies, convoys and bosses of one wave, or with none, all that are in no wave.
pub fn wave(
    wave: Option<GroupId>,
    goals: &mut Goals,
    fights: &mut [BossFight],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let level = ctx.level;
    let is_due = |group: Option<GroupId>| wave_of(group, level) == wave;
    let mut add = |mut builder: EntityBuilder, group: Option<GroupId>| {
        if let Some(group) = group {
            builder.add(GroupMember::new(group)).add(Targetable);
        }
        goals.count_arrivals(group, 1);
        pending.spawn(builder.build());
    };
    for it in level.props.iter().filter(|it| is_due(it.group)) {
        add(prop(it, ctx), it.group);
    }
    for it in level.enemies.iter().filter(|it| is_due(it.group)) {
        let ai = TankAi::new(None, TankOrder::Guard(it.pose.position.xz()), ctx.tick);
        // No goal waits for what cannot be hurt.
        let group = it.group.filter(|_| level[it.kind].defence != Defence::Invulnerable);
        add(enemy(it.kind, Transform::new(it.zone, it.pose), ai, ctx), group);
    }
    for (index, convoy) in level.convoys.iter().enumerate().filter(|(_, it)| is_due(it.group)) {
        for rank in 0..convoy.tanks.len() {
            add(convoy_tank(index, rank, wave.is_some(), ctx), convoy.group);
        }
    }
    for (index, it) in level.bosses.iter().enumerate().filter(|(_, it)| is_due(it.group)) {
        let parts = enemy::boss_spawn::spawn(index, &mut fights[index], ctx, pending);
        goals.count_arrivals(it.group, parts);
    }
}

fn prop(prop: &level::Prop, ctx: &TickContext) -> EntityBuilder {
    let level::Prop { kind, height, .. } = *prop;
    let radius = ctx.level[kind].radius * height;
    let pays = ctx.level[kind].pays || prop.group.is_some();
    let target = Damageable {
        height: (height - radius).max(0.0),
        points: if pays { ctx.tuning.points.prop } else { 0 },
        ..Damageable::new(Defence::Unarmoured, (height / 10.0).ceil(), radius)
    };
    let transform = Transform::new(prop.zone, prop.pose);
    let mut builder = EntityBuilder::new();
    builder.add_bundle((BodyKind::Prop { kind, height }, transform, target, Grounded));
    // The scenery's grid is filled once, so what may come in a wave cannot be scenery.
    if prop.group.is_some() {
        builder.add(Dynamic);
    }
    builder
}

fn convoy_tank(index: usize, rank: usize, is_wave: bool, ctx: &TickContext) -> EntityBuilder {
    let (convoy, tuning) = (&ctx.level.convoys[index], &ctx.tuning.convoy);
    let named = &ctx.level[convoy.path];
    // A wave appears where its head start would have led.
    let (driven, starts) = if is_wave {
        (convoy.head_start * convoy.speed.unwrap_or(tuning.speed), ctx.tick)
    } else {
        (0.0, start_tick(convoy))
    };
    let distance =
        named.path.wrap_or_clamp(driven + (convoy.tanks.len() - 1 - rank) as f32 * tuning.spacing);
    let frame = named.path.frame(distance);
    let pose = Pose::angled(frame.position, angle::heading_of(frame.forward.xz()), 0.0, 0.0);
    let order = TankOrder::Follow { path: convoy.path, distance, into: convoy.into };
    let ai = TankAi::new(Some((index, rank)), order, starts);
    enemy(convoy.tanks[rank], Transform::new(named.zone, pose), ai, ctx)
}

fn enemy(
    kind: EnemyTypeId,
    mut transform: Transform,
    ai: TankAi,
    ctx: &TickContext,
) -> EntityBuilder {
    let enemy_type = &ctx.level[kind];
    let mut target = Damageable {
        points: enemy_type.points,
        ..Damageable::new(enemy_type.defence, enemy_type.health, enemy_type.radius)
    };
    let mut builder = EntityBuilder::new();
    target.flies = enemy_type.movement.flies();
    if !target.flies {
        target.lift = enemy_type.radius / 2.0;
        // Craters may have been dug before a wave comes.
        if let Some(ground) = ctx.ground(transform.zone) {
            transform.pose.position.y = ground.height(transform.position().xz());
            transform.last = transform.pose;
        }
    }
    enemy::add_movement(&mut builder, enemy_type, transform.pose, ai, ctx);
    let gun = Gun::new(enemy_type.attack, transform.pose.forward(), 0.5);
    builder.add_bundle((BodyKind::Enemy(kind), transform, target, gun, Targetable, Dynamic));
    builder
}
