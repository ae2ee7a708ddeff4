//! Finds everything in a level's text that can be selected, and where it is in the world.

use super::convoys::{self, HEAD_START, TANKS};
use super::scene::Scene;
use super::texts::{Address, numbers_of};
use crate::app::format::titled;
use crate::app::tools::mouth_name;
use crate::level::{PathId, PlaceSpec, SourceSpot, Spot, Zone, ZoneCoordinates, ZoneId};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Handle {
    pub address: Address,
    /// A variant's name, such as `Gate`, or else `Start`, `Mouth`, `Node`, `Target` or `Race`.
    pub kind: String,
    pub label: String,
    pub zone: ZoneId,
    pub position: Vec3,
    pub anchor: Anchor,
    /// In radians, if it can be turned.
    pub heading: Option<f32>,
    /// Its `above`, where that is left out.
    pub default_above: f32,
}

impl Handle {
    /// Whether it is dragged along its path, and not with it.
    pub fn slides(&self) -> bool {
        matches!(&*self.kind, "Convoy" | "Along" | "Swells")
    }

    /// There are too many nodes and gems to label.
    pub fn is_labelled(&self) -> bool {
        !matches!(&*self.kind, "Node" | "Gem")
    }
}

/// What gives a handle its position.
#[derive(Clone, Debug)]
pub enum Anchor {
    /// A written place, and whether that has a height of its own.
    Place(Address, bool),
    /// A path, where it is declared, and the metres along it.
    Path(PathId, Address, f32),
    /// The end of a spring's flight, which starts at this point.
    Flight(Vec3),
}

struct Finder<'a> {
    scene: &'a Scene,
    /// Where the builder put each place, by its zone, file and end.
    spots: BTreeMap<(ZoneId, &'a str, usize), Vec3>,
    zone: ZoneId,
    handles: Vec<Handle>,
}

pub fn find(scene: &Scene, spots: &[SourceSpot]) -> Vec<Handle> {
    let spots = spots.iter().map(|it| ((it.spot.zone, &*it.file.path, it.end), it.spot.position));
    let mut finder =
        Finder { scene, spots: spots.collect(), zone: ZoneId::SURFACE, handles: Vec::new() };
    let texts = &scene.texts;
    finder.start();
    finder.on_path(&texts.root.child("race"), "Race", "Race".into());
    let goals = texts.items(&texts.root.child("goals"));
    for hint in goals.iter().flat_map(|it| texts.items(&it.child("via"))) {
        let cave = texts.word(&hint.child("cave"));
        let is_its_cave = |it: &Zone| Some(&*it.name) == cave && it.land().is_some();
        finder.zone = ZoneId(scene.level.zones.iter().position(is_its_cave).unwrap_or(0));
        finder.at_place(&hint, &hint.child("at"), "Node", "Pilots' waypoint".into());
    }
    for (zone, root) in &scene.roots {
        finder.zone = *zone;
        for list in ["things", "terrain/features"] {
            texts.items(&root.join(list)).iter().for_each(|thing| _ = finder.thing(thing));
        }
        texts.items(&root.child("paths")).iter().for_each(|path| _ = finder.path(path));
        finder.mouths(root);
    }
    finder.handles
}

