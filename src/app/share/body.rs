//! What links and files have in common: the level and the run's bytes, as postcard inside deflate.

use super::{ShareError, campaign_level};
use crate::app::source::LevelSource;
use crate::package::{Package, PackagedLevel};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

/// Bytes by which a body may grow when it is unpacked.
const MAX_GROWTH: usize = 8 << 20;

/// Postcard stores a variant by its index, so a new one goes at the end.
#[derive(Serialize, Deserialize)]
enum StoredLevel<'a> {
    Campaign(&'a str),
    Seed(u64),
    /// That many [`StoredFile`]s follow, the levels first and in order.
    Package {
        name: &'a str,
        files: usize,
    },
    Hunt(u64),
}

#[derive(Serialize, Deserialize)]
struct StoredFile<'a> {
    path: &'a str,
    /// Only a level has one.
    fingerprint: Option<[u8; 8]>,
    bytes: &'a [u8],
}

pub fn pack(level: &LevelSource, run: Option<&[u8]>) -> Result<Vec<u8>, ShareError> {
    let mut files = Vec::new();
    let stored = match level {
        LevelSource::Campaign(name) => StoredLevel::Campaign(name),
        LevelSource::Seed(seed) => StoredLevel::Seed(*seed),
        LevelSource::Hunt(seed) => StoredLevel::Hunt(*seed),
        LevelSource::Package(package, _) if package.files.len() > Package::MAX_FILES => {
            return Err(ShareError::TooLarge);
        }
        LevelSource::Package(package, _) => {
            let levels = package.levels.iter().map(|it| (&it.file, Some(it.fingerprint)));
            let is_level = |path: &String| package.levels.iter().any(|it| it.file == *path);
            let others = package.files.keys().filter(|it| !is_level(it)).map(|it| (it, None));
            files.extend(levels.chain(others).map(|(path, fingerprint)| StoredFile {
                path,
                fingerprint: fingerprint.map(u64::to_le_bytes),
                bytes: &package.files[path],
            }));
            StoredLevel::Package { name: &package.name, files: files.len() }
        }
        LevelSource::File(_) | LevelSource::Own(_) => unreachable!("`Share::new` packages these"),
    };
    let head = postcard::to_allocvec(&(stored, run));
    let body =
        head.and_then(|head| files.iter().try_fold(head, |all, it| postcard::to_extend(it, all)));
    let body = body.expect("plain data always serialises");
    // A larger body is mostly pictures, and is stored as it is so that it is sure to be accepted.
    Ok(compress_to_vec(&body, if body.len() > MAX_GROWTH { 0 } else { 9 }))
}

pub fn unpack(packed: &[u8]) -> Result<(LevelSource, Option<Vec<u8>>), ShareError> {
    let body = decompress_to_vec_with_limit(packed, packed.len() + MAX_GROWTH);
    let body = body.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ShareError::TooLarge,
        _ => ShareError::Damaged,
    })?;
    let ((stored, run), rest) = postcard::take_from_bytes::<(StoredLevel, Option<&[u8]>)>(&body)
        .or(Err(ShareError::Damaged))?;
    let level = match stored {
        StoredLevel::Campaign(name) => campaign_level(name).ok_or(ShareError::Newer)?,
        StoredLevel::Seed(seed) => LevelSource::Seed(seed),
        StoredLevel::Hunt(seed) => LevelSource::Hunt(seed),
        StoredLevel::Package { name, files } => {
            LevelSource::Package(package(name, files, rest).ok_or(ShareError::Damaged)?.into(), 0)
        }
    };
    Ok((level, run.map(<[u8]>::to_vec)))
}

fn package(name: &str, count: usize, mut rest: &[u8]) -> Option<Package> {
    let name = crate::app::format::display_name(name);
    let mut package = Package { name, ..Package::default() };
    if count > Package::MAX_FILES {
        return None;
    }
    for _ in 0..count {
        let file: StoredFile;
        (file, rest) = postcard::take_from_bytes(rest).ok()?;
        let is_new = package.files.insert(file.path.into(), file.bytes.into()).is_none();
        if !is_new || !Package::is_safe_path(file.path) {
            return None;
        }
        let fingerprint = file.fingerprint.map(u64::from_le_bytes);
        let level = |fingerprint| PackagedLevel { file: file.path.into(), fingerprint };
        package.levels.extend(fingerprint.map(level));
    }
    (1..=Package::MAX_LEVELS).contains(&package.levels.len()).then_some(package)
}
