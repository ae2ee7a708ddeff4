//! Reads a level's file and every file that it names.

use super::plan::{Body, LandPlan, Part, Plan, TunnelPlan};
use crate::level::budget::{Ledger, costs};
use crate::level::report::{Report, Span};
use crate::level::schema::*;
use crate::level::{Files, PALETTES_FILE, Palette, files as level_files, limits};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

/// A map with larger cells than this is seen from further off, or the haze would hide its shape.
const HAZY_CELL: f32 = 16.0;
const NO_CHAINS: &str = "a tunnel's or a cave's file cannot include another in its place";

struct Gatherer<'a> {
    files: &'a dyn Files,
    report: &'a mut Report,
    ledger: &'a mut Ledger,
    /// By path, so that caves which share one share its bytes.
    images: BTreeMap<String, Arc<[u8]>>,
    palettes: BTreeMap<String, Palette>,
    /// The surface's palette, whose tunnels and caves may have palettes to match.
    world: String,
}

pub fn gather(
    files: &dyn Files,
    path: &str,
    ledger: &mut Ledger,
    report: &mut Report,
) -> Option<Plan> {
    let Located { value: mut level, span } =
        level_files::read::<LevelFile>(files, path, None, report)?;
    if report.has_errors() && !level.has_more_than_a_zone() {
        refuse_part(files, path, report)?;
    }
    let palettes = crate::data::read(files, PALETTES_FILE, None, report)?.value;
    let world = level.palette.like.as_ref().map_or("dunes", |like| like).to_owned();
    let mut gatherer = Gatherer { files, report, ledger, images: BTreeMap::new(), palettes, world };
    gatherer.format(level.format, span)?;
    gatherer.charge_text(path, Span { end: span.start + 1, ..span })?;

    let zones = level.caves.keys().chain(level.tunnels.keys());
    if let Some(extra) = zones.map(|name| name.span).nth(limits::ZONES) {
        let message = format!("this goes past the limit of {} tunnels and caves", limits::ZONES);
        gatherer.report.error(extra, message);
        return None;
    }
    let mut palette = gatherer.palette(&level.palette, "dunes", span)?;
    if level.palette.sight.is_none() {
        let cell = level.terrain.as_ref().and_then(|terrain| terrain.cell).given_or(HAZY_CELL);
        palette.sight *= (cell / HAZY_CELL).max(1.0);
    }
    let mut parts = vec![Part {
        name: Located { value: "surface".to_owned(), span },
        palette,
        paths: take(&mut level.paths),
        things: take(&mut level.things),
        body: gatherer.land(level.terrain.take(), None, span),
    }];
    for (name, cave) in written_order(take(&mut level.caves)) {
        parts.push(gatherer.cave(name, cave)?);
    }
    for (name, tunnel) in written_order(take(&mut level.tunnels)) {
        parts.push(gatherer.tunnel(name, tunnel)?);
    }
    let lenders = gatherer.lenders(&parts);
    (!gatherer.ledger.is_over_budget()).then_some(Plan { level, parts, lenders })
}

/// Turns away a tunnel's or a cave's file. It shares names with a level, so cannot be judged alone.
fn refuse_part(files: &dyn Files, path: &str, report: &mut Report) -> Option<()> {
    #[derive(Deserialize)]
    struct Hallmarks {
        terrain: Option<IgnoredAny>,
        roof: Option<IgnoredAny>,
        segments: Option<IgnoredAny>,
        patterns: Option<IgnoredAny>,
    }
    let Located { value: marks, span } = level_files::read::<Hallmarks>(files, path, None, report)?;
    let kind = match (marks.terrain, marks.roof, marks.segments.or(marks.patterns)) {
        (Some(_), Some(_), None) => "cave",
        (None, None, Some(_)) => "tunnel",
        _ => return Some(()),
    };
    report.forget(span.file);
    let help = format!("give the level that names it in its `{kind}s`: this is checked with it");
    report.error(span, format!("this is a {kind}'s file, and not a level")).help(help).certain();
    None
}

fn written_order<T>(entries: impl IntoIterator<Item = (Name, T)>) -> Vec<(Name, T)> {
    let mut entries: Vec<_> = entries.into_iter().collect();
    entries.sort_by_key(|(name, _)| name.span);
    entries
}

