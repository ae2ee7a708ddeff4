//! What the results draw of a hunt: the route through each land, its prints and its craters.

use crate::content::Palette;
use crate::level::HuntLand;
use crate::sim::{EventKind, FormKind, Sim};
use glam::{Vec2, Vec3Swizzles};
use std::collections::BTreeSet;

/// Metres between the route's points.
const ROUTE_STEP: f32 = 24.0;
/// One print is kept in each cell of this many metres along the land and across it.
const PRINT_CELL: Vec2 = Vec2::new(60.0, 20.0);

#[derive(Clone, Debug, Default)]
pub struct HuntMap {
    pub lands: Vec<LandMap>,
    pub metres: f32,
}

/// Places are in metres, with the arrival at the origin and the mouths towards +X.
#[derive(Clone, Debug)]
pub struct LandMap {
    pub palette: Palette,
    /// Each with whether the craft was on treads.
    pub route: Vec<(Vec2, bool)>,
    /// Pieces of enemy trail, each with the scale of its tracks.
    pub prints: Vec<([Vec2; 2], f32)>,
    pub craters: Vec<Vec2>,
    origin: Vec2,
    /// The unit complex number that turns the land's axis to +X.
    turn: Vec2,
}

impl HuntMap {
    /// After each tick. Outside a hunt it stays empty.
    pub fn record(&mut self, sim: &Sim) {
        let Some((land, metres)) = sim.level().hunt.zip(sim.hunt_distance()) else { return };
        self.metres = metres;
        let craft = sim.craft();
        if craft.zone != land.zone {
            return;
        }
        if self.lands.len() < land.number as usize {
            self.lands.push(LandMap::new(land, sim));
        }
        let Some(map) = self.lands.last_mut() else { return };
        let at = map.place(craft.pose.position.xz());
        if map.route.last().is_none_or(|(last, _)| last.distance(at) > ROUTE_STEP) {
            map.route.push((at, craft.form == FormKind::Tread));
        }
        for event in sim.events() {
            if let EventKind::CraterDug { .. } = event.kind {
                map.craters.push(map.place(event.at.position.xz()));
            }
        }
    }
}

impl LandMap {
    fn new(land: HuntLand, sim: &Sim) -> Self {
        let roads = land.roads.map(|road| &sim.level()[road].path);
        let [left, right] = roads.map(|road| road.position(road.length()).xz());
        let origin = roads[0].position(0.0).xz();
        let turn = (left.midpoint(right) - origin).normalize_or(Vec2::X) * Vec2::new(1.0, -1.0);
        let (palette, (route, prints, craters)) =
            (sim.level()[land.zone].palette.clone(), Default::default());
        let mut map = Self { palette, route, prints, craters, origin, turn };
        let (mut cells, Some(prints)) = (BTreeSet::new(), sim.prints(land.zone)) else {
            return map;
        };
        // Every other segment is enough, since each cell is several segments long.
        for stamp in prints.segments().since(0).step_by(2) {
            let ends = [stamp.mark.from, stamp.mark.to].map(|end| map.place(end.position));
            if cells.insert((ends[0] / PRINT_CELL).floor().as_ivec2().to_array()) {
                map.prints.push((ends, prints.source(stamp.source).map_or(1.0, |it| it.scale)));
            }
        }
        map
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.turn.rotate(at - self.origin)
    }
}
