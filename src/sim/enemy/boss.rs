//! Bosses: parts that are opened phase by phase.

use super::{gun::Gun, mount, tracks::Tracks};
use crate::content::Defence;
use crate::content::{Attack, Mount, Phase};
use crate::level::{Spot, ZoneId};
use crate::sim::damage::{Member, Quarry, Target};
use crate::sim::ease::approach;
use crate::sim::pending::{Blast, Cause, Pending};
use crate::sim::place::{Lively, Place};
use crate::sim::prints::Prints;
use crate::sim::stage::Stage;
use crate::sim::{DT, EventKind, Serial, Shape};
use glam::Vec3;
use hecs::{Entity, EntityBuilder, World};
use serde::Serialize;

/// Seconds from a phase's beginning to a fresh gun's first tell.
const RESPITE: f32 = 1.5;

/// One fight. There is one for each of the level's bosses.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Fight {
    /// None before it appears, and after it falls.
    phase: Option<usize>,
    pub distance: f32,
    speed: f32,
    /// The middle of its path.
    pub middle: Vec3,
    /// The health of all its parts: now, and at first.
    health: f32,
    full_health: f32,
    /// The earliest phase that still has a part, and the last part spawned of those left.
    earliest: Option<usize>,
    newest: Serial,
    /// Where that part is.
    pub at: Spot,
}

#[derive(Clone, Copy, Serialize)]
pub struct Part {
    pub boss: usize,
    pub mount: Mount,
    /// The body has none.
    opening: Option<Opening>,
}

/// The phase in which a part can be hurt, and how it then behaves.
#[derive(Clone, Copy, Serialize)]
struct Opening {
    phase: usize,
    guard: Defence,
    attack: Option<Attack>,
}

impl Part {
    pub fn is_body(&self) -> bool {
        self.opening.is_none()
    }
}

impl Fight {
    /// What is left of it, from 1 to 0, if it is alive in `zone`.
    pub fn share_left(&self, zone: ZoneId) -> Option<f32> {
        (self.phase.is_some() && self.at.zone == zone).then(|| self.health / self.full_health)
    }
}

/// Spawns the level's boss number `index`, and says how many of its parts a goal must see destroyed.
pub fn spawn(index: usize, fight: &mut Fight, stage: &Stage, pending: &mut Pending) -> u32 {
    let boss = &stage.level.bosses[index];
    let (plan, named) = (&stage.level[boss.kind], &stage.level[boss.path]);
    let samples = (0..16).map(|step| named.path.position(named.path.length() * step as f32 / 16.0));
    let middle = samples.sum::<Vec3>() / 16.0;
    *fight = Fight {
        phase: Some(0),
        middle,
        at: Spot { zone: named.zone, position: middle },
        ..Fight::default()
    };

    let mut add = |look: usize, target: Target, part: Part| {
        let pose = mount::pose(&part, &target, fight, stage);
        let mut builder = EntityBuilder::new();
        let gun = Gun::new(None, pose.forward(), RESPITE);
        builder.add_bundle((
            pending.serial(),
            Shape::Boss { kind: boss.kind, look },
            Place::new(named.zone, pose),
            target,
            gun,
            part,
            Lively,
        ));
        if part.opening.is_some() {
            builder.add(Quarry);
            boss.group.map(|group| builder.add(Member(group)));
        } else if let Some(body) = plan.body.as_ref().filter(|body| body.track_gauge > 0.0) {
            builder.add(Tracks::new(body.track_gauge));
        }
        pending.spawn(builder.build());
    };
    if let Some(body) = &plan.body {
        let (lift, height) = (body.lift, body.height);
        let target =
            Target { lift, height, ..Target::new(Defence::Invulnerable, 1.0, body.radius) };
        add(0, target, Part { boss: index, mount: body.mount, opening: None });
    }
    let (mut count, mut health, mut look) = (0, 0.0, plan.body.iter().count());
    for (phase, Phase { parts, .. }) in plan.phases.iter().enumerate() {
        for parts in parts {
            let opening = Some(Opening { phase, guard: parts.defence, attack: parts.attack });
            let target = Target {
                flies: parts.defence != Defence::Armour,
                points: stage.tuning.points.boss_part,
                ..Target::new(Defence::Invulnerable, parts.health, parts.radius)
            };
            for &mount in &parts.mounts {
                add(look, target, Part { boss: index, mount, opening });
                (count, health) = (count + 1, health + parts.health);
            }
            look += 1;
        }
    }
    (fight.health, fight.full_health) = (health, health);
    count
}

