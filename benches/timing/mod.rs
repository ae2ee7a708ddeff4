//! Timing for benchmarks that compare two things in one run.

use std::hint::black_box;
use std::time::Instant;

/// The fastest of several runs, in seconds: other work on the machine only ever adds time.
pub fn fastest<T>(runs: u32, mut job: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let started = Instant::now();
        black_box(job());
        started.elapsed().as_secs_f64()
    };
    (0..runs).map(once).fold(f64::INFINITY, f64::min)
}
