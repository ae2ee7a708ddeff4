//! Sweeps in a tunnel, against parry3d's shape cast on the same triangles.
//!
//! Its mesh stands still even where ours spins, which spares it the cost of moving colliders.

mod race;

use race::peer::Peer;
use race::scenes::{self, CRAFT, Dice, TICK};

fn main() {
    for count in [100, 10_000] {
        for (walls, spins) in [("still", [0.0; 2]), ("spinning", [1.0, -1.5])] {
            let mut dice = Dice::new(1);
            let tube = scenes::winding(&mut dice, count, &spins);
            let peer = Peer::mesh(&scenes::triangles(&tube, 0.0));
            for (name, ticks) in [("a tick", 1.0), ("half a second", 60.0)] {
                let one = |_| {
                    let from = scenes::inside(&mut dice, &tube, 0.0);
                    (from, from + dice.flat(22.0).extend(-70.0) * ticks * TICK)
                };
                let moves: Vec<_> = (0..4000).map(one).collect();
                let ours = |from, to| tube.cast(from, to, CRAFT, 0.0, ticks * TICK).is_some();
                let theirs = |from, to| peer.cast(from, to, CRAFT).is_some();
                race::race(&format!("{count} {walls} segments, {name}"), &moves, ours, theirs);
            }
        }
    }
}
