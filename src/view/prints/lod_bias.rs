//! Replaces prints by ribbons, a lower level of detail (LOD), where there are too many to draw.
//!
//! The oldest and furthest prints are replaced first, so a trail gets coarser but never vanishes.

use super::culling::VisiblePage;
use crate::geom::sort_by_number;

/// The bias is smoothed, so that turning the camera does not make prints flicker.
const DAMPING_SECONDS: f32 = 0.4;
/// Added to a print's age and its distance, so that neither alone can make its LOD cost zero.
pub const LOD_COST_OFFSETS: [f32; 2] = [8.0, 50.0];

/// `print.glsl` computes the same value for each print and segment.
fn lod_cost(visible: &VisiblePage, now: f32) -> f32 {
    ((now - visible.times[1]).max(0.0) + LOD_COST_OFFSETS[0])
        * (visible.distance + LOD_COST_OFFSETS[1])
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LodBias {
    /// A print is replaced when its LOD cost times this reaches 1.
    pub amount: f32,
    measured: Option<f32>,
}

impl LodBias {
    /// Moves the bias towards the value that leaves `budget` prints, and removes replaced pages.
    pub fn update(&mut self, visible: &mut Vec<VisiblePage>, budget: usize, now: f32) {
        sort_by_number(visible, |page| lod_cost(page, now));
        let mut spent = 0;
        let first_over = visible.iter().find(|visible| {
            spent += visible.marks.len();
            spent > budget
        });
        let wanted = first_over.map_or(0.0, |visible| lod_cost(visible, now).recip());
        // When the clock is stopped, as with a free camera, the bias changes at once.
        let earlier = self.measured.replace(now).filter(|&then| then < now);
        let elapsed = earlier.map_or(DAMPING_SECONDS, |then| now - then);
        self.amount += (wanted - self.amount) * (elapsed / DAMPING_SECONDS).min(1.0);
        visible.retain(|visible| lod_cost(visible, now) * self.amount < 1.0);
    }
}
