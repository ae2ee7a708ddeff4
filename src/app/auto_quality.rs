//! `auto` quality: the best picture that holds 60 frames a second.
//!
//! It never returns to a level that has been too slow, so it cannot oscillate.

use crate::view::Quality;
use serde::{Deserialize, Serialize};

/// Seconds a frame. 60 a second, with room for jitter.
const TOO_SLOW: f32 = 1.0 / 55.0;
/// Seconds a frame, below which the next level up is tried.
const VERY_FAST: f32 = 1.0 / 140.0;
/// Seconds of frames that are judged together, by their median.
const SAMPLE_SECONDS: f32 = 0.75;
/// Good samples in a row on the top level before the next launch tries anti-aliasing.
const SAMPLES_FOR_ANTIALIASING: u32 = 30;

/// Anti-aliasing is fixed when the window opens, so what was learnt is kept for the next launch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Antialiasing {
    #[default]
    Untried,
    Earned,
    TooSlow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QualityLevel {
    pub quality: Quality,
    /// A fraction of the screen's full density.
    pub resolution: f32,
}

pub struct AutoQuality {
    pub antialiasing: Antialiasing,
    is_antialiased: bool,
    is_software: bool,
    /// Best first, less those that have been too slow.
    levels: Vec<QualityLevel>,
    level: usize,
    has_dropped: bool,
    frames: Vec<f32>,
    slow_samples: u32,
    good_samples: u32,
}

impl AutoQuality {
    /// A software renderer starts on the lowest level, and anything else on the highest.
    pub fn new(resolutions: &[f32], is_software: bool, antialiasing: Antialiasing) -> Self {
        let high = resolutions
            .iter()
            .map(|&resolution| QualityLevel { quality: Quality::High, resolution });
        let mut levels: Vec<QualityLevel> = high.collect();
        levels.extend(levels.last().map(|&last| QualityLevel { quality: Quality::Low, ..last }));
        Self {
            antialiasing,
            is_antialiased: antialiasing == Antialiasing::Earned,
            is_software,
            level: if is_software { levels.len() - 1 } else { 0 },
            levels,
            has_dropped: false,
            frames: Vec::new(),
            slow_samples: 0,
            good_samples: 0,
        }
    }

    /// Low is the lowest level, and high the very top.
    pub fn level_for(&self, fixed: Option<Quality>) -> QualityLevel {
        match fixed {
            None => self.levels[self.level],
            Some(Quality::Low) => self.levels[self.levels.len() - 1],
            Some(Quality::High) => QualityLevel { quality: Quality::High, resolution: 1.0 },
        }
    }

    pub fn add_frame(&mut self, frame_seconds: f32) {
        // Capped, so that one stall cannot fill a sample.
        self.frames.push(frame_seconds.min(SAMPLE_SECONDS / 5.0));
        if self.frames.iter().sum::<f32>() >= SAMPLE_SECONDS {
            let middle = self.frames.len() / 2;
            let median = *self.frames.select_nth_unstable_by(middle, f32::total_cmp).1;
            self.frames.clear();
            self.adapt(median);
        }
    }

    fn adapt(&mut self, median: f32) {
        let is_slow = median > TOO_SLOW;
        (self.slow_samples, self.good_samples) =
            if is_slow { (self.slow_samples + 1, 0) } else { (0, self.good_samples + 1) };
        if self.slow_samples >= 2 && self.level + 1 < self.levels.len() {
            self.levels.drain(..=self.level);
            (self.level, self.slow_samples, self.has_dropped) = (0, 0, true);
            if self.is_antialiased {
                self.antialiasing = Antialiasing::TooSlow;
            } else if self.antialiasing == Antialiasing::Earned {
                self.antialiasing = Antialiasing::Untried;
            }
        } else if median < VERY_FAST && self.good_samples >= 4 && self.level > 0 {
            (self.level, self.good_samples) = (self.level - 1, 0);
        } else if self.good_samples >= SAMPLES_FOR_ANTIALIASING
            && !(self.has_dropped || self.is_software)
            && self.antialiasing == Antialiasing::Untried
        {
            self.antialiasing = Antialiasing::Earned;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A minute on a machine that takes `milliseconds` for a frame; gives each level that was used.
    fn simulate(
        auto_quality: &mut AutoQuality,
        milliseconds: impl Fn(QualityLevel, u32) -> f32,
    ) -> Vec<QualityLevel> {
        let mut used: Vec<QualityLevel> = (0..3600)
            .map(|frame| {
                let level = auto_quality.level_for(None);
                auto_quality.add_frame(milliseconds(level, frame) / 1000.0);
                level
            })
            .collect();
        used.dedup();
        used
    }

    fn level(quality: Quality, resolution: f32) -> QualityLevel {
        QualityLevel { quality, resolution }
    }

    #[test]
    fn a_quick_machine_stays_high_through_stalls_and_earns_antialiasing() {
        let mut auto_quality = AutoQuality::new(&[1.0], false, Antialiasing::Untried);
        let used =
            simulate(&mut auto_quality, |_, frame| if frame % 100 == 0 { 900.0 } else { 16.7 });
        assert_eq!(used, [level(Quality::High, 1.0)]);
        assert_eq!(auto_quality.antialiasing, Antialiasing::Earned);
    }

    #[test]
    fn a_dense_screen_gives_up_resolution_first_and_only_as_much_as_it_must() {
        let mut auto_quality = AutoQuality::new(&[1.0, 0.7, 0.5], false, Antialiasing::Earned);
        let used =
            simulate(&mut auto_quality, |level, _| 30.0 * level.resolution * level.resolution);
        assert_eq!(used, [level(Quality::High, 1.0), level(Quality::High, 0.7)]);
        assert_eq!(auto_quality.antialiasing, Antialiasing::TooSlow);
    }

    #[test]
    fn a_software_renderer_starts_low_and_tries_high_only_once() {
        let mut auto_quality = AutoQuality::new(&[1.0], true, Antialiasing::Untried);
        let used =
            simulate(
                &mut auto_quality,
                |level, _| if level.quality == Quality::Low { 5.0 } else { 25.0 },
            );
        assert_eq!(
            used,
            [Quality::Low, Quality::High, Quality::Low].map(|quality| level(quality, 1.0))
        );
        assert_eq!(auto_quality.antialiasing, Antialiasing::Untried);
    }
}
