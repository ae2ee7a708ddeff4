//! Saves and replays store fingerprints, so each must stay the same from release to release.

use treadwing::data::Bundle;
use treadwing::level::{Loader, level_fingerprint};

const LEVEL: &str = r#"(format: 1, name: "Pinned", terrain: Flat(size: (1200, 1600)),
    start: (at: (600, 1000), above: 20),
    paths: {"text": Ground([(100, 100), (300, 200)])},
    tunnels: {"side": (file: "a.ron", entrance: (900, 900), exit: (900, 500))},
    things: [Enemy(kind: Turret, at: (90, 90)), Gate(name: "home", at: (600, 20, 680)),
        Prompt(text: "Go", at: (600, 900))],
    goals: [(task: Reach("home"), text: "Fly home", then: [Prompt("Done")])])"#;
const TUNNEL: &str = "(format: 1, segments: [(repeat: 9), (), (light: None)])";

/// After the same edit to the level, its tunnel and the tunnel's file name.
fn fingerprint(old: &str, new: &str) -> u64 {
    let texts = [LEVEL, TUNNEL, "a.ron"];
    assert!(texts.iter().any(|text| text.contains(old)), "{old}");
    let [level, tunnel, name] = texts.map(|text| text.replace(old, new));
    let files = Bundle::default().with("level.ron", level).with(&name, tunnel);
    let loaded = Loader::default().load(&files, "level.ron").unwrap().level.fingerprint;
    assert_eq!(level_fingerprint(&files, "level.ron"), Some(loaded));
    loaded
}

#[test]
fn a_levels_fingerprint_never_changes() {
    assert_eq!(fingerprint("", ""), 5128180004879940094, "players would lose their records");
}

#[test]
fn what_cannot_change_a_run_does_not_change_the_fingerprint() {
    for (old, new) in [
        ("a.ron", "renamed.ron"),
        ("name: \"Pinned\"", "name: \"Other\", palette: \"night\""),
        ("\n", " // A comment.\r\n"),
        ("at: (600, 1000), above: 20", "above: 20.0, at: [600, 1000]"),
        ("kind: Turret, at:", "Turret,"),
        ("\"Go\"", "\"Stop\""),
        ("\"Done\"", "\"Over\""),
        ("text: \"Fly home\"", "via: [Fly((600, 800))]"),
        ("light: None", "pattern: Ribs"),
    ] {
        assert_eq!(fingerprint(old, new), fingerprint("", ""), "{new}");
    }
}

#[test]
fn what_can_change_a_run_changes_the_fingerprint() {
    for (old, new) in [
        ("repeat: 9", "repeat: 8"),
        ("(), ", ""),
        ("(600, 1000)", "(1000, 600)"),
        ("above: 20", "heading: 20"),
        ("Turret", "Mortar"),
        ("(300, 200)", "(300, 201)"),
        ("Reach(\"home\")", "Pass(\"side\")"),
        ("name: \"Pinned\"", "par: 50"),
        ("name: \"Pinned\"", "medals: (1, 2, 3)"),
    ] {
        assert_ne!(fingerprint(old, new), fingerprint("", ""), "{new}");
    }
}
