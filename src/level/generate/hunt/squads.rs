//! A land's convoys. Each squad drives its own lane, so its prints tell what it is.

use super::layout::{FORK, HILL_END, Layout, SIDES};
use super::{LandKey, tunnel};
use crate::geom::smoothstep;
use crate::level::generate::Generator;
use crate::level::generate::route::{RouteLeg, list};
use rand::Rng;

/// The group of the tanks that have left before the craft arrives. Only their old prints remain.
pub const DEPARTED: &str = "departed";
/// Metres a second.
const SPEED: f32 = 22.0;
/// Metres from the trunk's middle to the nearest lane on each side, and from lane to lane.
const FIRST_LANE: f32 = 14.0;
const LANE_GAP: f32 = 21.0;
/// The land from which wide tracks can be armour.
const ARMOUR_FROM: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Squad {
    Narrow,
    Wide,
    OldNarrow,
    OldWide,
}

/// The richer branch and the poorer, each with its furthest squad first. That one is always there.
const FORKS: [[&[Squad]; 2]; 7] = {
    use Squad::*;
    [
        // Wide or narrow.
        [&[Wide, Wide], &[Narrow, Narrow]],
        [&[Wide, Narrow], &[Narrow]],
        // Many or few.
        [&[Narrow, Narrow, Narrow], &[Narrow]],
        [&[Wide, Narrow, Narrow], &[Narrow, Narrow]],
        // Fresh or old.
        [&[Narrow, Narrow, Narrow], &[Narrow, OldWide, OldWide]],
        [&[Narrow, Wide], &[Narrow, OldNarrow, OldNarrow]],
        [&[Wide, Wide, OldNarrow], &[Narrow, OldWide]],
    ]
};

impl Generator<'_> {
    /// Returns the side that has more.
    pub(super) fn squads(&mut self, key: LandKey, layout: &Layout) -> usize {
        let rear = list([if key.number == 1 { "Scout" } else { "Light" }; 4]);
        self.text
            .paths
            .push(format!("\"rear\": Ground({})", lane(&layout.trunk, FORK - 60.0, |_| 0.0)));
        self.squad("rear", &rear, 250.0, "trigger: 220");

        let (fork, richer) = (key.deal("fork", &FORKS), self.random.random_range(0..2));
        for (side, road) in layout.roads.iter().enumerate() {
            self.text.paths.push(format!("{:?}: Ground({})", road.name, road.points()));
            let squads = fork[usize::from(side != richer)];
            for (index, &squad) in squads.iter().enumerate() {
                let name = format!("{} {}", SIDES[side], index + 1);
                // Side by side on the trunk, then about the branch's middle, and then into the mouth.
                let apart = (FIRST_LANE + LANE_GAP * index as f32) * [-1.0, 1.0][side];
                let centred =
                    LANE_GAP * (index as f32 - (squads.len() - 1) as f32 / 2.0) * [-1.0, 1.0][side];
                let right = |at: f32| {
                    let parted = smoothstep(FORK, FORK + 450.0, at);
                    let open =
                        smoothstep(-60.0, 120.0, at) * smoothstep(0.0, 250.0, road.length() - at);
                    (apart + (centred - apart) * parted) * open
                };
                self.text
                    .paths
                    .push(format!("{name:?}: Ground({})", lane(road, road.length(), right)));

                let furthest = layout.open_length(side) - 330.0;
                let spacing = (furthest - HILL_END) / (squads.len() as f32 - 1.0).max(1.5);
                let into = format!("into: {:?}", tunnel::name(key.next(), SIDES[side]));
                let (driven, fields) = match squad {
                    Squad::Narrow | Squad::Wide => {
                        (FORK + furthest - spacing * index as f32, format!("{into}, trigger: 300"))
                    }
                    Squad::OldNarrow | Squad::OldWide => (
                        road.length() + 150.0 * index as f32,
                        format!("{into}, name: {DEPARTED:?}"),
                    ),
                };
                let tanks = self.tanks(key, squad);
                self.squad(&name, &tanks, driven, &fields);
            }
        }
        richer
    }

    fn tanks(&mut self, key: LandKey, squad: Squad) -> String {
        let is_armoured = key.number >= ARMOUR_FROM && self.random.random_bool(0.5);
        match squad {
            Squad::Narrow => list(vec!["Light"; self.random.random_range(4..=5)]),
            Squad::Wide => list([if is_armoured { "Ironclad" } else { "Hauler" }; 3]),
            // Two tanks leave as much of a trail as a longer line, since they weave in two lanes.
            Squad::OldNarrow => list(["Scout"; 2]),
            Squad::OldWide => list(["Hauler"; 2]),
        }
    }

    /// Its last tank has come `driven` metres.
    fn squad(&mut self, path: &str, tanks: &str, driven: f32, fields: &str) {
        let head_start = (driven / SPEED).round();
        self.text.thing(format!(
            "Convoy(path: {path:?}, tanks: {tanks}, head_start: {head_start}, speed: {SPEED}, {fields})"
        ));
    }
}

fn lane(road: &RouteLeg, length: f32, right: impl Fn(f32) -> f32) -> String {
    let gaps = (length / 130.0).ceil();
    let distances = (0..=gaps as u32).map(|index| length * index as f32 / gaps);
    list(distances.map(|distance| road.at(distance, right(distance))))
}
