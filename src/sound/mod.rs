//! Synthesis and mixing, with no device: the game talks to a [`Sound`], and the platform pulls
//! samples from its [`Mixer`].

mod effects;
mod engine;
mod mixer;
mod music;
mod offline;
mod spatial;
mod synth;

pub use mixer::Mixer;
pub use offline::OfflineMix;
pub use spatial::Listener;

use crate::content::Tune;
use crate::geom::Pose;
use crate::level::{Space, ZoneId};
use crate::sim::{Event, EventKind, Sim, TICKS_PER_SECOND};
use effects::SoundEffect;
use engine::EngineParams;
use spatial::GainPan;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Frames a second. A frame is a left sample and a right one.
pub const SAMPLE_RATE: u32 = 48_000;

/// Ticks before an effect may repeat, so that ten shells landing together are not ten times as loud.
const COOLDOWN: u32 = 6;
/// Ticks after which an effect that the device has not started is dropped.
const EXPIRY: u32 = TICKS_PER_SECOND / 4;
/// Ticks within which the next gem plays the next note up.
const GEM_STREAK: u32 = TICKS_PER_SECOND * 3 / 2;

/// What the player is doing, which decides what is heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MixMode {
    #[default]
    Playing,
    /// The music plays on, quietly.
    Paused,
    /// Music alone, whatever flies behind the menu.
    Menu,
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiSound {
    Move,
    Choose,
    Back,
    Refuse,
    /// One line of the results.
    Count,
    Medal,
}

/// The settings that the game gives to the mixer.
#[derive(Clone, Default)]
struct MixParams {
    mode: MixMode,
    volumes: Volumes,
    tune: Option<Arc<Tune>>,
    /// Decides which of the tune's parts play.
    speed: f32,
    engine: EngineParams,
    /// The strength of the echo from walls, from 0 to 1.
    echo: f32,
}

/// A request to play an effect.
#[derive(Clone, Copy)]
struct Cue {
    effect: &'static SoundEffect,
    gain_pan: GainPan,
    /// The degree of the tune's scale to play at; 0 is the tonic.
    degree: u8,
    tick: u32,
}

/// All that the game and the device's thread share.
#[derive(Default)]
struct SharedState {
    params: MixParams,
    cues: Vec<Cue>,
}

/// Turns the game's state and events into requests to the [`Mixer`].
#[derive(Default)]
pub struct Sound {
    shared: Arc<Mutex<SharedState>>,
    tick: u32,
    recent: Vec<Cue>,
    last_gem: Option<Cue>,
    is_boss_fight: bool,
    /// Unknown until the first tick of a run.
    multiplier: Option<u8>,
    /// Every tune that the mixer may hold, so that the audio thread never frees one.
    tunes: Vec<Arc<Tune>>,
}

pub fn open() -> (Sound, Mixer) {
    let mixer = Mixer::default();
    (Sound { shared: mixer.shared.clone(), ..Sound::default() }, mixer)
}

impl Sound {
    /// After a new level, a reload or a restart.
    pub fn set_level(&mut self, sim: &Sim) {
        self.choose_tune(sim);
        (self.last_gem, self.multiplier) = (None, None);
    }

    fn choose_tune(&mut self, sim: &Sim) {
        self.is_boss_fight = sim.status().boss.is_some();
        let tune = if self.is_boss_fight { &sim.level().boss_tune } else { &sim.level().tune };
        tune.iter().for_each(|tune| self.set_tune(tune));
    }

    /// After every tick, with the camera's zone and pose.
    pub fn tick(&mut self, sim: &Sim, zone: ZoneId, eye: Pose) {
        self.update(sim);
        let listener = Listener::new(&sim.craft(), zone, eye);
        for event in sim.events() {
            // Every gate of a race is a goal, but only a lap gets that jingle.
            let is_within_lap = matches!(event.kind, EventKind::GoalMet { goal }
                if sim.level().race.is_some_and(|race| !race.ends_lap(goal)));
            if !is_within_lap {
                self.handle_event(event, &listener);
            }
        }
    }

    /// Updates the continuous sounds: the engine, the echo and the music. Sounds a new multiplier.
    pub fn update(&mut self, sim: &Sim) {
        self.tick += 1;
        let now = self.tick;
        self.recent.retain(|cue| now - cue.tick < COOLDOWN);
        if self.is_boss_fight != sim.status().boss.is_some() || sim.has_entered_land() {
            self.choose_tune(sim);
        }
        let craft = sim.craft();
        self.set_speed(craft.velocity.length());
        let multiplier = sim.status().multiplier;
        let before = self.multiplier.replace(multiplier).filter(|&before| before != multiplier);
        let mut shared = self.shared();
        if let Some(before) = before.filter(|_| shared.params.mode == MixMode::Playing) {
            let (effect, degree) =
                (effects::of_multiplier(multiplier > before), multiplier.saturating_sub(1));
            shared.cues.push(Cue { effect, gain_pan: GainPan::CENTRE, degree, tick: now });
        }
        shared.cues.retain(|cue| now - cue.tick < EXPIRY);
        shared.params.engine = EngineParams::of(&craft);
        shared.params.echo = match &sim.level()[craft.zone].space {
            Space::Tunnel(_) => 1.0,
            Space::Land(land) if land.roof.is_some() => 0.6,
            Space::Land(_) => 0.0,
        };
    }

    pub fn handle_event(&mut self, event: &Event, listener: &Listener) {
        if self.shared().params.mode != MixMode::Playing {
            return;
        }
        let Some(effect) = effects::of_event(event.kind) else { return };
        let Some(gain_pan) = listener.spatialize(event.at, effect.range) else { return };
        let mut cue = Cue { effect, gain_pan, degree: 0, tick: self.tick };
        let is_masked =
            |old: &Cue| std::ptr::eq(old.effect, effect) && old.gain_pan.gain > gain_pan.gain * 0.7;
        if self.recent.iter().any(is_masked) {
            return;
        }
        match event.kind {
            EventKind::GemCollected => {
                let streak = self.last_gem.filter(|last| self.tick - last.tick < GEM_STREAK);
                cue.degree = streak.map_or(0, |last| last.degree.wrapping_add(1));
                self.last_gem = Some(cue);
            }
            EventKind::Scored { multiplier, .. } => cue.degree = multiplier.saturating_sub(1),
            _ => {}
        }
        self.recent.push(cue);
        self.shared().cues.push(cue);
    }

    pub fn play_ui(&mut self, sound: UiSound) {
        let effect = effects::of_ui(sound);
        let cue = Cue { effect, gain_pan: GainPan::CENTRE, degree: 0, tick: self.tick };
        self.shared().cues.push(cue);
    }

    pub fn set_mode(&mut self, mode: MixMode) {
        self.shared().params.mode = mode;
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.shared().params.volumes = volumes;
    }

    /// A tune that is already playing continues, even if it comes from another level.
    pub fn set_tune(&mut self, tune: &Arc<Tune>) {
        if self.shared().params.tune.as_ref() != Some(tune) {
            self.tunes.retain(|old| Arc::strong_count(old) > 1);
            self.tunes.push(tune.clone());
            self.shared().params.tune = Some(tune.clone());
        }
    }

    /// The craft's speed in metres a second, for the music.
    pub fn set_speed(&mut self, speed: f32) {
        self.shared().params.speed = speed;
    }

    fn shared(&self) -> MutexGuard<'_, SharedState> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
