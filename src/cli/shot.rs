//! `treadwing shot`: saves the frames that a player would see.

use super::driver::{self, DriverArgs};
use super::play::WindowArgs;
use super::{CliError, output};
use crate::app::Run;
use crate::app::main_loop::PlayError;
use crate::app::platform::Disk;
use crate::app::renderer::Renderer;
use crate::app::settings::QualityChoice;
use crate::app::window::Window;
use crate::view::{Quality, gl};
use glam::{UVec2, Vec2};
use std::io::{self, Write};
use std::path::PathBuf;

const LONGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub struct ShotArgs {
    /// A file, `hunt`, or the name of a built-in level such as 01-first-tracks
    level: String,
    #[command(flatten)]
    driver: DriverArgs,
    /// The tick to show, or the first and the last as A..B
    #[arg(long, value_name = "N|A..B", value_parser = ticks)]
    tick: Ticks,
    /// Save only every Nth tick of A..B
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// The PNG file, or for A..B the folder in which to put <tick>.png
    #[arg(short, long, value_name = "FILE.png|DIR")]
    output: PathBuf,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Clone, Copy)]
enum Ticks {
    One(u32),
    Range(u32, u32),
}

fn ticks(text: &str) -> Result<Ticks, &'static str> {
    let tick = |text: &str| text.trim().parse().map_err(|_| "expected a tick, or two as in 0..120");
    match text.split_once("..") {
        None => Ok(Ticks::One(tick(text)?)),
        Some((first, last)) => match (tick(first)?, tick(last.trim_start_matches('='))?) {
            (first, last) if first <= last => Ok(Ticks::Range(first, last)),
            _ => Err("the first tick is after the last"),
        },
    }
}

fn size(text: &str) -> Result<UVec2, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)))
        .ok_or_else(|| format!("expected a size such as 1280x720, of 1 to {LONGEST_SIDE} a side"))
}

pub fn run(args: ShotArgs) -> Result<(), CliError> {
    if matches!(args.tick, Ticks::Range(..)) && args.output.is_file() {
        let cause =
            format!("{} is a file, and a range of ticks needs a folder", args.output.display());
        return Err(CliError::usage(cause));
    }
    let found = args.driver.find(&args.level, &[&args.output])?;
    let (level, disk) = (found.load(0, &[&args.output])?, found.disk);
    let run = args.driver.start(level, &disk, &[&args.output])?;
    let quality = args.window.quality.and_then(QualityChoice::fixed).unwrap_or(Quality::High);
    let is_antialiased = quality == Quality::High;
    let window = Window { exact_size: Some(args.size), is_antialiased, ..Window::default() };
    let done = window.open(save_frames(args, disk, run, quality)).map_err(PlayError::from)?;
    done.unwrap_or_else(|| Err(CliError::failed("the window was closed before the last picture")))
}

async fn save_frames(
    args: ShotArgs,
    disk: Disk,
    mut run: Run,
    quality: Quality,
) -> Result<(), CliError> {
    let mut renderer = Renderer::new(&disk, quality)?;
    renderer.show(&run);
    let (first, last) = match args.tick {
        Ticks::One(tick) => (tick, tick),
        Ticks::Range(first, last) => {
            output::check_written(std::fs::create_dir_all(&args.output), args.output.display())?;
            (first, last)
        }
    };
    for tick in (first..=last).step_by(args.every as usize) {
        while run.elapsed() < tick {
            run.tick();
            renderer.tick(&run);
        }
        renderer.draw_still(&run);
        let size = Vec2::from(macroquad::miniquad::window::screen_size()).as_uvec2();
        if size != args.size {
            let cause = format!("the window manager allowed only {}x{} pixels", size.x, size.y);
            return Err(CliError::failed(cause));
        }
        let path = match args.tick {
            Ticks::One(_) => args.output.clone(),
            Ticks::Range(..) => args.output.join(format!("{tick}.png")),
        };
        output::write(&path, |out| encode(out, size, &gl::pixels()))?;
        macroquad::window::next_frame().await;
    }
    driver::warn_if_stale(&run);
    Ok(())
}

/// OpenGL's rows run upwards, and its alpha means nothing in a window.
fn encode(out: &mut dyn Write, size: UVec2, window: &[[u8; 4]]) -> io::Result<()> {
    let mut pixels = Vec::with_capacity(3 * window.len());
    for row in window.chunks_exact(size.x as usize).rev() {
        for &[red, green, blue, _] in row {
            pixels.extend_from_slice(&[red, green, blue]);
        }
    }
    output::png(out, size, &pixels)
}
