//! The buttons that the editor shows.

use super::changes::above_fields;
use super::fields::{Control, Field};
use super::goals::{can_be_goal, describe};
use super::handles::Handle;
use super::line::LINE_USES;
use super::texts::{degrees, whole};
use super::toolbar::{self, Cell};
use super::tray::{IN_TUNNELS, TRAY};
use super::{Activity, Editor, Panel};
use crate::app::menu::layout::{Cut, GAP, ROW};
use crate::app::menu::{EditCommand as Command, Page};
use crate::level::ZoneId;
use macroquad::math::Rect;

/// The end of the convoys' slider.
pub const LAST_SECOND: f32 = 120.0;

fn buttons(all: &[(&str, Command)]) -> Vec<Cell> {
    all.iter().map(|&(label, command)| Cell::button(label, command)).collect()
}

impl Editor {
    pub fn page(&self) -> Page {
        self.layout().0
    }

    /// The buttons, and the space that is left between them.
    pub fn layout(&self) -> (Page, Rect) {
        let (mut page, safe) = (Page::default(), self.viewport.safe);
        let mut area = Rect::new(safe.x + 8.0, safe.y + 8.0, safe.w - 16.0, safe.h - 16.0);
        if self.activity != Activity::Editing {
            let label = if self.activity == Activity::Playing { "Edit" } else { "Done" };
            let resume = Cell::button(label, Command::Resume);
            area.cut_top(self.viewport.pause_button().h + 12.0);
            toolbar::add_row(&mut page, area.cut_top(ROW), &[resume], 1.0);
            return (page, area);
        }
        let (left, row) = (self.file_cells(), area.cut_top(ROW));
        let right = buttons(&[
            ("Test", Command::Test),
            ("Share", Command::Share),
            ("Play here", Command::PlayHere),
            ("Play", Command::Play),
        ]);
        let fits = toolbar::width(&left) + toolbar::width(&right) + GAP <= area.w;
        let second_row = if fits { row } else { area.cut_top(ROW) };
        toolbar::add_row(&mut page, row, &left, 0.0);
        toolbar::add_row(&mut page, second_row, &right, 1.0);
        if let Panel::Typing(_, text, _) = &self.panel {
            toolbar::add_keyboard(&mut page, &mut area, text.as_deref().unwrap_or_default());
        } else {
            let rows = ((area.h * 0.42) as usize / (ROW + GAP) as usize).max(2);
            toolbar::add_sheet(&mut page, &mut area, &self.panel_cells(), rows, self.panel_page);
        }
        if area.h >= 3.0 * (ROW + GAP) {
            let mut column = Rect { x: area.right() - ROW - 12.0, w: ROW + 12.0, ..area };
            let all = [("+", Command::Zoom(1)), ("−", Command::Zoom(-1)), ("Spin", Command::Orbit)];
            buttons(&all).iter().for_each(|cell| cell.add_to(&mut page, column.cut_top(ROW)));
        }
        (page, area)
    }

    fn file_cells(&self) -> Vec<Cell> {
        let cell = |label, command, is_enabled| {
            if is_enabled { Cell::button(label, command) } else { Cell::Dim(label, command) }
        };
        let mut cells = vec![
            Cell::button("Exit", Command::Leave),
            cell("UNDO", Command::Undo, self.document.can_undo()),
            cell("REDO", Command::Redo, self.document.can_redo()),
        ];
        if self.document.origin.draft.is_some() {
            cells.push(cell("SAVE", Command::Save, !self.is_saved()));
        }
        cells
    }

    fn slider(&self) -> Option<Cell> {
        let cell = Cell::Slider(self.seconds / LAST_SECOND, format!("{} s", self.seconds));
        (!self.scene.level.convoys.is_empty()).then_some(cell)
    }

    fn enter_button(&self, zone: ZoneId) -> Cell {
        Cell::button(format!("Enter {}", self.scene.level[zone].name), Command::Enter(zone.0))
    }

