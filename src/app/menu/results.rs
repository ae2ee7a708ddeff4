//! How a run went: its medal, its rank, and what the next medal needs.

use super::layout::{self, Cut, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{Graphic, MenuCommand, MenuModel, Page, breakdown, hunt, pause, sharing};
use crate::app::format;
use crate::app::mode::{GameMode, Summary};
use crate::app::session::{Ranking, RunResult};
use crate::sim::{Medal, Outcome, ScoreSummary};
use crate::sound::UiSound;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE};
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Seconds over which the score is counted up.
const COUNT_UP: f32 = 1.1;
const SUMMARY_HEIGHT: f32 = 232.0;

pub fn count_up_sound(result: &RunResult, before: f32, now: f32) -> Option<UiSound> {
    let step = |age: f32| (age.min(COUNT_UP) / COUNT_UP * 12.0) as u32;
    match (step(before), step(now)) {
        (before, now) if before == now || result.score.total == 0 => None,
        (_, 12) if result.score.medal != Medal::None => Some(UiSound::Medal),
        _ => Some(UiSound::Count),
    }
}

pub fn page(model: &MenuModel, area: Rect, result: &RunResult, age: f32) -> Page {
    let mut page = Page::default();
    let is_wide = is_wide(area);
    let mut area =
        centred(area, if is_wide { Vec2::new(760.0, 380.0) } else { Vec2::new(380.0, 660.0) });
    let (challenge, is_followed) = (&model.session.challenge, model.following_level().is_some());
    let has_next = result.replay.summary.record().is_some()
        && (is_followed || model.campaign_index().is_some())
        && challenge.is_none();
    let next = if is_followed { "Next level" } else { "Finish" };
    let mut buttons: Vec<_> = has_next.then_some((next, MenuCommand::Next)).into_iter().collect();
    let is_watched = result.ranking == Ranking::Watched;
    buttons.push((if is_watched { "Again" } else { "Retry" }, MenuCommand::Restart));
    if !is_watched {
        let swap = if model.session.races_ace { "Own ghost" } else { "Race ace" };
        buttons.push((if challenge.is_some() { "Answer" } else { "Share" }, MenuCommand::Share));
        buttons.extend(challenge.is_none().then_some((swap, MenuCommand::SwapGhost)));
        buttons.push(("Replay", MenuCommand::WatchReplay));
    }
    if let Some((_, Some(_))) = result.earlier {
        buttons.push(("Earlier best", MenuCommand::WatchEarlier));
    }
    buttons.extend(pause::exit_buttons(model).first());

    let (summary, mut table) = if is_wide {
        page.buttons(area.cut_bottom(ROW), &buttons);
        area.cut_bottom(8.0);
        let halves = layout::columns(area, 2, 48.0);
        (halves[0], halves[1])
    } else {
        let mut rows = area.cut_bottom(2.0 * ROW + layout::GAP);
        let (first, rest) = buttons.split_at((buttons.len() / 2).max(1));
        page.buttons(rows.cut_top(ROW), first);
        page.buttons(rows, rest);
        area.cut_bottom(8.0);
        (area.cut_top(SUMMARY_HEIGHT + 8.0), area)
    };
    let counted = (age / COUNT_UP).min(1.0);
    if let Some(challenge) = challenge {
        sharing::add_verdict(&mut page, &mut table, challenge, &result.replay);
    }
    if result.replay.summary.mode == GameMode::Hunt {
        hunt::add(&mut page, [summary, table], result, counted);
    } else if let Some(active) = &model.session.active {
        summarise(&mut page, summary, result, counted);
        breakdown::add(&mut page, table, result, active.run.sim.level(), counted);
    }
    page
}

