//! All progress as one file: a line that names the format, a checksum, and then the profile's
//! files as a postcard list of names and bytes.

use super::files::find_ghost;
use super::{Profile, Save};
use std::collections::BTreeSet;
use std::io;
use xxhash_rust::xxh3::xxh3_64;

const FORMAT: &[u8] = b"1\n";
const MAX_FILES: usize = 200_000;

impl Profile {
    pub const EXPORT_MAGIC: &[u8] = b"treadwing progress ";
    /// Holds about 20,000 ghosts.
    pub const MAX_IMPORT_BYTES: u64 = 256 << 20;

    pub fn export(&mut self) -> io::Result<Vec<u8>> {
        // This takes in the records that another copy of the game has stored.
        self.store();
        let (names, mut ghosts) = (self.storage.names()?, self.pending_ghosts.clone());
        let stems: BTreeSet<String> =
            names.iter().filter_map(|name| Some(ghost_stem(name)?.into())).collect();
        for stem in stems {
            let name = find_ghost(&*self.storage, &stem)?.name;
            ghosts.extend(self.storage.read(&name)?.map(|bytes| (stem, bytes)));
        }
        let mut files = vec![("save.ron".to_owned(), self.save.to_text().into_bytes())];
        files.extend(ghosts.into_iter().map(|(stem, bytes)| (stem + ".replay", bytes)));
        let body = postcard::to_allocvec(&files).expect("plain data always serialises");
        Ok([Self::EXPORT_MAGIC, FORMAT, &xxh3_64(&body).to_le_bytes(), &body].concat())
    }

    /// Merges records and ghosts, and returns how many records it added or improved. Settings
    /// belong to the device, and stay. The error completes the sentence "The file …".
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, String> {
        let rest = bytes.strip_prefix(Self::EXPORT_MAGIC).ok_or("is not exported progress")?;
        let rest = rest.strip_prefix(FORMAT).ok_or("is from a newer Treadwing")?;
        let before = self.save.records.clone();
        for (name, bytes) in unpack(rest).ok_or("is cut short or damaged")? {
            self.merge_file(name, bytes)?;
        }
        self.store();
        let records = self.save.records.0.iter();
        Ok(records.filter(|&(key, record)| before.get(key) != Some(*record)).count())
    }

    /// A browser keeps under `merge/N/` the files that an older version wrote after its saves moved.
    pub(super) fn merge_late_files(&mut self) {
        for path in self.storage.names().unwrap_or_default() {
            if let Some((_, name)) = path.strip_prefix("merge/").and_then(|it| it.split_once('/'))
                && let Ok(Some(bytes)) = self.storage.read(&path)
                && self.merge_file(name, &bytes).is_ok()
            {
                self.retry_in = Some(0.0);
            }
        }
    }

    fn merge_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if let Some(stem) = ghost_stem(name) {
            self.pending_ghosts.push((stem.into(), bytes.into()));
        } else if name.ends_with(".ron") {
            self.save.records.merge(&Save::parse(bytes)?.records);
        }
        Ok(())
    }
}

fn unpack(bytes: &[u8]) -> Option<Vec<(&str, &[u8])>> {
    let (checksum, body) = bytes.split_first_chunk()?;
    let (count, _) = postcard::take_from_bytes::<usize>(body).ok()?;
    let is_valid = count <= MAX_FILES && u64::from_le_bytes(*checksum) == xxh3_64(body);
    is_valid.then(|| postcard::from_bytes(body).ok())?
}

/// `None` unless `name` is a replay directly in `ghosts/`, so that an import writes nowhere else.
fn ghost_stem(name: &str) -> Option<&str> {
    let stem = name.strip_suffix(".replay")?;
    let file = stem.strip_prefix("ghosts/").filter(|file| file.len() < 200)?;
    file.chars().all(|it| it.is_alphanumeric() || "-_. ".contains(it)).then_some(stem)
}