    fn panel_cells(&self) -> Vec<Cell> {
        let (scene, zone) = (&self.scene, self.eye.zone);
        let actions = match &self.panel {
            Panel::Tools => return self.tool_cells(),
            Panel::Line => {
                let uses = (0..).zip(LINE_USES).map(|(index, (usage, note))| {
                    Cell::Noted(format!("{usage:?}"), note.into(), Command::UseLine(index))
                });
                let others = [("Fly again", Command::FlyLine), ("Cancel", Command::Close)];
                return uses.chain(buttons(&others)).collect();
            }
            Panel::Placing(..) | Panel::PickingGoal => {
                return buttons(&[("Cancel", Command::Close)]);
            }
            Panel::Tray => (0..)
                .zip(TRAY)
                .filter(|(_, (name, _))| scene.is_land(zone) || IN_TUNNELS.contains(name))
                .map(|(index, (name, _))| Cell::button(name, Command::Add(index)))
                .collect(),
            Panel::Goals => self.goal_cells(),
            Panel::Goal(_) => buttons(&[
                ("Earlier", Command::Reorder(-1)),
                ("Later", Command::Reorder(1)),
                ("Delete", Command::Delete),
            ]),
            Panel::Level if zone != ZoneId::SURFACE => buttons(&[("Delete", Command::Delete)]),
            Panel::Level => {
                let zones = (1..scene.level.zones.len()).map(ZoneId);
                zones.filter(|&it| scene.is_land(it)).map(|it| self.enter_button(it)).collect()
            }
            _ => self.selected().map(|handle| self.selection_cells(handle)).unwrap_or_default(),
        };
        let fields = (0..).zip(self.fields()).map(|(index, field)| self.field_cell(index, &field));
        [Cell::button("Back", Command::Close)].into_iter().chain(fields).chain(actions).collect()
    }

    fn tool_cells(&self) -> Vec<Cell> {
        let zone = self.eye.zone;
        let inner = if self.scene.is_land(zone) { "Cave" } else { "Tunnel" };
        let mut cells = buttons(&[
            ("Add", Command::Tray),
            ("Fly a line", Command::FlyLine),
            ("Goals", Command::Goals),
            (if zone == ZoneId::SURFACE { "Level" } else { inner }, Command::Level),
        ]);
        cells.extend((zone != ZoneId::SURFACE).then(|| Cell::button("Surface", Command::Enter(0))));
        cells.extend(self.slider());
        cells
    }

    fn goal_cells(&self) -> Vec<Cell> {
        let (texts, mut cells) = (&self.scene.texts, Vec::new());
        for (index, goal) in texts.items(&texts.root.child("goals")).iter().enumerate() {
            let mark = if self.scene.problem_of(goal).is_some() { " !" } else { "" };
            let label = format!("{}{mark}  {}", index + 1, describe(texts, goal));
            cells.push(Cell::button(label, Command::Goal(index)));
        }
        if self.scene.level.race.is_none() {
            cells.push(Cell::button("Add a goal", Command::PickGoal));
        }
        cells
    }

    fn field_cell(&self, index: usize, field: &Field) -> Cell {
        let value = field.value(&self.scene.texts);
        match field.control {
            Control::Text => Cell::Noted(field.label.into(), value, Command::Field(index, 0)),
            _ => Cell::stepper(field.label, value, |step| Command::Field(index, step)),
        }
    }

    fn selection_cells(&self, handle: &Handle) -> Vec<Cell> {
        let (scene, mut cells) = (&self.scene, Vec::new());
        let Handle { address, zone, position, .. } = handle;
        if above_fields(scene, handle).is_some() {
            let metres = whole(position.y - scene.floor_at(*zone, *position).y);
            cells.push(Cell::stepper("Height", format!("{metres} m"), Command::Raise));
        }
        if let Some(heading) = handle.heading {
            cells.push(Cell::stepper("Heading", format!("{}°", degrees(heading)), Command::Turn));
        }
        if !scene.is_land(*zone) {
            let metres = whole(-position.z);
            cells.push(Cell::stepper("Depth", format!("{metres} m"), Command::Deepen));
        }
        if handle.kind == "Mouth"
            && let Some(&(id, _)) = scene.roots.iter().find(|(_, root)| *root == address.parent())
            && let Some(tunnel) = scene.level[id].tunnel()
        {
            let lands = [tunnel.entrance, tunnel.exit].map(|it| scene.level[it].land);
            cells.extend(lands.into_iter().find(|it| it != zone).map(|it| self.enter_button(it)));
            cells.push(Cell::button("Go inside", Command::Enter(id.0)));
        }
        if can_be_goal(scene, address) {
            cells.push(Cell::button("Make a goal", Command::MakeGoal));
        }
        if !matches!(&*handle.kind, "Start" | "Race" | "Target") {
            cells.push(Cell::button("Duplicate", Command::Duplicate));
        }
        cells.extend((handle.kind != "Start").then(|| Cell::button("Delete", Command::Delete)));
        cells.extend(self.slider().filter(|_| handle.kind == "Convoy"));
        cells
    }
}
