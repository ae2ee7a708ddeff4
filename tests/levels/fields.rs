//! The fields of the level format. An error for an unknown name lists the known ones, in order.

use crate::*;

/// Where each kind of bracket is written, with `@` for what is in it.
const BRACKETS: [(&str, &str); 13] = [
    ("level", "@"),
    ("palette", "palette: (@)"),
    ("terrain", "terrain: (@)"),
    ("start", "start: (@)"),
    ("medals", "medals: (@)"),
    ("race", "race: (@)"),
    ("goal", "goals: [(@)]"),
    ("cave", "caves: {\"c\": (@)}"),
    ("roof", "caves: {\"c\": (roof: (@))}"),
    ("tunnel", "tunnels: {\"t\": (@)}"),
    ("mouth", "tunnels: {\"t\": (exit: (@))}"),
    ("run", "tunnels: {\"t\": (segments: [(@)])}"),
    ("node", "paths: {\"p\": Nodes([(@)])}"),
];
const ENUMS: [(&str, &str); 6] = [
    ("thing", "things: [@]"),
    ("path", "paths: {\"p\": @}"),
    ("source", "terrain: (source: @)"),
    ("feature", "terrain: (features: [@])"),
    ("to", "things: [Spring(to: @)]"),
    ("via", "goals: [(via: [@])]"),
];

fn choices(place: &str, unknown: &str) -> Vec<String> {
    let text = format!("(format: 1, {})", place.replace('@', unknown));
    let said = errors_with(Bundle::default(), text).to_string();
    let list = said.split("the choices are ").nth(1).and_then(|rest| rest.lines().next());
    list.unwrap_or_default().split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

/// A line for each kind of bracket: its name, and then its fields.
fn fields() -> Vec<String> {
    let line = |name: &str, place: &str| format!("{name}: {}", choices(place, "qqqq: 1").join(" "));
    let mut lines = Vec::from(BRACKETS.map(|(name, place)| line(name, place)));
    for (name, place) in ENUMS {
        for kind in choices(place, "Qqqq") {
            lines.push(line(&format!("{name} {kind}"), &place.replace('@', &format!("{kind}(@)"))));
        }
    }
    lines
}

/// A level can give fields by position, so a new field must go at the end of its line.
#[test]
fn the_order_of_fields_is_fixed() {
    let fields = fields();
    let stored: Vec<_> = include_str!("../stored/level-1-fields.txt").lines().collect();
    let fields: Vec<_> = fields.iter().map(|line| line.trim_end()).collect();
    assert!(fields == stored, "the fields are now:\n{}\n", fields.join("\n"));
}

#[test]
fn the_reference_names_every_field() {
    let manual = [include_str!("../../docs/levels.md"), include_str!("../../docs/rendering.md")];
    let (manual, fields) = (manual.concat(), fields());
    let is_named = |name: &&str| {
        ["`{}`", "`{} =", "`{}(", "({}:", " {} =", "({},", "({} =", " {},", " {})"]
            .iter()
            .any(|form| manual.contains(&form.replace("{}", name)))
    };
    let names = fields.iter().flat_map(|line| line.split_whitespace().skip(1));
    let missing: Vec<_> =
        names.map(|it| it.trim_end_matches(':')).filter(|it| !is_named(it)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
