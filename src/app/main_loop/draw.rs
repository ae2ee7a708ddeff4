//! What is drawn in a frame, from the back to the front.

use super::MainLoop;
use crate::app::controls::Device;
use crate::app::menu::Screen;
use crate::app::renderer::Renderer;
use crate::app::settings::fraction;
use crate::app::ui;
use crate::geom::Pose;
use crate::view::canvas::colour::DARK;
use crate::view::hud::HudParams;
use crate::view::{Eye, FrameParams};
use glam::Vec3;

impl MainLoop {
    pub(super) fn draw(&mut self) {
        self.output.eye = self.draw_run();
        self.game.tools.last_eye = self.output.eye;
        let (problems, menu_zoom) = (self.problems().map(str::to_owned), self.fit_viewport());
        let (game, Renderer { canvas, view, .. }) = (&self.game, &mut self.output.renderer);
        canvas.begin(1.0);
        // With no level loaded it is the only way to the menus.
        if game.shows_pause_button() || (game.screens.is_empty() && game.session.active.is_none()) {
            ui::pause_button(canvas, game.screens.viewport.pause_button());
        }
        if let Some((active, eye)) = game.session.active.as_ref().zip(self.output.eye) {
            if game.screens.is_empty() && !game.is_editing() {
                let is_touch = game.controls.device == Device::Touch;
                ui::playback(canvas, active, game.tools.is_frozen, is_touch);
            }
            if game.screens.is_empty() && game.count_in > 0.0 {
                ui::count_in(canvas, game.count_in);
            }
            if game.screens.is_empty()
                && !game.is_editing()
                && active.is_player_driven()
                && game.controls.device == Device::Touch
            {
                game.controls.touch.draw(
                    canvas,
                    game.screens.viewport.safe_in_pixels(),
                    &game.profile.settings().touch(),
                );
            }
            if game.tools.shows_labels {
                ui::labels(canvas, &active.run, &eye);
            }
            if game.tools.shows_overlay {
                ui::overlay(canvas, &active.run, view, self.timings);
            }
        }
        let mut notice = game.notices.current();
        if let Some(editor) = game.editor.as_ref().filter(|_| game.screens.is_empty()) {
            let pointer = game.controls.pointer().map(|at| at / editor.viewport.scale);
            ui::editor(canvas, editor, notice.take(), game.controls.device, pointer);
        }
        if let Some((page, screen)) = game.page().zip(game.screens.top()) {
            canvas.end();
            canvas.begin(menu_zoom);
            ui::page(canvas, &page, screen);
            canvas.end();
            canvas.begin(1.0);
        }
        problems.iter().for_each(|text| ui::problems(canvas, text));
        let is_loading = game.session.active.is_none() && problems.is_none();
        if let Some(text) = notice.or(is_loading.then_some("Loading…")) {
            ui::notice(canvas, text, !game.screens.is_empty() || problems.is_some());
        }
        canvas.end();
    }

    fn draw_run(&mut self) -> Option<Eye> {
        let (game, renderer) = (&self.game, &mut self.output.renderer);
        let Some(active) = &game.session.active else {
            macroquad::window::clear_background(macroquad::color::Color::from_vec(DARK));
            return None;
        };
        let settings = game.profile.settings();
        let shows_ghost = settings.ghost || active.is_racing_ace() || active.is_ghost_friend;
        let chase = renderer.eye(&active.run, active.alpha());
        let is_beside_title = matches!(game.screens.root(), Some(Screen::Title))
            && chase.tan_half_fov.x > chase.tan_half_fov.y;
        let eye = match game.tools.eye {
            Some(_) if game.is_editing() => game.editor.as_ref().map(|editor| editor.eye),
            Some(free) => Some(Eye { tan_half_fov: chase.tan_half_fov, ..free }),
            None => is_beside_title.then(|| looking_aside(chase)),
        };
        let params = FrameParams {
            alpha: active.alpha(),
            ghost: active.ghost_now().filter(|_| shows_ghost),
            replay_craft: None,
            eye,
            shows_colliders: game.tools.shows_overlay,
        };
        let eye = renderer.draw_world(&active.run, params);
        if game.screens.is_empty() && params.eye.is_none() {
            let (names, flashes) = (game.model().legend(), settings.flashes);
            let (alpha, ghost_gap) = (params.alpha, active.gap().filter(|_| shows_ghost));
            let rival = active.rival().filter(|_| shows_ghost);
            let ghost_score = rival.map(|(name, it)| (name, it.score_at(active.run.sim.ticks())));
            let touch_extent = match game.controls.device {
                Device::Touch => settings.touch().extent(game.screens.viewport.safe_in_pixels()),
                _ => 0.0,
            };
            let scene =
                HudParams { eye, alpha, names, ghost_gap, ghost_score, flashes, touch_extent };
            renderer.draw_hud(&active.run, &scene, fraction(settings.hud_size));
        }
        Some(eye)
    }
}

/// Puts the craft right of centre, clear of the title's buttons.
fn looking_aside(eye: Eye) -> Eye {
    let turn = libm::atanf(0.3 * eye.tan_half_fov.x.min(1.0));
    Eye { pose: eye.pose * Pose::angled(Vec3::ZERO, -turn, 0.0, 0.0), ..eye }
}
