//! Synthesis and mixing, with no device: the game talks to a [`Sound`], and the platform pulls
//! samples from its [`Mixer`].

mod effects;
mod engine;
mod mixer;
mod music;
mod placing;
mod synth;
mod tape;

pub use mixer::Mixer;
pub use placing::Listener;
pub use tape::Tape;

use crate::geom::Pose;
use crate::level::{Space, Tune, ZoneId};
use crate::sim::{Event, EventKind, Sim, TICKS_PER_SECOND};
use effects::Effect;
use engine::Motion;
use placing::Placing;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Frames a second. A frame is a left sample and a right one.
pub const RATE: u32 = 48_000;

/// Ticks before an effect may repeat, so that ten shells landing together are not ten times as loud.
const REPEAT_AFTER: u32 = 6;
/// Ticks after which an effect that no device has played is out of date.
const STALE_AFTER: u32 = TICKS_PER_SECOND / 4;
/// Ticks within which the next gem plays the next note up.
const GEM_RUN: u32 = TICKS_PER_SECOND * 3 / 2;

/// What the player is doing, which decides what is heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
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
pub enum Blip {
    Move,
    Choose,
    Back,
    Refuse,
    /// One line of the results.
    Count,
    Medal,
}

/// What holds until it is changed.
#[derive(Clone, Copy, Default)]
struct Mood {
    mode: Mode,
    volumes: Volumes,
    tune: Tune,
    multiplier: u8,
    motion: Motion,
    /// How much the walls send back, from 0 to 1.
    echo: f32,
}

#[derive(Clone, Copy)]
struct Cue {
    effect: &'static Effect,
    placing: Placing,
    /// Notes of the tune's scale above its tonic.
    rung: u8,
    tick: u32,
}

/// All that the game and the device's thread share.
#[derive(Default)]
struct Shared {
    mood: Mood,
    cues: Vec<Cue>,
}

/// The game's end of the sound.
pub struct Sound {
    shared: Arc<Mutex<Shared>>,
    tick: u32,
    recent: Vec<Cue>,
    last_gem: Option<Cue>,
}

pub fn open() -> (Sound, Mixer) {
    let shared = Arc::default();
    let mixer = Mixer::new(Arc::clone(&shared));
    (Sound { shared, tick: 0, recent: Vec::with_capacity(64), last_gem: None }, mixer)
}

impl Sound {
    /// After a new level, a reload or a restart. Tunnels and caves keep the surface's tune.
    pub fn show(&mut self, sim: &Sim) {
        self.set_tune(sim.level()[ZoneId::SURFACE].palette.tune);
        self.last_gem = None;
    }

    /// After every tick, with the camera's zone and pose.
    pub fn tick(&mut self, sim: &Sim, zone: ZoneId, eye: Pose) {
        self.follow(sim);
        let listener = Listener::new(&sim.craft(), zone, eye);
        for event in sim.events() {
            self.hear(event, &listener);
        }
    }

    /// The steady part of a tick: the engine, the echo and the music's layers.
    pub fn follow(&mut self, sim: &Sim) {
        self.tick += 1;
        let now = self.tick;
        self.recent.retain(|cue| now - cue.tick < REPEAT_AFTER);
        self.set_multiplier(sim.status().multiplier);
        let craft = sim.craft();
        let mut shared = self.shared();
        shared.cues.retain(|cue| now - cue.tick < STALE_AFTER);
        shared.mood.motion = Motion::of(&craft);
        shared.mood.echo = match &sim.level()[craft.zone].space {
            Space::Tunnel(_) => 1.0,
            Space::Land(land) if land.roof.is_some() => 0.6,
            Space::Land(_) => 0.0,
        };
    }

    pub fn hear(&mut self, event: &Event, listener: &Listener) {
        if self.shared().mood.mode != Mode::Playing {
            return;
        }
        let Some(effect) = effects::of_event(event.kind) else { return };
        let Some(placing) = listener.place(event.at, effect.reach) else { return };
        let mut cue = Cue { effect, placing, rung: 0, tick: self.tick };
        let is_covered =
            |old: &Cue| std::ptr::eq(old.effect, effect) && old.placing.gain > placing.gain * 0.7;
        if self.recent.iter().any(is_covered) {
            return;
        }
        match event.kind {
            EventKind::GemCollected => {
                let run = self.last_gem.filter(|last| self.tick - last.tick < GEM_RUN);
                cue.rung = run.map_or(0, |last| last.rung.wrapping_add(1));
                self.last_gem = Some(cue);
            }
            EventKind::Scored { multiplier, .. } => cue.rung = multiplier.saturating_sub(1),
            _ => {}
        }
        self.recent.push(cue);
        self.shared().cues.push(cue);
    }

    pub fn blip(&mut self, blip: Blip) {
        let effect = effects::of_blip(blip);
        let cue = Cue { effect, placing: Placing::CENTRE, rung: 0, tick: self.tick };
        self.shared().cues.push(cue);
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.shared().mood.mode = mode;
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.shared().mood.volumes = volumes;
    }

    pub fn set_tune(&mut self, tune: Tune) {
        self.shared().mood.tune = tune;
    }

    /// The chain's multiplier, which decides how many of the tune's parts play.
    pub fn set_multiplier(&mut self, multiplier: u8) {
        self.shared().mood.multiplier = multiplier;
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
