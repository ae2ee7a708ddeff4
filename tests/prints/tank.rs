//! A hull that moves exactly as it is told.

use glam::Vec2;
use treadwing::geom::angle;
use treadwing::sim::prints::{GAUGE, GroundPose, Links, Prints, TrackStep};
use treadwing::sim::{DT, Serial};

/// Speeds in the hull's frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub ahead: f32,
    pub right: f32,
    /// Clockwise from above.
    pub turn: f32,
    pub belts: [f32; 2],
}

impl Motion {
    /// With each belt matching the ground under its middle.
    pub fn gripping(ahead: f32, turn: f32) -> Self {
        let belts = [ahead + turn * GAUGE / 2.0, ahead - turn * GAUGE / 2.0];
        Self { ahead, right: 0.0, turn, belts }
    }

    pub fn shoved(right: f32) -> Self {
        Self { right, ..Self::default() }
    }

    pub fn carry(self, from: GroundPose, seconds: f32) -> GroundPose {
        let half_turn = angle::unit(self.turn * seconds / 2.0);
        let midway = half_turn.rotate(from.facing);
        let position = from.position + midway.rotate(Vec2::new(self.ahead, self.right)) * seconds;
        GroundPose { position, facing: half_turn.rotate(midway).normalize() }
    }
}

pub const ORIGIN: GroundPose = GroundPose { position: Vec2::ZERO, facing: Vec2::X };

pub struct Tank {
    pub serial: Serial,
    pub ground_pose: GroundPose,
    pub links: Links,
    pub ticks: u32,
}

impl Tank {
    pub fn new(serial: u32, ground_pose: GroundPose) -> Self {
        Self { serial: Serial(serial), ground_pose, links: Links::default(), ticks: 0 }
    }

    pub fn drive(&mut self, prints: &mut Prints, motion: Motion, ticks: u32) {
        for _ in 0..ticks {
            let (from, to) = (self.ground_pose, motion.carry(self.ground_pose, DT));
            (self.ground_pose, self.ticks) = (to, self.ticks + 1);
            let (belts, time) = (motion.belts.map(|belt| belt * DT), self.ticks as f32 * DT);
            let step = TrackStep { from, to, belts, source: self.serial, is_hostile: true, time };
            prints.stamp(&mut self.links, &step);
        }
    }
}

/// Motions, each with the ticks that it lasts.
pub type Route = [(Motion, u32)];

pub fn prints_of(route: &Route) -> Prints {
    let (mut prints, mut tank) = (Prints::default(), Tank::new(0, ORIGIN));
    for &(motion, ticks) in route {
        tank.drive(&mut prints, motion, ticks);
    }
    prints
}
