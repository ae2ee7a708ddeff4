//! What follows from a goal being met, and how a run ends.

use crate::level::{Effect, MouthId};
use crate::sim::craft::shields;
use crate::sim::enemy::road;
use crate::sim::pending::Pending;
use crate::sim::place::Place;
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
    // Diving too soon must not be a dead end. A goal that is out of reach is given up, but the
    // last cannot be, so for that the craft goes back.
    let is_cut_off = std::mem::take(&mut play.guide.is_cut_off);
    let is_last = play.goals.current + 1 == stage.level.goals.len();
    let is_alive = play.craft.shields.lives > 0;
    if is_cut_off && is_last && is_alive {
        return shields::send_to_start(&mut play.craft, stage, pending);
    }
    let is_done = play.goals.task(stage.level).is_some_and(|task| play.goals.is_done(task));
    if is_done || is_cut_off && !is_last {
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
    for effect in &stage.level.goals[goals.current].then {
        match *effect {
            Effect::Open(mouth) => unseal(mouth, world, pending),
            Effect::Prompt(prompt) => pending.tell(EventKind::Prompted { prompt }, at),
            Effect::Wave(group) if goals.has_appeared(group) => {}
            Effect::Wave(group) => {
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

fn unseal(opened: MouthId, world: &mut World, pending: &mut Pending) {
    for (entity, place, shape) in world.query_mut::<(Entity, &Place, &Shape)>() {
        if matches!(*shape, Shape::Seal { mouth, .. } if mouth == opened) {
            pending.commands.despawn(entity);
            pending.tell(EventKind::SealOpened { mouth: opened }, place.spot());
        }
    }
}
