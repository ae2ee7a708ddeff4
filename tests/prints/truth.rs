//! The ground that links really touch, found the slow way.

use crate::tank::{ORIGIN, Route};
use glam::{IVec2, Vec2};
use treadwing::sim::DT;
use treadwing::sim::prints::{
    CONTACT_LENGTH, GAUGE, GroundPose, LINK_LENGTH, PITCH, Print, TRACK_WIDTH,
};

const SUBSTEPS: u32 = 100;
/// Metres.
const PIXEL: f32 = 0.08;
/// Pixels along a side, with the origin in the middle.
const SIDE: i32 = 1280;

pub struct Raster(Vec<bool>);

impl Raster {
    pub fn of(prints: impl IntoIterator<Item = Print>) -> Self {
        let mut raster = Self(vec![false; (SIDE * SIDE) as usize]);
        prints.into_iter().for_each(|print| raster.press(print));
        raster
    }

    /// Every link on the ground, at every substep.
    pub fn truth(route: &Route) -> Self {
        let mut raster = Self::of([]);
        let (mut hull, mut runs) = (ORIGIN, [f64::from(PITCH) / 2.0; 2]);
        for &(motion, ticks) in route {
            for _ in 0..ticks {
                for substep in 0..SUBSTEPS {
                    let seconds = DT * substep as f32 / SUBSTEPS as f32;
                    for (side, &before) in runs.iter().enumerate() {
                        let run = before as f32 + motion.belts[side] * seconds;
                        links(motion.carry(hull, seconds), side, run)
                            .for_each(|at| raster.press(at));
                    }
                }
                hull = motion.carry(hull, DT);
                runs = [0, 1].map(|side| runs[side] + f64::from(motion.belts[side] * DT));
            }
        }
        raster
    }

    /// The naive way: one print a side, under the middle of the track, for each pitch it runs.
    pub fn one_a_side(route: &Route) -> Self {
        let (mut hull, mut runs, mut prints) = (ORIGIN, [0.0; 2], Vec::new());
        for motion in route.iter().flat_map(|&(motion, ticks)| (0..ticks).map(move |_| motion)) {
            hull = motion.carry(hull, DT);
            for (side, run) in runs.iter_mut().enumerate() {
                *run += Vec2::new(motion.belts[side], motion.right).length() * DT;
                if *run >= PITCH {
                    *run -= PITCH;
                    prints.push(on_track(hull, side, 0.0));
                }
            }
        }
        Self::of(prints)
    }

    pub fn covers(&self, at: Vec2) -> bool {
        let pixel = (at / PIXEL).round().as_ivec2() + SIDE / 2;
        self.0[(pixel.y * SIDE + pixel.x) as usize]
    }

    /// Intersection over union.
    pub fn overlap(&self, other: &Self) -> f32 {
        let pairs = || self.0.iter().zip(&other.0);
        let both = pairs().filter(|&(&mine, &theirs)| mine && theirs).count();
        both as f32 / pairs().filter(|&(&mine, &theirs)| mine || theirs).count() as f32
    }

    fn press(&mut self, print: Print) {
        let half = Vec2::new(LINK_LENGTH, TRACK_WIDTH) / 2.0;
        let reach = print.facing.abs() * half.x + print.facing.perp().abs() * half.y;
        let [first, last] = [-reach, reach].map(|corner| (print.position + corner) / PIXEL);
        let (first, last) = (first.ceil().as_ivec2(), last.floor().as_ivec2());
        assert!(first.abs().max(last.abs()).cmplt(IVec2::splat(SIDE / 2)).all(), "off the raster");
        let Vec2 { x: cos, y: sin } = print.facing;
        for row in first.y..=last.y {
            let down = row as f32 * PIXEL - print.position.y;
            for column in first.x..=last.x {
                let east = column as f32 * PIXEL - print.position.x;
                let (ahead, right) = (east * cos + down * sin, down * cos - east * sin);
                let pixel = &mut self.0[((row + SIDE / 2) * SIDE + column + SIDE / 2) as usize];
                *pixel |= (ahead.abs() <= half.x) & (right.abs() <= half.y);
            }
        }
    }
}

fn links(hull: GroundPose, side: usize, run: f32) -> impl Iterator<Item = Print> {
    let from_front = (0..).map(move |link| run.rem_euclid(PITCH) + link as f32 * PITCH);
    let in_contact = from_front.take_while(|&back| back < CONTACT_LENGTH);
    in_contact.map(move |back| on_track(hull, side, CONTACT_LENGTH / 2.0 - back))
}

fn on_track(hull: GroundPose, side: usize, ahead: f32) -> Print {
    let local = Vec2::new(ahead, [-GAUGE / 2.0, GAUGE / 2.0][side]);
    Print { position: hull.position + hull.facing.rotate(local), ..hull }
}
