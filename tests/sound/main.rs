//! The sound, rendered with no device and measured.

mod effects;
mod flight;
mod measure;
mod music;
mod tunes_file;

use glam::Vec3;
use measure::Audio;
use std::sync::Arc;
use treadwing::content::{Content, Tune};
use treadwing::level::Spot;
use treadwing::sim::{Event, EventKind};
use treadwing::sound::{self, Listener, Mixer, SAMPLE_RATE, Sound, Volumes};

const TUNES: [&str; 5] = ["Dunes", "Tundra", "Ember", "Night", "Boss"];
const TOP_SPEED: f32 = 140.0;
const MUSIC_ONLY: Volumes = Volumes { music: 1.0, effects: 0.0 };
const EFFECTS_ONLY: Volumes = Volumes { music: 0.0, effects: 1.0 };

fn load_tune(name: &str) -> Arc<Tune> {
    Content::built_in().tunes[name].clone()
}

/// A `Sound` with its `Mixer`, and a listener at the origin who faces north.
struct TestMixer {
    sound: Sound,
    mixer: Mixer,
}

impl TestMixer {
    fn new(tune: &str, volumes: Volumes) -> Self {
        let (mut sound, mixer) = sound::open();
        sound.set_tune(&load_tune(tune));
        sound.set_volumes(volumes);
        Self { sound, mixer }
    }

    fn hear(&mut self, kind: EventKind, position: Vec3) {
        let event = Event { kind, at: Spot { position, ..Spot::default() } };
        self.sound.handle_event(&event, &Listener { at: Spot::default(), right: Vec3::X });
    }

    fn record(&mut self, seconds: f32) -> Audio {
        let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32).round() as usize];
        self.mixer.fill(&mut samples);
        Audio(samples)
    }
}
