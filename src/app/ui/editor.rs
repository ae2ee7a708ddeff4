//! Draws the editor's marks, its buttons and its advice.

use super::{author, notice_at, widgets};
use crate::app::controls::Device;
use crate::app::editor::{Editor, Mark};
use crate::app::menu::{EditCommand, MenuCommand};
use crate::view::canvas::colour::{CYAN, DARK, GOLD, RED, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::Vec2;
use macroquad::math::Rect;

/// `notice` takes the place of the advice. The button under `pointer` is lit.
pub fn editor(
    canvas: &mut Canvas2d,
    editor: &Editor,
    notice: Option<&str>,
    device: Device,
    pointer: Option<Vec2>,
) {
    let (page, room) = editor.layout();
    if editor.is_editing() {
        // Labels go over the lines, and under the dots.
        let (lines, dots): (Vec<_>, _) =
            editor.marks().into_iter().partition(|it| matches!(it, Mark::Line(..)));
        lines.iter().for_each(|it| mark(canvas, it));
        author::tags(canvas, &editor.eye, editor.labels());
        dots.iter().for_each(|it| mark(canvas, it));
        // The buttons need a dark band behind them, since they are the colour of the land at night.
        let (size, shade) = (canvas.size(), faded(DARK, 0.55));
        canvas.rect(Rect::new(0.0, 0.0, size.x, room.y), shade);
        canvas.rect(Rect::new(0.0, room.bottom(), size.x, size.y - room.bottom()), shade);
    }
    page.graphics.iter().for_each(|(rect, graphic)| super::graphic(canvas, *rect, graphic));
    for item in &page.items {
        let is_pointed_at =
            device != Device::Touch && pointer.is_some_and(|at| item.rect.contains(at));
        let is_main =
            matches!(item.command, MenuCommand::Edit(EditCommand::Play | EditCommand::Resume));
        widgets::item(canvas, item, is_pointed_at || is_main);
    }
    let (advice, is_problem) = editor.advice(device);
    let (text, colour) = match notice {
        Some(notice) => (notice, GOLD),
        None => (&*advice, if is_problem { RED } else { CYAN }),
    };
    if !text.is_empty() {
        // While editing it goes at the bottom, since most of a level shows near the top.
        let top = |height| if editor.is_editing() { room.bottom() - height - 8.0 } else { room.y };
        notice_at(canvas, text, colour, top);
    }
}

/// Each has a dark edge, so that it shows on snow as well as at night.
fn mark(canvas: &mut Canvas2d, mark: &Mark) {
    let edge = faded(DARK, 0.7);
    match *mark {
        Mark::Line(ref points, width, colour) => {
            canvas.stroke(points, false, width + 1.5, faded(edge, 0.6));
            canvas.stroke(points, false, width, colour);
        }
        Mark::Dot(at, radius, colour) => {
            canvas.disc(at, radius + 1.5, edge);
            canvas.disc(at, radius, colour);
        }
        Mark::Arrow(at, way, colour) => {
            for (size, colour) in [(13.0, edge), (10.0, colour)] {
                let corners = [way, -0.7 * way + 0.8 * way.perp(), -0.7 * way - 0.8 * way.perp()];
                canvas.polygon(&corners.map(|corner| at + corner * size), colour);
            }
        }
        Mark::Hit(at) => {
            for (width, colour) in [(6.0, edge), (3.0, RED)] {
                for arm in [Vec2::splat(7.0), Vec2::new(7.0, -7.0)] {
                    canvas.line(at - arm, at + arm, width, colour);
                }
            }
        }
        Mark::Problem(at) => {
            let badge = at + Vec2::new(16.0, 8.0);
            canvas.ring(at, 14.0, 2.5, RED);
            canvas.disc(badge, 9.0, RED);
            canvas.text("!", badge, TextStyle::new(14.0, DARK).bold().centred());
        }
    }
}
