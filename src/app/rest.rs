//! Saves the battery: a screen that only waits for the player stops moving, and is seldom drawn.

/// Seconds with no input before it rests, with the focus and without.
const PATIENCE: [f32; 2] = [30.0, 2.0];
/// Seconds between frames at rest. The first is short enough for a key to feel answered.
const FRAME_INTERVALS: [f32; 2] = [0.125, 0.5];

#[derive(Default)]
pub struct Rest {
    /// Seconds since anything happened.
    waited: f32,
    /// The least seconds until the next frame, while it rests.
    pub interval: Option<f32>,
}

impl Rest {
    /// After an input, or a change to a file.
    pub fn wake(&mut self) {
        *self = Self::default();
    }

    /// Once a frame. `is_waiting`: whether nothing goes on that the player would want to watch.
    pub fn advance(&mut self, seconds: f32, is_waiting: bool, is_unfocused: bool) {
        self.waited = if is_waiting { self.waited + seconds } else { 0.0 };
        let index = usize::from(is_unfocused);
        self.interval = (self.waited > PATIENCE[index]).then_some(FRAME_INTERVALS[index]);
    }
}
