//! Moving on from a goal that is met, and how a run ends.

use super::effects;
use crate::sim::EventKind;
use crate::sim::context::TickContext;
use crate::sim::craft::shields;
use crate::sim::pending::Pending;
use crate::sim::prints::Prints;
use crate::sim::state::PlayState;
use hecs::World;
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
    // A player who enters a tunnel before meeting the goal is returned to the surface.
    // A chase simply ends.
    if !play.goals.wanted.is_chase() && std::mem::take(&mut play.tracker.is_cut_off) && is_alive {
        return shields::return_to_surface(&mut play.craft, ctx, pending);
    }
    let is_last = play.goals.current + 1 == ctx.level.goals.len();
    let is_done = play.goals.progress.0 >= play.goals.progress.1;
    if is_done {
        let goal = play.goals.current;
        pending.emit(EventKind::GoalMet { goal }, play.craft.transform.spot());
        effects::apply(&ctx.level.goals[goal].then, world, play, prints, ctx, pending);
        play.goals.advance(ctx.level);
    }
    let (outcome, event) = if is_done && is_last {
        (Outcome::Won, EventKind::Won)
    } else if !is_alive {
        (Outcome::Lost, EventKind::Lost)
    } else {
        return;
    };
    play.end = Some((outcome, play.run_ticks()));
    pending.emit(event, play.craft.transform.spot());
}
