//! Portal culling: which zones are in view through which mouths. No GL.

mod clip_region;
mod ownership;
mod portal;
mod tunnel_bounds;

pub use clip_region::ClipRegion;
pub use portal::Portal;
pub use tunnel_bounds::{TunnelBounds, VisibleSegments};

use super::frustum::{Frustum, box_in_half_space};
use super::zone_links;
use crate::geom::smoothstep;
use crate::geom::sort_by_number;
use crate::level::{Level, MouthEnd, MouthId, ZoneId};
use glam::{Vec3, Vec4};
use ownership::{InteriorMouths, VisibleMouth};
use std::sync::Arc;

/// Mouths that face each other would otherwise recurse for ever.
const MAX_RECURSION: usize = 4;
/// Only this many of the nearest mouths are seen through, and half as many at each depth beyond.
const MAX_OPEN_PORTALS: usize = 16;
/// The range of widths in pixels over which a far mouth's dark cover fades into its tunnel. Any
/// smaller, the tunnel would be thousands of triangles for a few pixels.
const FADE_PIXELS: [f32; 2] = [22.0, 30.0];

/// A zone in view, and those seen through its mouths.
#[derive(Debug)]
pub struct PortalNode {
    pub frustum: Frustum,
    pub region: ClipRegion,
    /// What is in view, if the zone is a tunnel.
    pub visible: VisibleSegments,
    /// Furthest first.
    pub children: Vec<(Portal, PortalNode)>,
    /// Mouths in view that show a dark cover, each with its opacity.
    pub covers: Vec<(Portal, f32)>,
    /// For each child, the planes that bound what its portal hides.
    occluders: Vec<Vec<Vec4>>,
}

impl PortalNode {
    /// Whether any of a box is in view, and not hidden behind a portal.
    pub fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        let is_within =
            |planes: &Vec<Vec4>| planes.iter().all(|&it| !box_in_half_space(-it, min, max));
        self.frustum.sees_box(min, max) && !self.occluders.iter().any(is_within)
    }

    /// Whether one portal fills this zone's whole clip region.
    pub fn is_filled_by_child(&self) -> bool {
        let whole = self.region.screen_fraction();
        self.children.iter().any(|(_, beyond)| beyond.region.screen_fraction() >= whole)
    }
}

pub struct Portals {
    pub level: Arc<Level>,
    /// For each zone.
    by_zone: Vec<Vec<Portal>>,
    tunnel_bounds: Vec<Option<TunnelBounds>>,
    owners: InteriorMouths,
}

impl Portals {
    pub fn new(level: Arc<Level>) -> Self {
        let in_zone = |zone| zone_links::from_zone(&level, ZoneId(zone)).map(Portal::new).collect();
        let by_zone = (0..level.zones.len()).map(in_zone).collect();
        let tunnels = level.zones.iter().map(|zone| zone.tunnel());
        let tunnel_bounds = tunnels.map(|tunnel| Some(TunnelBounds::new(&tunnel?.tube))).collect();
        Self { level, by_zone, tunnel_bounds, owners: InteriorMouths::default() }
    }

    pub fn in_zone(&self, zone: ZoneId) -> &[Portal] {
        &self.by_zone[zone.0]
    }

    pub fn bounds(&self, zone: ZoneId) -> Option<&TunnelBounds> {
        self.tunnel_bounds[zone.0].as_ref()
    }

    /// All that is in view from the camera's own zone.
    pub fn build_tree(&mut self, frustum: Frustum) -> PortalNode {
        self.build_node(frustum, ClipRegion::whole_screen(), &[])
    }

    fn build_node(
        &mut self,
        frustum: Frustum,
        region: ClipRegion,
        through: &[MouthId],
    ) -> PortalNode {
        let visible = self.bounds(frustum.zone).map(|bounds| bounds.visible(&frustum));
        let mut in_view = Vec::new();
        for portal in &self.by_zone[frustum.zone.0] {
            let id = &portal.mouth;
            let is_in_reach = match (&visible, self.level[*id].end) {
                (Some(visible), MouthEnd::Entrance) => visible.reaches_entrance,
                (Some(visible), MouthEnd::Exit) => visible.reaches_exit,
                (None, _) => frustum.sees(portal.pose.position, portal.radius),
            };
            if is_in_reach
                && through.last() != Some(id)
                && let Some(opening) = portal.region(&frustum, &region)
            {
                let distance = portal.pose.position.distance(frustum.eye.position);
                let candidate =
                    VisibleMouth { mouth: *id, tunnel: self.level[*id].tunnel, distance };
                in_view.push((candidate, portal.clone(), opening));
            }
        }
        sort_by_number(&mut in_view, |(mouth, ..)| -mouth.distance);
        let candidates: Vec<_> = in_view.iter().map(|(candidate, ..)| *candidate).collect();
        let (mut children, mut covers) = (Vec::new(), Vec::new());
        let too_far = in_view.len().saturating_sub(MAX_OPEN_PORTALS >> through.len());
        for (index, (candidate, portal, opening)) in in_view.into_iter().enumerate() {
            let pixels = 2.0 * portal.radius / (frustum.pixel * candidate.distance);
            let openness = if through.len() == MAX_RECURSION || index < too_far {
                0.0
            } else if visible.is_some() {
                1.0
            } else if self.owners.shows_interior(candidate, &candidates) {
                smoothstep(FADE_PIXELS[0], FADE_PIXELS[1], pixels)
            } else {
                0.0
            };
            if openness < 1.0 {
                covers.push((portal.clone(), 1.0 - openness));
            }
            if openness > 0.0 {
                let reach = self.level[portal.destination].palette.sight;
                let beyond = portal.frustum_through(&frustum, &opening, reach);
                let node =
                    self.build_node(beyond, opening, &[through, &[candidate.mouth]].concat());
                children.push((portal, node));
            }
        }
        let occluders = children.iter().map(|(it, _)| it.occluder(frustum.eye.position)).collect();
        PortalNode {
            frustum,
            region,
            visible: visible.unwrap_or_default(),
            children,
            covers,
            occluders,
        }
    }
}
