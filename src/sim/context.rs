//! What every system may read: the level, the tuning, the ground and the clock.

use super::{DT, Event, EventKind, RunSetup, Serial, Tuning};
use crate::geom::{ground::Ground, sweep::Hit};
use crate::level::{Level, MouthEnd, MouthId, Seal, ZoneId};
use glam::{Vec3, Vec3Swizzles};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What stays the same throughout a run.
#[derive(Clone)]
pub struct RunConfig {
    pub level: Arc<Level>,
    pub tuning: Arc<Tuning>,
    pub setup: RunSetup,
}

impl RunConfig {
    pub fn context<'a>(&'a self, terrain: &'a TerrainState, tick: i32) -> TickContext<'a> {
        TickContext {
            level: &self.level,
            tuning: &self.tuning,
            terrain,
            seed: self.setup.seed,
            tick,
        }
    }
}

/// The parts of a level that play changes.
#[derive(Clone)]
pub struct TerrainState {
    /// For each zone that is a land.
    pub grounds: Vec<Option<Ground>>,
    /// For each mouth.
    pub seals: Vec<Option<Seal>>,
}

impl TerrainState {
    pub fn new(level: &Level) -> Self {
        Self {
            grounds: level.zones.iter().map(|zone| Some(zone.land()?.floor.clone())).collect(),
            seals: level.mouths.iter().map(|mouth| mouth.seal).collect(),
        }
    }

    pub fn open_seals(&mut self, events: &[Event]) {
        for event in events {
            if let EventKind::SealOpened { mouth, .. } = event.kind {
                self.seals[mouth.0] = None;
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct TickContext<'a> {
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub terrain: &'a TerrainState,
    pub seed: u64,
    /// Negative during the convoys' head start.
    pub tick: i32,
}

impl<'a> TickContext<'a> {
    pub fn time(&self) -> f32 {
        self.tick as f32 * DT
    }

    /// True once in `ticks`, at a different tick for each serial, to spread slow work.
    pub fn is_due(&self, serial: Serial, ticks: u32) -> bool {
        self.tick.cast_unsigned().wrapping_add(serial.0).is_multiple_of(ticks)
    }

    /// A number from 0 to 1. It is a hash and not a stream, so that the order of calls does not
    /// matter.
    pub fn random(&self, serial: Serial, salt: i32) -> f32 {
        let key = u64::from(serial.0) << 32 | u64::from(salt.cast_unsigned());
        (xxh3_64_with_seed(&key.to_le_bytes(), self.seed) >> 40) as f32 / (1 << 24) as f32
    }

    pub fn ground(&self, zone: ZoneId) -> Option<&'a Ground> {
        self.terrain.grounds[zone.0].as_ref()
    }

    pub fn roof(&self, zone: ZoneId) -> Option<&'a Ground> {
        self.level[zone].land()?.roof.as_ref()
    }

    /// Metres above the ground; infinite in a tunnel.
    pub fn altitude(&self, zone: ZoneId, point: Vec3) -> f32 {
        self.ground(zone).map_or(f32::INFINITY, |ground| point.y - ground.height(point.xz()))
    }

    /// A sphere's first touch on floor, roof or wall in this tick.
    pub fn cast(&self, zone: ZoneId, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        self.level[zone].cast(self.ground(zone), [from, to], radius, self.time() - DT, DT)
    }

    pub fn is_clear(&self, zone: ZoneId, from: Vec3, to: Vec3) -> bool {
        self.cast(zone, from, to, 0.0).is_none()
    }

    /// Whether the craft may go in by this mouth.
    pub fn can_enter(&self, mouth: MouthId) -> bool {
        self.level[mouth].end == MouthEnd::Entrance && self.terrain.seals[mouth.0].is_none()
    }
}
