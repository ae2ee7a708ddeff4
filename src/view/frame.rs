//! The order in which a frame is drawn.
//!
//! There is no stencil buffer, so zones are drawn furthest first. Each nearer zone first writes
//! depth over its portals, which protects the pixels that were drawn through them.

use super::mesh::Mesh;
use super::portals::{ClipRegion, PortalNode};
use super::static_scene::{StaticScene, ZoneGeometry};
use super::tunnels::{colliders, mouths, obstacles};
use super::{FrameParams, View, scene_uniforms};
use crate::sim::Sim;
use glam::{IVec2, Vec2, Vec3, Vec4};

/// The strength of the haze on a portal. It is less than on the land, so a tunnel stays dark.
const PORTAL_FOG: f32 = 0.6;
/// Within this fraction of the draw distance the fog is invisible, so blending is skipped.
const MIN_FOG_DISTANCE: f32 = 0.005;

pub struct FrameRenderer<'a> {
    pub view: &'a mut View,
    pub scene: &'a mut StaticScene,
    pub sim: &'a Sim,
    pub params: &'a FrameParams,
    pub pixels: Vec2,
    /// The screen rectangles of zones already drawn, which a later zone must not overwrite.
    pub finished: Vec<[IVec2; 2]>,
}

impl FrameRenderer<'_> {
    pub fn draw(&mut self, node: &PortalNode) {
        let others = self.finished.len();
        for (_, beyond) in &node.children {
            self.draw(beyond);
        }
        self.finished.truncate(others);
        let zone = node.frustum.zone;
        let floor = self.scene.zones[zone.0].geometry.land().map(|land| &land.floor);
        self.view.gl.scene = scene_uniforms::pack(&node.frustum, &self.sim.level()[zone], floor);
        self.clear(&node.region);
        self.seal_portals(node);
        self.draw_static(node);
        self.draw_moving(node);
    }

    /// Readies the depth buffer for a zone that is seen through `region`.
    fn clear(&mut self, region: &ClipRegion) {
        let [min, max] = region.bounds().map(|corner| (corner + 1.0) / 2.0 * self.pixels);
        let (min, max) = (min.floor().as_ivec2(), max.ceil().as_ivec2());
        self.view.gl.scissor(min, max);
        let overlaps = |other: &[IVec2; 2]| (other[0].cmplt(max) & min.cmplt(other[1])).all();
        if self.finished.iter().any(overlaps) {
            self.view.gl.clear_depth(0.0);
            self.view.gl.apply(&self.view.pipelines.portal_depth, &[]);
            self.fill(region, Vec3::Z);
        } else {
            self.view.gl.clear_depth(1.0);
        }
        self.finished.push([min, max]);
    }

    fn seal_portals(&mut self, node: &PortalNode) {
        let (frustum, is_land) = (&node.frustum, self.sim.ground(node.frustum.zone).is_some());
        for (portal, beyond) in &node.children {
            // A tunnel's own haze does not dim the daylight at its end.
            let fog_end =
                if is_land { portal.nearest_point(frustum.eye.position) } else { frustum.focus };
            let is_clear =
                fog_end.distance(frustum.focus) < MIN_FOG_DISTANCE * frustum.draw_distance;
            let View { gl, pipelines, .. } = self.view;
            let program = if is_clear { &pipelines.portal_depth } else { &pipelines.portal_fog };
            gl.apply(program, &[fog_end.extend(0.0)]);
            let (normal, distance) = portal.plane(frustum.eye);
            self.fill(&beyond.region, frustum.depth_of_plane(normal, distance));
        }
    }

    fn fill(&mut self, region: &ClipRegion, depth: Vec3) {
        let mut mesh = Mesh::default();
        region.triangles(depth).for_each(|corners| mesh.triangle(corners, Vec4::splat(PORTAL_FOG)));
        self.view.pipelines.stream(&mut self.view.gl, &mesh);
    }

    /// The terrain or the walls, track prints, and static meshes.
    fn draw_static(&mut self, node: &PortalNode) {
        let (View { gl, pipelines, prints, comfort, .. }, frustum) =
            (&mut *self.view, &node.frustum);
        let meshes = &mut self.scene.zones[frustum.zone.0];
        match &mut meshes.geometry {
            ZoneGeometry::Land(land) => {
                land.draw(gl, pipelines, node);
                self.scene.heights.upload_visible(gl, frustum, &land.floor);
                prints.draw(gl, self.sim, frustum);
            }
            ZoneGeometry::Tunnel { walls, starts } => {
                let level = self.sim.level();
                let flashes = if comfort.flashes { 0.8 } else { 0.2 };
                let mut per_draw = vec![level[frustum.zone].palette.light.0.extend(flashes)];
                per_draw.extend(self.scene.portals.in_zone(frustum.zone).iter().map(|portal| {
                    level[portal.destination].palette.lit.0.extend(portal.pose.position.z)
                }));
                gl.apply(&pipelines.walls, &per_draw);
                let segments = &node.visible.segments;
                gl.draw(walls, starts[segments.start]..starts[segments.end]);
            }
        }
        gl.apply(&pipelines.solid, &[Vec4::ONE]);
        meshes.mouth_frames.draw(gl, node, None);
        gl.apply(&pipelines.solid, &[Vec4::ZERO]);
        let craft = self.sim.craft();
        meshes.rail_posts.draw(
            gl,
            node,
            (craft.zone == frustum.zone).then_some(craft.pose.position),
        );
    }

    /// Everything that moves. The sky is drawn after opaque meshes and before blended ones.
    fn draw_moving(&mut self, node: &PortalNode) {
        let (View { gl, pipelines, things, layers, .. }, frustum) =
            (&mut *self.view, &node.frustum);
        for mesh in [&mut layers.solid, &mut layers.decal, &mut layers.glow] {
            mesh.vertices.clear();
        }
        for (portal, opacity) in &node.covers {
            mouths::cover(portal, &self.sim.level()[portal.destination].palette, *opacity, layers);
        }
        if let Some(bounds) = self.scene.portals.bounds(frustum.zone) {
            obstacles::paint(self.sim, self.params, node, bounds, layers);
        }
        if let Some(tunnel) = self.sim.level()[frustum.zone].tunnel()
            && self.params.shows_colliders
        {
            colliders::outline(&tunnel.tube, node, &mut layers.decal);
        }
        things.paint(self.sim, self.params, frustum, layers);
        gl.apply(&pipelines.solid, &[Vec4::ZERO]);
        pipelines.stream(gl, &layers.solid);
        if let Some(land) = self.scene.zones[frustum.zone.0].geometry.land()
            && !node.is_filled_by_child()
        {
            land.draw_sky(gl, pipelines, frustum);
        }
        for (mesh, lies_on_a_surface) in [(&layers.decal, Vec4::ONE), (&layers.glow, Vec4::ZERO)] {
            gl.apply(&pipelines.blended, &[lies_on_a_surface]);
            pipelines.stream(gl, mesh);
        }
    }
}
