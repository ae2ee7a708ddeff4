//! A track of poses as curves, and the times at which the craft folds. Rotations are not stored:
//! the ghost faces where it goes, and banks in turns.

use super::coder::{Decoder, Encoder, Field};
use super::curve;
use crate::app::replay::track::{self, Sample, TICKS_PER_SAMPLE};
use crate::app::replay::{PoseTrack, Replay};
use crate::geom::Pose;
use crate::geom::angle;
use crate::sim::FormKind;
use glam::Vec3;

const MAX_SAMPLES: usize = Replay::MAX_TICKS / TICKS_PER_SAMPLE as usize + 1;
/// Metres between two samples beyond which a new curve starts.
const JUMP: f32 = 40.0;
const ZONE: Field = Field { id: 20, order: 0 };
const LENGTH: Field = Field { id: 21, order: 6 };
/// The time on the wing, and on treads.
const FORM_TIME: [Field; 2] = [Field { id: 22, order: 1 }, Field { id: 23, order: 0 }];
/// The samples in one unit of the times of folding.
const FOLD_UNIT: usize = 3;
const FOLD_PER_SAMPLE: f32 = 0.45;
/// The wing's roll for each radian that it turns in one sample, and the most that it rolls.
const ROLL_PER_TURN: f32 = 6.5;
const MAX_ROLL: f32 = 0.85;

/// Returns the names of the zones that were visited, which `read` needs.
pub fn write<'a>(out: &mut Encoder, track: &'a PoseTrack, tolerance: f32) -> Vec<&'a str> {
    let is_joined = |one: &Sample, next: &Sample| {
        one[0] == next[0] && track::position(one).distance(track::position(next)) < JUMP
    };
    let stretches: Vec<_> = track.samples.chunk_by(is_joined).collect();
    out.count(stretches.len());
    let mut zones = Vec::new();
    for stretch in stretches {
        let name = track.zones.get(stretch[0][0] as usize).map_or("", String::as_str);
        let known = zones.iter().position(|other| *other == name);
        // How many zones ago it was first visited, or 0 for a new one.
        out.unsigned(ZONE, known.map_or(0, |index| (zones.len() - index) as u32));
        zones.extend(known.is_none().then_some(name));
        out.unsigned(LENGTH, stretch.len() as u32 - 1);
        curve::write(out, &stretch.iter().map(track::position).collect::<Vec<_>>(), tolerance);
    }
    let units =
        track.samples.chunks(FOLD_UNIT).map(|unit| track::fold(&unit[unit.len() / 2]) > 0.5);
    let units: Vec<_> = [false].into_iter().chain(units).collect();
    let runs: Vec<_> = units.chunk_by(bool::eq).map(<[_]>::len).collect();
    out.count(runs.len());
    (0..runs.len()).for_each(|index| out.unsigned(FORM_TIME[index % 2], runs[index] as u32 - 1));
    zones
}

pub fn read(input: &mut Decoder, zones: Vec<String>, tolerance: f32) -> Option<PoseTrack> {
    let (mut visited, mut room) = (0_usize, MAX_SAMPLES);
    let stretches = input.list(MAX_SAMPLES, |input| {
        let age = input.unsigned(ZONE)? as usize;
        visited += usize::from(age == 0);
        let count = (input.unsigned(LENGTH)? as usize).checked_add(1)?;
        room = room.checked_sub(count)?;
        Some((visited.checked_sub(age.max(1))?, curve::read(input, count, tolerance)?))
    })?;
    let mut fields = FORM_TIME.into_iter().cycle();
    let runs = input.list(MAX_SAMPLES, |input| input.unsigned(fields.next()?))?;
    let run = |(index, &length): (usize, &u32)| {
        std::iter::repeat_n(
            index % 2 == 1,
            (length as usize).min(MAX_SAMPLES) * FOLD_UNIT + FOLD_UNIT,
        )
    };
    let mut is_folded = runs.iter().enumerate().flat_map(run).skip(FOLD_UNIT);
    let (mut samples, mut fold) = (Vec::new(), 0.0_f32);
    for (zone, positions) in stretches {
        let (mut forward, mut roll) = (curve::velocity(&positions, 0).normalize_or_zero(), 0.0);
        for (index, &position) in positions.iter().enumerate() {
            let is_tank = is_folded.next().unwrap_or(false);
            fold =
                (fold + if is_tank { FOLD_PER_SAMPLE } else { -FOLD_PER_SAMPLE }).clamp(0.0, 1.0);
            // A slow craft turns slowly, since most of its movement may be the curve's error.
            let next = (2.0 * forward + curve::velocity(&positions, index)).normalize_or_zero();
            let turn = next.dot(std::mem::replace(&mut forward, next).cross(Vec3::Y));
            roll += 0.4 * ((ROLL_PER_TURN * turn).clamp(-MAX_ROLL, MAX_ROLL) * (1.0 - fold) - roll);
            let bank = Pose { position: Vec3::ZERO, rotation: angle::rotation_z(-roll) };
            let pose = Pose::looking(position, forward, Vec3::Y) * bank;
            let form = if is_tank { FormKind::Tread } else { FormKind::Wing };
            samples.push(track::quantize(zone, form, fold, pose));
        }
    }
    Some(PoseTrack { zones, samples })
}
