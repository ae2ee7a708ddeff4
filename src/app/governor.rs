//! `auto` quality: the richest picture that holds 60 frames a second.
//!
//! It never returns to a rung that has been too slow, so it cannot hunt.

use crate::view::Quality;
use serde::{Deserialize, Serialize};

/// Seconds a frame. 60 a second, with room for jitter.
const TOO_SLOW: f32 = 1.0 / 55.0;
/// So quick that a picture costing twice as much would hold.
const ROOMY: f32 = 1.0 / 140.0;
/// Seconds of frames that are judged together, by their median.
const SPELL: f32 = 0.75;
/// Good spells in a row on the top rung before the next launch tries anti-aliasing.
const SPELLS_TO_EARN: u32 = 30;

/// Anti-aliasing is fixed when the window opens, so what was learnt is kept for the next launch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Antialiasing {
    #[default]
    Untried,
    Earned,
    TooSlow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub quality: Quality,
    /// A share of the screen's full density.
    pub resolution: f32,
}

pub struct Governor {
    pub antialiasing: Antialiasing,
    is_antialiased: bool,
    is_software: bool,
    /// Richest first, less those that have been too slow.
    rungs: Vec<Rung>,
    rung: usize,
    has_fallen: bool,
    frames: Vec<f32>,
    slow_spells: u32,
    good_spells: u32,
}

impl Governor {
    /// A software renderer starts on the lowest rung, and anything else on the highest.
    pub fn new(resolutions: &[f32], is_software: bool, antialiasing: Antialiasing) -> Self {
        let high =
            resolutions.iter().map(|&resolution| Rung { quality: Quality::High, resolution });
        let mut rungs: Vec<Rung> = high.collect();
        rungs.extend(rungs.last().map(|&last| Rung { quality: Quality::Low, ..last }));
        Self {
            antialiasing,
            is_antialiased: antialiasing == Antialiasing::Earned,
            is_software,
            rung: if is_software { rungs.len() - 1 } else { 0 },
            rungs,
            has_fallen: false,
            frames: Vec::new(),
            slow_spells: 0,
            good_spells: 0,
        }
    }

    /// Low is the lowest rung, and high the very top.
    pub fn rung_for(&self, fixed: Option<Quality>) -> Rung {
        match fixed {
            None => self.rungs[self.rung],
            Some(Quality::Low) => self.rungs[self.rungs.len() - 1],
            Some(Quality::High) => Rung { quality: Quality::High, resolution: 1.0 },
        }
    }

    pub fn note(&mut self, frame_seconds: f32) {
        // Capped, so that one stall cannot fill a spell.
        self.frames.push(frame_seconds.min(SPELL / 5.0));
        if self.frames.iter().sum::<f32>() >= SPELL {
            let middle = self.frames.len() / 2;
            let median = *self.frames.select_nth_unstable_by(middle, f32::total_cmp).1;
            self.frames.clear();
            self.judge(median);
        }
    }

    fn judge(&mut self, median: f32) {
        let is_slow = median > TOO_SLOW;
        (self.slow_spells, self.good_spells) =
            if is_slow { (self.slow_spells + 1, 0) } else { (0, self.good_spells + 1) };
        if self.slow_spells >= 2 && self.rung + 1 < self.rungs.len() {
            self.rungs.drain(..=self.rung);
            (self.rung, self.slow_spells, self.has_fallen) = (0, 0, true);
            if self.is_antialiased {
                self.antialiasing = Antialiasing::TooSlow;
            } else if self.antialiasing == Antialiasing::Earned {
                self.antialiasing = Antialiasing::Untried;
            }
        } else if median < ROOMY && self.good_spells >= 4 && self.rung > 0 {
            (self.rung, self.good_spells) = (self.rung - 1, 0);
        } else if self.good_spells >= SPELLS_TO_EARN
            && !(self.has_fallen || self.is_software)
            && self.antialiasing == Antialiasing::Untried
        {
            self.antialiasing = Antialiasing::Earned;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A minute on a machine that takes `milliseconds` for a frame; gives each rung that was used.
    fn watch(governor: &mut Governor, milliseconds: impl Fn(Rung, u32) -> f32) -> Vec<Rung> {
        let mut used: Vec<Rung> = (0..3600)
            .map(|frame| {
                let rung = governor.rung_for(None);
                governor.note(milliseconds(rung, frame) / 1000.0);
                rung
            })
            .collect();
        used.dedup();
        used
    }

    fn rung(quality: Quality, resolution: f32) -> Rung {
        Rung { quality, resolution }
    }

    #[test]
    fn a_quick_machine_stays_high_through_stalls_and_earns_antialiasing() {
        let mut governor = Governor::new(&[1.0], false, Antialiasing::Untried);
        let used = watch(&mut governor, |_, frame| if frame % 100 == 0 { 900.0 } else { 16.7 });
        assert_eq!(used, [rung(Quality::High, 1.0)]);
        assert_eq!(governor.antialiasing, Antialiasing::Earned);
    }

    #[test]
    fn a_dense_screen_gives_up_resolution_first_and_only_as_much_as_it_must() {
        let mut governor = Governor::new(&[1.0, 0.7, 0.5], false, Antialiasing::Earned);
        let used = watch(&mut governor, |rung, _| 30.0 * rung.resolution * rung.resolution);
        assert_eq!(used, [rung(Quality::High, 1.0), rung(Quality::High, 0.7)]);
        assert_eq!(governor.antialiasing, Antialiasing::TooSlow);
    }

    #[test]
    fn a_software_renderer_starts_low_and_tries_high_only_once() {
        let mut governor = Governor::new(&[1.0], true, Antialiasing::Untried);
        let used =
            watch(&mut governor, |rung, _| if rung.quality == Quality::Low { 5.0 } else { 25.0 });
        assert_eq!(
            used,
            [Quality::Low, Quality::High, Quality::Low].map(|quality| rung(quality, 1.0))
        );
        assert_eq!(governor.antialiasing, Antialiasing::Untried);
    }
}
