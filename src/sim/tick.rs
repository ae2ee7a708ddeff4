//! The order of a tick.

use super::context::RunConfig;
use super::craft::{self, contact, obstacle, volume, weapons};
use super::enemy::{self, boss, drone, fighter, gun, mount, tracks};
use super::grid::SpatialIndex;
use super::pending::Pending;
use super::projectile::{bolt, shell, shockwave};
use super::state::{Entities, State};
use super::{Input, damage, explosion, rules, transform};

pub fn tick(
    state: &mut State,
    input: Input,
    config: &RunConfig,
    spatial: &mut SpatialIndex,
    pending: &mut Pending,
) {
    let State { world: Entities(world), terrain, prints, play } = state;
    play.tick += 1;
    let ctx = &config.context(terrain, play.tick);
    let craft = &mut play.craft;

    transform::save_previous(world);
    enemy::move_tanks(world, &mut play.formations, craft, prints, spatial, ctx, pending);
    fighter::fly(world, craft, ctx);
    drone::hover(world, ctx);
    boss::follow_path(&mut play.fights, ctx);
    boss::apply_phase(world, &play.fights, craft.speed, ctx);
    mount::update(world, &play.fights, ctx);
    tracks::roll(world, prints, ctx);
    spatial.fill_dynamic(world, ctx.tick);

    volume::update(craft, world, ctx);
    craft::steer(craft, input, ctx, pending);
    craft.print(prints, ctx.time());
    obstacle::pass(craft, world, ctx, pending);
    contact::touch(craft, world, spatial, ctx, pending);
    weapons::aim(craft, world, ctx);
    weapons::fire(craft, input.fire, ctx, pending);

    gun::announce(world, craft, &mut play.attack_pause, ctx, pending);
    gun::fire(world, craft, ctx, pending);
    bolt::fly(world, craft, spatial, ctx, pending);
    shell::fly(world, spatial, ctx, pending);
    shockwave::spread(world, craft, ctx, pending);
    let exploded = explosion::apply(world, craft, spatial, 0, ctx, pending);
    damage::apply(world, &mut play.goals, &mut play.formations, prints, ctx, pending);
    pending.commands.run_on(world);
    boss::advance(world, &mut play.fights, prints, ctx, pending);
    // What has just been destroyed explodes in the same tick.
    explosion::apply(world, craft, spatial, exploded, ctx, pending);

    if play.end.is_none() {
        rules::update(world, play, prints, input, ctx, pending);
    }
    (pending.harm, play.last_serial) = (None, pending.last_serial);
    pending.commands.run_on(world);
    explosion::dig(world, terrain, spatial, &config.tuning, pending);
    terrain.open_seals(&pending.events);
}
