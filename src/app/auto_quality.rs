//! `auto` quality: the best picture that holds 60 frames a second.
//!
//! Slow frames may also mean a cap on the frame rate, or a slow processor. So steps down that do
//! not help are undone. A level that was too slow is tried again, less often after each failure.

use crate::view::Quality;
use serde::{Deserialize, Serialize};

/// Seconds a frame. 60 a second, with room for jitter.
const TOO_SLOW: f32 = 1.0 / 55.0;
/// Seconds a frame, below which a software renderer tries the next level up.
const VERY_FAST: f32 = 1.0 / 140.0;
/// Seconds a frame. A slower frame is not caused by a cap, so the lowest level is kept.
const SLOWEST_CAP: f32 = 1.0 / 24.0;
/// Seconds of frames that are judged together, by their median.
const SAMPLE_SECONDS: f32 = 0.75;
/// A frame time must differ from another by this factor to count as different.
const NOTICEABLE: f32 = 1.12;
/// Good samples in a row before the level above is tried: at first, after a step down, and at most.
const FIRST_WAIT: u32 = 4;
const RETRY_WAIT: u32 = 20;
const MAX_WAIT: u32 = 400;
/// Good samples after which a step up has succeeded.
const TRIAL_SAMPLES: u32 = 8;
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
    /// Best first.
    levels: Vec<QualityLevel>,
    level: usize,
    has_dropped: bool,
    /// Each level that has been too slow since the last good sample, with its frame time.
    descent: Vec<(usize, f32)>,
    /// The frame time that no level can beat, or zero.
    floor: f32,
    /// Good samples to wait before a step up.
    wait: u32,
    is_on_trial: bool,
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
            descent: Vec::new(),
            floor: 0.0,
            wait: FIRST_WAIT,
            is_on_trial: false,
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
        if median * NOTICEABLE < self.floor {
            self.floor = 0.0;
        }
        if median <= TOO_SLOW.max(self.floor * NOTICEABLE) {
            return self.add_good_sample(median);
        }
        (self.slow_samples, self.good_samples) = (self.slow_samples + 1, 0);
        if self.slow_samples < 2 {
            return;
        }
        self.slow_samples = 0;
        self.descent.push((self.level, median));
        if self.level + 1 < self.levels.len() {
            self.level += 1;
        } else if median > SLOWEST_CAP {
            self.end_descent();
        } else {
            // With vsync one step may not show, so they are judged together, from the bottom.
            let as_fast = self.descent.iter().find(|(_, time)| *time < median * NOTICEABLE);
            (self.level, self.floor) = *as_fast.unwrap_or(&(self.level, median));
            self.end_descent();
        }
    }

    fn add_good_sample(&mut self, median: f32) {
        self.end_descent();
        (self.slow_samples, self.good_samples) = (0, self.good_samples + 1);
        self.is_on_trial &= self.good_samples < TRIAL_SAMPLES;
        // Under vsync spare time does not show, so the only way to find it is to try.
        let may_have_time = !self.is_software || median < VERY_FAST;
        if self.level > 0 && may_have_time && self.good_samples >= self.wait {
            (self.level, self.good_samples, self.is_on_trial) = (self.level - 1, 0, true);
        } else if self.good_samples >= SAMPLES_FOR_ANTIALIASING
            && self.floor == 0.0
            && !(self.has_dropped || self.is_software)
            && self.antialiasing == Antialiasing::Untried
        {
            self.antialiasing = Antialiasing::Earned;
        }
    }

    /// Learns from the steps down, if any are kept.
    fn end_descent(&mut self) {
        if self.descent.drain(..).next().is_none_or(|(first, _)| first == self.level) {
            return;
        }
        self.wait =
            if self.is_on_trial { (5 * self.wait).clamp(RETRY_WAIT, MAX_WAIT) } else { RETRY_WAIT };
        (self.has_dropped, self.is_on_trial) = (true, false);
        if self.is_antialiased {
            self.antialiasing = Antialiasing::TooSlow;
        } else if self.antialiasing == Antialiasing::Earned {
            self.antialiasing = Antialiasing::Untried;
        }
    }
}
