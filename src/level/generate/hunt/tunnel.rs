//! The tunnel into each land: obstacles, and then a bend from which neither end can be seen.

use super::LandKey;
use super::layout::{Layout, SIDES};
use crate::content::Content;
use crate::geom::angle;
use crate::geom::tube::ObstacleKind;
use crate::level::HuntLand;
use crate::level::generate::Generator;
use crate::level::generate::route::{MapPoint, list};
use crate::level::generate::tunnels::{PATTERNS, SET_BACK};

/// Metres of a segment, and sideways for each segment of the bend.
const SEGMENT: f32 = 20.0;
const BEND: f32 = 8.0;
/// Segments before the first obstacle's run, in each of those runs, and from them to the swap.
const LEAD_IN: u32 = 2;
const RUN: u32 = 5;
const TO_SWAP: u32 = 4;

/// Of the tunnel into this land from one side of the last, or with no side, as this land has it.
pub fn name(key: LandKey, side: &str) -> String {
    format!("{} {side}", HuntLand::arrival_name(key.number)).trim_end().into()
}

fn obstacle_count(key: LandKey) -> u32 {
    (1 + key.number / 4).min(3)
}

/// Where the levels are swapped, in the tunnel into this land.
pub fn swap_depth(key: LandKey) -> f32 {
    (LEAD_IN + RUN * obstacle_count(key) + TO_SWAP) as f32 * SEGMENT
}

/// Everything but its mouths. Nothing beyond the obstacles changes with time, since each land has
/// its own clock.
fn walls(key: LandKey) -> String {
    let mut tunnel = key.generator("tunnel");
    let (sides, size) = (tunnel.pick(&[5, 6, 8, 10, 12]), tunnel.pick(&[24, 26, 28]));
    let mut runs =
        vec![format!("(repeat: {LEAD_IN}, sides: {sides}, width: {size}, height: {size})")];
    let mut obstacles = ObstacleKind::ALL.to_vec();
    // A broken door would be whole again after the swap.
    obstacles.retain(|&kind| kind != ObstacleKind::Door);
    for _ in 0..obstacle_count(key) {
        let (obstacle, turn) = (tunnel.pick(&obstacles), tunnel.random_whole(0, 3) * 90.0);
        let (right, up) = (tunnel.random_whole(-3, 3), tunnel.random_whole(-2, 2));
        runs.push(format!(
            "(repeat: {RUN}, offset: ({right}, {up}), light: Chasing, obstacle: {obstacle:?}, turn: {turn})"
        ));
    }
    let way = angle::flat(tunnel.random_whole(0, 359).to_radians()) * BEND;
    for (repeat, offset) in [(2, way), (6, way), (3, -way), (2, -way), (3, way * 0.0)] {
        runs.push(format!("(repeat: {repeat}, offset: {}, light: Steady)", MapPoint(offset)));
    }
    let palette = format!("{}-tunnel", tunnel.world);
    let has_own = Content::built_in().worlds.palettes.contains_key(&palette);
    let palette = if has_own { &palette } else { "tunnel" };
    let patterns = list([tunnel.pick(&PATTERNS), tunnel.pick(&PATTERNS)]);
    format!("palette: {palette:?}, patterns: {patterns}, segments: {}", list(runs))
}

impl Generator<'_> {
    /// The entries for the tunnel that arrives, and the two that leave.
    pub(super) fn hunt_tunnels(&mut self, key: LandKey, layout: &Layout) -> Vec<String> {
        let [here, spare] =
            [key.is_cave(), !key.is_cave()].map(|it| if it { ", cave: \"cave\"" } else { "" });
        let (at, heading) = (layout.trunk.at(-SET_BACK, 0.0), layout.trunk.heading(0.0));
        let mut tunnels = vec![format!(
            "{:?}: (entrance: (at: (200, 110){spare}), exit: (at: {at}, heading: {heading}, pitch: 8{here}), {})",
            name(key, ""),
            walls(key)
        )];
        let seal = if key.has_boss() { ", seal: Lock" } else { "" };
        for ((side, branch), x) in SIDES.iter().zip(&layout.branches).zip([120, 280]) {
            let end = branch.length();
            let (at, heading) = (branch.at(end + SET_BACK, 0.0), branch.heading(end));
            self.text.peaks.push(format!(
                "Peak(at: {}, radius: 260, height: 150)",
                branch.at(end + 220.0, 0.0)
            ));
            self.landmarks(branch, end - 10.0);
            tunnels.push(format!(
                "{:?}: (entrance: (at: {at}, heading: {heading}, pitch: -8{seal}{here}), exit: (at: ({x}, 290){spare}), {})",
                name(key.next(), side),
                walls(key.next())
            ));
        }
        tunnels
    }
}
