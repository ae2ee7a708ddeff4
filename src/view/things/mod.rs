//! Models and effects, as triangles. No GL.

mod bodies;
mod colliders;
mod context;
mod craft;
mod effects;
mod markers;
mod model;
mod projectiles;
mod props;
mod rails;
mod shadows;
mod trails;
mod weather;

pub use rails::rail_posts;

use super::mesh::MeshLayers;
use super::zone_links;
use super::{ComfortOptions, FrameParams, Frustum};
use crate::data::{Files, Problems, read_ron};
use crate::sim::Sim;
use context::DrawContext;
use effects::Effects;
use model::Models;
use trails::Trails;

/// Bodies that are crossing a mouth are drawn on both sides if the eye is within this many metres.
const CROSSING_RANGE: f32 = 350.0;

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

    /// Adds all that is in `frustum`'s zone, and whatever is half-way through one of its mouths.
    pub fn paint(
        &mut self,
        sim: &Sim,
        params: &FrameParams,
        frustum: &Frustum,
        layers: &mut MeshLayers,
    ) {
        let ctx = &mut DrawContext::new(sim, frustum, layers, self.flashes);
        craft::paint(ctx, &self.models, params);
        sim.bodies(frustum.zone, |body| {
            if !ctx.is_full() {
                bodies::paint(ctx, &self.models, &body, params.alpha);
            }
        });
        self.paint_crossing_bodies(ctx, params.alpha);
        rails::paint(ctx);
        markers::paint(ctx, &self.models);
        if params.replay_craft.is_none() {
            self.trails.paint(ctx, params.alpha, self.models.wing_tip);
        }
        self.effects.paint(ctx);
        weather::paint(ctx);
        if params.shows_colliders {
            colliders::paint(ctx);
        }
    }

    /// Draws the bodies of neighbouring zones that reach into this one.
    fn paint_crossing_bodies(&self, ctx: &mut DrawContext, alpha: f32) {
        let (sim, frustum) = (ctx.sim, ctx.frustum);
        for link in zone_links::from_zone(sim.level(), frustum.zone) {
            let at = link.pose.position;
            if at.distance(frustum.eye.position) > CROSSING_RANGE || !frustum.sees(at, 30.0) {
                continue;
            }
            let transform = link.transform.inverse();
            sim.dynamic_bodies(link.destination, |body| {
                if bodies::can_cross(&body)
                    && link.is_touched_by(transform.point(body.centre), body.radius + 8.0)
                {
                    bodies::paint(ctx, &self.models, &bodies::transformed(body, transform), alpha);
                }
            });
        }
    }
}
