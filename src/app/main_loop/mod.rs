//! The loop: each frame gathers events, lets the game advance, and draws it.

mod draw;

use super::auto_quality::{Antialiasing, AutoQuality};
use super::controls::{Device, EventQueue, InputEvent};
use super::game::{Game, Launch};
use super::log::warn;
use super::menu::{Screen, Viewport};
use super::platform::audio::AudioOutput;
use super::platform::{self, Gamepads, Storage};
use super::renderer::Renderer;
use super::run::Run;
use super::session::Presenter;
use super::settings::{QualityChoice, fraction};
use super::source::LevelSource;
use super::ui::{self, Timings};
use super::watch::FileWatcher;
use super::window::{NoDisplay, Window, WindowState};
use super::window_size::WindowSize;
use crate::data::Problems;
use crate::sound::{self, Sound, UiSound, Volumes};
use crate::view::camera::ClearArea;
use crate::view::{Eye, Quality, View, hud};
use macroquad::input::{self, utils};
use std::rc::Rc;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    NoDisplay(#[from] NoDisplay),
    #[error(transparent)]
    Faulty(#[from] Problems),
    #[error("{0}")]
    Unrecorded(String),
}

/// Opens the window, and plays until the player quits.
pub fn play(launch: Launch) -> Result<(), PlayError> {
    let (models, has_vsync) = (FileWatcher::new(launch.files.clone()), launch.has_vsync);
    let storage = launch.storage.clone();
    let game = Game::new(launch);
    if let Some(problems) = game.session.watcher.problems() {
        return Err(problems.clone().into());
    }
    let settings = game.profile.settings();
    let is_antialiased = match settings.quality {
        QualityChoice::Auto => game.profile.save.antialiasing == Antialiasing::Earned,
        fixed => fixed == QualityChoice::High,
    };
    let is_full_screen = settings.full_screen;
    let size = WindowSize::load(&*storage);
    let window = Window {
        exact_size: None,
        initial_size: size.now,
        is_full_screen,
        is_antialiased,
        has_vsync,
    };
    window.open(frames(game, models, size, storage))?.unwrap_or(Ok(()))
}

/// The picture and the sound.
struct Output {
    renderer: Renderer,
    sound: Sound,
    /// The last frame's camera, which is also the listener.
    eye: Option<Eye>,
}

impl Presenter for Output {
    fn show(&mut self, run: &Run) {
        self.renderer.show(run);
        self.sound.set_level(&run.sim);
        self.eye = None;
    }

    fn tick(&mut self, run: &Run) {
        self.renderer.tick(run);
        if let (Some(eye), None) = (self.eye, run.stale_replay()) {
            self.sound.tick(&run.sim, eye.zone, eye.pose);
        }
    }

    fn play_ui(&mut self, sound: UiSound) {
        self.sound.play_ui(sound);
    }
}

struct MainLoop {
    game: Game,
    output: Output,
    /// The files that the view reads.
    models: FileWatcher,
    auto_quality: AutoQuality,
    gamepads: Gamepads,
    events: EventQueue,
    subscriber: usize,
    window: WindowState,
    size: WindowSize,
    /// The level that the game started on, until it is left.
    first_level: Option<LevelSource>,
    timings: Timings,
}

async fn frames(
    game: Game,
    models: FileWatcher,
    size: WindowSize,
    storage: Rc<dyn Storage>,
) -> Result<(), PlayError> {
    input::prevent_quit();
    input::simulate_mouse_with_touch(false);
    let renderer = Renderer::new(&models, Quality::Low)?;
    let (sound, mixer) = sound::open();
    let _audio = AudioOutput::open(mixer);
    let is_software = platform::is_software_renderer();
    let is_full_screen = game.profile.settings().full_screen;
    let mut main_loop = MainLoop {
        auto_quality: AutoQuality::new(
            &platform::resolutions(),
            is_software,
            game.profile.save.antialiasing,
        ),
        first_level: Some(game.session.source.clone()),
        game,
        output: Output { renderer, sound, eye: None },
        models,
        gamepads: Gamepads::default(),
        events: EventQueue::default(),
        subscriber: utils::register_input_subscriber(),
        window: WindowState {
            is_full_screen,
            is_grabbing: false,
            shows_cursor: true,
            resolution: 1.0,
            size: size.now,
        },
        size,
        timings: Timings::default(),
    };
    let mut last = platform::seconds();
    while !main_loop.game.wants_to_quit && !input::is_quit_requested() {
        let now = platform::seconds();
        main_loop.frame((now - std::mem::replace(&mut last, now)) as f32);
        platform::delay_frame(main_loop.game.idle.frame_delay());
        macroquad::window::next_frame().await;
    }
    main_loop.size.store(&*storage);
    if let Err(error) = main_loop.game.profile.close().and(main_loop.game.library.close()) {
        warn(format!("Progress could not be saved: {error}"));
    }
    main_loop.game.session.finish_recording().map_err(PlayError::Unrecorded)
}

impl MainLoop {
    fn frame(&mut self, seconds: f32) {
        let started = platform::seconds();
        let was_idle = self.game.idle.is_idle();
        self.follow_window();
        self.poll_input(seconds);
        self.reload_models(seconds);
        self.game.advance(seconds, &mut self.output);
        // A level can start after the frame's ticks, as when a link arrives.
        self.game.session.active.iter_mut().for_each(|active| active.show(&mut self.output));
        self.apply_settings(seconds, was_idle);
        let is_waiting = self.game.is_waiting();
        self.game.idle.advance(seconds, is_waiting, self.events.is_unfocused);
        self.update_history();
        let advanced = platform::seconds();
        self.draw();
        let (simulation, drawing) =
            ((advanced - started) as f32, (platform::seconds() - advanced) as f32);
        self.timings.add_frame(Timings { frame: seconds, simulation, drawing });
        platform::report(|| self.game.report(self.errors().is_some()));
    }

    fn errors(&self) -> Option<&str> {
        let of_editor = self.game.editor.as_ref().and_then(|editor| editor.errors.as_deref());
        of_editor.or(self.game.session.watcher.error_text()).or(self.models.error_text())
    }

    fn problems(&self) -> Option<&str> {
        self.errors().or(self.game.session.warnings())
    }

    /// Fits the menus and the camera to the window. Returns the menus' zoom.
    fn fit_viewport(&mut self) -> f32 {
        let canvas = &mut self.output.renderer.canvas;
        canvas.begin(1.0);
        let whole =
            Viewport { size: canvas.size(), safe: canvas.safe_area(), scale: canvas.scale() };
        let problems = self.problems().filter(|_| !self.game.screens.is_empty());
        self.game.screens.viewport =
            problems.map_or(whole, |text| whole.above(ui::problems_height(whole.safe, text)));
        let (safe, settings) = (whole.safe_in_pixels(), self.game.profile.settings());
        let hud_scale = whole.scale * fraction(settings.hud_size);
        let rect = hud::clear_area(safe, settings.touch().extent(safe), hud_scale);
        self.output.renderer.view.camera.clear_area = (self.game.controls.device == Device::Touch)
            .then_some(ClearArea { screen: whole.size * whole.scale, rect });
        self.game.screens.viewport.scale / whole.scale
    }

    fn poll_input(&mut self, seconds: f32) {
        self.fit_viewport();
        (self.events.seconds, self.events.is_grabbing) = (seconds, self.window.is_grabbing);
        utils::repeat_all_miniquad_input(&mut self.events, self.subscriber);
        // Pads are read past the window, so they also report what is meant for another program.
        let mut pad_events = self.gamepads.poll(seconds);
        pad_events.retain(|_| !self.events.is_unfocused);
        for event in
            self.events.take().into_iter().chain(pad_events.into_iter().map(InputEvent::from))
        {
            self.game.idle.wake();
            self.game.handle_event(&event);
        }
        // macroquad queues typed letters until they are taken.
        input::clear_input_queue();
        self.game.outgoing.take().inspect(|text| platform::send_text(text));
        let pasted = std::mem::take(&mut self.game.wants_paste).then(platform::paste).flatten();
        let pasted = pasted.map(|text| (String::new(), text.into_bytes()));
        for (name, bytes) in platform::dropped_files().chain(pasted) {
            self.game.receive(&name, &bytes);
        }
        if let Some(text) = self.game.tools.copied.take() {
            platform::copy_text(&text);
        }
    }

    /// Reads the changes that the player made to the window from outside the game.
    fn follow_window(&mut self) {
        let canvas = &mut self.output.renderer.canvas;
        (canvas.insets, canvas.density) = (platform::safe_area(), platform::density());
        if let Some(is_full_screen) = platform::is_full_screen() {
            self.window.is_full_screen = is_full_screen;
            self.game.profile.save.settings.full_screen = is_full_screen;
        }
        if !self.window.is_full_screen {
            self.size.measure();
        }
    }

    fn update_history(&mut self) {
        let is_at_title = matches!(self.game.screens.root(), Some(Screen::Title));
        let source = &self.game.session.source;
        if self.first_level.take_if(|first| is_at_title || first != source).is_some() {
            platform::forget_address();
        }
        platform::set_back_action(self.game.back_action());
    }

    fn reload_models(&mut self, seconds: f32) {
        if !self.models.has_changed(seconds) {
            return;
        }
        self.game.unpause_for_reload();
        if let Some(view) = self.models.load(|files| View::new(files, Quality::Low)) {
            self.output.renderer.view = view;
            self.game
                .session
                .active
                .iter()
                .for_each(|active| self.output.renderer.view.show(&active.run.sim));
        }
    }

    fn apply_settings(&mut self, seconds: f32, was_idle: bool) {
        let (game, Output { renderer, sound, .. }) = (&mut self.game, &mut self.output);
        let settings = game.profile.settings();
        let (fixed, screen) = (settings.quality.fixed(), game.screens.screen());
        // Frame times under a menu say little about frame times in play.
        if fixed.is_none() && !was_idle && matches!(screen, None | Some(Screen::Title)) {
            self.auto_quality.add_frame(seconds);
        }
        // Writing the save takes several milliseconds, so it waits for a menu.
        if screen.is_some() && game.profile.save.antialiasing != self.auto_quality.antialiasing {
            game.profile.save.antialiasing = self.auto_quality.antialiasing;
            game.profile.store();
        }
        let level = self.auto_quality.level_for(fixed);
        (renderer.view.quality, renderer.view.comfort) = (level.quality, settings.comfort());
        let is_grabbing = game.controls.is_mouse_steering();
        let wants_cursor =
            !game.screens.is_empty() || game.controls.is_pointing() || game.tools.needs_pointer();
        self.window.change_to(WindowState {
            is_full_screen: settings.full_screen,
            is_grabbing,
            shows_cursor: wants_cursor && !is_grabbing,
            resolution: level.resolution,
            size: self.size.now,
        });
        sound.set_volumes(Volumes {
            music: fraction(settings.music),
            effects: fraction(settings.effects),
        });
        sound.set_mode(match game.screens.root() {
            None if !game.tools.is_frozen => sound::MixMode::Playing,
            None | Some(Screen::Pause) => sound::MixMode::Paused,
            Some(_) => sound::MixMode::Menu,
        });
    }
}
