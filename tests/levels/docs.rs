//! Every RON example in the docs.
//!
//! An example is a level, some of a level's fields, a file that says its name in a first comment,
//! an entry for an asset (`// In assets/….ron:`), or lines quoted from a level that is on the same
//! page or from one of the game's own files.

use crate::*;
use glam::UVec2;
use std::fs;
use std::path::{Path, PathBuf};
use treadwing::data::{Files, decode_text};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn file_name(example: &str) -> Option<&str> {
    example.lines().next()?.strip_prefix("// ").filter(|name| name.ends_with(".ron"))
}

fn with_asset_entry(files: Bundle, example: &str) -> Option<Bundle> {
    let path = example.lines().next()?.strip_prefix("// In ")?.strip_suffix(':')?;
    let text = decode_text(&files.read(path, u64::MAX).unwrap());
    let entries = text.trim_end().strip_suffix('}').unwrap();
    Some(files.with(path, format!("{entries}{example}}}")))
}

fn is_whole(example: &str) -> bool {
    example.contains("format: 1")
}

/// A level that uses the example as what its fields show it to be.
fn level_of(example: &str) -> String {
    let mouths = "entrance: (600, 600), exit: (1200, 600)";
    let fields = match file_name(example) {
        Some(name) if example.contains("segments:") => {
            format!("tunnels: {{\"t\": (file: {name:?}, {mouths})}}")
        }
        Some(name) if example.contains("roof:") => format!(
            "caves: {{\"c\": {name:?}}}, tunnels: {{\"t\": (entrance: (600, 600), exit: (at: (300, 300), cave: \"c\"))}}"
        ),
        _ if is_whole(example) && example.contains("terrain:") => return example.to_owned(),
        _ if is_whole(example) => {
            return example.replacen("format: 1", "format: 1, terrain: Flat", 1);
        }
        _ => example.to_owned(),
    };
    let terrain =
        if fields.lines().any(|line| line.starts_with("terrain:")) { "" } else { "terrain: Flat," };
    format!("(format: 1, {terrain}\n{fields}\n)")
}

#[test]
fn every_example_in_the_docs_loads() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let text_of = |path: &PathBuf| fs::read_to_string(path).unwrap_or_default().replace('\r', "");
    let own_files = [files_in(&root.join("levels")), files_in(&root.join("assets"))].concat();
    let own: String = own_files.iter().map(text_of).collect();
    let hills = heightmaps::png(
        UVec2::splat(200),
        png::ColorType::Grayscale,
        png::BitDepth::Eight,
        &[20; 40_000],
    );
    let (mut loaded, mut failures) = (0, Vec::new());
    for page in files_in(&root.join("docs")).iter().chain([&root.join("README.md")]) {
        let text = text_of(page);
        let examples: Vec<_> =
            text.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
        let named = examples.iter().filter_map(|example| Some((file_name(example)?, example)));
        let files = named
            .fold(Bundle::default().with("hills.png", &hills), |files, (name, text)| {
                files.with(name, text)
            });
        let quotable = examples
            .iter()
            .filter(|example| is_whole(example))
            .fold(own.clone(), |all, one| all + one);
        for example in &examples {
            if !is_whole(example) && example.lines().all(|line| quotable.contains(line.trim())) {
                continue;
            }
            let (files, level) = match with_asset_entry(files.clone(), example) {
                Some(files) => (files, flat("")),
                None => (files.clone(), level_of(example)),
            };
            let problems =
                load_with(files, level).map_or_else(|errors| errors, |level| level.warnings);
            failures
                .extend((!problems.is_empty()).then(|| format!("{}:\n{problems}", page.display())));
            loaded += 1;
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(loaded >= 7);
}
