//! Finds what is near a point without looking at everything.

use super::damage::Damageable;
use super::enemy::convoy::TankAi;
use super::transform::{Dynamic, Transform};
use super::{BodyKind, Serial};
use crate::level::ZoneId;
use glam::{IVec2, Vec2, Vec3Swizzles};
use hecs::{Entity, World};

/// Metres. A few tanks wide, so that most questions are answered by one or two cells.
const CELL: f32 = 48.0;
/// How many things a tank looks at when it steers. Without a limit, a pile of tanks would cost
/// the square of its size.
const MAX_NEIGHBOURS: usize = 64;

/// Something on the map. It may have been destroyed since the grid was filled.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub entity: Entity,
    pub serial: Serial,
    pub at: Vec2,
    pub radius: f32,
    /// Whether a tank must go round it.
    pub blocks: bool,
    pub is_tank: bool,
}

#[derive(Clone, Default)]
pub struct SpatialIndex {
    /// Filled once.
    scenery: SpatialGrid,
    /// Filled in each tick.
    dynamic: SpatialGrid,
}

type GridQuery<'a> =
    (Entity, &'a Serial, &'a Transform, &'a BodyKind, Option<&'a Damageable>, Option<&'a TankAi>);

fn neighbour(components: GridQuery, tick: i32) -> (ZoneId, Neighbour) {
    let (entity, &serial, transform, body_kind, target, ai) = components;
    let (at, radius) = (transform.position().xz(), target.map_or(0.0, |target| target.radius));
    // A convoy whose head start has not begun is not there yet.
    let blocks = ai.is_none_or(|ai| ai.has_started(tick))
        && target.is_some_and(|target| !target.flies)
        && !matches!(body_kind, BodyKind::Seal { .. });
    (transform.zone, Neighbour { entity, serial, at, radius, blocks, is_tank: ai.is_some() })
}

impl SpatialIndex {
    pub fn of(world: &mut World) -> Self {
        let mut spatial = Self::default();
        spatial.fill_scenery(world);
        spatial.fill_dynamic(world, 0);
        spatial
    }

    pub fn fill_scenery(&mut self, world: &mut World) {
        let query = world.query_mut::<GridQuery>().without::<&Dynamic>();
        self.scenery.fill(query.into_iter().map(|components| neighbour(components, 0)));
    }

    pub fn fill_dynamic(&mut self, world: &mut World, tick: i32) {
        let query = world.query_mut::<GridQuery>().with::<(&Dynamic, &Damageable)>();
        self.dynamic.fill(query.into_iter().map(|components| neighbour(components, tick)));
    }

    /// Visits, once each, all that comes within `reach` of `at` on the map.
    pub fn near(&self, zone: ZoneId, at: Vec2, reach: f32, mut visit: impl FnMut(&Neighbour)) {
        self.scenery.near(zone, at, reach, usize::MAX, &mut visit);
        self.dynamic.near(zone, at, reach, usize::MAX, &mut visit);
    }

    /// Whether a prop, a wreck or a gun is within `reach` of `at`.
    pub fn is_blocked(&self, zone: ZoneId, at: Vec2, reach: f32) -> bool {
        let mut is_blocked = false;
        for grid in [&self.scenery, &self.dynamic] {
            grid.near(zone, at, reach, MAX_NEIGHBOURS, |it| is_blocked |= it.blocks && !it.is_tank);
        }
        is_blocked
    }

    /// Visits what a tank at `at` may be overlapping.
    pub fn dynamic_near(&self, zone: ZoneId, at: Vec2, reach: f32, visit: impl FnMut(&Neighbour)) {
        self.dynamic.near(zone, at, reach, MAX_NEIGHBOURS, visit);
    }
}

/// Each thing is listed in every cell that it overlaps, sorted by cell and then by serial.
#[derive(Clone, Default)]
struct SpatialGrid {
    entries: Vec<(u64, Neighbour)>,
}

impl SpatialGrid {
    fn fill(&mut self, things: impl Iterator<Item = (ZoneId, Neighbour)>) {
        self.entries.clear();
        // Room for each to straddle four cells, so that moving never allocates.
        self.entries.reserve(4 * things.size_hint().0);
        for (zone, thing) in things {
            let (min, max) = (cell_of(thing.at - thing.radius), cell_of(thing.at + thing.radius));
            for row in min.y..=max.y {
                let cells = (min.x..=max.x).map(|column| key(zone, IVec2::new(column, row)));
                self.entries.extend(cells.map(|cell| (cell, thing)));
            }
        }
        self.entries.sort_unstable_by_key(|(cell, thing)| (*cell, thing.serial));
    }

    /// Looks at no more than `most` entries in each row of cells.
    fn near(
        &self,
        zone: ZoneId,
        at: Vec2,
        reach: f32,
        most: usize,
        mut visit: impl FnMut(&Neighbour),
    ) {
        let (min, max) = (cell_of(at - reach), cell_of(at + reach));
        for row in min.y..=max.y {
            let [first, last] = [min.x, max.x].map(|column| key(zone, IVec2::new(column, row)));
            let start = self.entries.partition_point(|(cell, _)| *cell < first);
            for (cell, thing) in
                self.entries[start..].iter().take(most).take_while(|(cell, _)| *cell <= last)
            {
                let within = reach + thing.radius;
                // Of the cells that both cover, only the first counts.
                if thing.at.distance_squared(at) <= within * within
                    && *cell == key(zone, cell_of(thing.at - thing.radius).max(min))
                {
                    visit(thing);
                }
            }
        }
    }
}

/// Cells are counted from far outside any map, so that truncating rounds down.
fn cell_of(point: Vec2) -> IVec2 {
    (point / CELL + 1024.0).clamp(Vec2::ZERO, Vec2::splat(1e6)).as_ivec2()
}

fn key(zone: ZoneId, cell: IVec2) -> u64 {
    (zone.0 as u64) << 40 | (cell.y as u64) << 20 | cell.x as u64
}
