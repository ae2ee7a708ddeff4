//! What a run has earned.

use crate::level::{Level, Medals, Race};
use crate::sim::state::PlayState;
use crate::sim::{DT, ScoreSummary, Tuning};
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

/// A run's time bonus, less the score's debt, and its total with that bonus.
pub fn bonus_and_total(play: &PlayState, level: &Level, tuning: &Tuning) -> (u32, u32) {
    let bonus = play.winning_ticks().map_or(0, |ticks| time_bonus(ticks, level.par, tuning));
    let bonus = bonus.saturating_sub(play.score.debt);
    (bonus, play.score.total.saturating_add(bonus))
}

pub fn summary(play: &PlayState, level: &Level, tuning: &Tuning) -> ScoreSummary {
    let score = &play.score;
    let (time_bonus, total) = bonus_and_total(play, level, tuning);
    let thresholds = match (level.medals, level.race) {
        (Some(Medals::Scores(scores)), _) => scores.to_vec(),
        (Some(Medals::Pilots { regular, ace }), race) => {
            thresholds(regular, ace, race.is_some()).into()
        }
        (None, Some(race)) => estimate_times(race, level, tuning).into(),
        (None, None) => estimate_scores(score.total, level, tuning).into(),
    };
    let is_reached = |threshold: u32| match play.winning_ticks() {
        Some(ticks) if level.race.is_some() => ticks <= threshold,
        Some(_) => total >= threshold,
        None => false,
    };
    let medals = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Platinum];
    let mut ladder = medals.into_iter().zip(thresholds);
    let earned = ladder.clone().filter(|(_, threshold)| is_reached(*threshold));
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
fn thresholds(regular: f32, ace: f32, is_race: bool) -> [u32; 4] {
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
    thresholds(seconds / 1.05, seconds / 1.35, true)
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
    let [bronze, silver, gold, _] = thresholds(worth, 2.0 * worth, false);
    let least = earned.saturating_add(1);
    [bronze, silver, gold.max(least), ((3.0 * worth) as u32).max(least)]
}
