//! A tunnel's runs, unrolled into segments.

use super::LevelBuilder;
use super::definition::TunnelDef;
use crate::geom::smoothstep;
use crate::geom::tube::{Obstacle, ObstacleKind, Tube, TubeSegment};
use crate::level::budget::costs;
use crate::level::schema::{Given, Located, SegmentRun};
use crate::level::{
    CRAFT_RADIUS, MouthId, Space, Tunnel, TunnelLight, WallPattern, WallStyle, fingerprint, limits,
};
use glam::{FloatExt, Vec2};
use std::sync::Arc;

/// The defaults for the first run.
const DEFAULT_SEGMENT: TubeSegment = TubeSegment {
    length: 20.0,
    sides: 8,
    size: Vec2::splat(24.0),
    offset: Vec2::ZERO,
    twist: 0.0,
    spin: 0.0,
};
/// Segments in a tunnel that gives none.
const DEFAULT_SEGMENTS: u32 = 10;
/// Segments added to a tunnel that ends in a bend or a spin, since a mouth must be straight.
const STRAIGHTENING_SEGMENTS: u32 = 3;
/// The narrowest tunnel that leaves the craft room to move.
const MIN_WIDTH: f32 = 4.0 * CRAFT_RADIUS;
/// Metres sideways per metre of depth. The craft cannot follow a sharper bend.
const MAX_BEND: f32 = 1.0;

#[derive(Default)]
struct SegmentList {
    segments: Vec<TubeSegment>,
    looks: Vec<WallStyle>,
}

impl SegmentList {
    /// Adds `count` segments that ease from `from` to `to`.
    fn ease(&mut self, from: TubeSegment, to: TubeSegment, count: u32, look: WallStyle) {
        for step in 1..=count {
            let fraction = smoothstep(0.0, count as f32, step as f32);
            let size = from.size.lerp(to.size, fraction);
            let offset = from.offset.lerp(to.offset, fraction);
            let twist = from.twist.lerp(to.twist, fraction);
            self.segments.push(TubeSegment { size, offset, twist, ..to });
            self.looks.push(look);
        }
    }
}

fn segment_of(run: &SegmentRun, last: TubeSegment) -> TubeSegment {
    TubeSegment {
        length: run.length.given_or(last.length),
        sides: run.sides.given_or(last.sides),
        size: Vec2::new(run.width.given_or(last.size.x), run.height.given_or(last.size.y)),
        offset: run.offset.unwrap_or(last.offset),
        twist: run.twist.map_or(last.twist, |twist| twist.wrapped_radians()),
        spin: run.spin.map_or(last.spin, |spin| spin.0.to_radians()),
    }
}

/// Obstacles that rotate get a longer period than those that open and shut.
fn default_period(kind: ObstacleKind) -> f32 {
    use ObstacleKind::*;
    if matches!(kind, Beam | Fan | ForceField) { 5.0 } else { 3.0 }
}

/// An upper estimate of the vertices that the view makes for a run.
fn wall_vertices(run: &SegmentRun, from: TubeSegment, to: TubeSegment, max_sides: u32) -> f64 {
    // Walls are sliced into bands of colour, two for each 11 m panel.
    let bands = 2.0 * (to.length / 11.0).round().clamp(1.0, 8.0);
    let is_flat = from.twist == 0.0 && to.twist == 0.0 && from.size == to.size;
    let each = bands * to.sides as f32 * if is_flat { 6.0 } else { 12.0 };
    // Two flanges may join it to the last run, and an obstacle adds eight bands of warning.
    let extra = 12 * max_sides * (1 + 8 * u32::from(run.obstacle.is_some()));
    f64::from(each) * f64::from(run.repeat.given_or(1)) + f64::from(extra)
}

fn straightened(segment: TubeSegment) -> TubeSegment {
    TubeSegment { offset: Vec2::ZERO, twist: 0.0, spin: 0.0, ..segment }
}