/// Moves each fight on to its next phase, or its end, once the open parts are gone.
pub fn advance(
    world: &mut World,
    fights: &mut [Fight],
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    for fight in fights.iter_mut() {
        (fight.health, fight.earliest, fight.newest) = (0.0, None, Serial::CRAFT);
    }
    for (&serial, place, part, target) in world.query_mut::<(&Serial, &Place, &Part, &Target)>() {
        let (fight, Some(Opening { phase, .. })) = (&mut fights[part.boss], part.opening) else {
            continue;
        };
        fight.earliest = Some(fight.earliest.map_or(phase, |earliest| earliest.min(phase)));
        fight.health += target.health;
        if serial > fight.newest {
            (fight.newest, fight.at) = (serial, place.spot());
        }
    }
    for (index, fight) in fights.iter_mut().enumerate() {
        let Some(phase) = std::mem::replace(&mut fight.phase, fight.earliest) else { continue };
        match fight.earliest {
            Some(next) if next != phase => begin_phase(index, next, fight, world, pending),
            Some(_) => {}
            None => fall(index, fight, world, prints, stage, pending),
        }
    }
}

fn begin_phase(
    index: usize,
    phase: usize,
    fight: &Fight,
    world: &mut World,
    pending: &mut Pending,
) {
    // Or the body's new attack would follow the old one's tell.
    for (part, gun) in world.query_mut::<(&Part, &mut Gun)>() {
        if part.boss == index {
            gun.stand_down(RESPITE);
        }
    }
    pending.tell(EventKind::BossPhaseBegan { phase: phase as u8 }, fight.at);
}

fn fall(
    index: usize,
    fight: &Fight,
    world: &mut World,
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    // All that is left is its body, if it has one.
    let mut at = fight.at;
    let parts = world.query_mut::<(Entity, &Serial, &Place, &Part)>().into_iter();
    for (entity, &serial, place, _) in parts.filter(|(.., part)| part.boss == index) {
        prints[place.zone.0].retire(serial, stage.time());
        at = place.spot();
        pending.commands.despawn(entity);
    }
    pending.blasts.push(Blast { at, radius: 30.0, cause: Cause::Wreckage });
    pending.tell(EventKind::BossDestroyed, at);
}

/// Moves each boss along its path, at the speed of its phase.
pub fn travel(fights: &mut [Fight], stage: &Stage) {
    for (index, fight) in fights.iter_mut().enumerate() {
        let Some(phase) = fight.phase.and_then(|phase| phases(index, stage).get(phase)) else {
            continue;
        };
        let path = &stage.level[stage.level.bosses[index].path].path;
        fight.speed = approach(fight.speed, phase.speed, 12.0);
        fight.distance = (fight.distance + fight.speed * DT) % path.length();
    }
}

/// Gives each part the guard and the attack that it has in its fight's phase.
pub fn arm(world: &mut World, fights: &[Fight], stage: &Stage) {
    for (part, target, gun) in world.query_mut::<(&Part, &mut Target, &mut Gun)>() {
        let Some(phase) = fights[part.boss].phase else { continue };
        (target.guard, gun.attack) = match part.opening {
            Some(opening) if opening.phase == phase => (opening.guard, opening.attack),
            Some(_) => (Defence::Invulnerable, None),
            None => (
                Defence::Invulnerable,
                phases(part.boss, stage).get(phase).and_then(|it| it.attack),
            ),
        };
    }
}

fn phases<'a>(boss: usize, stage: &Stage<'a>) -> &'a [Phase] {
    &stage.level[stage.level.bosses[boss].kind].phases
}
