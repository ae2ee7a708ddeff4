//! The results of a hunt: its score and distance, and the picture of it.

use super::layout::Cut;
use super::page::{BODY, CAPTION, HEADING, MUTED};
use super::{Graphic, Page};
use crate::app::format;
use crate::app::session::RunResult;
use crate::sim::Outcome;
use crate::view::canvas::TextStyle;
use crate::view::canvas::colour::{CYAN, WHITE};
use crate::view::hud::with_commas;
use macroquad::math::Rect;

const SUMMARY_HEIGHT: f32 = 210.0;

pub fn add(page: &mut Page, [mut area, picture]: [Rect; 2], result: &RunResult, counted: f32) {
    let RunResult { replay, hunt_map, .. } = result;
    let has_ended = replay.summary.outcome != Outcome::Running;
    let heading = if has_ended { "OUT OF TIME" } else { "END OF THE REPLAY" };
    let spare = ((area.h - SUMMARY_HEIGHT) / 4.0).max(0.0);
    page.line(area.cut_top(30.0), heading, TextStyle { colour: CYAN, ..HEADING });
    let assist = if replay.setup.assist { "  ·  with assist" } else { "" };
    let time = format::time(replay.summary.ticks);
    page.line(area.cut_top(18.0), format!("{}  ·  {time}{assist}", replay.level_name), MUTED);

    area.cut_top(spare);
    let score = (f64::from(result.score.total) * f64::from(counted)).round() as u32;
    page.line(area.cut_top(46.0), with_commas(score), TextStyle::new(46.0, WHITE).bold());
    let (ranking, colour) = super::results::describe_ranking(result);
    let row = area.cut_top(20.0);
    if counted >= 1.0 {
        page.line(row, ranking, TextStyle { colour, ..BODY });
    }

    // A replay that is shown from its poses has no picture.
    if !hunt_map.lands.is_empty() {
        area.cut_top(spare);
        page.line(area.cut_top(14.0), format!("TO LAND {}", hunt_map.lands.len()), CAPTION);
        let distance = format!("{:.1} km", counted * hunt_map.metres / 1000.0);
        page.line(area.cut_top(30.0), distance, TextStyle::new(28.0, WHITE).bold());
        page.graphics.push((picture, Graphic::HuntMap(hunt_map.clone(), counted)));
    }
}
