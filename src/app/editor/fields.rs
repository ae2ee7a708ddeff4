//! The few fields of each kind of value that can be changed in place.

use super::changes::Change;
use super::convoys::{HEAD_START, TANKS};
use super::texts::{Address, Texts, decimal};
use crate::content::{Content, Movement};
use crate::data::quoted;
use crate::geom::tube::ObstacleKind;

#[derive(Clone, Copy)]
pub enum Control {
    /// Its default, its step and its least value.
    Number(f32, f32, f32),
    /// A number that is left out at zero, and its step.
    Optional(f32),
    Seed,
    /// The first is the default.
    Choice(&'static [&'static str]),
    /// Names from the game's assets.
    Named(fn(&Content) -> Vec<String>),
    /// A tunnel's obstacle, or none.
    Obstacle,
    /// The length of a convoy's list.
    Tanks,
    Text,
}

/// The kinds that have the field, its keys from one of them, its label and its control.
type Row = (&'static str, &'static str, &'static str, Control);

use Control::{Choice, Named, Number, Obstacle, Optional, Seed, Tanks, Text};

const SWITCH: Control = Choice(&["false", "true"]);

#[rustfmt::skip]
const FIELDS: &[Row] = &[
    ("Level", "name", "Name", Text),
    ("Level", "palette/like", "World", Named(worlds)),
    ("Level Cave", "terrain/source/seed", "Land seed", Seed),
    ("Level Cave", "terrain/source/style", "Land shape", Choice(&["Dunes", "Hills", "Peaks", "Mesas", "Spires"])),
    ("Level Cave", "terrain/height", "Hills, m", Number(120.0, 20.0, 0.0)),
    ("Start", "form", "Form", Choice(&["Wing", "Tread"])),
    ("Race", "laps", "Laps", Number(3.0, 1.0, 1.0)),
    ("Race", "treads_only", "Treads only", SWITCH),
    ("Goal", "text", "Words", Text),
    ("Goal", "within", "Time limit, s", Optional(10.0)),
    ("Goal", "task/0", "Gems", Number(1.0, 1.0, 1.0)),
    ("Convoy", "tanks", "Tanks", Tanks),
    ("Convoy", "tanks/0", "Leader", Named(tanks)),
    ("Convoy", "head_start", "Head start, s", Number(HEAD_START, 5.0, 0.0)),
    ("Convoy", "speed", "Speed, m/s", Number(14.0, 2.0, 2.0)),
    ("Convoy", "trigger", "Wakes at, m", Optional(50.0)),
    ("Enemy", "kind", "Kind", Named(|it| it.enemies.keys().map(ToString::to_string).collect())),
    ("Boss", "kind", "Kind", Named(|it| it.bosses.keys().map(ToString::to_string).collect())),
    ("Prop Scatter", "kind", "Kind", Named(|it| it.props.keys().map(ToString::to_string).collect())),
    ("Prop", "height", "Size", Optional(10.0)),
    ("Scatter", "count", "Count", Number(1.0, 10.0, 1.0)),
    ("Along", "count", "Count", Optional(1.0)),
    ("Along", "right", "To the right", Number(0.0, 5.0, f32::MIN)),
    ("Rail", "triple", "Triple", SWITCH),
    ("Prompt", "text", "Words", Text),
    ("Gate", "radius", "Radius", Number(20.0, 4.0, 4.0)),
    ("Checkpoint", "radius", "Radius", Number(90.0, 10.0, 10.0)),
    ("Arena", "radius", "Radius", Number(150.0, 10.0, 10.0)),
    ("Plateau", "radius", "Radius", Number(80.0, 20.0, 20.0)),
    ("Peak Trigger Circle Polygon Loop Spiral", "radius", "Radius", Number(200.0, 10.0, 10.0)),
    ("Peak", "height", "Height", Number(150.0, 20.0, f32::MIN)),
    ("Ridge", "height", "Height", Number(25.0, 5.0, f32::MIN)),
    ("Swells", "height", "Height", Number(22.0, 2.0, f32::MIN)),
    ("Swells", "length", "Length", Number(225.0, 25.0, 50.0)),
    ("Valley Road", "width", "Width", Number(120.0, 20.0, 20.0)),
    ("Cave", "segments/1/obstacle", "Obstacle", Obstacle),
    ("Mouth", "seal", "Seal", Choice(&["None", "Armour", "Lock"])),
    ("Mouth", "../segments/1/obstacle", "Obstacle", Obstacle),
    ("Mouth", "../segments/1/repeat", "Bend length", Number(1.0, 1.0, 1.0)),
];

fn worlds(content: &Content) -> Vec<String> {
    content.worlds.generators.iter().map(|(name, _)| name.clone()).collect()
}

fn tanks(content: &Content) -> Vec<String> {
    let drivers = content.enemies.iter().filter(|(_, it)| it.value.movement == Movement::Drive);
    drivers.map(|(name, _)| name.to_string()).collect()
}

fn obstacles() -> Vec<String> {
    ["None".into()].into_iter().chain(ObstacleKind::ALL.map(|it| format!("{it:?}"))).collect()
}

pub struct Field {
    pub address: Address,
    pub label: &'static str,
    pub control: Control,
}

pub fn fields_of(texts: &Texts, kind: &str, owner: &Address) -> Vec<Field> {
    let rows = FIELDS.iter().filter(|(kinds, ..)| kinds.split(' ').any(|it| it == kind));
    let fields =
        rows.map(|&(_, keys, label, control)| Field { address: owner.join(keys), label, control });
    let applies = |Field { address, label, .. }: &Field| match *label {
        "World" | "Form" => true,
        "Gems" => texts.word(&address.parent()) == Some("Collect"),
        "Seal" => owner.key() == "entrance",
        _ => texts.accepts(&address.parent(), address.key()) || texts.get(address).is_some(),
    };
    fields.filter(applies).collect()
}

impl Field {
    /// As it is shown.
    pub fn value(&self, texts: &Texts) -> String {
        let value = texts.get(&self.address);
        match (self.control, value.map(|it| it.word.as_str())) {
            (Tanks, _) => value.map_or(TANKS, |it| it.children.len()).to_string(),
            (Choice(["false", _]), word) => if word == Some("true") { "On" } else { "Off" }.into(),
            (_, Some(word)) => word.into(),
            (Number(default, ..), None) => decimal(default),
            (Choice(choices), None) => choices[0].into(),
            (Seed, None) => "0".into(),
            (Obstacle, None) => "None".into(),
            (Optional(_) | Named(_), None) => "–".into(),
            (Text, None) => String::new(),
        }
    }
}

impl Change<'_> {
    /// By one step, up or down.
    pub fn adjust(&mut self, Field { address, control, .. }: &Field, step: i8) -> Option<()> {
        let (old, sign) = (self.texts.number(address), f32::from(step));
        match *control {
            Number(default, size, least) => {
                self.texts.set(address, &decimal((old.unwrap_or(default) + sign * size).max(least)))
            }
            Optional(size) => match old.unwrap_or(0.0) + sign * size {
                new if new > 0.0 => self.texts.set(address, &decimal(new)),
                _ => self.texts.remove(address),
            },
            Seed => self.step_seed(address, step),
            Tanks => self.step_tanks(address, step),
            Choice(choices) => self.cycle(address, choices, step),
            Named(names) => self.cycle(address, &names(Content::built_in()), step),
            Obstacle => self.cycle(address, &obstacles(), step),
            Text => None,
        }
    }

    fn step_tanks(&mut self, list: &Address, step: i8) -> Option<()> {
        let Some(last) = self.texts.items(list).pop() else {
            let tanks = vec!["Light"; TANKS.checked_add_signed(step.into())?];
            return self.texts.set(list, &format!("[{}]", tanks.join(", ")));
        };
        let kind = self.texts.text(&last)?.to_owned();
        if step > 0 { self.texts.push(list, &kind).map(drop) } else { self.texts.remove(&last) }
    }

    fn cycle(&mut self, at: &Address, choices: &[impl AsRef<str>], step: i8) -> Option<()> {
        let old = self.texts.word(at);
        let index = choices.iter().position(|it| Some(it.as_ref()) == old).unwrap_or(0);
        let next = (index + choices.len()).checked_add_signed(step.into())? % choices.len();
        match (choices[next].as_ref(), at.key()) {
            ("None", _) => self.texts.remove(at),
            (world, "like") => self.texts.set(at, &quoted(world)),
            (choice, _) => self.texts.set(at, choice),
        }
    }
}
