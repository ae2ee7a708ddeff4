//! Moves, raises, turns, duplicates and deletes what a handle stands for.

use super::convoys::{self, HEAD_START};
use super::handles::{Anchor, Handle};
use super::scene::Scene;
use super::texts::{Address, Texts, decimal, degrees, whole};
use crate::data::{Shape, quoted};
use crate::level::{MouthEnd, ZoneId};
use glam::Vec3;

/// Fields whose owner still makes sense without them.
const OPTIONAL_FIELDS: [&str; 6] = ["to", "into", "onward", "race", "start", "cave"];

/// An edit of a copy of the texts. Each method returns `None` if it does not apply to its subject.
pub struct Change<'a> {
    /// The level before the change.
    pub scene: &'a Scene,
    pub texts: &'a mut Texts,
}

impl Change<'_> {
    /// A convoy or a row slides along its path. Anything else that is on a path takes it along.
    pub fn move_to(&mut self, handle: &Handle, to: Vec3) -> Option<()> {
        let (scene, Handle { address, zone, .. }) = (self.scene, handle);
        let by = scene.offset(*zone, handle.position, to);
        match (&handle.anchor, &*handle.kind) {
            (Anchor::Flight(_), _) => self.aim(&address.parent(), *zone, to),
            // A start that the file leaves out.
            (Anchor::Place(at, _), _) if self.texts.get(at).is_none() => {
                self.turn(handle, handle.heading?)?;
                self.texts.set(at, &scene.format_place(*zone, to))
            }
            (Anchor::Place(at, _), _) => self.texts.shift(at, by),
            (Anchor::Path(id, _, from), _) if handle.slides() => {
                let slid = scene.level[*id].path.closest(to).distance - from;
                if handle.kind == "Convoy" {
                    let speed = self.texts.number(&address.child("speed"));
                    let seconds = slid / convoys::distance(0, speed, 1.0, &scene.tuning);
                    return self.add_to(&address.child("head_start"), HEAD_START, seconds);
                }
                let end = address.child("to");
                if self.texts.get(&end).is_some() {
                    self.add_to(&end, 0.0, slid)?;
                }
                self.add_to(&address.child("from"), 0.0, slid)
            }
            (Anchor::Path(_, entry, _), _) => self.shift_path(*zone, entry, by),
        }
    }

    /// For a number that cannot be negative.
    fn add_to(&mut self, at: &Address, default: f32, step: f32) -> Option<()> {
        self.texts.set(at, &whole((self.texts.number(at).unwrap_or(default) + step).max(0.0)))
    }

    /// A seed can have more digits than an `f32` holds.
    pub fn step_seed(&mut self, at: &Address, step: i8) -> Option<()> {
        let exact = self.texts.word(at).and_then(|word| word.parse::<u64>().ok());
        let seed = exact.unwrap_or(self.texts.number(at).unwrap_or(0.0) as u64);
        self.texts.set(at, &seed.saturating_add_signed(step.into()).to_string())
    }

    fn shift_path(&mut self, zone: ZoneId, entry: &Address, by: Vec3) -> Option<()> {
        for part in self.texts.items(&entry.child("paths")) {
            self.shift_path(zone, &self.scene.path(zone, &part)?.1, by)?;
        }
        self.texts.shift(entry, by)
    }

    /// Aims a spring at the rail, entrance or named spring that is at `to`, or else at that place.
    pub fn aim(&mut self, spring: &Address, zone: ZoneId, to: Vec3) -> Option<()> {
        let named = spring_targets(self.scene, spring, zone).into_iter().find(|it| it.0 == to);
        let (target, at) = (spring.child("to"), spring.join("to/at"));
        match (named, self.scene.handle(zone, &target)) {
            (Some((_, text)), _) => self.texts.set(&target, &text),
            (None, Some(old)) if self.texts.get(&at).is_some() => {
                self.texts.shift(&at, (to - old.position).with_y(0.0))
            }
            (None, _) => self
                .texts
                .set(&target, &format!("Place(at: {})", self.scene.format_place(zone, to))),
        }
    }

    pub fn raise(&mut self, handle: &Handle, metres: f32) -> Option<()> {
        match (&handle.anchor, above_fields(self.scene, handle)?) {
            (Anchor::Place(at, true), _) => self.texts.shift(at, Vec3::Y * metres),
            (_, fields) => fields.iter().try_for_each(|above| {
                let default = if handle.kind == "Target" { 2.0 } else { handle.default_above };
                let old = self.texts.number(above).unwrap_or(default.round());
                self.texts.set(above, &decimal(old + metres.round()))
            }),
        }
    }

    pub fn turn(&mut self, handle: &Handle, heading: f32) -> Option<()> {
        handle.heading?;
        self.texts.set(&handle.address.child("heading"), &degrees(heading))
    }

    /// Puts the copy `by` from the original, or for a node halfway to the next. Returns its address.
    pub fn duplicate(&mut self, handle: &Handle, by: Vec3) -> Option<Address> {
        let original = handle.address.ancestors().find(|it| self.texts.is_item(it))?;
        let copy = self.copy_item(&original)?;
        let address = match original == handle.address {
            true => copy.clone(),
            false => copy.child(handle.address.key()),
        };
        let name = copy.child("name");
        if let (Some(old), "Gate" | "Spring") = (self.texts.word(&name), &*handle.kind) {
            self.texts.set(&name, &quoted(&self.texts.new_name(old)))?;
        }
        let next = self.scene.handle(handle.zone, &copy).filter(|_| handle.kind == "Node");
        let to = next.map_or(handle.position + by, |next| next.position.midpoint(handle.position));
        let by = self.scene.offset(handle.zone, handle.position, to);
        match (&handle.anchor, &*handle.kind) {
            (_, "Convoy") => self.add_to(&copy.child("head_start"), HEAD_START, 15.0),
            (_, "Along") => {
                let right = copy.child("right");
                self.texts.set(&right, &whole(self.texts.number(&right).unwrap_or(0.0) + 15.0))
            }
            (_, "Scatter") => self.step_seed(&copy.child("seed"), 1),
            (Anchor::Path(_, entry, _), _) => {
                let path = self.copy_item(entry)?;
                self.texts.shift(&path, by)?;
                self.texts.set(&copy.child("path"), &quoted(path.key()))
            }
            // Mouths need more room.
            (_, kind) => self.texts.shift(&copy, if kind == "Mouth" { by * 4.0 } else { by }),
        }?;
        Some(address)
    }

    fn copy_item(&mut self, item: &Address) -> Option<Address> {
        let (text, parent) = (self.texts.text(item)?.to_owned(), item.parent());
        match self.texts.get(&parent)?.shape {
            Shape::Map => self.texts.add_entry(&parent, item.key(), &text),
            _ => self.texts.insert(&parent, item.index()? + 1, &text),
        }
    }

    /// Removes the innermost item or optional field around `address`, and any path left unused.
    pub fn delete(&mut self, address: &Address) -> Option<()> {
        let is_line_end = |it: &Address| self.texts.word(&it.parent()) == Some("Line");
        let is_optional = |it: &Address| OPTIONAL_FIELDS.contains(&it.key()) && !is_line_end(it);
        let item = address.ancestors().find(|it| self.texts.is_item(it) || is_optional(it))?;
        self.texts.remove(&item)?;
        let Scene { texts: before, roots, .. } = self.scene;
        for path in roots.iter().flat_map(|(_, root)| before.items(&root.child("paths"))) {
            if self.texts.mentions(path.key()) == 1 && before.mentions(path.key()) > 1 {
                self.texts.remove(&path)?;
            }
        }
        Some(())
    }
}

