//! Which pages a frame draws. It knows nothing of GL.

use super::book::Book;
use super::mark::Mark;
use super::page::Page;
use crate::sim::Serial;
use crate::sim::prints::Prints;
use crate::view::Sight;
use glam::{Vec3, Vec3Swizzles};
use std::ops::Range;

/// Seconds for a dead enemy's trail to stop glowing.
const COOLING: f32 = 1.5;
/// Seconds of age that count against a page as much as twice the distance.
const STALE: f32 = 90.0;
/// Metres that craters may have sunk a page since it was measured.
const SINKING: f32 = 20.0;
/// The last pages in this share of the budget fade, so that none pops in or out.
const FADING_SHARE: f32 = 0.3;

/// 1 for a living enemy, falling to 0 when it dies.
fn life(prints: &Prints, maker: Serial, now: f32) -> f32 {
    let Some(maker) = prints.maker(maker).filter(|maker| maker.is_hostile) else { return 0.0 };
    maker.retired.map_or(1.0, |died| (1.0 - (now - died) / COOLING).clamp(0.0, 1.0))
}

/// The part of a page that is to be drawn.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub marks: Range<usize>,
    pub made: f32,
    pub life: f32,
    pub opacity: f32,
    /// The lower, the more it matters.
    rank: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Metres from the focus, for a cold trail and for a living enemy's.
    pub reaches: [f32; 2],
    /// Marks. On ground that many tanks have churned, the rest would add cost and no news.
    pub budget: usize,
    /// Metres that a mark spreads round its place.
    pub radius: f32,
    /// Of the focus above the ground. Reaches are measured as if the land were level.
    pub height: f32,
}

impl Limits {
    pub fn reach(&self, life: f32) -> f32 {
        self.reaches[0] + (self.reaches[1] - self.reaches[0]) * life
    }
}

/// Fills `chosen` with the pages in sight that matter most: the near, the living and the new.
pub fn choose<M: Mark>(
    chosen: &mut Vec<Chosen>,
    book: &Book<M>,
    prints: &Prints,
    sight: &Sight,
    limits: Limits,
) {
    let in_sight = |page: &Page<M>| {
        let min = page.bounds[0] - limits.radius - Vec3::Y * SINKING;
        let max = page.bounds[1] + limits.radius;
        let away = (sight.focus.clamp(min, max) - sight.focus).with_y(limits.height).length();
        if away > limits.reach(1.0) || !sight.sees_box(min, max) {
            return None;
        }
        let life_of = |maker| life(prints, maker, sight.time);
        let life = life_of(page.maker);
        // A dead follower's trail must not hide its living leader's.
        let overdriven = page.overdriven.filter(|&(follower, _)| life_of(follower) >= life);
        let marks = page.marks.start + overdriven.map_or(0, |(_, marks)| marks)..page.marks.end;
        let age = (sight.time - page.times[1]).max(0.0);
        let rank = (away + limits.reach(0.0) / 4.0) * (2.0 - life) * (1.0 + age / STALE);
        let is_shown = !marks.is_empty() && away < limits.reach(life);
        is_shown.then_some(Chosen { marks, made: page.times[0], life, opacity: 1.0, rank })
    };
    chosen.clear();
    chosen.extend(
        book.around(sight.focus.xz(), limits.reach(1.0) + limits.radius).filter_map(in_sight),
    );
    ration(chosen, limits.budget);
}

/// Keeps the pages that fit a budget of marks, in the order to draw them: the living over the dead,
/// and the new over the old.
pub fn ration(chosen: &mut Vec<Chosen>, budget: usize) {
    chosen.sort_unstable_by(|a, b| a.rank.total_cmp(&b.rank));
    let mut spent = 0;
    chosen.retain_mut(|chosen| {
        spent += chosen.marks.len();
        chosen.opacity *= ((1.0 - spent as f32 / budget as f32) / FADING_SHARE).min(1.0);
        spent < budget
    });
    chosen.sort_unstable_by(|a, b| {
        let by_life = (a.life > 0.0).cmp(&(b.life > 0.0));
        by_life.then(a.made.total_cmp(&b.made)).then(a.marks.end.cmp(&b.marks.end))
    });
}
