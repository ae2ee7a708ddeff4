//! What follows from a goal being met, and how a run ends.

use crate::level::GoalEffect;
use crate::sim::context::TickContext;
use crate::sim::craft::shields;
use crate::sim::enemy::road;
use crate::sim::pending::Pending;
use crate::sim::prints::Prints;
use crate::sim::state::PlayState;
use crate::sim::transform::{Dynamic, Transform};
use crate::sim::{BodyKind, EventKind, spawn};
use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

pub fn decide(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let is_alive = play.craft.shields.lives > 0;
    // Diving too soon must be neither a dead end nor a way to skip a goal.
    // A chase simply ends.
    if !play.goals.wanted.is_chase() && std::mem::take(&mut play.tracker.is_cut_off) && is_alive {
        return shields::return_to_surface(&mut play.craft, ctx, pending);
    }
    let is_last = play.goals.current + 1 == ctx.level.goals.len();
    let is_done = play.goals.progress.0 >= play.goals.progress.1;
    if is_done {
        meet_goal(world, play, prints, ctx, pending);
    }
    let (outcome, event) = if is_done && is_last {
        (Outcome::Won, EventKind::Won)
    } else if !is_alive {
        (Outcome::Lost, EventKind::Lost)
    } else {
        return;
    };
    play.end = Some((outcome, play.tick.cast_unsigned()));
    pending.emit(event, play.craft.transform.spot());
}

fn meet_goal(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (goals, at) = (&mut play.goals, play.craft.transform.spot());
    pending.emit(EventKind::GoalMet { goal: goals.current }, at);
    let effects = &ctx.level.goals[goals.current].then;
    unseal(effects, world, pending);
    for effect in effects {
        match *effect {
            GoalEffect::Open(_) => {}
            GoalEffect::Prompt(prompt) => pending.emit(EventKind::Prompted { prompt }, at),
            GoalEffect::Wave(group) if goals.has_appeared(group) => {}
            GoalEffect::Wave(group) => {
                spawn::wave(Some(group), goals, &mut play.fights, ctx, pending);
                pending.commands.run_on(world);
                road::backdate_trails(world, group, prints, ctx);
                pending.emit(EventKind::WaveStarted, at);
            }
        }
    }
    goals.advance(ctx.level);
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