/// Each `above` that raises a handle, if it can be raised.
pub fn above_fields(scene: &Scene, handle: &Handle) -> Option<Vec<Address>> {
    let texts = &scene.texts;
    let holders = match (&handle.anchor, &*handle.kind) {
        (Anchor::Path(_, entry, _), "Rail") if texts.accepts(entry, "nodes") => {
            texts.items(&entry.child("nodes"))
        }
        (Anchor::Path(_, entry, _), "Rail") => vec![entry.clone()],
        (_, "Node") => {
            Vec::from_iter(handle.address.ancestors().find(|it| texts.accepts(it, "above")))
        }
        _ => vec![handle.address.clone()],
    };
    let is_raisable = handle.kind == "Start" || holders.iter().all(|it| texts.accepts(it, "above"));
    is_raisable.then(|| holders.iter().map(|it| it.child("above")).collect())
}

/// Each point in a zone that a spring can be aimed at by name, and that target as RON.
pub fn spring_targets(scene: &Scene, spring: &Address, zone: ZoneId) -> Vec<(Vec3, String)> {
    let (level, mut targets) = (&scene.level, Vec::new());
    for rail in level.rails.iter().map(|it| &level[it.path]).filter(|it| it.zone == zone) {
        let name = quoted(&rail.name);
        for along in (0..rail.path.length() as usize).step_by(20) {
            // With no distance, a rail is met just inside its nearer end.
            let text =
                if along == 0 { format!("Rail({name})") } else { format!("Rail({name}, {along})") };
            targets.push((rail.path.position(along as f32), text));
        }
    }
    for mouth in level.mouths.iter().filter(|it| it.land == zone && it.end == MouthEnd::Entrance) {
        let name = quoted(&level[mouth.tunnel].name);
        targets.push((mouth.pose.position, format!("Mouth({name})")));
    }
    let is_other = |it: &&Handle| it.kind == "Spring" && it.zone == zone && it.address != *spring;
    for other in scene.handles.iter().filter(is_other) {
        let name = scene.texts.text(&other.address.child("name"));
        targets.extend(name.map(|name| (other.position, format!("Spring({name})"))));
    }
    targets
}
