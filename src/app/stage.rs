//! Shows a run: the world, and the HUD over it.

use super::Run;
use super::controls::{Bindings, Device, legend};
use super::settings::Settings;
use crate::geom::Pose;
use crate::level::{CRAFT_RADIUS, Files, Problems};
use crate::sim::Sim;
use crate::view::hud::{Hud, Scene};
use crate::view::ink::Ink;
use crate::view::{Eye, Ghost, Quality, Shot, View};
use glam::{Vec3, Vec3Swizzles};

/// Ticks by which the camera trails a flight that is shown from its poses.
const TRAIL: f32 = 36.0;
/// Metres. A tank that is further under the ground is on its way into a mouth.
const DEEPEST_DIG: f32 = 8.0;

/// Needs a window.
pub struct Stage {
    pub view: View,
    pub ink: Ink,
    hud: Hud,
}

impl Stage {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        Ok(Self { view: View::new(files, quality)?, ink: Ink::default(), hud: Hud::default() })
    }

    /// After a new level, a reload or a restart.
    pub fn show(&mut self, run: &Run) {
        self.view.show(&run.sim);
        self.hud.clear();
    }

    pub fn tick(&mut self, run: &Run) {
        self.view.tick(&run.sim);
        self.hud.tick(&run.sim);
    }

    /// The game's own camera, in this window.
    pub fn eye(&self, run: &Run, between: f32) -> Eye {
        let (width, height) = macroquad::miniquad::window::screen_size();
        self.view.camera.eye(&run.sim, between, width.max(1.0) / height.max(1.0))
    }

    pub fn draw_world(&mut self, run: &Run, mut shot: Shot) -> Eye {
        if let Some((replay, _)) = run.stale_replay() {
            let (track, level) = (&replay.track, run.sim.level());
            let tick =
                run.elapsed().min(replay.ticks().saturating_sub(8)) as f32 - 1.0 + shot.between;
            shot.stand_in = track.at(level, tick).map(|craft| surfaced(craft, &run.sim));
            shot.eye = shot.eye.or(shot.stand_in.map(|craft| {
                let pose = follow(craft, track.beside(level, tick - TRAIL, craft));
                Eye { zone: craft.zone, pose, ..self.eye(run, 1.0) }
            }));
        }
        shot.ghost = shot.ghost.map(|ghost| surfaced(ghost, &run.sim));
        self.view.draw(&run.sim, &shot)
    }

    /// A flight that is shown from its poses has no shields or score to show.
    pub fn draw_hud(&mut self, run: &Run, scene: &Scene, size: f32) {
        if run.stale_replay().is_none() {
            self.ink.begin(size);
            self.hud.draw(&mut self.ink, &run.sim, scene);
            self.ink.end();
        }
    }

    /// The last tick as a player at the keyboard would see it.
    pub fn draw_still(&mut self, run: &Run) {
        let eye = self.draw_world(run, Shot { between: 1.0, ..Shot::default() });
        let bindings = Bindings::default();
        let names = legend(Device::Keyboard, &Settings::default(), &bindings);
        let scene = Scene { eye, between: 1.0, names, ghost_gap: None, flashes: true };
        self.draw_hud(run, &scene, 1.0);
    }
}

/// A recorded tank drove through craters that this run has not dug.
fn surfaced(mut craft: Ghost, sim: &Sim) -> Ghost {
    if let Some(ground) = sim.ground(craft.zone).filter(|_| craft.fold > 0.5) {
        let at = &mut craft.pose.position;
        at.y = (ground.height(at.xz()) + CRAFT_RADIUS).clamp(at.y, at.y + DEEPEST_DIG);
    }
    craft
}

/// Where the craft has just been is sure to be clear of walls.
fn follow(craft: Ghost, earlier: Option<Ghost>) -> Pose {
    let at = craft.pose.position;
    let back = earlier.map_or(Vec3::ZERO, |earlier| earlier.pose.position - at);
    let back = (back - craft.pose.forward()).normalize_or_zero();
    let eye = at + back * 16.0 + Vec3::Y * 5.0;
    Pose::looking(eye, at + Vec3::Y * 3.0 - eye, Vec3::Y)
}
