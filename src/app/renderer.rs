//! Draws a run: the world, and the HUD over it.

use super::controls::{Bindings, Device, legend};
use super::run::Run;
use super::settings::Settings;
use crate::data::{Files, Problems};
use crate::geom::Pose;
use crate::level::CRAFT_RADIUS;
use crate::sim::Sim;
use crate::view::canvas::Canvas2d;
use crate::view::hud::{Hud, HudParams};
use crate::view::{Eye, FrameParams, Ghost, Quality, View};
use glam::{Vec3, Vec3Swizzles};

/// Ticks by which the camera trails a flight that is shown from its poses.
const CAMERA_LAG: f32 = 36.0;
/// Metres. A tank that is further under the ground is entering a mouth.
const MAX_LIFT: f32 = 8.0;

/// Needs a window.
pub struct Renderer {
    pub view: View,
    pub canvas: Canvas2d,
    hud: Hud,
}

impl Renderer {
    pub fn new(files: &dyn Files, quality: Quality) -> Result<Self, Problems> {
        Ok(Self {
            view: View::new(files, quality)?,
            canvas: Canvas2d::default(),
            hud: Hud::default(),
        })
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
    pub fn eye(&self, run: &Run, alpha: f32) -> Eye {
        let (width, height) = macroquad::miniquad::window::screen_size();
        self.view.camera.eye(&run.sim, alpha, width.max(1.0) / height.max(1.0))
    }

    pub fn draw_world(&mut self, run: &Run, mut params: FrameParams) -> Eye {
        if let Some((replay, _)) = run.stale_replay() {
            let (track, level) = (&replay.track, run.sim.level());
            let tick =
                run.elapsed().min(replay.ticks().saturating_sub(8)) as f32 - 1.0 + params.alpha;
            params.replay_craft = track.at(level, tick).map(|craft| above_ground(craft, &run.sim));
            params.eye = params.eye.or(params.replay_craft.map(|craft| {
                let pose =
                    chase_camera(craft, track.at_in_zone_of(level, tick - CAMERA_LAG, craft));
                Eye { zone: craft.zone, pose, ..self.eye(run, 1.0) }
            }));
        }
        params.ghost = params.ghost.map(|ghost| above_ground(ghost, &run.sim));
        self.view.draw(&run.sim, &params)
    }

    /// A flight that is shown from its poses has no shields or score to show.
    pub fn draw_hud(&mut self, run: &Run, scene: &HudParams, size: f32) {
        if run.stale_replay().is_none() {
            self.canvas.begin(size);
            self.hud.draw(&mut self.canvas, &run.sim, scene);
            self.canvas.end();
        }
    }

    /// The last tick as a player at the keyboard would see it.
    pub fn draw_still(&mut self, run: &Run) {
        let eye = self.draw_world(run, FrameParams { alpha: 1.0, ..FrameParams::default() });
        let bindings = Bindings::default();
        let names = legend(Device::Keyboard, &Settings::default(), &bindings);
        let scene = HudParams {
            eye,
            alpha: 1.0,
            names,
            ghost_gap: None,
            ghost_score: None,
            flashes: true,
            touch_extent: 0.0,
        };
        self.draw_hud(run, &scene, 1.0);
    }
}

/// A recorded tank drove through craters that this run has not dug.
fn above_ground(mut craft: Ghost, sim: &Sim) -> Ghost {
    if let Some(ground) = sim.ground(craft.zone).filter(|_| craft.fold > 0.5) {
        let at = &mut craft.pose.position;
        at.y = (ground.height(at.xz()) + CRAFT_RADIUS).clamp(at.y, at.y + MAX_LIFT);
    }
    craft
}

/// Follows from where the craft has just been, since that is clear of walls.
fn chase_camera(craft: Ghost, earlier: Option<Ghost>) -> Pose {
    let at = craft.pose.position;
    let back = earlier.map_or(Vec3::ZERO, |earlier| earlier.pose.position - at);
    let back = (back - craft.pose.forward()).normalize_or_zero();
    let eye = at + back * 16.0 + Vec3::Y * 5.0;
    Pose::looking(eye, at + Vec3::Y * 3.0 - eye, Vec3::Y)
}
