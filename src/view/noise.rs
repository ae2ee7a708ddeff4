//! Noise that depends only on position, so that a mesh is the same whenever it is built.

use crate::geom::smoothstep;
use glam::{IVec2, Vec2};

/// White noise from 0 to 1.
pub fn hash_noise(at: IVec2, seed: u32) -> f32 {
    let place = u64::from(at.x as u32) << 32 | u64::from(at.y as u32);
    let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&place.to_le_bytes(), seed.into());
    (hash >> 40) as f32 / (1 << 24) as f32
}

/// From 0 to 1, changing smoothly over about one unit.
pub fn value_noise(at: Vec2, seed: u32) -> f32 {
    let corner = at.floor();
    let [east, south] = (at - corner).to_array().map(|fraction| smoothstep(0.0, 1.0, fraction));
    let row = |row: i32| {
        let [near, far] =
            [0, 1].map(|step| hash_noise(corner.as_ivec2() + IVec2::new(step, row), seed));
        near + (far - near) * east
    };
    row(0) * (1.0 - south) + row(1) * south
}