fn summarise(page: &mut Page, mut area: Rect, result: &RunResult, counted: f32) {
    let RunResult { replay, score: points, ranking, .. } = result;
    let Summary { mode, ticks, .. } = replay.summary;
    let (is_race, figure) = (mode == GameMode::Race, mode.figure(points.total, ticks));
    let (heading, colour) = match replay.summary.outcome {
        Outcome::Won if is_race => ("RACE FINISHED", CYAN),
        Outcome::Won => ("LEVEL COMPLETE", CYAN),
        Outcome::Lost => ("LEVEL LOST", RED),
        Outcome::Running => ("END OF THE REPLAY", WHITE),
    };
    let spare = ((area.h - SUMMARY_HEIGHT) / 4.0).max(0.0);
    page.line(area.cut_top(30.0), heading, TextStyle { colour, ..HEADING });
    let assist = if replay.setup.assist { "  ·  with assist" } else { "" };
    let time = if is_race { String::new() } else { format!("  ·  {}", format::time(ticks)) };
    page.line(area.cut_top(18.0), format!("{}{time}{assist}", replay.level_name), MUTED);

    area.cut_top(4.0 + spare);
    let mut row = area.cut_top(96.0);
    let medal = if counted < 1.0 { Medal::None } else { points.medal };
    page.graphics.push((row.cut_left(96.0), Graphic::Medal(medal)));
    row.cut_left(8.0);
    let name = if medal == Medal::None {
        if is_race { "TIME" } else { "SCORE" }.into()
    } else {
        format!("{medal:?} medal").to_uppercase()
    };
    page.line(row.cut_top(18.0), name, CAPTION);
    let shown = (f64::from(figure) * f64::from(counted)).round() as u32;
    page.line(row.cut_top(46.0), mode.label(shown), TextStyle::new(46.0, WHITE).bold());
    if counted >= 1.0 {
        let (text, colour) = describe_ranking(result);
        page.line(row, text, TextStyle { colour, ..BODY });
    }

    area.cut_top(4.0 + spare);
    let (fraction, text) = match (replay.summary.outcome, points.next) {
        (Outcome::Won, Some((next, needed))) => {
            let gap = mode.label_gap(needed, figure);
            let way = if is_race { "faster" } else { "more" };
            let fraction = counted * figure.min(needed) as f32 / figure.max(needed) as f32;
            (fraction, format!("{next:?} needs {}  ·  {gap} {way}", mode.label(needed)))
        }
        (Outcome::Won, None) if points.medal >= Medal::Gold => {
            (counted, "No medal is higher.".into())
        }
        (Outcome::Lost, _) if !replay.setup.assist && *ranking != Ranking::Watched => {
            let tip = "Only a win earns a medal. Assist, in the settings, slows the game and adds shields.";
            return page.paragraph(area, tip, MUTED);
        }
        _ => return,
    };
    page.graphics.push((area.cut_top(8.0), Graphic::Bar(fraction.min(1.0), GOLD)));
    page.line(area.cut_top(22.0), text, BODY);
    if points.next.is_some() {
        page.line(area.cut_top(16.0), advice(points, is_race), MUTED);
    }
}

pub fn describe_ranking(result: &RunResult) -> (String, Vec4) {
    let earlier = result.earlier.as_ref().map(|(record, _)| record.label());
    match (result.ranking, result.replay.summary.record(), earlier) {
        (Ranking::NewBest(Some(old)), Some(new), _) => {
            (format!("New best!  {}", new.label_gain(&old)), GOLD)
        }
        (Ranking::NewBest(_), _, Some(earlier)) => (format!("New best!  Earlier: {earlier}"), GOLD),
        (Ranking::NewBest(_), Some(new), _) if new.mode == GameMode::Hunt => {
            ("Your first score".into(), GOLD)
        }
        (Ranking::NewBest(_), ..) => ("First win!".into(), GOLD),
        (Ranking::Behind(Some(best)), ..) => (format!("Your best is {}", best.label()), STEEL),
        (Ranking::Behind(_), _, Some(earlier)) => {
            (format!("Your earlier best was {earlier}"), STEEL)
        }
        (Ranking::Behind(_) | Ranking::Watched, ..) => (String::new(), STEEL),
        (Ranking::Tampered, ..) => ("No record after a reload or a jump".into(), STEEL),
    }
}

/// The most likely way to do better.
fn advice(points: &ScoreSummary, is_race: bool) -> &'static str {
    if is_race {
        "Keep to the downslopes, and spend your boost."
    } else if points.speed_bonus < points.total / 3 {
        "Land on downslopes. Speed multiplies your points."
    } else if points.penalty > 0 {
        "Each tank that you miss costs points."
    } else if points.time_bonus == 0 {
        "Finish sooner for a time bonus."
    } else {
        "Smash tanks at speed for double points."
    }
}
