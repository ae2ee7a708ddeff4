//! What the editor's buttons and keys do.

use super::fields::{Control, Field, fields_of};
use super::goals::can_be_goal;
use super::texts::Address;
use super::{Editor, Panel, camera};
use crate::app::controls::Controls;
use crate::app::menu::EditCommand;
use crate::app::trial::{PILOTS, Trial};
use crate::data::{STRING_CHARS, quoted};
use crate::geom::{Pose, angle::lift};
use crate::level::{MouthEnd, ZoneId};
use glam::{Vec2, Vec3};

/// What one press raises and turns by, in metres and in degrees.
const RAISE_STEP: f32 = 5.0;
const TURN_STEP: f32 = 15.0;
/// Radians of heading and of pitch.
const SPIN_STEP: Vec2 = Vec2::new(std::f32::consts::FRAC_PI_4, 0.0);
const TEST_SEEDS: u64 = 5;

impl Editor {
    pub fn is_typing(&self) -> bool {
        matches!(self.panel, Panel::Typing(..))
    }

    pub fn shortcut(&self, key: &str, controls: &Controls) -> Option<EditCommand> {
        Some(match (key, controls.is_command_held()) {
            ("Delete" | "Backspace", _) if self.is_typing() => EditCommand::Erase,
            ("Esc" | "Enter" | "Pause", _) => EditCommand::Close,
            ("Tab" | "F4", _) => EditCommand::PlayHere,
            ("S", true) => EditCommand::Save,
            ("Z", true) if !controls.is_key_held("Shift") => EditCommand::Undo,
            ("Y" | "Z", true) => EditCommand::Redo,
            ("D", true) => EditCommand::Duplicate,
            ("Delete" | "Backspace", _) => EditCommand::Delete,
            _ => return None,
        })
    }

    /// Commands that leave the editor or start a run are the game's to execute.
    pub fn execute(&mut self, command: EditCommand) -> Option<()> {
        let is_keystroke = matches!(command, EditCommand::Key(_) | EditCommand::Erase);
        if !is_keystroke && self.finish_typing() && command == EditCommand::Close {
            return Some(());
        }
        match (command, &mut self.panel) {
            (EditCommand::Undo, _) => self.document.undo().map(|()| self.rebuild())?,
            (EditCommand::Redo, _) => self.document.redo().map(|()| self.rebuild())?,
            (EditCommand::Save, _) => {
                if self.save() && self.messages.is_empty() {
                    self.messages.push("Saved".into());
                }
            }
            (EditCommand::Test, _) => self.test(),
            (EditCommand::Tray, _) => self.show(Panel::Tray),
            (EditCommand::Goals, _) | (EditCommand::Close, Panel::Goal(_)) => {
                self.show(Panel::Goals)
            }
            (EditCommand::Level, _) => self.show(Panel::Level),
            (EditCommand::Close, _) => self.show(Panel::Tools),
            (EditCommand::More, _) => self.panel_page += 1,
            (EditCommand::Add(item), _) => self.show(Panel::Placing(item, None)),
            (EditCommand::UseLine(usage), _) => self.use_line(usage)?,
            (EditCommand::PickGoal, _) => self.show(Panel::PickingGoal),
            (EditCommand::Goal(index), _) => {
                self.show(Panel::Goal(self.scene.texts.root.child("goals").child(index)))
            }
            (EditCommand::Reorder(step), Panel::Goal(goal)) => {
                let goal = goal.clone();
                self.panel = Panel::Goal(self.change(|it| it.reorder(&goal, step.into()))?);
            }
            (EditCommand::Field(index, step), _) => self.adjust(self.fields().get(index)?, step)?,
            // The first letter replaces the old text, and erasing first keeps the rest of it.
            (EditCommand::Key(letter), Panel::Typing(_, text, _)) if !letter.is_control() => {
                let text = text.get_or_insert_default();
                text.extend((text.len() < STRING_CHARS).then_some(letter))
            }
            (EditCommand::Erase, Panel::Typing(field, text, _)) => {
                let old = self.scene.texts.word(field).unwrap_or_default();
                text.get_or_insert_with(|| old.into()).pop();
            }
            (EditCommand::Delete, _) => {
                self.delete(self.subject().filter(|it| *it != self.scene.texts.root)?)?;
                self.execute(EditCommand::Close)?;
            }
            (EditCommand::Enter(zone), _) => {
                let leaving = (self.eye.zone == ZoneId::SURFACE).then_some(self.eye);
                match std::mem::replace(&mut self.surface_eye, leaving).filter(|_| zone == 0) {
                    Some(eye) => self.eye = eye,
                    None => self.enter(ZoneId(zone)),
                }
                self.show(Panel::Tools);
            }
            (EditCommand::Zoom(step), _) => {
                let focus = camera::focus(&self.eye, &self.scene);
                camera::zoom(&mut self.eye, &self.scene, focus, if step > 0 { 0.625 } else { 1.6 })
            }
            (EditCommand::Orbit, _) => camera::orbit(&mut self.eye, &self.scene, SPIN_STEP),
            _ => self.change_selection(command)?,
        }
        Some(())
    }

