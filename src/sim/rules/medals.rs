//! What a run has earned.

use super::chain::{Chain, ScoreKind};
use crate::level::Level;
use crate::sim::{DT, Outcome, ScoreSummary, Tuning};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    #[default]
    None,
    Bronze,
    Silver,
    Gold,
}

pub fn time_bonus(outcome: Outcome, ticks: u32, level: &Level, tuning: &Tuning) -> u32 {
    let spare = if outcome == Outcome::Won { level.par - ticks as f32 * DT } else { 0.0 };
    (spare.max(0.0) * f32::from(tuning.points.second)) as u32
}

pub fn summary(
    chain: &Chain,
    outcome: Outcome,
    ticks: u32,
    level: &Level,
    tuning: &Tuning,
) -> ScoreSummary {
    let mut moves: Vec<(ScoreKind, u32, u32)> = Vec::new();
    for &(how, points) in chain.banked_moves() {
        match moves.iter_mut().find(|(other, ..)| *other == how) {
            Some((_, count, sum)) => (*count, *sum) = (*count + 1, *sum + u32::from(points)),
            None => moves.push((how, 1, u32::from(points))),
        }
    }
    let time_bonus = time_bonus(outcome, ticks, level, tuning);
    let total = chain.banked.saturating_add(time_bonus);
    let needs = level.medals.unwrap_or_else(|| usual_medals(chain.banked, level, tuning));
    let mut ladder = [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(needs);
    let earned = ladder.clone().filter(|(_, need)| outcome == Outcome::Won && total >= *need);
    let medal = earned.map(|(medal, _)| medal).max().unwrap_or_default();
    ScoreSummary {
        chain_bonus: chain.banked - moves.iter().map(|(.., sum)| sum).sum::<u32>(),
        moves,
        time_bonus,
        dropped: chain.dropped,
        total,
        medal,
        next: ladder.find(|(next, _)| *next > medal),
    }
}

/// Any win is bronze. Silver and gold take a share of what the level holds, at a multiplier that
/// its variety allows. Gold also takes a win under par: more than `banked`, without the bonus.
fn usual_medals(banked: u32, level: &Level, tuning: &Tuning) -> [u32; 3] {
    let points = &tuning.points;
    let tanks = level.convoys.iter().flat_map(|convoy| convoy.tanks.iter().copied());
    let enemies = tanks.chain(level.enemies.iter().map(|enemy| enemy.kind));
    let each = |count: usize, points: u16| count as f32 * f32::from(points);
    let worths = [
        enemies.map(|kind| f32::from(level[kind].points)).sum(),
        each(level.gems.len(), points.gem),
        each(level.gates.len(), points.gate),
        each(level.rails.len(), points.grind),
        each(level.springs.len(), points.spring),
        each(level.mouths.len() / 2, points.tunnel),
        each(level.bosses.len(), points.boss),
    ];
    let variety = worths.iter().filter(|&&worth| worth > 0.0).count() as f32;
    let gold = (0.7 * worths.iter().sum::<f32>() * variety / 10.0) as u32 * 10;
    [0, (gold / 2).max(1), gold.max(banked.saturating_add(1))]
}
