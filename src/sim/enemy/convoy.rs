//! Enemy tanks' drivers: what each is doing, where it steers for, and when it turns to fight.

use super::file::File;
use super::road::{self, HALF_WIDTH, LOOK_AHEAD};
use super::transit::Transit;
use crate::geom::angle;
use crate::level::{Level, MouthId, PathId, Spot, ZoneId};
use crate::sim::craft::{Craft, Form};
use crate::sim::grid::Grids;
use crate::sim::place::Place;
use crate::sim::prints::{Links, Prints};
use crate::sim::stage::Stage;
use crate::sim::tank::{Tank, Throttle};
use crate::sim::{DT, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;
use serde::Serialize;

/// A driver thinks this seldom, and steers for the same point in between.
const TICKS_BETWEEN_THOUGHTS: u32 = 12;
/// Metres from its tunnel within which a tank is worth waiting for at the far end.
const NEARLY_THERE: f32 = 500.0;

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

impl Driver {
    pub fn new(file: Option<(usize, usize)>, duty: Duty, starts: i32) -> Self {
        Self { file, duty, starts, aim: Vec2::ZERO, speed: 0.0, detour: 0.0 }
    }

    pub fn has_started(&self, tick: i32) -> bool {
        tick >= self.starts
    }

    /// Where it will soon come out of a tunnel. One that has stopped may never come.
    pub fn exit(&self, place: &Place, level: &Level) -> Option<Spot> {
        let is_coming = |mouth: MouthId| {
            place.velocity().length() > 1.0
                && place.position().distance(level[mouth].pose.position) < NEARLY_THERE
        };
        let entrance = match self.duty {
            Duty::Transit(transit) => transit.entrance,
            Duty::Approach(mouth) if is_coming(mouth) => mouth,
            Duty::March { path, into: Some(mouth), .. }
                if is_coming(mouth) && !level[path].path.is_closed() =>
            {
                mouth
            }
            _ => return None,
        };
        let exit = &level[level[level[entrance].tunnel].tunnel()?.exit];
        Some(Spot { zone: exit.land, position: exit.pose.position })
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
                let lane = road::Lane { driver: serial, road: &stage.level[path], stage };
                driver.detour = lane.detour(distance, driver.detour, grids);
                let pace = file.map_or(1.0, |(file, rank)| file.pace(rank, path, distance, stage));
                (lane.point(distance + LOOK_AHEAD, driver.detour), tuning.speed * pace)
            }
        };
    }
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
