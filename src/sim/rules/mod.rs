//! Winning and scoring.

mod chase;
mod collapse;
mod effects;
pub mod goals;
pub mod hunt;
pub mod medals;
pub mod objective;
pub mod outcome;
mod race;
pub mod score;

use super::context::TickContext;
use super::craft::{boost, momentum, shields, volume};
use super::enemy::boss_spawn;
use super::pending::Pending;
use super::prints::Prints;
use super::state::PlayState;
use super::{EventKind, Input};
use hecs::World;

/// Shields, goals and the score: the part of a tick that stops once the run is over.
pub fn update(
    world: &mut World,
    play: &mut PlayState,
    prints: &mut [Prints],
    input: Input,
    ctx: &TickContext,
    pending: &mut Pending,
) {
    let (craft, goals) = (&mut play.craft, &mut play.goals);
    shields::take_checkpoint(craft, ctx, pending);
    shields::take_damage(craft, ctx, pending);
    shields::restore_between_phases(craft, pending);
    play.hunt.iter_mut().for_each(|hunt| hunt::update(hunt, craft, ctx, pending));
    volume::watch_for_stalemate(craft, &pending.events, ctx);
    collapse::run(goals, craft, ctx, pending);
    chase::update(world, goals, craft, play.tracker.is_cut_off, ctx, pending);
    race::update(goals, craft, input, ctx, pending);
    goals.observe(craft, ctx.level, pending);
    effects::fire_triggers(world, play, prints, ctx, pending);
    effects::meet_optional_goals(world, play, prints, ctx, pending);
    let (craft, goals) = (&mut play.craft, &mut play.goals);
    play.score.update(craft.speed, ctx.tuning, pending);
    momentum::handle_events(craft, &pending.events, ctx.tuning);
    boost::earn(&mut craft.boost, &pending.events, &ctx.tuning.boost);
    if pending.events.iter().any(|event| event.kind == EventKind::CraftDestroyed) {
        let (fights, zone) = (play.fights.iter().enumerate(), craft.transform.zone);
        for (boss, fight) in fights.filter(|(_, it)| it.health_fraction(zone).is_some()) {
            boss_spawn::restart_phase(boss, fight, world, goals, ctx, pending);
        }
    }
    shields::respawn(craft, ctx, pending);
    play.tracker.update(world, goals, craft, prints[craft.transform.zone.0].trail_grid(), ctx);
    outcome::decide(world, play, prints, ctx, pending);
}
