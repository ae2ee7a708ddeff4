//! Races our casts against parry3d's, on the scenes that the tests use.

#[path = "../../tests/solids/peer.rs"]
pub mod peer;
#[path = "../../tests/solids/scenes.rs"]
pub mod scenes;
#[path = "../timing/mod.rs"]
mod timing;

use glam::Vec3;

/// Prints the time that each takes over the same moves, how many of them hit, and the ratio.
pub fn race(
    title: &str,
    moves: &[(Vec3, Vec3)],
    ours: impl Fn(Vec3, Vec3) -> bool,
    theirs: impl Fn(Vec3, Vec3) -> bool,
) {
    let casts: [&dyn Fn(Vec3, Vec3) -> bool; 2] = [&ours, &theirs];
    let hits = |cast: &dyn Fn(Vec3, Vec3) -> bool| moves.iter().filter(|m| cast(m.0, m.1)).count();
    let mut least = [f64::MAX; 2];
    // Taking turns gives both the same share of the machine's moods.
    for _ in 0..5 {
        for (least, cast) in least.iter_mut().zip(casts) {
            *least = least.min(timing::fastest(3, || hits(cast)) * 1e9 / moves.len() as f64);
        }
    }
    let ([our_time, their_time], [our_hits, their_hits]) = (least, casts.map(hits));
    println!(
        "{title:<42} {our_time:>6.0} ns ({our_hits:>4} hits)   \
         parry3d {their_time:>6.0} ns ({their_hits:>4} hits)   {:.1}×",
        their_time / our_time
    );
}
