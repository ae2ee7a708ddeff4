//! Makes a [`Level`] from its files. What is invalid is reported and left out, and the rest is
//! still built, so that every problem is found at once.

mod along;
mod charges;
mod convoy;
mod coordinates;
mod definition;
mod enemy;
mod features;
mod goals;
mod land;
mod medals;
mod mods;
mod mouths;
mod path_resolver;
mod paths;
mod race;
mod read;
mod scatter;
mod spawn_context;
mod springs;
mod symbols;
mod things;
mod tunnel;
mod types;

pub use coordinates::ZoneCoordinates;
pub use definition::{level_fingerprint, read_level_files};

use super::budget::CostTracker;
use super::check::SourceMap;
use super::heightfield_cache::HeightfieldCache;
use super::schema::{self, Given, Name};
use super::*;
use crate::content::Content;
use crate::data::{Files, Report};
use crate::geom::angle::lift;
use crate::task;
use definition::{LevelDef, SpaceDef};
use glam::{Vec2, Vec3Swizzles};
use symbols::SymbolTables;

/// Metres of air over the highest ground or path, unless the level sets its ceiling.
const HEADROOM: f32 = 140.0;

struct LevelBuilder<'a> {
    def: &'a LevelDef,
    content: &'a Content,
    report: &'a mut Report,
    level: Level,
    source_map: SourceMap,
    /// One for each zone.
    coords: Vec<ZoneCoordinates>,
    names: SymbolTables,
    tracker: CostTracker,
    cache: &'a mut HeightfieldCache,
    pending_springs: Vec<springs::PendingSpring<'a>>,
}

/// Each step is short for a level of the usual size, so that one can be built during play.
pub async fn level(
    files: &dyn Files,
    path: &str,
    content: &Content,
    budget: Budget,
    cache: &mut HeightfieldCache,
    report: &mut Report,
) -> Option<(Level, SourceMap)> {
    let mut tracker = CostTracker::new(budget);
    let def = read::level_def(files, path, content, &mut tracker, report)?;
    task::yield_now().await;
    let mut builder = LevelBuilder {
        def: &def,
        content: def.content.as_ref().unwrap_or(content),
        report,
        level: Level::default(),
        source_map: SourceMap::default(),
        coords: Vec::new(),
        names: SymbolTables::default(),
        tracker,
        cache,
        pending_springs: Vec::new(),
    };
    builder.zones().await;
    // Once over budget, parts are missing, and later steps would report false errors about them.
    builder.unless_over_budget()?.mouths().await;
    builder.unless_over_budget()?.paths().await;
    builder.unless_over_budget()?.start();
    builder.unless_over_budget()?.race();
    builder.unless_over_budget()?.things().await;
    builder.unless_over_budget()?.goals();
    builder.charge_convoys()?;
    builder.ceiling();
    builder.music();
    builder.medals();
    builder.describe(path);
    Some((builder.level, builder.source_map))
}

