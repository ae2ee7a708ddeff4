//! A built level, joined to the text that it came from.

use super::handles::{self, Handle};
use super::texts::{Address, Texts};
use crate::app::tools;
use crate::data::{Files, Problems};
use crate::geom::angle::lift;
use crate::geom::path::Frame;
use crate::level::{Level, Loader, PathId, Space, ZoneId};
use crate::sim::Tuning;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

/// Each change parses its file again, which beyond this many bytes would make the editor stall.
const MAX_BYTES: u64 = 1 << 20;

pub struct Scene {
    pub level: Arc<Level>,
    pub tuning: Arc<Tuning>,
    pub texts: Texts,
    /// Where each zone's contents are written: its entry in the level, and then any file of its own.
    pub roots: Vec<(ZoneId, Address)>,
    pub handles: Vec<Handle>,
    /// Each warning, and the value that it is about.
    pub problems: Vec<(Option<Address>, String)>,
}

impl Scene {
    pub fn load(loader: &mut Loader, files: &dyn Files, path: &str) -> Result<Self, Problems> {
        let (loaded, tuning) = (loader.load(files, path)?, Arc::new(Tuning::load(files)?));
        let texts = Texts::read(files, path);
        let texts = texts.filter(|it| it.bytes().all(|(_, it)| it.len() as u64 <= MAX_BYTES));
        let texts = texts.ok_or_else(|| {
            let message = "this level has a file of more than 1 MB, which is the editor's limit";
            Problems::at(path, "", 0..0, message, "use a text editor, with `treadwing play`")
        })?;
        // Zones are numbered in this order.
        let entries =
            ["caves", "tunnels"].map(|list| texts.items(&texts.root.child(list))).concat();
        let mut roots = vec![(ZoneId::SURFACE, texts.root.clone())];
        for (zone, entry) in (1..).map(ZoneId).zip(entries) {
            let file = texts.file_of(files, &entry);
            roots.extend([entry].into_iter().chain(file).map(|root| (zone, root)));
        }
        let problems = located(&texts, &loaded.warnings);
        let mut scene =
            Self { level: loaded.level, tuning, texts, roots, handles: Vec::new(), problems };
        scene.handles = handles::find(&scene, &loaded.spots);
        Ok(scene)
    }

    pub fn is_land(&self, zone: ZoneId) -> bool {
        self.level[zone].land().is_some()
    }

    /// Whether the id means the same zone in both scenes.
    pub fn has_same_zone(&self, other: &Self, zone: ZoneId) -> bool {
        let both = self.level.zones.get(zone.0).zip(other.level.zones.get(zone.0));
        both.is_some_and(|(a, b)| a.name == b.name && a.land().is_some() == b.land().is_some())
    }

    /// Where a zone's new things are written.
    pub fn root_of(&self, zone: ZoneId) -> Address {
        let own = self.roots.iter().rfind(|(other, _)| *other == zone);
        own.map_or(&self.texts.root, |(_, root)| root).clone()
    }

    /// The path that the value at `name` names, and where it is declared.
    pub fn path(&self, zone: ZoneId, name: &Address) -> Option<(PathId, Address)> {
        let name = self.texts.word(name)?;
        let named = self.level.paths.iter().enumerate().filter(|(_, it)| it.name == name);
        let (index, path) = named.min_by_key(|(_, it)| it.zone != zone)?;
        let roots = self.roots.iter().filter(|(other, _)| *other == path.zone);
        let mut entries = roots.map(|(_, root)| root.child("paths").child(name));
        Some((PathId(index), entries.rfind(|entry| self.texts.get(entry).is_some())?))
    }

    /// Prefers the one in `zone`, since two zones can share a file.
    pub fn handle(&self, zone: ZoneId, address: &Address) -> Option<&Handle> {
        self.handles.iter().filter(|it| it.address == *address).min_by_key(|it| it.zone != zone)
    }

    pub fn problem_of(&self, address: &Address) -> Option<&str> {
        let is_about =
            |at: &Address| address.contains(at) || (at.contains(address) && self.texts.is_item(at));
        let problem = self.problems.iter().find(|(at, _)| at.as_ref().is_some_and(is_about));
        problem.map(|(_, message)| message.as_str())
    }

    /// The point below, on the ground or on a tunnel's floor.
    pub fn floor_at(&self, zone: ZoneId, point: Vec3) -> Vec3 {
        match &self.level[zone].space {
            Space::Land(land) => point.with_y(land.floor.height(point.xz())),
            Space::Tunnel(tunnel) => {
                point.with_y(tunnel.tube.centre(-point.z).y - tunnel.tube.clear_radius(-point.z))
            }
        }
    }

    /// The nearest point that is `margin` metres inside a land's map.
    pub fn clamp_to_map(&self, zone: ZoneId, point: Vec3, margin: f32) -> Vec3 {
        let Some(size) = self.level[zone].land().map(|land| land.floor.size()) else {
            return point;
        };
        let margin = Vec2::splat(margin).min(size / 2.0);
        lift(point.xz().clamp(margin, size - margin), point.y)
    }

    /// As RON: on the ground in a land.
    pub fn format_place(&self, zone: ZoneId, point: Vec3) -> String {
        match self.is_land(zone) {
            true => tools::tuple(&point.xz().to_array()),
            false => tools::format_point(&self.level[zone], point),
        }
    }

    /// The way from one point to another, in the coordinates that the file uses.
    pub fn offset(&self, zone: ZoneId, from: Vec3, to: Vec3) -> Vec3 {
        let zone = &self.level[zone];
        tools::file_coordinates(zone, to) - tools::file_coordinates(zone, from)
    }

    /// The nearest path that passes within `reach` as seen from above, and how far along it.
    pub fn path_near(&self, zone: ZoneId, point: Vec3, reach: f32) -> Option<(PathId, f32, Frame)> {
        let paths = self.level.paths.iter().enumerate().filter(|(_, it)| it.zone == zone);
        let near = paths.filter_map(|(index, it)| {
            Some((PathId(index), it.path.closest_flat_within(point.xz(), reach)?))
        });
        let (id, closest) = near.min_by(|a, b| a.1.gap.total_cmp(&b.1.gap))?;
        Some((id, closest.distance, self.level[id].path.frame(closest.distance)))
    }
}

/// Each problem's message, and the value that it is about.
pub fn located(texts: &Texts, problems: &Problems) -> Vec<(Option<Address>, String)> {
    let address = |(file, range)| texts.address_of(file, range);
    problems.iter().map(|(place, message)| (place.and_then(address), message)).collect()
}
