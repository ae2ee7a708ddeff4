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
            ThingSpec::Enemy { kind, .. } => self
                .content
                .enemies
                .get(&*kind.value)
                .map_or(&costs::ENEMY, |it| cost_of(&it.value)),
            ThingSpec::Boss { .. } => &costs::BOSS,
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
        // Everything that moves is simulated all through the longest head start.
        let enemies = self.level.enemies.iter().map(|it| cost_of(&self.level[it.kind]).tick_ns);
        let (mut tick_ns, mut longest) = (enemies.sum::<f64>(), (0.0, Span::default()));
        let mut lands = BTreeSet::from_iter(self.level.enemies.iter().map(|enemy| enemy.zone));
        for index in 0..self.level.convoys.len() {
            let Convoy { path, onward, head_start, group, .. } = self.level.convoys[index];
            let (count, span) =
                (self.level.convoys[index].tanks.len(), self.source_map.convoys[index]);
            let mut steps = TYPICAL_STEPS;
            for path in onward.into_iter().chain([path]) {
                lands.insert(self.level[path].zone);
                steps = steps.max(self.charge_path_use(path, span)?);
            }
            let extra_steps = (steps - TYPICAL_STEPS) * count as f64;
            self.charge(&costs::PATH_SEARCH, extra_steps, span)?;
            if group.is_some_and(|group| self.level[group].is_wave) {
                let driven = head_start * CONVOY_SPEED + count as f32 * CONVOY_SPACING;
                let metres = driven.min(self.level[path].path.length()) * count as f32;
                self.charge(&costs::WAVE_METRE, metres.into(), span)?;
            } else {
                tick_ns += count as f64 * costs::TANK.tick_ns;
                tick_ns += extra_steps * costs::PATH_SEARCH.tick_ns;
                longest = if head_start > longest.0 { (head_start, span) } else { longest };
            }
        }
        lands.extend(self.level.bosses.iter().map(|boss| self.level[boss.path].zone));
        for zone in lands {
            let is_land = self.level[zone].land().is_some();
            self.charge(&costs::TRACKED_LAND, is_land.into(), self.source_map.zones[zone.0])?;
        }
        let named_props = self.level.props.iter().filter(|prop| prop.group.is_some()).count();
        let obstacles = self.level.zones.iter().filter_map(|it| Some(it.tunnel()?.obstacles.len()));
        tick_ns += self.level.bosses.len() as f64 * costs::BOSS.tick_ns
            + named_props as f64 * costs::NAMED_PROP.tick_ns
            + obstacles.sum::<usize>() as f64 * costs::OBSTACLE.tick_ns;
        let tanks = tick_ns / costs::TANK.tick_ns;
        self.charge(&costs::HEAD_START, tanks * f64::from(longest.0), longest.1)
    }
}

fn cost_of(enemy: &EnemyType) -> &'static Cost {
    if enemy.movement == Movement::Drive { &costs::TANK } else { &costs::ENEMY }
}
