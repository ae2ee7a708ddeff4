//! Rails and their posts, made from paths.

use super::context::{BLACK, DrawContext, Layer, OUTLINE_PIXELS, Polygon};
use crate::content::Palette;
use crate::geom::{ground::Ground, path::Path};
use crate::level::{Level, Rail, ZoneId};
use crate::view::canvas::colour::{CYAN, WHITE};
use crate::view::mesh::Mesh;
use glam::{Vec3, Vec3Swizzles};

const WIDTH: f32 = 0.9;
const MIN_PIXELS: f32 = 2.0;
/// Pixels by which a straight piece may miss the curve.
const FLATNESS: f32 = 1.4;
const TALLEST_POST: f32 = 140.0;
/// Metres that a post extends underground, so that a crater does not leave it floating.
const FOOTING: f32 = 12.0;

fn rails_in(level: &Level, zone: ZoneId) -> impl Iterator<Item = &Path> {
    let named = level.rails.iter().map(|rail| &level[rail.path]);
    named.filter(move |named| named.zone == zone).map(|named| &named.path)
}

pub fn paint(ctx: &mut DrawContext) {
    for rail in rails_in(ctx.level, ctx.frustum.zone) {
        for path in rail.sides().into_iter().flatten().chain([rail]) {
            subdivide(ctx, path, [0.0, path.length()], WIDTH, &mut |ctx, ends| {
                piece(ctx, ends.map(|distance| path.position_and_forward(distance)));
            });
        }
    }
}

/// Adaptive subdivision: halves an interval of a path until it is out of view or looks straight,
/// and calls `visit` with each interval.
pub fn subdivide(
    ctx: &mut DrawContext,
    path: &Path,
    [from, to]: [f32; 2],
    width: f32,
    visit: &mut impl FnMut(&mut DrawContext, [f32; 2]),
) {
    let (middle, length) = ((from + to) / 2.0, to - from);
    let centre = path.position(middle);
    // Far along a very long path, an `f32` may have no value between the two ends.
    if middle <= from || middle >= to || !ctx.sees(centre, length / 2.0 + width) {
        return;
    }
    let ends = [from, to].map(|distance| path.position_and_forward(distance));
    let chord = (ends[1].0 - ends[0].0).normalize_or_zero();
    let bend = ends[0].1.distance(chord).max(ends[1].1.distance(chord)) * length / 4.0;
    let is_flat = bend * ctx.detail() < FLATNESS * ctx.pixel(centre);
    if length < 2.0 + width || is_flat && length < 0.6 * ctx.distance(centre) {
        visit(ctx, [from, to]);
    } else {
        subdivide(ctx, path, [from, middle], width, visit);
        subdivide(ctx, path, [middle, to], width, visit);
    }
}

/// A billboard strip over a dark outline. Near the eye it gets a highlight too.
fn piece(ctx: &mut DrawContext, ends: [(Vec3, Vec3); 2]) {
    let is_near = WIDTH > 5.0 * ctx.pixel(ends[0].0);
    let passes = [
        (1.0, OUTLINE_PIXELS, 0.5, BLACK),
        (1.0, 0.0, 0.0, CYAN),
        (0.3, 0.0, -0.3, CYAN.lerp(WHITE, 0.7)),
    ];
    for (fraction, edge, setback, colour) in passes.into_iter().take(if is_near { 3 } else { 2 }) {
        let [(from, start), (to, end)] = ends.map(|(at, forward)| {
            let half = ctx.line_end(at, WIDTH, MIN_PIXELS).half * fraction + edge * ctx.pixel(at);
            let centre = if setback == 0.0 { at } else { ctx.behind(at, setback) };
            (centre, ctx.across(at, forward) * half)
        });
        ctx.polygon(Layer::Solid, &[from - start, from + start, to + end, to - end], colour);
    }
}

/// A static mesh for each of a zone's posts, so that each can be culled or hidden.
pub fn rail_posts(level: &Level, zone: ZoneId) -> Vec<Mesh> {
    let Some(land) = level[zone].land() else { return Vec::new() };
    let mut meshes = Vec::new();
    for rail in rails_in(level, zone) {
        let gaps = (rail.length() / Rail::POST_SPACING).ceil().max(1.0) as usize;
        meshes.extend((0..gaps + usize::from(!rail.is_closed())).map(|index| {
            let mut mesh = Mesh::default();
            post(&mut mesh, rail, index as f32 / gaps as f32, &land.floor, &level[zone].palette);
            mesh
        }));
    }
    meshes.retain(|mesh| !mesh.vertices.is_empty());
    meshes
}

fn post(mesh: &mut Mesh, rail: &Path, fraction: f32, floor: &Ground, palette: &Palette) {
    let frame = rail.frame(fraction * rail.length());
    let top = frame.position - frame.up * WIDTH * 0.7;
    let hub = if rail.sides().is_some() { top - frame.up * 3.5 } else { top };
    for side in rail.sides().into_iter().flatten().chain(rail.sides().map(|_| rail)) {
        let end = side.closest_near(frame.position, fraction * side.length(), 40.0).position;
        strut(mesh, [(hub, 0.45), (end - frame.up * WIDTH * 0.7, 0.2)], palette);
    }
    let height = hub.y - floor.height(hub.xz());
    let is_in_the_way = |step: u32| {
        let below = hub - Vec3::Y * (12.0 + 4.0 * step as f32);
        rail.closest_within(below, 6.0).is_some()
    };
    if frame.up.y > 0.5
        && (0.0..TALLEST_POST).contains(&height)
        && !(0..(height / 4.0) as u32).any(is_in_the_way)
    {
        let foot = hub - Vec3::Y * (height + FOOTING);
        strut(mesh, [(foot, 1.0 + 0.012 * height), (hub, 0.3)], palette);
    }
}

/// A three-sided beam from one `(position, radius)` to another.
fn strut(mesh: &mut Mesh, [from, to]: [(Vec3, f32); 2], palette: &Palette) {
    let [foot, head] = [from, to].map(|(at, radius)| Polygon::about(at, to.0 - from.0, radius, 3));
    for side in 0..3 {
        let colour = BLACK.truncate().lerp(palette.shade.0, 0.3 + 0.2 * side as f32).extend(1.0);
        let corners = [(foot, side + 1), (foot, side), (head, side), (head, side + 1)];
        mesh.polygon(&corners.map(|(circle, corner)| circle.corner(corner, 1.0)), colour);
    }
}
