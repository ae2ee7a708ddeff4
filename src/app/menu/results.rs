//! How a run went: where its points came from, and what the next medal needs.

use super::layout::{self, Cut, ROW, centred, is_wide};
use super::page::{BODY, CAPTION, HEADING, QUIET};
use super::{Art, Command, Page, pause};
use crate::app::choice::Choice;
use crate::app::game::{Game, Standing, Verdict};
use crate::app::words;
use crate::sim::{Medal, Outcome, ScoreSummary};
use crate::sound::UiSound;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE};
use crate::view::hud::with_commas;
use glam::{Vec2, Vec4};
use macroquad::math::Rect;

/// Seconds over which the score is counted up.
const COUNT: f32 = 1.1;
const SUMMARY_HEIGHT: f32 = 232.0;
const TABLE_ROW: f32 = 21.0;

pub fn blip(verdict: &Verdict, before: f32, now: f32) -> Option<UiSound> {
    let beat = |age: f32| (age.min(COUNT) / COUNT * 12.0) as u32;
    match (beat(before), beat(now)) {
        (before, now) if before == now || verdict.tally.total == 0 => None,
        (_, 12) if verdict.tally.medal != Medal::None => Some(UiSound::Medal),
        _ => Some(UiSound::Count),
    }
}

pub fn page(game: &Game, area: Rect, verdict: &Verdict, age: f32) -> Page {
    let mut page = Page::default();
    let is_wide = is_wide(area);
    let mut area =
        centred(area, if is_wide { Vec2::new(760.0, 380.0) } else { Vec2::new(380.0, 660.0) });
    let has_next = verdict.replay.summary.outcome == Outcome::Won
        && matches!(game.choice, Choice::Campaign(_));
    let next = if game.choice.next().is_some() { "Next level" } else { "Finish" };
    let mut buttons: Vec<_> = has_next.then_some((next, Command::Next)).into_iter().collect();
    let is_watched = verdict.standing == Standing::Watched;
    buttons.push((if is_watched { "Again" } else { "Retry" }, Command::Restart));
    buttons.extend((!is_watched).then_some(("Replay", Command::Watch)));
    buttons.extend(pause::ways_out(game).first());

    let (summary, table) = if is_wide {
        page.buttons(area.cut_bottom(ROW), &buttons);
        area.cut_bottom(8.0);
        let halves = layout::columns(area, 2, 48.0);
        (halves[0], halves[1])
    } else {
        let mut rows = area.cut_bottom(2.0 * ROW + layout::GAP);
        page.buttons(rows.cut_top(ROW), &buttons[..1]);
        page.buttons(rows, &buttons[1..]);
        area.cut_bottom(8.0);
        (area.cut_top(SUMMARY_HEIGHT + 8.0), area)
    };
    let counted = (age / COUNT).min(1.0);
    summarise(&mut page, summary, verdict, counted);
    tabulate(&mut page, table, &verdict.tally, counted);
    page
}

