//! Gathers the files that levels name.

use super::{Pack, Package, PackagedLevel};
use crate::data::{Files, Problems, Report, decode_text};
use crate::level::Loader;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// The names in one file: where each starts, where it ends, and the path of the file that it names.
type Names = BTreeMap<usize, (usize, String)>;

impl Package {
    /// The level at `path`. Its folder becomes the root.
    pub fn of_level(files: &dyn Files, path: &str) -> Result<Self, Problems> {
        Self::collect(files, &Pack::of_level(path))
    }

    /// A file outside the pack's folder is moved into it, and the text that names it is changed to
    /// match. So the package is complete, and shows nothing of the sender's other folders.
    pub fn collect(files: &dyn Files, pack: &Pack) -> Result<Self, Problems> {
        let mut found: BTreeMap<String, Names> = BTreeMap::new();
        let mut fingerprints = Vec::new();
        for path in &pack.levels {
            let (fingerprint, report) = Loader::read_files(files, path)?;
            fingerprints.push(fingerprint);
            found.entry(path.clone()).or_default();
            for (span, named) in report.named_files() {
                let names = found.entry(report.source(span.file).path.clone()).or_default();
                names.insert(span.start, (span.end, named.to_owned()));
                found.entry(named.to_owned()).or_default();
            }
        }
        let moved = new_paths(&pack.folder, &found);
        let mut package = Self { name: pack.name.clone(), ..Self::default() };
        for (path, names) in &found {
            let bytes = Report::collect(|report| report.read(files, path, u64::MAX, None))?;
            let is_in_place =
                |path: &String| slashed(path) == format!("{}{}", pack.folder, moved[path]);
            let stays = is_in_place(path) && names.values().all(|(_, named)| is_in_place(named));
            let names = names.iter().map(|(&start, (end, named))| (start..*end, &*moved[named]));
            let bytes = with_names(bytes, &moved[path], names.collect(), stays);
            package.files.insert(moved[path].clone(), bytes);
        }
        let level = |(path, fingerprint)| PackagedLevel { file: moved[path].clone(), fingerprint };
        package.levels = pack.levels.iter().zip(fingerprints).map(level).collect();
        Ok(package)
    }
}

/// A path that was typed on Windows, written as the paths that are found from it are.
fn slashed(path: &str) -> String {
    path.replace(std::path::is_separator, "/")
}

fn new_paths<'a>(folder: &str, found: &'a BTreeMap<String, Names>) -> BTreeMap<&'a String, String> {
    let new_path = |path: &str| {
        let inside = slashed(path).strip_prefix(folder).map(str::to_owned);
        inside.filter(|rest| Package::is_safe_path(rest)).unwrap_or_else(|| {
            let file = path.rsplit(['/', '\\']).next().filter(|it| Package::is_safe_path(it));
            let file = file.filter(|it| it.len() < 200).unwrap_or("file");
            let mut candidates = (found.keys().position(|it| it == path).unwrap_or(0)..)
                .step_by(found.len())
                .map(|number| format!("outside/{number}/{file}"));
            let free = candidates.find(|it| !found.contains_key(&format!("{folder}{it}")));
            free.expect("some number is unused")
        })
    };
    found.keys().map(|path| (path, new_path(path))).collect()
}

/// The file at `path`, with the name in each range pointing at its new path. If no file has moved
/// and every name leads straight down, the bytes are kept as they are.
fn with_names(
    bytes: Arc<[u8]>,
    path: &str,
    names: Vec<(Range<usize>, &str)>,
    stays: bool,
) -> Arc<[u8]> {
    if names.is_empty() {
        return bytes;
    }
    let (text, depth) = (decode_text(&bytes), path.matches('/').count());
    let is_relative = |range: &Range<usize>| {
        let name = text.get(range.clone()).and_then(|it| ron::from_str::<String>(it).ok());
        let climbs = |name: &str| name.matches("..").count();
        name.is_some_and(|it| {
            !it.starts_with(['/', '\\']) && !it.contains(':') && climbs(&it) <= depth
        })
    };
    if stays && names.iter().all(|(range, _)| is_relative(range)) {
        return bytes;
    }
    let (mut edited, mut copied) = (String::new(), 0);
    for (range, target) in names {
        edited += text.get(copied..range.start).unwrap_or_default();
        edited += &format!("{:?}", format!("{}{target}", "../".repeat(depth)));
        copied = range.end;
    }
    (edited + text.get(copied..).unwrap_or_default()).as_bytes().into()
}
