//! Fills the pixels of an elevation picture that have no data.

/// Passes of averaging, which make a small void follow the slope and soften a large one's seams.
const SMOOTHING_PASSES: usize = 4;

/// Gives each void the nearest known sample, by a two-pass distance transform.
/// `distances` is 0 for a known sample and `u16::MAX` for a void.
pub fn fill(samples: &mut [u16], mut distances: Vec<u16>, width: usize) {
    let count = samples.len();
    let neighbours = |at: usize| {
        let (column, below) = (at % width, Some(at + width).filter(|&below| below < count));
        [
            (column > 0).then(|| at - 1),
            at.checked_sub(width),
            (column + 1 < width).then_some(at + 1),
            below,
        ]
        .into_iter()
        .flatten()
    };
    for at in (0..count).chain((0..count).rev()) {
        if distances[at] > 0 {
            for other in neighbours(at) {
                if distances[other] < distances[at] - 1 {
                    (samples[at], distances[at]) = (samples[other], distances[other] + 1);
                }
            }
        }
    }
    for _ in 0..SMOOTHING_PASSES {
        for at in (0..count).filter(|&at| distances[at] > 0) {
            let (sum, terms) = neighbours(at)
                .fold((0, 0), |(sum, terms), other| (sum + u32::from(samples[other]), terms + 1));
            samples[at] = ((sum + terms / 2) / terms) as u16;
        }
    }
}
