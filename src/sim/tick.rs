//! The order of a tick.

use super::craft::{self, contact, obstacle, volume, weapons};
use super::enemy::{self, boss, drone, fighter, gun, mount, tracks};
use super::grid::Grids;
use super::pending::Pending;
use super::shot::{bolt, shell, shockwave};
use super::stage::Givens;
use super::state::{Entities, State};
use super::{Input, blast, damage, place, rules};

pub fn tick(
    state: &mut State,
    input: Input,
    givens: &Givens,
    grids: &mut Grids,
    pending: &mut Pending,
) {
    let State { world: Entities(world), terrain, prints, play } = state;
    play.tick += 1;
    let stage = &givens.stage(terrain, play.tick);
    let craft = &mut play.craft;

    place::remember(world);
    enemy::move_tanks(world, &mut play.files, craft, prints, grids, stage, pending);
    fighter::fly(world, craft, stage);
    drone::hover(world, stage);
    boss::travel(&mut play.fights, stage);
    boss::arm(world, &play.fights, stage);
    mount::carry(world, &play.fights, stage);
    tracks::roll(world, prints, stage);
    grids.fill_lively(world, stage.tick);

    volume::update(craft, world, stage);
    craft::steer(craft, input, stage, pending);
    craft.print(prints, stage.time());
    obstacle::pass(craft, world, stage, pending);
    contact::touch(craft, world, grids, stage, pending);
    weapons::aim(craft, world, stage);
    weapons::fire(craft, input.fire, stage, pending);

    gun::announce(world, craft, &mut play.attack_pause, stage, pending);
    gun::fire(world, craft, stage, pending);
    bolt::fly(world, craft, grids, stage, pending);
    shell::fly(world, grids, stage, pending);
    shockwave::spread(world, craft, stage, pending);
    let bursts = blast::strike(world, craft, grids, 0, stage, pending);
    damage::apply(world, &mut play.goals, prints, stage, pending);
    pending.commands.run_on(world);
    boss::advance(world, &mut play.fights, prints, stage, pending);
    // What has just been destroyed blows up in its turn.
    blast::strike(world, craft, grids, bursts, stage, pending);

    if play.end.is_none() {
        rules::judge(world, play, prints, stage, pending);
    }
    (pending.harm, play.last_serial) = (None, pending.last_serial);
    pending.commands.run_on(world);
    blast::dig(world, terrain, grids, &givens.tuning, pending);
    terrain.open_seals(&pending.events);
}
