//! The buttons that the editor shows.

use super::changes::height_field;
use super::commands::LAST_SECOND;
use super::fields::Control;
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
            area.cut_top(self.viewport.pause_button().h + 12.0);
            toolbar::add_row(
                &mut page,
                area.cut_top(ROW),
                &[Cell::button(label, Command::Resume)],
                1.0,
            );
            return (page, area);
        }
        let (left, right, row) = (self.file_cells(), self.play_cells(), area.cut_top(ROW));
        let fits = toolbar::width(&left) + toolbar::width(&right) + GAP <= area.w;
        let second_row = if fits { row } else { area.cut_top(ROW) };
        toolbar::add_row(&mut page, row, &left, 0.0);
        toolbar::add_row(&mut page, second_row, &right, 1.0);
        match &self.panel {
            Panel::Typing(_, text, _) => {
                toolbar::add_keyboard(&mut page, &mut area, text.as_deref().unwrap_or_default())
            }
            _ => {
                let most = ((area.h * 0.42) as usize / (ROW + GAP) as usize).max(2);
                toolbar::add_sheet(&mut page, &mut area, self.panel_cells(), most, self.panel_page);
            }
        }
        if area.h >= 3.0 * (ROW + GAP) {
            let mut column = Rect { x: area.right() - ROW - 12.0, w: ROW + 12.0, ..area };
            for (label, command) in
                [("+", Command::Zoom(1)), ("−", Command::Zoom(-1)), ("Spin", Command::Orbit)]
            {
                Cell::button(label, command).add_to(&mut page, column.cut_top(ROW));
            }
        }
        (page, area)
    }

    fn file_cells(&self) -> Vec<Cell> {
        let cell = |label, command, is_live| {
            if is_live { Cell::button(label, command) } else { Cell::Dim(label, command) }
        };
        let mut cells = vec![
            Cell::button("Exit", Command::Leave),
            cell("UNDO", Command::Undo, self.document.can_step(true)),
            cell("REDO", Command::Redo, self.document.can_step(false)),
        ];
        cells.extend(
            self.document
                .origin
                .draft
                .as_ref()
                .map(|_| cell("SAVE", Command::Save, !self.is_saved())),
        );
        cells
    }

    fn play_cells(&self) -> [Cell; 4] {
        [
            ("Test", Command::Test),
            ("Share", Command::Share),
            ("Play here", Command::PlayHere),
            ("Play", Command::Play),
        ]
        .map(|(label, command)| Cell::button(label, command))
    }

    fn slider(&self) -> Option<Cell> {
        let cell = Cell::Slider(self.seconds / LAST_SECOND, format!("{} s", self.seconds));
        (!self.scene.level.convoys.is_empty()).then_some(cell)
    }

    fn panel_cells(&self) -> Vec<Cell> {
        let (texts, level, zone) = (&self.scene.texts, &self.scene.level, self.eye.zone);
        let buttons = |all: &[(&str, Command)]| {
            all.iter().map(|&(label, it)| Cell::button(label, it)).collect()
        };
        let mut cells: Vec<Cell> = match &self.panel {
            Panel::Tools => {
                let inner = if level[zone].land().is_some() { "Cave" } else { "Tunnel" };
                let kind = if zone == ZoneId::SURFACE { "Level" } else { inner };
                let mut cells: Vec<_> = buttons(&[
                    ("Add", Command::Tray),
                    ("Fly a line", Command::FlyLine),
                    ("Goals", Command::Goals),
                    (kind, Command::Level),
                ]);
                cells.extend(
                    (zone != ZoneId::SURFACE).then(|| Cell::button("Surface", Command::Enter(0))),
                );
                cells.extend(self.slider());
                return cells;
            }
            Panel::Line => {
                let uses = (0..).zip(LINE_USES).map(|(index, (name, note))| {
                    Cell::Noted(name.into(), note.into(), Command::UseLine(index))
                });
                return uses
                    .chain(buttons(&[("Fly again", Command::FlyLine), ("Cancel", Command::Close)]))
                    .collect();
            }
            Panel::Placing(..) | Panel::PickingGoal => {
                return buttons(&[("Cancel", Command::Close)]);
            }
            Panel::Tray => (0..)
                .zip(TRAY)
                .filter(|(_, (name, _))| level[zone].land().is_some() || IN_TUNNELS.contains(name))
                .map(|(index, (name, _))| Cell::button(name, Command::Add(index)))
                .collect(),
            Panel::Goals => {
                let goals = texts.items(&texts.root.child("goals")).into_iter().enumerate();
                let cell = |(index, goal)| {
                    let mark = if self.scene.problem_of(&goal).is_some() { " !" } else { "" };
                    Cell::button(
                        format!("{}{mark}  {}", index + 1, describe(texts, &goal)),
                        Command::Goal(index),
                    )
                };
                goals
                    .map(cell)
                    .chain(
                        level.race.is_none().then(|| Cell::button("Add a goal", Command::PickGoal)),
                    )
                    .collect()
            }
            Panel::Goal(_) => buttons(&[
                ("Earlier", Command::Reorder(-1)),
                ("Later", Command::Reorder(1)),
                ("Delete", Command::Delete),
            ]),
            Panel::Level if zone != ZoneId::SURFACE => buttons(&[("Delete", Command::Delete)]),
            Panel::Level => {
                let caves =
                    level.zones.iter().enumerate().skip(1).filter(|(_, it)| it.land().is_some());
                caves
                    .map(|(index, cave)| {
                        Cell::button(format!("Enter {}", cave.name), Command::Enter(index))
                    })
                    .collect()
            }
            _ => self.selected().map(|handle| self.selection_cells(handle)).unwrap_or_default(),
        };
        let fields =
            self.fields().into_iter().enumerate().map(|(index, field)| match field.control {
                Control::Text => {
                    Cell::Noted(field.label.into(), field.value(texts), Command::Field(index, 0))
                }
                _ => Cell::Stepper(
                    field.label,
                    field.value(texts),
                    Box::new(move |step| Command::Field(index, step)),
                ),
            });
        cells.splice(..0, fields);
        cells.insert(0, Cell::button("Back", Command::Close));
        cells
    }

    fn selection_cells(&self, handle: &Handle) -> Vec<Cell> {
        let (scene, mut cells) = (&self.scene, Vec::new());
        let Handle { address, zone, position, .. } = handle;
        if height_field(scene, handle).is_some() {
            let metres = whole(position.y - scene.foot(*zone, *position).y);
            cells.push(Cell::Stepper("Height", format!("{metres} m"), Box::new(Command::Raise)));
        }
        cells.extend(handle.heading.map(|it| {
            Cell::Stepper("Heading", format!("{}°", degrees(it)), Box::new(Command::Turn))
        }));
        if scene.level[*zone].tunnel().is_some() {
            cells.push(Cell::Stepper(
                "Depth",
                format!("{} m", whole(-position.z)),
                Box::new(Command::Deepen),
            ));
        }
        let tunnel = scene
            .roots
            .iter()
            .find(|(_, root)| handle.kind == "Mouth" && *root == address.parent());
        if let Some((id, tunnel)) =
            tunnel.and_then(|&(id, _)| Some((id, scene.level[id].tunnel()?)))
        {
            let beyond = [tunnel.entrance, tunnel.exit]
                .map(|it| scene.level[it].land)
                .into_iter()
                .find(|it| it != zone);
            let name = |it: ZoneId| {
                Cell::button(format!("Enter {}", scene.level[it].name), Command::Enter(it.0))
            };
            cells.extend(
                beyond
                    .map(name)
                    .into_iter()
                    .chain([Cell::button("Go inside", Command::Enter(id.0))]),
            );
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
