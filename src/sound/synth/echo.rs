//! A ping-pong delay, with a low-pass filter and all-pass diffusion in its feedback.

use super::{Block, SAMPLE_RATE};
use glam::Vec2;

/// These are primes, so that no pitch resonates.
const ALLPASS_FRAMES: [usize; 2] = [241, 613];
const MAX_SECONDS: f32 = 0.5;
/// Keeps a dying echo out of the denormal numbers, which are slow.
const ANTI_DENORMAL: f32 = 1e-12;

struct DelayLine {
    frames: Vec<Vec2>,
    next: usize,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { frames: vec![Vec2::ZERO; length], next: 0 }
    }

    /// The oldest frame, to be read and then replaced.
    fn advance(&mut self) -> &mut Vec2 {
        self.next = if self.next + 1 < self.frames.len() { self.next + 1 } else { 0 };
        &mut self.frames[self.next]
    }
}

pub struct Echo {
    delay: DelayLine,
    allpasses: [DelayLine; 2],
    lowpassed: Vec2,
    feedback: f32,
}

impl Default for Echo {
    /// The echo of a tunnel's walls.
    fn default() -> Self {
        let delay = DelayLine::new((MAX_SECONDS * SAMPLE_RATE as f32) as usize);
        let allpasses = ALLPASS_FRAMES.map(DelayLine::new);
        let mut echo = Self { delay, allpasses, lowpassed: Vec2::ZERO, feedback: 0.0 };
        echo.restart(0.13, 0.55);
        echo
    }
}

impl Echo {
    /// Clears the delay line, and sets its length without allocating.
    pub fn restart(&mut self, seconds: f32, feedback: f32) {
        let frames = (seconds.min(MAX_SECONDS) * SAMPLE_RATE as f32) as usize;
        self.delay.frames.clear();
        self.delay.frames.resize(frames, Vec2::ZERO);
        self.feedback = feedback;
    }

    /// Adds the echo to `block`. `sends` scales each frame as it enters the delay line.
    pub fn apply(&mut self, block: &mut Block, sends: impl Iterator<Item = f32>) {
        for (frame, send) in block.iter_mut().zip(sends) {
            let slot = self.delay.advance();
            self.lowpassed += (*slot - self.lowpassed) * 0.35;
            let mut back = self.lowpassed;
            for allpass in &mut self.allpasses {
                let held = allpass.advance();
                let passed = *held - back * 0.5;
                *held = back + passed * 0.5;
                back = passed;
            }
            let input = *frame * Vec2::new(1.0, 0.4) * send;
            *slot = input + Vec2::new(back.y, back.x) * self.feedback + ANTI_DENORMAL;
            *frame += back;
        }
    }
}
