//! The loop: each frame gathers events, lets the game advance, and draws it.

mod draw;

use super::controls::{Event, Inbox};
use super::game::{Audience, Game};
use super::governor::Governor;
use super::menu::{Screen, Viewport};
use super::paint::Timings;
use super::platform::audio::AudioOutput;
use super::platform::{self, Gamepads, LiveFiles};
use super::settings::share;
use super::stage::Stage;
use super::watch::Watch;
use super::window::WindowState;
use super::{Run, Stop};
use crate::data::Problems;
use crate::sound::{self, Sound, UiSound, Volumes};
use crate::view::{Eye, Quality, View};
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
        self.sound.set_level(&run.sim);
        self.eye = None;
    }

    fn tick(&mut self, run: &Run) {
        self.stage.tick(run);
        if let (Some(eye), None) = (self.eye, run.stale_replay()) {
            self.sound.tick(&run.sim, eye.zone, eye.pose);
        }
    }

    fn blip(&mut self, blip: UiSound) {
        self.sound.play_ui(blip);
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
    window: WindowState,
    timings: Timings,
}

pub async fn frames(game: Game, files: Rc<dyn LiveFiles>) -> Result<(), Stop> {
    input::prevent_quit();
    input::simulate_mouse_with_touch(false);
    let models = Watch::new(files);
    let stage = Stage::new(&models, Quality::Low)?;
    let (sound, mixer) = sound::open();
    let _audio = AudioOutput::open(mixer);
    let is_software = platform::is_software_renderer();
    let is_full_screen = game.settings().full_screen;
    let mut shell = Shell {
        governor: Governor::new(&platform::resolutions(), is_software, game.saves.now.antialiasing),
        game,
        theatre: Theatre { stage, sound, eye: None },
        models,
        gamepads: Gamepads::default(),
        subscriber: utils::register_input_subscriber(),
        window: WindowState {
            is_full_screen,
            is_grabbing: false,
            shows_cursor: true,
            resolution: 1.0,
        },
        timings: Timings::default(),
    };
    let mut last = platform::seconds();
    while !shell.game.wants_to_quit && !input::is_quit_requested() {
        let now = platform::seconds();
        shell.frame((now - std::mem::replace(&mut last, now)) as f32);
        macroquad::window::next_frame().await;
    }
    shell.game.finish_recording().map_err(Stop::Unrecorded)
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
        let canvas = &mut self.theatre.stage.canvas;
        (canvas.insets, canvas.density) = (platform::safe_area(), platform::density());
        canvas.begin(1.0);
        self.game.viewport =
            Viewport { size: canvas.size(), safe: canvas.safe_area(), scale: canvas.scale() };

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
        if !self.models.has_changed(seconds) {
            return;
        }
        self.game.lift_pause_for_reload();
        if let Some(view) = self.models.attempt(|files| View::new(files, Quality::Low)) {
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
        self.window.change_to(WindowState {
            is_full_screen: settings.full_screen,
            is_grabbing,
            shows_cursor: wants_cursor && !is_grabbing,
            resolution: rung.resolution,
        });
        sound.set_volumes(Volumes {
            music: share(settings.music),
            effects: share(settings.effects),
        });
        sound.set_mode(match game.root() {
            None if !game.tools.is_frozen => sound::MixMode::Playing,
            None | Some(Screen::Pause) => sound::MixMode::Paused,
            Some(_) => sound::MixMode::Menu,
        });
    }
}
