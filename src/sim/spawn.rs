//! From a level's lists to entities.

use super::damage::{Member, Quarry, Target};
use super::enemy::boss::{self, Fight};
use super::enemy::convoy::{Driver, Duty};
use super::enemy::{self, gun::Gun};
use super::pending::Pending;
use super::place::{Lively, Place, Standing};
use super::rules::goals::Goals;
use super::stage::Stage;
use super::{DT, Shape};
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
pub fn fittings(stage: &Stage, pending: &mut Pending) {
    let (level, smash) = (stage.level, stage.tuning.points.smash);
    for gem in &level.gems {
        let serial = pending.serial();
        pending.spawn((serial, Shape::Gem, Place::new(gem.zone, Pose::at(gem.position)), Gem));
    }
    let mut barrier = |shape: Shape, place: Place, target: Target| {
        let serial = pending.serial();
        pending.spawn((serial, shape, place, Target { points: smash, ..target }, Quarry, Lively));
    };
    for (index, mouth) in level.mouths.iter().enumerate() {
        let Some(kind) = mouth.seal else { continue };
        let guard = if kind == Seal::Armour { Defence::Armour } else { Defence::Invulnerable };
        let target = Target::new(guard, 2.0 * stage.tuning.shells.damage, 0.7 * mouth.radius);
        barrier(
            Shape::Seal { mouth: MouthId(index), kind },
            Place::new(mouth.land, mouth.pose),
            target,
        );
    }
    for (index, zone) in level.zones.iter().enumerate() {
        let obstacles = zone.tunnel().into_iter().flat_map(|tunnel| &tunnel.obstacles).enumerate();
        for (obstacle, door) in obstacles.filter(|(_, it)| it.kind == ObstacleKind::Door) {
            let place = Place::new(ZoneId(index), Pose::at(door.centre));
            let target = Target::new(Defence::Unarmoured, 2.0, 0.6 * door.radius);
            barrier(Shape::Door { obstacle }, place, target);
        }
    }
}

/// The wave that a group comes in: its own, or none.
fn wave_of(group: Option<GroupId>, level: &Level) -> Option<GroupId> {
    group.filter(|&group| level[group].is_wave)
}

fn sets_off(convoy: &level::Convoy) -> i32 {
    -((convoy.head_start / DT) as i32)
}

/// The tick at which the longest head start begins.
pub fn first_tick(level: &Level) -> i32 {
    let present = level.convoys.iter().filter(|convoy| wave_of(convoy.group, level).is_none());
    present.map(sets_off).min().unwrap_or(0)
}

/// The props, enemies, convoys and bosses of one wave, or with none, all that are in no wave.
pub fn cast(
    wave: Option<GroupId>,
    goals: &mut Goals,
    fights: &mut [Fight],
    stage: &Stage,
    pending: &mut Pending,
) {
    let level = stage.level;
    let is_due = |group: Option<GroupId>| wave_of(group, level) == wave;
    let mut add = |mut builder: EntityBuilder, group: Option<GroupId>, pending: &mut Pending| {
        if let Some(group) = group {
            builder.add(Member(group)).add(Quarry);
        }
        goals.count_arrivals(group, 1);
        builder.add(pending.serial());
        pending.spawn(builder.build());
    };
    for it in level.props.iter().filter(|it| is_due(it.group)) {
        add(prop(it, stage), it.group, pending);
    }
    for it in level.enemies.iter().filter(|it| is_due(it.group)) {
        let driver = Driver::new(None, Duty::Guard(it.pose.position.xz()), stage.tick);
        add(enemy(it.kind, Place::new(it.zone, it.pose), driver, stage), it.group, pending);
    }
    for (index, convoy) in level.convoys.iter().enumerate().filter(|(_, it)| is_due(it.group)) {
        for rank in 0..convoy.tanks.len() {
            add(marcher(index, rank, wave.is_some(), stage), convoy.group, pending);
        }
    }
    for (index, it) in level.bosses.iter().enumerate().filter(|(_, it)| is_due(it.group)) {
        goals.count_arrivals(it.group, boss::spawn(index, &mut fights[index], stage, pending));
    }
}

fn prop(prop: &level::Prop, stage: &Stage) -> EntityBuilder {
    let level::Prop { kind, height, .. } = *prop;
    let radius = stage.level[kind].radius * height;
    let target = Target {
        height: (height - radius).max(0.0),
        points: if stage.level[kind].pays || prop.group.is_some() {
            stage.tuning.points.smash
        } else {
            0
        },
        ..Target::new(Defence::Unarmoured, (height / 10.0).ceil(), radius)
    };
    let mut builder = EntityBuilder::new();
    builder.add_bundle((
        Shape::Prop { kind, height },
        Place::new(prop.zone, prop.pose),
        target,
        Standing,
    ));
    // The scenery's grid is filled once, so what may come in a wave cannot be scenery.
    if prop.group.is_some() {
        builder.add(Lively);
    }
    builder
}

fn marcher(index: usize, rank: usize, is_wave: bool, stage: &Stage) -> EntityBuilder {
    let (convoy, tuning) = (&stage.level.convoys[index], &stage.tuning.convoy);
    let named = &stage.level[convoy.path];
    // A wave appears where its head start would have led.
    let (driven, starts) = if is_wave {
        (convoy.head_start * tuning.speed, stage.tick)
    } else {
        (0.0, sets_off(convoy))
    };
    let distance =
        named.path.wrap_or_clamp(driven + (convoy.tanks.len() - 1 - rank) as f32 * tuning.spacing);
    let frame = named.path.frame(distance);
    let pose = Pose::angled(frame.position, angle::heading_of(frame.forward.xz()), 0.0, 0.0);
    let duty = Duty::March { path: convoy.path, distance, into: convoy.into };
    enemy(
        convoy.tanks[rank],
        Place::new(named.zone, pose),
        Driver::new(Some((index, rank)), duty, starts),
        stage,
    )
}

fn enemy(kind: EnemyTypeId, mut place: Place, driver: Driver, stage: &Stage) -> EntityBuilder {
    let enemy_type = &stage.level[kind];
    let mut target = Target {
        points: enemy_type.points,
        ..Target::new(enemy_type.defence, enemy_type.health, enemy_type.radius)
    };
    let mut builder = EntityBuilder::new();
    target.flies = enemy_type.movement.flies();
    if !target.flies {
        target.lift = enemy_type.radius / 2.0;
        // Craters may have been dug before a wave comes.
        if let Some(ground) = stage.ground(place.zone) {
            place.pose.position.y = ground.height(place.position().xz());
            place.last = place.pose;
        }
    }
    enemy::add_movement(&mut builder, enemy_type.movement, place.pose, driver, stage);
    let gun = Gun::new(Some(enemy_type.attack), place.pose.forward(), 0.5);
    builder.add_bundle((Shape::Enemy(kind), place, target, gun, Quarry, Lively));
    builder
}
