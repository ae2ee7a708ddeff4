//! Reads a level's file and every file that it names.

use super::definition::{LandDef, LevelDef, SpaceDef, TunnelDef, ZoneDef};
use crate::content::{Content, Palette};
use crate::data::{Files, Report, Span};
use crate::geom::sort_by_number;
use crate::level::budget::{CostTracker, costs};
use crate::level::schema::*;
use crate::level::{files as level_files, limits};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

/// A map with larger cells than this gets a longer draw distance, or the haze would hide its shape.
const FAR_VIEW_CELL: f32 = 16.0;
const NESTED_FILE_ERROR: &str = "a tunnel's or a cave's file cannot include another in its place";

struct FileReader<'a> {
    files: &'a dyn Files,
    report: &'a mut Report,
    tracker: &'a mut CostTracker,
    /// By path, so that caves which share one share its bytes.
    images: BTreeMap<String, Arc<[u8]>>,
    palettes: &'a BTreeMap<String, Palette>,
    /// The surface's palette, whose tunnels and caves may have palettes to match.
    world: String,
}

pub fn level_def(
    files: &dyn Files,
    path: &str,
    content: &Content,
    tracker: &mut CostTracker,
    report: &mut Report,
) -> Option<LevelDef> {
    let Located { value: mut level, span } =
        level_files::read::<LevelFile>(files, path, None, report)?;
    if report.has_errors() && !level.has_level_only_fields() {
        refuse_zone_file(files, path, report)?;
    }
    let palettes = &content.worlds.palettes;
    let world = level.palette.like.as_ref().map_or("dunes", |like| like).to_owned();
    let mut reader =
        FileReader { files, report, tracker, images: BTreeMap::new(), palettes, world };
    reader.format(level.format, span)?;
    reader.charge_text(path, Span { end: span.start + 1, ..span })?;

    let (mut modded, mut mods) = (None, Arc::default());
    if !level.mods.is_empty() {
        let files: Option<_> = level.mods.iter().map(|file| reader.mod_file(file)).collect();
        let content = modded.insert(Content::parse(reader.files).ok()?);
        mods = super::mods::apply(files?, content, reader.tracker, reader.report)?.into();
        reader.palettes = &content.worlds.palettes;
    }

    let names = level.caves.keys().chain(level.tunnels.keys());
    if let Some(extra) = names.map(|name| name.span).nth(limits::ZONES) {
        let message = format!("this goes past the limit of {} tunnels and caves", limits::ZONES);
        reader.report.error(extra, message);
        return None;
    }
    let mut palette = reader.palette(&level.palette, "dunes", span)?;
    if level.palette.sight.is_none() {
        let cell = level.terrain.as_ref().and_then(|terrain| terrain.cell).given_or(FAR_VIEW_CELL);
        palette.sight *= (cell / FAR_VIEW_CELL).max(1.0);
    }
    let mut zones = vec![ZoneDef {
        name: Located { value: "surface".to_owned(), span },
        palette,
        paths: take(&mut level.paths),
        things: take(&mut level.things),
        space: reader.land(level.terrain.take(), None, span),
    }];
    for (name, cave) in written_order(take(&mut level.caves)) {
        zones.push(reader.cave(name, cave)?);
    }
    for (name, tunnel) in written_order(take(&mut level.tunnels)) {
        zones.push(reader.tunnel(name, tunnel)?);
    }
    let path_files = reader.path_files(&zones);
    let fits = !reader.tracker.is_over_budget();
    fits.then_some(LevelDef { level, zones, path_files, content: modded, mods })
}

/// Rejects a tunnel's or a cave's file. It uses names from its level, so it cannot be checked
/// alone.
fn refuse_zone_file(files: &dyn Files, path: &str, report: &mut Report) -> Option<()> {
    #[derive(Deserialize)]
    struct ZoneFileFields {
        terrain: Option<IgnoredAny>,
        roof: Option<IgnoredAny>,
        segments: Option<IgnoredAny>,
        patterns: Option<IgnoredAny>,
    }
    let Located { value: marks, span } =
        level_files::read::<ZoneFileFields>(files, path, None, report)?;
    let kind = match (marks.terrain, marks.roof, marks.segments.or(marks.patterns)) {
        (Some(_), Some(_), None) => "cave",
        (None, None, Some(_)) => "tunnel",
        _ => return Some(()),
    };
    report.clear_file(span.file);
    let help = format!("give the level that names it in its `{kind}s`: this is checked with it");
    let message = format!("this is a {kind}'s file, and not a level");
    report.error(span, message).help(help).always_shown();
    None
}

