//! An echo that bounces from side to side, duller and more blurred each time.

use super::{Block, RATE};
use glam::Vec2;

/// Frames of blur. They are primes, so that no pitch stands out.
const BLURS: [usize; 2] = [241, 613];
const LONGEST_SECONDS: f32 = 0.5;
/// Keeps a dying echo out of the denormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

struct Delay {
    frames: Vec<Vec2>,
    next: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { frames: vec![Vec2::ZERO; length], next: 0 }
    }

    /// The oldest frame, to be read and then replaced.
    fn turn(&mut self) -> &mut Vec2 {
        self.next = if self.next + 1 < self.frames.len() { self.next + 1 } else { 0 };
        &mut self.frames[self.next]
    }
}

pub struct Echo {
    delay: Delay,
    blurs: [Delay; 2],
    dulled: Vec2,
    feedback: f32,
}

impl Echo {
    pub fn new(seconds: f32, feedback: f32) -> Self {
        let delay = Delay::new((LONGEST_SECONDS * RATE as f32) as usize);
        let mut echo = Self { delay, blurs: BLURS.map(Delay::new), dulled: Vec2::ZERO, feedback };
        echo.restart(seconds);
        echo
    }

    /// Forgets what it heard, and echoes after `seconds` from now on.
    pub fn restart(&mut self, seconds: f32) {
        self.delay.frames.clear();
        self.delay.frames.resize((seconds.min(LONGEST_SECONDS) * RATE as f32) as usize, Vec2::ZERO);
    }

    /// Adds the echo of what went before, and takes in a share of this block.
    pub fn apply(&mut self, block: &mut Block, shares: impl Iterator<Item = f32>) {
        for (frame, share) in block.iter_mut().zip(shares) {
            let slot = self.delay.turn();
            self.dulled += (*slot - self.dulled) * 0.35;
            let mut back = self.dulled;
            for blur in &mut self.blurs {
                let held = blur.turn();
                let passed = *held - back * 0.5;
                *held = back + passed * 0.5;
                back = passed;
            }
            let heard = *frame * Vec2::new(1.0, 0.4) * share;
            *slot = heard + Vec2::new(back.y, back.x) * self.feedback + FLOOR;
            *frame += back;
        }
    }
}
