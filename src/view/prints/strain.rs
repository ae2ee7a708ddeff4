//! How far prints must give way to ribbons, on ground with too many to draw.
//!
//! The oldest and furthest give way first. A trail then turns coarser, but is not lost.

use super::choice::Chosen;

/// Seconds in which it follows a change, so that turning the camera does not make prints flicker.
const EASING: f32 = 0.4;
/// Added to a print's age and its distance, so that neither alone can make its burden nothing.
pub const BURDEN_OFFSETS: [f32; 2] = [8.0, 50.0];

/// `print.glsl` works out the same for each print and leg.
fn burden(chosen: &Chosen, now: f32) -> f32 {
    ((now - chosen.times[1]).max(0.0) + BURDEN_OFFSETS[0]) * (chosen.away + BURDEN_OFFSETS[1])
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Strain {
    /// Prints whose burden times this reaches 1 have given way.
    pub amount: f32,
    measured: Option<f32>,
}

impl Strain {
    /// Settles towards the strain at which `budget` prints are left, and drops the pages that go.
    pub fn relieve(&mut self, chosen: &mut Vec<Chosen>, budget: usize, now: f32) {
        chosen.sort_unstable_by(|a, b| burden(a, now).total_cmp(&burden(b, now)));
        let mut spent = 0;
        let first_over = chosen.iter().find(|chosen| {
            spent += chosen.marks.len();
            spent > budget
        });
        let wanted = first_over.map_or(0.0, |chosen| burden(chosen, now).recip());
        // With the clock stopped, as under a free camera, there is no time to ease in.
        let earlier = self.measured.replace(now).filter(|&then| then < now);
        let elapsed = earlier.map_or(EASING, |then| now - then);
        self.amount += (wanted - self.amount) * (elapsed / EASING).min(1.0);
        chosen.retain(|chosen| burden(chosen, now) * self.amount < 1.0);
    }
}
