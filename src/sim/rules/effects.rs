//! What goals and triggers bring about: waves, open tunnels and prompts.

use crate::level::GoalEffect;
use crate::sim::context::TickContext;
use crate::sim::enemy::road;
use crate::sim::pending::Pending;
use crate::sim::prints::Prints;
use crate::sim::state::PlayState;
use crate::sim::transform::{Dynamic, Transform};
use crate::sim::{BodyKind, EventKind, spawn};
use hecs::{Entity, World};

pub fn fire_triggers(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    for trigger in &ctx.level.triggers {
        if !play.goals.has_appeared(trigger.wave)
            && play.craft.transform.spot().is_within(trigger.radius, trigger.centre)
        {
            apply(&[GoalEffect::Wave(trigger.wave)], world, play, prints, ctx, pending);
        }
    }
}

pub fn meet_optional_goals(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    for (goal, optional) in ctx.level.optional_goals.iter().enumerate() {
        if !play.goals.is_optional_met[goal] && play.goals.was_ever_done(&optional.goal.task) {
            play.goals.is_optional_met[goal] = true;
            let event = EventKind::OptionalGoalMet { goal, points: optional.points };
            pending.emit(event, play.craft.transform.spot());
            apply(&optional.goal.then, world, play, prints, ctx, pending);
        }
    }
}

pub fn apply(
    effects: &[GoalEffect],
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (goals, at) = (&mut play.goals, play.craft.transform.spot());
    unseal(effects, world, pending);
    for effect in effects {
        match *effect {
            GoalEffect::Open(_) => {}
            GoalEffect::Prompt(prompt) => pending.emit(EventKind::Prompted { prompt }, at),
            GoalEffect::Wave(group) if goals.has_appeared(group) => {}
            GoalEffect::Wave(group) => {
                goals.start_wave(group);
                spawn::wave(Some(group), goals, &mut play.fights, ctx, pending);
                pending.commands.run_on(world);
                road::backdate_trails(world, group, prints, ctx);
                pending.emit(EventKind::WaveStarted, at);
            }
        }
    }
}

fn unseal(effects: &[GoalEffect], world: &mut World, pending: &mut Pending) {
    for (entity, transform, body_kind) in
        world.query_mut::<(Entity, &Transform, &BodyKind)>().with::<&Dynamic>()
    {
        if let BodyKind::Seal { mouth, .. } = *body_kind
            && effects.contains(&GoalEffect::Open(mouth))
        {
            pending.commands.despawn(entity);
            pending.emit(EventKind::SealOpened { mouth, kill: None }, transform.spot());
        }
    }
}
