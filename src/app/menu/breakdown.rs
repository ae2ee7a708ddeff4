//! The table on the results: points or laps, and where most was lost against the ghost.

use super::layout::{self, Cut};
use super::page::{BODY, CAPTION, MUTED};
use super::{Graphic, Page};
use crate::app::format;
use crate::app::mode::Loss;
use crate::app::session::RunResult;
use crate::geom::sort_by_number;
use crate::level::{Level, Race};
use crate::sim::ScoreSummary;
use crate::view::canvas::colour::{GOLD, RED, WHITE};
use crate::view::canvas::{TextStyle, elide};
use crate::view::hud::with_commas;
use glam::Vec4;
use macroquad::math::Rect;

const TABLE_ROW: f32 = 21.0;
const MAX_GOAL_CHARS: usize = 32;

/// A name, a figure and their colour.
type Row = (String, String, Vec4);

pub fn add(page: &mut Page, mut area: Rect, result: &RunResult, level: &Level, counted: f32) {
    if let Some((ghost, loss)) = result.worst_loss {
        let (text, caption) = (area.cut_bottom(18.0), area.cut_bottom(14.0));
        area.cut_bottom(4.0);
        if counted >= 1.0 {
            page.line(caption, format!("Most lost to {ghost}").to_uppercase(), CAPTION);
            page.line(text, describe_loss(loss, level), BODY);
        }
    }
    let caption = area.cut_top(30.0);
    let room = (area.h / TABLE_ROW) as usize;
    let (heading, rows) = match level.race {
        Some(race) => ("LAPS", lap_rows(&result.replay.progress.goals, race, room)),
        None => ("WHERE THE POINTS CAME FROM", point_rows(&result.score, room)),
    };
    if !rows.is_empty() {
        page.line(caption, heading, CAPTION);
    }
    area.h = area.h.min(rows.len() as f32 * (TABLE_ROW + 7.0));
    let shown = (rows.len() as f32 * counted).ceil() as usize;
    let rects = layout::rows(area, rows.len(), 0.0);
    for (rect, (name, figure, colour)) in rects.into_iter().zip(rows).take(shown) {
        page.line(rect, name, TextStyle { colour, ..MUTED });
        page.line(rect, figure, TextStyle { colour, ..MUTED }.bold().right());
        page.graphics.push((rect, Graphic::Rule));
    }
}

fn describe_loss(Loss { goal, seconds, points }: Loss, level: &Level) -> String {
    if let Some(race) = level.race {
        let (gate, lap) = (goal % race.gates + 1, race.lap_of(goal));
        return format!("Before gate {gate}, lap {lap}: {seconds:.2} s");
    }
    let points = u32::try_from(points).ok().filter(|&points| points > 0);
    let points = points.map(|points| format!("{} points", with_commas(points)));
    let parts: Vec<_> =
        points.into_iter().chain((seconds > 0.0).then(|| format!("{seconds:.1} s"))).collect();
    let text = level.goals.get(goal).map_or("", |goal| &goal.text);
    format!("{}: {}", elide(text, MAX_GOAL_CHARS), parts.join(", "))
}

/// The last laps that fit. The best is gold.
fn lap_rows(goal_ticks: &[u32], race: Race, room: usize) -> Vec<Row> {
    let ends = goal_ticks.iter().enumerate().filter(|&(goal, _)| race.ends_lap(goal));
    let ends = ends.map(|(_, &tick)| tick);
    let starts = [0].into_iter().chain(ends.clone());
    let laps: Vec<_> = (1..).zip(ends.zip(starts).map(|it| it.0.saturating_sub(it.1))).collect();
    let best = laps.iter().map(|lap| lap.1).min();
    let row = |&(lap, ticks): &(u32, u32)| {
        (format!("Lap {lap}"), format::time(ticks), if Some(ticks) == best { GOLD } else { WHITE })
    };
    laps.iter().skip(laps.len().saturating_sub(room)).map(row).collect()
}

fn point_rows(points: &ScoreSummary, room: usize) -> Vec<Row> {
    let bonuses = [
        ("Speed bonus", points.speed_bonus, GOLD),
        ("Time bonus", points.time_bonus, GOLD),
        ("Lost for missed tanks", points.penalty, RED),
    ];
    let bonuses = bonuses.iter().filter(|bonus| bonus.1 > 0);
    let room = room.saturating_sub(bonuses.clone().count()).max(1);
    let mut moves: Vec<_> =
        points.moves.iter().map(|&(how, count, points)| (how.label(), count, points)).collect();
    sort_by_number(&mut moves, |&(_, _, points)| -f64::from(points));
    if moves.len() > room {
        let rest = moves.split_off(room - 1);
        let count = rest.iter().map(|it| it.1).sum();
        moves.push(("Other moves", count, rest.iter().map(|it| it.2).sum()));
    }
    let moves = moves.iter().map(|&(name, count, points)| {
        (format!("{}  × {count}", format::sentence(name)), with_commas(points), WHITE)
    });
    let bonuses =
        bonuses.map(|&(name, points, colour)| (name.to_owned(), with_commas(points), colour));
    moves.chain(bonuses).collect()
}
