//! What a run has earned.

use super::chain::{Chain, Move};
use crate::level::Level;
use crate::sim::{DT, Outcome, Tally, Tuning};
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

pub fn tally(chain: &Chain, outcome: Outcome, ticks: u32, level: &Level, tuning: &Tuning) -> Tally {
    let mut moves: Vec<(Move, u32, u32)> = Vec::new();
    for &(how, points) in chain.banked_moves() {
        match moves.iter_mut().find(|(other, ..)| *other == how) {
            Some((_, count, sum)) => (*count, *sum) = (*count + 1, *sum + u32::from(points)),
            None => moves.push((how, 1, u32::from(points))),
        }
    }
    let time_bonus = time_bonus(outcome, ticks, level, tuning);
    let total = chain.banked.saturating_add(time_bonus);
    let needs = level.medals.unwrap_or_else(|| usual_medals(level, tuning));
    let mut ladder = [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(needs);
    let earned = ladder.clone().filter(|(_, need)| outcome == Outcome::Won && total >= *need);
    let medal = earned.map(|(medal, _)| medal).max().unwrap_or_default();
    Tally {
        chain_bonus: chain.banked - moves.iter().map(|(.., sum)| sum).sum::<u32>(),
        moves,
        time_bonus,
        dropped: chain.dropped,
        total,
        medal,
        next: ladder.find(|(next, _)| *next > medal),
    }
}

/// Any win is bronze. Silver and gold take most of the level at a fair and at a high multiplier.
fn usual_medals(level: &Level, tuning: &Tuning) -> [u32; 3] {
    let points = &tuning.points;
    let tanks = level.convoys.iter().flat_map(|convoy| convoy.tanks.iter().copied());
    let enemies = tanks.chain(level.enemies.iter().map(|enemy| enemy.kind));
    let counted = [
        (level.gems.len(), points.gem),
        (level.rails.len(), points.grind),
        (level.springs.len(), points.spring),
        (level.mouths.len() / 2, points.tunnel),
        (level.bosses.len(), points.boss),
    ];
    let worth = enemies.map(|kind| (1, tuning.enemies.of(kind).points)).chain(counted);
    let hundreds = worth.map(|(count, each)| count as u32 * u32::from(each)).sum::<u32>() / 100;
    [0, hundreds.saturating_mul(300), hundreds.saturating_mul(550)]
}
