//! Whether a point is in free space.

use crate::geom::path::Trajectory;
use crate::level::{Space, Zone};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres by which an object may be below the ground with no warning.
const TOLERANCE: f32 = 1.0;

pub struct Obstruction {
    pub location: String,
    pub help: String,
}

impl Obstruction {
    pub fn new(location: &str, point: Vec3, help: impl Into<String>) -> Self {
        let location = format!("{location} at ({:.0}, {:.0})", point.x, point.z);
        Self { location, help: help.into() }
    }
}

pub fn obstruction_at(zone: &Zone, point: Vec3) -> Option<Obstruction> {
    match &zone.space {
        Space::Land(land) => {
            let (flat, size) = (point.xz(), land.floor.size());
            let floor = land.floor.height(flat);
            let roof =
                land.roof.as_ref().map(|roof| roof.height(flat)).filter(|&roof| point.y > roof);
            if flat != flat.clamp(Vec2::ZERO, size) {
                let help = format!("the map runs from (0, 0) to ({}, {})", size.x, size.y);
                Some(Obstruction::new("off the map", point, help))
            } else if point.y < floor - TOLERANCE {
                let depth = floor - point.y;
                let help = format!("the ground there is {floor:.0} m high, {depth:.0} m above it");
                Some(Obstruction::new("under the ground", point, help))
            } else {
                let help = |roof| format!("the roof there is {roof:.0} m high");
                roof.map(|roof| Obstruction::new("above the cave's roof", point, help(roof)))
            }
        }
        Space::Tunnel(tunnel) => {
            let (tube, depth) = (&tunnel.tube, -point.z);
            let pushed = || tube.push_inside(point, 0.0, 0.0);
            let (location, help) = if !(-TOLERANCE..=tube.length() + TOLERANCE).contains(&depth) {
                ("beyond the tunnel's end", format!("it is {:.0} m long", tube.length()))
            } else if pushed().is_some_and(|inside| inside.centre.distance(point) > TOLERANCE) {
                ("outside the tunnel's wall", "a place here is `(right, up, depth)`".to_owned())
            } else {
                return None;
            };
            Some(Obstruction { location: format!("{location} at a depth of {depth:.0} m"), help })
        }
    }
}

/// The first place where a flight leaves the open air. It may end in a mouth, and so in the ground.
pub fn flight_obstruction(zone: &Zone, flight: &Trajectory) -> Option<Obstruction> {
    const LAST_METRES: f32 = 15.0;
    let steps = (flight.from.distance(flight.end()) / 4.0).clamp(8.0, 200.0) as usize;
    let points =
        (1..steps).map(|step| flight.position(flight.duration * step as f32 / steps as f32));
    points
        .filter(|point| point.distance(flight.end()) > LAST_METRES)
        .find_map(|point| obstruction_at(zone, point))
}
