//! A tunnel's wall mesh: its collision triangles, sliced into coloured bands.

use crate::content::Palette;
use crate::geom::polygon::{self, normal};
use crate::geom::smoothstep;
use crate::geom::sort_by_number;
use crate::geom::tube::{Tube, triangulate};
use crate::level::{Tunnel, TunnelLight, WallPattern};
use crate::view::canvas::colour::RED;
use crate::view::gl::{VertexAttribute, VertexFormat};
use crate::view::mesh::to_rgba8;
use crate::view::noise::hash_noise;
use glam::{IVec2, Vec3, Vec4};

/// Metres along the tunnel: one panel of a pattern, the ring at a joint, and a lamp's range.
const PANEL_LENGTH: f32 = 11.0;
const MAX_PANELS: f32 = 8.0;
const RING_LENGTH: f32 = 1.8;
const LAMP_RANGE: f32 = 13.0;
/// A chasing light repeats after this many metres.
const CHASE_PERIOD: f32 = 160.0;
/// How far before an obstacle each red warning ring starts.
const WARNINGS: [f32; 4] = [58.0, 32.0, 14.0, RING_LENGTH];
/// How far past an obstacle the walls are dimmed, so that it stands out.
const DIMMED_LENGTH: f32 = 60.0;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct WallVertex {
    pub position: Vec3,
    pivot: Vec3,
    colour: [u8; 4],
    lamp: [u8; 4],
}

impl WallVertex {
    pub const ATTRIBUTES: [VertexAttribute; 4] = [
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("pivot", VertexFormat::Float3),
        VertexAttribute::new("colour", VertexFormat::Byte4),
        VertexAttribute::new("lamp", VertexFormat::Byte4),
    ];
}

/// The whole tunnel, as it is at time 0. Its spinning segments turn in the shader.
#[derive(Debug)]
pub struct WallMesh {
    pub vertices: Vec<WallVertex>,
    /// Each segment's first vertex, and then the count of all.
    pub starts: Vec<usize>,
}

impl WallMesh {
    pub fn new(tunnel: &Tunnel, palette: &Palette) -> Self {
        let mut walls = Self { vertices: Vec::new(), starts: vec![0] };
        let mut panels_before = 0;
        for index in 0..tunnel.looks.len() {
            let segment = SegmentMesher::new(tunnel, palette, index, panels_before);
            segment.mesh(&mut walls.vertices);
            walls.starts.push(walls.vertices.len());
            panels_before += segment.panels;
        }
        walls
    }
}

struct SegmentMesher<'a> {
    tunnel: &'a Tunnel,
    palette: &'a Palette,
    index: usize,
    /// Depths.
    start: f32,
    end: f32,
    panels: u32,
    panels_before: u32,
    /// The depths of the obstacles that are near enough to affect its colours.
    obstacles: Vec<f32>,
}

impl<'a> SegmentMesher<'a> {
    fn new(tunnel: &'a Tunnel, palette: &'a Palette, index: usize, panels_before: u32) -> Self {
        let (start, end) = (tunnel.tube.start_of(index), tunnel.tube.start_of(index + 1));
        let panels = ((end - start) / PANEL_LENGTH).round().clamp(1.0, MAX_PANELS) as u32;
        let first = tunnel.obstacles.partition_point(|it| -it.centre.z < start - DIMMED_LENGTH);
        let depths = tunnel.obstacles[first..].iter().map(|obstacle| -obstacle.centre.z);
        let obstacles = depths.take_while(|&depth| depth < end + WARNINGS[0]).collect();
        Self { tunnel, palette, index, start, end, panels, panels_before, obstacles }
    }

    fn tube(&self) -> &Tube {
        &self.tunnel.tube
    }

    fn panel_length(&self) -> f32 {
        (self.end - self.start) / self.panels as f32
    }

    /// The depth at which each red ring starts.
    fn warnings(&self) -> impl Iterator<Item = f32> {
        self.obstacles.iter().flat_map(|depth| WARNINGS.map(|before| depth - before))
    }

    fn is_warning(&self, middle: f32) -> bool {
        self.warnings().any(|start| (start..start + RING_LENGTH).contains(&middle))
    }

    /// The depths at which its colour changes, its ends included.
    fn cuts(&self) -> Vec<f32> {
        let is_ribbed = self.tunnel.looks[self.index].pattern == WallPattern::Ribs;
        let mut cuts = vec![self.start + RING_LENGTH];
        for panel in 1..self.panels {
            let depth = self.start + panel as f32 * self.panel_length();
            cuts.extend([depth, depth + if is_ribbed { RING_LENGTH } else { 0.0 }]);
        }
        cuts.extend(self.warnings().flat_map(|depth| [depth, depth + RING_LENGTH]));
        cuts.retain(|&depth| depth > self.start + 0.01 && depth < self.end - 0.01);
        cuts.extend([self.start, self.end]);
        sort_by_number(&mut cuts, |&cut| cut);
        cuts.dedup();
        cuts
    }

