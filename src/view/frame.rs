//! The order in which a frame is drawn.
//!
//! There is no stencil, so zones are drawn furthest first, and each nearer one covers its
//! openings in depth before it draws anything else. What was seen through them then stays.

use super::brushes::Brushes;
use super::gl::Gl;
use super::mesh::{Layers, Mesh};
use super::portals::{Aperture, Portals, Vista};
use super::prints::Pages;
use super::scenery::{Scenery, Shell};
use super::things::Things;
use super::tunnels::{colliders, mouths, obstacles};
use super::{Comfort, Shot, air};
use crate::sim::Sim;
use glam::{IVec2, Vec2, Vec3, Vec4};

/// How much the haze takes what is seen through a mouth. Less than the land, so that it stays dark.
const VEIL: f32 = 0.6;
/// Within this share of the haze's reach the veil would change no colour, so it is not blended.
const CLEAR: f32 = 0.005;

pub struct Frame<'a> {
    pub gl: &'a mut Gl,
    pub brushes: &'a Brushes,
    pub scenery: &'a mut Scenery,
    pub portals: &'a Portals,
    pub things: &'a mut Things,
    pub prints: &'a mut Pages,
    pub layers: &'a mut Layers,
    pub sim: &'a Sim,
    pub shot: &'a Shot,
    pub comfort: Comfort,
    pub pixels: Vec2,
    /// The rectangles that hold a finished zone, which a later one must not spill into.
    pub finished: Vec<[IVec2; 2]>,
}

impl Frame<'_> {
    pub fn draw(&mut self, vista: &Vista) {
        let others = self.finished.len();
        for (_, beyond) in &vista.openings {
            self.draw(beyond);
        }
        self.finished.truncate(others);
        let (zone, set) =
            (&self.sim.level()[vista.sight.zone], &self.scenery.sets[vista.sight.zone.0]);
        let landscape = match &set.shell {
            Shell::Land(landscape) => Some(&**landscape),
            Shell::Tunnel { .. } => None,
        };
        self.gl.scene = air::scene(&vista.sight, zone, landscape);
        self.clear(&vista.aperture);
        self.cover_openings(vista);
        self.shell(vista);
        self.contents(vista);
    }

    /// Readies the depth buffer for a zone that is seen through `aperture`.
    fn clear(&mut self, aperture: &Aperture) {
        let [min, max] = aperture.bounds().map(|corner| (corner + 1.0) / 2.0 * self.pixels);
        let (min, max) = (min.floor().as_ivec2(), max.ceil().as_ivec2());
        self.gl.scissor(min, max);
        let overlaps = |other: &[IVec2; 2]| (other[0].cmplt(max) & min.cmplt(other[1])).all();
        if self.finished.iter().any(overlaps) {
            self.gl.clear_depth(0.0);
            self.gl.apply(&self.brushes.mask, &[]);
            self.fill(aperture, Vec3::Z);
        } else {
            self.gl.clear_depth(1.0);
        }
        self.finished.push([min, max]);
    }

    fn cover_openings(&mut self, vista: &Vista) {
        let (sight, is_land) = (&vista.sight, self.sim.ground(vista.sight.zone).is_some());
        for (portal, beyond) in &vista.openings {
            // A tunnel's gloom does not veil the light at its end.
            let threshold =
                if is_land { portal.threshold(sight.eye.position) } else { sight.focus };
            let is_clear = threshold.distance(sight.focus) < CLEAR * sight.reach;
            let program = if is_clear { &self.brushes.mask } else { &self.brushes.veil };
            self.gl.apply(program, &[threshold.extend(0.0)]);
            let (normal, distance) = portal.plane(sight.eye);
            self.fill(&beyond.aperture, sight.depth_of_plane(normal, distance));
        }
    }

    fn fill(&mut self, aperture: &Aperture, depth: Vec3) {
        let mut mesh = Mesh::default();
        aperture.triangles(depth).for_each(|corners| mesh.triangle(corners, Vec4::splat(VEIL)));
        self.brushes.stream(self.gl, &mesh);
    }

    /// The land or the walls, what lies on them, and what never moves.
    fn shell(&mut self, vista: &Vista) {
        let (gl, brushes, sight) = (&mut *self.gl, self.brushes, &vista.sight);
        let is_seen = |min, max| vista.shows(min, max);
        let set = &mut self.scenery.sets[sight.zone.0];
        match &mut set.shell {
            Shell::Land(landscape) => {
                landscape.draw(gl, brushes, sight, is_seen);
                let (ground, detail) = (landscape.floor.ground(), landscape.detail(sight.quality));
                self.scenery.heights.cover(gl, sight, ground, detail, landscape.scale);
                self.prints.draw(gl, self.sim, sight);
            }
            Shell::Tunnel { walls, starts } => {
                let level = self.sim.level();
                let flashes = if self.comfort.flashes { 0.8 } else { 0.2 };
                let mut own = vec![level[sight.zone].palette.light.0.extend(flashes)];
                own.extend(self.portals.out_of(sight.zone).iter().map(|portal| {
                    level[portal.beyond].palette.lit.0.extend(portal.pose.position.z)
                }));
                gl.apply(&brushes.walls, &own);
                let segments = &vista.stretch.segments;
                gl.draw(walls, starts[segments.start]..starts[segments.end]);
            }
        }
        gl.apply(&brushes.solid, &[Vec4::ONE]);
        set.frames.draw(gl, is_seen);
        gl.apply(&brushes.solid, &[Vec4::ZERO]);
        set.fixtures.draw(gl, is_seen);
    }

    /// All that moves, with the sky between what is opaque and what is not.
    fn contents(&mut self, vista: &Vista) {
        let (gl, brushes, sight, layers) =
            (&mut *self.gl, self.brushes, &vista.sight, &mut *self.layers);
        for mesh in [&mut layers.solid, &mut layers.decal, &mut layers.glow] {
            mesh.vertices.clear();
        }
        for (portal, opacity) in &vista.throats {
            mouths::throat(portal, &self.sim.level()[portal.beyond].palette, *opacity, layers);
        }
        if let Some(bore) = self.portals.bore(sight.zone) {
            obstacles::paint(self.sim, self.shot, sight, bore, &vista.stretch, layers);
        }
        if let Some(tunnel) = self.sim.level()[sight.zone].tunnel()
            && self.shot.shows_colliders
        {
            colliders::outline(
                &tunnel.tube,
                vista.stretch.segments.clone(),
                sight,
                &mut layers.decal,
            );
        }
        self.things.paint(self.sim, self.shot, sight, layers);
        gl.apply(&brushes.solid, &[Vec4::ZERO]);
        brushes.stream(gl, &layers.solid);
        if let Shell::Land(landscape) = &self.scenery.sets[sight.zone.0].shell
            && !vista.is_all_openings()
        {
            landscape.draw_sky(gl, brushes, sight);
        }
        for (mesh, lies_on_a_surface) in [(&layers.decal, Vec4::ONE), (&layers.glow, Vec4::ZERO)] {
            gl.apply(&brushes.blended, &[lies_on_a_surface]);
            brushes.stream(gl, mesh);
        }
    }
}
