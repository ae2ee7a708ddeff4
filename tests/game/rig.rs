//! A game with its files and its storage in memory. Every level of its campaign is a short sprint.

use glam::Vec2;
use macroquad::math::Rect;
use macroquad::miniquad::TouchPhase;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use treadwing::app::Run;
use treadwing::app::controls::{InputEvent, KeyOrButton};
use treadwing::app::game::{Game, Launch};
use treadwing::app::menu::{Graphic, MenuCommand, Viewport};
use treadwing::app::platform::{LiveFiles, Storage};
use treadwing::app::profile::Best;
use treadwing::app::session::{ActiveRun, Presenter, RunResult};
use treadwing::app::source::LevelSource;
use treadwing::data::{Bundle, FileError, Files};
use treadwing::sim::Sim;
use treadwing::sound::UiSound;
use xxhash_rust::xxh3::xxh3_64;

pub const SPRINT: &str = include_str!("../stored/sprint-1.ron");

/// It differs from `SPRINT`, which would otherwise count as a level of the campaign.
pub fn campaign_level() -> String {
    SPRINT.replace("par: 20", "par: 21")
}

#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    pub is_full: Cell<bool>,
    pub is_locked: Cell<bool>,
}

impl Memory {
    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.files.borrow_mut().insert(name.into(), bytes.as_ref().into());
    }

    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.files.borrow().get(name).cloned()
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.put(name, bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        if self.is_locked.get() { Err(io::ErrorKind::WouldBlock.into()) } else { work() }
    }
}

impl Files for Memory {
    fn read(&self, path: &str, limit: u64) -> Result<Arc<[u8]>, FileError> {
        match self.get(path) {
            Some(bytes) => Ok(bytes.into()),
            None if path.starts_with("levels/") => Ok(campaign_level().as_bytes().into()),
            None => Bundle::default().read(path, limit),
        }
    }
}

impl LiveFiles for Memory {
    fn revision(&self, path: &str) -> u64 {
        self.get(path).map_or(0, |bytes| xxh3_64(&bytes))
    }
}

struct Nobody;

impl Presenter for Nobody {
    fn show(&mut self, _: &Run) {}
    fn tick(&mut self, _: &Run) {}
    fn play_ui(&mut self, _: UiSound) {}
}

pub struct Rig {
    pub game: Game,
    /// Both the levels and the saves.
    pub memory: Rc<Memory>,
}

impl Rig {
    pub fn launch(memory: &Rc<Memory>, change: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::new(memory.clone(), memory.clone());
        launch.built_in = Rc::new(Memory::default());
        change(&mut launch);
        Self { game: Game::new(launch), memory: memory.clone() }
    }

    pub fn title() -> Self {
        Self::launch(&Rc::default(), |_| {})
    }

    /// As `play my.ron`.
    pub fn playing(change: impl FnOnce(&mut Launch)) -> Self {
        let memory = Rc::new(Memory::default());
        memory.put("my.ron", SPRINT);
        Self::launch(&memory, |launch| {
            launch.level = Some(LevelSource::File("my.ron".into()));
            change(launch);
        })
    }

    /// Quits, and starts again at the title.
    pub fn relaunch(self) -> Self {
        Self::launch(&self.memory, |_| {})
    }

    /// A screen of that many CSS pixels, with notches on both of its short sides.
    pub fn resize(&mut self, size: Vec2, notch: f32) {
        let notch = if size.x > size.y { Vec2::X } else { Vec2::Y } * notch;
        let room = size - 2.0 * notch;
        let safe = Rect::new(notch.x, notch.y, room.x, room.y);
        self.game.screens.viewport = Viewport { size, safe, scale: 1.0 };
    }

    pub fn frame(&mut self, seconds: f32) -> &mut Self {
        self.game.advance(seconds, &mut Nobody);
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 60.0).round() as u32).fold(self, |rig, _| rig.frame(1.0 / 60.0))
    }

    pub fn handle_event(&mut self, event: InputEvent) -> &mut Self {
        self.game.handle_event(&event);
        self
    }

    pub fn hold(&mut self, key: &str) -> &mut Self {
        self.handle_event(InputEvent::Down(KeyOrButton::key(key)))
    }

    pub fn tap(&mut self, control: KeyOrButton) -> &mut Self {
        self.handle_event(InputEvent::Down(control.clone()))
            .handle_event(InputEvent::Up(control))
            .frame(0.0)
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.tap(KeyOrButton::key(key))
    }

    pub fn place_of(&self, command: MenuCommand) -> Rect {
        let page = self.game.page().expect("a menu is open");
        let index = page.find(|other| other == command);
        page.items[index.unwrap_or_else(|| panic!("no {command:?} on {}", self.screen()))].rect
    }

    /// A deliberate tap, which is not the second of a double tap.
    pub fn touch_at(&mut self, at: Vec2) -> &mut Self {
        self.game.tap_guard = Default::default();
        self.touch_again(at)
    }

    pub fn touch_again(&mut self, at: Vec2) -> &mut Self {
        self.handle_event(InputEvent::Touch(TouchPhase::Started, 7, at));
        self.handle_event(InputEvent::Touch(TouchPhase::Ended, 7, at)).frame(0.0)
    }

    pub fn touch(&mut self, command: MenuCommand) -> &mut Self {
        self.touch_at(self.place_of(command).center() * self.game.screens.viewport.scale)
    }

    pub fn touch_first_level(&mut self) -> &mut Self {
        self.touch(MenuCommand::Levels).touch(MenuCommand::Level(0))
    }

    /// Lets the run end, and its results settle.
    pub fn finish(&mut self) -> &mut Self {
        for _ in 0..30 {
            if self.wait(1.0).screen() == "Results" {
                return self.wait(1.5);
            }
        }
        panic!("the run did not end: {}", self.game.report(false))
    }

    pub fn screen(&self) -> &'static str {
        self.game.screen_name()
    }

    pub fn first_best(&self) -> Option<Best> {
        self.game.model().best(&LevelSource::Campaign("01-first-tracks".into()))
    }

    pub fn result(&self) -> RunResult {
        self.active().result.clone().expect("the run has ended")
    }

    /// The text on the top screen, apart from its buttons.
    pub fn lines(&self) -> Vec<String> {
        let graphics = self.game.page().expect("a menu is open").graphics.into_iter();
        graphics
            .filter_map(|(_, it)| if let Graphic::Line(text, _) = it { Some(text) } else { None })
            .collect()
    }

    pub fn active(&self) -> &ActiveRun {
        self.game.session.active.as_ref().expect("a level is loaded")
    }

    pub fn sim(&self) -> &Sim {
        &self.active().run.sim
    }

    pub fn notice(&self) -> &str {
        self.game.notices.current().unwrap_or_default()
    }
}
