//! What an author does in the editor. The benchmark uses it too.

use crate::rig::{Memory, Rig};
use glam::{Vec2, Vec3};
use macroquad::miniquad::TouchPhase;
use std::rc::Rc;
use treadwing::app::controls::{InputEvent, KeyOrButton};
use treadwing::app::editor::{Editor, Handle, Origin};
use treadwing::app::menu::{EditCommand, MenuCommand, Widget};
use treadwing::app::platform::Storage;
use treadwing::data::{Bundle, Files};
use treadwing::geom::{Pose, angle};
use treadwing::level::ZoneId;

pub const FILE: &str = "my.ron";

/// Every built-in level's files, so that they can be changed.
pub fn built_in_files() -> Rc<Memory> {
    let memory = Rc::new(Memory::default());
    let mut folders = vec!["levels".to_owned()];
    while let Some(folder) = folders.pop() {
        for file in std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let path = format!("{folder}/{}", file.unwrap().file_name().display());
            match Bundle::default().read(&path, u64::MAX) {
                Ok(bytes) => memory.put(&path, bytes),
                Err(_) => folders.push(path),
            }
        }
    }
    memory
}

impl Rig {
    /// As `treadwing edit`.
    pub fn editing(memory: &Rc<Memory>, path: &str) -> Self {
        let disk = memory.clone();
        let write = Box::new(move |path: &str, bytes: &[u8]| disk.write(path, bytes));
        let origin = Origin::file(path, memory.clone(), write, memory.clone());
        let editor = Editor::open(origin).unwrap();
        Self::launch(memory, |launch| launch.editor = Some(editor))
    }

    pub fn editing_text(text: impl AsRef<[u8]>) -> Self {
        let memory = Rc::new(Memory::default());
        memory.put(FILE, text);
        Self::editing(&memory, FILE)
    }

    pub fn editor(&self) -> &Editor {
        self.game.editor.as_ref().expect("the editor is open")
    }

    pub fn handle(&self, label: &str) -> Handle {
        let found = self.editor().handles().iter().find(|it| it.label == label);
        found.unwrap_or_else(|| panic!("there is no {label}")).clone()
    }

    /// Puts a point in the middle of the screen, looking north.
    pub fn look_at(&mut self, zone: ZoneId, point: Vec3) -> Vec2 {
        let editor = self.game.editor.as_mut().unwrap();
        let (pitch, back) =
            if editor.level()[zone].land().is_some() { (-1.0, 400.0) } else { (0.0, 25.0) };
        let position = point - angle::direction(0.0, pitch) * back;
        (editor.eye.zone, editor.eye.pose) = (zone, Pose::angled(position, 0.0, pitch, 0.0));
        self.frame(0.0).on_screen(point)
    }

    pub fn on_screen(&self, point: Vec3) -> Vec2 {
        self.editor().on_screen(point).unwrap_or_default()
    }

    pub fn select(&mut self, label: &str) -> &mut Self {
        let handle = self.handle(label);
        let at = self.look_at(handle.zone, handle.position);
        assert_eq!(self.touch_at(at).editor().selected().map(|it| &*it.label), Some(label));
        self
    }

    pub fn finger(&mut self, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.handle_event(InputEvent::Touch(phase, 7, at)).frame(0.0)
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.finger(TouchPhase::Started, from)
            .finger(TouchPhase::Moved, to)
            .finger(TouchPhase::Ended, to)
    }

    /// By so many metres.
    pub fn drag_thing(&mut self, label: &str, by: Vec3) -> &mut Self {
        let handle = self.handle(label);
        let from = self.look_at(handle.zone, handle.position);
        self.drag(from, self.on_screen(handle.position + by))
    }

    pub fn tap_ground(&mut self, x: f32, z: f32) -> &mut Self {
        let zone = self.editor().eye.zone;
        let y = self.editor().level()[zone].land().unwrap().floor.height(Vec2::new(x, z));
        let at = self.look_at(zone, Vec3::new(x, y, z));
        self.touch_at(at)
    }

    /// Taps the button with this label, on whichever page of the panel it is.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..10 {
            let is_it = |widget: &Widget| match widget {
                Widget::Button(name, _) | Widget::Key { name, .. } => {
                    name.eq_ignore_ascii_case(label)
                }
                _ => false,
            };
            match self.editor().page().items.iter().find(|item| is_it(&item.widget)) {
                Some(item) => return self.touch_at(item.rect.center()),
                None => self.edit(EditCommand::More),
            };
        }
        panic!("there is no button {label}")
    }

    /// Taps a button by its command.
    pub fn edit(&mut self, command: EditCommand) -> &mut Self {
        let page = self.editor().page();
        let index = page.find(|it| it == MenuCommand::Edit(command));
        self.touch_at(
            page.items[index.unwrap_or_else(|| panic!("there is no {command:?}"))].rect.center(),
        )
    }

    pub fn press_with_ctrl(&mut self, key: &str) -> &mut Self {
        self.hold("Ctrl").press(key).handle_event(InputEvent::Up(KeyOrButton::key("Ctrl")))
    }

    pub fn on_disk(&self) -> String {
        String::from_utf8(self.memory.get(FILE).unwrap()).unwrap()
    }

    pub fn saved(&mut self) -> String {
        self.press_with_ctrl("S").on_disk()
    }
}
