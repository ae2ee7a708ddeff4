//! A cave's light: clusters of glowing crystal that hang from its roof.

use crate::content::Palette;
use crate::geom::angle::{self, lift};
use crate::geom::ground::{Ground, rectangle};
use crate::geom::smoothstep;
use crate::view::mesh::Mesh;
use crate::view::noise::{hash_noise, value_noise};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;
use std::sync::Arc;

/// Metres between lamps, unless the cave is so wide that there would be too many.
const SPACING: f32 = 130.0;
const MAX_ACROSS: f32 = 48.0;
/// The least gap from floor to roof in which a lamp is placed.
const HEADROOM: f32 = 18.0;

#[derive(Clone, Copy, Debug)]
struct Lamp {
    root: Vec3,
    /// From the roof down to the floor.
    drop: f32,
    colour: Vec3,
}

/// At most one in each square of a grid.
#[derive(Clone, Debug)]
pub struct CaveLamps {
    squares: Arc<[Option<Lamp>]>,
    last: IVec2,
    spacing: f32,
}

impl CaveLamps {
    pub fn new(floor: &Ground, roof: &Ground, palette: &Palette) -> Self {
        let spacing = SPACING.max(floor.size().max_element() / MAX_ACROSS);
        let last = (floor.size() / spacing).as_ivec2();
        let lamp = |square: IVec2| {
            let within = Vec2::new(hash_noise(square, 10), hash_noise(square, 11));
            let place = (square.as_vec2() + 0.15 + 0.7 * within) * spacing;
            let root = lift(place, roof.height(place));
            let drop = root.y - floor.height(place);
            let colour =
                if hash_noise(square, 12) < 0.55 { palette.light.0 } else { palette.glare() };
            (drop > HEADROOM && place.cmplt(floor.size()).all()).then_some(Lamp {
                root,
                drop,
                colour,
            })
        };
        Self { squares: rectangle(IVec2::ZERO, last).map(lamp).collect(), last, spacing }
    }

    /// The colour of a facet of the floor or the roof.
    pub fn colour(&self, palette: &Palette, centre: Vec3, normal: Vec3, grain: f32) -> Vec3 {
        let square = (centre.xz() / self.spacing).floor().as_ivec2();
        let near = rectangle((square - 1).max(IVec2::ZERO), (square + 1).min(self.last));
        let lamps = near.filter_map(|at| self.squares[(at.y * (self.last.x + 1) + at.x) as usize]);
        let shine = |lamp: Lamp| {
            let to_lamp = lamp.root - Vec3::Y * lamp.drop * 0.4 - centre;
            let fade = (1.0 - to_lamp.xz().length() / (self.spacing * 0.95)).max(0.0);
            lamp.colour * fade * fade * (0.15 + normal.dot(to_lamp.normalize_or_zero()).max(0.0))
        };
        let light: Vec3 = lamps.map(shine).sum();
        let is_floor = smoothstep(-0.3, 0.9, normal.y);
        let sideways = normal.dot(palette.sun_direction().with_y(0.0).normalize_or_zero());
        let ambient = (0.1 + 0.36 * is_floor + 0.4 * sideways + 0.08 * grain).max(0.0);
        let rock = palette.shade.0.lerp(palette.lit.0, ambient);
        let glowing = rock + (1.0 - rock) * (light * (0.85 + 0.3 * grain)).min(Vec3::ONE) * 0.8;
        // Veins of ore cross the roof and the walls.
        let vein = smoothstep(0.035, 0.0, (value_noise(centre.xz() / 90.0, 13) - 0.5).abs());
        glowing.lerp(palette.peak.0, 0.7 * vein * grain * (1.0 - is_floor))
    }

    /// The crystals themselves. They are short, since nothing collides with them.
    pub fn crystals(&self) -> impl Iterator<Item = Mesh> {
        self.squares.chunks(4).map(|lamps| {
            let mut mesh = Mesh::default();
            lamps.iter().flatten().for_each(|lamp| lamp.crystals(&mut mesh));
            mesh
        })
    }
}

impl Lamp {
    fn crystals(&self, mesh: &mut Mesh) {
        let longest = (self.drop * 0.2).min(16.0);
        for shard in 0..5 {
            let chance = |seed| hash_noise(self.root.xz().as_ivec2() + shard, seed);
            let heading = TAU * (shard as f32 + chance(0)) / 4.0;
            let (lean, length) = match shard {
                0 => (0.0, longest),
                _ => (0.45 + 0.4 * chance(1), longest * (0.5 + 0.35 * chance(2))),
            };
            let along = angle::direction(heading, lean - TAU / 4.0);
            let (across, up) = along.any_orthonormal_pair();
            let (root, tip) = (self.root - along * length, self.root + along * length);
            let waist = [across, up, -across, -up]
                .map(|out| self.root + along * length * 0.45 + out * length * 0.17);
            for side in 0..4 {
                let (a, b) = (waist[side], waist[(side + 1) % 4]);
                let glow = |white: f32| self.colour.lerp(Vec3::ONE, white).extend(0.2);
                mesh.triangle([a, b, tip], glow(0.25 + 0.17 * side as f32));
                mesh.triangle([b, a, root], glow(0.08 * side as f32));
            }
        }
    }
}
