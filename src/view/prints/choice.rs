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
/// Marks that have been driven over count as this many times further.
const OVERDRIVEN: f32 = 3.0;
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
    pub is_overdriven: bool,
    pub made: f32,
    pub life: f32,
    pub reach: f32,
    pub opacity: f32,
    /// The lower, the more it matters.
    rank: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Metres from the focus, for a cold trail and for a living enemy's.
    pub reaches: [f32; 2],
    /// The same for marks that a later tank has driven over.
    pub overdriven_reach: f32,
    /// Marks. On ground that many tanks have churned, the rest would add cost and no news.
    pub budget: usize,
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
    chosen.clear();
    for page in book.around(sight.focus.xz(), limits.reach(1.0) + M::RADIUS) {
        let min = page.bounds[0] - M::RADIUS - Vec3::Y * SINKING;
        let max = page.bounds[1] + M::RADIUS;
        let away = (sight.focus.clamp(min, max) - sight.focus).with_y(limits.height).length();
        if away > limits.reach(1.0) || !sight.sees_box(min, max) {
            continue;
        }
        let life_of = |maker| life(prints, maker, sight.time);
        let (life, made) = (life_of(page.maker), page.times[0]);
        let age = (sight.time - page.times[1]).max(0.0);
        let rank = (away + limits.reach(0.0) / 4.0) * (2.0 - life) * (1.0 + age / STALE);
        // A dead follower's trail must not hide its living leader's.
        let overdriven = page.overdriven.filter(|&(follower, _)| life_of(follower) >= life);
        let split = page.marks.start + overdriven.map_or(0, |(_, marks)| marks);
        for (marks, is_overdriven, reach, rank) in [
            (page.marks.start..split, true, limits.overdriven_reach, rank * OVERDRIVEN),
            (split..page.marks.end, false, limits.reach(life), rank),
        ] {
            if away < reach && !marks.is_empty() {
                chosen.push(Chosen { marks, is_overdriven, made, life, reach, opacity: 1.0, rank });
            }
        }
    }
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
