//! How a run went: where its points came from, and what the next medal needs.

use super::layout::{self, Cut, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{Command, Graphic, MenuModel, Page, pause};
use crate::app::format;
use crate::app::session::{Ranking, RunResult};
use crate::sim::{Medal, Outcome, ScoreSummary};
use crate::sound::UiSound;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE};
use crate::view::hud::with_commas;
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Seconds over which the score is counted up.
const COUNT_UP: f32 = 1.1;
const SUMMARY_HEIGHT: f32 = 232.0;
const TABLE_ROW: f32 = 21.0;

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
    let has_next = result.replay.summary.record().is_some() && model.campaign_index().is_some();
    let next = if model.following_level().is_some() { "Next level" } else { "Finish" };
    let mut buttons: Vec<_> = has_next.then_some((next, Command::Next)).into_iter().collect();
    let is_watched = result.ranking == Ranking::Watched;
    buttons.push((if is_watched { "Again" } else { "Retry" }, Command::Restart));
    buttons.extend((!is_watched).then_some(("Replay", Command::Watch)));
    if let Some((_, Some(_))) = result.earlier {
        buttons.push(("Earlier best", Command::WatchEarlier));
    }
    buttons.extend(pause::exit_buttons(model).first());

    let (summary, table) = if is_wide {
        page.buttons(area.cut_bottom(ROW), &buttons);
        area.cut_bottom(8.0);
        let halves = layout::columns(area, 2, 48.0);
        (halves[0], halves[1])
    } else {
        let mut rows = area.cut_bottom(2.0 * ROW + layout::GAP);
        let (first, rest) = buttons.split_at(if buttons.len() > 4 { 2 } else { 1 });
        page.buttons(rows.cut_top(ROW), first);
        page.buttons(rows, rest);
        area.cut_bottom(8.0);
        (area.cut_top(SUMMARY_HEIGHT + 8.0), area)
    };
    let counted = (age / COUNT_UP).min(1.0);
    summarise(&mut page, summary, result, counted);
    tabulate(&mut page, table, &result.score, counted);
    page
}

fn summarise(page: &mut Page, mut area: Rect, result: &RunResult, counted: f32) {
    let RunResult { replay, score: points, ranking, .. } = result;
    let (heading, colour) = match replay.summary.outcome {
        Outcome::Won => ("LEVEL COMPLETE", CYAN),
        Outcome::Lost => ("LEVEL LOST", RED),
        Outcome::Running => ("END OF THE REPLAY", WHITE),
    };
    let spare = ((area.h - SUMMARY_HEIGHT) / 4.0).max(0.0);
    page.line(area.cut_top(30.0), heading, TextStyle { colour, ..HEADING });
    let assist = if replay.setup.assist { "  ·  with assist" } else { "" };
    let time = format::time(replay.summary.ticks);
    page.line(area.cut_top(18.0), format!("{}  ·  {time}{assist}", replay.level_name), MUTED);

    area.cut_top(4.0 + spare);
    let mut row = area.cut_top(96.0);
    let medal = if counted < 1.0 { Medal::None } else { points.medal };
    page.graphics.push((row.cut_left(96.0), Graphic::Medal(medal)));
    row.cut_left(8.0);
    let name = if medal == Medal::None {
        "SCORE".into()
    } else {
        format!("{medal:?} medal").to_uppercase()
    };
    page.line(row.cut_top(18.0), name, CAPTION);
    let score = (f64::from(points.total) * f64::from(counted)).round() as u32;
    page.line(row.cut_top(46.0), with_commas(score), TextStyle::new(46.0, WHITE).bold());
    if counted >= 1.0 {
        let (text, colour) = describe_ranking(result);
        page.line(row, text, TextStyle { colour, ..BODY });
    }

    area.cut_top(4.0 + spare);
    let (fraction, text) = match (replay.summary.outcome, points.next) {
        (Outcome::Won, Some((next, needed))) => {
            let more = with_commas(needed.saturating_sub(points.total));
            (
                score as f32 / needed as f32,
                format!("{next:?} needs {}: {more} more", with_commas(needed)),
            )
        }
        (Outcome::Won, None) if points.medal == Medal::Gold => {
            (counted, "No medal is higher.".into())
        }
        (Outcome::Lost, _) if !replay.setup.assist && *ranking != Ranking::Watched => {
            let tip = "Only a win earns a medal. Assist, in the settings, slows the game and adds shields.";
            return page.graphics.push((area, Graphic::Paragraph(tip.into(), MUTED)));
        }
        _ => return,
    };
    page.graphics.push((area.cut_top(8.0), Graphic::Bar(fraction.min(1.0), GOLD)));
    page.line(area.cut_top(22.0), text, BODY);
    if points.next.is_some() {
        page.line(area.cut_top(16.0), advice(points), MUTED);
    }
}

