//! Finds the profile's files. One that cannot be parsed is left as it is, and a numbered file is
//! used beside it.

use super::Save;
use crate::app::platform::Storage;
use crate::app::replay::Replay;
use std::io;

/// The first of `save.ron`, `save-2.ron` … that is valid or absent.
pub struct Found<T> {
    pub name: String,
    pub content: Option<T>,
    /// Says which file was skipped, and why.
    pub warning: Option<String>,
}

pub fn find_save(storage: &dyn Storage) -> io::Result<Found<Save>> {
    find(storage, "save", "ron", Save::parse)
}

pub fn find_ghost(storage: &dyn Storage, stem: &str) -> io::Result<Found<Replay>> {
    find(storage, stem, "replay", |bytes| {
        Replay::from_bytes(bytes).map_err(|why| format!("will not open: {why}"))
    })
}

fn find<T>(
    storage: &dyn Storage,
    stem: &str,
    extension: &str,
    parse: fn(&[u8]) -> Result<T, String>,
) -> io::Result<Found<T>> {
    let (mut name, mut number, mut fault) = (format!("{stem}.{extension}"), 1, None);
    let content = loop {
        match storage.read(&name)?.map(|bytes| parse(&bytes)).transpose() {
            Ok(content) => break content,
            Err(cause) => fault.get_or_insert(format!("{name} {cause}")),
        };
        number += 1;
        name = format!("{stem}-{number}.{extension}");
    };
    let warning = fault.map(|fault| format!("{fault}. It is left as it is, and {name} is used."));
    Ok(Found { name, content, warning })
}
