//! The screens of a challenge: sending one, opening one, who won, and what went wrong.

use super::layout::{Cut, GAP, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{Graphic, MenuCommand, MenuModel, Page};
use crate::app::format::display_name;
use crate::app::platform;
use crate::app::replay::Replay;
use crate::app::share::{self, Challenge, Message, Proof};
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{CYAN, GOLD, RED, WHITE};
use crate::view::hud::ControlNames;
use glam::Vec2;
use macroquad::math::Rect;
use std::cmp::Ordering;

const PANEL: Vec2 = Vec2::new(340.0, 300.0);
const ERROR_LINES: usize = 7;
/// Some chat programs refuse a longer message.
const LONG_MESSAGE: usize = 2000;

pub fn share_page(area: Rect, message: &Message) -> Page {
    let (mut page, mut panel) = (Page::default(), centred(area, PANEL));
    if let Some(code) = message.qr_code.clone().filter(|_| !platform::is_handheld()) {
        let mut rest = area;
        let square = if is_wide(area) {
            rest.cut_right(area.h.min(area.w - PANEL.x + 40.0))
        } else {
            rest.cut_top(area.w.min(area.h - PANEL.y))
        };
        page.graphics.push((square, Graphic::QrCode(code)));
        panel = centred(rest, PANEL.min(rest.size() - Vec2::X * 16.0));
    }
    page.line(panel.cut_top(30.0), "SEND IT", HEADING);
    page.paragraph(panel.cut_top(44.0), message.text.clone(), BODY);
    let mut buttons = panel.cut_bottom(3.0 * ROW + 2.0 * GAP);
    let is_handheld = platform::is_handheld();
    let advice = match &message.link {
        None => "This is too large for a link. Save it as a file, and send that.",
        Some(link) if link.len() > LONG_MESSAGE => {
            "Some chat programs refuse a link this long. If yours does, send a file."
        }
        Some(_) if is_handheld => "Your friend opens the link, and plays after one tap.",
        Some(link) if link.contains("://") => "The link is copied. Paste it into any message.",
        Some(_) => "The code is copied. Your friend pastes it into the game, with Ctrl+V.",
    };
    page.paragraph(panel, advice, MUTED);
    let first = buttons.cut_top(ROW);
    if message.link.is_some() {
        page.button(first, if is_handheld { "Send link" } else { "Copy link" }, MenuCommand::Share);
    }
    page.button(buttons.cut_top(ROW), "Save as a file", MenuCommand::SaveFile);
    page.button(buttons, "Back", MenuCommand::Back);
    page
}

/// What a link or a file opens to. One tap starts the level.
pub fn challenge_page(model: &MenuModel, area: Rect) -> Page {
    let mut page = Page::default();
    let Some(active) = &model.session.active else { return page };
    let challenge = model.session.challenge.as_ref();
    let mut area = centred(area, Vec2::new(400.0, if challenge.is_some() { 336.0 } else { 236.0 }));
    let caption = if challenge.is_some() { "A FRIEND'S CHALLENGE" } else { "FROM A FRIEND" };
    page.line(area.cut_top(14.0), caption, CAPTION.centred());
    let title = display_name(&active.run.sim.level().name).to_uppercase();
    page.line(area.cut_top(30.0), title, HEADING.centred());
    let back = area.cut_bottom(ROW);
    let start = if challenge.is_some() { "Race" } else { "Play" };
    page.button(area.cut_bottom(54.0), start, MenuCommand::Race);
    page.button(back, "Title", MenuCommand::Title);
    // The friend may never have played, and only the first level teaches.
    let ControlNames { steer, fire, boost, .. } = model.legend();
    let controls = format!("Steer: {steer}  ·  Fire: {fire}  ·  Boost: {boost}");
    page.line(area.cut_bottom(22.0), "Dive on to a downslope to gain speed.", MUTED.centred());
    page.line(area.cut_bottom(14.0), controls, MUTED.centred());
    if let Some(challenge) = challenge {
        let figure = TextStyle::new(46.0, GOLD).bold().centred();
        page.line(area.cut_top(50.0), share::result(&challenge.run), figure);
        page.line(area.cut_top(18.0), challenge.proof.describe(), proof_style(challenge).centred());
    }
    if let Some(best) = model.profile.save.records.best(&active.key).filter(|it| !it.is_earlier) {
        let theirs = challenge.and_then(|it| it.run.summary.record()).map(|it| it.rank());
        let verdict = match Some(best.record.rank()).cmp(&theirs) {
            _ if challenge.is_none() => "",
            Ordering::Greater => ": you lead",
            Ordering::Equal => ": a tie",
            Ordering::Less => ": your friend leads",
        };
        let text = format!("Your best is {}{verdict}", best.record.label());
        page.line(area.cut_top(24.0), text, BODY.centred());
    }
    page
}

/// Cuts who won from the top of `area`, on the results.
pub fn add_verdict(page: &mut Page, area: &mut Rect, challenge: &Challenge, own: &Replay) {
    let (verdict, colour) = match challenge.compare(own) {
        Ordering::Greater => ("YOU WIN", GOLD),
        Ordering::Equal => ("A TIE", CYAN),
        Ordering::Less => ("YOUR FRIEND WINS", WHITE),
    };
    page.line(area.cut_top(30.0), verdict, TextStyle { colour, ..HEADING });
    let theirs = format!("{}  ·  {}", share::result(&challenge.run), challenge.proof.describe());
    page.line(area.cut_top(18.0), theirs, proof_style(challenge));
}

fn proof_style(challenge: &Challenge) -> TextStyle {
    if challenge.proof == Proof::Refuted { TextStyle { colour: RED, ..MUTED } } else { MUTED }
}

pub fn error_page(area: Rect, text: &str, is_over_title: bool) -> Page {
    let mut page = Page::default();
    let height = 150.0 + 22.0 * text.lines().take(ERROR_LINES).count() as f32;
    let mut area = centred(area, Vec2::new(520.0, height));
    page.line(area.cut_top(30.0), "THAT DID NOT WORK", HEADING);
    let label = if is_over_title { "Go to the title" } else { "Back" };
    page.button(area.cut_bottom(ROW), label, MenuCommand::Back);
    add_error(&mut page, area, text);
    page
}

/// The first line is a sentence, and any others begin a report.
pub fn add_error(page: &mut Page, mut area: Rect, text: &str) {
    let short = |line: &str| crate::view::canvas::elide(line, 120).to_string();
    let mut lines = text.lines().take(ERROR_LINES).map(short);
    page.paragraph(area.cut_top(44.0), lines.next().unwrap_or_default(), BODY);
    lines.for_each(|line| page.line(area.cut_top(17.0), line, MUTED));
}
