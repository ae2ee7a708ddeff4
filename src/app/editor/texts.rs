//! The RON files of one level, with values found and changed by address.

use crate::data::{EditableRon, Files, Outliner, Shape, TEXT_BYTES, Value, quoted, resolve_path};
use crate::level::outline;
use glam::Vec3;
use std::collections::BTreeMap;
use std::ops::Range;

/// A value's file, and the keys that lead to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    file: String,
    keys: Vec<String>,
}

impl Address {
    pub fn child(&self, key: impl ToString) -> Self {
        let mut child = self.clone();
        child.keys.push(key.to_string());
        child
    }

    pub fn parent(&self) -> Self {
        let mut parent = self.clone();
        parent.keys.pop();
        parent
    }

    /// Follows keys with `/` between them, where `..` is the parent.
    pub fn join(&self, keys: &str) -> Self {
        let step = |at: Self, key| if key == ".." { at.parent() } else { at.child(key) };
        keys.split('/').fold(self.clone(), step)
    }

    /// Itself, and then each value that holds it, short of the root.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |it| Some(it.parent())).take(self.keys.len())
    }

    pub fn key(&self) -> &str {
        self.keys.last().map_or("", String::as_str)
    }

    pub fn index(&self) -> Option<usize> {
        self.key().parse().ok()
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.file == other.file && other.keys.starts_with(&self.keys)
    }
}

/// A change that fails returns `None`, and may be half done, so make changes on a copy.
#[derive(Clone)]
pub struct Texts {
    files: BTreeMap<String, EditableRon>,
    pub root: Address,
}

impl Texts {
    /// The level at `path`, and the files of its caves and tunnels.
    pub fn read(files: &dyn Files, path: &str) -> Option<Self> {
        let read = |path: &str, outline: Outliner| {
            Some((path.to_owned(), EditableRon::new(&files.read(path, TEXT_BYTES).ok()?, outline)?))
        };
        let root = Address { file: path.into(), keys: Vec::new() };
        let mut texts = Self { files: [read(path, outline::LEVEL)?].into(), root };
        for (list, outline) in [("caves", outline::CAVE), ("tunnels", outline::TUNNEL)] {
            for entry in texts.items(&texts.root.child(list)) {
                if let Some(named) = texts.file_of(files, &entry) {
                    texts.files.extend([read(&named.file, outline)?]);
                }
            }
        }
        Some(texts)
    }

    /// The root of the file that a cave's or a tunnel's entry names.
    pub fn file_of(&self, files: &dyn Files, entry: &Address) -> Option<Address> {
        let file = resolve_path(files, &entry.file, self.word(&entry.child("file"))?);
        Some(Address { file, keys: Vec::new() })
    }

    pub fn bytes(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.files.iter().map(|(path, file)| (path.clone(), file.to_bytes()))
    }

    pub fn get(&self, at: &Address) -> Option<&Value> {
        self.files.get(&at.file)?.get(&at.keys)
    }

    pub fn word(&self, at: &Address) -> Option<&str> {
        Some(&self.get(at)?.word)
    }

    pub fn number(&self, at: &Address) -> Option<f32> {
        self.get(at)?.number()
    }

    pub fn text(&self, at: &Address) -> Option<&str> {
        self.files.get(&at.file)?.text_of(&at.keys)
    }

    pub fn items(&self, at: &Address) -> Vec<Address> {
        self.get(at).iter().flat_map(|it| &it.children).map(|it| at.child(&it.key)).collect()
    }

    /// Whether the value is a struct that may have this field.
    pub fn accepts(&self, at: &Address, field: &str) -> bool {
        self.get(at).is_some_and(|value| value.fields.contains(&field))
    }

    /// Whether it is an item of a list or a map.
    pub fn is_item(&self, at: &Address) -> bool {
        self.get(&at.parent()).is_some_and(|it| matches!(it.shape, Shape::List | Shape::Map))
    }

    /// The address of the innermost value that holds these bytes of a file.
    pub fn address_of(&self, file: &str, range: &Range<usize>) -> Option<Address> {
        Some(Address { file: file.into(), keys: self.files.get(file)?.root.keys_to(range) })
    }

