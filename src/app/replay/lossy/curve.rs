//! Evenly timed positions as a smooth curve in few bits.
//!
//! The curve is a chain of cubic segments with no jump in velocity. A segment stores only its
//! duration, and how far its end is from where a straight line would have led. A beam search picks
//! the chain with the fewest bits that stays within the tolerance. Time is counted in samples.

use super::coder::{Decoder, Encoder, Field};
use glam::{IVec3, Vec3, Vec3Swizzles};

const DURATIONS: [usize; 8] = [1, 3, 5, 7, 10, 14, 20, 32];
const DURATION: Field = Field { id: 10, order: 0 };
/// To the side, up and ahead.
const OFFSET: [Field; 3] =
    [Field { id: 11, order: 0 }, Field { id: 12, order: 0 }, Field { id: 13, order: 0 }];
/// The position and the velocity.
const START: [Field; 2] = [Field { id: 14, order: 8 }, Field { id: 15, order: 2 }];
const START_STEP: f32 = 0.5;
const BEAM_WIDTH: usize = 6;

#[derive(Clone, Copy)]
struct Motion {
    position: Vec3,
    velocity: Vec3,
}

/// A segment before its offset is known.
struct Segment {
    start: Motion,
    duration: f32,
    /// One step of the offset to the side, up and ahead. They are perpendicular, and equally long.
    steps: [Vec3; 3],
}

impl Segment {
    fn new(start: Motion, duration: usize, tolerance: f32) -> Self {
        let duration = duration as f32;
        // A coarse step in a short segment would be a jerk.
        let step = tolerance * (0.2 + duration / 10.0).min(1.6);
        let ahead = start.velocity.xz().try_normalize().unwrap_or(glam::Vec2::X);
        let axes = [Vec3::new(-ahead.y, 0.0, ahead.x), Vec3::Y, Vec3::new(ahead.x, 0.0, ahead.y)];
        Self { start, duration, steps: axes.map(|axis| axis * step) }
    }

    fn in_metres(&self, offset: IVec3) -> Vec3 {
        let ([side, up, ahead], offset) = (self.steps, offset.as_vec3());
        side * offset.x + up * offset.y + ahead * offset.z
    }

    /// The offset that would end exactly at `target`.
    fn offset_to(&self, target: Vec3) -> Vec3 {
        let wanted = target - self.at(Vec3::ZERO, self.duration);
        Vec3::from(self.steps.map(|step| step.dot(wanted) / step.length_squared()))
    }

    /// The cubic term damps errors in velocity, which a parabola would pass on for ever.
    fn at(&self, metres: Vec3, time: f32) -> Vec3 {
        let fraction = time / self.duration;
        let weight = fraction * fraction * (1.5 - 0.5 * fraction);
        self.start.position + self.start.velocity * time + metres * weight
    }

    fn end(&self, metres: Vec3) -> Motion {
        let velocity = self.start.velocity + metres * (1.5 / self.duration);
        Motion { position: self.at(metres, self.duration), velocity }
    }
}

/// The end of one candidate chain.
#[derive(Clone, Copy)]
struct Node {
    motion: Motion,
    bits: u32,
    /// The bits, and a guess at those that its error will cost later.
    rank: f32,
    /// The sample and the place in the beam that its last segment starts from.
    parent: (u32, u8),
    duration_index: u8,
    offset: IVec3,
}

/// `positions` must not be empty. No decoded position is more than `tolerance` metres off.
pub fn write(out: &mut Encoder, positions: &[Vec3], tolerance: f32) {
    let start = [positions[0], velocity(positions, 0)].map(|it| (it / START_STEP).round());
    for (vector, field) in start.iter().zip(START) {
        vector.to_array().into_iter().for_each(|part| out.signed(field, part as i32));
    }
    let start = Motion { position: start[0] * START_STEP, velocity: start[1] * START_STEP };
    for node in search(positions, start, tolerance) {
        out.unsigned(DURATION, node.duration_index.into());
        (0..3).for_each(|axis| out.signed(OFFSET[axis], node.offset[axis]));
    }
}

