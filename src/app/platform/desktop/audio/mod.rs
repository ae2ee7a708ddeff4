//! The desktop's sound. With no device, the game is silent, prints nothing, and keeps looking.

// cpal needs ALSA's headers on Linux, and the PulseAudio protocol needs none.
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod stream;

use crate::sound::Mixer;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use stream::Stream;

/// How often a missing or lost device is looked for.
const RETRY_PERIOD: Duration = Duration::from_secs(1);

/// Plays until it is dropped.
pub struct AudioOutput {
    _stop: mpsc::Sender<()>,
}

impl AudioOutput {
    /// Finding a device can take seconds, so it has its own thread.
    pub fn open(mixer: Mixer) -> Self {
        let (_stop, stopped) = mpsc::channel();
        let mixer = Arc::new(Mutex::new(mixer));
        std::thread::spawn(move || {
            let mut stream = None;
            loop {
                stream.take_if(|stream: &mut Stream| stream.is_lost());
                stream = stream.or_else(|| Stream::open(callback(mixer.clone())));
                if stopped.recv_timeout(RETRY_PERIOD) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        });
        Self { _stop }
    }
}

/// The lock only lets the mixer outlive a stream. One stream runs at a time, so it never waits.
fn callback(mixer: Arc<Mutex<Mixer>>) -> impl FnMut(&mut [f32]) + Send + 'static {
    move |samples| match mixer.try_lock() {
        Ok(mut mixer) => mixer.fill(samples),
        Err(_) => samples.fill(0.0),
    }
}
