//! The menus. Each screen reads a [`MenuModel`] and is laid out as a [`Page`] of plain data.
//! Input on a page gives a [`MenuCommand`], which the game executes.

mod breakdown;
mod credits;
mod editing;
mod hunt;
pub mod layout;
mod levels;
mod model;
mod my_levels;
mod navigation;
mod page;
mod pause;
mod results;
mod seeds;
mod settings;
mod sharing;
mod stack;
mod tap_guard;
mod title;

pub use editing::EditCommand;
pub use layout::Viewport;
pub use model::MenuModel;
pub use navigation::{OpenScreen, Response};
pub use page::{Dimming, Graphic, LevelCard, MenuItem, Page, Widget};
pub use settings::Tab;
pub use stack::{Screen, ScreenStack};
pub use tap_guard::TapGuard;

use super::controls::BindingSlot;
use super::settings::{Setting, SettingValue, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuCommand {
    /// The campaign level that the title suggests.
    Play,
    Level(usize),
    Daily,
    Hunt(u64),
    Seed(u64),
    Digit(u8),
    Erase,
    /// The level after this one, or the ending.
    Next,
    Restart,
    WatchReplay,
    /// Plays the earlier best's ghost.
    WatchEarlier,
    /// Swaps the player's own ghost and `ace`'s. On the results it also restarts.
    SwapGhost,
    ReplaySpeed,
    /// Goes from a replay back to the results that it was opened from.
    LeaveReplay,
    Back,
    Title,
    Levels,
    /// Turns a menu of cards to the page that has this one.
    ShowLevel(usize),
    Seeds,
    Settings,
    Credits,
    Tabs,
    Set(Setting),
    Rebind(BindingSlot),
    ResetKeys,
    Export,
    Import,
    MyLevels,
    /// Opens a level or a pack of My levels.
    Item(usize),
    /// Plays a level of the open item.
    ItemLevel(usize),
    /// Asks first, and deletes when it is given again.
    Delete,
    /// The open item, or else the level being played with its result.
    Share,
    SaveFile,
    OpenFile,
    Paste,
    /// Starts a challenge.
    Race,
    Edit(EditCommand),
    Quit,
}

impl MenuCommand {
    /// Whether left and right change its value, instead of moving the focus.
    pub fn is_adjustable(self) -> bool {
        match self {
            Self::Set(setting) => {
                !matches!(setting.read(Settings::default()).1, SettingValue::Switch(_))
            }
            _ => matches!(self, Self::Tabs | Self::ReplaySpeed),
        }
    }
}
