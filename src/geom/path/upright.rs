//! Which way is up.
//!
//! Carrying up along a curve without twist never flips, but it leans further and further through
//! a descending bend. Keeping level never leans, but it flips at the vertical. So a path is level
//! (or level upside down) wherever it is not steep, and up is carried through the rest. Authored
//! ups then bank it, evenly from each to the next.

use super::piece::{Piece, banked};
use super::{Knot, PathError};
use crate::geom::angle;
use glam::Vec3;

/// The sine of the steepest pitch that is kept level: 60°.
const STEEP: f32 = 0.866;
/// The sine of the least angle between an authored up and the path.
const ALONG: f32 = 1e-3;

/// One end of a piece. At a corner, neighbours differ in direction but not in distance.
struct Station {
    distance: f64,
    forward: Vec3,
    can_level: bool,
    up: Vec3,
    bank: f32,
}

/// `firsts` holds the index of each knot's first piece.
pub fn orient(
    pieces: &mut [Piece],
    firsts: &[usize],
    knots: &[Knot],
    closed: bool,
) -> Result<(), PathError> {
    let mut stations = stations(pieces);
    for (index, span) in firsts.windows(2).enumerate() {
        // Between two authored ups, the author decides and the horizon does not.
        if knots[index].up.is_some() && knots[(index + 1) % knots.len()].up.is_some() {
            let between = &mut stations[2 * span[0] + 1..2 * span[1] - 1];
            between.iter_mut().for_each(|station| station.can_level = false);
        }
    }
    // A loop is walked from a level place, round to that place again.
    let count = stations.len();
    let level = stations.iter().position(|station| station.can_level).unwrap_or(0);
    let origin = if closed { level - level % 2 } else { 0 };
    if closed {
        let length = stations[count - 1].distance;
        stations[..origin].iter_mut().for_each(|station| station.distance += length);
        stations.rotate_left(origin);
        stations.push(Station { distance: stations[0].distance + length, ..stations[0] });
    }
    let place = |station: usize| (station.min(count - 1) + count - origin) % count;

    keep_level(&mut stations);
    let mut banks = Vec::new();
    for (index, (knot, first)) in knots.iter().zip(firsts).enumerate() {
        let (Some(up), station) = (knot.up, &stations[place(2 * first)]) else { continue };
        if up.normalize().cross(station.forward).length() < ALONG {
            let cause = "`up` points along the path here, and must point away from it";
            return Err(PathError { knot: Some(index), cause, pieces: pieces.len() });
        }
        banks.push((place(2 * first), bank_between(station.up, up, station.forward)));
    }
    banks.sort_by_key(|&(station, _)| station);
    bank_evenly(&mut stations, &banks, closed);

    for (index, piece) in pieces.iter_mut().enumerate() {
        fit(piece, &stations[place(2 * index)], &stations[place(2 * index + 1)]);
    }
    Ok(())
}

fn stations(pieces: &[Piece]) -> Vec<Station> {
    let station = |piece: &Piece, along: f32| {
        let forward = piece.velocity(along).normalize();
        let distance = piece.start + f64::from(along);
        Station { distance, forward, can_level: forward.y.abs() < STEEP, up: Vec3::Y, bank: 0.0 }
    };
    // With room for the one that closes a loop.
    let mut stations = Vec::with_capacity(2 * pieces.len() + 1);
    stations.extend(
        pieces.iter().flat_map(|piece| [station(piece, 0.0), station(piece, piece.length)]),
    );
    stations
}

fn keep_level(stations: &mut [Station]) {
    let first = stations.iter().position(|station| station.can_level).unwrap_or(0);
    stations[first].up = level(stations[first].forward);
    for index in (0..first).rev() {
        stations[index].up = carried(&stations[index + 1], stations[index].forward);
    }
    let (mut anchor, mut sense) = (first, 1.0);
    let mut was_steep = false;
    for index in first + 1..stations.len() {
        let forward = stations[index].forward;
        let arrived = carried(&stations[index - 1], forward);
        stations[index].up = arrived;
        was_steep |= forward.y.abs() >= STEEP;
        if !stations[index].can_level {
            continue;
        }
        if std::mem::take(&mut was_steep) {
            sense = arrived.y.signum();
        }
        stations[index].up = level(forward) * sense;
        let lean = bank_between(arrived, stations[index].up, forward);
        let span = [stations[anchor].distance, stations[index].distance];
        for station in &mut stations[anchor + 1..index] {
            station.up = banked(station.up, station.forward, lean * share(span, station.distance));
        }
        anchor = index;
    }
}

/// `banks` holds stations, in order, with their authored banks.
fn bank_evenly(stations: &mut [Station], banks: &[(usize, f32)], closed: bool) {
    let mut keys: Vec<(f64, f32)> =
        banks.iter().map(|&(station, bank)| (stations[station].distance, bank)).collect();
    if keys.is_empty() {
        keys.push((stations[0].distance, 0.0));
    }
    for index in 1..keys.len() {
        keys[index].1 = keys[index - 1].1 + angle::wrap(keys[index].1 - keys[index - 1].1);
    }
    if closed {
        // A loop may come home upside down, and must then roll over on the way.
        let (start, end) = (&stations[0], &stations[stations.len() - 1]);
        let lap = end.distance - start.distance;
        let (first, last) = (keys[0], keys[keys.len() - 1]);
        let closing = angle::wrap(first.1 + bank_between(end.up, start.up, end.forward) - last.1);
        keys.insert(0, (last.0 - lap, first.1 - closing));
        keys.push((first.0 + lap, last.1 + closing));
    }
    let last = keys.len() - 1;
    let mut key = 0;
    for station in stations {
        while key < last && keys[key + 1].0 <= station.distance {
            key += 1;
        }
        let (from, to) = (keys[key], keys[last.min(key + 1)]);
        station.bank = from.1 + (to.1 - from.1) * share([from.0, to.0], station.distance);
    }
}

/// Gives a piece the ups of its two ends.
fn fit(piece: &mut Piece, start: &Station, end: &Station) {
    let is_level = |station: &Station| station.can_level && station.up.y * start.up.y > 0.0;
    (piece.bank, piece.roll) = (start.bank, end.bank - start.bank);
    if is_level(start) && is_level(end) {
        piece.pole = Vec3::Y * start.up.y.signum();
    } else {
        piece.pole = start.up;
        piece.roll += bank_between(start.up, end.up, end.forward);
    }
}

fn level(forward: Vec3) -> Vec3 {
    let right = forward.cross(Vec3::Y);
    let right = if right.length() < ALONG { Vec3::X } else { right };
    right.cross(forward).normalize()
}

/// A station's up, after the least rotation that turns it to face `forward`.
fn carried(from: &Station, forward: Vec3) -> Vec3 {
    let mirror = (from.forward + forward).normalize_or_zero();
    let up = from.up - mirror * (2.0 * from.up.dot(mirror));
    up.reject_from_normalized(forward).try_normalize().unwrap_or_else(|| level(forward))
}

/// The bank about `forward` from one up to another. Neither need be square to it.
fn bank_between(from: Vec3, to: Vec3, forward: Vec3) -> f32 {
    let right = forward.cross(from);
    angle::atan2(to.dot(right), to.dot(right.cross(forward)))
}

fn share([from, to]: [f64; 2], distance: f64) -> f32 {
    if to > from { ((distance - from) / (to - from)).clamp(0.0, 1.0) as f32 } else { 0.0 }
}
