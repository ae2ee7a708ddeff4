//! Draws a zone's marks in four passes: far trails, smears, prints and arrows.

use super::culling::{DrawDistances, cull, fit_to_budget};
use super::mark::TrackMark;
use super::pass::{PrintPass, Ribbon};
use super::{MAX_OPEN_SEGMENTS, MAX_SEGMENTS, PrintRenderer};
use crate::geom::angle;
use crate::sim::Sim;
use crate::sim::prints::{TrackSource, TrailSegment};
use crate::view::gl::Gl;
use crate::view::{Frustum, Quality};
use glam::Vec3Swizzles;

/// Metres within which single prints are drawn, from near the ground and from far above it.
const NEAR_REACHES: [f32; 2] = [110.0, 320.0];
/// A print's size on screen is proportional to height ÷ distance². This is the distance² ÷ height,
/// in metres, at which one chevron is about two pixels long.
const LEGIBLE_RATIO: f32 = 400.0;
/// Metres within which an ordinary trail is drawn, and a living enemy's.
const FAR_REACHES: [f32; 2] = [800.0, 1500.0];
/// Metres beyond the prints for which each tank of a convoy keeps a trail of its own.
const SEPARATE_TRAILS_DISTANCE: f32 = 170.0;

impl PrintRenderer {
    /// Call this after drawing the ground, and before what stands on it.
    pub fn draw(&mut self, gl: &mut Gl, sim: &Sim, frustum: &Frustum) {
        let Some(zone) = self.zones.get_mut(&frustum.zone) else { return };
        let Some((prints, ground)) = sim.prints(frustum.zone).zip(sim.ground(frustum.zone)) else {
            return;
        };
        let height = (frustum.focus.y - ground.height(frustum.focus.xz())).max(0.0);
        let near_reach = (LEGIBLE_RATIO * height).sqrt().clamp(NEAR_REACHES[0], NEAR_REACHES[1]);
        let near = DrawDistances { cold: near_reach, living: near_reach, covered: 0.0, height };
        let [cold, living] = FAR_REACHES.map(|reach| reach.min(frustum.draw_distance));
        let covered = living.min(near_reach + SEPARATE_TRAILS_DISTANCE);
        let far = DrawDistances { cold, living, covered, height };

        let [trail, smears, segments] = &mut self.visible;
        let [max_prints, max_smears, max_segments] = match frustum.quality {
            Quality::Low => [1100, 700, 450],
            Quality::High => [1400, 1000, MAX_SEGMENTS],
        };
        cull(trail, &zone.trail.index, prints, frustum, near);
        cull(smears, &zone.smears.index, prints, frustum, near);
        cull(segments, &zone.segment_index, prints, frustum, far);
        zone.lod_bias.update(trail, max_prints, frustum.time);
        // The LOD bias takes a moment to adapt, so a hard limit is needed too.
        fit_to_budget(trail, 2 * max_prints);
        fit_to_budget(smears, max_smears);
        fit_to_budget(segments, max_segments);

        let (fade, lod_bias) = (prints.trail().fade(), zone.lod_bias.amount);
        let [print, segment, arrow] = &self.pipelines;
        let near =
            PrintPass { pipeline: print, fade, is_smear: false, near_reach, height, lod_bias };
        // The segments that are not finished yet join each far trail to its tank.
        let open = |source: &TrackSource| {
            let (segment, life) = (source.segment?, f32::from(source.is_hostile));
            let (place, reach) = (segment.place(), far.at_life(life));
            let place = angle::lift(place, ground.height(place));
            let is_seen = place.distance(frustum.focus) < reach
                && frustum.sees(place, TrailSegment::RADIUS)
                && segment.lies_on(ground);
            is_seen.then_some(Ribbon {
                segment,
                scale: source.scale,
                page: [1.0, life, reach, lod_bias],
            })
        };
        let mut ribbons = near.ribbons(&zone.segments, segments);
        ribbons.extend(prints.sources().iter().filter_map(open).take(MAX_OPEN_SEGMENTS));
        PrintPass { pipeline: segment, ..near }.draw_ribbons(gl, &self.ribbons[0], &ribbons);

        let smeared =
            PrintPass { fade: prints.smears().fade(), is_smear: true, lod_bias: 0.0, ..near };
        smeared.draw_prints(gl, &zone.smears, smears);
        near.draw_prints(gl, &zone.trail, trail);

        segments.retain(|page| page.life > 0.0 && !page.is_covered);
        fit_to_budget(segments, max_segments / 2);
        let arrows = near.ribbons(&zone.segments, segments);
        PrintPass { pipeline: arrow, ..near }.draw_ribbons(gl, &self.ribbons[1], &arrows);
    }
}
