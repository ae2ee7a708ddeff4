//! The keys that keyboard layouts move about. The game knows each by its place on a US keyboard.

use macroquad::miniquad::KeyCode::{self, *};

/// Each row's first scan code, which Windows and Linux share, and its keys.
const ROWS: [(u8, &[KeyCode]); 4] = [
    (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];

#[derive(Clone, Copy)]
pub struct CharacterKey {
    /// Its number is that of the US keyboard's character, in upper case.
    pub code: KeyCode,
    pub scan_code: u8,
}

impl CharacterKey {
    pub fn all() -> impl Iterator<Item = Self> {
        let keys = ROWS.into_iter().flat_map(|(first, codes)| codes.iter().zip(first..));
        keys.map(|(&code, scan_code)| Self { code, scan_code })
    }
}

/// For systems on which miniquad already reports keys by position.
#[cfg(not(target_os = "linux"))]
#[derive(Default)]
pub struct Keyboard {}

#[cfg(not(target_os = "linux"))]
impl Keyboard {
    pub fn position(&mut self, code: KeyCode, _typed: Option<char>) -> KeyCode {
        code
    }

    pub fn take_released(&mut self) -> Vec<KeyCode> {
        Vec::new()
    }
}
