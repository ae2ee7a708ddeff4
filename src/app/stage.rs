//! Shows a run: the world, and the HUD over it.

use super::Run;
use crate::geom::Pose;
use crate::level::{Files, Problems};
use crate::view::{Eye, Ghost, Quality, Shot, View};
use glam::Vec3;

/// Ticks by which the camera trails a flight that is shown from its poses.
const TRAIL: f32 = 36.0;

/// Needs a window.
pub struct Stage {
    pub view: View,
}

impl Stage {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        Ok(Self { view: View::new(files, quality)? })
    }

    /// After a new level, a reload or a restart.
    pub fn show(&mut self, run: &Run) {
        self.view.show(&run.sim);
    }

    pub fn tick(&mut self, run: &Run) {
        self.view.tick(&run.sim);
    }

    pub fn draw_world(&mut self, run: &Run, mut shot: Shot) -> Eye {
        if let Some((replay, _)) = run.stale_replay() {
            let (track, level) = (&replay.track, run.sim.level());
            let tick =
                run.elapsed().min(replay.ticks().saturating_sub(8)) as f32 - 1.0 + shot.between;
            shot.stand_in = track.at(level, tick);
            let aspect = macroquad::window::screen_width() / macroquad::window::screen_height();
            let spread = self.view.camera.eye(&run.sim, shot.between, aspect).spread;
            shot.eye = shot.eye.or(shot.stand_in.map(|craft| {
                let pose = follow(craft, track.beside(level, tick - TRAIL, craft));
                Eye { zone: craft.zone, pose, spread }
            }));
        }
        self.view.draw(&run.sim, &shot)
    }

    /// The last tick as a player at the keyboard would see it.
    pub fn draw_still(&mut self, run: &Run) {
        self.draw_world(run, Shot { between: 1.0, ..Shot::default() });
    }
}

/// Where the craft has just been is sure to be clear of walls.
fn follow(craft: Ghost, earlier: Option<Ghost>) -> Pose {
    let at = craft.pose.position;
    let back = earlier.map_or(Vec3::ZERO, |earlier| earlier.pose.position - at);
    let back = (back - craft.pose.forward()).normalize_or_zero();
    let eye = at + back * 16.0 + Vec3::Y * 5.0;
    Pose::looking(eye, at + Vec3::Y * 3.0 - eye, Vec3::Y)
}
