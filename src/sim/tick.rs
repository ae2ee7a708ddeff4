//! The order of a tick, and of a run's beginning.

use super::craft::{self, Craft, contact, obstacle, shields, volume, weapons};
use super::enemy::convoy::{self, File};
use super::enemy::{boss, drone, fighter, gun, transit};
use super::grid::Grids;
use super::pending::Pending;
use super::prints::Prints;
use super::rules::{chain::Chain, collapse, goals::Goals, guide::Guide, trail};
use super::shot::{bolt, shell, shockwave};
use super::stage::{Stage, Terrain};
use super::state::{Entities, Play, State};
use super::{
    DT, EventKind, Input, Outcome, Serial, Setup, Shape, Tuning, blast, damage, place, spawn,
};
use crate::level::{Effect, Level, MouthId};
use hecs::{Entity, World};

/// What stays the same throughout a run.
#[derive(Clone, Copy)]
pub struct Givens<'a> {
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub setup: Setup,
}

impl<'a> Givens<'a> {
    pub fn stage(self, terrain: &'a Terrain, tick: i32) -> Stage<'a> {
        Stage { level: self.level, tuning: self.tuning, terrain, seed: self.setup.seed, tick }
    }
}

pub fn tick(
    state: &mut State,
    input: Input,
    givens: Givens,
    grids: &mut Grids,
    pending: &mut Pending,
) {
    let State { world: Entities(world), terrain, prints, play } = state;
    play.tick += 1;
    let stage = &givens.stage(terrain, play.tick);
    let craft = &mut play.craft;

    place::remember(world);
    move_convoys(world, &mut play.files, craft, prints, grids, stage, pending);
    fighter::fly(world, craft, stage);
    drone::hover(world, stage);
    boss::carry_parts(world, &mut play.fights, stage);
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
    boss::advance(world, &mut play.fights, stage, pending);
    // What has just been destroyed blows up in its turn.
    blast::strike(world, craft, grids, bursts, stage, pending);

    if play.end.is_none() {
        judge(world, play, prints, stage, pending);
    }
    (pending.harm, play.last_serial) = (None, pending.last_serial);
    pending.feats.clear();
    pending.commands.run_on(world);
    blast::dig(world, terrain, grids, givens.tuning, pending);
    for event in &pending.events {
        if let EventKind::SealOpened { mouth } = event.kind {
            terrain.seals[mouth.0] = None;
        }
    }
}

fn move_convoys(
    world: &mut World,
    files: &mut [File],
    craft: &Craft,
    prints: &mut [Prints],
    grids: &Grids,
    stage: &Stage,
    pending: &mut Pending,
) {
    convoy::muster(world, files);
    convoy::think(world, files, craft, grids, stage);
    convoy::drive(world, prints, grids, stage);
    transit::carry(world, stage, pending);
}

/// Shields, goals and the score: all that stops once the run is over.
fn judge(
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
    collapse::run(goals, craft, stage, pending);
    trail::follow(craft, &mut play.followed, &play.files, stage, pending);
    goals.observe(craft, stage.level, pending);
    play.chain.update(craft, stage.tuning, pending);
    shields::respawn(craft, stage, pending);
    play.guide.update(world, goals, craft, stage);

    // Diving too soon must not be a dead end. A goal that is out of reach is given up, but the
    // last cannot be, so for that the craft goes back.
    let is_last = goals.current + 1 == stage.level.goals.len();
    let is_cut_off = std::mem::take(&mut play.guide.is_cut_off);
    let at = craft.place.spot();
    if is_cut_off && is_last && craft.shields.lives > 0 {
        return shields::send_to_start(craft, stage, pending);
    }
    if goals.task(stage.level).is_some_and(|task| goals.is_done(task) || is_cut_off && !is_last) {
        pending.tell(EventKind::GoalMet { goal: goals.current }, at);
        for effect in &stage.level.goals[goals.current].then {
            match *effect {
                Effect::Open(mouth) => unseal(mouth, world, pending),
                Effect::Prompt(prompt) => pending.tell(EventKind::Prompted { prompt }, at),
                Effect::Wave(group) if goals.has_appeared(group) => {}
                Effect::Wave(group) => {
                    spawn::cast(Some(group), goals, &mut play.fights, stage, pending);
                    pending.commands.run_on(world);
                    convoy::backdate_trails(world, group, prints, stage);
                    pending.tell(EventKind::WaveStarted, at);
                }
            }
        }
        goals.advance(stage.level);
        play.chain.bank(at, pending);
        if is_last {
            play.end = Some((Outcome::Won, play.tick.cast_unsigned()));
            return pending.tell(EventKind::Won, at);
        }
    }
    if craft.shields.lives == 0 {
        play.end = Some((Outcome::Lost, play.tick.cast_unsigned()));
        pending.tell(EventKind::Lost, at);
    }
}

fn unseal(opened: MouthId, world: &mut World, pending: &mut Pending) {
    for (entity, place, shape) in world.query_mut::<(Entity, &place::Place, &Shape)>() {
        if matches!(*shape, Shape::Seal { mouth, .. } if mouth == opened) {
            pending.commands.despawn(entity);
            pending.tell(EventKind::SealOpened { mouth: opened }, place.spot());
        }
    }
}

/// The state at tick 0: everything spawned, and the convoys' head start driven.
pub fn begin(givens: Givens) -> State {
    let level = givens.level;
    let (terrain, mut world) = (Terrain::new(level), World::new());
    let present = level
        .convoys
        .iter()
        .filter(|convoy| convoy.group.is_none_or(|group| !level[group].is_wave));
    let longest = present.map(|convoy| (convoy.head_start / DT) as i32).max().unwrap_or(0);
    let stage = &givens.stage(&terrain, -longest);
    let mut prints = vec![Prints::default(); level.zones.len()];
    let mut play = Play {
        tick: 0,
        end: None,
        last_serial: Serial::CRAFT,
        craft: Craft::new(stage, givens.setup),
        goals: Goals::new(level),
        guide: Guide::new(level.zones.len()),
        chain: Chain::default(),
        files: level.convoys.iter().map(|convoy| File::new(convoy.tanks.len())).collect(),
        fights: vec![boss::Fight::default(); level.bosses.len()],
        attack_pause: 0.0,
        followed: 0.0,
    };
    let (mut pending, mut grids) = (Pending::new(Serial::CRAFT), Grids::default());
    spawn::fittings(stage, &mut pending);
    spawn::cast(None, &mut play.goals, &mut play.fights, stage, &mut pending);
    pending.commands.run_on(&mut world);
    grids.fill_scenery(&mut world);
    for tick in -longest..0 {
        let stage = &givens.stage(&terrain, tick);
        // At a convoy's pace nothing moves far between these.
        if tick % 8 == 0 {
            grids.fill_lively(&mut world, tick);
        }
        place::remember(&mut world);
        move_convoys(
            &mut world,
            &mut play.files,
            &play.craft,
            &mut prints,
            &grids,
            stage,
            &mut pending,
        );
    }
    play.last_serial = pending.last_serial;
    State { world: Entities(world), terrain, prints, play }
}
