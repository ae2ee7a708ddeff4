//! Each setting's name, range and steps.

use super::{AutoFire, QualityChoice, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Assist,
    Ghost,
    AutoFire,
    Music,
    Effects,
    InvertY,
    Sensitivity,
    MouseSteering,
    DeadZone,
    TouchSize,
    TouchSensitivity,
    LeftHanded,
    Quality,
    FullScreen,
    FieldOfView,
    HudSize,
    Roll,
    Shake,
    Flashes,
}

/// A setting as the menu shows it.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    Switch(bool),
    Slider { fraction: f32, text: String },
    Named(String),
}

/// A change to a setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    /// Steps to the right.
    Step(i32),
    /// To a fraction of the range.
    Fraction(f32),
}

#[derive(Clone, Copy)]
struct SliderRange {
    low: u16,
    high: u16,
    step: u16,
    unit: char,
}

/// A setting's field in [`Settings`], by type.
enum Field<'settings> {
    Switch(&'settings mut bool),
    Slider(&'settings mut u16, SliderRange),
    AutoFire(&'settings mut AutoFire),
    Quality(&'settings mut QualityChoice),
}

impl Setting {
    pub const GAME: &[Self] =
        &[Self::Music, Self::Effects, Self::AutoFire, Self::Ghost, Self::Assist];
    pub const STEERING: &[Self] = &[
        Self::InvertY,
        Self::Sensitivity,
        Self::MouseSteering,
        Self::DeadZone,
        Self::TouchSize,
        Self::TouchSensitivity,
        Self::LeftHanded,
    ];
    pub const PICTURE: &[Self] = &[
        Self::Quality,
        Self::FullScreen,
        Self::FieldOfView,
        Self::HudSize,
        Self::Roll,
        Self::Shake,
        Self::Flashes,
    ];

    fn all() -> impl Iterator<Item = Self> {
        [Self::GAME, Self::STEERING, Self::PICTURE].concat().into_iter()
    }

    fn field(self, all: &mut Settings) -> (&'static str, Field<'_>) {
        let slider = |value, low, high, step| {
            Field::Slider(value, SliderRange { low, high, step, unit: '%' })
        };
        let degrees = SliderRange { low: 70, high: 120, step: 2, unit: '°' };
        match self {
            Self::Assist => ("Assist", Field::Switch(&mut all.assist)),
            Self::Ghost => ("Ghost", Field::Switch(&mut all.ghost)),
            Self::AutoFire => ("Auto-fire", Field::AutoFire(&mut all.auto_fire)),
            Self::Music => ("Music", slider(&mut all.music, 0, 100, 10)),
            Self::Effects => ("Effects", slider(&mut all.effects, 0, 100, 10)),
            Self::InvertY => ("Invert Y", Field::Switch(&mut all.invert_y)),
            Self::Sensitivity => ("Sensitivity", slider(&mut all.sensitivity, 50, 200, 10)),
            Self::MouseSteering => ("Mouse steering", Field::Switch(&mut all.mouse_steering)),
            Self::DeadZone => ("Dead zone", slider(&mut all.dead_zone, 0, 50, 5)),
            Self::TouchSize => ("Touch size", slider(&mut all.touch_size, 70, 150, 10)),
            Self::TouchSensitivity => {
                ("Touch speed", slider(&mut all.touch_sensitivity, 50, 200, 10))
            }
            Self::LeftHanded => ("Stick on the right", Field::Switch(&mut all.left_handed)),
            Self::Quality => ("Quality", Field::Quality(&mut all.quality)),
            Self::FullScreen => ("Full screen", Field::Switch(&mut all.full_screen)),
            Self::FieldOfView => ("Field of view", Field::Slider(&mut all.field_of_view, degrees)),
            Self::HudSize => ("HUD size", slider(&mut all.hud_size, 70, 150, 10)),
            Self::Roll => ("Camera roll", Field::Switch(&mut all.roll)),
            Self::Shake => ("Camera shake", Field::Switch(&mut all.shake)),
            Self::Flashes => ("Flashes", Field::Switch(&mut all.flashes)),
        }
    }

    /// A line on what it does, where its name is not enough.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Assist => {
                "A slower game with more shields, from the next start. Its records are marked."
            }
            Self::Ghost => "Your best run flies beside you.",
            Self::AutoFire => "Fires by itself at whatever is in the brackets.",
            Self::InvertY => "Pull back to climb.",
            Self::Sensitivity => "Of the keys, the mouse and the gamepad.",
            Self::MouseSteering => {
                "The left button fires, the right one boosts and the middle one pauses."
            }
            Self::DeadZone => "Raise it if a gamepad's stick drifts.",
            Self::TouchSensitivity => "The higher it is, the less your thumb travels.",
            Self::LeftHanded => "Swaps the touch stick and the buttons.",
            Self::Quality => {
                "Auto holds 60 frames a second. Smooth edges change at the next launch."
            }
            _ => "",
        }
    }

    /// Its name and its value.
    pub fn read(self, mut settings: Settings) -> (&'static str, SettingValue) {
        let (name, field) = self.field(&mut settings);
        let value = match field {
            Field::Switch(is_on) => SettingValue::Switch(*is_on),
            Field::Slider(&mut value, SliderRange { low, high, unit, .. }) => {
                let fraction = f32::from(value - low) / f32::from(high - low);
                SettingValue::Slider { fraction, text: format!("{value}{unit}") }
            }
            Field::AutoFire(AutoFire::WithTouch) => SettingValue::Named("With touch".into()),
            Field::AutoFire(choice) => SettingValue::Named(format!("{choice:?}")),
            Field::Quality(choice) => SettingValue::Named(format!("{choice:?}")),
        };
        (name, value)
    }

    pub fn adjust(self, settings: &mut Settings, adjustment: Adjustment) {
        match self.field(settings).1 {
            Field::Switch(is_on) => *is_on = !*is_on,
            Field::Slider(value, SliderRange { low, high, step, .. }) => {
                let steps = match adjustment {
                    Adjustment::Step(steps) => i32::from((*value - low) / step) + steps,
                    Adjustment::Fraction(fraction) => {
                        (fraction * f32::from((high - low) / step)).round() as i32
                    }
                };
                *value = (low + steps.max(0) as u16 * step).min(high);
            }
            Field::AutoFire(choice) => {
                *choice = adjustment
                    .apply_to(&[AutoFire::WithTouch, AutoFire::Always, AutoFire::Never], *choice);
            }
            Field::Quality(choice) => {
                let all = [QualityChoice::Auto, QualityChoice::Low, QualityChoice::High];
                *choice = adjustment.apply_to(&all, *choice);
            }
        }
    }
}

