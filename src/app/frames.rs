//! The loop: each frame gathers events, lets the game advance, and draws it.

use super::controls::{Device, Event, Inbox};
use super::game::{Audience, Game};
use super::governor::Governor;
use super::menu::{Screen, Viewport};
use super::paint::{self, Timings};
use super::platform::speaker::Speaker;
use super::platform::{self, Gamepads, LiveFiles};
use super::settings::share;
use super::stage::Stage;
use super::watch::Watch;
use super::{Run, Stop};
use crate::geom::Pose;
use crate::level::Problems;
use crate::sound::{self, Blip, Sound, Volumes};
use crate::view::hud::Scene;
use crate::view::ink::colour::DARK;
use crate::view::{Eye, Quality, Shot, View};
use glam::Vec3;
use macroquad::input::{self, utils};
use macroquad::miniquad::window;
use std::rc::Rc;

/// The picture and the sound.
struct Theatre {
    stage: Stage,
    sound: Sound,
    /// Where the last frame was drawn from, which is where the sound is heard from.
    eye: Option<Eye>,
}

impl Audience for Theatre {
    fn show(&mut self, run: &Run) {
        self.stage.show(run);
        self.sound.show(&run.sim);
        self.eye = None;
    }

    fn tick(&mut self, run: &Run) {
        self.stage.tick(run);
        if let (Some(eye), None) = (self.eye, run.stale_replay()) {
            self.sound.tick(&run.sim, eye.zone, eye.pose);
        }
    }

    fn blip(&mut self, blip: Blip) {
        self.sound.blip(blip);
    }
}

/// What has been asked of the window, so that it is asked only for changes.
#[derive(Clone, Copy, PartialEq)]
struct Asked {
    is_full_screen: bool,
    is_grabbing: bool,
    shows_cursor: bool,
    resolution: f32,
}

impl Asked {
    fn change_to(&mut self, wanted: Self) {
        if wanted.is_full_screen != self.is_full_screen {
            window::set_fullscreen(wanted.is_full_screen);
        }
        if wanted.is_grabbing != self.is_grabbing {
            input::set_cursor_grab(wanted.is_grabbing);
        }
        if wanted.shows_cursor != self.shows_cursor {
            input::show_mouse(wanted.shows_cursor);
        }
        if wanted.resolution != self.resolution {
            platform::set_resolution(wanted.resolution);
        }
        *self = wanted;
    }
}

struct Shell {
    game: Game,
    theatre: Theatre,
    /// The files that the view reads.
    models: Watch,
    governor: Governor,
    gamepads: Gamepads,
    subscriber: usize,
    asked: Asked,
    timings: Timings,
}

pub async fn frames(game: Game, files: Rc<dyn LiveFiles>) -> Result<(), Stop> {
    input::prevent_quit();
    input::simulate_mouse_with_touch(false);
    let models = Watch::new(files);
    let stage = Stage::new(&models, Quality::Low)?;
    let (sound, mixer) = sound::open();
    let _speaker = Speaker::open(mixer);
    let is_software = platform::is_software_renderer();
    let is_full_screen = game.settings().full_screen;
    let mut shell = Shell {
        governor: Governor::new(&platform::resolutions(), is_software, game.saves.now.antialiasing),
        game,
        theatre: Theatre { stage, sound, eye: None },
        models,
        gamepads: Gamepads::default(),
        subscriber: utils::register_input_subscriber(),
        asked: Asked { is_full_screen, is_grabbing: false, shows_cursor: true, resolution: 1.0 },
        timings: Timings::default(),
    };
    let mut last = platform::seconds();
    while !shell.game.wants_to_quit && !input::is_quit_requested() {
        let now = platform::seconds();
        shell.frame((now - std::mem::replace(&mut last, now)) as f32);
        macroquad::window::next_frame().await;
    }
    shell.game.finish().map_err(Stop::Unrecorded)
}

impl Shell {
    fn frame(&mut self, seconds: f32) {
        let started = platform::seconds();
        self.listen(seconds);
        self.reload_models(seconds);
        self.game.advance(seconds, &mut self.theatre);
        self.apply_settings(seconds);
        let advanced = platform::seconds();
        self.draw();
        let (simulation, drawing) =
            ((advanced - started) as f32, (platform::seconds() - advanced) as f32);
        self.timings.note(Timings { frame: seconds, simulation, drawing });
        platform::report(|| format!("faulty={} {}", self.problems().is_some(), self.game.report()));
    }

    fn problems(&self) -> Option<Problems> {
        self.game.watch().lasting_problems().or(self.models.lasting_problems()).cloned()
    }

    fn listen(&mut self, seconds: f32) {
        let ink = &mut self.theatre.stage.ink;
        (ink.insets, ink.density) = (platform::safe_area(), platform::density());
        ink.begin(1.0);
        self.game.viewport = Viewport { size: ink.size(), safe: ink.safe(), scale: ink.scale() };

        let (mut inbox, mut pad_events) = (Inbox { events: Vec::new(), seconds }, Vec::new());
        utils::repeat_all_miniquad_input(&mut inbox, self.subscriber);
        self.gamepads.poll(&mut pad_events);
        for event in inbox.events.into_iter().chain(pad_events.into_iter().map(Event::from)) {
            self.game.feel(&event);
        }
        // macroquad queues typed letters until they are taken.
        input::clear_input_queue();
        if let Some(text) = self.game.tools.copied.take() {
            window::clipboard_set(&text);
        }
    }

