//! The AI of enemy tanks: what each is doing, where it steers for, and when it turns to fight.

use super::formation::Formation;
use super::road::{self, HALF_WIDTH, LOOK_AHEAD};
use super::transit::Transit;
use crate::geom::angle;
use crate::level::{Level, MouthId, PathId, Spot, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::craft::{Craft, Form};
use crate::sim::grid::SpatialIndex;
use crate::sim::prints::{Links, Prints};
use crate::sim::tank::{Tank, Throttle};
use crate::sim::transform::Transform;
use crate::sim::{DT, Serial};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;
use serde::Serialize;

/// Ticks between a tank's decisions. It steers for the same point in between.
const THINK_INTERVAL: u32 = 12;
/// The most neighbours that may push a tank at once. With no limit, a pile of tanks flies apart and
/// leaves enough skid marks to slow the tick.
const MAX_SHOVES: u32 = 4;
/// Metres from its tunnel's entrance within which `exit` says where a tank will come out.
const NEAR_ENTRANCE: f32 = 500.0;

#[derive(Clone, Copy, Serialize)]
pub struct TankAi {
    /// The convoy's index in the level, and the tank's place in it.
    pub formation: Option<(usize, usize)>,
    pub order: TankOrder,
    /// The tick at which its head start begins.
    starts: i32,
    aim: Vec2,
    speed: f32,
    /// Metres to the right of the path, to get round something.
    detour: f32,
}

#[derive(Clone, Copy, Serialize)]
pub enum TankOrder {
    Follow {
        path: PathId,
        distance: f32,
        into: Option<MouthId>,
    },
    /// From the end of the path to a mouth.
    Approach(MouthId),
    Transit(Transit),
    Guard(Vec2),
}

impl TankAi {
    pub fn new(formation: Option<(usize, usize)>, order: TankOrder, starts: i32) -> Self {
        Self { formation, order, starts, aim: Vec2::ZERO, speed: 0.0, detour: 0.0 }
    }

    pub fn has_started(&self, tick: i32) -> bool {
        tick >= self.starts
    }

    /// Where it will soon come out of a tunnel. One that has stopped may never come.
    pub fn exit(&self, transform: &Transform, level: &Level) -> Option<Spot> {
        let is_coming = |mouth: MouthId| {
            transform.velocity().length() > 1.0
                && transform.position().distance(level[mouth].pose.position) < NEAR_ENTRANCE
        };
        let entrance = match self.order {
            TankOrder::Transit(transit) => transit.entrance,
            TankOrder::Approach(mouth) if is_coming(mouth) => mouth,
            TankOrder::Follow { path, into: Some(mouth), .. }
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

pub fn think(
    world: &mut World,
    formations: &[Formation],
    craft: &Craft,
    spatial: &SpatialIndex,
    ctx: &TickContext,
) {
    for (&serial, transform, tank, ai) in
        world.query_mut::<(&Serial, &Transform, &Tank, &mut TankAi)>()
    {
        if !ai.has_started(ctx.tick) || !ctx.is_due(serial, THINK_INTERVAL) {
            continue;
        }
        let (tuning, at) = (&ctx.tuning.convoy, tank.foot.xz());
        let formation = ai.formation.map(|(convoy, rank)| (&formations[convoy], rank));
        let speed = ai.formation.map_or(tuning.speed, |(convoy, _)| {
            formations[convoy].speed(&ctx.level.convoys[convoy], ctx)
        });
        let is_near = ctx.tick >= 0
            && transform.zone == craft.transform.zone
            && at.distance(craft.position().xz()) < tuning.fight_range;
        // A convoy that has been hit fights only while the craft is on treads.
        let is_provoked = matches!(craft.form, Form::Tread(_))
            && formation.is_some_and(|(formation, _)| formation.is_alarmed);
        (ai.aim, ai.speed) = match ai.order {
            TankOrder::Transit(_) => continue,
            TankOrder::Guard(post) if is_near && at.distance(post) < tuning.fight_range => {
                (circling(serial, at, craft, ctx), tuning.fight_speed)
            }
            TankOrder::Follow { .. } if is_near && is_provoked => {
                (circling(serial, at, craft, ctx), tuning.fight_speed)
            }
            TankOrder::Guard(post) => {
                (post, if at.distance(post) > tuning.spacing { tuning.speed } else { 0.0 })
            }
            TankOrder::Approach(mouth) => {
                let door = ctx.level[mouth].pose.position.xz();
                if !ctx.can_enter(mouth) && at.distance(door) < 2.0 * tuning.spacing {
                    ai.order = TankOrder::Guard(at);
                }
                (door, speed)
            }
            TankOrder::Follow { path, distance, into } => {
                let track = &ctx.level[path].path;
                let distance = track.closest_near(tank.foot, distance, 2.0 * LOOK_AHEAD).distance;
                ai.order = match into {
                    _ if track.is_closed() || distance < track.length() - LOOK_AHEAD => {
                        TankOrder::Follow { path, distance, into }
                    }
                    Some(mouth) => TankOrder::Approach(mouth),
                    None => TankOrder::Guard(at),
                };
                let lane = road::Lane { serial, road: &ctx.level[path], ctx };
                ai.detour = lane.detour(distance, ai.detour, spatial);
                let pace = formation
                    .map_or(1.0, |(formation, rank)| formation.pace(rank, path, distance, ctx));
                (lane.point(distance + LOOK_AHEAD, ai.detour), speed * pace)
            }
        };
    }
}

/// A point that takes it round the craft, one way or the other, at the standoff.
fn circling(serial: Serial, at: Vec2, craft: &Craft, ctx: &TickContext) -> Vec2 {
    let centre = craft.position().xz();
    let out = (at - centre).try_normalize().unwrap_or(Vec2::X);
    let way = if ctx.random(serial, 2) < 0.5 { -0.6 } else { 0.6 };
    centre + (out + out.perp() * way).normalize() * ctx.tuning.convoy.standoff
}

pub fn drive(world: &mut World, prints: &mut [Prints], spatial: &SpatialIndex, ctx: &TickContext) {
    let tanks = world.query_mut::<(&Serial, &mut Transform, &mut Tank, &mut Links, &TankAi)>();
    for (&serial, transform, tank, links, ai) in tanks {
        if !ai.has_started(ctx.tick) || matches!(ai.order, TankOrder::Transit(_)) {
            links.lift();
            continue;
        }
        if ctx.is_due(serial, 2) {
            separate(serial, transform.zone, tank, spatial, ctx);
        }
        // Parked, it costs nothing until it is shoved or the ground goes from under it.
        if ai.speed == 0.0 && tank.is_at_rest() && ctx.altitude(transform.zone, tank.foot) < 0.01 {
            continue;
        }
        let error = angle::wrap(angle::heading_of(ai.aim - tank.foot.xz()) - tank.heading);
        let most = if ai.speed > 0.0 { ctx.tuning.convoy.turn_rate } else { 0.0 };
        let throttle = Throttle {
            speed: ai.speed * (1.5 - error.abs()).clamp(0.0, 1.0),
            turn: (2.0 * error).clamp(-most, most),
        };
        tank.drive(throttle, transform.zone, ctx);
        tank.print(links, &mut prints[transform.zone.0], serial, ctx.time());
        transform.pose = tank.pose();
    }
}

/// Pushes a tank out of what it overlaps. Another tank pushes itself the other way.
fn separate(
    serial: Serial,
    zone: ZoneId,
    tank: &mut Tank,
    spatial: &SpatialIndex,
    ctx: &TickContext,
) {
    let (at, mut shoves) = (tank.foot.xz(), 0);
    spatial.dynamic_near(zone, at, HALF_WIDTH, |near| {
        if near.blocks && near.serial != serial && shoves < MAX_SHOVES {
            shoves += 1;
            let tie = if serial < near.serial { Vec2::X } else { Vec2::NEG_X };
            let away = (at - near.at).try_normalize().unwrap_or(tie);
            tank.shove(away * 3.0 * ctx.tuning.tank.grip * DT);
        }
    });
}