fn written_order<T>(entries: impl IntoIterator<Item = (Name, T)>) -> Vec<(Name, T)> {
    let mut entries: Vec<_> = entries.into_iter().collect();
    sort_by_number(&mut entries, |(name, _)| name.span.start as f64);
    entries
}

impl FileReader<'_> {
    /// `None` if the file needs a newer version of the game.
    fn format(&mut self, format: Option<Located<u32>>, file: Span) -> Option<()> {
        match format {
            None => self.report.missing(file, "format", "begin with `(format: 1,`"),
            Some(format) if format.value > FORMAT => {
                self.report.clear_file(file.file);
                let message = format!("format {} needs a newer Treadwing", format.value);
                let help = format!("this one reads up to {FORMAT}");
                self.report.error(format.span, message).help(help);
                return None;
            }
            Some(Located { value: 0, span }) => {
                self.report.error(span, "there is no format 0").help("the first is `format: 1`");
            }
            Some(_) => {}
        }
        Some(())
    }

    fn read<T: DeserializeOwned>(&mut self, file: &Name) -> Option<Located<T>> {
        let path = self.report.resolve(self.files, file);
        if self.report.known_source(&path) == Some(file.span.file) {
            self.report.error(file.span, format!("`{path}` includes itself"));
            return None;
        }
        self.charge_text(&path, file.span)?;
        level_files::read(self.files, &path, Some(file.span), self.report)
    }

    fn mod_file(&mut self, name: &Name) -> Option<ModFile> {
        let file = self.read::<ModFile>(name)?;
        self.format(file.format, file.span).map(|()| file.value)
    }

    fn charge(&mut self, cost: &'static costs::Cost, count: usize, span: Span) -> Option<()> {
        self.tracker.charge(cost, count as f64, span, self.report)
    }

    /// Comes before parsing, which can take a hundred times the file's size in memory.
    fn charge_text(&mut self, path: &str, span: Span) -> Option<()> {
        (!self.tracker.is_over_budget()).then_some(())?;
        // A file that cannot be read is reported when it is parsed.
        let bytes = self.files.read(path, crate::data::TEXT_BYTES).unwrap_or_default();
        let values = bytes.iter().filter(|&&byte| byte == b',').count();
        self.charge(&costs::TEXT_BYTE, bytes.len(), span)?;
        self.charge(&costs::TEXT_VALUE, values, span)
    }

    /// An unknown palette is reported, and replaced by any known one.
    fn palette(&mut self, choice: &PaletteSpec, default: &str, span: Span) -> Option<Palette> {
        let matching = format!("{}-{default}", self.world);
        let default = if self.palettes.contains_key(&matching) { &matching } else { default };
        let (name, span) = choice.like.as_ref().map_or((default, span), |like| (like, like.span));
        let found = self.palettes.get(name).or_else(|| {
            self.report.unknown(span, "palette", name, self.palettes.keys().map(String::as_str));
            self.palettes.values().next()
        });
        found.map(|palette| choice.applied_to(palette.clone()))
    }

    fn land(
        &mut self,
        terrain: Option<Located<TerrainSpec>>,
        roof: Option<RoofSpec>,
        span: Span,
    ) -> SpaceDef {
        let image = match terrain.as_ref().map(|terrain| &*terrain.source) {
            Some(TerrainSource::Image(file)) => self.image(file),
            Some(_) => None,
            None => {
                let help = "add `terrain: (source: Noise(seed: 1))`; or if this file is only \
                            part of a level, give the level that names it";
                self.report.missing(span, "terrain", help);
                None
            }
        };
        SpaceDef::Land(LandDef { terrain, image, roof })
    }

    fn image(&mut self, file: &Name) -> Option<Arc<[u8]>> {
        let path = self.report.resolve(self.files, file);
        (!self.tracker.is_over_budget()).then_some(())?;
        if !self.images.contains_key(&path) {
            let bytes =
                self.report.read(self.files, &path, limits::IMAGE_BYTES, Some(file.span))?;
            self.charge(&costs::PICTURE_BYTE, bytes.len(), file.span)?;
            self.images.insert(path.clone(), bytes);
        }
        let bytes = self.images[&path].clone();
        self.charge(&costs::PICTURE_USE, bytes.len(), file.span)?;
        Some(bytes)
    }

    /// Reports a field that is not where it belongs.
    fn misplaced(&mut self, span: Option<Span>, message: &str) {
        if let Some(span) = span {
            self.report.error(span, message);
        }
    }

    fn warn_of_shadowed_paths(&mut self, entry: &NameMap<PathSpec>, file: &NameMap<PathSpec>) {
        for name in entry.keys().filter(|name| file.contains_key(name)) {
            let message =
                format!("the `file` has a path `{}` too, which is used instead", name.value);
            self.report.warning(name.span, message).help("rename this one");
        }
    }

    fn cave(&mut self, name: Name, mut entry: Located<CaveSpec>) -> Option<ZoneDef> {
        let mut is_unreadable = false;
        if let Some(file) = entry.value.file.take() {
            let is_mixed = entry.terrain.is_some() || entry.roof.is_some();
            self.misplaced(is_mixed.then_some(entry.span), "a cave's shape belongs in its `file`");
            match self.read::<CaveSpec>(&file) {
                Some(cave) => {
                    self.format(cave.format, cave.span)?;
                    self.misplaced(cave.file.as_ref().map(|file| file.span), NESTED_FILE_ERROR);
                    self.warn_of_shadowed_paths(&entry.paths, &cave.paths);
                    entry = Located { value: entry.value.merged_with(cave.value), span: cave.span };
                }
                None => is_unreadable = true,
            }
        }
        let Located { value: cave, span } = entry;
        let roof = Some(cave.roof.unwrap_or_default());
        let space = match is_unreadable {
            true => SpaceDef::Land(LandDef { terrain: None, image: None, roof }),
            false => self.land(cave.terrain, roof, span),
        };
        let palette = self.palette(&cave.palette, "cave", span)?;
        Some(ZoneDef { name, palette, paths: cave.paths, things: cave.things, space })
    }

    fn tunnel(&mut self, name: Name, entry: Located<TunnelSpec>) -> Option<ZoneDef> {
        let Located { value: mut tunnel, span } = entry;
        if let Some(file) = tunnel.file.take().and_then(|file| self.read::<TunnelSpec>(&file)) {
            self.format(file.format, file.span)?;
            self.misplaced(file.file.as_ref().map(|file| file.span), NESTED_FILE_ERROR);
            let mouth = file.entrance.as_ref().or(file.exit.as_ref()).map(|mouth| mouth.span);
            self.misplaced(mouth, "a tunnel's mouths belong in the level that names it");
            let run = tunnel.segments.first().map(|run| run.span);
            self.misplaced(run, "a tunnel's segments belong in its `file`");
            self.warn_of_shadowed_paths(&tunnel.paths, &file.paths);
            tunnel = tunnel.merged_with(file.value);
        }
        let mouths = [tunnel.entrance, tunnel.exit];
        let ends = mouths.iter().zip(["entrance", "exit"]);
        for (_, end) in ends.filter(|(mouth, _)| mouth.is_none()) {
            let help = format!("add `{end}: (at: (x, z), heading: 0)`");
            self.report.missing(span, end, &help);
        }
        let def = TunnelDef { mouths, patterns: tunnel.patterns, runs: tunnel.segments };
        let space = SpaceDef::Tunnel(def);
        let palette = self.palette(&tunnel.palette, "tunnel", span)?;
        Some(ZoneDef { name, palette, paths: tunnel.paths, things: tunnel.things, space })
    }

    fn path_files(&mut self, zones: &[ZoneDef]) -> BTreeMap<String, Option<NameMap<PathSpec>>> {
        let named_files = |paths: &NameMap<PathSpec>| -> Vec<Name> {
            let file = |shape: &Located<PathSpec>| match &shape.value {
                PathSpec::File { file, .. } => Some(file.clone()),
                _ => None,
            };
            paths.values().filter_map(file).collect()
        };
        let mut wanted: Vec<_> = zones.iter().flat_map(|zone| named_files(&zone.paths)).collect();
        let mut path_files = BTreeMap::new();
        while let Some(file) = wanted.pop() {
            let path = self.report.resolve(self.files, &file);
            path_files.entry(path).or_insert_with_key(|path| {
                self.charge_text(path, file.span)?;
                let path_file =
                    level_files::read::<LevelFile>(self.files, path, Some(file.span), self.report)?;
                self.format(path_file.format, path_file.span)?;
                wanted.extend(named_files(&path_file.paths));
                Some(path_file.value.paths)
            });
        }
        path_files
    }
}
