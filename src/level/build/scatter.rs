//! `Scatter`: places props at seeded random positions, away from paths and other things.

use super::LevelBuilder;
use super::spawn_context::SpawnContext;
use crate::geom::ground::rectangle;
use crate::geom::{Pose, angle};
use crate::level::budget::costs;
use crate::level::schema::{Given, ScatterSpec};
use crate::level::{NamedPath, Prop, Spring, ZoneId, fingerprint};
use crate::task;
use glam::{IVec2, Vec2, Vec3Swizzles};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::{BTreeMap, HashSet, btree_map::Entry};
use std::f32::consts::TAU;

/// The side of an occupancy grid's cell, in metres.
const CELL_SIZE: f32 = 12.0;
/// Metres kept clear beside a path or a flight, and round a thing.
const CLEARANCE: f32 = 24.0;
/// The same around a mouth and the start, where the craft is fast.
const WIDE_CLEARANCE: f32 = 110.0;
/// The up component of the steepest ground's normal that a prop stands on.
const MIN_NORMAL_Y: f32 = 0.82;
/// Places tried for each prop, on average, before giving up.
const TRIES: usize = 30;

struct OccupancyGrid {
    squares: HashSet<IVec2>,
    /// The size of the map. Nothing outside it is recorded.
    size: Vec2,
}

impl OccupancyGrid {
    fn square(place: Vec2) -> IVec2 {
        (place / CELL_SIZE).floor().as_ivec2()
    }

    fn add(&mut self, centre: Vec2, radius: f32) {
        let first = Self::square((centre - radius).max(Vec2::ZERO));
        let last = Self::square((centre + radius).min(self.size));

        let is_near =
            |square: &IVec2| ((square.as_vec2() + 0.5) * CELL_SIZE).distance(centre) <= radius;
        self.squares.extend(rectangle(first, last).filter(is_near));
    }

    fn add_line(&mut self, steps: usize, at: impl Fn(f32) -> Vec2) {
        (0..=steps).for_each(|step| self.add(at(step as f32 / steps as f32), CLEARANCE));
    }
}

fn steps_along(length: f32) -> usize {
    (length / CELL_SIZE).clamp(1.0, 2000.0) as usize
}

impl LevelBuilder<'_> {
    pub(super) async fn scatter<'s>(
        &mut self,
        all: impl Iterator<Item = (&'s ScatterSpec, SpawnContext)>,
    ) {
        let mut occupied = BTreeMap::new();
        for (scatter, spawn) in all {
            let occupied = match occupied.entry(spawn.zone) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(self.occupied(spawn).await),
            };
            occupied.as_mut().and_then(|occupied| self.scatter_props(scatter, spawn, occupied));
            task::yield_now().await;
        }
    }

    async fn occupied(&mut self, spawn: SpawnContext) -> Option<OccupancyGrid> {
        let (level, SpawnContext { zone, span, .. }) = (&self.level, spawn);
        let size = level[zone].land().map_or(Vec2::ZERO, |land| land.floor.size());
        let mut occupied = OccupancyGrid { squares: HashSet::new(), size };
        let mut charge = |steps: usize| {
            self.tracker.charge(&costs::SCATTER_STEP, steps as f64, span, self.report)
        };
        let paths = level.paths.iter().filter(|named| named.zone == zone);
        for lane in paths.flat_map(NamedPath::lanes) {
            let steps = steps_along(lane.length());
            charge(steps)?;
            occupied.add_line(steps, |fraction| lane.position(fraction * lane.length()).xz());
            task::yield_now().await;
        }
        for Spring { flight, .. } in level.springs.iter().filter(|spring| spring.zone == zone) {
            let steps = steps_along(flight.from.distance(flight.end()));
            charge(steps)?;
            occupied.add_line(steps, |fraction| flight.position(fraction * flight.duration).xz());
        }
        for (.., spot) in self.source_map.spots.iter().filter(|(.., spot)| spot.zone == zone) {
            charge(1)?;
            occupied.add(spot.position.xz(), CLEARANCE);
        }
        let mouths = level.mouths_in(zone).map(|(_, mouth)| mouth.pose.position);
        let start = Some(level.start.position).filter(|_| zone == ZoneId::SURFACE);
        mouths.chain(start).for_each(|at| occupied.add(at.xz(), WIDE_CLEARANCE));
        Some(occupied)
    }

    fn scatter_props(
        &mut self,
        scatter: &ScatterSpec,
        spawn: SpawnContext,
        occupied: &mut OccupancyGrid,
    ) -> Option<()> {
        let (zone, count) = (spawn.zone, scatter.count.0 as usize);
        let (group, kind) = (self.group(&scatter.name), self.prop_type(&scatter.kind)?);
        let default_height = scatter.height.given_or(self.level[kind].height);
        self.on_land(zone, "a prop", spawn.span)?;
        let near = match &scatter.near {
            Some(name) => Some(self.path(zone, name)?),
            None => None,
        };
        let cost = if group.is_some() { &costs::NAMED_PROP } else { &costs::PICKUP };
        self.charge(cost, count as f64, spawn.span)?;
        self.charge_prop_cells(default_height, count, spawn.span)?;
        let land = self.level.zones[zone.0].land()?;
        let (size, radius) = (land.floor.size(), scatter.radius.given_or(160.0));
        let mut random = Pcg32::seed_from_u64(fingerprint(&(scatter.seed, self.level[kind].seed)));
        let mut try_one = |_| {
            let (fraction, turn, reach): (f32, f32, f32) = random.random();
            let aside = angle::flat(turn * TAU) * radius * reach.sqrt();
            let place = match (near.map(|id| &self.level.paths[id.0].path), scatter.at) {
                (Some(path), _) => path.position(fraction * path.length()).xz() + aside,
                (None, Some(at)) => at.flat() + aside,
                (None, None) => Vec2::new(fraction, reach) * size,
            };
            let height = default_height * random.random_range(0.65..1.35);
            let foot = angle::lift(place, land.floor.height(place));
            let fits = place == place.clamp(Vec2::ZERO, size)
                && land.floor.normal(place).y > MIN_NORMAL_Y
                && land.roof.as_ref().is_none_or(|roof| roof.height(place) > foot.y + height)
                && occupied.squares.insert(OccupancyGrid::square(place));
            let pose = Pose::angled(foot, random.random_range(0.0..TAU), 0.0, 0.0);
            fits.then_some(Prop { kind, zone, pose, height, group })
        };
        let props: Vec<_> = (0..count * TRIES).filter_map(&mut try_one).take(count).collect();
        if props.len() < count && !self.source_map.placeholder_zones.contains(&zone) {
            let message = format!("there is room for only {} of these {count}", props.len());
            let help = "props keep off cliffs, paths and mouths";
            self.report.warning(spawn.span, message).help(help);
        }
        self.level.props.extend(props);
        Some(())
    }
}
