//! The browser's sound. `web/page/game/audio.js` asks for samples and queues them.
#![allow(unsafe_code)]

use crate::sound::Mixer;
use std::cell::RefCell;

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Plays until the page is closed.
pub struct AudioOutput;

impl AudioOutput {
    pub fn open(mixer: Mixer) -> Self {
        MIXER.set(Some(mixer));
        Self
    }
}

/// The next frames, left then right, which stay valid until the next call.
#[unsafe(no_mangle)]
extern "C" fn mix_sound(frames: usize) -> *const f32 {
    SAMPLES.with_borrow_mut(|samples| {
        samples.clear();
        samples.resize(2 * frames, 0.0);
        MIXER.with_borrow_mut(|mixer| mixer.iter_mut().for_each(|mixer| mixer.fill(samples)));
        samples.as_ptr()
    })
}
