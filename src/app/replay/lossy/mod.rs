//! A run in about a kilobyte, for a link: its result, its splits, and approximations of its flight
//! and its score over time. It has no inputs, so it can be raced but not played again.
//!
//! Links store this, so a change to any number in this folder needs a new link format.

mod coder;
mod curve;
mod flight;

use super::file::{MEDALS, OUTCOMES};
use super::{Progress, Replay};
use crate::app::mode::{GameMode, Summary};
use crate::sim::{RunSetup, TICKS_PER_SECOND};
use coder::{Decoder, Encoder, Field};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

/// Metres that the ghost may be from the real flight, and about how many times more bytes that
/// takes. The smallest that fits the budget is used.
const TOLERANCES: [(f32, f32); 4] = [(2.9, 1.0), (2.0, 1.25), (1.4, 1.55), (0.9, 2.0)];
const GOAL_TICK: Field = Field { id: 1, order: 7 };
const CHECKPOINT: Field = Field { id: 2, order: 0 };
const CHECKPOINT_TICK: Field = Field { id: 3, order: 10 };
const SCORE_STEP: Field = Field { id: 4, order: 6 };
const SCORE: Field = Field { id: 5, order: 0 };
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
        // Fitting a curve to an approximation would add to its error.
        if let Some(bytes) = &self.lossy_bytes {
            return bytes.clone();
        }
        let coarsest = self.encode(0);
        let may_fit = |&(_, growth): &(f32, f32)| coarsest.len() as f32 * growth < budget as f32;
        let finer = TOLERANCES.iter().rposition(may_fit).filter(|&index| index > 0);
        finer.map(|index| self.encode(index)).filter(|it| it.len() <= budget).unwrap_or(coarsest)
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
        let mut out = Encoder::default();
        write_series(&mut out, self.progress.goals.clone(), GOAL_TICK);
        let checkpoints = self.splits.iter().map(|split| split.0 as u32).collect();
        write_series(&mut out, checkpoints, CHECKPOINT);
        write_series(&mut out, self.splits.iter().map(|split| split.1).collect(), CHECKPOINT_TICK);
        let scores: Vec<_> =
            score_ticks(ticks).map_while(|it| self.progress.points_at(it)).collect();
        let step = scores.iter().max().map_or(1, |most| most / SCORE_STEPS / 10 + 1);
        out.unsigned(SCORE_STEP, step);
        write_series(&mut out, scores.iter().map(|score| score / 10 / step).collect(), SCORE);
        let zones = flight::write(&mut out, &self.track, TOLERANCES[tolerance].0);
        let zones: Vec<_> = zones.into_iter().map(|name| name.replace('\n', " ")).collect();
        header.zones = compress_to_vec(zones.join("\n").as_bytes(), 9);
        let header = postcard::to_allocvec(&header).expect("plain data always serialises");
        [header, out.finish()].concat()
    }

    /// The result has no inputs, and no level's name.
    pub fn from_lossy_bytes(bytes: &[u8]) -> Option<Self> {
        let (header, rest) = postcard::take_from_bytes::<Header>(bytes).ok()?;
        let Header { fingerprints, seed, assist, mode, ticks, score, .. } = header;
        let input = &mut Decoder::new(rest);
        let goals = read_series(input, GOAL_TICK)?;
        let checkpoints = read_series(input, CHECKPOINT)?.into_iter().map(|index| index as usize);
        let splits = checkpoints.zip(read_series(input, CHECKPOINT_TICK)?).collect();
        let step = input.unsigned(SCORE_STEP)?.saturating_mul(10);
        let scores = read_series(input, SCORE)?.into_iter().map(|steps| steps.saturating_mul(step));
        let zones = decompress_to_vec_with_limit(&header.zones, MAX_ZONE_BYTES).ok()?;
        let zones = str::from_utf8(&zones).ok()?.split('\n').map(str::to_owned).collect();
        let (outcome, medal) = (*OUTCOMES.get(header.outcome)?, *MEDALS.get(header.medal)?);
        Some(Self {
            level_name: String::new(),
            fingerprints: fingerprints.map(|pair| pair.map(u64::from_le_bytes).into()),
            setup: RunSetup { seed, assist },
            inputs: Vec::new(),
            track: flight::read(input, zones, TOLERANCES.get(header.tolerance)?.0)?,
            splits,
            progress: Progress { goals, points: score_ticks(ticks).zip(scores).collect() },
            summary: Summary { mode, outcome, ticks, score, medal, ..Summary::default() },
            lossy_bytes: Some(bytes.into()),
        })
    }
}

/// When the score is sampled. The last is the run's end.
fn score_ticks(ticks: u32) -> impl Iterator<Item = u32> {
    let count = u64::from((ticks / TICKS_PER_SECOND).clamp(1, SCORE_SAMPLES));
    (0..=count).map(move |index| (u64::from(ticks) * index / count) as u32)
}

/// Each value as its difference from the one before.
fn write_series(out: &mut Encoder, values: Vec<u32>, field: Field) {
    out.count(values.len());
    let mut last = 0;
    for value in values {
        let step = value.wrapping_sub(std::mem::replace(&mut last, value)) as i32;
        out.signed(field, step);
    }
}

fn read_series(input: &mut Decoder, field: Field) -> Option<Vec<u32>> {
    let mut last = 0_u32;
    input.list(MAX_SPLITS, |input| {
        last = last.wrapping_add_signed(input.signed(field)?);
        Some(last)
    })
}
