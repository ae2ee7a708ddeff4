//! Draws a zone's marks in four passes: far trails, smears, prints and arrows.

use super::culling::{DrawDistances, VisiblePage, cull, fit_to_budget};
use super::mark::TrackMark;
use super::pass::PrintPass;
use super::pipeline::MarkPipeline;
use super::zone::ZonePrints;
use crate::geom::{angle, ground::Ground};
use crate::sim::prints::{Prints, TrailSegment};
use crate::view::gl::{Gl, GpuBuffer};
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
const MAX_OPEN_SEGMENTS: usize = 256;

/// The most marks of each kind that a frame draws.
struct MarkBudget {
    prints: usize,
    smears: usize,
    segments: usize,
    arrowed_segments: usize,
}

impl MarkBudget {
    fn of(quality: Quality) -> Self {
        match quality {
            Quality::Low => {
                Self { prints: 1100, smears: 700, segments: 450, arrowed_segments: 225 }
            }
            Quality::High => {
                Self { prints: 1400, smears: 1000, segments: 500, arrowed_segments: 250 }
            }
        }
    }
}

pub struct PrintPasses {
    print: MarkPipeline,
    segment: MarkPipeline,
    arrow: MarkPipeline,
    /// The pages of prints, smears and segments for this frame.
    visible: [Vec<VisiblePage>; 3],
    open_segments: OpenSegments,
}

impl PrintPasses {
    pub fn new(gl: &mut Gl) -> Self {
        let buffer = gl.reserve::<TrailSegment>(MAX_OPEN_SEGMENTS);
        Self {
            print: MarkPipeline::print(gl),
            segment: MarkPipeline::segment(gl),
            arrow: MarkPipeline::arrow(gl),
            visible: Default::default(),
            open_segments: OpenSegments { segments: Vec::new(), buffer },
        }
    }

    pub fn draw(
        &mut self,
        gl: &mut Gl,
        zone_prints: &mut ZonePrints,
        prints: &Prints,
        ground: &Ground,
        frustum: &Frustum,
    ) {
        let height = (frustum.focus.y - ground.height(frustum.focus.xz())).max(0.0);
        let near_reach = (LEGIBLE_RATIO * height).sqrt().clamp(NEAR_REACHES[0], NEAR_REACHES[1]);
        let near = DrawDistances { cold: near_reach, living: near_reach, covered: 0.0, height };
        let [cold, living] = FAR_REACHES.map(|reach| reach.min(frustum.draw_distance));
        let far = DrawDistances {
            cold,
            living,
            covered: living.min(near_reach + SEPARATE_TRAILS_DISTANCE),
            height,
        };

        let ([trail, smears, segments], budget) =
            (&mut self.visible, MarkBudget::of(frustum.quality));
        cull(trail, &zone_prints.trail.index, prints, frustum, near);
        cull(smears, &zone_prints.smears.index, prints, frustum, near);
        cull(segments, &zone_prints.segments.index, prints, frustum, far);
        zone_prints.lod_bias.update(trail, budget.prints, frustum.time);
        // The LOD bias takes a moment to adapt, so a hard limit is needed too.
        fit_to_budget(trail, 2 * budget.prints);
        fit_to_budget(smears, budget.smears);
        fit_to_budget(segments, budget.segments);

        let (fade, lod_bias) = (prints.trail().fade(), zone_prints.lod_bias.amount);
        let near = PrintPass {
            pipeline: &self.print,
            fade,
            is_smear: false,
            near_reach,
            height,
            lod_bias,
            scale: 1.0,
        };
        let ribbons = PrintPass { pipeline: &self.segment, ..near };
        ribbons.draw(gl, &zone_prints.segments, segments);
        self.open_segments.draw(gl, &ribbons, far, prints, ground, frustum);
        let smeared =
            PrintPass { fade: prints.smears().fade(), is_smear: true, lod_bias: 0.0, ..near };
        smeared.draw(gl, &zone_prints.smears, smears);
        near.draw(gl, &zone_prints.trail, trail);

        segments.retain(|page| page.life > 0.0 && !page.is_covered);
        fit_to_budget(segments, budget.arrowed_segments);
        PrintPass { pipeline: &self.arrow, ..near }.draw(gl, &zone_prints.segments, segments);
    }
}

/// The legs that tanks have not finished yet, which join each far trail to its tank.
struct OpenSegments {
    segments: Vec<TrailSegment>,
    buffer: GpuBuffer,
}

impl OpenSegments {
    fn draw(
        &mut self,
        gl: &mut Gl,
        ribbons: &PrintPass,
        distances: DrawDistances,
        prints: &Prints,
        ground: &Ground,
        frustum: &Frustum,
    ) {
        for is_hostile in [false, true] {
            let life = f32::from(is_hostile);
            let is_seen = |segment: &TrailSegment| {
                let place = angle::lift(segment.place(), ground.height(segment.place()));
                place.distance(frustum.focus) < distances.at_life(life)
                    && frustum.sees(place, TrailSegment::RADIUS)
                    && segment.lies_on(ground)
            };
            let sources = prints.sources().iter().filter(|source| source.is_hostile == is_hostile);
            let segments = sources.filter_map(|source| source.segment).filter(is_seen);
            self.segments.clear();
            self.segments.extend(segments.take(MAX_OPEN_SEGMENTS));
            if !self.segments.is_empty() {
                gl.write(&self.buffer, 0, &self.segments);
                ribbons.apply(gl, 1.0, life, frustum.time, distances.at_life(life));
                ribbons.pipeline.draw(gl, &self.buffer, 0..self.segments.len());
            }
        }
    }
}
