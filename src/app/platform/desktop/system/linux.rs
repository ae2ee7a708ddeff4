//! Works round miniquad on X11, through a connection of our own.
//!
//! miniquad names a key by its symbol in the first layout, active or not, and calls every symbol
//! outside ASCII `Unknown`. The keyboard map turns that back into a position.
#![allow(unsafe_code)]

use crate::app::platform::CharacterKey;
use glam::UVec2;
use libloading::Library;
use macroquad::miniquad::KeyCode;
use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::NonNull;

pub use macroquad::miniquad::window::clipboard_set as copy_text;

/// X11's key codes are scan codes plus this.
const KEY_CODE_OFFSET: u8 = 8;
/// Going full screen unmaps the window, so the release of the key that asked for it may be lost.
const FULL_SCREEN_KEYS: [(KeyCode, u8); 2] = [(KeyCode::F11, 87), (KeyCode::Enter, 28)];

type Display = *mut c_void;

struct Connection {
    display: Display,
    xlib: Library,
    xkb: Library,
}

thread_local! {
    static X11: Option<Connection> = Connection::open();
}

fn with_x11<T>(query: impl FnOnce(&Connection) -> Option<T>) -> Option<T> {
    X11.with(|x11| query(x11.as_ref()?))
}

/// Calls a function of a library. Write the types that its header gives.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {{
        let name = stringify!($name).as_bytes();
        $library.get::<unsafe extern "C" fn($($type),*) -> $result>(name).ok()?($($argument),*)
    }};
}

// SAFETY: each call has its header's signature, the display is open, and each buffer is as large
// as the header asks.
impl Connection {
    fn open() -> Option<Self> {
        let [xlib, xkb] =
            ["libX11.so.6", "libxkbcommon.so.0"].map(|it| unsafe { Library::new(it) });
        let (xlib, xkb) = (xlib.ok()?, xkb.ok()?);
        let display =
            unsafe { call!(xlib, XOpenDisplay(std::ptr::null() => *const c_char) -> Display) };
        (!display.is_null()).then_some(Self { display, xlib, xkb })
    }

    /// What a key types in the first layout, the same with Shift, then the second layout, and so on.
    fn characters(&self, key: CharacterKey) -> Option<Vec<char>> {
        let (code, mut count) = (key.scan_code + KEY_CODE_OFFSET, 0);
        unsafe {
            let list = call!(self.xlib, XGetKeyboardMapping(
                self.display => Display, code => u8, 1 => c_int, &mut count => &mut c_int
            ) -> *mut c_ulong);
            let first = NonNull::new(list)?.as_ptr();
            let symbols = std::slice::from_raw_parts(first, count as usize).to_vec();
            call!(self.xlib, XFree(list => *mut c_ulong) -> c_int);
            let character = |symbol| {
                char::from_u32(call!(self.xkb, xkb_keysym_to_utf32(symbol as u32 => u32) -> u32))
            };
            symbols.into_iter().map(character).collect()
        }
    }

    /// Where the active layout starts in `characters`. Later layouts have no fixed place there.
    fn active_column(&self) -> Option<usize> {
        const CORE_KEYBOARD: c_uint = 0x100;
        // An XkbStateRec, whose first byte is the active group.
        let mut state = [0_u16; 16];
        unsafe {
            call!(self.xlib, XkbGetState(
                self.display => Display, CORE_KEYBOARD => c_uint, &mut state => &mut [u16; 16]
            ) -> c_int)
        };
        Some(2 * usize::from(state[0].to_ne_bytes()[0])).filter(|&column| column <= 2)
    }

    /// One bit for each key code that is down.
    fn keymap(&self) -> Option<[u8; 32]> {
        let mut bits = [0; 32];
        unsafe {
            call!(self.xlib, XQueryKeymap(self.display => Display, &mut bits => &mut [u8; 32]) -> c_int)
        };
        Some(bits)
    }

    fn screen_size(&self) -> Option<UVec2> {
        unsafe {
            let width =
                call!(self.xlib, XDisplayWidth(self.display => Display, 0 => c_int) -> c_int);
            let height =
                call!(self.xlib, XDisplayHeight(self.display => Display, 0 => c_int) -> c_int);
            Some(UVec2::new(width as u32, height as u32))
        }
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// Keys that are down, and whose release miniquad may not report or identify.
    watched: Vec<(KeyCode, u8)>,
}

impl Keyboard {
    /// The position of the key that miniquad calls `code`. A press comes with what it `typed`.
    pub fn position(&mut self, code: KeyCode, typed: Option<char>) -> KeyCode {
        self.watched.extend(FULL_SCREEN_KEYS.iter().filter(|key| key.0 == code));
        if code != KeyCode::Unknown && CharacterKey::all().all(|key| key.code != code) {
            return code;
        }
        let key = with_x11(|x11| find_key(x11, code, typed));
        let unknown = key.filter(|_| code == KeyCode::Unknown);
        self.watched.extend(unknown.map(|key| (key.code, key.scan_code)));
        key.map_or(code, |key| key.code)
    }

    /// Once a frame, after the events.
    pub fn take_released(&mut self) -> Vec<KeyCode> {
        let keymap = (!self.watched.is_empty()).then(|| with_x11(Connection::keymap));
        let keymap = keymap.flatten().unwrap_or_default();
        let is_up = |&mut (_, scan_code): &mut (KeyCode, u8)| {
            let code = usize::from(scan_code + KEY_CODE_OFFSET);
            keymap[code / 8] >> (code % 8) & 1 == 0
        };
        self.watched.extract_if(.., is_up).map(|(code, _)| code).collect()
    }
}

fn find_key(x11: &Connection, code: KeyCode, typed: Option<char>) -> Option<CharacterKey> {
    let reported = |character: char| {
        let number = character.to_ascii_uppercase() as u32;
        let mut codes = CharacterKey::all().map(|key| key.code);
        codes.find(|&code| code as u32 == number).unwrap_or(KeyCode::Unknown)
    };
    let mut keys = CharacterKey::all()
        .filter_map(|key| Some((key, x11.characters(key)?)))
        .filter(|(_, characters)| characters.first().copied().map(reported) == Some(code));
    if code != KeyCode::Unknown {
        return keys.next().map(|(key, _)| key);
    }
    // Two layouts may type the same character on different keys, so the active one comes first.
    let (typed, column) = (typed?, x11.active_column().unwrap_or_default());
    let typing = keys.filter(|(_, characters)| characters.contains(&typed));
    let found =
        typing.max_by_key(|(_, all)| all.iter().skip(column).take(2).any(|&it| it == typed));
    found.map(|(key, _)| key)
}

pub fn key_character(key: CharacterKey) -> Option<char> {
    with_x11(|x11| x11.characters(key)?.get(x11.active_column()?).copied())
}

pub fn screen_size() -> Option<UVec2> {
    with_x11(Connection::screen_size)
}

pub fn adapt_window() {}
