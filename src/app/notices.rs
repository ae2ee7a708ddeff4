//! Messages for the player, shown one at a time.

use std::collections::VecDeque;

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// Seconds for which the first has been shown.
    age: f32,
    /// Whether the first may be replaced before its time is up.
    is_brief: bool,
}

impl Notices {
    /// Adds to the end of the queue, and prints the text too.
    pub fn push(&mut self, text: &str) {
        if !self.waiting.iter().any(|waiting| waiting == text) {
            super::log::warn(text);
            self.waiting.push_back(text.into());
        }
    }

    /// Shows the text at once, as the response to a key or a button.
    pub fn flash(&mut self, text: impl Into<String>) {
        if self.is_brief {
            self.waiting.pop_front();
        }
        self.waiting.push_front(text.into());
        (self.age, self.is_brief) = (0.0, true);
    }

    pub fn advance(&mut self, seconds: f32) {
        let Some(text) = self.waiting.front() else { return };
        self.age += seconds.min(0.2);
        if self.age > 1.5 + text.len() as f32 / 20.0 {
            self.waiting.pop_front();
            (self.age, self.is_brief) = (0.0, false);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }
}
