//! Ray and sphere casts on the heightfield, against parry3d's.

mod race;

use glam::{UVec2, Vec2, Vec3};
use race::peer::Peer;
use race::scenes::{self, CRAFT, Dice};
use treadwing::geom::angle::{self, lift};
use treadwing::geom::ground::Ground;

/// What is cast, its radius and its length in metres.
const CASTS: [(&str, f32, f32); 6] = [
    ("ray, a bolt's tick", 0.0, 3.0),
    ("ray, to the camera", 0.0, 25.0),
    ("ray, a line of fire", 0.0, 220.0),
    ("ray, to the horizon", 0.0, 900.0),
    ("sphere, a tick", CRAFT, 0.8),
    ("sphere, a look ahead", CRAFT, 60.0),
];

/// Moves that start near the ground, where casts are costly, and stay on the map.
fn moves(ground: &Ground, radius: f32, length: f32) -> Vec<(Vec3, Vec3)> {
    let mut dice = Dice::new(1);
    let one = |_| {
        let at = dice.within(Vec2::splat(length + 9.0), ground.size() - length - 9.0);
        let above = radius / ground.normal(at).y + dice.between(0.0, length.min(120.0) / 2.0);
        let from = lift(at, ground.height(at) + above);
        (from, from + angle::direction(dice.between(0.0, 6.3), dice.between(-0.6, 0.2)) * length)
    };
    (0..4000).map(one).collect()
}

fn main() {
    for side in [257, 4097] {
        let ground = scenes::hills(1, UVec2::splat(side), 8.0, 120.0);
        let peer = Peer::ground(&ground);
        for (name, radius, length) in CASTS {
            let moves = moves(&ground, radius, length);
            let ours = |from, to| ground.cast(from, to, radius).is_some();
            let theirs = |from, to| peer.cast(from, to, radius).is_some();
            race::race(&format!("{side}² {name}"), &moves, ours, theirs);
        }
    }
}
