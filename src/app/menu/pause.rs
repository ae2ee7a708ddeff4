//! The pause screen, which also reminds the player of the controls.

use super::layout::{self, Cut, GAP, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{EditCommand, Graphic, MenuCommand, MenuModel, Page, Widget};
use crate::app::settings::{Setting, SettingValue};
use crate::app::source::LevelSource;
use crate::app::{format, platform};
use crate::view::hud::ControlNames;
use glam::Vec2;
use macroquad::math::Rect;

const MENU_HEIGHT: f32 = 62.0 + 5.0 * (ROW + GAP);
const LEGEND_ROW: f32 = 28.0;

pub fn page(model: &MenuModel, area: Rect) -> Page {
    let mut page = Page::default();
    let (mut menu, legend) = if is_wide(area) {
        let halves = layout::columns(centred(area, Vec2::new(680.0, MENU_HEIGHT)), 2, 48.0);
        (halves[0], Rect { y: halves[1].y + 44.0, ..halves[1] })
    } else {
        let mut rest = centred(area, Vec2::new(340.0, MENU_HEIGHT + 230.0));
        (rest.cut_top(MENU_HEIGHT + 16.0), rest)
    };
    page.line(menu.cut_top(30.0), "PAUSED", HEADING);
    let sim = model.session.active.as_ref().map(|active| &active.run.sim);
    let place = sim.map(|sim| format!("{}  ·  {}", sim.level().name, format::time(sim.ticks())));
    page.line(menu.cut_top(18.0), place.unwrap_or_default(), MUTED);
    menu.cut_top(4.0);

    page.button(menu.cut_top(ROW), "Resume", MenuCommand::Back);
    match model.session.active.as_ref().filter(|it| it.run.is_replay() && it.result.is_some()) {
        Some(_) => page.button(menu.cut_top(ROW), "Leave the replay", MenuCommand::LeaveReplay),
        None => page.button(menu.cut_top(ROW), "Restart", MenuCommand::Restart),
    }
    match model.session.active.as_ref().filter(|active| !active.is_player_driven()) {
        Some(active) => {
            let widget = Widget::Setting("Speed", SettingValue::Named(format::speed(active.speed)));
            page.add(menu.cut_top(ROW), widget, MenuCommand::ReplaySpeed);
        }
        None => page.setting(menu.cut_top(ROW), Setting::InvertY, model.profile.settings()),
    }
    let mut buttons = vec![("Settings", MenuCommand::Settings)];
    let edit = match model.session.source {
        _ if model.has_editor => None,
        LevelSource::Own(_) => Some("Edit"),
        LevelSource::Campaign(_) | LevelSource::Seed(_) | LevelSource::Package(..) => {
            Some("Edit a copy")
        }
        _ => None,
    };
    buttons.extend(edit.map(|label| (label, MenuCommand::Edit(EditCommand::Open))));
    page.buttons(menu.cut_top(ROW), &buttons);
    page.buttons(menu.cut_top(ROW), &exit_buttons(model));
    list_controls(&mut page, legend, model.legend());
    page
}

pub fn exit_buttons(model: &MenuModel) -> Vec<(&'static str, MenuCommand)> {
    if model.has_editor {
        vec![("Edit", MenuCommand::Edit(EditCommand::Resume))]
    } else if let LevelSource::Own(_) | LevelSource::Package(..) = model.session.source {
        vec![("My levels", MenuCommand::MyLevels), ("Title", MenuCommand::Title)]
    } else if model.has_title() {
        vec![("Levels", MenuCommand::Levels), ("Title", MenuCommand::Title)]
    } else {
        platform::CAN_QUIT.then_some(("Quit", MenuCommand::Quit)).into_iter().collect()
    }
}

fn list_controls(page: &mut Page, mut area: Rect, names: ControlNames) {
    page.line(area.cut_top(14.0), "CONTROLS", CAPTION);
    for (purpose, control) in [
        ("Steer", names.steer),
        ("Fire", names.fire),
        ("Boost", names.boost),
        ("Gain speed", "land on a downslope"),
        ("Dive, or brake", names.down),
        ("Take off", names.up),
    ] {
        let row = area.cut_top(LEGEND_ROW);
        page.line(row, purpose, MUTED);
        page.line(row, control, BODY.right());
        page.graphics.push((row, Graphic::Rule));
    }
}
