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

use super::mesh::{Mesh, MeshLayers};
use super::zone_links;
use super::{ComfortOptions, FrameParams, Frustum};
use crate::data::{Files, Problems, read_ron};
use crate::level::{Level, ZoneId};
use crate::sim::Sim;
use brush::Brush;
use effects::Effects;
use model::Models;
use trails::Trails;

/// Bodies that are crossing a mouth are drawn on both sides if the eye is within this many metres.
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

    pub fn tick(&mut self, sim: &Sim, comfort: &ComfortOptions) {
        self.flashes = comfort.flashes;
        self.effects.tick(sim, comfort.flashes);
        self.trails.tick(sim);
    }

    /// The static meshes of rails' posts, in batches small enough to cull.
    pub fn rail_posts(&self, level: &Level, zone: ZoneId) -> Vec<Mesh> {
        rails::posts(level, zone)
    }

    /// Adds all that is in `frustum`'s zone, and whatever is half-way through one of its mouths.
    pub fn paint(
        &mut self,
        sim: &Sim,
        params: &FrameParams,
        frustum: &Frustum,
        layers: &mut MeshLayers,
    ) {
        let brush = &mut Brush::new(sim, frustum, layers, self.flashes);
        craft::paint(brush, &self.models, params);
        sim.bodies(frustum.zone, |body| {
            if !brush.is_full() {
                bodies::paint(brush, &self.models, &body, params.alpha);
            }
        });
        self.paint_arrivals(brush, params.alpha);
        rails::paint(brush);
        markers::paint(brush, &self.models);
        if params.replay_craft.is_none() {
            self.trails.paint(brush, params.alpha, self.models.wing_tip);
        }
        self.effects.paint(brush);
        weather::paint(brush);
        if params.shows_colliders {
            colliders::paint(brush);
        }
    }

    /// Draws the bodies of neighbouring zones that reach into this one.
    fn paint_arrivals(&self, brush: &mut Brush, alpha: f32) {
        let (sim, frustum) = (brush.sim, brush.frustum);
        for link in zone_links::from_zone(sim.level(), frustum.zone) {
            let at = link.pose.position;
            if at.distance(frustum.eye.position) > NEAR_A_MOUTH || !frustum.sees(at, 30.0) {
                continue;
            }
            let transform = link.transform.inverse();
            sim.dynamic_bodies(link.destination, |body| {
                if bodies::can_cross(&body)
                    && link.is_touched_by(transform.point(body.centre), body.radius + 8.0)
                {
                    bodies::paint(brush, &self.models, &bodies::carried(body, transform), alpha);
                }
            });
        }
    }
}
