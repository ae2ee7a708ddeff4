//! Enemy tanks' drivers: following a path in file, going round things, and turning to fight.

use super::transit::Transit;
use crate::geom::{angle, ground::Ground, path::Path};
use crate::level::{GroupId, MouthId, PathId, ZoneId};
use crate::sim::craft::{Craft, Form};
use crate::sim::damage::{Member, Target};
use crate::sim::grid::Grids;
use crate::sim::place::Place;
use crate::sim::prints::{Footing, GAUGE, Links, Prints, Stride, TRACK_WIDTH};
use crate::sim::stage::Stage;
use crate::sim::tank::{Tank, Throttle};
use crate::sim::{DT, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;
use serde::Serialize;

/// A driver thinks this seldom, and steers for the same point in between.
const TICKS_BETWEEN_THOUGHTS: u32 = 12;
/// Metres ahead that it steers for.
const LOOK_AHEAD: f32 = 18.0;
const HALF_WIDTH: f32 = (GAUGE + TRACK_WIDTH) / 2.0;

#[derive(Clone, Copy, Serialize)]
pub struct Driver {
    /// The convoy's index in the level, and its place in the file.
    pub file: Option<(usize, usize)>,
    pub duty: Duty,
    /// The tick at which its head start begins.
    starts: i32,
    aim: Vec2,
    speed: f32,
    /// Metres to the right of the path, to get round something.
    detour: f32,
}

#[derive(Clone, Copy, Serialize)]
pub enum Duty {
    March {
        path: PathId,
        distance: f32,
        into: Option<MouthId>,
    },
    /// From the end of the path to a mouth.
    Approach(MouthId),
    Transit(Transit),
    Guard(Vec2),
}

/// What each convoy's tanks know of each other.
#[derive(Clone, Serialize)]
pub struct File {
    /// How far along its path each tank is, leader first, for those still on one.
    pub marchers: Vec<Option<(PathId, f32)>>,
    /// Whether any of them has been hit.
    is_alarmed: bool,
}

impl File {
    pub fn new(tanks: usize) -> Self {
        Self { marchers: vec![None; tanks], is_alarmed: false }
    }
}

impl Driver {
    pub fn new(file: Option<(usize, usize)>, duty: Duty, starts: i32) -> Self {
        Self { file, duty, starts, aim: Vec2::ZERO, speed: 0.0, detour: 0.0 }
    }

    pub fn has_started(&self, tick: i32) -> bool {
        tick >= self.starts
    }
}

pub fn muster(world: &mut World, files: &mut [File]) {
    files.iter_mut().for_each(|file| file.marchers.fill(None));
    for (driver, target) in world.query_mut::<(&Driver, &Target)>() {
        let Some((convoy, rank)) = driver.file else { continue };
        files[convoy].is_alarmed |= target.hit_at.is_finite();
        if let Duty::March { path, distance, .. } = driver.duty {
            files[convoy].marchers[rank] = Some((path, distance));
        }
    }
}

pub fn think(world: &mut World, files: &[File], craft: &Craft, grids: &Grids, stage: &Stage) {
    for (&serial, place, tank, driver) in world.query_mut::<(&Serial, &Place, &Tank, &mut Driver)>()
    {
        if !driver.has_started(stage.tick) || !stage.is_turn_of(serial, TICKS_BETWEEN_THOUGHTS) {
            continue;
        }
        let (tuning, at) = (&stage.tuning.convoy, tank.foot.xz());
        let file = driver.file.map(|(convoy, rank)| (&files[convoy], rank));
        let is_near = stage.tick >= 0
            && place.zone == craft.place.zone
            && at.distance(craft.position().xz()) < tuning.fight_range;
        // A convoy runs from a wing, which it cannot catch, and turns on a tank that has hit it.
        let is_provoked =
            matches!(craft.form, Form::Tread(_)) && file.is_some_and(|(file, _)| file.is_alarmed);
        (driver.aim, driver.speed) = match driver.duty {
            Duty::Transit(_) => continue,
            Duty::Guard(post) if is_near && at.distance(post) < tuning.fight_range => {
                (circling(serial, at, craft, stage), tuning.fight_speed)
            }
            Duty::March { .. } if is_near && is_provoked => {
                (circling(serial, at, craft, stage), tuning.fight_speed)
            }
            Duty::Guard(post) => {
                (post, if at.distance(post) > tuning.spacing { tuning.speed } else { 0.0 })
            }
            Duty::Approach(mouth) => {
                let door = stage.level[mouth].pose.position.xz();
                if !stage.admits(mouth) && at.distance(door) < 2.0 * tuning.spacing {
                    driver.duty = Duty::Guard(at);
                }
                (door, tuning.speed)
            }
            Duty::March { path, distance, into } => {
                let track = &stage.level[path].path;
                let distance = track.closest_near(tank.foot, distance, 2.0 * LOOK_AHEAD).distance;
                driver.duty = match into {
                    _ if track.is_closed() || distance < track.length() - LOOK_AHEAD => {
                        Duty::March { path, distance, into }
                    }
                    Some(mouth) => Duty::Approach(mouth),
                    None => Duty::Guard(at),
                };
                let aim = way_ahead(
                    serial,
                    place.zone,
                    track,
                    distance,
                    &mut driver.detour,
                    grids,
                    stage,
                );
                (
                    aim,
                    tuning.speed
                        * file.map_or(1.0, |(file, rank)| pace(file, rank, path, distance, stage)),
                )
            }
        };
    }
}

/// The factor on its speed that keeps its distance from the tank in front.
fn pace(file: &File, rank: usize, path: PathId, distance: f32, stage: &Stage) -> f32 {
    let track = &stage.level[path].path;
    let ahead = file.marchers[..rank].iter().rev().flatten().find(|(other, _)| *other == path);
    ahead.map_or(1.0, |(_, front)| {
        let gap = if track.is_closed() {
            (front - distance).rem_euclid(track.length())
        } else {
            front - distance
        };
        // One that it has overtaken in a fight is no reason to stop.
        if gap < 0.0 {
            1.0
        } else {
            (2.0 * gap / stage.tuning.convoy.spacing - 1.0).clamp(0.2, 1.25)
        }
    })
}

/// A point ahead on the path, as little to one side as will clear wrecks, props and craters.
fn way_ahead(
    serial: Serial,
    zone: ZoneId,
    track: &Path,
    distance: f32,
    detour: &mut f32,
    grids: &Grids,
    stage: &Stage,
) -> Vec2 {
    let beside = |ahead: f32, right: f32| lane(serial, track, distance + ahead, right, stage);
    let is_blocked = |at: Vec2| {
        let mut is_taken = stage.ground(zone).is_some_and(|ground| is_cratered(ground, at));
        grids.near(zone, at, HALF_WIDTH, |near| is_taken |= near.blocks && !near.is_tank);
        is_taken
    };
    // Having begun to go round one way, it keeps to that way.
    let side = if *detour < 0.0 { -1.0 } else { 1.0 };
    let choices = [0.0, 10.0, 19.0, -10.0, -19.0].map(|metres| metres * side);
    let is_open = |right: &f32| {
        ![0.4, 1.0, 1.6].iter().any(|share| is_blocked(beside(share * LOOK_AHEAD, *right)))
    };
    *detour = choices.into_iter().find(is_open).unwrap_or(*detour);
    beside(LOOK_AHEAD, *detour)
}

/// Where a tank drives. Odd and even ones swing opposite ways, which braids two pairs of ruts.
fn lane(serial: Serial, track: &Path, distance: f32, right: f32, stage: &Stage) -> Vec2 {
    let swing = if serial.0.is_multiple_of(2) { 1.0 } else { -1.0 };
    let weave = swing * stage.tuning.convoy.weave * angle::sin(distance / 55.0);
    let frame = track.frame(distance);
    frame.position.xz() + frame.forward.xz().perp().normalize_or_zero() * (weave + right)
}

/// A wave has no past in which to drive, so the prints that it would have left are laid at once.
pub fn backdate_trails(world: &mut World, wave: GroupId, prints: &mut [Prints], stage: &Stage) {
    for (&maker, member, driver) in world.query_mut::<(&Serial, &Member, &Driver)>() {
        let Duty::March { path, distance, .. } = driver.duty else { continue };
        let (named, links) = (&stage.level[path], &mut Links::default());
        let footing = |step: u32| {
            let [position, next] =
                [0.0, 2.0].map(|ahead| lane(maker, &named.path, step as f32 + ahead, 0.0, stage));
            Footing { position, facing: (next - position).try_normalize().unwrap_or(Vec2::X) }
        };
        for step in (1..distance as u32).filter(|_| member.0 == wave) {
            let (from, to) = (footing(step - 1), footing(step));
            let (run, turn) =
                (from.position.distance(to.position), from.facing.perp_dot(to.facing));
            let belts = [run + turn * GAUGE / 2.0, run - turn * GAUGE / 2.0];
            prints[named.zone.0].stamp(
                links,
                &Stride { from, to, belts, maker, is_hostile: true, time: stage.time() },
            );
        }
    }
}

fn is_cratered(ground: &Ground, at: Vec2) -> bool {
    ground.scorch((at / ground.cell()).round().as_ivec2()) > 0.3
}

/// A point that takes it round the craft, one way or the other, at the standoff.
fn circling(serial: Serial, at: Vec2, craft: &Craft, stage: &Stage) -> Vec2 {
    let centre = craft.position().xz();
    let out = (at - centre).try_normalize().unwrap_or(Vec2::X);
    let way = if stage.chance(serial, 2) < 0.5 { -0.6 } else { 0.6 };
    centre + (out + out.perp() * way).normalize() * stage.tuning.convoy.standoff
}

pub fn drive(world: &mut World, prints: &mut [Prints], grids: &Grids, stage: &Stage) {
    let tanks = world.query_mut::<(&Serial, &mut Place, &mut Tank, &mut Links, &Driver)>();
    for (&serial, place, tank, links, driver) in tanks {
        if !driver.has_started(stage.tick) || matches!(driver.duty, Duty::Transit(_)) {
            links.lift();
            continue;
        }
        if stage.is_turn_of(serial, 2) {
            jostle(serial, place.zone, tank, grids, stage);
        }
        // Parked, it costs nothing until it is shoved or the ground goes from under it.
        if driver.speed == 0.0 && tank.is_at_rest() && stage.altitude(place.zone, tank.foot) < 0.01
        {
            continue;
        }
        let error = angle::wrap(angle::heading_of(driver.aim - tank.foot.xz()) - tank.heading);
        let most = if driver.speed > 0.0 { stage.tuning.convoy.turn_rate } else { 0.0 };
        let throttle = Throttle {
            speed: driver.speed * (1.5 - error.abs()).clamp(0.0, 1.0),
            turn: (2.0 * error).clamp(-most, most),
        };
        tank.drive(throttle, place.zone, stage);
        tank.print(links, &mut prints[place.zone.0], serial, stage.time());
        place.pose = tank.pose();
    }
}

/// Pushes a tank out of what it overlaps. Another tank pushes itself the other way.
fn jostle(serial: Serial, zone: ZoneId, tank: &mut Tank, grids: &Grids, stage: &Stage) {
    let at = tank.foot.xz();
    grids.lively_near(zone, at, HALF_WIDTH, |near| {
        if near.blocks && near.serial != serial {
            let tie = if serial < near.serial { Vec2::X } else { Vec2::NEG_X };
            tank.shove(
                (at - near.at).try_normalize().unwrap_or(tie) * 3.0 * stage.tuning.tank.grip * DT,
            );
        }
    });
}