impl Finder<'_> {
    fn add(
        &mut self,
        address: &Address,
        kind: &str,
        label: String,
        spot: Spot,
        anchor: Anchor,
    ) -> &mut Handle {
        let texts = &self.scene.texts;
        let is_aimed = kind == "Spring" && texts.get(&address.child("to")).is_some();
        let heading = (texts.accepts(address, "heading") && !is_aimed)
            .then(|| texts.number(&address.child("heading")).unwrap_or(0.0).to_radians());
        let (address, kind, Spot { zone, position }) = (address.clone(), kind.into(), spot);
        let index = self.handles.len();
        self.handles.push(Handle {
            address,
            kind,
            label,
            zone,
            position,
            anchor,
            heading,
            default_above: 0.0,
        });
        &mut self.handles[index]
    }

    fn at_place(
        &mut self,
        address: &Address,
        at: &Address,
        kind: &str,
        label: String,
    ) -> Option<&mut Handle> {
        let (texts, zone) = (&self.scene.texts, self.zone);
        let place = match numbers_of(texts.get(at)?)?[..] {
            [x, y, z] => PlaceSpec::Exact(Vec3::new(x, y, z)),
            [x, z] => PlaceSpec::Flat(Vec2::new(x, z)),
            _ => return None,
        };
        let holder = address.ancestors().find(|it| texts.accepts(it, "above"));
        let above = holder.and_then(|it| texts.number(&it.child("above")));
        let written = ZoneCoordinates::of(&self.scene.level[zone]).point(place, above, 0.0);
        let (file, end) = texts.source_of(at)?;
        let position = self.spots.get(&(zone, file, end)).copied().unwrap_or(written);
        let anchor = Anchor::Place(at.clone(), matches!(place, PlaceSpec::Exact(_)));
        let handle = self.add(address, kind, label, Spot { zone, position }, anchor);
        handle.default_above = position.y - written.y;
        Some(handle)
    }

    /// Several things can share a path, so each kind is at its own fraction of it.
    fn on_path(&mut self, address: &Address, kind: &str, label: String) -> Option<()> {
        let Scene { texts, level, tuning, .. } = self.scene;
        let name = address.child(if kind == "Scatter" { "near" } else { "path" });
        let (id, entry) = self.scene.path(self.zone, &name)?;
        let (path, number) = (&level[id].path, |field| texts.number(&address.child(field)));
        let distance = path.wrap_or_clamp(match kind {
            "Convoy" => {
                let tanks =
                    texts.get(&address.child("tanks")).map_or(TANKS, |it| it.children.len());
                let seconds = number("head_start").unwrap_or(HEAD_START);
                convoys::distance(tanks - 1, number("speed"), seconds, tuning)
            }
            "Along" => number("from").unwrap_or(0.0),
            "Swells" => number("from").unwrap_or(0.0) + 110.0,
            "Valley" | "Road" | "Ridge" => 0.3 * path.length(),
            "Scatter" => 0.72 * path.length(),
            _ => 0.42 * path.length(),
        });
        let frame = path.frame(distance);
        let position = frame.position + frame.right() * number("right").unwrap_or(0.0);
        let spot = Spot { zone: level[id].zone, position };
        self.add(address, kind, label, spot, Anchor::Path(id, entry, distance));
        Some(())
    }

    fn start(&mut self) {
        let (address, start) = (self.scene.texts.root.child("start"), self.scene.level.start);
        let at = address.child("at");
        if self.at_place(&address, &at, "Start", "Start".into()).is_none() {
            let spot = Spot { zone: ZoneId::SURFACE, position: start.position };
            self.add(&address, "Start", "Start".into(), spot, Anchor::Place(at, false)).heading =
                Some(start.heading);
        }
    }

    fn thing(&mut self, address: &Address) -> Option<()> {
        let texts = &self.scene.texts;
        let (kind, word) = (texts.word(address)?, |keys| texts.word(&address.join(keys)));
        let title = match (kind, word("kind").or(word("thing/kind")).or(word("thing"))) {
            ("Along", Some(each)) => format!("{each} row"),
            ("Scatter", Some(each)) => format!("{each} scatter"),
            (_, own) => own.unwrap_or(kind).to_owned(),
        };
        let name = word("name").or(word("wave")).or(word("path").filter(|_| kind == "Rail"));
        // The tray names a thing after its kind, with a number if it needs one.
        let label = match name.and_then(|name| name.strip_prefix(&title.to_lowercase())) {
            Some(number) if number.trim().bytes().all(|it| it.is_ascii_digit()) => title + number,
            _ => titled(&title, name.unwrap_or_default()),
        };
        let Some(from) = self.at_place(address, &address.child("at"), kind, label.clone()) else {
            return self.on_path(address, kind, label);
        };
        let from = from.position;
        let springs = &self.scene.level.springs;
        let spring = springs.iter().find(|it| kind == "Spring" && it.flight.from == from)?;
        let end = Spot { zone: spring.zone, position: spring.flight.end() };
        self.add(&address.child("to"), "Target", "Target".into(), end, Anchor::Flight(from));
        Some(())
    }

    fn path(&mut self, entry: &Address) -> Option<()> {
        let texts = &self.scene.texts;
        let (shape, label) = (texts.word(entry)?, titled("Path", entry.key()));
        let listed = ["points", "nodes"].map(|list| texts.items(&entry.child(list))).concat();
        for node in listed.into_iter().chain(["from", "to"].map(|end| entry.child(end))) {
            let at = if shape == "Nodes" { node.child("at") } else { node.clone() };
            self.at_place(&node, &at, "Node", label.clone());
        }
        self.at_place(entry, &entry.child("at"), shape, label).map(drop)
    }

    fn mouths(&mut self, entry: &Address) -> Option<()> {
        let level = &self.scene.level;
        let tunnel = level[self.zone].tunnel()?;
        for (end, mouth) in [("entrance", tunnel.entrance), ("exit", tunnel.exit)] {
            let (address, mouth) = (entry.child(end), &level[mouth]);
            self.zone = mouth.land;
            self.at_place(&address, &address.child("at"), "Mouth", mouth_name(level, mouth))?;
        }
        Some(())
    }
}
