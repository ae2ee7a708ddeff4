//! Winning and scoring.

pub mod chain;
mod collapse;
pub mod goals;
pub mod medals;
pub mod objective;
pub mod outcome;
pub mod trail;

use super::context::TickContext;
use super::craft::{shields, volume};
use super::pending::Pending;
use super::prints::Prints;
use super::state::PlayState;
use hecs::World;

/// Shields, goals and the score: the part of a tick that stops once the run is over.
pub fn update(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (craft, goals) = (&mut play.craft, &mut play.goals);
    shields::take_checkpoint(craft, ctx, pending);
    shields::take_damage(craft, ctx, pending);
    shields::restore_between_phases(craft, pending);
    volume::watch_for_stalemate(craft, &pending.events, ctx);
    collapse::run(goals, craft, ctx, pending);
    trail::follow(craft, &mut play.following, &play.formations, ctx, pending);
    goals.observe(craft, ctx.level, pending);
    play.chain.update(craft, ctx.tuning, pending);
    shields::respawn(craft, ctx, pending);
    play.tracker.update(world, goals, craft, ctx);
    outcome::decide(world, play, prints, ctx, pending);
}