fn summarise(page: &mut Page, mut area: Rect, verdict: &Verdict, counted: f32) {
    let Verdict { replay, tally, standing } = verdict;
    let (heading, colour) = match replay.summary.outcome {
        Outcome::Won => ("LEVEL COMPLETE", CYAN),
        Outcome::Lost => ("LEVEL LOST", RED),
        Outcome::Running => ("END OF THE REPLAY", WHITE),
    };
    let spare = ((area.h - SUMMARY_HEIGHT) / 4.0).max(0.0);
    page.line(area.cut_top(30.0), heading, TextStyle { colour, ..HEADING });
    let assist = if replay.setup.assist { "  ·  with assist" } else { "" };
    let time = words::time(replay.summary.ticks);
    page.line(area.cut_top(18.0), format!("{}  ·  {time}{assist}", replay.level_name), QUIET);

    area.cut_top(4.0 + spare);
    let mut row = area.cut_top(96.0);
    let medal = if counted < 1.0 { Medal::None } else { tally.medal };
    page.art.push((row.cut_left(96.0), Art::Medal(medal)));
    row.cut_left(8.0);
    let name = if medal == Medal::None {
        "SCORE".into()
    } else {
        format!("{medal:?} medal").to_uppercase()
    };
    page.line(row.cut_top(18.0), name, CAPTION);
    let score = (f64::from(tally.total) * f64::from(counted)).round() as u32;
    page.line(row.cut_top(46.0), with_commas(score), TextStyle::new(46.0, WHITE).bold());
    if counted >= 1.0 {
        let (text, colour) = describe(*standing, tally.total);
        page.line(row, text, TextStyle { colour, ..BODY });
    }

    area.cut_top(4.0 + spare);
    let (share, text) = match (replay.summary.outcome, tally.next) {
        (Outcome::Won, Some((next, needed))) => {
            let more = with_commas(needed.saturating_sub(tally.total));
            (
                score as f32 / needed as f32,
                format!("{next:?} needs {}: {more} more", with_commas(needed)),
            )
        }
        (Outcome::Won, None) if tally.medal == Medal::Gold => {
            (counted, "No medal is higher.".into())
        }
        (Outcome::Lost, _) if !replay.setup.assist && *standing != Standing::Watched => {
            let tip = "Only a win earns a medal. Assist, in the settings, slows the game and adds shields.";
            return page.art.push((area, Art::Paragraph(tip.into(), QUIET)));
        }
        _ => return,
    };
    page.art.push((area.cut_top(8.0), Art::Bar(share.min(1.0), GOLD)));
    page.line(area.cut_top(22.0), text, BODY);
    if tally.next.is_some() {
        page.line(area.cut_top(16.0), advice(tally), QUIET);
    }
}

fn describe(standing: Standing, score: u32) -> (String, Vec4) {
    match standing {
        Standing::NewBest(Some(old)) => {
            (format!("New best!  +{}", with_commas(score - old.score)), GOLD)
        }
        Standing::NewBest(None) => ("First win!".into(), GOLD),
        Standing::Behind(Some(best)) => {
            (format!("Your best is {}", with_commas(best.score)), STEEL)
        }
        Standing::Behind(None) | Standing::Watched => (String::new(), STEEL),
        Standing::Tampered => ("No record after a reload or a jump".into(), STEEL),
    }
}

/// The likeliest way to more points.
fn advice(tally: &ScoreSummary) -> &'static str {
    if tally.dropped > tally.total / 8 {
        "A hit drops the chain. Dodge to keep it."
    } else if tally.time_bonus == 0 {
        "Finish sooner for a time bonus."
    } else {
        "Mix your moves to raise the multiplier."
    }
}

fn tabulate(page: &mut Page, mut area: Rect, tally: &ScoreSummary, counted: f32) {
    let caption = area.cut_top(30.0);
    let bonuses = [
        ("Chain bonus", tally.chain_bonus, GOLD),
        ("Time bonus", tally.time_bonus, GOLD),
        ("Lost to hits, not counted", tally.dropped, RED),
    ];
    let bonuses = bonuses.iter().filter(|bonus| bonus.1 > 0);
    let room = ((area.h / TABLE_ROW) as usize).saturating_sub(bonuses.clone().count()).max(1);
    let mut moves: Vec<_> =
        tally.moves.iter().map(|&(how, count, points)| (how.label(), count, points)).collect();
    moves.sort_by_key(|&(_, _, points)| std::cmp::Reverse(points));
    if moves.len() > room {
        let rest = moves.split_off(room - 1);
        moves.push(
            rest.iter()
                .fold(("Other moves", 0, 0), |all, one| (all.0, all.1 + one.1, all.2 + one.2)),
        );
    }
    let moves = moves.iter().map(|&(name, count, points)| {
        (format!("{}  × {count}", words::sentence(name)), with_commas(points), WHITE)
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
        page.line(row, name, TextStyle { colour, ..QUIET });
        page.line(row, points, TextStyle { colour, ..QUIET }.bold().right());
        page.art.push((row, Art::Rule));
    }
}
