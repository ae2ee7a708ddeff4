//! The level editor, as plain state that needs no window.
//!
//! The text is the level. A [`Change`] rewrites values in it, the [`Scene`] is built from it
//! again, and the [`Document`] takes it as one step if it loads.

mod advice;
mod camera;
mod changes;
mod commands;
mod convoys;
mod document;
mod drag;
mod fields;
mod goals;
mod handles;
mod line;
mod marks;
mod panels;
mod pointer;
mod route;
mod saving;
mod scene;
mod texts;
mod toolbar;
mod tray;

pub use document::Origin;
pub use handles::{Anchor, Handle};
pub use line::empty_level;
pub use marks::Mark;

use super::controls::Controls;
use super::menu::Viewport;
use super::platform;
use super::run::{Driver, Run};
use super::source::LevelSource;
use super::trial::{Route, Trial};
use crate::data::Problems;
use crate::geom::Pose;
use crate::level::{Level, Loader, ZoneId};
use crate::sim::RunSetup;
use crate::view::Eye;
use changes::Change;
use document::{Document, FileSet, Overlay};
use scene::Scene;
use std::sync::Arc;
use texts::{Address, Texts};

/// Seconds of each frame that the pilots' test may take.
const TRIAL_SLICE: f64 = 0.02;
/// The most things that are deleted along with one that they need.
const MAX_DEPENDANTS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Editing,
    Playing,
    FlyingLine,
}

/// What the bottom of the screen shows, and what a tap in the world does.
#[derive(Clone)]
enum Panel {
    Tools,
    Tray,
    /// An item of the tray, and a tunnel's first place.
    Placing(usize, Option<tray::Placement>),
    Selected(Address),
    Goals,
    PickingGoal,
    Goal(Address),
    Level,
    /// A field, its new text once a key has been pressed, and the panel that it is on.
    Typing(Address, Option<String>, Box<Panel>),
    Line,
    Test,
}

pub struct Editor {
    pub activity: Activity,
    pub eye: Eye,
    pub viewport: Viewport,
    /// For the author. The game takes them every frame.
    pub messages: Vec<String>,
    /// Why the text does not load, after another program changed it. The last good level is shown.
    pub errors: Option<String>,
    document: Document,
    loader: Loader,
    scene: Scene,
    panel: Panel,
    /// The page shown, if the panel is too long for the screen.
    panel_page: usize,
    pointer: pointer::Pointer,
    /// The time at which convoys are shown.
    seconds: f32,
    route: Route,
    /// The camera as it last was on the surface.
    surface_eye: Option<Eye>,
    trial: Option<Trial>,
    /// Whether the author has selected anything yet, which moves the advice on.
    has_selected: bool,
    has_reported_draft_error: bool,
}

impl Editor {
    pub fn open(origin: Origin) -> Result<Self, Problems> {
        let (mut document, mut loader) = (Document::new(origin), Loader::default());
        let scene = Scene::load(&mut loader, &document.files(), &document.origin.path)?;
        document.track(scene.texts.bytes());
        let start = scene.level.start.pose();
        let mut editor = Self {
            activity: Activity::Editing,
            eye: camera::overlooking(&scene, ZoneId::SURFACE, start, camera::DISTANCE),
            viewport: Viewport::default(),
            messages: Vec::new(),
            errors: None,
            document,
            loader,
            scene,
            panel: Panel::Tools,
            panel_page: 0,
            pointer: pointer::Pointer::default(),
            seconds: 0.0,
            route: Route::default(),
            surface_eye: None,
            trial: None,
            has_selected: false,
            has_reported_draft_error: false,
        };
        if editor.document.recover_draft().is_some() {
            editor.messages.push("Your unsaved changes are back. Undo drops them.".into());
            editor.rebuild();
            editor.merge();
        }
        Ok(editor)
    }

    pub fn source(&self) -> LevelSource {
        let Origin { path, draft, .. } = &self.document.origin;
        if draft.is_some() {
            LevelSource::File(path.clone())
        } else {
            LevelSource::Own(path.clone())
        }
    }

    pub fn is_editing(&self) -> bool {
        self.activity == Activity::Editing
    }

