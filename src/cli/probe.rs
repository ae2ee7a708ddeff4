//! `treadwing probe`: numbers from a level, for placing things and for scripts.

use super::{CliError, output, source};
use crate::data::suggest;
use crate::geom::path::Path;
use crate::level::{Level, extrema};
use glam::Vec2;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct ProbeArgs {
    /// A file, or the name of a built-in level
    level: String,
    #[command(subcommand)]
    query: ProbeQuery,
}

#[derive(clap::Subcommand)]
enum ProbeQuery {
    /// Print the ground's height in metres
    #[command(allow_negative_numbers = true)]
    Height {
        /// Metres east
        #[arg(value_parser = coordinate)]
        x: f32,
        /// Metres south
        #[arg(value_parser = coordinate)]
        z: f32,
        /// Ask about a cave's floor
        #[arg(long, value_name = "NAME")]
        cave: Option<String>,
    },
    /// Print a path's position, forward and up as CSV
    Path {
        name: String,
        /// Metres between rows
        #[arg(long, value_name = "M", default_value = "10", value_parser = step, allow_negative_numbers = true)]
        step: f64,
    },
    /// Print the crests and troughs of the ground under a path as CSV
    Crests { name: String },
}

pub fn coordinate(text: &str) -> Result<f32, &'static str> {
    let metres = text.trim().parse().ok().filter(|metres: &f32| metres.abs() <= 1e7);
    metres.ok_or("expected metres, such as 120.5")
}

fn step(text: &str) -> Result<f64, &'static str> {
    let metres = text.parse().ok().filter(|metres| (0.001..=f64::MAX).contains(metres));
    metres.ok_or("expected metres, from 0.001 up")
}

pub fn run(args: ProbeArgs) -> Result<(), CliError> {
    let (_, level) = source::load(&args.level, &[])?;
    let paths = level.paths.iter().map(|named| (named.name.as_str(), named));
    match args.query {
        ProbeQuery::Height { x, z, cave } => height(&level, Vec2::new(x, z), cave.as_deref()),
        ProbeQuery::Path { name, step } => {
            let path = &find("path", &name, paths)?.path;
            output::print(|out| write_path(out, path, step))
        }
        ProbeQuery::Crests { name } => {
            let named = find("path", &name, paths)?;
            let in_tunnel =
                || CliError::usage(format!("`{name}` is in a tunnel, which has no ground"));
            let land = level[named.zone].land().ok_or_else(in_tunnel)?;
            output::print(|out| {
                writeln!(out, "kind,distance,map_distance,x,y,z")?;
                extrema(&named.path, &land.floor).iter().try_for_each(|it| {
                    let (kind, [x, y, z]) =
                        (if it.is_crest { "crest" } else { "trough" }, it.position.to_array());
                    writeln!(
                        out,
                        "{kind},{:.0},{:.0},{x:.0},{y:.1},{z:.0}",
                        it.distance, it.map_distance
                    )
                })
            })
        }
    }
}

fn find<'a, T>(
    kind: &str,
    wanted: &str,
    all: impl Iterator<Item = (&'a str, T)> + Clone,
) -> Result<T, CliError> {
    all.clone().find(|(name, _)| *name == wanted).map(|(_, found)| found).ok_or_else(|| {
        let help = suggest(wanted, all.map(|(name, _)| name));
        CliError::usage(format!("no {kind} named `{wanted}`; {help}"))
    })
}

fn height(level: &Level, place: Vec2, cave: Option<&str>) -> Result<(), CliError> {
    let lands = level.zones.iter().filter_map(|zone| Some((zone.name.as_str(), zone.land()?)));
    let ground = &find("cave", cave.unwrap_or(&level.zones[0].name), lands)?.floor;
    if place != place.clamp(Vec2::ZERO, ground.size()) {
        let [east, south] = ground.size().to_array();
        output::warn(format!(
            "warning: the map ends at ({east}, {south}); beyond it is a mirror image"
        ));
    }
    output::print(|out| writeln!(out, "{}", ground.height(place)))
}

fn write_path(out: &mut dyn Write, path: &Path, step: f64) -> io::Result<()> {
    // A row just before the end would only repeat the last.
    let before_end = f64::from(path.length()) - 1e-4;
    let distances = (0..).map(|row: u64| row as f64 * step).take_while(|&at| at < before_end);
    writeln!(out, "distance,x,y,z,fx,fy,fz,ux,uy,uz")?;
    for distance in distances.map(|distance| distance as f32).chain([path.length()]) {
        let frame = path.frame(distance);
        write!(out, "{distance}")?;
        for value in [frame.position, frame.forward, frame.up].iter().flat_map(|v| v.to_array()) {
            write!(out, ",{}", value + 0.0)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
