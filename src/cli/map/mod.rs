//! `treadwing map`: a labelled top-down picture of every zone, with the route that a pilot flies.

mod background;
mod image;
mod legend;
mod marks;
mod panel;
mod route;

use super::driver::DriverArgs;
use super::{CliError, output, probe, source};
use crate::level::{Level, Space, ZoneId};
use glam::Vec2;
use image::MapImage;
use marks::MarkDrawer;
use panel::{Bounds, ZonePanel};
use route::PilotRoute;
use std::path::PathBuf;

/// Pixels round each panel, for its title and the numbers of its grid.
const MARGIN: f32 = 48.0;
/// The width of the legend, and of the panels beside the surface's.
const COLUMN: f32 = 600.0;
/// Pixels that one layer of marks may paint, beyond covering its panel once.
const LAYER_PIXELS: f32 = 5e6;
/// With more zones than this, their panels shrink, so that the picture stays a sensible size.
const FULL_SIZE_ZONES: f32 = 16.0;

#[derive(clap::Args)]
pub struct MapArgs {
    /// A file, or the name of a built-in level
    level: String,
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Show only this part of the surface, between two corners
    #[arg(long, value_name = "X,Z,X,Z", value_parser = area, allow_hyphen_values = true)]
    area: Option<Bounds>,
    /// Pixels along the surface's longer side
    #[arg(long, value_name = "PIXELS", default_value = "1300", value_parser = clap::value_parser!(u16).range(200..=6000))]
    size: u16,
    #[command(flatten)]
    driver: DriverArgs,
}

fn area(text: &str) -> Result<Bounds, &'static str> {
    match text.split(',').map(probe::coordinate).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[west, north, east, south]) if east - west >= 1.0 && south - north >= 1.0 => {
            Ok(Bounds { min: Vec2::new(west, north), max: Vec2::new(east, south) })
        }
        _ => Err("expected the north-west corner and then the south-east, such as 0,0,800,600"),
    }
}

pub fn run(args: MapArgs) -> Result<(), CliError> {
    let (disk, level) = source::load(&args.level, &[&args.output])?;
    let run =
        args.driver.is_given().then(|| args.driver.start(level.clone(), &disk, &[&args.output]));
    let route = run.transpose()?.map(PilotRoute::of);

    let (panels, legend_at, size) = lay_out(&level, args.area, args.size.into());
    let mut image = MapImage::new(size);
    legend::draw(&mut image, legend_at, route.as_ref());
    for mut panel in panels {
        background::draw(&mut image, &level, &panel);
        image.clipped(panel.frame, |image| {
            let is_whole = draw_marks(image, &level, &mut panel, route.as_ref());
            panel.write_labels(image);
            if !is_whole {
                let note = "Too crowded to draw in full: try a smaller --area.";
                image.text(panel.frame.min + 4.0, note, image::TEXT);
            }
        });
    }
    output::write(&args.output, |out| output::png(out, image.size, image.pixels()))
}

/// Each layer has its own pixel budget, so that a crowded one hides no other. Returns whether
/// everything was drawn.
fn draw_marks(
    image: &mut MapImage,
    level: &Level,
    panel: &mut ZonePanel,
    route: Option<&PilotRoute>,
) -> bool {
    let panel_count = if panel.zone == ZoneId::SURFACE { 1 } else { level.zones.len() };
    let pixels = LAYER_PIXELS / panel_count as f32 + panel.frame.size().element_product();
    let mut is_whole = true;
    for layer in marks::LAYERS {
        is_whole &=
            image.with_pixel_budget(pixels, |image| layer(&mut MarkDrawer { image, level, panel }));
    }
    is_whole
        & image.with_pixel_budget(4.0 * pixels, |image| {
            route.iter().for_each(|it| it.draw(image, panel))
        })
}

/// Puts the surface on the left, and the legend, caves and tunnels in columns to its right. Returns
/// the panels, the legend's corner and the picture's size.
fn lay_out(level: &Level, area: Option<Bounds>, side: f32) -> (Vec<ZonePanel>, Vec2, Vec2) {
    let surface = area.unwrap_or_else(|| Bounds::of(&level.zones[0]));
    let surface =
        ZonePanel::new(level, ZoneId::SURFACE, surface, Vec2::splat(MARGIN), Vec2::splat(side));
    let legend = Vec2::new(surface.frame.max.x.max(COLUMN) + 1.5 * MARGIN, MARGIN / 2.0);
    let mut corner = legend + Vec2::Y * (legend::HEIGHT + MARGIN);
    let mut size = surface.frame.max.max(corner + Vec2::X * COLUMN);
    let tallest = size.y.max(1300.0).max(COLUMN * (level.zones.len() as f32).sqrt());
    let shrink = (FULL_SIZE_ZONES / level.zones.len() as f32).sqrt().min(1.0);
    let mut panels = vec![surface];
    for (index, zone) in level.zones.iter().enumerate().skip(1) {
        let height = if let Space::Land(_) = zone.space { 520.0 } else { 160.0 };
        let room = Vec2::new(COLUMN, height * shrink);
        let place = |corner| ZonePanel::new(level, ZoneId(index), Bounds::of(zone), corner, room);
        if place(corner).frame.max.y > tallest {
            corner = Vec2::new(corner.x + COLUMN + 1.5 * MARGIN, MARGIN);
        }
        let panel = place(corner);
        corner.y = panel.frame.max.y + MARGIN;
        size = size.max(Vec2::new(corner.x + COLUMN, panel.frame.max.y));
        panels.push(panel);
    }
    (panels, legend, size + MARGIN / 2.0)
}
