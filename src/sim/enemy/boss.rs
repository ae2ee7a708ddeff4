//! Bosses: their parts become vulnerable phase by phase.

use super::gun::Gun;
use crate::content::{Attack, Defence, Mount, Phase, Shutter};
use crate::level::{Spot, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::damage::Damageable;
use crate::sim::ease::approach;
use crate::sim::pending::{Explosion, ExplosionCause, Pending};
use crate::sim::prints::Prints;
use crate::sim::transform::Transform;
use crate::sim::{DT, EventKind, Serial};
use glam::Vec3;
use hecs::{Entity, World};
use serde::Serialize;

/// Seconds from a phase's beginning to a fresh gun's first warning.
pub const PHASE_PAUSE: f32 = 1.5;

/// One fight. There is one for each of the level's bosses.
#[derive(Clone, Copy, Default, Serialize)]
pub struct BossFight {
    /// None before it appears, and after it falls.
    pub phase: Option<usize>,
    pub distance: f32,
    pub speed: f32,
    /// The middle of its path.
    pub middle: Vec3,
    /// The health of all its parts: now, and at first.
    pub health: f32,
    pub full_health: f32,
    /// The earliest phase that still has a part, and the last part spawned of those left.
    pub earliest: Option<usize>,
    pub newest: Serial,
    /// Where that part is.
    pub at: Spot,
}

#[derive(Clone, Copy, Serialize)]
pub struct BossPart {
    pub boss: usize,
    pub mount: Mount,
    /// Its place among all the boss's parts.
    pub index: usize,
    /// The body has none.
    pub vulnerability: Option<Vulnerability>,
}

/// The phase in which a part can be hurt, and how it then behaves.
#[derive(Clone, Copy, Serialize)]
pub struct Vulnerability {
    pub phase: usize,
    pub defence: Defence,
    pub attack: Option<Attack>,
    pub shutter: Option<Shutter>,
}

impl BossPart {
    pub fn is_body(&self) -> bool {
        self.vulnerability.is_none()
    }
}

impl BossFight {
    /// What is left of it, from 1 to 0, if it is alive in `zone`.
    pub fn health_fraction(&self, zone: ZoneId) -> Option<f32> {
        (self.phase.is_some() && self.at.zone == zone).then(|| self.health / self.full_health)
    }
}

/// Moves each fight on to its next phase, or its end, once the open parts are gone.
pub fn advance(
    world: &mut World,
    fights: &mut [BossFight],
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    for fight in fights.iter_mut() {
        (fight.health, fight.earliest, fight.newest) = (0.0, None, Serial::CRAFT);
    }
    for (&serial, transform, part, target) in
        world.query_mut::<(&Serial, &Transform, &BossPart, &Damageable)>()
    {
        let Some(Vulnerability { phase, .. }) = part.vulnerability else { continue };
        let fight = &mut fights[part.boss];
        fight.earliest = Some(fight.earliest.map_or(phase, |earliest| earliest.min(phase)));
        fight.health += target.health;
        if serial > fight.newest {
            (fight.newest, fight.at) = (serial, transform.spot());
        }
    }
    for (index, fight) in fights.iter_mut().enumerate() {
        let Some(phase) = std::mem::replace(&mut fight.phase, fight.earliest) else { continue };
        match fight.earliest {
            Some(next) if next != phase => begin_phase(index, next, fight, world, pending),
            Some(_) => {}
            None => destroy(index, fight, world, prints, ctx, pending),
        }
    }
}

fn begin_phase(
    index: usize,
    phase: usize,
    fight: &BossFight,
    world: &mut World,
    pending: &mut Pending,
) {
    // Otherwise the body's new attack would be fired after the old one's warning.
    for (part, gun) in world.query_mut::<(&BossPart, &mut Gun)>() {
        if part.boss == index {
            gun.stand_down(PHASE_PAUSE);
        }
    }
    pending.emit(EventKind::BossPhaseBegan { phase: phase as u8 }, fight.at);
}

fn destroy(
    index: usize,
    fight: &BossFight,
    world: &mut World,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    // All that is left is its body, if it has one.
    let mut at = fight.at;
    let parts = world.query_mut::<(Entity, &Serial, &Transform, &BossPart)>().into_iter();
    for (entity, &serial, transform, _) in parts.filter(|(.., part)| part.boss == index) {
        prints[transform.zone.0].retire(serial, ctx.time());
        at = transform.spot();
        pending.commands.despawn(entity);
    }
    pending.explosions.push(Explosion { at, radius: 30.0, cause: ExplosionCause::Wreckage });
    pending.emit(EventKind::BossDestroyed, at);
}

/// Moves each boss along its path, at the speed of its phase.
pub fn follow_path(fights: &mut [BossFight], ctx: &TickContext) {
    for (index, fight) in fights.iter_mut().enumerate() {
        let Some(phase) = fight.phase.and_then(|phase| phases(index, ctx).get(phase)) else {
            continue;
        };
        let path = &ctx.level[ctx.level.bosses[index].path].path;
        fight.speed = approach(fight.speed, phase.speed, 12.0);
        fight.distance = (fight.distance + fight.speed * DT) % path.length();
    }
}

/// Gives each part the defence and the attack that it has in its fight's phase.
pub fn apply_phase(world: &mut World, fights: &[BossFight], craft_speed: f32, ctx: &TickContext) {
    let is_closed = |shutter: Shutter| {
        craft_speed < shutter.speed && ctx.time() % shutter.period > shutter.open
    };
    for (part, target, gun) in world.query_mut::<(&BossPart, &mut Damageable, &mut Gun)>() {
        let Some(phase) = fights[part.boss].phase else { continue };
        let body_attack = phases(part.boss, ctx).get(phase).and_then(|it| it.attack);
        (target.defence, gun.attack) = match part.vulnerability {
            Some(it) if it.phase != phase => (Defence::Invulnerable, None),
            Some(it) if it.shutter.is_some_and(is_closed) => (Defence::Closed, it.attack),
            Some(it) => (it.defence, it.attack),
            None => (Defence::Invulnerable, body_attack),
        };
    }
}

fn phases<'a>(boss: usize, ctx: &TickContext<'a>) -> &'a [Phase] {
    &ctx.level[ctx.level.bosses[boss].kind].phases
}
