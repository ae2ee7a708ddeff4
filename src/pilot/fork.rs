//! Choosing a branch of a hunt's fork, from the prints on the screen.

use super::perception::Perception;
use crate::geom::{angle, sort_by_number};
use crate::sim::prints::TrailSegment;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::Rng;

/// Metres ahead at which it compares the prints.
const READING_RANGE: std::ops::Range<f32> = 170.0..330.0;
/// Metres of bare ground that make two sets of prints a fork. Lanes of one road are closer.
const MIN_GAP: f32 = 60.0;
/// Metres from the chosen prints at which it is on that branch.
const ARRIVED: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForkChoice {
    /// The side with more and wider glowing prints.
    ByPrints,
    AtRandom,
}

#[derive(Clone)]
pub struct ForkReader {
    choice: ForkChoice,
    /// The land in which it last chose, and the point that it is still making for.
    land: u32,
    aim: Option<Vec2>,
}

impl ForkReader {
    pub fn new(choice: ForkChoice) -> Self {
        Self { choice, land: 0, aim: None }
    }

    /// A point on the chosen branch, from when it sees the fork until it gets there.
    pub fn aim(&mut self, seen: &Perception, random: &mut impl Rng) -> Option<Vec3> {
        let (land, at) = (seen.hunt_land()?, seen.position().xz());
        if land != self.land
            && let Some(sides) = read_fork(seen, at)
        {
            let takes_left = match self.choice {
                ForkChoice::ByPrints => sides[0].1 > sides[1].1,
                ForkChoice::AtRandom => random.random(),
            };
            (self.land, self.aim) = (land, Some(sides[usize::from(!takes_left)].0));
        }
        self.aim.take_if(|aim| (*aim - at).dot(seen.facing) < ARRIVED);
        self.aim.map(|aim| angle::lift(aim, seen.height(aim)))
    }
}

/// For the left and the right: the middle of its prints, and the ground that they cover.
fn read_fork(seen: &Perception, at: Vec2) -> Option<[(Vec2, f32); 2]> {
    let mut prints = Vec::new();
    let is_ahead =
        |it: &TrailSegment| READING_RANGE.contains(&(it.to.position - at).dot(seen.facing));
    seen.glowing_prints(is_ahead, |segment, scale| prints.push((segment.to, scale)));
    // The gap is measured across the prints' own direction, since the craft may be turning.
    let way = prints.iter().map(|(print, _)| print.facing).sum::<Vec2>().try_normalize()?;
    let across = |place: Vec2| way.perp_dot(place - at);
    sort_by_number(&mut prints, |(print, _)| across(print.position));
    let gap =
        |index: usize| across(prints[index].0.position) - across(prints[index - 1].0.position);
    let split = (1..prints.len()).find(|&index| gap(index) > MIN_GAP)?;
    Some([&prints[..split], &prints[split..]].map(|side| {
        let middle = side.iter().map(|(print, _)| print.position).sum::<Vec2>() / side.len() as f32;
        (middle, side.iter().map(|(_, scale)| scale * scale).sum())
    }))
}
