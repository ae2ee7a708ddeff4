//! Converts the places written in a level file to positions in a zone.

use crate::geom::angle::lift;
use crate::geom::ground::Ground;
use crate::geom::tube::Tube;
use crate::level::schema::PlaceSpec;
use crate::level::{Space, Zone};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

#[derive(Clone)]
pub enum ZoneCoordinates {
    /// No ground yet. Terrain features use this for their paths.
    Map,
    Land(Ground),
    /// Places are `(right, up, depth)` from the centre line, or `(right, depth)` on the floor.
    Tunnel(Arc<Tube>),
}

impl ZoneCoordinates {
    pub fn of(zone: &Zone) -> Self {
        match &zone.space {
            Space::Land(land) => Self::Land(land.floor.clone()),
            Space::Tunnel(tunnel) => Self::Tunnel(tunnel.tube.clone()),
        }
    }

    /// Where a place is. If it is on the ground and `above` is not given, it is lifted by `default`.
    pub fn point(&self, place: PlaceSpec, above: Option<f32>, default: f32) -> Vec3 {
        let default = if matches!(place, PlaceSpec::Flat(_)) { default } else { 0.0 };
        self.bend(self.unbent(place, above.unwrap_or(default)))
    }

    /// Where a place would be if the tunnel were straight.
    pub fn unbent(&self, place: PlaceSpec, above: f32) -> Vec3 {
        let point = match place {
            PlaceSpec::Exact(point) => self.direction(point),
            PlaceSpec::Flat(flat) => {
                let flat = self.direction(lift(flat, 0.0)).xz();
                lift(flat, self.floor(flat))
            }
        };
        point + Vec3::Y * above
    }

    /// A written vector in the zone's axes: depth runs along −Z.
    pub fn direction(&self, vector: Vec3) -> Vec3 {
        if let Self::Tunnel(_) = self { vector.xy().extend(-vector.z) } else { vector }
    }

    /// The height of the ground, or of a tunnel's floor if the tunnel were straight.
    pub fn floor(&self, flat: Vec2) -> f32 {
        match self {
            Self::Map => 0.0,
            Self::Land(ground) => ground.height(flat),
            Self::Tunnel(tube) => -tube.clear_radius(-flat.y),
        }
    }

    pub fn bend(&self, point: Vec3) -> Vec3 {
        match self {
            Self::Tunnel(tube) => point + tube.centre(-point.z).xy().extend(0.0),
            Self::Map | Self::Land(_) => point,
        }
    }

    /// The inverse of `point`. A point close to the ground becomes a place on the ground.
    pub fn place_of(&self, point: Vec3) -> PlaceSpec {
        match self {
            Self::Tunnel(tube) => {
                PlaceSpec::Exact((point - tube.centre(-point.z)).xy().extend(-point.z))
            }
            Self::Land(ground) if (point.y - ground.height(point.xz())).abs() < 1.5 => {
                PlaceSpec::Flat(point.xz())
            }
            Self::Map | Self::Land(_) => PlaceSpec::Exact(point),
        }
    }
}
