//! Lets the pilots play a level over several seeds, a few ticks at a time.

use super::format;
use super::run::{Driver, Run};
use crate::level::{Level, Spot};
use crate::pilot::PilotKind;
use crate::sim::{DT, EventKind, Hazard, Outcome, RunSetup, Sim, TICKS_PER_SECOND, Tuning};
use crate::view::hud::with_commas;
use glam::Vec3Swizzles;
use std::sync::Arc;

/// The tick at which a run is stopped, since a pilot may never finish.
pub const TICK_LIMIT: u32 = 600 * TICKS_PER_SECOND;
pub const PILOTS: [PilotKind; 3] = [PilotKind::Ace, PilotKind::Regular, PilotKind::Novice];
/// Par as a multiple of a fair time, so that most wins gain something by being quicker.
const PAR_FACTOR: f32 = 1.2;

/// What cost a shield, and where.
pub type Hit = (Hazard, Spot);

pub fn par_for(ticks: u32) -> f32 {
    (ticks as f32 * DT * PAR_FACTOR).ceil()
}

/// With three decimals, which are enough to tell one tick from the next.
pub fn race_seconds(ticks: u32) -> f64 {
    f64::from(ticks * 1000 / TICKS_PER_SECOND) / 1000.0
}

/// Of an even number of values, the higher of the middle two.
pub fn median(values: impl Iterator<Item = u32>) -> Option<u32> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// Where a run went, and where it was hit.
#[derive(Default)]
pub struct Route {
    pub points: Vec<Spot>,
    pub hits: Vec<Hit>,
}

impl Route {
    pub const POINTS_PER_SECOND: u32 = 10;

    /// Call it after each tick.
    pub fn add(&mut self, sim: &Sim) {
        self.hits.extend(sim.events().iter().filter_map(|event| match event.kind {
            EventKind::ShieldLost { cause, .. } => Some((cause, event.at)),
            _ => None,
        }));
        let is_due = sim.ticks() % (TICKS_PER_SECOND / Self::POINTS_PER_SECOND) == 1;
        if is_due && sim.outcome() == Outcome::Running {
            let craft = sim.craft();
            self.points.push(Spot { zone: craft.zone, position: craft.pose.position });
        }
    }

    /// As seen from above.
    pub fn length(&self) -> f32 {
        self.points.windows(2).map(|it| it[0].position.xz().distance(it[1].position.xz())).sum()
    }
}

/// One pilot's run on one seed.
pub struct Attempt {
    pub pilot: PilotKind,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub time_bonus: u32,
    /// The goal that was current at the end.
    pub goal: Option<usize>,
    /// Its points are kept for the first seed only.
    pub route: Route,
}

pub struct Trial {
    level: Arc<Level>,
    tuning: Arc<Tuning>,
    /// The runs still to come, the next one last.
    waiting: Vec<(PilotKind, u64)>,
    current: Option<(PilotKind, Run, Route)>,
    pub attempts: Vec<Attempt>,
}

impl Trial {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, pilots: &[PilotKind], seeds: u64) -> Self {
        let runs = (0..seeds).flat_map(|seed| pilots.iter().map(move |&pilot| (pilot, seed)));
        Self { level, tuning, waiting: runs.rev().collect(), current: None, attempts: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.current.is_none()
    }

    pub fn finished(mut self) -> Self {
        while !self.is_done() {
            self.step();
        }
        self
    }

    /// Simulates one second of a run.
    pub fn step(&mut self) {
        let Some((pilot, mut run, mut route)) = self.current.take().or_else(|| self.next_run())
        else {
            return;
        };
        let is_over = |run: &Run| run.is_over() || run.elapsed() >= TICK_LIMIT;
        for _ in 0..TICKS_PER_SECOND {
            if is_over(&run) {
                return self.record(pilot, &run, route);
            }
            run.tick();
            route.add(&run.sim);
        }
        self.current = Some((pilot, run, route));
    }

    fn next_run(&mut self) -> Option<(PilotKind, Run, Route)> {
        let (pilot, seed) = self.waiting.pop()?;
        let setup = RunSetup { seed, assist: false };
        let run = Run::new(self.level.clone(), self.tuning.clone(), setup, Driver::Pilot(pilot));
        Some((pilot, run, Route::default()))
    }

    fn record(&mut self, pilot: PilotKind, run: &Run, mut route: Route) {
        if self.attempts.iter().any(|it| it.pilot == pilot) {
            route.points = Vec::new();
        }
        let (summary, goal) = (run.summary(), run.sim.status().goal);
        let (outcome, ticks, score) = (summary.outcome, summary.ticks, summary.score);
        let time_bonus = run.sim.score_summary().time_bonus;
        self.attempts.push(Attempt { pilot, outcome, ticks, score, time_bonus, goal, route });
    }

    /// One for each pilot that has ended a run. The time and the score are the medians of its wins.
    pub fn lines(&self) -> Vec<String> {
        let pilots = self.attempts.iter().map(|it| it.pilot).enumerate();
        let firsts = pilots.take_while(|&(index, it)| index == 0 || it != self.attempts[0].pilot);
        firsts.map(|(_, pilot)| self.line(pilot)).collect()
    }

    fn line(&self, pilot: PilotKind) -> String {
        let runs = || self.attempts.iter().filter(|it| it.pilot == pilot);
        let wins = || runs().filter(|it| it.outcome == Outcome::Won);
        let mut line = format!("{pilot:?} won {} of {}", wins().count(), runs().count());
        if let Some((ticks, score)) =
            median(wins().map(|it| it.ticks)).zip(median(wins().map(|it| it.score)))
        {
            line += &format!(" in {}, with {} points", format::time(ticks), with_commas(score));
        }
        let causes = runs().flat_map(|it| &it.route.hits).map(|(cause, _)| format!("{cause:?}"));
        line += &format!("; shields lost: {}", tally(causes).unwrap_or("none".into()));
        let failures = runs().filter(|it| it.outcome != Outcome::Won).map(|it| {
            let how = if it.outcome == Outcome::Lost { "lost" } else { "stuck" };
            it.goal.map_or(how.into(), |goal| format!("{how} at goal {}", goal + 1))
        });
        line.extend(tally(failures).map(|it| format!("; {it}")));
        line.to_lowercase()
    }
}

/// Such as `bolt ×3, wall ×1`.
fn tally(words: impl Iterator<Item = String>) -> Option<String> {
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    let counts: Vec<_> =
        words.chunk_by(String::eq).map(|it| format!("{} ×{}", it[0], it.len())).collect();
    (!counts.is_empty()).then(|| counts.join(", "))
}
