//! Spawns a boss, and puts its current phase back when the craft is destroyed.

use super::boss::{BossFight, BossPart, PHASE_PAUSE, Vulnerability};
use super::{gun::Gun, mount, tracks::Tracks};
use crate::content::{BossType, Defence};
use crate::level::Spot;
use crate::sim::BodyKind;
use crate::sim::context::TickContext;
use crate::sim::damage::{Damageable, GroupMember, Targetable};
use crate::sim::pending::Pending;
use crate::sim::rules::goals::Goals;
use crate::sim::transform::{Dynamic, Transform};
use glam::Vec3;
use hecs::{EntityBuilder, World};

/// A part as it starts, with its place in `BossType::looks`.
type NewPart = (usize, Damageable, BossPart);

/// Spawns the level's boss number `boss`, and says how many of its parts a goal must see destroyed.
pub fn spawn(boss: usize, fight: &mut BossFight, ctx: &TickContext, pending: &mut Pending) -> u32 {
    let (boss_type, named) = (boss_type(boss, ctx), &ctx.level[ctx.level.bosses[boss].path]);
    let samples = (0..16).map(|step| named.path.position(named.path.length() * step as f32 / 16.0));
    let (middle, parts) = (samples.sum::<Vec3>() / 16.0, parts(boss, ctx));
    let health = parts.iter().map(|(_, target, _)| target.health).sum();
    let at = Spot { zone: named.zone, position: middle };
    *fight = BossFight { phase: Some(0), middle, at, ..BossFight::default() };
    (fight.health, fight.full_health) = (health, health);
    if let Some(body) = &boss_type.body {
        let (lift, height) = (body.lift, body.height);
        let target =
            Damageable { lift, height, ..Damageable::new(Defence::Invulnerable, 1.0, body.radius) };
        let part = BossPart { boss, mount: body.mount, index: usize::MAX, vulnerability: None };
        add((0, target, part), fight, ctx, pending);
    }
    parts.iter().for_each(|&part| add(part, fight, ctx, pending));
    parts.len() as u32
}

/// Repairs the current phase's parts. Those that come back have paid already, and pay no more.
pub fn restart_phase(
    boss: usize,
    fight: &BossFight,
    world: &mut World,
    goals: &mut Goals,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let mut missing = parts(boss, ctx);
    missing.retain(|(.., part)| part.vulnerability.map(|it| it.phase) == fight.phase);
    for (part, target) in world.query_mut::<(&BossPart, &mut Damageable)>() {
        let is_this = |(.., new): &NewPart| (new.boss, new.index) == (part.boss, part.index);
        if let Some(found) = missing.iter().position(is_this) {
            target.health = missing.remove(found).1.health;
        }
    }
    goals.count_repairs(ctx.level.bosses[boss].group, missing.len() as u32);
    for (look, target, part) in missing {
        add((look, Damageable { points: 0, ..target }, part), fight, ctx, pending);
    }
}

fn boss_type<'a>(boss: usize, ctx: &TickContext<'a>) -> &'a BossType {
    &ctx.level[ctx.level.bosses[boss].kind]
}

fn parts(boss: usize, ctx: &TickContext) -> Vec<NewPart> {
    let (boss_type, mut all) = (boss_type(boss, ctx), Vec::new());
    let phases = boss_type.phases.iter().enumerate();
    let types = phases.flat_map(|(phase, it)| it.parts.iter().map(move |part| (phase, part)));
    for (look, (phase, part)) in (boss_type.body.iter().count()..).zip(types) {
        let (defence, attack, shutter) = (part.defence, part.attack, part.shutter);
        let vulnerability = Some(Vulnerability { phase, defence, attack, shutter });
        let target = Damageable {
            flies: defence != Defence::Armour,
            points: ctx.tuning.points.boss_part,
            ..Damageable::new(Defence::Invulnerable, part.health, part.radius)
        };
        for &mount in &part.mounts {
            all.push((look, target, BossPart { boss, mount, index: all.len(), vulnerability }));
        }
    }
    all
}

fn add((look, target, part): NewPart, fight: &BossFight, ctx: &TickContext, pending: &mut Pending) {
    let (boss, pose) = (&ctx.level.bosses[part.boss], mount::pose(&part, &target, fight, ctx));
    let kind = BodyKind::Boss { kind: boss.kind, look };
    let gun = Gun::new(None, pose.forward(), PHASE_PAUSE);
    let mut builder = EntityBuilder::new();
    builder.add_bundle((kind, Transform::new(fight.at.zone, pose), target, gun, part, Dynamic));
    let gauge = ctx.level[boss.kind].body.as_ref().map_or(0.0, |body| body.track_gauge);
    if part.vulnerability.is_some() {
        builder.add(Targetable);
        boss.group.map(|group| builder.add(GroupMember::new(group)));
    } else if gauge > 0.0 {
        builder.add(Tracks::new(gauge));
    }
    pending.spawn(builder.build());
}
