//! Input events from every device, in order.

use crate::app::platform::{self, CharacterKey, PadButton, PadEvent};
use glam::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};
use serde::{Deserialize, Serialize};

/// A key or a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyOrButton {
    /// A mouse button, or a key by its name on a US keyboard.
    Key(String),
    Pad(PadButton),
}

impl KeyOrButton {
    pub const CLICK: &str = "Click";
    pub const RIGHT_CLICK: &str = "Right click";
    pub const MIDDLE_CLICK: &str = "Middle click";
    /// With one of these held, a browser takes W, R and the arrows as its own shortcuts.
    pub const SHORTCUT_KEYS: [&str; 4] = ["Ctrl", "Alt", "LeftSuper", "RightSuper"];

    pub fn key(name: &str) -> Self {
        Self::Key(name.into())
    }

    pub(super) fn of_key(code: KeyCode) -> Option<Self> {
        Some(Self::Key(match code {
            KeyCode::Unknown => return None,
            KeyCode::LeftShift | KeyCode::RightShift => "Shift".into(),
            KeyCode::LeftControl | KeyCode::RightControl => "Ctrl".into(),
            KeyCode::LeftAlt | KeyCode::RightAlt => "Alt".into(),
            KeyCode::Enter | KeyCode::KpEnter => "Enter".into(),
            KeyCode::Escape | KeyCode::Back => "Esc".into(),
            other => format!("{other:?}").trim_start_matches("Key").into(),
        }))
    }

    pub(super) fn of_mouse(button: MouseButton) -> Option<Self> {
        match button {
            MouseButton::Left => Some(Self::key(Self::CLICK)),
            MouseButton::Right => Some(Self::key(Self::RIGHT_CLICK)),
            MouseButton::Middle => Some(Self::key(Self::MIDDLE_CLICK)),
            MouseButton::Unknown => None,
        }
    }

    /// What a player calls it, in the keyboard's layout. Gamepad buttons have Xbox labels.
    pub fn name(&self) -> &str {
        match self {
            Self::Key(name) => self.name_in_layout().unwrap_or(name),
            Self::Pad(button) => match button {
                PadButton::South => "A",
                PadButton::East => "B",
                PadButton::West => "X",
                PadButton::North => "Y",
                PadButton::LeftBumper => "LB",
                PadButton::RightBumper => "RB",
                PadButton::LeftTrigger => "LT",
                PadButton::RightTrigger => "RT",
                PadButton::Select => "Select",
                PadButton::Start => "Start",
                PadButton::LeftStick => "LS",
                PadButton::RightStick => "RS",
                PadButton::Up => "Up",
                PadButton::Down => "Down",
                PadButton::Left => "Left",
                PadButton::Right => "Right",
            },
        }
    }

    /// Keyboards for other scripts also bear the US letters, and digits are in the same places on all.
    fn name_in_layout(&self) -> Option<&'static str> {
        const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!#$&'()*+,-./:;<=>[\\]^_`";
        let is_digit = |key: &CharacterKey| (key.code as u8).is_ascii_digit();
        let key = CharacterKey::all().find(|key| Self::of_key(key.code).as_ref() == Some(self));
        let character = platform::key_character(key.filter(|key| !is_digit(key))?)?;
        NAMES.matches(character.to_ascii_uppercase()).next()
    }

    pub fn key_name(&self) -> Option<&str> {
        if let Self::Key(name) = self { Some(name) } else { None }
    }
}

/// Positions are in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Down(KeyOrButton),
    /// A key that is being held.
    Repeat(KeyOrButton),
    Up(KeyOrButton),
    Typed(char),
    Pointer(Vec2),
    /// In notches, away from the player.
    Wheel(f32),
    Touch(TouchPhase, u64, Vec2),
    StickX(f32),
    StickY(f32),
    Unplugged,
    FocusLost,
}

impl From<PadEvent> for InputEvent {
    fn from(event: PadEvent) -> Self {
        match event {
            PadEvent::Button(button, true) => Self::Down(KeyOrButton::Pad(button)),
            PadEvent::Button(button, false) => Self::Up(KeyOrButton::Pad(button)),
            PadEvent::StickX(x) => Self::StickX(x),
            PadEvent::StickY(y) => Self::StickY(y),
            PadEvent::Unplugged => Self::Unplugged,
        }
    }
}
