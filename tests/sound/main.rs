//! The sound, rendered with no device and measured.

mod effects;
mod flight;
mod measure;
mod music;

use glam::Vec3;
use measure::Audio;
use treadwing::level::{Spot, Tune};
use treadwing::sim::{Event, EventKind};
use treadwing::sound::{self, Listener, Mixer, SAMPLE_RATE, Sound, Volumes};

const TUNES: [Tune; 4] = [Tune::Dunes, Tune::Tundra, Tune::Ember, Tune::Night];
const MUSIC_ONLY: Volumes = Volumes { music: 1.0, effects: 0.0 };
const EFFECTS_ONLY: Volumes = Volumes { music: 0.0, effects: 1.0 };

/// Both ends of the sound, and a listener at the origin who faces north.
struct TestMixer {
    sound: Sound,
    mixer: Mixer,
}

impl TestMixer {
    fn new(tune: Tune, volumes: Volumes) -> Self {
        let (mut sound, mixer) = sound::open();
        sound.set_tune(tune);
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
