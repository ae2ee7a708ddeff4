//! What a run has earned.

use super::score::Score;
use crate::level::{Level, Medals, Race};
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
    Platinum,
}

/// Where gold lies on the way from `regular`'s result to `ace`'s.
const GOLD_FRACTION: f32 = 0.75;

/// What a win in this many ticks pays.
pub fn time_bonus(ticks: u32, par: f32, tuning: &Tuning) -> u32 {
    ((par - ticks as f32 * DT).max(0.0) * f32::from(tuning.points.second)) as u32
}

pub fn earned_time_bonus(outcome: Outcome, ticks: u32, level: &Level, tuning: &Tuning) -> u32 {
    if outcome == Outcome::Won { time_bonus(ticks, level.par, tuning) } else { 0 }
}

pub fn summary(
    score: &Score,
    outcome: Outcome,
    ticks: u32,
    level: &Level,
    tuning: &Tuning,
) -> ScoreSummary {
    let time_bonus = earned_time_bonus(outcome, ticks, level, tuning).saturating_sub(score.debt);
    let total = score.total.saturating_add(time_bonus);
    let needs = match (level.medals, level.race) {
        (Some(Medals::Scores(scores)), _) => scores.to_vec(),
        (Some(Medals::Pilots { regular, ace }), race) => needs(regular, ace, race.is_some()).into(),
        (None, Some(race)) => estimate_times(race, level, tuning).into(),
        (None, None) => estimate_scores(score.total, level, tuning).into(),
    };
    let reaches = |need: u32| if level.race.is_some() { ticks <= need } else { total >= need };
    let medals = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Platinum];
    let mut ladder = medals.into_iter().zip(needs);
    let earned = ladder.clone().filter(|(_, need)| outcome == Outcome::Won && reaches(*need));
    let medal = earned.map(|(medal, _)| medal).max().unwrap_or_default();
    ScoreSummary {
        moves: score.by_kind.clone(),
        speed_bonus: score.speed_bonus,
        time_bonus,
        penalty: score.penalty,
        total,
        medal,
        next: ladder.find(|(next, _)| *next > medal),
    }
}

/// The rule for medals. Any win is bronze, `regular`'s result is silver, gold is most of the way
/// from there to `ace`'s, and platinum beats `ace`. It gives points, or ticks in a race.
fn needs(regular: f32, ace: f32, is_race: bool) -> [u32; 4] {
    let results = [regular, regular + GOLD_FRACTION * (ace - regular), ace];
    let [silver, gold, ace] = results.map(|it| if is_race { it / DT } else { it }.round() as u32);
    if is_race {
        [u32::MAX, silver, gold, ace.saturating_sub(1)]
    } else {
        [0, silver, gold, ace.saturating_add(1)]
    }
}

/// The pilots' usual paces stand in for their results.
fn estimate_times(race: Race, level: &Level, tuning: &Tuning) -> [u32; 4] {
    let cruise = if race.is_treads_only { tuning.tread.speed } else { tuning.wing.speed };
    let seconds = race.spacing * level.goals.len() as f32 / cruise;
    needs(seconds / 1.05, seconds / 1.35, true)
}

/// `regular` usually earns about what the level's things are worth, and `ace` twice that but
/// seldom three times. Gold also takes a win under par: more than `earned`, which is without the
/// time bonus.
fn estimate_scores(earned: u32, level: &Level, tuning: &Tuning) -> [u32; 4] {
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
    let worth = worths.iter().sum::<f32>().max(1.0);
    let ([bronze, silver, gold, _], least) =
        (needs(worth, 2.0 * worth, false), earned.saturating_add(1));
    [bronze, silver, gold.max(least), ((3.0 * worth) as u32).max(least)]
}
