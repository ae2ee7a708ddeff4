//! What is drawn in a frame, from the back to the front.

use super::Shell;
use crate::app::controls::Device;
use crate::app::menu::Screen;
use crate::app::paint;
use crate::app::settings::share;
use crate::app::stage::Stage;
use crate::geom::Pose;
use crate::view::canvas::colour::DARK;
use crate::view::hud::HudParams;
use crate::view::{Eye, FrameParams};
use glam::Vec3;

impl Shell {
    pub(super) fn draw(&mut self) {
        self.theatre.eye = self.draw_run();
        self.game.tools.last_eye = self.theatre.eye;
        let problems = self.problems();
        let (game, Stage { canvas, view, .. }) = (&self.game, &mut self.theatre.stage);
        canvas.begin(1.0);
        if let Some((play, eye)) = game.play.as_ref().zip(self.theatre.eye) {
            if game.shows_pause_button() {
                paint::pause_button(canvas, game.viewport.pause_button());
            }
            if game.menus.is_empty() {
                paint::playback(canvas, game, play);
            }
            if game.menus.is_empty() && play.is_players() && game.controls.device == Device::Touch {
                game.controls.thumbs.draw(
                    canvas,
                    game.viewport.safe_in_pixels(),
                    &game.settings().touch(),
                );
            }
            if game.tools.shows_labels {
                paint::labels(canvas, &play.run, &eye);
            }
            if game.tools.shows_overlay {
                paint::overlay(canvas, &play.run, view, self.timings);
            }
        }
        problems.iter().for_each(|problems| paint::problems(canvas, problems));
        if let Some((page, menu)) = game.page().zip(game.menus.last()) {
            paint::page(canvas, &page, menu);
        }
        let is_loading = game.play.is_none() && problems.is_none();
        if let Some(text) = game.notices.current().or(is_loading.then_some("Loading…")) {
            paint::notice(canvas, text, !game.menus.is_empty() || problems.is_some());
        }
        canvas.end();
    }

    fn draw_run(&mut self) -> Option<Eye> {
        let (game, stage) = (&self.game, &mut self.theatre.stage);
        let Some(play) = &game.play else {
            macroquad::window::clear_background(macroquad::color::Color::from_vec(DARK));
            return None;
        };
        let settings = game.settings();
        let usual = stage.eye(&play.run, play.alpha());
        let is_beside_title = matches!(game.root(), Some(Screen::Title))
            && usual.tan_half_fov.x > usual.tan_half_fov.y;
        let eye = match game.tools.eye {
            Some(free) => Some(Eye { tan_half_fov: usual.tan_half_fov, ..free }),
            None => is_beside_title.then(|| looking_aside(usual)),
        };
        let params = FrameParams {
            alpha: play.alpha(),
            ghost: play.ghost_now().filter(|_| settings.ghost),
            replay_craft: None,
            eye,
            shows_colliders: game.tools.shows_overlay,
        };
        let eye = stage.draw_world(&play.run, params);
        if game.menus.is_empty() && params.eye.is_none() {
            let (names, flashes) = (game.legend(), settings.flashes);
            let (alpha, ghost_gap) = (params.alpha, play.gap().filter(|_| settings.ghost));
            let scene = HudParams { eye, alpha, names, ghost_gap, flashes };
            stage.draw_hud(&play.run, &scene, share(settings.hud_size));
        }
        Some(eye)
    }
}

/// Puts the craft right of centre, clear of the title's buttons.
fn looking_aside(eye: Eye) -> Eye {
    let turn = libm::atanf(0.3 * eye.tan_half_fov.x.min(1.0));
    Eye { pose: eye.pose * Pose::angled(Vec3::ZERO, -turn, 0.0, 0.0), ..eye }
}