impl LevelBuilder<'_> {
    /// The tunnel and its fingerprint. Its mouths are opened later.
    pub(super) fn tunnel(&mut self, def: &TunnelDef) -> (Space, u64) {
        let runs = self.valid_runs(&def.runs);
        let mut walls = SegmentList::default();
        let mut last = straightened(runs.first().map_or(DEFAULT_SEGMENT, |(_, first)| *first));
        let pattern = def.patterns.first().copied().unwrap_or(WallPattern::Ribs);
        let mut look = WallStyle { pattern, light: Some(TunnelLight::Steady) };
        let mut obstacles = Vec::new();
        if runs.first().is_none_or(|(_, first)| first.spin != 0.0) {
            walls.ease(last, last, if runs.is_empty() { DEFAULT_SEGMENTS } else { 1 }, look);
        }
        let mut patterns = def.patterns.iter().copied().cycle();
        for (run, next) in runs {
            look.pattern = run.pattern.or(patterns.next()).unwrap_or(look.pattern);
            look.light = run.light.unwrap_or(look.light);
            walls.ease(last, next, run.repeat.given_or(1), look);
            obstacles.extend(run.obstacle.map(|kind| (kind, run, walls.segments.len() - 1)));
            last = next;
        }
        if last.offset != Vec2::ZERO || last.spin != 0.0 {
            walls.ease(last, straightened(last), STRAIGHTENING_SEGMENTS, look);
        }

        let tube = Tube::new(&walls.segments);
        let place = |(kind, run, segment): (Located<_>, &SegmentRun, usize)| {
            let depth = tube.start_of(segment) + walls.segments[segment].length / 2.0;
            Obstacle {
                kind: kind.value,
                centre: tube.centre(depth),
                radius: tube.clear_radius(depth),
                turn: run.turn.wrapped_radians(),
                period: run.period.given_or(default_period(kind.value)),
                phase: run.phase.rem_euclid(1.0),
            }
        };
        let obstacles = obstacles.into_iter().map(place).collect();
        let looks: Vec<_> = walls.looks.iter().map(|look| (look.pattern, look.light)).collect();
        let key = fingerprint(&(&def.runs, looks));
        let (entrance, exit) = (MouthId::default(), MouthId::default());
        let tunnel = Tunnel { tube: Arc::new(tube), looks: walls.looks, obstacles, entrance, exit };
        (Space::Tunnel(tunnel), key)
    }

    /// The runs that can be built, each with the segment that it eases to.
    fn valid_runs<'a>(
        &mut self,
        runs: &'a [Located<SegmentRun>],
    ) -> Vec<(&'a SegmentRun, TubeSegment)> {
        let (mut valid, mut last, mut count) = (Vec::new(), DEFAULT_SEGMENT, 0);
        let max_sides =
            runs.iter().map(|run| run.sides.given_or(DEFAULT_SEGMENT.sides)).max().unwrap_or(0);
        for Located { value: run, span } in runs {
            let next = segment_of(run, last);
            count += u64::from(run.repeat.given_or(1));
            if count > limits::TUNNEL_SEGMENTS {
                let limit = limits::TUNNEL_SEGMENTS;
                let message = format!("this goes past the limit of {limit} segments a tunnel");
                self.report.error(*span, message).always_shown();
                break;
            } else if next.size.min_element() < MIN_WIDTH {
                let help = format!("it needs a `width` and `height` of {MIN_WIDTH} m; 24 is roomy");
                let message = "the tunnel is too narrow for the craft";
                self.report.error(*span, message).help(help).always_shown();
            } else if next.offset.length() > MAX_BEND * next.length {
                let help = "`offset` is for each segment: keep it under a third of `length`";
                self.report.error(*span, "this bend is too sharp for the craft").help(help);
            } else {
                let vertices = wall_vertices(run, last, next, max_sides);
                self.charge(&costs::OBSTACLE, run.obstacle.is_some().into(), *span);
                if self.charge(&costs::WALL_VERTEX, vertices, *span).is_none() {
                    break;
                }
                valid.push((run, next));
                last = next;
            }
        }
        valid
    }
}
