//! A land's shape: its noise, the heights of its roads, and what divides and surrounds them.

use super::LandKey;
use super::layout::{FORK, HILL_END, Layout};
use crate::content::NoiseStyle;
use crate::level::generate::Generator;
use crate::level::generate::route::{MapPoint, list};
use rand::Rng;

/// All in metres.
#[derive(Clone, Copy)]
struct Relief {
    style: NoiseStyle,
    height: u16,
    scale: u16,
    /// The road's height at the arrival, at the fork, and at each mouth.
    floors: [f32; 4],
    width: f32,
    bank: f32,
}

const fn relief(noise: (NoiseStyle, u16, u16), floors: [f32; 4], width: f32, bank: f32) -> Relief {
    Relief { style: noise.0, height: noise.1, scale: noise.2, floors, width, bank }
}

const OPEN_RELIEFS: [Relief; 11] = {
    use NoiseStyle::*;
    [
        // A slot canyon, a mountain pass, and a plain with buttes.
        relief((Mesas, 300, 1500), [10.0; 4], 125.0, 45.0),
        relief((Peaks, 520, 950), [70.0, 30.0, 20.0, 60.0], 150.0, 210.0),
        relief((Mesas, 130, 330), [12.0; 4], 260.0, 60.0),
        // A forest of needles, and a few huge ones.
        relief((Spires, 230, 300), [30.0; 4], 135.0, 50.0),
        relief((Spires, 520, 1100), [70.0; 4], 220.0, 90.0),
        // A causeway over low land, and one that runs between summits.
        relief((Dunes, 90, 420), [150.0, 130.0, 120.0, 120.0], 130.0, 130.0),
        relief((Peaks, 380, 520), [240.0, 220.0, 200.0, 230.0], 135.0, 110.0),
        // A long descent, and roads that part in height.
        relief((Hills, 230, 480), [330.0, 230.0, 30.0, 30.0], 160.0, 170.0),
        relief((Mesas, 240, 700), [130.0, 110.0, 10.0, 170.0], 140.0, 90.0),
        // Open dunes, and steep domes.
        relief((Dunes, 150, 900), [30.0; 4], 200.0, 200.0),
        relief((Hills, 240, 260), [50.0, 30.0, 30.0, 10.0], 150.0, 110.0),
    ]
};

/// Ground that is higher than the roof makes pillars and walls.
const CAVE_RELIEFS: [Relief; 4] = {
    use NoiseStyle::*;
    [
        relief((Spires, 330, 330), [25.0; 4], 140.0, 50.0),
        relief((Hills, 330, 500), [10.0; 4], 135.0, 70.0),
        relief((Mesas, 110, 300), [10.0; 4], 220.0, 60.0),
        relief((Peaks, 150, 300), [50.0, 30.0, 5.0, 5.0], 160.0, 100.0),
    ]
};

/// What stands between the branches, and hides each from the other.
#[derive(Clone, Copy)]
enum Divider {
    Ridge,
    Volcano,
    Teeth,
    Table,
    Ziggurat,
    Horn,
    Walls,
}

const DIVIDERS: [Divider; 7] = {
    use Divider::*;
    [Ridge, Volcano, Teeth, Table, Ziggurat, Horn, Walls]
};

/// Each with its usual height.
const MONUMENTS: [Option<(&str, f32)>; 9] = [
    Some(("Obelisk", 210.0)),
    Some(("Crystal", 130.0)),
    Some(("Mast", 190.0)),
    Some(("Silo", 100.0)),
    Some(("Pine", 140.0)),
    Some(("Cactus", 130.0)),
    None,
    None,
    None,
];

