//! A ping-pong delay, with a low-pass filter and all-pass diffusion in its feedback.

use super::{Block, SAMPLE_RATE};
use glam::Vec2;
use std::collections::VecDeque;

/// These are primes, so that no pitch resonates.
const ALLPASS_FRAMES: [usize; 2] = [241, 613];
const MAX_SECONDS: f32 = 0.5;
/// Keeps a dying echo out of the denormal numbers, which are slow.
const ANTI_DENORMAL: f32 = 1e-12;

pub struct Echo {
    delay: VecDeque<Vec2>,
    allpasses: [VecDeque<Vec2>; 2],
    lowpassed: Vec2,
    feedback: f32,
}

impl Default for Echo {
    /// The echo of a tunnel's walls.
    fn default() -> Self {
        let delay = VecDeque::with_capacity((MAX_SECONDS * SAMPLE_RATE as f32) as usize);
        let allpasses = ALLPASS_FRAMES.map(|frames| vec![Vec2::ZERO; frames].into());
        let mut echo = Self { delay, allpasses, lowpassed: Vec2::ZERO, feedback: 0.0 };
        echo.restart(0.13, 0.55);
        echo
    }
}

impl Echo {
    /// Clears the delay line, and sets its length without allocating.
    pub fn restart(&mut self, seconds: f32, feedback: f32) {
        let frames = (seconds.min(MAX_SECONDS) * SAMPLE_RATE as f32) as usize;
        self.delay.clear();
        self.delay.resize(frames, Vec2::ZERO);
        self.feedback = feedback;
    }

    /// Adds the echo to `block`. `sends` scales each frame as it enters the delay line.
    pub fn apply(&mut self, block: &mut Block, sends: impl Iterator<Item = f32>) {
        for (frame, send) in block.iter_mut().zip(sends) {
            let delayed = self.delay.pop_front().unwrap_or_default();
            self.lowpassed += (delayed - self.lowpassed) * 0.35;
            let mut back = self.lowpassed;
            for allpass in &mut self.allpasses {
                let passed = allpass.pop_front().unwrap_or_default() - back * 0.5;
                allpass.push_back(back + passed * 0.5);
                back = passed;
            }
            let input = *frame * Vec2::new(1.0, 0.4) * send;
            self.delay.push_back(input + Vec2::new(back.y, back.x) * self.feedback + ANTI_DENORMAL);
            *frame += back;
        }
    }
}
