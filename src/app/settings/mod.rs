//! The player's choices.

mod ranges;

pub use ranges::{Adjustment, Setting, SettingValue};

use super::touch::TouchSettings;
use crate::view::{ComfortOptions, Quality};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AutoFire {
    WithTouch,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum QualityChoice {
    Auto,
    Low,
    High,
}

impl QualityChoice {
    pub fn fixed(self) -> Option<Quality> {
        match self {
            Self::Auto => None,
            Self::Low => Some(Quality::Low),
            Self::High => Some(Quality::High),
        }
    }
}

/// Numbers are percentages, except the field of view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub assist: bool,
    pub ghost: bool,
    pub auto_fire: AutoFire,
    pub music: u16,
    pub effects: u16,
    pub invert_y: bool,
    pub sensitivity: u16,
    pub mouse_steering: bool,
    pub dead_zone: u16,
    pub touch_size: u16,
    pub touch_sensitivity: u16,
    pub left_handed: bool,
    pub quality: QualityChoice,
    pub full_screen: bool,
    /// Degrees across, at 16:9.
    pub field_of_view: u16,
    pub hud_size: u16,
    pub roll: bool,
    pub shake: bool,
    pub flashes: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let ComfortOptions { roll, shake, flashes, field_of_view } = ComfortOptions::default();
        Self {
            assist: false,
            ghost: true,
            auto_fire: AutoFire::WithTouch,
            music: 80,
            effects: 100,
            invert_y: false,
            sensitivity: 100,
            mouse_steering: false,
            dead_zone: 15,
            touch_size: 100,
            touch_sensitivity: 100,
            left_handed: false,
            quality: QualityChoice::Auto,
            full_screen: false,
            field_of_view: field_of_view as u16,
            hud_size: 100,
            roll,
            shake,
            flashes,
        }
    }
}

pub fn fraction(per_cent: u16) -> f32 {
    f32::from(per_cent) / 100.0
}

impl Settings {
    pub fn comfort(&self) -> ComfortOptions {
        let Self { roll, shake, flashes, .. } = *self;
        ComfortOptions { roll, shake, flashes, field_of_view: self.field_of_view.into() }
    }

    pub fn touch(&self) -> TouchSettings {
        let (size, sensitivity) = (fraction(self.touch_size), fraction(self.touch_sensitivity));
        TouchSettings { size, sensitivity, left_handed: self.left_handed }
    }
}
