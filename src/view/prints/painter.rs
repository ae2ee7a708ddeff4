//! Draws a zone's mirror: far trails, then smears, then prints, then arrows.

use super::brush::Brush;
use super::choice::{self, Chosen, Limits};
use super::mark::Mark;
use super::mirror::Mirror;
use super::shelf::Shelf;
use crate::geom::{angle, ground::Ground};
use crate::sim::prints::{Fade, GAUGE, LINK_LENGTH, Leg, PITCH, Prints, TRACK_WIDTH};
use crate::view::gl::{Buffer, Gl};
use crate::view::{Quality, Sight};
use glam::{Vec3Swizzles, Vec4};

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

/// The most of each kind of mark that a frame draws.
struct Budget {
    prints: usize,
    smears: usize,
    legs: usize,
    arrowed_legs: usize,
}

impl Budget {
    fn of(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self { prints: 1800, smears: 1600, legs: 600, arrowed_legs: 300 },
            Quality::High => Self { prints: 2600, smears: 2600, legs: 750, arrowed_legs: 360 },
        }
    }
}

/// What the shaders know of a layer of marks: `assets/shaders/print.glsl` names each part.
#[derive(Clone, Copy)]
struct Layer<'a> {
    brush: &'a Brush,
    limits: Limits,
    fade: Fade,
    near_reach: f32,
    is_smear: bool,
}

impl Layer<'_> {
    fn apply(&self, gl: &mut Gl, [opacity, life, made, reach]: [f32; 4]) {
        let own = [
            Vec4::new(opacity, life, made, f32::from(self.is_smear)),
            Vec4::new(self.fade.until, self.fade.rate, self.near_reach, reach),
            Vec4::new(GAUGE, TRACK_WIDTH, PITCH, LINK_LENGTH),
            Vec4::splat(self.limits.height),
        ];
        gl.apply(&self.brush.program, &own);
    }

    fn draw<M: Mark>(&self, gl: &mut Gl, shelf: &Shelf<M>, chosen: &[Chosen]) {
        for Chosen { marks, made, life, reach, opacity, .. } in chosen {
            self.apply(gl, [*opacity, *life, *made, *reach]);
            shelf.draw(gl, self.brush, marks);
        }
    }
}

pub struct Painter {
    print: Brush,
    leg: Brush,
    arrow: Brush,
    near: Vec<Chosen>,
    far: Vec<Chosen>,
    unfinished: Unfinished,
}

impl Painter {
    pub fn new(gl: &mut Gl) -> Self {
        Self {
            print: Brush::print(gl),
            leg: Brush::leg(gl),
            arrow: Brush::arrow(gl),
            near: Vec::new(),
            far: Vec::new(),
            unfinished: Unfinished {
                legs: Vec::new(),
                buffer: gl.reserve::<Leg>(MOST_UNFINISHED_LEGS),
            },
        }
    }

    pub fn draw(
        &mut self,
        gl: &mut Gl,
        mirror: &Mirror,
        prints: &Prints,
        ground: &Ground,
        sight: &Sight,
    ) {
        let budget = Budget::of(sight.quality);
        let height = (sight.focus.y - ground.height(sight.focus.xz())).max(0.0);
        let near_reach = (LEGIBLE * height).sqrt().clamp(NEAR_REACHES[0], NEAR_REACHES[1]);
        let reaches = FAR_REACHES.map(|reach| reach.min(sight.reach));
        let overdriven_reach = near_reach + BRAID_REACH;
        let far = Layer {
            brush: &self.leg,
            limits: Limits { reaches, budget: budget.legs, overdriven_reach, height },
            fade: prints.trail().fade(),
            near_reach,
            is_smear: false,
        };
        choice::choose(&mut self.far, &mirror.legs.book, prints, sight, far.limits);
        far.draw(gl, &mirror.legs, &self.far);
        self.unfinished.draw(gl, &far, prints, ground, sight);

        for (shelf, ring, budget, is_smear) in [
            (&mirror.smears, prints.smears(), budget.smears, true),
            (&mirror.trail, prints.trail(), budget.prints, false),
        ] {
            let limits = Limits { reaches: [near_reach; 2], budget, overdriven_reach: 0.0, height };
            choice::choose(&mut self.near, &shelf.book, prints, sight, limits);
            let near = Layer { brush: &self.print, limits, fade: ring.fade(), is_smear, ..far };
            near.draw(gl, shelf, &self.near);
        }

        self.far.retain(|chosen| chosen.life > 0.0 && !chosen.is_overdriven);
        choice::ration(&mut self.far, budget.arrowed_legs);
        Layer { brush: &self.arrow, ..far }.draw(gl, &mirror.legs, &self.far);
    }
}

/// The legs that tanks are still on, which join each far trail to its maker.
struct Unfinished {
    legs: Vec<Leg>,
    buffer: Buffer,
}

impl Unfinished {
    fn draw(&mut self, gl: &mut Gl, far: &Layer, prints: &Prints, ground: &Ground, sight: &Sight) {
        for is_hostile in [false, true] {
            let life = f32::from(is_hostile);
            let is_seen = |leg: &Leg| {
                let place = angle::lift(leg.place(), ground.height(leg.place()));
                place.distance(sight.focus) < far.limits.reach(life)
                    && sight.sees(place, Leg::RADIUS)
                    && leg.lies_on(ground)
            };
            let makers = prints.makers().iter().filter(|maker| maker.is_hostile == is_hostile);
            self.legs.clear();
            self.legs.extend(
                makers.filter_map(|maker| maker.leg).filter(is_seen).take(MOST_UNFINISHED_LEGS),
            );
            if !self.legs.is_empty() {
                gl.write(&self.buffer, 0, &self.legs);
                far.apply(gl, [1.0, life, sight.time, far.limits.reach(life)]);
                far.brush.draw(gl, &self.buffer, 0..self.legs.len());
            }
        }
    }
}
