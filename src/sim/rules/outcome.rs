//! What follows from a goal being met, and how a run ends.

use crate::level::GoalEffect;
use crate::sim::craft::shields;
use crate::sim::enemy::road;
use crate::sim::pending::Pending;
use crate::sim::place::{Lively, Place};
use crate::sim::prints::Prints;
use crate::sim::stage::Stage;
use crate::sim::state::Play;
use crate::sim::{EventKind, Shape, spawn};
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
    play: &mut Play,
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    let is_alive = play.craft.shields.lives > 0;
    // Diving too soon must be neither a dead end nor a way to skip a goal.
    if std::mem::take(&mut play.guide.is_cut_off) && is_alive {
        return shields::return_to_surface(&mut play.craft, stage, pending);
    }
    let is_last = play.goals.current + 1 == stage.level.goals.len();
    let is_done = play.goals.progress.0 >= play.goals.progress.1;
    if is_done {
        meet_goal(world, play, prints, stage, pending);
    }
    let (outcome, event) = if is_done && is_last {
        (Outcome::Won, EventKind::Won)
    } else if !is_alive {
        (Outcome::Lost, EventKind::Lost)
    } else {
        return;
    };
    play.end = Some((outcome, play.tick.cast_unsigned()));
    pending.tell(event, play.craft.place.spot());
}

fn meet_goal(
    world: &mut World,
    play: &mut Play,
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    let (goals, at) = (&mut play.goals, play.craft.place.spot());
    pending.tell(EventKind::GoalMet { goal: goals.current }, at);
    let effects = &stage.level.goals[goals.current].then;
    unseal(effects, world, pending);
    for effect in effects {
        match *effect {
            GoalEffect::Open(_) => {}
            GoalEffect::Prompt(prompt) => pending.tell(EventKind::Prompted { prompt }, at),
            GoalEffect::Wave(group) if goals.has_appeared(group) => {}
            GoalEffect::Wave(group) => {
                spawn::cast(Some(group), goals, &mut play.fights, stage, pending);
                pending.commands.run_on(world);
                road::backdate_trails(world, group, prints, stage);
                pending.tell(EventKind::WaveStarted, at);
            }
        }
    }
    goals.advance(stage.level);
    play.chain.bank(at, pending);
}

fn unseal(effects: &[GoalEffect], world: &mut World, pending: &mut Pending) {
    for (entity, place, shape) in world.query_mut::<(Entity, &Place, &Shape)>().with::<&Lively>() {
        if let Shape::Seal { mouth, .. } = *shape
            && effects.contains(&GoalEffect::Open(mouth))
        {
            pending.commands.despawn(entity);
            pending.tell(EventKind::SealOpened { mouth, kill: None }, place.spot());
        }
    }
}
