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

/// What a dial shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Switch(bool),
    Slider { share: f32, text: String },
    Choice(String),
}

/// How a dial is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    /// Steps to the right.
    By(i32),
    /// To a share of the way along.
    To(f32),
}

#[derive(Clone, Copy)]
struct Scale {
    low: u16,
    high: u16,
    step: u16,
    unit: char,
}

enum Dial<'settings> {
    Switch(&'settings mut bool),
    Slider(&'settings mut u16, Scale),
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

    fn dial(self, all: &mut Settings) -> (&'static str, Dial<'_>) {
        let slider =
            |value, low, high, step| Dial::Slider(value, Scale { low, high, step, unit: '%' });
        let degrees = Scale { low: 70, high: 120, step: 2, unit: '°' };
        match self {
            Self::Assist => ("Assist", Dial::Switch(&mut all.assist)),
            Self::Ghost => ("Ghost", Dial::Switch(&mut all.ghost)),
            Self::AutoFire => ("Auto-fire", Dial::AutoFire(&mut all.auto_fire)),
            Self::Music => ("Music", slider(&mut all.music, 0, 100, 10)),
            Self::Effects => ("Effects", slider(&mut all.effects, 0, 100, 10)),
            Self::InvertY => ("Invert Y", Dial::Switch(&mut all.invert_y)),
            Self::Sensitivity => ("Sensitivity", slider(&mut all.sensitivity, 50, 200, 10)),
            Self::MouseSteering => ("Mouse steering", Dial::Switch(&mut all.mouse_steering)),
            Self::DeadZone => ("Dead zone", slider(&mut all.dead_zone, 0, 50, 5)),
            Self::TouchSize => ("Touch size", slider(&mut all.touch_size, 70, 150, 10)),
            Self::TouchSensitivity => {
                ("Touch speed", slider(&mut all.touch_sensitivity, 50, 200, 10))
            }
            Self::LeftHanded => ("Stick on the right", Dial::Switch(&mut all.left_handed)),
            Self::Quality => ("Quality", Dial::Quality(&mut all.quality)),
            Self::FullScreen => ("Full screen", Dial::Switch(&mut all.full_screen)),
            Self::FieldOfView => ("Field of view", Dial::Slider(&mut all.field_of_view, degrees)),
            Self::HudSize => ("HUD size", slider(&mut all.hud_size, 70, 150, 10)),
            Self::Roll => ("Camera roll", Dial::Switch(&mut all.roll)),
            Self::Shake => ("Camera shake", Dial::Switch(&mut all.shake)),
            Self::Flashes => ("Flashes", Dial::Switch(&mut all.flashes)),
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
            Self::MouseSteering => "The left button fires and the right one boosts.",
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
    pub fn read(self, mut settings: Settings) -> (&'static str, Reading) {
        let (name, dial) = self.dial(&mut settings);
        let reading = match dial {
            Dial::Switch(is_on) => Reading::Switch(*is_on),
            Dial::Slider(&mut value, Scale { low, high, unit, .. }) => {
                let share = f32::from(value - low) / f32::from(high - low);
                Reading::Slider { share, text: format!("{value}{unit}") }
            }
            Dial::AutoFire(AutoFire::WithTouch) => Reading::Choice("With touch".into()),
            Dial::AutoFire(choice) => Reading::Choice(format!("{choice:?}")),
            Dial::Quality(choice) => Reading::Choice(format!("{choice:?}")),
        };
        (name, reading)
    }

    pub fn turn(self, settings: &mut Settings, turn: Turn) {
        match self.dial(settings).1 {
            Dial::Switch(is_on) => *is_on = !*is_on,
            Dial::Slider(value, Scale { low, high, step, .. }) => {
                let steps = match turn {
                    Turn::By(steps) => i32::from((*value - low) / step) + steps,
                    Turn::To(share) => (share * f32::from((high - low) / step)).round() as i32,
                };
                *value = (low + steps.max(0) as u16 * step).min(high);
            }
            Dial::AutoFire(choice) => {
                *choice =
                    turn.among(&[AutoFire::WithTouch, AutoFire::Always, AutoFire::Never], *choice);
            }
            Dial::Quality(choice) => {
                let all = [QualityChoice::Auto, QualityChoice::Low, QualityChoice::High];
                *choice = turn.among(&all, *choice);
            }
        }
    }
}

impl Turn {
    /// The choice that this turn leads to from `now`. The ends join.
    pub fn among<T: Copy + PartialEq>(self, choices: &[T], now: T) -> T {
        let count = choices.len() as i32;
        let index = match self {
            Self::By(steps) => {
                let index = choices.iter().position(|&choice| choice == now).unwrap_or_default();
                (index as i32 + steps).rem_euclid(count)
            }
            Self::To(share) => ((share * count as f32) as i32).clamp(0, count - 1),
        };
        choices[index as usize]
    }
}

impl Settings {
    /// Makes here each change that was made from `before` to `after`.
    pub fn take_changes(&mut self, before: Self, mut after: Self) {
        let changed = Setting::all().filter(|setting| setting.read(before) != setting.read(after));
        for setting in changed.collect::<Vec<_>>() {
            match (setting.dial(self).1, setting.dial(&mut after).1) {
                (Dial::Switch(here), Dial::Switch(there)) => *here = *there,
                (Dial::Slider(here, _), Dial::Slider(there, _)) => *here = *there,
                (Dial::AutoFire(here), Dial::AutoFire(there)) => *here = *there,
                (Dial::Quality(here), Dial::Quality(there)) => *here = *there,
                _ => unreachable!("a setting always has the same kind of dial"),
            }
        }
    }

    /// Brings numbers that were edited by hand within their dials.
    pub fn confined(mut self) -> Self {
        for setting in Setting::all() {
            if let Dial::Slider(value, scale) = setting.dial(&mut self).1 {
                *value = (*value).clamp(scale.low, scale.high);
            }
        }
        self
    }
}
