//! The desktop's sound device, through miniaudio. With none, the game is silent and prints nothing.

use crate::sound::{Mixer, SAMPLE_RATE};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::mpsc;

/// Skips JACK, which prints when it has no server, and the null backend, which plays nothing.
const BACKENDS: [Backend; 7] = [
    Backend::Wasapi,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Aaudio,
    Backend::Opensl,
];

/// Plays until it is dropped.
pub struct AudioOutput {
    _stop: mpsc::Sender<()>,
}

impl AudioOutput {
    /// Finding a device can take seconds, so it has its own thread.
    pub fn open(mixer: Mixer) -> Self {
        let (_stop, stopped) = mpsc::channel();
        std::thread::spawn(move || {
            #[cfg(target_os = "linux")]
            let _alsa = silence_alsa();
            if let Ok(_device) = start(mixer) {
                let _ = stopped.recv();
            }
        });
        Self { _stop }
    }
}

fn start(mut mixer: Mixer) -> MaResult<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .with_callback(move |_, samples| mixer.fill(samples))?;
    device.device_start()?;
    Ok(device)
}

/// ALSA prints every device that it fails to find, unless it has an error handler. The handler
/// lasts for as long as the library that is returned stays loaded.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn silence_alsa() -> Option<libloading::Library> {
    extern "C" fn ignore() {}
    // SAFETY: this is ALSA's signature, and a C function may ignore the arguments that it is given.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        let set_handler: libloading::Symbol<unsafe extern "C" fn(extern "C" fn()) -> i32> =
            alsa.get(b"snd_lib_error_set_handler").ok()?;
        set_handler(ignore);
        Some(alsa)
    }
}