    /// The value's file, and where it ends there.
    pub fn source_of<'a>(&self, at: &'a Address) -> Option<(&'a str, usize)> {
        Some((&at.file, self.get(at)?.range.end))
    }

    /// How often a name is declared or used.
    pub fn mentions(&self, name: &str) -> usize {
        let name = quoted(name);
        let texts = self.files.values().filter_map(|it| it.text_of(&[]));
        texts.map(|it| it.matches(&name).count()).sum()
    }

    /// `stem`, with a number after it if it is taken.
    pub fn new_name(&self, stem: &str) -> String {
        let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        let names = [stem.to_owned()].into_iter().chain((2..).map(|it| format!("{stem} {it}")));
        names.into_iter().find(|name| self.mentions(name) == 0).unwrap_or_default()
    }

    pub fn set(&mut self, at: &Address, text: &str) -> Option<()> {
        self.files.get_mut(&at.file)?.set(&at.keys, text)
    }

    /// Succeeds if there is no such value.
    pub fn remove(&mut self, at: &Address) -> Option<()> {
        if self.get(at).is_none() {
            return Some(());
        }
        self.files.get_mut(&at.file)?.remove(&at.keys)
    }

    pub fn swap(&mut self, one: &Address, other: &Address) -> Option<()> {
        self.files.get_mut(&one.file)?.swap(&one.keys, &other.keys)
    }

    pub fn insert(&mut self, list: &Address, index: usize, text: &str) -> Option<Address> {
        self.set_if_missing(list, "[]")?;
        self.files.get_mut(&list.file)?.insert(&list.keys, index, text)?;
        Some(list.child(index))
    }

    pub fn push(&mut self, list: &Address, text: &str) -> Option<Address> {
        self.insert(list, self.items(list).len(), text)
    }

    /// Adds to a map, under a new name that is made from `stem`.
    pub fn add_entry(&mut self, map: &Address, stem: &str, text: &str) -> Option<Address> {
        let entry = map.child(self.new_name(stem));
        self.set_if_missing(map, "{}")?;
        self.set(&entry, text).map(|()| entry)
    }

    fn set_if_missing(&mut self, at: &Address, empty: &str) -> Option<()> {
        if self.get(at).is_none() { self.set(at, empty) } else { Some(()) }
    }

    /// Moves every place in a value, rewriting only the numbers that change.
    pub fn shift(&mut self, at: &Address, by: Vec3) -> Option<()> {
        let mut splices = Vec::new();
        for place in places_in(self.get(at)?, at.parent().key()) {
            let axes = if place.children.len() == 2 { &[by.x, by.z][..] } else { &by.to_array() };
            for (old, step) in place.children.iter().zip(axes).filter(|(_, it)| it.abs() >= 0.5) {
                splices.push((old.range.clone(), whole(old.number()? + step)));
            }
        }
        self.files.get_mut(&at.file)?.replace(splices)
    }
}

/// What is inside a tunnel has its own coordinates, and a spring's target stays where it is.
fn places_in<'a>(value: &'a Value, parent: &str) -> Vec<&'a Value> {
    let is_named = matches!(&*value.key, "at" | "from" | "to") || parent == "points";
    if is_named && numbers_of(value).is_some() {
        return vec![value];
    }
    let is_apart = |it: &Value| it.word == "Place" || matches!(&*it.key, "things" | "paths");
    let inner = value.children.iter().filter(|it| !is_apart(it));
    inner.flat_map(|child| places_in(child, &value.key)).collect()
}

/// A place's two or three numbers.
pub fn numbers_of(value: &Value) -> Option<Vec<f32>> {
    let numbers: Vec<_> = value.children.iter().map(Value::number).collect::<Option<_>>()?;
    (value.fields.is_empty() && matches!(numbers.len(), 2 | 3)).then_some(numbers)
}

pub fn whole(number: f32) -> String {
    (number.round() as i64).to_string()
}

/// With two decimals at most.
pub fn decimal(number: f32) -> String {
    ((f64::from(number) * 100.0).round() / 100.0 + 0.0).to_string()
}

/// From 0 to 355, in steps of five degrees.
pub fn degrees(radians: f32) -> String {
    whole(((radians.to_degrees() / 5.0).round() * 5.0).rem_euclid(360.0))
}
