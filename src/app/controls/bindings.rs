//! Which keys and buttons do what.

use super::KeyOrButton;
use crate::app::platform::PadButton;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Boost,
    Restart,
    Pause,
}

impl Action {
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Fire,
        Self::Boost,
        Self::Restart,
        Self::Pause,
    ];
}

/// One of an action's two keys, or of its two gamepad buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BindingSlot {
    pub action: Action,
    pub index: usize,
}

impl BindingSlot {
    pub fn of(action: Action) -> [Self; 4] {
        [0, 1, 2, 3].map(|index| Self { action, index })
    }

    pub fn is_for_pad(self) -> bool {
        self.index >= 2
    }

    /// The arrows and Esc stay, so that no layout or rebinding can leave a player without controls.
    pub fn is_fixed(self) -> bool {
        self.index == 0 && !matches!(self.action, Action::Fire | Action::Boost | Action::Restart)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, [Option<KeyOrButton>; 4]>);

impl Default for Bindings {
    fn default() -> Self {
        use PadButton as Pad;
        let row = |action, keys: &[&str], buttons: &[Pad]| {
            let key = |index: usize| keys.get(index).map(|name| KeyOrButton::key(name));
            let button = |index: usize| buttons.get(index).copied().map(KeyOrButton::Pad);
            (action, [key(0), key(1), button(0), button(1)])
        };
        Self(BTreeMap::from([
            row(Action::Left, &["Left", "A"], &[Pad::Left]),
            row(Action::Right, &["Right", "D"], &[Pad::Right]),
            row(Action::Up, &["Up", "W"], &[Pad::Up]),
            row(Action::Down, &["Down", "S"], &[Pad::Down]),
            row(Action::Fire, &["Space", "Z"], &[Pad::South, Pad::RightTrigger]),
            row(Action::Boost, &["Shift", "X"], &[Pad::East, Pad::LeftTrigger]),
            row(Action::Restart, &["R"], &[Pad::Select]),
            row(Action::Pause, &["Esc", "P"], &[Pad::Start]),
        ]))
    }
}

impl Bindings {
    pub fn get(&self, slot: BindingSlot) -> Option<&KeyOrButton> {
        self.0.get(&slot.action)?[slot.index].as_ref()
    }

    fn slot_of(&self, control: &KeyOrButton) -> Option<BindingSlot> {
        let mut slots = Action::ALL.into_iter().flat_map(BindingSlot::of);
        slots.find(|&slot| self.get(slot) == Some(control))
    }

    pub fn action_of(&self, control: &KeyOrButton) -> Option<Action> {
        match control.key_name() {
            Some("Left") => Some(Action::Left),
            Some("Right") => Some(Action::Right),
            Some("Up") => Some(Action::Up),
            Some("Down") => Some(Action::Down),
            Some("Esc") => Some(Action::Pause),
            Some(KeyOrButton::CLICK) => Some(Action::Fire),
            Some(KeyOrButton::RIGHT_CLICK) => Some(Action::Boost),
            _ => self.slot_of(control).map(|slot| slot.action),
        }
    }

    /// The name of the first key, or the first gamepad button, that does `action`.
    pub fn name(&self, action: Action, is_for_pad: bool) -> &str {
        let slots =
            BindingSlot::of(action).into_iter().filter(|slot| slot.is_for_pad() == is_for_pad);
        slots.filter_map(|slot| self.get(slot)).map(KeyOrButton::name).next().unwrap_or("(unbound)")
    }

    /// A control that is already bound swaps with the slot's old one. Returns false if it is reserved.
    pub fn bind(&mut self, slot: BindingSlot, control: KeyOrButton) -> bool {
        let held_by = self.slot_of(&control);
        let is_reserved = control.key_name().is_some_and(|name| {
            let is_tool = name.strip_prefix('F').is_some_and(|rest| rest.parse::<u8>().is_ok());
            is_tool
                || (cfg!(target_arch = "wasm32") && KeyOrButton::SHORTCUT_KEYS.contains(&name))
                || [KeyOrButton::CLICK, KeyOrButton::RIGHT_CLICK].contains(&name)
        });
        if is_reserved
            || slot.is_fixed()
            || held_by.is_some_and(BindingSlot::is_fixed)
            || slot.is_for_pad() != matches!(control, KeyOrButton::Pad(_))
        {
            return false;
        }
        let old = self.0.entry(slot.action).or_default()[slot.index].replace(control);
        if let Some(other) = held_by {
            self.0.entry(other.action).or_default()[other.index] = old;
        }
        true
    }
}