    fn change_selection(&mut self, command: EditCommand) -> Option<()> {
        let handle = &self.selected()?.clone();
        match command {
            EditCommand::Raise(step) => {
                self.change(|it| it.raise(handle, RAISE_STEP * f32::from(step)))
            }
            EditCommand::Turn(step) => {
                let heading = handle.heading? + TURN_STEP.to_radians() * f32::from(step);
                self.change(|it| it.turn(handle, heading))
            }
            EditCommand::Deepen(step) => {
                self.change(|it| it.texts.shift(&handle.address, Vec3::Z * 10.0 * f32::from(step)))
            }
            EditCommand::Duplicate => {
                let is_on_land = self.scene.is_land(handle.zone);
                let by = if is_on_land { self.eye.pose.right() * 40.0 } else { Vec3::NEG_Z * 10.0 };
                let copy = self.change(|it| it.duplicate(handle, by))?;
                self.panel = Panel::Selected(copy);
                Some(())
            }
            EditCommand::MakeGoal => self.make_goal(&handle.address),
            _ => None,
        }
    }

    pub(super) fn make_goal(&mut self, target: &Address) -> Option<()> {
        can_be_goal(&self.scene, target).then(|| self.change(|it| it.add_goal(target)))?;
        self.show(Panel::Goals);
        Some(())
    }

    /// The value that the open panel is about. In a cave, the level's panel is about that cave.
    fn subject(&self) -> Option<Address> {
        match &self.panel {
            Panel::Selected(address) | Panel::Goal(address) => Some(address.clone()),
            Panel::Level => {
                Some(self.scene.roots.iter().find(|it| it.0 == self.eye.zone)?.1.clone())
            }
            _ => None,
        }
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        let (texts, zone) = (&self.scene.texts, self.eye.zone);
        match (&self.panel, self.selected()) {
            (Panel::Goal(goal), _) => fields_of(texts, "Goal", goal),
            (Panel::Level, _) if zone == ZoneId::SURFACE => fields_of(texts, "Level", &texts.root),
            (Panel::Level, _) => fields_of(texts, "Cave", &self.scene.root_of(zone)),
            (_, Some(handle)) => fields_of(texts, &handle.kind, &handle.address),
            _ => Vec::new(),
        }
    }

    fn adjust(&mut self, field: &Field, step: i8) -> Option<()> {
        let Control::Text = field.control else { return self.change(|it| it.adjust(field, step)) };
        self.panel = Panel::Typing(field.address.clone(), None, self.panel.clone().into());
        Some(())
    }

    /// Keeps what was being typed, and says whether anything was.
    pub fn finish_typing(&mut self) -> bool {
        let Panel::Typing(field, text, below) = self.panel.clone() else { return false };
        self.panel = *below;
        if let Some(text) = text.filter(|text| !text.trim().is_empty()) {
            self.change(|it| it.texts.set(&field, &quoted(text.trim())));
        }
        true
    }

    fn test(&mut self) {
        let (level, tuning) = (self.scene.level.clone(), self.scene.tuning.clone());
        if level.goals.is_empty() {
            return self.messages.push("There is nothing to win yet. Add a goal first.".into());
        }
        self.trial.get_or_insert_with(|| Trial::new(level, tuning, &PILOTS, TEST_SEEDS));
        self.show(Panel::Test);
    }

    /// Takes the camera to where the craft arrives in a zone.
    pub(super) fn enter(&mut self, zone: ZoneId) {
        let level = &self.scene.level;
        let exit = level.mouths.iter().find(|it| it.land == zone && it.end == MouthEnd::Exit);
        let pose = match (exit, level[zone].land()) {
            _ if zone == ZoneId::SURFACE => level.start.pose(),
            (Some(exit), _) => exit.pose,
            (None, land) => {
                Pose::at(land.map_or(Vec3::ZERO, |it| lift(it.floor.size() / 2.0, 0.0)))
            }
        };
        self.overlook(zone, pose);
    }
}
