//! The settings, in tabs that each fit a phone without scrolling.

use super::layout::{self, Cut, GAP, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{MenuCommand, MenuModel, Page, Widget};
use crate::app::controls::{Action, BindingSlot, Bindings};
use crate::app::platform;
use crate::app::settings::Setting;
use glam::Vec2;
use macroquad::math::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Game,
    Steering,
    Buttons,
    Picture,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Game, Self::Steering, Self::Buttons, Self::Picture];
}

pub fn page(model: &MenuModel, area: Rect, tab: Tab, focus: usize) -> Page {
    let mut page = Page::default();
    let is_wide = is_wide(area);
    let mut area = if is_wide { centred(area, Vec2::new(780.0, 340.0)) } else { area };
    let between = page.header(&mut area, "Settings");
    let names = vec!["GAME", "STEERING", "BUTTONS", "PICTURE"];
    let row = if is_wide { between } else { area.cut_top(ROW) };
    page.add(row, Widget::Tabs(names, tab as usize), MenuCommand::Tabs);
    let settings = match tab {
        Tab::Game => Setting::GAME,
        Tab::Steering => Setting::STEERING,
        Tab::Picture => Setting::PICTURE,
        Tab::Buttons => return bindings(page, area, is_wide, &model.profile.save.bindings),
    };
    let is_possible = |&it: &Setting| it != Setting::FullScreen || platform::can_go_full_screen();
    let settings: Vec<_> = settings.iter().copied().filter(is_possible).collect();
    area.cut_top(8.0);
    let mut rows = layout::list(area, settings.len() + usize::from(tab == Tab::Game), is_wide);
    let below = rows.iter().map(Rect::bottom).fold(area.y, f32::max) + 14.0;
    let transfer_row = rows.drain(settings.len()..).next();
    for (&rect, setting) in rows.iter().zip(settings) {
        page.setting(rect, setting, model.profile.settings());
    }
    if let Some(row) = transfer_row {
        page.buttons(row, &[("Export", MenuCommand::Export), ("Import", MenuCommand::Import)]);
    }
    let hint = match page.items.get(focus).map(|item| item.command) {
        Some(MenuCommand::Set(setting)) => setting.hint(),
        Some(MenuCommand::Export) => {
            "Writes all your records and ghosts to one file in your downloads."
        }
        Some(MenuCommand::Import) => {
            "Merges an exported file from your downloads. It never lowers a best."
        }
        _ => "",
    };
    page.paragraph(Rect { y: below, h: 40.0, ..area }, hint, MUTED);
    page
}

fn bindings(mut page: Page, mut area: Rect, is_wide: bool, bindings: &Bindings) -> Page {
    let cells = |mut row: Rect| (row.cut_left(62.0), layout::columns(row, 4, GAP));
    for heading in layout::list(area.cut_top(12.0), if is_wide { 2 } else { 1 }, is_wide) {
        let (_, cells) = cells(Rect { h: 12.0, ..heading });
        page.line(cells[0].combine_with(cells[1]), "KEYS", CAPTION.centred());
        page.line(cells[2].combine_with(cells[3]), "GAMEPAD", CAPTION.centred());
    }
    let rows = layout::list(area, Action::ALL.len(), is_wide);
    for (&row, action) in rows.iter().zip(Action::ALL) {
        let (label, cells) = cells(row);
        page.line(label, format!("{action:?}"), BODY);
        for (rect, slot) in cells.into_iter().zip(BindingSlot::of(action)) {
            let name = bindings.get(slot).map_or("", |control| control.name()).into();
            let key = Widget::Key { name, is_dim: slot.is_fixed() };
            page.add(rect, key, MenuCommand::Rebind(slot));
        }
    }
    let last = rows[rows.len() - 1].offset(Vec2::Y * (ROW + GAP));
    let cells = cells(last).1;
    page.button(cells[0].combine_with(cells[3]), "Reset all", MenuCommand::ResetKeys);
    page
}

pub fn rebinding(area: Rect, slot: BindingSlot) -> Page {
    let mut page = Page::default();
    let mut area = centred(area, Vec2::new(320.0, 140.0));
    let kind = if slot.is_for_pad() { "a gamepad button" } else { "a key" };
    page.line(area.cut_top(30.0), format!("{:?}", slot.action).to_uppercase(), HEADING.centred());
    page.line(area.cut_top(24.0), format!("Press {kind}"), BODY.centred());
    page.button(centred(area.cut_bottom(ROW), Vec2::new(160.0, ROW)), "Cancel", MenuCommand::Back);
    page
}