impl Gatherer<'_> {
    /// None if the file is from a later game, whose meaning cannot be guessed.
    fn format(&mut self, format: Option<Located<u32>>, file: Span) -> Option<()> {
        match format {
            None => self.report.missing(file, "format", "begin with `(format: 1,`"),
            Some(format) if format.value > FORMAT => {
                self.report.forget(file.file);
                let message = format!("format {} needs a newer Treadwing", format.value);
                self.report
                    .error(format.span, message)
                    .help(format!("this one reads up to {FORMAT}"));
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

    /// Comes before parsing, which can take a hundred times the file's size in memory.
    fn charge_text(&mut self, path: &str, span: Span) -> Option<()> {
        (!self.ledger.is_over_budget()).then_some(())?;
        // A file that cannot be read is reported when it is parsed.
        let bytes = self.files.read(path, crate::data::TEXT_BYTES).unwrap_or_default();
        let values = bytes.iter().filter(|&&byte| byte == b',').count();
        self.ledger.charge(&costs::TEXT_BYTE, bytes.len() as f64, span, self.report)?;
        self.ledger.charge(&costs::TEXT_VALUE, values as f64, span, self.report)
    }

    /// An unknown palette is reported, and another stands in for it if there is any.
    fn palette(&mut self, choice: &PaletteChoice, usual: &str, span: Span) -> Option<Palette> {
        let matching = format!("{}-{usual}", self.world);
        let usual = if self.palettes.contains_key(&matching) { &matching } else { usual };
        let (name, span) = choice.like.as_ref().map_or((usual, span), |like| (like, like.span));
        let found = self.palettes.get(name).or_else(|| {
            self.report.unknown(span, "palette", name, self.palettes.keys().map(String::as_str));
            self.palettes.values().next()
        });
        found.map(|palette| choice.over(palette.clone()))
    }

    fn land(&mut self, terrain: Option<Located<Terrain>>, roof: Option<Roof>, span: Span) -> Body {
        let image = match terrain.as_ref().map(|terrain| &*terrain.source) {
            Some(Source::Image(file)) => self.image(file),
            Some(_) => None,
            None => {
                let help = "add `terrain: (source: Noise(seed: 1))`; or if this file is only \
                            part of a level, give the level that names it";
                self.report.missing(span, "terrain", help);
                None
            }
        };
        Body::Land(LandPlan { terrain, image, roof })
    }

    fn image(&mut self, file: &Name) -> Option<Arc<[u8]>> {
        let path = self.report.resolve(self.files, file);
        (!self.ledger.is_over_budget()).then_some(())?;
        let read = || self.report.read(self.files, &path, limits::IMAGE_BYTES, Some(file.span));
        let bytes = self.images.get(&path).cloned().or_else(read)?;
        self.ledger.charge(&costs::PICTURE_BYTE, bytes.len() as f64, file.span, self.report)?;
        self.images.insert(path, bytes.clone());
        Some(bytes)
    }

    /// Reports a field that is not where it belongs.
    fn misplaced(&mut self, span: Option<Span>, message: &str) {
        if let Some(span) = span {
            self.report.error(span, message);
        }
    }

    fn hidden_paths(&mut self, entry: &Named<Shape>, file: &Named<Shape>) {
        for name in entry.keys().filter(|name| file.contains_key(name)) {
            let message =
                format!("the `file` has a path `{}` too, which is used instead", name.value);
            self.report.warning(name.span, message).help("rename this one");
        }
    }

    fn cave(&mut self, name: Name, mut entry: Located<Cave>) -> Option<Part> {
        let mut is_lost = false;
        if let Some(file) = entry.value.file.take() {
            let is_mixed = entry.terrain.is_some() || entry.roof.is_some();
            self.misplaced(is_mixed.then_some(entry.span), "a cave's shape belongs in its `file`");
            match self.read::<Cave>(&file) {
                Some(cave) => {
                    self.format(cave.format, cave.span)?;
                    self.misplaced(cave.file.as_ref().map(|file| file.span), NO_CHAINS);
                    self.hidden_paths(&entry.paths, &cave.paths);
                    entry = Located { value: entry.value.joined(cave.value), span: cave.span };
                }
                None => is_lost = true,
            }
        }
        let Located { value: cave, span } = entry;
        let roof = Some(cave.roof.unwrap_or_default());
        let body = match is_lost {
            true => Body::Land(LandPlan { terrain: None, image: None, roof }),
            false => self.land(cave.terrain, roof, span),
        };
        let palette = self.palette(&cave.palette, "cave", span)?;
        Some(Part { name, palette, paths: cave.paths, things: cave.things, body })
    }

    fn tunnel(&mut self, name: Name, entry: Located<Tunnel>) -> Option<Part> {
        let Located { value: mut tunnel, span } = entry;
        if let Some(file) = tunnel.file.take().and_then(|file| self.read::<Tunnel>(&file)) {
            self.format(file.format, file.span)?;
            self.misplaced(file.file.as_ref().map(|file| file.span), NO_CHAINS);
            let mouth = file.entrance.as_ref().or(file.exit.as_ref()).map(|mouth| mouth.span);
            self.misplaced(mouth, "a tunnel's mouths belong in the level that names it");
            let run = tunnel.segments.first().map(|run| run.span);
            self.misplaced(run, "a tunnel's segments belong in its `file`");
            self.hidden_paths(&tunnel.paths, &file.paths);
            tunnel = tunnel.joined(file.value);
        }
        let mouths = [tunnel.entrance, tunnel.exit];
        for (_, end) in mouths.iter().zip(["entrance", "exit"]).filter(|(mouth, _)| mouth.is_none())
        {
            let help = format!("add `{end}: (at: (x, z), heading: 0)`");
            self.report.missing(span, end, &help);
        }
        let body =
            Body::Tunnel(TunnelPlan { mouths, patterns: tunnel.patterns, runs: tunnel.segments });
        let palette = self.palette(&tunnel.palette, "tunnel", span)?;
        Some(Part { name, palette, paths: tunnel.paths, things: tunnel.things, body })
    }

    fn lenders(&mut self, parts: &[Part]) -> BTreeMap<String, Option<Named<Shape>>> {
        let borrowed = |paths: &Named<Shape>| -> Vec<Name> {
            let file = |shape: &Located<Shape>| match &shape.value {
                Shape::File { file, .. } => Some(file.clone()),
                _ => None,
            };
            paths.values().filter_map(file).collect()
        };
        let mut wanted: Vec<_> = parts.iter().flat_map(|part| borrowed(&part.paths)).collect();
        let mut lenders = BTreeMap::new();
        while let Some(file) = wanted.pop() {
            let path = self.report.resolve(self.files, &file);
            lenders.entry(path).or_insert_with_key(|path| {
                self.charge_text(path, file.span)?;
                let lender =
                    level_files::read::<LevelFile>(self.files, path, Some(file.span), self.report)?;
                self.format(lender.format, lender.span)?;
                wanted.extend(borrowed(&lender.paths));
                Some(lender.value.paths)
            });
        }
        lenders
    }
}
