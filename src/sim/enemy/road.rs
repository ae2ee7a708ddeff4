//! Where on its road a tank drives: weaving a little, and going round what is in the way.

use super::convoy::{TankAi, TankOrder};
use crate::geom::{angle, ground::Ground};
use crate::level::{GroupId, NamedPath};
use crate::sim::Serial;
use crate::sim::context::TickContext;
use crate::sim::damage::GroupMember;
use crate::sim::grid::SpatialIndex;
use crate::sim::prints::{GAUGE, GroundPose, Links, Prints, TRACK_WIDTH, TrackStep};
use glam::{Vec2, Vec3Swizzles};
use hecs::World;

/// Metres ahead that a driver steers for.
pub const LOOK_AHEAD: f32 = 18.0;
pub const HALF_WIDTH: f32 = (GAUGE + TRACK_WIDTH) / 2.0;

/// One tank's line along a road.
pub struct Lane<'a> {
    pub serial: Serial,
    pub road: &'a NamedPath,
    pub ctx: &'a TickContext<'a>,
}

impl Lane<'_> {
    /// Odd and even tanks weave opposite ways, so that their prints cross.
    pub fn point(&self, distance: f32, right: f32) -> Vec2 {
        let swing = if self.serial.0.is_multiple_of(2) { 1.0 } else { -1.0 };
        let weave = swing * self.ctx.tuning.convoy.weave * angle::sin(distance / 55.0);
        let frame = self.road.path.frame(distance);
        frame.position.xz() + frame.forward.xz().perp().normalize_or_zero() * (weave + right)
    }

    /// The fewest metres to the right that will clear the wrecks, props and craters ahead.
    pub fn detour(&self, distance: f32, so_far: f32, spatial: &SpatialIndex) -> f32 {
        let zone = self.road.zone;
        let is_blocked = |at: Vec2| {
            self.ctx.ground(zone).is_some_and(|ground| is_cratered(ground, at))
                || spatial.is_blocked(zone, at, HALF_WIDTH)
        };
        let ahead = [0.4, 1.0, 1.6].map(|fraction| distance + fraction * LOOK_AHEAD);
        let is_open = |&right: &f32| !ahead.iter().any(|&at| is_blocked(self.point(at, right)));
        // Having begun to go round one way, it keeps to that way.
        let side = if so_far < 0.0 { -1.0 } else { 1.0 };
        let choices = [0.0, 10.0, 19.0, -10.0, -19.0].map(|metres| metres * side);
        choices.into_iter().find(is_open).unwrap_or(so_far)
    }

    fn ground_pose(&self, distance: f32) -> GroundPose {
        let [position, next] = [0.0, 2.0].map(|ahead| self.point(distance + ahead, 0.0));
        GroundPose { position, facing: (next - position).try_normalize().unwrap_or(Vec2::X) }
    }
}

fn is_cratered(ground: &Ground, at: Vec2) -> bool {
    ground.scorch((at / ground.cell()).round().as_ivec2()) > 0.3
}

/// A wave's tanks appear in the middle of their path, so the prints behind them are made at once.
pub fn backdate_trails(world: &mut World, wave: GroupId, prints: &mut [Prints], ctx: &TickContext) {
    let drivers = world.query_mut::<(&Serial, &GroupMember, &TankAi)>().into_iter();
    for (&serial, _, ai) in drivers.filter(|(_, member, _)| member.group == wave) {
        let TankOrder::Follow { path, distance, .. } = ai.order else { continue };
        let lane = Lane { serial, road: &ctx.level[path], ctx };
        let links = &mut Links::default();
        for metre in 1..distance as u32 {
            let ends = [metre - 1, metre].map(|metre| lane.ground_pose(metre as f32));
            let step = TrackStep::gripping(ends, GAUGE, serial, ctx.time());
            prints[lane.road.zone.0].stamp(links, &step);
        }
    }
}
