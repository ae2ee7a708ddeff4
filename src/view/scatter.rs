//! Randomness that depends only on place, so that scenery is the same whenever it is built.

use crate::geom::smoothstep;
use glam::{IVec2, Vec2};

/// From 0 to 1, and unlike its neighbours.
pub fn scatter(at: IVec2, salt: u32) -> f32 {
    let place = u64::from(at.x as u32) << 32 | u64::from(at.y as u32);
    let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&place.to_le_bytes(), salt.into());
    (hash >> 40) as f32 / (1 << 24) as f32
}

/// From 0 to 1, changing smoothly over about one unit.
pub fn drift(at: Vec2, salt: u32) -> f32 {
    let corner = at.floor();
    let [east, south] = (at - corner).to_array().map(|share| smoothstep(0.0, 1.0, share));
    let row = |row: i32| {
        let [near, far] =
            [0, 1].map(|step| scatter(corner.as_ivec2() + IVec2::new(step, row), salt));
        near + (far - near) * east
    };
    row(0) * (1.0 - south) + row(1) * south
}
