//! Bosses: parts on mounts about a path, opened phase by phase. The three are data in the tuning.

use super::gun::Gun;
use crate::geom::{Pose, angle, path::Path};
use crate::level::{self, Spot};
use crate::sim::damage::{Member, Quarry, Target};
use crate::sim::ease::{approach, closing};
use crate::sim::pending::{Blast, Cause, Pending};
use crate::sim::place::{Lively, Place};
use crate::sim::rules::chain::Feat;
use crate::sim::stage::Stage;
use crate::sim::tuning::{Attack, Mount};
use crate::sim::{BossPiece, DT, EventKind, Guard, Move, Serial, Shape};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, EntityBuilder, World};
use serde::Serialize;

/// One fight. There is one for each of the level's bosses.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Fight {
    /// None before it appears, and after it falls.
    phase: Option<usize>,
    distance: f32,
    speed: f32,
    /// The middle of its path.
    middle: Vec3,
    /// The health of all its parts: now, and at first.
    health: (f32, f32),
    /// Where it was last seen.
    at: Spot,
}

#[derive(Clone, Copy, Serialize)]
pub struct Part {
    boss: usize,
    mount: Mount,
    /// The phase in which it can be hurt, and how it then behaves. The body has none.
    opens: Option<(usize, Guard, Option<Attack>)>,
}

impl Fight {
    /// What is left of it, from 1 to 0, if it is alive in `zone`.
    pub fn share_left(&self, zone: level::ZoneId) -> Option<f32> {
        (self.phase.is_some() && self.at.zone == zone).then(|| self.health.0 / self.health.1)
    }
}

/// Spawns the level's boss number `index`, and says how many of its parts a goal must see destroyed.
pub fn spawn(index: usize, fight: &mut Fight, stage: &Stage, pending: &mut Pending) -> u32 {
    let boss = &stage.level.bosses[index];
    let (plan, named) = (stage.tuning.bosses.of(boss.kind), &stage.level[boss.path]);
    let samples = (0..16).map(|step| named.path.position(named.path.length() * step as f32 / 16.0));
    let middle = samples.sum::<Vec3>() / 16.0;
    *fight = Fight {
        phase: Some(0),
        middle,
        at: Spot { zone: named.zone, position: middle },
        ..Fight::default()
    };

    let mut add = |piece: BossPiece, target: Target, part: Part| {
        let pose = mounted(part.mount, piece, &target, fight, false, &named.path, stage);
        let mut builder = EntityBuilder::new();
        let gun = Gun::new(None, pose.forward(), 1.5);
        builder.add_bundle((
            pending.serial(),
            Shape::Boss(piece),
            Place::new(named.zone, pose),
            target,
            gun,
            part,
            Lively,
        ));
        if part.opens.is_some() {
            builder.add(Quarry);
            boss.group.map(|group| builder.add(Member(group)));
        }
        pending.spawn(builder.build());
    };
    if let Some(body) = &plan.body {
        let (lift, height) =
            if body.piece == BossPiece::CitadelTower { (0.0, 46.0) } else { (1.0, 0.0) };
        let target = Target { lift, height, ..Target::new(Guard::Shut, 1.0, body.radius) };
        add(body.piece, target, Part { boss: index, mount: body.mount, opens: None });
    }
    let (mut count, mut health) = (0, 0.0);
    for (phase, parts) in plan
        .phases
        .iter()
        .enumerate()
        .flat_map(|(at, it)| it.parts.iter().map(move |parts| (at, parts)))
    {
        for &mount in &parts.mounts {
            let target = Target {
                flies: parts.guard != Guard::Armour,
                points: stage.tuning.points.boss_part,
                ..Target::new(Guard::Shut, parts.health, parts.radius)
            };
            add(
                parts.piece,
                target,
                Part { boss: index, mount, opens: Some((phase, parts.guard, parts.attack)) },
            );
            (count, health) = (count + 1, health + parts.health);
        }
    }
    fight.health = (health, health);
    count
}

/// Moves each fight on to its next phase, or its end, once the open parts are gone.
pub fn advance(world: &mut World, fights: &mut [Fight], stage: &Stage, pending: &mut Pending) {
    for (index, fight) in fights.iter_mut().enumerate() {
        let Some(phase) = fight.phase else { continue };
        let (mut earliest, mut health) = (None::<usize>, 0.0);
        let mut newest = Serial::CRAFT;
        for (&serial, place, part, target) in world.query_mut::<(&Serial, &Place, &Part, &Target)>()
        {
            if let Some((opens, ..)) = part.opens.filter(|_| part.boss == index) {
                earliest = Some(earliest.map_or(opens, |it| it.min(opens)));
                health += target.health;
                if serial > newest {
                    (newest, fight.at) = (serial, place.spot());
                }
            }
        }
        (fight.phase, fight.health.0) = (earliest, health);
        match earliest {
            Some(next) if next != phase => {
                pending.tell(EventKind::BossPhaseBegan { phase: next as u8 }, fight.at)
            }
            Some(_) => {}
            None => fall(index, fight, world, stage, pending),
        }
    }
}

