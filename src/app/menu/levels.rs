//! The campaign's levels, by world, on as many pages as they need.

use super::layout::{self, Cut, GAP, ROW, is_wide};
use super::page::{CAPTION, MUTED};
use super::{LevelCard, MenuCommand, MenuModel, Page};
use crate::app::catalog::CatalogEntry;
use macroquad::math::Rect;

/// Levels of one world, with their indices: a column on a wide screen, and otherwise a row.
type CardGroup<'a> = Vec<(usize, &'a CatalogEntry)>;

/// Returns the groups, how many of them fit in `area`, and the length of the longest.
fn groups(
    campaign: &[CatalogEntry],
    area: Rect,
    is_wide: bool,
) -> (Vec<CardGroup<'_>>, usize, usize) {
    let fit = |room: f32, size: f32| ((room / size) as usize).max(1);
    let (per_page, per_group) = if is_wide {
        (fit(area.w, 135.0), fit(area.h, 70.0))
    } else {
        (fit(area.h, 120.0), fit(area.w, 80.0))
    };
    let levels: Vec<_> = campaign.iter().enumerate().collect();
    let worlds = levels.chunk_by(|a, b| a.1.world == b.1.world);
    let groups: Vec<_> =
        worlds.flat_map(|world| world.chunks(per_group)).map(<[_]>::to_vec).collect();
    let longest = groups.iter().map(Vec::len).max().unwrap_or(1);
    (groups, per_page, longest)
}

/// The page that has the level `focused`.
pub fn page(model: &MenuModel, mut area: Rect, focused: usize) -> Page {
    let (mut page, catalog, is_wide) = (Page::default(), &model.session.catalog, is_wide(area));
    let mut beside_heading = page.header(&mut area, "Levels");
    let ghost = if model.session.races_ace { "Ace" } else { "Your best" };
    let button = if is_wide { beside_heading.cut_right(190.0) } else { area.cut_top(ROW) };
    page.noted_button(button, "Ghost", ghost.into(), MenuCommand::SwapGhost);
    if is_wide && model.campaign_bests().flatten().next().is_some() {
        beside_heading.cut_right(12.0);
        let total = format!("{} points in all", model.campaign_score());
        page.line(beside_heading, total, MUTED.right());
    }
    let (all, per_page, _) = groups(&catalog.campaign, area, is_wide);
    let pager = (all.len() > per_page).then(|| area.cut_bottom(ROW));
    let (all, per_page, longest) = groups(&catalog.campaign, area, is_wide);
    let pages: Vec<_> = all.chunks(per_page).collect();
    let Some(number) = pages.iter().rposition(|it| it[0][0].0 <= focused) else { return page };

    let [across, along] =
        if is_wide { [layout::columns, layout::rows] } else { [layout::rows, layout::columns] };
    for (group, mut block) in pages[number].iter().zip(across(area, pages[0].len(), 10.0)) {
        page.line(block.cut_top(14.0), group[0].1.world.to_uppercase(), CAPTION);
        for (rect, &(index, level)) in along(block, longest, GAP + 2.0).into_iter().zip(group) {
            let card = LevelCard {
                corner: (index + 1).to_string(),
                is_race: level.is_race,
                name: level.title.clone(),
                best: model.best(&level.source),
                palette: catalog.palettes.get(&level.world).cloned(),
                seed: index as u64,
            };
            page.card(rect, card, MenuCommand::Level(index));
        }
    }
    page.first_focus = page.find(|command| command == MenuCommand::Level(focused)).unwrap_or(0);
    if let Some(row) = pager {
        page.pager(row, number, pages.len(), |number| {
            MenuCommand::ShowLevel(pages[number][0][0].0)
        });
    }
    page
}
