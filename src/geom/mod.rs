//! Pure maths, in metres, seconds and radians. X is east, Y up and Z south.

pub mod angle;
pub mod ground;
pub mod path;
pub mod polygon;
mod pose;
pub mod sweep;
pub mod tube;

pub use pose::Pose;

/// Eases from 0 at `from` to 1 at `to`.
pub fn smoothstep(from: f32, to: f32, at: f32) -> f32 {
    let fraction = ((at - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// A stable sort, least first. Each use of std's other sorts adds 2 kB to the web download, whereas
/// all uses of this one share their code.
pub fn sort_by_number<T, N: Into<f64>>(items: &mut [T], number: impl Fn(&T) -> N) {
    items.sort_by_cached_key(|item| {
        // As in `f64::total_cmp`: with these bits flipped, floats are in the order of integers.
        let bits = number(item).into().to_bits().cast_signed();
        if bits < 0 { bits ^ i64::MAX } else { bits }
    });
}
