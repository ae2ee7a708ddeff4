//! A replay's bytes: a line that names the format, then postcard inside zlib.
//!
//! Format 1 is a [`Body`]. Format 2 adds the mode after it, and its fingerprints hash what the
//! files say, where format 1 hashed the layout of the structs. Format 3 adds [`Progress`].

use super::track::{Sample, TICKS_PER_SAMPLE};
use super::{PoseTrack, Progress, Replay, display_name};
use crate::app::mode::{GameMode, Summary};
use crate::level::Level;
use crate::sim::{Input, Medal, Outcome, RunSetup};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

const MAGIC: &str = "treadwing replay ";
const FORMAT: u32 = 3;
pub(super) const OUTCOMES: [Outcome; 3] = [Outcome::Running, Outcome::Won, Outcome::Lost];
pub(super) const MEDALS: [Medal; 5] =
    [Medal::None, Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Platinum];

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a Treadwing replay")]
    NotAReplay,
    #[error("it is a replay in format {0}, which needs a newer Treadwing")]
    Newer(u32),
    #[error("the replay is cut short or damaged")]
    Damaged,
}

/// Postcard stores no names, so this must never change. A new format adds fields after it.
#[derive(Serialize, Deserialize)]
struct Body {
    level_name: String,
    level_fingerprint: u64,
    rules_fingerprint: u64,
    seed: u64,
    assist: bool,
    /// X, Y and buttons, each in its own list because that compresses better.
    inputs: [Vec<i8>; 3],
    #[serde(deserialize_with = "zone_names")]
    zones: Vec<String>,
    /// A list for each part of a sample, as differences from the sample before.
    steps: [Vec<i32>; 10],
    splits: Vec<(usize, u32)>,
    outcome: usize,
    ticks: u32,
    score: u32,
    medal: usize,
    digest: u64,
}

/// Limits the count, since one byte of the file can allocate a whole `String`.
fn zone_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Names;

    impl<'de> Visitor<'de> for Names {
        type Value = Vec<String>;

        fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            out.write_str("a level's zones")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Self::Value, A::Error> {
            let mut names = std::iter::from_fn(|| names.next_element().transpose());
            let most = names.by_ref().take(Level::MAX_ZONES).collect::<Result<_, _>>()?;
            names.next().map_or(Ok(most), |_| Err(de::Error::custom("too many zones")))
        }
    }

    deserializer.deserialize_seq(Names)
}

impl Replay {
    /// Holds the longest recording, packed or not.
    pub const SIZE_LIMIT: u64 = 16 << 20;

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(&Body::of(self));
        let rest = (self.summary.mode, &self.progress);
        let (format, body) = match self.fingerprints {
            Some(_) => (FORMAT, body.and_then(|it| postcard::to_extend(&rest, it))),
            None => (1, body),
        };
        let body = body.expect("plain data always serialises");
        let mut bytes = format!("{MAGIC}{format}\n").into_bytes();
        bytes.extend(miniz_oxide::deflate::compress_to_vec_zlib(&body, 6));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(ReplayError::NotAReplay)?;
        let mut parts = rest.splitn(2, |&byte| byte == b'\n');
        let format = parts.next().and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
        match (format, parts.next()) {
            (Some(format @ 1..=FORMAT), Some(packed)) => {
                unpack(format, packed).ok_or(ReplayError::Damaged)
            }
            (Some(newer), _) if newer > FORMAT => Err(ReplayError::Newer(newer)),
            _ => Err(ReplayError::Damaged),
        }
    }
}

fn unpack(format: u32, packed: &[u8]) -> Option<Replay> {
    let limit = Replay::SIZE_LIMIT as usize;
    let body = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, limit).ok()?;
    let (body, rest) = postcard::take_from_bytes::<Body>(&body).ok()?;
    let mut replay = body.into_replay()?;
    match format {
        1 => replay.fingerprints = None,
        2 => replay.summary.mode = postcard::from_bytes(rest).ok()?,
        _ => (replay.summary.mode, replay.progress) = postcard::from_bytes(rest).ok()?,
    }
    Some(replay)
}

impl Body {
    fn of(replay: &Replay) -> Self {
        let parts = |input: &Input| [input.x, input.y, input.fire as i8 + 2 * input.boost as i8];
        let samples = &replay.track.samples;
        let steps = |part: usize| {
            let before = [0].into_iter().chain(samples.iter().map(|sample| sample[part]));
            samples.iter().zip(before).map(|(now, before)| now[part].wrapping_sub(before)).collect()
        };
        let summary = replay.summary;
        let (level_fingerprint, rules_fingerprint) = replay.fingerprints.unwrap_or_default();
        Self {
            level_name: replay.level_name.clone(),
            level_fingerprint,
            rules_fingerprint,
            seed: replay.setup.seed,
            assist: replay.setup.assist,
            inputs: [0, 1, 2].map(|part| replay.inputs.iter().map(|i| parts(i)[part]).collect()),
            zones: replay.track.zones.clone(),
            steps: std::array::from_fn(steps),
            splits: replay.splits.clone(),
            outcome: OUTCOMES.iter().position(|&one| one == summary.outcome).unwrap_or_default(),
            ticks: summary.ticks,
            score: summary.score,
            medal: MEDALS.iter().position(|&one| one == summary.medal).unwrap_or_default(),
            digest: summary.digest,
        }
    }

    fn into_replay(self) -> Option<Replay> {
        let [xs, ys, buttons] = &self.inputs;
        let count = self.steps[0].len();
        if self.inputs.iter().any(|part| part.len() != xs.len())
            || self.steps.iter().any(|part| part.len() != count)
        {
            return None;
        }
        let max_samples = xs.len() / TICKS_PER_SAMPLE as usize + 1;
        if xs.len() > Replay::MAX_TICKS || count > max_samples || self.splits.len() > xs.len() {
            return None;
        }
        let input = |((&x, &y), &held): ((&i8, &i8), &i8)| Input {
            x,
            y,
            fire: held & 1 != 0,
            boost: held & 2 != 0,
        };
        let samples = (0..count).scan(Sample::default(), |sample, index| {
            *sample =
                std::array::from_fn(|part| sample[part].wrapping_add(self.steps[part][index]));
            Some(*sample)
        });
        Some(Replay {
            level_name: display_name(&self.level_name),
            fingerprints: Some((self.level_fingerprint, self.rules_fingerprint)),
            setup: RunSetup { seed: self.seed, assist: self.assist },
            inputs: xs.iter().zip(ys).zip(buttons).map(input).collect(),
            track: PoseTrack { samples: samples.collect(), zones: self.zones },
            splits: self.splits,
            progress: Progress::default(),
            summary: Summary {
                mode: GameMode::Mission,
                outcome: *OUTCOMES.get(self.outcome)?,
                ticks: self.ticks,
                score: self.score,
                medal: *MEDALS.get(self.medal)?,
                digest: self.digest,
            },
            lossy_bytes: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_whose_lists_differ_in_length_is_damaged() {
        let replay = Replay::from_bytes(include_bytes!("../../../tests/stored/sprint-1.replay"));
        let opens_after = |change: fn(&mut Body)| {
            let mut body = Body::of(replay.as_ref().unwrap());
            change(&mut body);
            body.into_replay().is_some()
        };
        assert!(opens_after(|_| {}));
        assert!(!opens_after(|body| body.inputs[2].clear()));
        assert!(!opens_after(|body| body.steps[9].clear()));
    }
}