    fn mesh(&self, vertices: &mut Vec<WallVertex>) {
        let (cuts, spin) = (self.cuts(), self.tube().segments()[self.index].spin);
        let mut emit = |corners: &[Vec3], normal, side, middle| {
            vertices.extend(polygon::fan(corners).flatten().map(|position| WallVertex {
                position,
                pivot: self.tube().centre(-position.z).with_z(spin),
                colour: to_rgba8(self.colour(normal, side, middle, -position.z)),
                lamp: to_rgba8(self.lamp(middle, -position.z)),
            }));
        };
        for (mut rest, normal, side) in self.faces() {
            if normal.z.abs() > 0.9999 {
                emit(&rest, normal, side, self.end - 0.01);
                continue;
            }
            // Each band is cut from what the last left, so that neighbours share their corners.
            for band in cuts.windows(2) {
                let past = |at: Vec3| if band[1] == self.end { -1.0 } else { -at.z - band[1] };
                emit(
                    &polygon::clip(&rest, |at| -past(at)),
                    normal,
                    side,
                    (band[0] + band[1]) / 2.0,
                );
                rest = polygon::clip(&rest, past);
            }
        }
    }

    /// Each wall with its normal and side. A planar wall stays a quad, which needs fewer triangles.
    fn faces(&self) -> Vec<(Vec<Vec3>, Vec3, u32)> {
        let mut faces = Vec::new();
        for (side, quad) in self.tube().quads(self.index, 0.0) {
            let mut add =
                |corners: &[Vec3], normal| faces.push((corners.to_vec(), normal, side as u32));
            let [first, second] = triangulate(quad);
            if normal(first).distance(normal(second)) < 1e-4 {
                add(&quad, normal(first));
            } else {
                [first, second].into_iter().for_each(|half| add(&half, normal(half)));
            }
        }
        faces
    }

    /// The colour at `depth`, in the band around `middle`. Alpha is the strength of the haze on it.
    fn colour(&self, normal: Vec3, side: u32, middle: f32, depth: f32) -> Vec4 {
        if self.is_warning(middle) {
            return RED.truncate().extend(0.6);
        }
        let Palette { lit, shade, peak, .. } = self.palette;
        let along = (middle - self.start) / self.panel_length();
        let panel = self.panels_before + along as u32;
        let is_rib = along.fract() * self.panel_length() < RING_LENGTH;
        let facing = 0.5 + 0.5 * normal.dot(self.palette.sun_direction());
        let noise = hash_noise(IVec2::new(side as i32, panel as i32), 50);
        let wall = shade.0.lerp(lit.0, 0.12 + 0.76 * facing + 0.12 * noise);
        let (dark, trim) = (wall * 0.58, wall.lerp(peak.0, 0.3 + 0.3 * facing));
        let colour = match self.tunnel.looks[self.index].pattern {
            _ if self.is_lamp(middle) => lit.0,
            WallPattern::Ribs if is_rib => trim,
            _ if middle < self.start + RING_LENGTH => shade.0 * 0.55,
            WallPattern::Ribs => wall * 0.8,
            WallPattern::Stripes if side % 2 == 1 => dark,
            WallPattern::Checks if (side + panel) % 2 == 1 => dark,
            WallPattern::Spiral if (side + panel).is_multiple_of(4) => trim,
            WallPattern::Spiral if (side + panel) % 4 == 2 => dark,
            _ => wall,
        };
        (colour * self.dimming(depth)).extend(0.97)
    }

    fn is_lamp(&self, middle: f32) -> bool {
        self.tunnel.looks[self.index].light.is_some() && middle < self.start + RING_LENGTH
    }

    fn dimming(&self, depth: f32) -> f32 {
        let dark = |obstacle: &f32| {
            smoothstep(-20.0, 0.0, depth - obstacle)
                * smoothstep(DIMMED_LENGTH, 30.0, depth - obstacle)
        };
        1.0 - 0.5 * self.obstacles.iter().map(dark).fold(0.0, f32::max)
    }

    /// The light from the nearer of the lamps at its two ends, as `walls.vert` takes it.
    fn lamp(&self, middle: f32, depth: f32) -> Vec4 {
        if self.is_warning(middle) {
            return Vec4::ZERO;
        }
        let lamp = |segment: usize| Some((segment, self.tunnel.looks.get(segment)?.light?));
        let gap =
            |segment, depth: f32| (self.tube().start_of(segment) + RING_LENGTH / 2.0 - depth).abs();
        let lamps = [self.index, self.index + 1].into_iter().filter_map(lamp);
        let Some((segment, light)) =
            lamps.min_by(|a, b| gap(a.0, middle).total_cmp(&gap(b.0, middle)))
        else {
            return Vec4::ZERO;
        };
        let spill =
            0.24 * (1.0 - gap(segment, depth) / LAMP_RANGE.min(self.panel_length())).max(0.0);

        let fraction = if self.is_lamp(middle) { 1.0 } else { spill } * self.dimming(depth);
        match light {
            TunnelLight::Steady => Vec4::X * fraction,
            TunnelLight::Flickering => {
                Vec4::new(fraction, 1.0, 0.0, hash_noise(IVec2::splat(segment as i32), 51))
            }
            TunnelLight::Chasing => Vec4::new(
                fraction,
                0.0,
                1.0,
                (self.tube().start_of(segment) / CHASE_PERIOD).fract(),
            ),
        }
    }
}