pub fn read(input: &mut Decoder, count: usize, tolerance: f32) -> Option<Vec<Vec3>> {
    let vector = |input: &mut Decoder, [x, y, z]: [Field; 3]| {
        Some(IVec3::new(input.signed(x)?, input.signed(y)?, input.signed(z)?))
    };
    let [position, velocity] = START.map(|it| Some(vector(input, [it; 3])?.as_vec3() * START_STEP));
    let mut motion = Motion { position: position?, velocity: velocity? };
    let mut positions = vec![motion.position];
    while positions.len() < count {
        let duration = *DURATIONS.get(input.unsigned(DURATION)? as usize)?;
        let duration = duration.min(count - positions.len());
        let segment = Segment::new(motion, duration, tolerance);
        let metres = segment.in_metres(vector(input, OFFSET)?);
        positions.extend((1..=duration).map(|time| segment.at(metres, time as f32)));
        motion = segment.end(metres);
    }
    Some(positions)
}

/// About what a segment costs in the stream.
fn estimated_bits(offset: IVec3) -> u32 {
    let lengths = offset.to_array().map(|part| u32::BITS - part.unsigned_abs().leading_zeros());
    8 + 2 * lengths.iter().sum::<u32>()
}

pub fn velocity(positions: &[Vec3], index: usize) -> Vec3 {
    let (before, after) = (index.saturating_sub(1), (index + 1).min(positions.len() - 1));
    (positions[after] - positions[before]) / (after - before).max(1) as f32
}

/// Less is allowed at a sharp turn, where the real flight strays from the line between two
/// samples, and near both ends, where the curve meets the next one.
fn allowed_error(positions: &[Vec3], index: usize, tolerance: f32) -> f32 {
    let near = &positions[index.saturating_sub(2)..(index + 3).min(positions.len())];
    let bend = |it: &[Vec3]| (it[0] - 2.0 * it[1] + it[2]).length();
    let stray = near.windows(4).map(|it| (bend(it) + bend(&it[1..])) / 4.0).fold(0.0, f32::max);
    let from_end = index.min(positions.len() - 1 - index) as f32;
    // The samples do not show a quick zigzag between two of them.
    (0.95 * tolerance - stray).min(1.0 + 0.4 * from_end).max(0.3 * tolerance)
}

fn search(positions: &[Vec3], motion: Motion, tolerance: f32) -> Vec<Node> {
    let last = positions.len() - 1;
    let allowed: Vec<_> = (0..=last).map(|at| allowed_error(positions, at, tolerance)).collect();
    let mut beams = vec![Vec::new(); positions.len()];
    let (parent, offset) = Default::default();
    beams[0].push(Node { motion, bits: 0, rank: 0.0, parent, duration_index: 0, offset });
    for (from, place) in (0..last).flat_map(|from| (0..BEAM_WIDTH).map(move |it| (from, it))) {
        let Some(&node) = beams[from].get(place) else { continue };
        for (duration_index, duration) in (0..).zip(DURATIONS) {
            let to = last.min(from + duration);
            let segment = Segment::new(node.motion, to - from, tolerance);
            let (exact, true_velocity) =
                (segment.offset_to(positions[to]), velocity(positions, to));
            let nearest = exact.round().as_ivec3();
            for corner in 0..8 {
                let corner = IVec3::new(corner & 1, (corner >> 1) & 1, corner >> 2);
                let offset = exact.floor().as_ivec3().saturating_add(corner);
                let metres = segment.in_metres(offset);
                let fits = |at: usize| {
                    let error = segment.at(metres, (at - from) as f32) - positions[at];
                    error.length_squared() <= allowed[at] * allowed[at]
                };
                // The nearest step of one sample is always taken, so that there is always a chain.
                let is_forced = duration == 1 && offset == nearest;
                // The middle strays furthest, so it is tried first.
                let mut samples = [(from + to).div_ceil(2)].into_iter().chain(from + 1..=to);
                if !is_forced && !samples.all(fits) {
                    continue;
                }
                let motion = segment.end(metres);
                let drift =
                    motion.position - positions[to] + 4.0 * (motion.velocity - true_velocity);
                let bits = node.bits + estimated_bits(offset);
                let rank = bits as f32 + 3.0 * drift.length() / tolerance;
                let (parent, beam) = ((from as u32, place as u8), &mut beams[to]);
                let index = beam.partition_point(|other| other.rank <= rank);
                beam.insert(index, Node { motion, bits, rank, parent, duration_index, offset });
                beam.truncate(BEAM_WIDTH);
            }
        }
    }
    let (mut chain, mut end) = (Vec::new(), (last as u32, 0));
    while let Some(&node) = beams[end.0 as usize].get(usize::from(end.1)).filter(|_| end.0 > 0) {
        chain.push(node);
        end = node.parent;
    }
    chain.reverse();
    chain
}