    fn reload_models(&mut self, seconds: f32) {
        if self.models.has_changed(seconds)
            && let Some(view) = self.models.attempt(|files| View::new(files, Quality::Low))
        {
            self.theatre.stage.view = view;
            self.game.play.iter().for_each(|play| self.theatre.stage.view.show(&play.run.sim));
        }
    }

    fn apply_settings(&mut self, seconds: f32) {
        let (game, Theatre { stage, sound, .. }) = (&mut self.game, &mut self.theatre);
        let settings = game.settings();
        let fixed = settings.quality.fixed();
        // A menu's veil is no measure of what play costs.
        if fixed.is_none() && matches!(game.screen(), None | Some(Screen::Title)) {
            self.governor.note(seconds);
        }
        if game.saves.now.antialiasing != self.governor.antialiasing {
            game.saves.now.antialiasing = self.governor.antialiasing;
            game.saves.store();
        }
        let rung = self.governor.rung_for(fixed);
        (stage.view.quality, stage.view.comfort) = (rung.quality, settings.comfort());
        let is_grabbing = game.controls.is_mouse_steering();
        let wants_cursor =
            !game.menus.is_empty() || game.controls.is_pointing() || game.tools.needs_pointer();
        self.asked.change_to(Asked {
            is_full_screen: settings.full_screen,
            is_grabbing,
            shows_cursor: wants_cursor && !is_grabbing,
            resolution: rung.resolution,
        });
        sound.set_volumes(Volumes {
            music: share(settings.music),
            effects: share(settings.effects),
        });
        sound.set_stage(match game.root() {
            None if !game.tools.is_frozen => sound::Stage::Playing,
            None | Some(Screen::Pause) => sound::Stage::Paused,
            Some(_) => sound::Stage::Menu,
        });
    }

    fn draw(&mut self) {
        self.theatre.eye = self.draw_run();
        self.game.tools.last_eye = self.theatre.eye;
        let problems = self.problems();
        let (game, Stage { ink, view, .. }) = (&self.game, &mut self.theatre.stage);
        ink.begin(1.0);
        if let Some((play, eye)) = game.play.as_ref().zip(self.theatre.eye) {
            if game.menus.is_empty() {
                paint::transport(ink, game, play);
            }
            if game.menus.is_empty() && play.is_players() && game.controls.device == Device::Touch {
                game.controls.thumbs.draw(
                    ink,
                    game.viewport.safe_in_pixels(),
                    &game.settings().touch(),
                );
            }
            if game.tools.shows_labels {
                paint::labels(ink, &play.run, &eye);
            }
            if game.tools.shows_overlay {
                paint::overlay(ink, &play.run, view, self.timings);
            }
        }
        problems.iter().for_each(|problems| paint::problems(ink, problems));
        if let Some((page, menu)) = game.page().zip(game.menus.last()) {
            paint::page(ink, &page, menu);
        }
        let is_loading = game.play.is_none() && problems.is_none();
        if let Some(text) = game.notices.current().or(is_loading.then_some("Loading…")) {
            paint::notice(ink, text, !game.menus.is_empty() || problems.is_some());
        }
        ink.end();
    }

    fn draw_run(&mut self) -> Option<Eye> {
        let (game, stage) = (&self.game, &mut self.theatre.stage);
        let Some(play) = &game.play else {
            macroquad::window::clear_background(macroquad::color::Color::from_vec(DARK));
            return None;
        };
        let settings = game.settings();
        let usual = stage.eye(&play.run, play.between());
        let is_beside_title =
            matches!(game.root(), Some(Screen::Title)) && usual.spread.x > usual.spread.y;
        let eye = match game.tools.eye {
            Some(free) => Some(Eye { spread: usual.spread, ..free }),
            None => is_beside_title.then(|| looking_aside(usual)),
        };
        let shot = Shot {
            between: play.between(),
            ghost: play.ghost_now().filter(|_| settings.ghost),
            stand_in: None,
            eye,
            shows_colliders: game.tools.shows_overlay,
        };
        let eye = stage.draw_world(&play.run, shot);
        if game.menus.is_empty() && shot.eye.is_none() {
            let (legend, flashes) = (game.legend(), settings.flashes);
            let (between, ghost_gap) = (shot.between, play.gap().filter(|_| settings.ghost));
            let scene = Scene { eye, between, names: legend.names(), ghost_gap, flashes };
            stage.draw_hud(&play.run, &scene, share(settings.hud_size));
        }
        Some(eye)
    }
}

/// Puts the craft right of centre, clear of the title's buttons.
fn looking_aside(eye: Eye) -> Eye {
    let turn = libm::atanf(0.3 * eye.spread.x.min(1.0));
    Eye { pose: eye.pose * Pose::angled(Vec3::ZERO, -turn, 0.0, 0.0), ..eye }
}
