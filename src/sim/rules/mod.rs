//! Winning and scoring.

pub mod chain;
mod collapse;
pub mod goals;
pub mod guide;
pub mod medals;
pub mod outcome;
pub mod trail;

use super::craft::{shields, volume};
use super::pending::Pending;
use super::prints::Prints;
use super::stage::Stage;
use super::state::Play;
use hecs::World;

/// Shields, goals and the score: the part of a tick that stops once the run is over.
pub fn judge(
    world: &mut World,
    play: &mut Play,
    prints: &mut [Prints],
    stage: &Stage,
    pending: &mut Pending,
) {
    let (craft, goals) = (&mut play.craft, &mut play.goals);
    shields::take_checkpoint(craft, stage, pending);
    shields::take_harm(craft, stage, pending);
    shields::restore_between_phases(craft, pending);
    volume::watch_for_stalemate(craft, &pending.events, stage);
    collapse::run(goals, craft, stage, pending);
    trail::follow(craft, &mut play.following, &play.files, stage, pending);
    goals.observe(craft, stage.level, pending);
    play.chain.update(craft, stage.tuning, pending);
    shields::respawn(craft, stage, pending);
    play.guide.update(world, goals, craft, stage);
    outcome::decide(world, play, prints, stage, pending);
}
