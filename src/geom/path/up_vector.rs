//! Computes a path's up vectors.
//!
//! Parallel transport never flips, but it leans more and more through a descending bend. A level up
//! vector never leans, but it flips at the vertical. So a path is level (or level upside down)
//! wherever it is not steep, and parallel transport is used for the rest. The control points' own
//! up vectors then add a bank, which is interpolated linearly between them.

use super::piece::{CurvePiece, banked};
use super::{ControlPoint, ParallelUp, PathError};
use crate::geom::{angle, sort_by_number};
use glam::Vec3;

/// The sine of the steepest pitch that is kept level: 60°.
const STEEP_SINE: f32 = 0.866;
/// The sine of the least angle between an authored up and the path.
const PARALLEL_SINE: f32 = 1e-3;

/// One end of a piece. At a corner, neighbours differ in direction but not in distance.
struct PieceEnd {
    distance: f64,
    forward: Vec3,
    can_level: bool,
    up: Vec3,
    bank: f32,
}

/// `firsts` holds the index of each control point's first piece.
pub(super) fn orient(
    pieces: &mut [CurvePiece],
    firsts: &[usize],
    points: &[ControlPoint],
    closed: bool,
    parallel_up: ParallelUp,
) -> Result<(), PathError> {
    let mut samples = samples(pieces);
    for (index, span) in firsts.windows(2).enumerate() {
        // Between two control points that both give an up vector, the path is not levelled.
        if points[index].up.is_some() && points[(index + 1) % points.len()].up.is_some() {
            let between = &mut samples[2 * span[0] + 1..2 * span[1] - 1];
            between.iter_mut().for_each(|sample| sample.can_level = false);
        }
    }
    // A closed path is processed from a level sample round to the same sample.
    let count = samples.len();
    let level = samples.iter().position(|sample| sample.can_level).unwrap_or(0);
    let origin = if closed { level - level % 2 } else { 0 };
    if closed {
        let length = samples[count - 1].distance;
        samples[..origin].iter_mut().for_each(|sample| sample.distance += length);
        samples.rotate_left(origin);
        samples.push(PieceEnd { distance: samples[0].distance + length, ..samples[0] });
    }
    let place = |sample: usize| (sample.min(count - 1) + count - origin) % count;

    keep_level(&mut samples);
    let mut banks = Vec::new();
    for (index, (point, first)) in points.iter().zip(firsts).enumerate() {
        let (Some(up), sample) = (point.up, &samples[place(2 * first)]) else { continue };
        if up.normalize().cross(sample.forward).length() < PARALLEL_SINE {
            if parallel_up == ParallelUp::Ignore {
                continue;
            }
            let cause = "`up` points along the path here, and must point away from it";
            return Err(PathError { control_point: Some(index), cause, pieces: pieces.len() });
        }
        banks.push((place(2 * first), bank_between(sample.up, up, sample.forward)));
    }
    sort_by_number(&mut banks, |&(sample, _)| sample as f64);
    bank_evenly(&mut samples, &banks, closed);

    for (index, piece) in pieces.iter_mut().enumerate() {
        fit(piece, &samples[place(2 * index)], &samples[place(2 * index + 1)]);
    }
    Ok(())
}

fn samples(pieces: &[CurvePiece]) -> Vec<PieceEnd> {
    let sample = |piece: &CurvePiece, along: f32| {
        let forward = piece.velocity(along).normalize();
        let distance = piece.start + f64::from(along);
        let can_level = forward.y.abs() < STEEP_SINE;
        PieceEnd { distance, forward, can_level, up: Vec3::Y, bank: 0.0 }
    };
    // With room for the one that closes a loop.
    let mut samples = Vec::with_capacity(2 * pieces.len() + 1);
    samples
        .extend(pieces.iter().flat_map(|piece| [sample(piece, 0.0), sample(piece, piece.length)]));
    samples
}

