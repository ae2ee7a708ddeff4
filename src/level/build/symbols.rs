//! What each name stands for. Names are shared by all of a level's files.

use crate::data::{Report, Span};
use crate::level::schema::Name;
use crate::level::{GateId, GroupId, PathId, RailId, SpringId, ZoneId};
use std::collections::BTreeMap;

pub struct SymbolTables {
    pub paths: SymbolTable<PathId>,
    pub tunnels: SymbolTable<ZoneId>,
    pub caves: SymbolTable<ZoneId>,
    pub groups: SymbolTable<GroupId>,
    pub gates: SymbolTable<GateId>,
    pub springs: SymbolTable<SpringId>,
    /// A rail has the name of its path.
    pub rails: SymbolTable<RailId>,
}

impl Default for SymbolTables {
    fn default() -> Self {
        Self {
            paths: SymbolTable::of("path"),
            tunnels: SymbolTable::of("tunnel"),
            caves: SymbolTable::of("cave"),
            groups: SymbolTable::of("convoy, enemy, boss or prop"),
            gates: SymbolTable::of("gate"),
            springs: SymbolTable::of("spring"),
            rails: SymbolTable::of("rail"),
        }
    }
}

/// A name has several values if `Along` copies its thing, and none if the thing is invalid.
pub struct SymbolTable<T> {
    kind: &'static str,
    entries: BTreeMap<String, (Span, Vec<T>)>,
    /// Whether a wrong name was already reported, so that failed lookups need no error.
    pub is_misnamed: bool,
}

impl<T: Copy> SymbolTable<T> {
    fn of(kind: &'static str) -> Self {
        Self { kind, entries: BTreeMap::new(), is_misnamed: false }
    }

    pub fn declare(&mut self, name: &Name, thing: Option<T>, report: &mut Report) {
        let (first, things) = self.entries.entry(name.value.clone()).or_insert((name.span, vec![]));
        if *first == name.span {
            things.extend(thing);
        } else {
            let message = format!("the {} `{}` is given twice", self.kind, name.value);
            let help = format!("it is also in {}", report.line_of(*first));
            report.error(name.span, message).help(help);
        }
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.entries.get(name)?.1.first().copied()
    }

    pub fn find_all(&self, name: &Name, report: &mut Report) -> &[T] {
        let found = self.entries.get(&name.value);
        if found.is_none() && !self.is_misnamed {
            report.unknown(name.span, self.kind, name, self.entries.keys().map(String::as_str));
        }
        found.map_or(&[], |(_, things)| things)
    }

    pub fn find(&self, name: &Name, report: &mut Report) -> Option<T> {
        self.find_all(name, report).first().copied()
    }
}
