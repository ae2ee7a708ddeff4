//! Charges things to the level's budget.

use super::LevelBuilder;
use crate::content::{EnemyType, Movement};
use crate::data::Span;
use crate::level::budget::costs::{self, Cost};
use crate::level::schema::ThingSpec;
use crate::level::{Convoy, PathId};
use std::collections::BTreeSet;

/// Nodes at which a path's search is tried, to find how slow it is.
const PROBES: usize = 16;
/// Search steps on a simple path. The cost of an enemy already includes them.
const TYPICAL_STEPS: f64 = 40.0;
/// The parts that the cost of one boss covers. One from a mod may have more.
const BOSS_PARTS: usize = 10;
/// Upper bounds on the tuning: a convoy's speed in m/s, and the metres between its tanks.
const CONVOY_SPEED: f32 = 20.0;
const CONVOY_SPACING: f32 = 40.0;

impl LevelBuilder<'_> {
    pub(super) fn charge(&mut self, cost: &'static Cost, count: f64, span: Span) -> Option<()> {
        self.tracker.charge(cost, count, span, self.report)
    }

    /// The fixed part of the cost of `count` copies of a thing.
    pub(super) fn charge_things(
        &mut self,
        thing: &ThingSpec,
        count: usize,
        span: Span,
    ) -> Option<()> {
        let cost = match thing {
            ThingSpec::Prop { name: Some(_), .. } => &costs::NAMED_PROP,
            ThingSpec::Gem { .. } | ThingSpec::Prop { .. } => &costs::PICKUP,
            ThingSpec::Enemy { kind, .. } => {
                let enemy = self.content.enemies.get(&*kind.value);
                enemy.map_or(&costs::ENEMY, |it| cost_of(&it.value))
            }
            ThingSpec::Boss { kind, .. } => {
                let boss = self.content.bosses.get(&*kind.value);
                let units = boss.map_or(1, |it| it.value.part_count()).div_ceil(BOSS_PARTS);
                return self.charge(&costs::BOSS, (count * units) as f64, span);
            }
            ThingSpec::Spring(_) => &costs::SPRING,
            _ => &costs::MARKER,
        };
        self.charge(cost, count as f64, span)
    }

    /// The simulation lists a prop in each 48 m grid cell that the prop covers.
    pub(super) fn charge_prop_cells(
        &mut self,
        height: f32,
        count: usize,
        span: Span,
    ) -> Option<()> {
        let across = f64::from(height) / 32.0 + 1.0;
        self.charge(&costs::PROP_CELL, across * across * count as f64, span)
    }

    /// For a path that is checked once, and then searched in each tick. Returns a search's steps.
    pub(super) fn charge_path_use(&mut self, id: PathId, span: Span) -> Option<f64> {
        let (mut samples, mut steps) = (0.0, 0.0);
        for lane in self.level[id].lanes() {
            let probes = lane.nodes().iter().step_by(lane.nodes().len().div_ceil(PROBES));
            let probes = probes.map(|node| lane.search_steps(node.position + 3.0, f32::INFINITY));
            steps += f64::from(probes.max().unwrap_or(0));
            samples += f64::from(lane.length() / 4.0).min(2000.0);
        }
        self.charge(&costs::PATH_SAMPLE, samples, span)?;
        self.charge(&costs::PATH_SEARCH, steps, span).map(|()| steps)
    }

    /// Must run after the goals are built, since they decide which convoys are waves.
    pub(super) fn charge_convoys(&mut self) -> Option<()> {
        let (mut tank_seconds, mut longest) = (0.0, (0.0, Span::default()));
        let mut convoy_zones = BTreeSet::new();
        for index in 0..self.level.convoys.len() {
            let Convoy { path, onward, head_start, group, speed, .. } = self.level.convoys[index];
            let count = self.level.convoys[index].tanks.len() as f64;
            let (span, mut steps) = (self.source_map.convoys[index], TYPICAL_STEPS);
            for path in onward.into_iter().chain([path]) {
                convoy_zones.insert(self.level[path].zone);
                steps = steps.max(self.charge_path_use(path, span)?);
            }
            let extra_steps = (steps - TYPICAL_STEPS) * count;
            self.charge(&costs::PATH_SEARCH, extra_steps, span)?;
            if group.is_some_and(|group| self.level[group].is_wave) {
                let driven =
                    head_start * speed.unwrap_or(CONVOY_SPEED) + count as f32 * CONVOY_SPACING;
                let metres = f64::from(driven.min(self.level[path].path.length())) * count;
                self.charge(&costs::WAVE_METRE, metres, span)?;
            } else {
                let searches =
                    extra_steps * costs::PATH_SEARCH.tick_ns / costs::CONVOY_TANK.tick_ns;
                tank_seconds += (count * speed_factor(speed) + searches) * f64::from(head_start);
                longest = if head_start > longest.0 { (head_start, span) } else { longest };
            }
        }
        let level = &self.level;
        let bosses = level.bosses.iter().map(|boss| level[boss.path].zone);
        let mut zones = BTreeSet::from_iter(level.enemies.iter().map(|it| it.zone).chain(bosses));
        zones.extend(&convoy_zones);
        // The prints of a head start are kept for restarts, which takes a second buffer.
        for zone in zones.into_iter().chain(convoy_zones) {
            let is_land = self.level[zone].land().is_some();
            self.charge(&costs::TRACKED_LAND, is_land.into(), self.source_map.zones[zone.0])?;
        }
        tank_seconds += self.waiting_tick_ns() / costs::CONVOY_TANK.tick_ns * f64::from(longest.0);
        self.charge(&costs::HEAD_START, tank_seconds, longest.1)
    }

    /// The cost of a tick of the head start, apart from the convoys that are driving in it.
    fn waiting_tick_ns(&self) -> f64 {
        let level = &self.level;
        let counts = [
            (&costs::ENEMY, level.convoys.iter().map(|convoy| convoy.tanks.len()).sum()),
            (&costs::BOSS, level.bosses.len()),
            (&costs::NAMED_PROP, level.props.iter().filter(|prop| prop.group.is_some()).count()),
            (&costs::OBSTACLE, level.tunnels().map(|tunnel| tunnel.obstacles.len()).sum()),
        ];
        let enemies = level.enemies.iter().map(|enemy| (cost_of(&level[enemy.kind]), 1));
        enemies.chain(counts).map(|(cost, count)| cost.tick_ns * count as f64).sum()
    }
}

/// A fast convoy lays more prints in a tick.
pub(super) fn speed_factor(speed: Option<f32>) -> f64 {
    speed.map_or(1.0, |speed| (speed / CONVOY_SPEED).max(1.0).into())
}

fn cost_of(enemy: &EnemyType) -> &'static Cost {
    if enemy.movement == Movement::Drive { &costs::TANK } else { &costs::ENEMY }
}