fn keep_level(samples: &mut [PieceEnd]) {
    let first = samples.iter().position(|sample| sample.can_level).unwrap_or(0);
    samples[first].up = level(samples[first].forward);
    for index in (0..first).rev() {
        samples[index].up = parallel_transport(&samples[index + 1], samples[index].forward);
    }
    let (mut anchor, mut sense) = (first, 1.0);
    let mut was_steep = false;
    for index in first + 1..samples.len() {
        let forward = samples[index].forward;
        let arrived = parallel_transport(&samples[index - 1], forward);
        samples[index].up = arrived;
        was_steep |= forward.y.abs() >= STEEP_SINE;
        if !samples[index].can_level {
            continue;
        }
        if std::mem::take(&mut was_steep) {
            sense = arrived.y.signum();
        }
        samples[index].up = level(forward) * sense;
        let lean = bank_between(arrived, samples[index].up, forward);
        let span = [samples[anchor].distance, samples[index].distance];
        for sample in &mut samples[anchor + 1..index] {
            sample.up = banked(sample.up, sample.forward, lean * fraction(span, sample.distance));
        }
        anchor = index;
    }
}

/// `banks` holds sample indices, in order, with the bank that a control point gives there.
fn bank_evenly(samples: &mut [PieceEnd], banks: &[(usize, f32)], closed: bool) {
    let mut keys: Vec<(f64, f32)> =
        banks.iter().map(|&(sample, bank)| (samples[sample].distance, bank)).collect();
    if keys.is_empty() {
        keys.push((samples[0].distance, 0.0));
    }
    for index in 1..keys.len() {
        keys[index].1 = keys[index - 1].1 + angle::wrap(keys[index].1 - keys[index - 1].1);
    }
    if closed {
        // A closed path may arrive back upside down, and must then roll over on the way.
        let (start, end) = (&samples[0], &samples[samples.len() - 1]);
        let lap = end.distance - start.distance;
        let (first, last) = (keys[0], keys[keys.len() - 1]);
        let closing = angle::wrap(first.1 + bank_between(end.up, start.up, end.forward) - last.1);
        keys.insert(0, (last.0 - lap, first.1 - closing));
        keys.push((first.0 + lap, last.1 + closing));
    }
    let last = keys.len() - 1;
    let mut key = 0;
    for sample in samples {
        while key < last && keys[key + 1].0 <= sample.distance {
            key += 1;
        }
        let (from, to) = (keys[key], keys[last.min(key + 1)]);
        sample.bank = from.1 + (to.1 - from.1) * fraction([from.0, to.0], sample.distance);
    }
}

/// Sets a piece's bank and roll to match the up vectors at its ends.
fn fit(piece: &mut CurvePiece, start: &PieceEnd, end: &PieceEnd) {
    let is_level = |sample: &PieceEnd| sample.can_level && sample.up.y * start.up.y > 0.0;
    (piece.bank, piece.roll) = (start.bank, end.bank - start.bank);
    if is_level(start) && is_level(end) {
        piece.reference_up = Vec3::Y * start.up.y.signum();
    } else {
        piece.reference_up = start.up;
        piece.roll += bank_between(start.up, end.up, end.forward);
    }
}

fn level(forward: Vec3) -> Vec3 {
    let right = forward.cross(Vec3::Y);
    let right = if right.length() < PARALLEL_SINE { Vec3::X } else { right };
    right.cross(forward).normalize()
}

/// A sample's up vector, after the smallest rotation that turns its tangent to `forward`.
fn parallel_transport(from: &PieceEnd, forward: Vec3) -> Vec3 {
    let mirror = (from.forward + forward).normalize_or_zero();
    let up = from.up - mirror * (2.0 * from.up.dot(mirror));
    up.reject_from_normalized(forward).try_normalize().unwrap_or_else(|| level(forward))
}

/// The angle about `forward` from one up vector to another. Neither need be perpendicular to it.
fn bank_between(from: Vec3, to: Vec3, forward: Vec3) -> f32 {
    let right = forward.cross(from);
    angle::atan2(to.dot(right), to.dot(right.cross(forward)))
}

fn fraction([from, to]: [f64; 2], distance: f64) -> f32 {
    if to > from { ((distance - from) / (to - from)).clamp(0.0, 1.0) as f32 } else { 0.0 }
}
