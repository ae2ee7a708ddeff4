//! How far prints must give way to ribbons, on ground with too many to draw.
//!
//! The oldest and furthest give way first. A trail then turns coarser, but is not lost.

use super::culling::VisiblePage;

/// Seconds in which it follows a change, so that turning the camera does not make prints flicker.
const DAMPING_SECONDS: f32 = 0.4;
/// Added to a print's age and its distance, so that neither alone can make its burden nothing.
pub const LOD_COST_OFFSETS: [f32; 2] = [8.0, 50.0];

/// `print.glsl` works out the same for each print and segment.
fn lod_cost(visible: &VisiblePage, now: f32) -> f32 {
    ((now - visible.times[1]).max(0.0) + LOD_COST_OFFSETS[0])
        * (visible.distance + LOD_COST_OFFSETS[1])
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LodBias {
    /// Prints whose burden times this reaches 1 have given way.
    pub amount: f32,
    measured: Option<f32>,
}

impl LodBias {
    /// Settles towards the strain at which `budget` prints are left, and drops the pages that go.
    pub fn update(&mut self, visible: &mut Vec<VisiblePage>, budget: usize, now: f32) {
        visible.sort_unstable_by(|a, b| lod_cost(a, now).total_cmp(&lod_cost(b, now)));
        let mut spent = 0;
        let first_over = visible.iter().find(|visible| {
            spent += visible.marks.len();
            spent > budget
        });
        let wanted = first_over.map_or(0.0, |visible| lod_cost(visible, now).recip());
        // With the clock stopped, as under a free camera, there is no time to ease in.
        let earlier = self.measured.replace(now).filter(|&then| then < now);
        let elapsed = earlier.map_or(DAMPING_SECONDS, |then| now - then);
        self.amount += (wanted - self.amount) * (elapsed / DAMPING_SECONDS).min(1.0);
        visible.retain(|visible| lod_cost(visible, now) * self.amount < 1.0);
    }
}
