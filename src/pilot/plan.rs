//! What a pilot is going for.

use super::perception::Perception;
use crate::content::Defence;
use crate::geom::{Pose, path::Path};
use crate::level::{CRAFT_RADIUS, Gate, Mouth};
use crate::sim::FormKind;
use glam::{Vec3, Vec3Swizzles};

#[derive(Clone, Copy, Debug)]
pub enum Plan {
    /// Fly on.
    Cruise,
    /// Go towards a point, with `room` metres to go before anything needs care.
    Travel {
        aim: Vec3,
        room: f32,
    },
    /// Fly through a point.
    Touch(Vec3),
    Drive(Vec3),
    /// Pass through a pose along its forward axis, from a straight approach of `run_up` metres.
    /// `is_low`: whether it is wide and low enough to pass on treads or on the wing.
    Align {
        pose: Pose,
        run_up: f32,
        is_low: bool,
    },
    /// Keep to a path, by steering for this point on it.
    Follow(Vec3),
    /// Stay on the rail.
    Grind,
    Strafe {
        at: Vec3,
        velocity: Vec3,
        flies: bool,
    },
    Shell(Vec3),
}

impl Plan {
    pub fn align(pose: Pose, run_up: f32) -> Self {
        Self::Align { pose, run_up, is_low: false }
    }

    pub fn enter(mouth: &Mouth, is_sealed: bool) -> Self {
        if is_sealed { Self::Shell(mouth.pose.position) } else { Self::align(mouth.pose, 110.0) }
    }

    pub fn follow(path: &Path, distance: f32, speed: f32) -> Self {
        Self::Follow(path.position(distance + 0.45 * speed.max(40.0)))
    }

    pub fn attack(
        at: Vec3,
        velocity: Vec3,
        defence: Defence,
        flies: bool,
        seen: &Perception,
    ) -> Self {
        let onward = Self::Travel { aim: at, room: f32::INFINITY };
        match defence {
            // There is no turning back in a chase, so it takes what it can in passing.
            _ if seen.is_chase()
                && !flies
                && at.distance(seen.position()) < 150.0
                && (at - seen.position()).dot(seen.craft.velocity) < 40.0 * seen.craft.speed =>
            {
                Self::Cruise
            }
            _ if seen.is_chase() && !flies => onward,
            Defence::Armour => Self::Shell(at),
            Defence::Field if seen.craft.form == FormKind::Rail => Self::Grind,
            Defence::Field => seen
                .rail_near(at)
                .map_or(Self::Travel { aim: at, room: 0.0 }, |rail| Self::board(rail, seen)),
            _ => Self::Strafe { at, velocity, flies },
        }
    }

    /// Gets on to a rail, or stays on it.
    pub fn board(rail: &Path, seen: &Perception) -> Self {
        if seen.craft.form == FormKind::Rail {
            return Self::Grind;
        }
        let closest = rail.closest(seen.position());
        let is_alongside = closest.gap < 45.0
            && closest.distance < rail.length() - 60.0
            && rail.frame(closest.distance).forward.dot(seen.craft.velocity) > 0.0;
        if rail.is_closed() || is_alongside && closest.distance > 0.0 {
            return Self::follow(rail, closest.distance, seen.craft.speed);
        }
        Self::align(rail.frame(0.0).pose() * Pose::at(Vec3::Y * CRAFT_RADIUS), 90.0)
    }

    /// Metres that can be covered at any speed and height, before the plan needs care.
    pub fn room(self, seen: &Perception) -> f32 {
        let distance = |to: Vec3| to.xz().distance(seen.position().xz());
        match self {
            Self::Cruise | Self::Align { is_low: true, .. } => f32::INFINITY,
            Self::Travel { room, .. } => room,
            Self::Align { pose, run_up, .. } => distance(pose.position) - run_up,
            Self::Touch(at) | Self::Drive(at) => distance(at) - 80.0,
            Self::Strafe { at, .. } | Self::Shell(at) => distance(at) - 180.0,
            Self::Follow(_) | Self::Grind => 0.0,
        }
    }
}

/// Chooses which way to pass through a gate.
#[derive(Clone, Default)]
pub struct GateApproach {
    /// The last gate's centre, and the direction chosen for it.
    chosen: Option<(Vec3, Vec3)>,
}

impl GateApproach {
    pub fn plan(&mut self, gate: &Gate, seen: &Perception) -> Plan {
        let (at, axis) = (gate.pose.position, gate.pose.forward());
        let nearer = axis * axis.dot(at - seen.position()).signum();
        // If it chose again each time that it crossed the gate's plane, it would circle for ever.
        let kept = self.chosen.filter(|(it, _)| *it == at && at.distance(seen.position()) < 120.0);
        let (_, way) = *self.chosen.insert(kept.unwrap_or((at, nearer)));
        let is_low = gate.radius >= 15.0 && at.y - seen.height(at.xz()) < 0.75 * gate.radius;
        Plan::Align { pose: Pose::looking(at, way, Vec3::Y), run_up: 50.0, is_low }
    }
}
