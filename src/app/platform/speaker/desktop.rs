//! The desktop's sound device, through miniaudio. With none, the game is silent and says nothing.

use crate::sound::{Mixer, RATE};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::mpsc;

/// Not JACK, which prints when it has no server, nor the null device, which would mix for no one.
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
pub struct Speaker {
    _stop: mpsc::Sender<()>,
}

impl Speaker {
    /// Finding a device can take seconds, so that happens beside the game.
    pub fn open(mixer: Mixer) -> Self {
        let (_stop, stopped) = mpsc::channel();
        std::thread::spawn(move || {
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
        .sample_rate(SampleRate::try_from(RATE)?)
        .with_callback(move |_, samples| mixer.fill(samples))?;
    device.device_start()?;
    Ok(device)
}
