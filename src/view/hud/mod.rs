//! What is drawn over the world during play. It keeps to the top edge, clear of thumbs.

mod bearings;
mod gauges;
mod messages;
mod pointers;
mod popups;

pub use bearings::{Bearings, Hint};

use super::Eye;
use super::doorways;
use super::ink::Ink;
use crate::level::Spot;
use crate::sim::{DT, Sim};
use gauges::Gauges;
use glam::{Vec2, Vec3};
use messages::Messages;
use pointers::Pointers;
use popups::Popups;

/// What prompts call the controls of the device in use.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    pub fire: &'a str,
    pub boost: &'a str,
    pub steer: &'a str,
    pub up: &'a str,
    pub down: &'a str,
}

/// What the HUD needs to know of a frame, besides the simulation.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub eye: Eye,
    pub between: f32,
    pub names: Names<'a>,
    /// Seconds behind the ghost.
    pub ghost_gap: Option<f32>,
    pub flashes: bool,
}

#[derive(Default)]
pub struct Hud {
    bearings: Bearings,
    gauges: Gauges,
    messages: Messages,
    pointers: Pointers,
    popups: Popups,
}

impl Hud {
    /// At every start and restart.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// After every tick.
    pub fn tick(&mut self, sim: &Sim) {
        self.bearings.tick(sim);
        self.gauges.tick(sim);
        self.messages.tick(sim);
        self.pointers.tick(sim);
        self.popups.tick(sim);
    }

    pub fn draw(&self, ink: &mut Ink, sim: &Sim, scene: &Scene) {
        let (craft, eye) = scene.craft(sim);
        self.pointers.draw(ink, sim, scene, &eye, craft);
        self.bearings.draw(ink, &eye, craft);
        self.popups.draw(ink, &eye, craft);
        self.gauges.draw(ink, sim, scene);
        self.messages.draw(ink, sim, scene);
    }
}

/// Where a point in the eye's zone shows on a screen of `size`, unless it is behind the eye.
pub fn project(eye: &Eye, point: Vec3, size: Vec2) -> Option<Vec2> {
    let local = eye.pose.inverse().point(point);
    (local.z < -0.1)
        .then(|| (Vec2::new(local.x, -local.y) / (eye.spread * -local.z) + 1.0) * size / 2.0)
}

impl Scene<'_> {
    /// The eye in the coordinates of a zone that it is in, or is about to follow the craft into.
    fn eye_in(&self, sim: &Sim, spot: Spot) -> Eye {
        let carry = doorways::carry(sim.level(), self.eye.zone, spot.zone, spot.position);
        Eye { zone: spot.zone, pose: carry.unwrap_or_default() * self.eye.pose, ..self.eye }
    }

    /// The craft's place between ticks, and the eye in the same zone.
    fn craft(&self, sim: &Sim) -> (Vec3, Eye) {
        let craft = sim.craft();
        let position = craft.last.position.lerp(craft.pose.position, self.between);
        (position, self.eye_in(sim, Spot { zone: craft.zone, position }))
    }
}

/// Falls from 1 to 0 after something has happened.
#[derive(Clone, Copy, Default)]
struct Glow(f32);

impl Glow {
    fn tick(&mut self, happened: bool, seconds: f32) {
        self.0 = if happened { 1.0 } else { (self.0 - DT / seconds).max(0.0) };
    }
}

/// Such as `48,200`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Pose;
    use crate::level::ZoneId;

    #[test]
    fn points_project_from_the_top_left_and_not_from_behind() {
        let eye = Eye { zone: ZoneId::SURFACE, pose: Pose::IDENTITY, spread: Vec2::new(1.0, 0.5) };
        let size = Vec2::new(800.0, 400.0);
        assert_eq!(project(&eye, Vec3::new(-10.0, 5.0, -10.0), size), Some(Vec2::ZERO));
        assert_eq!(project(&eye, Vec3::NEG_Z, size), Some(size / 2.0));
        assert_eq!(project(&eye, Vec3::Z, size), None);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 48_200, 1_002_003].map(grouped), ["0", "999", "48,200", "1,002,003"]);
    }
}
