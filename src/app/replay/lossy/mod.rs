//! A run in about a kilobyte, for a link: its result, its splits, and approximations of its flight
//! and its score over time. It has no inputs, so it can be raced but not played again.
//!
//! Links store this, so a change to any number in this folder needs a new link format.

mod bits;
mod curve;
mod flight;

use super::file::{MEDALS, OUTCOMES};
use super::{Progress, Replay};
use crate::app::mode::{GameMode, Summary};
use crate::sim::{RunSetup, TICKS_PER_SECOND};
use bits::{BitReader, BitWriter};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

/// Metres that the ghost may be from the real flight. The smallest that fits the budget is used.
const TOLERANCES: [f32; 4] = [2.8, 2.0, 1.4, 0.9];
/// The score is sampled at most this often in a run, in steps of about this fraction of its highest.
const SCORE_SAMPLES: u32 = 96;
const SCORE_STEPS: u32 = 200;
const MAX_SPLITS: usize = 100_000;
const MAX_ZONE_BYTES: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
struct Header {
    fingerprints: Option<[[u8; 8]; 2]>,
    seed: u64,
    assist: bool,
    mode: GameMode,
    outcome: usize,
    ticks: u32,
    score: u32,
    medal: usize,
    tolerance: usize,
    /// Their names, one to a line and deflated.
    zones: Vec<u8>,
}

impl Replay {
    /// Longer than `budget` bytes only if the ghost would otherwise be more than 3 m off.
    pub fn to_lossy_bytes(&self, budget: usize) -> Vec<u8> {
        let finer = (1..TOLERANCES.len()).map(|tolerance| self.encode(tolerance));
        let coarsest = self.encode(0);
        // Each finer tolerance takes about a fifth more.
        let has_room = coarsest.len() * 10 < budget * 9;
        let fitting = has_room.then(|| finer.take_while(|bytes| bytes.len() <= budget).last());
        fitting.flatten().unwrap_or(coarsest)
    }

    fn encode(&self, tolerance: usize) -> Vec<u8> {
        let Summary { mode, outcome, ticks, score, medal, .. } = self.summary;
        let mut header = Header {
            fingerprints: self.fingerprints.map(|it| [it.0, it.1].map(u64::to_le_bytes)),
            seed: self.setup.seed,
            assist: self.setup.assist,
            mode,
            outcome: OUTCOMES.iter().position(|&one| one == outcome).unwrap_or_default(),
            ticks,
            score,
            medal: MEDALS.iter().position(|&one| one == medal).unwrap_or_default(),
            tolerance,
            zones: Vec::new(),
        };
        let mut out = BitWriter::default();
        write_series(&mut out, self.progress.goals.clone(), 9);
        write_series(&mut out, self.splits.iter().map(|split| split.0 as u32).collect(), 0);
        write_series(&mut out, self.splits.iter().map(|split| split.1).collect(), 11);
        let scores: Vec<_> =
            score_ticks(ticks).map_while(|it| self.progress.points_at(it)).collect();
        let step = scores.iter().max().map_or(1, |most| most / SCORE_STEPS / 10 + 1);
        out.unsigned(step, 6);
        write_series(&mut out, scores.iter().map(|score| score / 10 / step).collect(), 1);
        let zones = flight::write(&mut out, &self.track, TOLERANCES[tolerance]);
        let zones: Vec<_> = zones.into_iter().map(|name| name.replace('\n', " ")).collect();
        header.zones = compress_to_vec(zones.join("\n").as_bytes(), 9);
        [postcard::to_allocvec(&header).expect("plain data always serialises"), out.bytes].concat()
    }

    /// The result has no inputs, and no level's name.
    pub fn from_lossy_bytes(bytes: &[u8]) -> Option<Self> {
        let (header, rest) = postcard::take_from_bytes::<Header>(bytes).ok()?;
        let Header { fingerprints, seed, assist, mode, ticks, score, .. } = header;
        let bits = &mut BitReader::new(rest);
        let goals = read_series(bits, 9)?;
        let checkpoints = read_series(bits, 0)?.into_iter().map(|index| index as usize);
        let splits = checkpoints.zip(read_series(bits, 11)?).collect();
        let step = bits.unsigned(6)?.saturating_mul(10);
        let scores = read_series(bits, 1)?.into_iter().map(|steps| steps.saturating_mul(step));
        let zones = decompress_to_vec_with_limit(&header.zones, MAX_ZONE_BYTES).ok()?;
        let zones = str::from_utf8(&zones).ok()?.split('\n').map(str::to_owned).collect();
        let (outcome, medal) = (*OUTCOMES.get(header.outcome)?, *MEDALS.get(header.medal)?);
        Some(Self {
            level_name: String::new(),
            fingerprints: fingerprints.map(|pair| pair.map(u64::from_le_bytes).into()),
            setup: RunSetup { seed, assist },
            inputs: Vec::new(),
            track: flight::read(bits, zones, *TOLERANCES.get(header.tolerance)?)?,
            splits,
            progress: Progress { goals, points: score_ticks(ticks).zip(scores).collect() },
            summary: Summary { mode, outcome, ticks, score, medal, ..Summary::default() },
        })
    }
}

/// When the score is sampled. The last is the run's end.
fn score_ticks(ticks: u32) -> impl Iterator<Item = u32> {
    let count = u64::from((ticks / TICKS_PER_SECOND).clamp(1, SCORE_SAMPLES));
    (0..=count).map(move |index| (u64::from(ticks) * index / count) as u32)
}

/// Each value as its difference from the one before.
fn write_series(out: &mut BitWriter, values: Vec<u32>, order: u32) {
    out.count(values.len());
    let mut last = 0;
    for value in values {
        let step = value.wrapping_sub(std::mem::replace(&mut last, value)) as i32;
        out.signed(step, order);
    }
}

fn read_series(bits: &mut BitReader, order: u32) -> Option<Vec<u32>> {
    let mut last = 0_u32;
    bits.list(MAX_SPLITS, |bits| {
        last = last.wrapping_add_signed(bits.signed(order)?);
        Some(last)
    })
}