fn describe_ranking(result: &RunResult) -> (String, Vec4) {
    let earlier = result.earlier.as_ref().map(|(record, _)| record.label());
    match (result.ranking, result.replay.summary.record(), earlier) {
        (Ranking::NewBest(Some(old)), Some(new), _) => {
            (format!("New best!  {}", new.label_gain(&old)), GOLD)
        }
        (Ranking::NewBest(_), _, Some(earlier)) => (format!("New best!  Earlier: {earlier}"), GOLD),
        (Ranking::NewBest(_), ..) => ("First win!".into(), GOLD),
        (Ranking::Behind(Some(best)), ..) => (format!("Your best is {}", best.label()), STEEL),
        (Ranking::Behind(_), _, Some(earlier)) => {
            (format!("Your earlier best was {earlier}"), STEEL)
        }
        (Ranking::Behind(_) | Ranking::Watched, ..) => (String::new(), STEEL),
        (Ranking::Tampered, ..) => ("No record after a reload or a jump".into(), STEEL),
    }
}

/// The most likely way to score more.
fn advice(points: &ScoreSummary) -> &'static str {
    if points.speed_bonus < points.total / 3 {
        "Land on downslopes. Speed multiplies your points."
    } else if points.penalty > 0 {
        "Each tank that you miss costs points."
    } else if points.time_bonus == 0 {
        "Finish sooner for a time bonus."
    } else {
        "Smash tanks at speed for double points."
    }
}

fn tabulate(page: &mut Page, mut area: Rect, points: &ScoreSummary, counted: f32) {
    let caption = area.cut_top(30.0);
    let bonuses = [
        ("Speed bonus", points.speed_bonus, GOLD),
        ("Time bonus", points.time_bonus, GOLD),
        ("Lost for missed tanks", points.penalty, RED),
    ];
    let bonuses = bonuses.iter().filter(|bonus| bonus.1 > 0);
    let room = ((area.h / TABLE_ROW) as usize).saturating_sub(bonuses.clone().count()).max(1);
    let mut moves: Vec<_> =
        points.moves.iter().map(|&(how, count, points)| (how.label(), count, points)).collect();
    moves.sort_by_key(|&(_, _, points)| std::cmp::Reverse(points));
    if moves.len() > room {
        let rest = moves.split_off(room - 1);
        moves.push(
            rest.iter()
                .fold(("Other moves", 0, 0), |all, one| (all.0, all.1 + one.1, all.2 + one.2)),
        );
    }
    let moves = moves.iter().map(|&(name, count, points)| {
        (format!("{}  × {count}", format::sentence(name)), with_commas(points), WHITE)
    });
    let bonuses =
        bonuses.map(|&(name, points, colour)| (name.to_owned(), with_commas(points), colour));
    let lines: Vec<_> = moves.chain(bonuses).collect();
    if !lines.is_empty() {
        page.line(caption, "WHERE THE POINTS CAME FROM", CAPTION);
    }
    area.h = area.h.min(lines.len() as f32 * (TABLE_ROW + 7.0));
    let shown = (lines.len() as f32 * counted).ceil() as usize;
    for (row, (name, points, colour)) in
        layout::rows(area, lines.len(), 0.0).into_iter().zip(lines).take(shown)
    {
        page.line(row, name, TextStyle { colour, ..MUTED });
        page.line(row, points, TextStyle { colour, ..MUTED }.bold().right());
        page.graphics.push((row, Graphic::Rule));
    }
}