impl Adjustment {
    /// The choice after this adjustment of `now`. Steps wrap around.
    pub fn apply_to<T: Copy + PartialEq>(self, choices: &[T], now: T) -> T {
        let count = choices.len() as i32;
        let index = match self {
            Self::Step(steps) => {
                let index = choices.iter().position(|&choice| choice == now).unwrap_or_default();
                (index as i32 + steps).rem_euclid(count)
            }
            Self::Fraction(fraction) => ((fraction * count as f32) as i32).clamp(0, count - 1),
        };
        choices[index as usize]
    }
}

impl Settings {
    /// Copies from `after` each setting that differs from `before`.
    pub fn apply_changes(&mut self, before: Self, mut after: Self) {
        let changed = Setting::all().filter(|setting| setting.read(before) != setting.read(after));
        for setting in changed.collect::<Vec<_>>() {
            match (setting.field(self).1, setting.field(&mut after).1) {
                (Field::Switch(here), Field::Switch(there)) => *here = *there,
                (Field::Slider(here, _), Field::Slider(there, _)) => *here = *there,
                (Field::AutoFire(here), Field::AutoFire(there)) => *here = *there,
                (Field::Quality(here), Field::Quality(there)) => *here = *there,
                _ => unreachable!("a setting always has the same kind of field"),
            }
        }
    }

    /// Brings numbers that were edited by hand within their ranges.
    pub fn clamped(mut self) -> Self {
        for setting in Setting::all() {
            if let Field::Slider(value, range) = setting.field(&mut self).1 {
                *value = (*value).clamp(range.low, range.high);
            }
        }
        self
    }
}
