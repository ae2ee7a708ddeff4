//! The editor's commands, and the choice of a world for a new level.

use super::layout::{self, Cut, GAP, is_wide};
use super::page::MUTED;
use super::{LevelCard, MenuCommand, MenuModel, Page};
use crate::app::format;
use crate::content::Content;
use macroquad::math::Rect;

/// An `i8` is a step, down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditCommand {
    /// Asks for a new level's world.
    New,
    World(usize),
    /// Opens the chosen level, or a copy if it is not the player's own.
    Open,
    /// From playing back to editing.
    Resume,
    Leave,
    Play,
    PlayHere,
    FlyLine,
    Share,
    Undo,
    Redo,
    Save,
    Test,
    Tray,
    Goals,
    Level,
    Close,
    More,
    Add(usize),
    UseLine(usize),
    Goal(usize),
    PickGoal,
    MakeGoal,
    Reorder(i8),
    /// By its place among the open panel's fields.
    Field(usize, i8),
    Key(char),
    Erase,
    Raise(i8),
    Turn(i8),
    Deepen(i8),
    Duplicate,
    Delete,
    /// Takes the camera to a zone.
    Enter(usize),
    /// Identifies the time slider, which the editor moves as it is dragged.
    Seconds,
    Zoom(i8),
    Orbit,
}

pub fn worlds(model: &MenuModel, mut area: Rect) -> Page {
    let mut page = Page::default();
    page.header(&mut area, "New level");
    let hint = "Choose a world. Then fly a line, and it becomes your level.";
    page.line(area.cut_top(22.0), hint, MUTED);
    let worlds = &Content::built_in().worlds.generators;
    let across = if is_wide(area) { 2 } else { 1 };
    let cells = layout::grid(area, across, worlds.len().div_ceil(across), 2.0 * GAP);
    for (index, ((world, _), cell)) in worlds.iter().zip(cells).enumerate() {
        let card = LevelCard {
            name: format::sentence(world),
            palette: model.session.catalog.palettes.get(world).cloned(),
            seed: index as u64,
            ..LevelCard::default()
        };
        page.card(cell, card, MenuCommand::Edit(EditCommand::World(index)));
    }
    page
}
