//! Joins the editor to the game: its input, the run that it shows, and going between the two.

use super::Game;
use crate::app::controls::{InputEvent, KeyOrButton};
use crate::app::editor::{Activity, Editor, Origin, empty_level};
use crate::app::menu::{EditCommand, MenuCommand, Screen};
use crate::app::platform::PadButton;
use crate::app::session::Ranking;
use crate::app::settings::Adjustment;
use crate::app::source::LevelSource;
use crate::geom::sort_by_number;
use crate::package::Package;
use crate::sim::RunSetup;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;
use std::sync::Arc;

const UNSAVED: &str =
    "The file is not saved. Save it, or exit again: the changes come back next time.";

impl Game {
    pub fn is_editing(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_editing)
    }

    pub(super) fn open_editor(&mut self, editor: Editor) {
        self.screens.clear();
        self.tools.leave_level();
        self.session.adopt(editor.source(), editor.new_run(self.setup()), &mut self.profile);
        self.editor = Some(editor);
        self.advance_editor(0.0);
    }

    fn edit_own_level(&mut self, path: &str) -> Option<()> {
        match Editor::open(Origin::own(path, self.library.clone())) {
            Ok(editor) => self.open_editor(editor),
            Err(problems) => {
                self.open(Screen::Error(format!("This cannot be edited.\n{problems}")))
            }
        }
        self.editor.as_ref().map(drop)
    }

    /// Creates an empty level, and starts the flight of its first line.
    fn edit_new_level(&mut self, world: usize) -> Option<()> {
        // The tick of the run behind the menu varies as a clock would, but is repeatable in tests.
        let seed = self.session.active.as_ref().map_or(0, |active| active.run.elapsed());
        let (title, text) = empty_level(world, seed as usize);
        self.edit_own_level(&self.library.create(&title, &[("level.ron", text.as_bytes())]))?;
        self.execute_edit(EditCommand::FlyLine)
    }

    /// Edits the open item of My levels, or else the level being played.
    pub(super) fn edit_chosen_level(&mut self) -> Option<()> {
        let source = match self.screens.screen() {
            Some(Screen::Item(item, _)) => item.levels.first()?.source.clone(),
            _ => self.session.source.clone(),
        };
        if let LevelSource::Own(path) = &source {
            return self.edit_own_level(path);
        }
        let package = source.read(&*self.library, Package::of_level).flatten();
        let package =
            package.map_err(|problems| self.open(Screen::Error(problems.to_string()))).ok()?;
        let mut files: Vec<_> =
            package.files.iter().map(|(path, bytes)| (&**path, &**bytes)).collect();
        sort_by_number(&mut files, |(path, _)| *path != package.levels[0].file);
        self.edit_own_level(&self.library.create(files[0].0.trim_end_matches(".ron"), &files))?;
        self.notices.flash("This is your own copy. It is kept in My levels.");
        Some(())
    }

    fn leave_editor(&mut self) {
        if self.model().has_title() {
            self.show_title();
            self.execute_sharing(MenuCommand::MyLevels);
        } else if self.editor.as_ref().is_some_and(Editor::is_saved)
            || self.notices.current() == Some(UNSAVED)
        {
            self.wants_to_quit = true;
        } else {
            self.refuse(UNSAVED);
        }
    }

    fn setup(&self) -> RunSetup {
        RunSetup { seed: 0, assist: self.profile.settings().assist }
    }

    /// Call it before the ticks of each frame.
    pub(super) fn advance_editor(&mut self, seconds: f32) {
        let setup = self.setup();
        let (Some(editor), Some(active)) = (&mut self.editor, &self.session.active) else { return };
        editor.viewport = self.screens.viewport;
        editor.advance(seconds, &self.controls);
        editor.messages.drain(..).for_each(|text| self.notices.flash(text));
        let is_editing = editor.is_editing();
        if is_editing {
            (self.tools.eye, self.tools.is_frozen) = (Some(editor.eye), true);
        }
        if !Arc::ptr_eq(editor.level(), active.run.sim.level()) {
            let run = match is_editing || active.result.is_some() {
                true => editor.new_run(setup),
                false => editor.reloaded(&active.run),
            };
            self.tools.forget_lost_zones(&run.sim);
            self.session.adopt(self.session.source.clone(), run, &mut self.profile);
        }
    }

    /// The author's best win so far sets the level's medals, before its results are shown.
    pub(super) fn record_authors_win(&mut self) -> Option<()> {
        let active = self.session.active.as_ref().filter(|it| it.is_player_driven())?;
        active.result.as_ref().filter(|it| matches!(it.ranking, Ranking::NewBest(_)))?;
        let run = self.editor.as_mut()?.record_win(&active.run)?;
        self.session.adopt(self.session.source.clone(), run, &mut self.profile);
        self.session.update(0.0, &mut self.profile);
        Some(())
    }

    pub(super) fn execute_edit(&mut self, command: EditCommand) -> Option<()> {
        if command == EditCommand::Resume && self.screens.is_empty() {
            self.record_authors_win();
        }
        match (command, &mut self.editor) {
            (EditCommand::New, _) => self.open(Screen::Worlds),
            (EditCommand::World(world), _) => self.edit_new_level(world)?,
            (EditCommand::Open, _) => self.edit_chosen_level()?,
            (_, None) => {}
            (EditCommand::Resume, Some(editor)) => {
                editor.resume(&self.session.active.as_ref()?.run);
                // The author's win goes with the level when it is shared, until the level changes.
                let result = self.session.active.as_ref()?.result.clone();
                self.screens.clear();
                self.session.restart(&mut self.profile);
                self.session.active.as_mut()?.result = result;
            }
            (EditCommand::Play | EditCommand::PlayHere | EditCommand::FlyLine, Some(editor)) => {
                editor.finish_typing();
                let here = editor.play_here_start().filter(|_| command != EditCommand::Play);
                self.advance_editor(0.0);
                let activity = match command {
                    EditCommand::FlyLine => Activity::FlyingLine,
                    _ => Activity::Playing,
                };
                self.editor.as_mut()?.start_playing(activity);
                self.tools.leave_level();
                self.session.restart(&mut self.profile);
                if let (Some((zone, pose)), Some(active)) = (here, &mut self.session.active) {
                    active.jump_to(zone, pose);
                }
            }
            (EditCommand::Share, Some(editor)) => {
                editor.finish_typing();
                if let Some(problem) = editor.first_problem() {
                    editor.messages.push(format!("It still has a problem: {problem}."));
                }
                if editor.save() {
                    self.execute_sharing(MenuCommand::Share);
                }
            }
            (EditCommand::Leave, Some(editor)) => {
                editor.finish_typing();
                self.leave_editor();
            }
            (_, Some(editor)) => _ = editor.execute(command),
        }
        self.advance_editor(0.0);
        Some(())
    }

    /// Says whether the editor took the event. Pointing goes through `point_in_editor`.
    pub(super) fn send_to_editor(&mut self, event: &InputEvent) -> bool {
        let (is_editing, is_uncovered) = (self.is_editing(), self.screens.is_empty());
        let Some(editor) = &mut self.editor else { return false };
        let is_tab = |key: &KeyOrButton| key.key_name() == Some("Tab");
        let command = match event {
            InputEvent::Down(key) if !is_editing && is_tab(key) => {
                let screen = self.screens.screen();
                matches!(screen, None | Some(Screen::Pause | Screen::Results(_)))
                    .then_some(EditCommand::Resume)
            }
            _ if !is_editing || !is_uncovered => None,
            &InputEvent::Typed(letter) if editor.is_typing() => Some(EditCommand::Key(letter)),
            InputEvent::Down(key @ KeyOrButton::Key(_)) => {
                editor.shortcut(key.name(), &self.controls)
            }
            InputEvent::Down(KeyOrButton::Pad(PadButton::East)) => Some(EditCommand::Leave),
            InputEvent::Down(KeyOrButton::Pad(PadButton::Start)) => Some(EditCommand::Play),
            InputEvent::Repeat(key) => editor.shortcut(key.name(), &self.controls).filter(|it| {
                matches!(it, EditCommand::Undo | EditCommand::Redo | EditCommand::Erase)
            }),
            &InputEvent::Wheel(step) => {
                editor.scroll(step);
                return true;
            }
            &InputEvent::Pointer(at) if self.controls.is_key_held(KeyOrButton::RIGHT_CLICK) => {
                editor.orbit(at / editor.viewport.scale);
                return true;
            }
            _ => None,
        };
        command.map(|it| self.execute(MenuCommand::Edit(it), Adjustment::Step(0))).is_some()
    }

    /// `at` is in points. Says whether the editor took it.
    pub(super) fn point_in_editor(&mut self, phase: TouchPhase, finger: u64, at: Vec2) -> bool {
        let Some(editor) = self.editor.as_mut().filter(|it| it.wants_pointer(phase, finger, at))
        else {
            return false;
        };
        if let Some(command) = editor.point(phase, finger, at) {
            self.execute(MenuCommand::Edit(command), Adjustment::Step(0));
        }
        true
    }
}