fn fall(index: usize, fight: &Fight, world: &mut World, stage: &Stage, pending: &mut Pending) {
    // All that is left is its body, if it has one.
    let mut at = fight.at;
    for (entity, place, _) in
        world.query_mut::<(Entity, &Place, &Part)>().into_iter().filter(|it| it.2.boss == index)
    {
        at = place.spot();
        pending.commands.despawn(entity);
    }
    pending.blasts.push(Blast { at, radius: 30.0, cause: Cause::Wreckage });
    pending.feats.push(Feat::new(Move::Boss, stage.tuning.points.boss, at));
    pending.tell(EventKind::BossDestroyed, at);
}

pub fn carry_parts(world: &mut World, fights: &mut [Fight], stage: &Stage) {
    for (fight, boss) in fights.iter_mut().zip(&stage.level.bosses) {
        if let Some(phase) =
            fight.phase.and_then(|phase| stage.tuning.bosses.of(boss.kind).phases.get(phase))
        {
            fight.speed = approach(fight.speed, phase.speed, 12.0);
            fight.distance =
                (fight.distance + fight.speed * DT) % stage.level[boss.path].path.length();
        }
    }
    for (place, shape, part, target, gun) in
        world.query_mut::<(&mut Place, &Shape, &Part, &mut Target, &mut Gun)>()
    {
        let (fight, boss) = (&fights[part.boss], &stage.level.bosses[part.boss]);
        let (Some(phase), &Shape::Boss(piece)) = (fight.phase, shape) else { continue };
        (target.guard, gun.attack) = match part.opens {
            Some((opens, guard, attack)) if opens == phase => (guard, attack),
            Some(_) => (Guard::Shut, None),
            None => (
                Guard::Shut,
                stage.tuning.bosses.of(boss.kind).phases.get(phase).and_then(|it| it.attack),
            ),
        };
        let is_open = target.guard != Guard::Shut;
        let pose =
            mounted(part.mount, piece, target, fight, is_open, &stage.level[boss.path].path, stage);
        // Eased, which smooths a hull over craters and flies a freed core out to its path.
        place.pose = place
            .pose
            .lerp(pose, closing(if matches!(part.mount, Mount::Fleeing(_)) { 1.2 } else { 10.0 }));
    }
}

fn mounted(
    mount: Mount,
    piece: BossPiece,
    target: &Target,
    fight: &Fight,
    is_open: bool,
    path: &Path,
    stage: &Stage,
) -> Pose {
    let grounded = |at: Vec2| {
        angle::lift(at, stage.ground(fight.at.zone).map_or(0.0, |ground| ground.height(at)))
    };
    let facing_out =
        |position: Vec3, out: Vec2| Pose::angled(position, angle::heading_of(out), 0.0, 0.0);
    let middle = fight.middle.xz();
    match mount {
        Mount::Hull(offset) => {
            let [back, front] =
                [-14.0, 14.0].map(|metres| grounded(path.position(fight.distance + metres).xz()));
            Pose::looking((back + front) / 2.0, front - back, Vec3::Y) * Pose::at(offset)
        }
        Mount::Trailing(behind) => {
            let distance = fight.distance - f32::from(behind);
            // A whole number of waves, so that there is no kink where the path closes.
            let waves = (path.length() / 130.0).round() * std::f32::consts::TAU / path.length();
            let [here, next] = [distance, distance + 4.0]
                .map(|along| path.position(along) + Vec3::Y * 6.0 * angle::sin(along * waves));
            Pose::looking(here, next - here, Vec3::Y)
        }
        Mount::Ground(offset) => {
            let lift = if piece == BossPiece::CitadelTower { 0.0 } else { target.radius };
            facing_out(grounded(middle + offset) + Vec3::Y * lift, offset)
        }
        Mount::Aloft(offset) => facing_out(fight.middle + angle::lift(offset, 0.0), offset),
        Mount::Fleeing(_) if is_open => {
            let frame = path.frame(fight.distance);
            Pose::looking(frame.position + Vec3::Y * 22.0, frame.forward, Vec3::Y)
        }
        Mount::Fleeing(offset) => Pose::at(grounded(middle) + offset),
    }
}
