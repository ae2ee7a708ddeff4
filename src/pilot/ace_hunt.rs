//! The ace's way through a hunt's land: the richer road, through each tank on it.

use super::perception::Perception;
use super::plan::Plan;
use crate::level::{HuntLand, Level};
use crate::sim::{Sim, nearest_road};
use glam::Vec3Swizzles;

/// Metres from a road within which a tank is on it.
const ROAD_WIDTH: f32 = 90.0;
/// Metres before a road's end at which it lines up with the mouth.
const APPROACH: f32 = 240.0;

pub fn plan(land: HuntLand, sim: &Sim, seen: &Perception) -> Option<Plan> {
    let (level, at) = (sim.level(), seen.position().xz());
    let richer = usize::from(points_on_road(1, level) > points_on_road(0, level));
    let is_on_it =
        level[land.roads[richer]].path.closest_flat_within(at, 2.0 * ROAD_WIDTH).is_some();
    let side = if is_on_it { richer } else { nearest_road(level, land, at).0 };
    let road = &level[land.roads[side]].path;
    let here = road.closest_flat(at).distance;
    if here > road.length() - APPROACH {
        return Some(Plan::enter(&level[level[HuntLand::EXITS[side]].tunnel()?.entrance], false));
    }
    // It keeps to the lane of the next tank ahead.
    let (mut nearest, mut right) = (f32::MAX, 0.0);
    for tank in seen.dynamic_bodies(|body| body.is_wanted && !body.flies) {
        if let Some(there) = road.closest_flat_within(tank.centre.xz(), ROAD_WIDTH)
            && (here + 5.0..nearest).contains(&there.distance)
        {
            nearest = there.distance;
            right = (tank.centre - there.position).dot(road.frame(nearest).right());
        }
    }
    let ahead = road.frame(here + 20.0 + 0.4 * seen.craft.speed);
    Some(Plan::Travel { aim: ahead.position + ahead.right() * right, room: road.length() - here })
}

/// The points of the tanks that are on their way to one side's tunnel.
fn points_on_road(side: usize, level: &Level) -> u32 {
    let convoys = level.convoys.iter().filter(|convoy| {
        convoy.into.is_some_and(|mouth| level[mouth].tunnel == HuntLand::EXITS[side])
            && convoy.group.is_none()
    });
    convoys.flat_map(|convoy| &convoy.tanks).map(|&kind| u32::from(level[kind].points)).sum()
}
