//! A stream to PulseAudio or PipeWire, which move it when the default device changes.

use crate::sound::SAMPLE_RATE;
use pollster::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};
use std::os::unix::net::UnixStream;

/// Left to itself, the server would buffer two seconds.
const LATENCY_MILLISECONDS: u32 = 60;
const COOKIE_BYTES: usize = 256;
const SAMPLE_BYTES: usize = size_of::<f32>();

pub struct Stream {
    stream: PlaybackStream,
    _client: Client,
}

impl Stream {
    pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        let target_length = SAMPLE_RATE / 1000 * LATENCY_MILLISECONDS * 2 * SAMPLE_BYTES as u32;
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 2,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let mut samples = Vec::new();
        let source = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / SAMPLE_BYTES, 0.0);
            fill(&mut samples);
            for (slot, sample) in bytes.as_chunks_mut().0.iter_mut().zip(&samples) {
                *slot = sample.to_le_bytes();
            }
            bytes.len()
        };
        let _client = connect()?;
        let stream = block_on(_client.create_playback_stream(params, source.as_playback_source()));
        Some(Self { stream: stream.ok()?, _client })
    }

    /// The query fails if the server has gone, or has ended the stream.
    pub fn is_lost(&self) -> bool {
        block_on(self.stream.timing_info()).is_err()
    }
}

/// With no cookie file, as is usual under PipeWire, `Client::from_env` sends an empty cookie. The
/// server refuses that even when it does not check the cookie.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let file = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let mut cookie = file.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Client::new_unix(c"Treadwing", socket, Some(cookie)).ok()
}
