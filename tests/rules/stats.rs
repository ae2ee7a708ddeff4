//! Measures of a pilot's run. The `tune` example uses them too.

use std::sync::Arc;
use treadwing::level::Level;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{DT, EventKind, FormKind, Input, Outcome, RunSetup, ScoreKind, Sim, Tuning};

const LONGEST_RUN: u32 = 360 * 120;
const TAKEOVER_TICKS: u32 = 8 * 120;

#[derive(Default)]
pub struct Stats {
    pub is_won: bool,
    pub seconds: f32,
    pub score: u32,
    pub landings: u32,
    pub tread_seconds: f32,
    pub metres: f32,
    /// Points from events: in all, from gems, and at the top multiplier.
    pub points: u32,
    pub gem_points: u32,
    pub top_points: u32,
    pub smashes: u32,
    pub missed: u32,
}

impl Stats {
    pub fn of(kind: PilotKind, level: &Arc<Level>, tuning: &Arc<Tuning>, seed: u64) -> Self {
        let mut sim =
            Sim::new(level.clone(), tuning.clone(), RunSetup { seed, ..RunSetup::default() });
        let (mut pilot, mut stats) = (Pilot::new(kind, seed), Self::default());
        while sim.outcome() == Outcome::Running && sim.ticks() < LONGEST_RUN {
            sim.tick(pilot.input(&sim));
            stats.add(&sim);
        }
        let (is_won, score) = (sim.outcome() == Outcome::Won, sim.status().score);
        Self { is_won, seconds: sim.ticks() as f32 * DT, score, ..stats }
    }

    fn add(&mut self, sim: &Sim) {
        let craft = sim.craft();
        self.tread_seconds += if craft.form == FormKind::Tread { DT } else { 0.0 };
        self.metres += craft.speed * DT;
        for event in sim.events() {
            match event.kind {
                EventKind::Landed { .. } => self.landings += 1,
                EventKind::ChaseEnded { missed, .. } => self.missed += missed,
                EventKind::Scored { how, points, multiplier } => {
                    self.points += points;
                    self.smashes += u32::from(how == ScoreKind::Smash);
                    self.gem_points += if how == ScoreKind::Gem { points } else { 0 };
                    let is_top = f32::from(multiplier) >= sim.tuning().score.top_multiplier;
                    self.top_points += if is_top { points } else { 0 };
                }
                _ => {}
            }
        }
    }
}

/// The fraction of `ace`'s points that a centred stick with Fire held earns, if it takes over
/// every eight seconds, for eight seconds. Also whether a boss ever fell to it. Where the takeovers
/// begin matters much, so each of four seeds in a row begins them two seconds later.
pub fn hands_off(level: &Arc<Level>, tuning: &Arc<Tuning>, seed: u64) -> (f32, bool) {
    let mut sim = Sim::new(level.clone(), tuning.clone(), RunSetup { seed, ..RunSetup::default() });
    let mut pilot = Pilot::new(PilotKind::Ace, seed);
    let (mut by_ace, mut by_nobody, mut boss_fell) = (Stats::default(), Stats::default(), false);
    while sim.outcome() == Outcome::Running && sim.ticks() < LONGEST_RUN {
        if u64::from(sim.ticks() % TAKEOVER_TICKS) == seed % 4 * 240 {
            let mut fork = sim.fork();
            for _ in 0..TAKEOVER_TICKS {
                fork.tick(Input { fire: true, ..Input::default() });
                by_nobody.add(&fork);
                boss_fell |= fork.events().iter().any(|it| it.kind == EventKind::BossDestroyed);
            }
        }
        sim.tick(pilot.input(&sim));
        by_ace.add(&sim);
    }
    (by_nobody.points as f32 / by_ace.points.max(1) as f32, boss_fell)
}