    /// Whether the pilots are still flying its test.
    pub fn is_testing(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| !trial.is_done())
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.scene.level
    }

    pub fn new_run(&self, setup: RunSetup) -> Run {
        Run::new(self.scene.level.clone(), self.scene.tuning.clone(), setup, Driver::Player)
    }

    /// `run`, moved into the level as it is now.
    pub fn reloaded(&self, run: &Run) -> Run {
        run.reloaded(self.scene.level.clone(), self.scene.tuning.clone())
    }

    /// Takes the camera to look down on a place.
    pub fn overlook(&mut self, zone: ZoneId, pose: Pose) {
        self.eye = camera::overlooking(&self.scene, zone, pose, camera::DISTANCE);
    }

    pub fn handles(&self) -> &[Handle] {
        &self.scene.handles
    }

    pub fn selected(&self) -> Option<&Handle> {
        let Panel::Selected(address) = &self.panel else { return None };
        self.scene.handle(self.eye.zone, address)
    }

    pub fn is_saved(&self) -> bool {
        self.document.is_saved()
    }

    /// Runs one frame.
    pub fn advance(&mut self, seconds: f32, controls: &Controls) {
        if self.document.has_changed_outside(seconds) {
            self.merge();
        }
        self.autosave();
        if !self.is_editing() {
            return;
        }
        self.pointer.snaps = !controls.is_key_held("Shift");
        if !self.is_typing() && !controls.is_command_held() {
            camera::fly(&mut self.eye, &self.scene, controls, seconds);
        }
        self.eye.tan_half_fov = camera::field_of_view(self.viewport.size);
        let deadline = platform::seconds() + TRIAL_SLICE;
        while let Some(trial) = self.trial.as_mut().filter(|it| !it.is_done())
            && platform::seconds() < deadline
        {
            trial.step();
        }
    }

    fn show(&mut self, panel: Panel) {
        self.has_selected |= matches!(panel, Panel::Selected(_));
        (self.panel, self.panel_page) = (panel, 0);
    }

    /// Makes a change as one step. One that would stop the level from loading is refused.
    fn change<T>(&mut self, make: impl FnOnce(&mut Change) -> Option<T>) -> Option<T> {
        let mut texts = self.texts_to_change()?;
        let made = make(&mut Change { scene: &self.scene, texts: &mut texts })?;
        let Err(problems) = self.commit(&texts) else { return Some(made) };
        self.messages.extend(problems.iter().take(1).map(|(_, why)| format!("Not done: {why}.")));
        None
    }

    /// Also deletes what depends on it: whatever the level's errors then point at.
    fn delete(&mut self, mut address: Address) -> Option<()> {
        let mut texts = self.texts_to_change()?;
        for dependants in 0..MAX_DEPENDANTS {
            Change { scene: &self.scene, texts: &mut texts }.delete(&address)?;
            let Err(problems) = self.commit(&texts) else {
                if dependants > 0 {
                    self.messages.push(format!("Also deleted what needed it: {dependants} more."));
                }
                return Some(());
            };
            address = scene::located(&texts, &problems).into_iter().next()?.0?;
        }
        None
    }

    /// `None` while the file has errors, since the scene's texts are then out of date.
    fn texts_to_change(&mut self) -> Option<Texts> {
        if self.errors.is_some() {
            self.messages.push("Mend the file's errors first, or undo them.".into());
            return None;
        }
        Some(self.scene.texts.clone())
    }

    fn commit(&mut self, texts: &Texts) -> Result<(), Problems> {
        let changed: FileSet = texts.bytes().map(|(path, bytes)| (path, bytes.into())).collect();
        let files = Overlay(&changed, &self.document.files());
        let scene = Scene::load(&mut self.loader, &files, &self.document.origin.path)?;
        self.document.change(changed);
        self.set_scene(scene);
        self.autosave();
        Ok(())
    }

    /// Loads the document again, after an undo or a merge.
    fn rebuild(&mut self) {
        self.errors = None;
        match Scene::load(&mut self.loader, &self.document.files(), &self.document.origin.path) {
            Ok(scene) => self.set_scene(scene),
            Err(problems) => self.errors = Some(problems.to_string()),
        }
        self.document.track(self.scene.texts.bytes());
        self.autosave();
    }

    /// Also drops whatever referred to the old scene. Zones are renumbered as they come and go.
    fn set_scene(&mut self, scene: Scene) {
        let old = std::mem::replace(&mut self.scene, scene);
        (self.trial, self.pointer.gesture) = (None, None);
        if !self.route.points.iter().all(|it| self.scene.has_same_zone(&old, it.zone)) {
            self.route = Route::default();
        }
        if !self.scene.has_same_zone(&old, self.eye.zone) {
            self.enter(ZoneId::SURFACE);
        }
        let is_stale = match &self.panel {
            Panel::Selected(_) => self.selected().is_none(),
            Panel::Goal(goal) => self.scene.texts.get(goal).is_none(),
            Panel::Line => self.route.points.is_empty(),
            Panel::Test | Panel::Placing(..) => true,
            _ => false,
        };
        if is_stale {
            self.show(Panel::Tools);
        }
    }
}
