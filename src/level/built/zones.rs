//! Lands, tunnels and the mouths that join them.

use super::{MouthId, ZoneId};
use crate::content::Palette;
use crate::geom::Pose;
use crate::geom::ground::Ground;
use crate::geom::sweep::Hit;
use crate::geom::tube::{Obstacle, Tube};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The surface, a cave or a tunnel, each with its own coordinates.
#[derive(Debug)]
pub struct Zone {
    pub name: String,
    pub palette: Palette,
    /// Equal fingerprints mean equal geometry, so a reload need not mesh it again.
    pub fingerprint: u64,
    pub space: Space,
}

#[derive(Debug)]
pub enum Space {
    Land(Land),
    Tunnel(Tunnel),
}

impl Zone {
    /// Sweeps a sphere against the floor, roof or walls, over `seconds` starting at `time`.
    /// `floor` is a land's, with its craters.
    pub fn cast(
        &self,
        floor: Option<&Ground>,
        [from, to]: [Vec3; 2],
        radius: f32,
        time: f32,
        seconds: f32,
    ) -> Option<Hit> {
        match &self.space {
            Space::Tunnel(tunnel) => tunnel.tube.cast(from, to, radius, time, seconds),
            Space::Land(land) => {
                let below = floor?.cast(from, to, radius);
                let above = land.roof.as_ref().and_then(|it| it.cast_from_below(from, to, radius));
                below.into_iter().chain(above).min_by(|a, b| a.fraction.total_cmp(&b.fraction))
            }
        }
    }

    pub fn land(&self) -> Option<&Land> {
        match &self.space {
            Space::Land(land) => Some(land),
            Space::Tunnel(_) => None,
        }
    }

    pub fn tunnel(&self) -> Option<&Tunnel> {
        match &self.space {
            Space::Tunnel(tunnel) => Some(tunnel),
            Space::Land(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct Land {
    /// Before any crater; the simulation digs in a copy.
    pub floor: Ground,
    /// A cave has one, which comes down to meet the floor at the map's edge.
    pub roof: Option<Ground>,
    /// The height at which the craft turns itself back down.
    pub ceiling: f32,
}

#[derive(Debug)]
pub struct Tunnel {
    pub tube: Arc<Tube>,
    /// One for each segment.
    pub looks: Vec<WallStyle>,
    /// In order of depth.
    pub obstacles: Vec<Obstacle>,
    pub entrance: MouthId,
    pub exit: MouthId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WallStyle {
    pub pattern: WallPattern,
    pub light: Option<TunnelLight>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WallPattern {
    #[default]
    Plain,
    Stripes,
    Checks,
    Ribs,
    Spiral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TunnelLight {
    Steady,
    Flickering,
    Chasing,
}

/// Where a tunnel meets a land: a rigid transform between their coordinates.
#[derive(Debug)]
pub struct Mouth {
    pub land: ZoneId,
    pub tunnel: ZoneId,
    pub end: MouthEnd,
    /// The ring's centre in the land, facing the way that the craft travels.
    pub pose: Pose,
    /// Takes the tunnel's coordinates to the land's.
    pub to_land: Pose,
    /// The outline in `pose`'s XY plane, anticlockwise.
    pub ring: Vec<Vec2>,
    /// The largest circle inside the ring.
    pub radius: f32,
    pub seal: Option<Seal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouthEnd {
    Entrance,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seal {
    /// Broken by shells.
    Armour,
    /// Opened by a goal.
    Lock,
}
