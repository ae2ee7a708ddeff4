//! Saves the battery: a screen that only waits for the player stops moving, and is seldom drawn.

/// Seconds with no input before the game is idle, with the focus and without.
const TIMEOUTS: [f32; 2] = [30.0, 2.0];
/// Seconds between idle frames. The first is short enough for a key to feel answered.
const FRAME_DELAYS: [f32; 2] = [0.125, 0.5];

#[derive(Default)]
pub struct IdleThrottle {
    /// Seconds since anything happened.
    waited: f32,
    is_unfocused: bool,
}

impl IdleThrottle {
    /// After an input, or a change to a file.
    pub fn wake(&mut self) {
        self.waited = 0.0;
    }

    /// Once a frame. `is_waiting`: whether nothing goes on that the player would want to watch.
    pub fn advance(&mut self, seconds: f32, is_waiting: bool, is_unfocused: bool) {
        self.waited = if is_waiting { self.waited + seconds } else { 0.0 };
        self.is_unfocused = is_unfocused;
    }

    pub fn is_idle(&self) -> bool {
        self.waited > TIMEOUTS[usize::from(self.is_unfocused)]
    }

    /// The least seconds until the next frame.
    pub fn frame_delay(&self) -> f32 {
        if self.is_idle() { FRAME_DELAYS[usize::from(self.is_unfocused)] } else { 0.0 }
    }
}