impl LevelBuilder<'_> {
    fn unless_over_budget(&mut self) -> Option<&mut Self> {
        (!self.tracker.is_over_budget()).then_some(self)
    }

    async fn zones(&mut self) {
        for (index, part) in self.def.zones.iter().enumerate() {
            let zone = ZoneId(index);
            let (space, fingerprint) = match &part.space {
                SpaceDef::Land(land) => self.land(zone, land).await,
                SpaceDef::Tunnel(tunnel) => self.tunnel(tunnel),
            };
            let (name, palette) = (part.name.value.clone(), part.palette.clone());
            self.level.zones.push(Zone { name, palette, fingerprint, space });
            match &part.space {
                SpaceDef::Tunnel(_) => {
                    self.names.tunnels.declare(&part.name, Some(zone), self.report)
                }
                SpaceDef::Land(_) if zone == ZoneId::SURFACE => {}
                SpaceDef::Land(_) => self.names.caves.declare(&part.name, Some(zone), self.report),
            }
            self.source_map.zones.push(part.name.span);
            task::yield_now().await;
        }
        self.update_coordinates();
    }

    /// Call this after any zone's ground changes.
    fn update_coordinates(&mut self) {
        self.coords = self.level.zones.iter().map(ZoneCoordinates::of).collect();
    }

    fn start(&mut self) {
        let default = schema::StartSpec::default();
        let start = self.def.level.start.as_deref().unwrap_or(&default);
        let ZoneCoordinates::Land(ground) = &self.coords[0] else { return };
        let at = start.at.map_or(schema::PlaceSpec::Flat(ground.size() / 2.0), |at| at.value);
        let above = if start.form == StartForm::Wing { 40.0 } else { CRAFT_RADIUS };
        let wanted = self.coords[0].point(at, start.above, above);
        let flat = wanted.xz().clamp(Vec2::ZERO, ground.size());
        let position = lift(flat, wanted.y.max(ground.height(flat) + CRAFT_RADIUS));
        self.level.start =
            Start { position, heading: start.heading.wrapped_radians(), form: start.form };
        if let Some(at) = start.at {
            let spot = Spot { zone: ZoneId::SURFACE, position: wanted };
            self.source_map.spots.push((at.span, "the start", spot));
        }
    }

    fn ceiling(&mut self) {
        let level = &mut self.level;
        let on_surface = |zone: ZoneId| zone == ZoneId::SURFACE;
        let paths = level.paths.iter().filter(|named| on_surface(named.zone));
        let spots = self.source_map.spots.iter().filter(|(.., spot)| on_surface(spot.zone));
        let Space::Land(land) = &mut level.zones[0].space else { return };
        let highest = (paths.map(|named| named.path.bounds()[1].y))
            .chain(spots.map(|(.., spot)| spot.position.y))
            .fold(land.floor.range().1, f32::max);
        land.ceiling = self.def.level.ceiling.map_or(highest + HEADROOM, |given| given.value);
        if let Some(given) = self.def.level.ceiling.filter(|given| **given < level.start.position.y)
        {
            let help = format!("the start is at a height of {:.0} m", level.start.position.y);
            self.report.error(given.span, "the ceiling is below the start").help(help);
        }
    }

    /// Only the surface's tune is played, but every zone's name for one is checked.
    fn music(&mut self) {
        let tunes = &self.content.tunes;
        let mut find = |name: &str, span| {
            if !tunes.contains_key(name) {
                self.report.unknown(span, "tune", name, tunes.keys().map(|name| &**name));
            }
            tunes.get(name).cloned()
        };
        for zone in self.def.zones.iter().rev() {
            self.level.tune = match &zone.palette.tune {
                Some(name) => find(name, name.span),
                None => find("Dunes", zone.name.span),
            };
        }
        if !self.level.bosses.is_empty() {
            self.level.boss_tune = find("Boss", self.def.zones[0].name.span);
        }
    }

    fn describe(&mut self, path: &str) {
        let file = &self.def.level;
        let stem = std::path::Path::new(path).file_stem().unwrap_or_default();
        self.level.name = file.name.clone().unwrap_or_else(|| stem.to_string_lossy().into_owned());
        self.level.mods = self.def.mods.clone();
        self.level.par = file.par.given_or(120.0);
        let of_files = self.def.fingerprint(self.report);
        self.level.fingerprint =
            self.changed_types().iter().fold(of_files, |sum, hash| fingerprint(&(sum, hash)));
    }

    /// The group of that name, which is made when it is first used.
    fn group(&mut self, name: &Option<Name>) -> Option<GroupId> {
        let name = name.as_ref()?;
        self.names.groups.get(name).or_else(|| {
            let group = GroupId(self.level.groups.len());
            self.level.groups.push(Group { name: name.value.clone(), is_wave: false });
            self.names.groups.declare(name, Some(group), self.report);
            Some(group)
        })
    }
}
