//! Bounds the work that a level may cause. The builder charges for each part before it builds it.
//!
//! Costs are estimates from a table, not timings, so a level loads on every machine or on none.

pub mod costs;

use crate::data::{Report, Span};
use costs::Cost;
use glam::DVec3;
use std::collections::BTreeMap;

/// The most that one level may cost, on the machine that docs/performance.md describes.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Processor time from reading the files to the first frame.
    pub load_seconds: f64,
    pub megabytes: f64,
    pub tick_milliseconds: f64,
}

impl Default for Budget {
    fn default() -> Self {
        // A tick lasts 8.3 ms, and the camera and the sound need a part of that.
        Self { load_seconds: 3.5, megabytes: 750.0, tick_milliseconds: 4.0 }
    }
}

/// What a level has cost so far. Each vector holds load seconds, megabytes and tick milliseconds.
pub struct CostTracker {
    budget: DVec3,
    total: DVec3,
    entries: BTreeMap<&'static str, CostTotal>,
    /// Multiplies all later times, since many mouths or a very fine one slow each ground query.
    pub slowdown: f64,
}

/// All the charges of one kind.
struct CostTotal {
    cost: &'static Cost,
    count: f64,
    total: DVec3,
    /// The largest single charge, and the text that caused it.
    largest: (f64, Span),
}

impl CostTracker {
    pub fn new(budget: Budget) -> Self {
        let budget = DVec3::new(budget.load_seconds, budget.megabytes, budget.tick_milliseconds);
        Self { budget, total: DVec3::ZERO, entries: BTreeMap::new(), slowdown: 1.0 }
    }

    pub fn is_over_budget(&self) -> bool {
        self.total.cmpgt(self.budget).any()
    }

    /// Adds `count` of something. The first charge that does not fit is reported, and it and all
    /// later ones return `None`.
    pub fn charge(
        &mut self,
        cost: &'static Cost,
        count: f64,
        span: Span,
        report: &mut Report,
    ) -> Option<()> {
        if self.is_over_budget() {
            return None;
        }
        let each = DVec3::new(cost.load_ns / 1e9, cost.bytes / 1e6, cost.tick_ns / 1e6);
        let amount = each * count * DVec3::new(self.slowdown, 1.0, self.slowdown);
        let empty = CostTotal { cost, count: 0.0, total: DVec3::ZERO, largest: (count, span) };
        let entry = self.entries.entry(cost.name).or_insert(empty);
        entry.count += count;
        entry.total += amount;
        if count > entry.largest.0 {
            entry.largest = (count, span);
        }
        self.total += amount;
        match (0..3).find(|&axis| self.total[axis] > self.budget[axis]) {
            Some(axis) => self.refuse(axis, report),
            None => Some(()),
        }
    }

    /// Reports what costs the most, which may not be what was charged last.
    fn refuse(&self, axis: usize, report: &mut Report) -> Option<()> {
        let (resource, unit) = [("loading", "s"), ("memory", "MB"), ("a tick", "ms")][axis];
        let most = self.entries.values().max_by(|a, b| a.total[axis].total_cmp(&b.total[axis]))?;
        let (total, budget) = (self.total[axis], self.budget[axis]);
        let message = format!("this level is over the budget for {resource}, of {budget} {unit}");
        let (percent, Cost { name, advice, .. }) = (100.0 * most.total[axis] / total, most.cost);
        let (count, so_far) = (most.count, format!("{total:.1} {unit} counted so far"));
        let help = format!("{percent:.0}% of the {so_far} is for {count:.0} {name}: {advice}");
        report.error(most.largest.1, message).help(help).always_shown();
        None
    }
}
