//! Hints for a name of the wrong kind, such as a boss that is used as an enemy.

use crate::content::Content;
use crate::data::Report;
use crate::level::Level;

pub fn add(level: &Level, content: &Content, report: &mut Report) {
    report.explain_unknown_names(|wanted, name| match wanted {
        "kind" | "enemy" | "boss" | "prop" => kind_hint(content, name),
        "field" => None,
        _ => name_hint(level, wanted, name),
    });
}

fn kind_hint(content: &Content, name: &str) -> Option<String> {
    let (what, form) = if content.enemies.contains_key(name) {
        ("an enemy", format!("Enemy(kind: {name}, at: (x, z))"))
    } else if content.bosses.contains_key(name) {
        ("a boss", format!("Boss(kind: {name}, path: \"…\")"))
    } else if content.props.contains_key(name) {
        ("a prop", format!("Prop(kind: {name}, at: (x, z))"))
    } else {
        return None;
    };
    Some(format!("`{name}` is {what}: write `{form}`"))
}

fn name_hint(level: &Level, wanted: &str, name: &str) -> Option<String> {
    let zone = level.zones.iter().skip(1).find(|zone| zone.name == name);
    let is_path = level.paths.iter().any(|path| path.name == name);
    let what = if is_path && wanted == "rail" {
        format!("a path with no rail on it: add `Rail({name:?})` to `things`")
    } else if level.gates.iter().any(|gate| gate.name == name) {
        format!("a gate, and the goal for one is `Reach({name:?})`")
    } else if level.groups.iter().any(|group| group.name == name) {
        format!("a group of targets, and the goal for one is `Destroy({name:?})`")
    } else if zone.is_some_and(|zone| zone.tunnel().is_some()) {
        format!("a tunnel: the goal for one is `Pass({name:?})`, and a target `Mouth({name:?})`")
    } else if zone.is_some() {
        "a cave: name a tunnel that leads to it, or something in it".to_owned()
    } else if is_path && wanted != "path" {
        format!("a path, and not a {wanted}")
    } else {
        return None;
    };
    Some(format!("`{name}` is {what}"))
}
