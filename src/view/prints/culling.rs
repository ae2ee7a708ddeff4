//! Selects the pages that a frame draws. No GL.

use super::mark::TrackMark;
use super::page_index::PageIndex;
use crate::geom::sort_by_number;
use crate::sim::Serial;
use crate::sim::prints::Prints;
use crate::view::Frustum;
use glam::{Vec3, Vec3Swizzles};
use std::ops::Range;

/// Seconds for a dead enemy's trail to stop glowing.
const GLOW_FADE_SECONDS: f32 = 1.5;
/// A page this many seconds old ranks as if it were twice as far away.
const AGE_PENALTY_SECONDS: f32 = 90.0;
/// Marks that a later tank has covered rank as if they were this many times further away.
const COVERED_PENALTY: f32 = 3.0;
/// Metres that craters may have sunk a page since it was measured.
const CRATER_MARGIN: f32 = 20.0;
/// The last pages in this fraction of the budget fade, so that none pops in or out.
const FADING_FRACTION: f32 = 0.3;

/// The part of a page that is to be drawn.
#[derive(Clone, Debug)]
pub struct VisiblePage {
    pub marks: Range<usize>,
    pub is_covered: bool,
    pub times: [f32; 2],
    /// 1 for a living enemy's trail. It falls to 0 when the enemy dies.
    pub life: f32,
    /// Metres from the focus to its nearest corner, and to where it has fully faded.
    pub distance: f32,
    pub reach: f32,
    pub opacity: f32,
    /// The size of its marks, relative to a normal tank's.
    pub scale: f32,
    /// Lower is more important: near, new and living trails come first.
    rank: f32,
}

/// Metres from the focus within which marks are drawn, as if the land were level.
#[derive(Clone, Copy, Debug)]
pub struct DrawDistances {
    pub cold: f32,
    pub living: f32,
    /// For marks that a later tank has driven over.
    pub covered: f32,
    /// The height of the focus above the ground.
    pub height: f32,
}

impl DrawDistances {
    pub fn at_life(&self, life: f32) -> f32 {
        self.cold + (self.living - self.cold) * life
    }
}

/// Fills `visible` with the pages in the frustum.
pub fn cull<M: TrackMark>(
    visible: &mut Vec<VisiblePage>,
    index: &PageIndex<M>,
    prints: &Prints,
    frustum: &Frustum,
    distances: DrawDistances,
) {
    visible.clear();
    for page in index.around(frustum.focus.xz(), distances.living + M::RADIUS) {
        let min = page.bounds[0] - M::RADIUS - Vec3::Y * CRATER_MARGIN;
        let max = page.bounds[1] + M::RADIUS;
        let distance =
            (frustum.focus.clamp(min, max) - frustum.focus).with_y(distances.height).length();
        if distance > distances.living || !frustum.sees_box(min, max) {
            continue;
        }
        let life_of = |source| life(prints, source, frustum.time);
        let (life, times) = (life_of(page.source), page.times);
        let age = (frustum.time - times[1]).max(0.0);
        let rank =
            (distance + distances.cold / 4.0) * (2.0 - life) * (1.0 + age / AGE_PENALTY_SECONDS);
        // A dead follower's trail must not hide its living leader's.
        let covered = page.covered.filter(|&(follower, _)| life_of(follower) >= life);
        let split = page.marks.start + covered.map_or(0, |(_, marks)| marks);
        for (marks, is_covered, reach, rank) in [
            (page.marks.start..split, true, distances.covered, rank * COVERED_PENALTY),
            (split..page.marks.end, false, distances.at_life(life), rank),
        ] {
            if distance < reach && !marks.is_empty() {
                visible.push(VisiblePage {
                    marks,
                    is_covered,
                    times,
                    life,
                    distance,
                    reach,
                    opacity: 1.0,
                    scale: prints.source(page.source).map_or(1.0, |source| source.scale),
                    rank,
                });
            }
        }
    }
}

/// Keeps the most important pages that fit a budget of marks, and sorts them for drawing: living
/// trails over dead ones, and new over old.
pub fn fit_to_budget(visible: &mut Vec<VisiblePage>, budget: usize) {
    sort_by_number(visible, |page| page.rank);
    let mut spent = 0;
    visible.retain_mut(|visible| {
        spent += visible.marks.len();
        visible.opacity *= ((1.0 - spent as f32 / budget as f32) / FADING_FRACTION).min(1.0);
        spent < budget
    });
    visible.sort_unstable_by(|a, b| {
        let by_life = (a.life > 0.0).cmp(&(b.life > 0.0));
        by_life.then(a.times[0].total_cmp(&b.times[0])).then(a.marks.end.cmp(&b.marks.end))
    });
}

fn life(prints: &Prints, source: Serial, now: f32) -> f32 {
    let Some(source) = prints.source(source).filter(|source| source.is_hostile) else { return 0.0 };
    source.retired.map_or(1.0, |died| (1.0 - (now - died) / GLOW_FADE_SECONDS).clamp(0.0, 1.0))
}