impl Generator<'_> {
    /// Adds the features, and returns the terrain's other fields.
    pub(super) fn relief(&mut self, key: LandKey, layout: &Layout) -> String {
        let reliefs = if key.is_cave() { &CAVE_RELIEFS[..] } else { &OPEN_RELIEFS };
        let Relief { style, height, scale, floors, width, bank } = key.deal("relief", reliefs);
        let [arrival, fork, mut left, mut right] = floors;
        if self.random.random() {
            (left, right) = (right, left);
        }
        // The branches meet again in an arena, which is level.
        let ends = if layout.arena.is_some() { [fork; 2] } else { [left, right] };
        self.divider(key.deal("divider", &DIVIDERS), layout, fork.max(ends[0]).max(ends[1]));
        let [left, right] = &layout.branches;
        for (leg, floor, end, width) in [
            (&layout.trunk, arrival, fork, width.max(150.0)),
            (left, fork, ends[0], width),
            (right, fork, ends[1], width),
        ] {
            let (name, rise) = (&leg.name, end - floor);
            self.text.paths.push(format!("{name:?}: Ground({})", leg.points()));
            self.text.floors.push(format!(
                "Valley(path: {name:?}, width: {width}, bank: {bank}, floor: {floor}, rise: {rise})"
            ));
            for kind in self.settings.props.iter().map(|prop| prop.value) {
                let (count, seed) = (self.random_whole(4, 22), self.random_whole(1, 99));
                self.text.scenery.push(format!(
                    "Scatter(kind: {kind}, count: {count}, near: {name:?}, seed: {seed})"
                ));
            }
        }
        self.hunt_swells(layout);
        self.monuments(key, layout);
        if let Some(arena) = layout.arena {
            self.boss_arena(key, MapPoint(arena), fork);
        }
        let (seed, size) = (self.random_whole(1, 9999), MapPoint(layout.size));
        format!(
            "source: Noise(seed: {seed}, size: {size}, scale: {scale}, style: {style:?}), height: {height}"
        )
    }

    /// The fork is level. Each branch then climbs a hill, which shows its prints and hides the rest.
    fn hunt_swells(&mut self, layout: &Layout) {
        let (length, height) = self.pick(&[(185, 19), (225, 22), (225, 26), (280, 30)]);
        let fields = format!(", length: {length}, height: {height}, width: 120, bank: 60");
        self.swells_on("trunk", 60.0, FORK - 130.0, &fields);
        for (side, branch) in layout.branches.iter().enumerate() {
            self.swells_on(
                &branch.name,
                170.0,
                HILL_END,
                ", length: 430, height: 50, vary: 0, width: 120, bank: 80",
            );
            self.swells_on(&branch.name, HILL_END, layout.open_length(side).round(), &fields);
        }
    }

    /// Giant props beside the fork, which give a land its skyline.
    fn monuments(&mut self, key: LandKey, layout: &Layout) {
        let Some((kind, height)) = key.deal("monuments", &MONUMENTS) else { return };
        let height = if key.is_cave() { 0.5 * height } else { height };
        for (branch, side) in layout.branches.iter().zip([-1.0, 1.0]) {
            for distance in [130.0, 330.0, 560.0, 900.0] {
                let at = branch.at(distance, side * self.random_whole(115, 190));
                let height = height * self.random_whole(7, 12) / 10.0;
                self.text.thing(format!("Prop(kind: {kind}, at: {at}, height: {height})"));
            }
        }
    }

    /// `floor` is the height of the highest road beside it.
    fn divider(&mut self, divider: Divider, layout: &Layout, floor: f32) {
        let wide: Vec<_> = layout.middle.iter().filter(|(_, room)| *room > 150.0).collect();
        let line = list(wide.iter().map(|(at, _)| MapPoint(*at)));
        self.text.paths.push(format!("\"divider\": Ground({line})"));
        let &(centre, room) = wide[3.min(wide.len() - 1)];
        let (at, room) = (MapPoint(centre), room.round());
        let peak = |at: &MapPoint, radius: f32, height: f32| {
            format!("Peak(at: {at}, radius: {radius:.0}, height: {height:.0})")
        };
        let plateau = |radius: f32, bank: f32, above: f32| {
            let height = floor + above;
            format!("Plateau(at: {at}, radius: {radius:.0}, bank: {bank}, height: {height})")
        };
        let wall = |width: f32, above: f32| {
            let floor = floor + above;
            format!("Valley(path: \"divider\", width: {width}, bank: 50, floor: {floor})")
        };
        let tooth = |(index, (at, _)): (usize, &&(_, f32))| {
            peak(&MapPoint(*at), 95.0, 170.0 + 70.0 * (index % 3) as f32)
        };
        let base = wall(150.0, 25.0);
        self.text.peaks.extend(match divider {
            Divider::Ridge => {
                vec![base, "Ridge(path: \"divider\", width: 320, height: 110)".into()]
            }
            Divider::Volcano => {
                vec![base, peak(&at, 1.5 * room, 520.0), plateau(55.0, 25.0, 190.0)]
            }
            Divider::Teeth => {
                [base].into_iter().chain(wide.iter().enumerate().map(tooth)).collect()
            }
            Divider::Table => vec![wall(210.0, 120.0)],
            Divider::Ziggurat => {
                let tier = |tier: f32| {
                    plateau((room - 60.0) * (1.0 - 0.22 * tier), 14.0, 55.0 * (tier + 1.0))
                };
                [base].into_iter().chain([0.0, 1.0, 2.0, 3.0].map(tier)).collect()
            }
            Divider::Horn => vec![base, peak(&at, 0.9 * room, 480.0)],
            Divider::Walls => vec![base, "Ridge(path: \"divider\", width: 70, height: 190)".into()],
        });
    }
}
