//! Draws a zone's mirror: far trails, then smears, then prints, then arrows.

use super::brush::Brush;
use super::choice::{Chosen, Reaches, choose, ration};
use super::layer::Layer;
use super::mark::Mark;
use super::mirror::Mirror;
use crate::geom::{angle, ground::Ground};
use crate::sim::prints::{Leg, Prints};
use crate::view::gl::{Buffer, Gl};
use crate::view::{Quality, Sight};
use glam::Vec3Swizzles;

/// Metres within which single prints are drawn, from near the ground and from far above it.
const NEAR_REACHES: [f32; 2] = [110.0, 320.0];
/// A print's size on screen goes as height ÷ distance². This is that quotient's inverse, in
/// metres, where a pitch spans about two pixels.
const LEGIBLE: f32 = 400.0;
/// Metres within which a cold trail is drawn, and a living enemy's.
const FAR_REACHES: [f32; 2] = [800.0, 1500.0];
/// Metres beyond the prints for which each tank of a convoy keeps a trail of its own.
const BRAID_REACH: f32 = 170.0;
const MOST_UNFINISHED_LEGS: usize = 256;

/// The most of each kind of mark that a frame draws, however churned the ground is.
struct Budget {
    prints: usize,
    smears: usize,
    legs: usize,
    arrowed_legs: usize,
}

impl Budget {
    fn of(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self { prints: 1100, smears: 700, legs: 450, arrowed_legs: 225 },
            Quality::High => Self { prints: 1400, smears: 1000, legs: 500, arrowed_legs: 250 },
        }
    }
}

pub struct Painter {
    print: Brush,
    leg: Brush,
    arrow: Brush,
    /// The pages of prints, smears and legs for this frame.
    chosen: [Vec<Chosen>; 3],
    unfinished: Unfinished,
}

impl Painter {
    pub fn new(gl: &mut Gl) -> Self {
        let buffer = gl.reserve::<Leg>(MOST_UNFINISHED_LEGS);
        Self {
            print: Brush::print(gl),
            leg: Brush::leg(gl),
            arrow: Brush::arrow(gl),
            chosen: Default::default(),
            unfinished: Unfinished { legs: Vec::new(), buffer },
        }
    }

    pub fn draw(
        &mut self,
        gl: &mut Gl,
        mirror: &mut Mirror,
        prints: &Prints,
        ground: &Ground,
        sight: &Sight,
    ) {
        let height = (sight.focus.y - ground.height(sight.focus.xz())).max(0.0);
        let near_reach = (LEGIBLE * height).sqrt().clamp(NEAR_REACHES[0], NEAR_REACHES[1]);
        let near = Reaches { cold: near_reach, living: near_reach, overdriven: 0.0, height };
        let [cold, living] = FAR_REACHES.map(|reach| reach.min(sight.reach));
        let far =
            Reaches { cold, living, overdriven: living.min(near_reach + BRAID_REACH), height };

        let ([trail, smears, legs], budget) = (&mut self.chosen, Budget::of(sight.quality));
        choose(trail, &mirror.trail.book, prints, sight, near);
        choose(smears, &mirror.smears.book, prints, sight, near);
        choose(legs, &mirror.legs.book, prints, sight, far);
        mirror.strain.relieve(trail, budget.prints, sight.time);
        // The strain takes a moment to build, and meanwhile this is the limit.
        ration(trail, 2 * budget.prints);
        ration(smears, budget.smears);
        ration(legs, budget.legs);

        let (fade, strain) = (prints.trail().fade(), mirror.strain.amount);
        let near = Layer {
            brush: &self.print,
            fade,
            is_smear: false,
            near_reach,
            height,
            strain,
            scale: 1.0,
        };
        let ribbons = Layer { brush: &self.leg, ..near };
        ribbons.draw(gl, &mirror.legs, legs);
        self.unfinished.draw(gl, &ribbons, far, prints, ground, sight);
        let smeared = Layer { fade: prints.smears().fade(), is_smear: true, strain: 0.0, ..near };
        smeared.draw(gl, &mirror.smears, smears);
        near.draw(gl, &mirror.trail, trail);

        legs.retain(|page| page.life > 0.0 && !page.is_overdriven);
        ration(legs, budget.arrowed_legs);
        Layer { brush: &self.arrow, ..near }.draw(gl, &mirror.legs, legs);
    }
}

/// The legs that tanks are still on, which join each far trail to its maker.
struct Unfinished {
    legs: Vec<Leg>,
    buffer: Buffer,
}

impl Unfinished {
    fn draw(
        &mut self,
        gl: &mut Gl,
        ribbons: &Layer,
        reaches: Reaches,
        prints: &Prints,
        ground: &Ground,
        sight: &Sight,
    ) {
        for is_hostile in [false, true] {
            let life = f32::from(is_hostile);
            let is_seen = |leg: &Leg| {
                let place = angle::lift(leg.place(), ground.height(leg.place()));
                place.distance(sight.focus) < reaches.at_life(life)
                    && sight.sees(place, Leg::RADIUS)
                    && leg.lies_on(ground)
            };
            let makers = prints.makers().iter().filter(|maker| maker.is_hostile == is_hostile);
            let legs = makers.filter_map(|maker| maker.leg).filter(is_seen);
            self.legs.clear();
            self.legs.extend(legs.take(MOST_UNFINISHED_LEGS));
            if !self.legs.is_empty() {
                gl.write(&self.buffer, 0, &self.legs);
                ribbons.apply(gl, 1.0, life, sight.time, reaches.at_life(life));
                ribbons.brush.draw(gl, &self.buffer, 0..self.legs.len());
            }
        }
    }
}
