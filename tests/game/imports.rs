//! Imports between the modules of `app` run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The first name of each path in `text`, which follows a `::` and may be a `{…}` group.
fn first_names(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut starts = vec![usize::from(text.starts_with('{'))];
    for (at, character) in text.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        match (depth, character) {
            (0, _) => break,
            (1, ',') => starts.push(at + 1),
            _ => {}
        }
    }
    let is_end = |it: char| !it.is_alphanumeric() && it != '_';
    let names = starts.into_iter().filter_map(|at| text[at..].trim_start().split(is_end).next());
    names.filter(|name| !name.is_empty()).collect()
}

/// What the file or folder at `path`, `depth` modules below `app`, takes from `app`.
fn imports(path: &Path, depth: usize) -> BTreeSet<String> {
    if path.is_dir() {
        let children = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        let of_child = |child: std::path::PathBuf| {
            imports(&child, depth + usize::from(!child.ends_with("mod.rs")))
        };
        return children.flat_map(of_child).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let prefixes = ["crate::app::".to_owned(), "super::".repeat(depth)];
    let paths = prefixes.iter().flat_map(|prefix| code.split(prefix.as_str()).skip(1));
    paths.flat_map(first_names).map(str::to_owned).collect()
}

#[test]
fn the_modules_of_app_have_no_import_cycle() {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/app")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut used = imports(&path, 1);
        used.remove(&name);
        modules.insert(name, used);
    }
    assert!(modules["game"].contains("menu") && modules["menu"].contains("profile"));
    for (name, used) in &modules {
        let unknown = used.iter().find(|used| !modules.contains_key(*used));
        assert_eq!(unknown, None, "{name} must import this from the module that defines it");
    }
    // Removes the modules that import none of the others, until only cycles are left.
    loop {
        let left = modules.clone();
        modules.retain(|_, used| used.iter().any(|used| left.contains_key(used)));
        if modules.len() == left.len() {
            break;
        }
    }
    assert!(modules.is_empty(), "a cycle runs through some of these: {modules:#?}");
}
