//! A stream to the default device, through cpal.

use crate::sound::SAMPLE_RATE;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, StreamConfig};
use std::sync::mpsc;

pub struct Stream {
    _stream: cpal::Stream,
    errors: mpsc::Receiver<ErrorKind>,
}

impl Stream {
    pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        let config = StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            buffer_size: BufferSize::Default,
        };
        let (sender, errors) = mpsc::channel();
        let on_error = move |error: cpal::Error| sender.send(error.kind()).unwrap_or_default();
        let device = cpal::default_host().default_output_device()?;
        let stream = device.build_output_stream(config, move |out, _| fill(out), on_error, None);
        let _stream = stream.ok().filter(|stream| stream.play().is_ok())?;
        Some(Self { _stream, errors })
    }

    /// Windows ends a stream when the default device changes. macOS moves it, and it plays on.
    pub fn is_lost(&self) -> bool {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        self.errors.try_iter().any(|kind| !matches!(kind, DeviceChanged | RealtimeDenied | Xrun))
    }
}
