//! Models and effects, as triangles. No GL.

mod bodies;
mod brush;
mod colliders;
mod craft;
mod effects;
mod markers;
mod model;
mod props;
mod rails;
mod shadows;
mod shots;
mod trails;
mod weather;

use super::doorways;
use super::mesh::{Layers, Mesh};
use super::{Comfort, Shot, Sight};
use crate::level::{Files, Level, Problems, ZoneId, read_ron};
use crate::sim::Sim;
use brush::Brush;
use effects::Effects;
use model::Models;
use trails::Trails;

/// Metres from a mouth within which it matters that something is half-way through.
const NEAR_A_MOUTH: f32 = 350.0;

pub struct Things {
    models: Models,
    effects: Effects,
    trails: Trails,
    flashes: bool,
}

impl Things {
    pub fn new(files: &dyn Files) -> Result<Self, Problems> {
        let models = read_ron(files, "assets/models.ron")?;
        Ok(Self { models, effects: Effects::default(), trails: Trails::default(), flashes: true })
    }

    /// Forgets every effect.
    pub fn clear(&mut self) {
        (self.effects, self.trails) = Default::default();
    }

    pub fn tick(&mut self, sim: &Sim, comfort: &Comfort) {
        self.flashes = comfort.flashes;
        self.effects.tick(sim, comfort.flashes);
        self.trails.tick(sim);
    }

    /// Solid things that never move, such as rails' posts, in pieces small enough to cull.
    pub fn fixtures(&self, level: &Level, zone: ZoneId) -> Vec<Mesh> {
        rails::posts(level, zone)
    }

    /// Adds all that is in `sight`'s zone, and whatever is half-way through one of its mouths.
    pub fn paint(&mut self, sim: &Sim, shot: &Shot, sight: &Sight, layers: &mut Layers) {
        let brush = &mut Brush::new(sim, sight, layers, self.flashes);
        craft::paint(brush, &self.models, shot);
        sim.bodies(sight.zone, |body| {
            if !brush.is_full() {
                bodies::paint(brush, &self.models, &body, shot.between);
            }
        });
        self.paint_arrivals(brush, shot.between);
        rails::paint(brush);
        markers::paint(brush, &self.models);
        if shot.stand_in.is_none() {
            self.trails.paint(brush, shot.between, self.models.wing_tip);
        }
        self.effects.paint(brush);
        weather::paint(brush);
        if shot.shows_colliders {
            colliders::paint(brush);
        }
    }

    /// What belongs to a neighbouring zone, but reaches into this one.
    fn paint_arrivals(&self, brush: &mut Brush, between: f32) {
        let (sim, sight) = (brush.sim, brush.sight);
        for doorway in doorways::out_of(sim.level(), sight.zone) {
            let at = doorway.pose.position;
            if at.distance(sight.eye.position) > NEAR_A_MOUTH || !sight.sees(at, 30.0) {
                continue;
            }
            let carry = doorway.carry.inverse();
            sim.lively_bodies(doorway.beyond, |body| {
                if bodies::can_cross(&body)
                    && doorway.is_touched_by(carry.point(body.centre), body.radius + 8.0)
                {
                    bodies::paint(brush, &self.models, &bodies::carried(body, carry), between);
                }
            });
        }
    }
}
