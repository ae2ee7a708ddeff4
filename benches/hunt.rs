//! A hunt's frames across its changes of land, and its memory after many lands.
//!
//! Needs a display: `xvfb-run -a cargo bench --bench hunt [-- LANDS]`.

use glam::UVec2;
use std::sync::Arc;
use std::time::Instant;
use treadwing::app::renderer::Renderer;
use treadwing::app::window::Window;
use treadwing::app::{Driver, Run};
use treadwing::data::Bundle;
use treadwing::level::hunt_land;
use treadwing::pilot::PilotKind;
use treadwing::sim::{RunSetup, Tuning};
use treadwing::task;
use treadwing::view::{Quality, gl};

const SEED: u64 = 20_270_101;
/// The changes of land that are timed, and how often. Each frame's least time is kept.
const CHANGES: u32 = 3;
const REPLAYS: usize = 3;
/// Frames before a tunnel, and after it, that count as part of the change.
const MARGIN: usize = 60;

fn main() {
    let lands = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50);
    let window = Window { exact_size: Some(UVec2::new(1280, 720)), ..Window::default() };
    let measure = async move {
        frames().await;
        memory(lands).await;
    };
    window.open(measure).unwrap_or_else(|error| panic!("{error}"));
}

struct Game {
    run: Run,
    renderer: Renderer,
}

#[derive(Clone, Copy)]
struct Frame {
    /// Milliseconds in all, and in its ticks, which build the next land.
    whole: f64,
    ticks: f64,
    is_in_tunnel: bool,
}

impl Game {
    fn new() -> Self {
        let (files, level) = (Bundle::default(), Arc::new(task::finish(hunt_land(SEED, 1))));
        let tuning = Arc::new(Tuning::load(&files).unwrap());
        let run = Run::new(level, tuning, RunSetup::default(), Driver::Pilot(PilotKind::Ace));
        let mut renderer = Renderer::new(&files, Quality::Low).unwrap();
        renderer.show(&run);
        Self { run, renderer }
    }

    fn land(&self) -> u32 {
        self.run.sim.level().hunt.unwrap().number
    }

    async fn frame(&mut self, ticks: u32) -> Frame {
        self.run.sim.refill_clock();
        let start = Instant::now();
        for _ in 0..ticks {
            self.run.tick();
            self.renderer.tick(&self.run);
        }
        let ticks = start.elapsed().as_secs_f64() * 1e3;
        self.renderer.draw_still(&self.run);
        gl::finish();
        let whole = start.elapsed().as_secs_f64() * 1e3;
        macroquad::window::next_frame().await;
        Frame {
            whole,
            ticks,
            is_in_tunnel: self.run.sim.ground(self.run.sim.craft().zone).is_none(),
        }
    }
}

async fn frames() {
    let mut game = Game::new();
    let mut frames = Vec::new();
    while game.land() <= CHANGES
        || frames.iter().rev().take(MARGIN).any(|it: &Frame| it.is_in_tunnel)
    {
        frames.push(game.frame(2).await);
    }
    for _ in 1..REPLAYS {
        game = Game::new();
        for least in &mut frames {
            let Frame { whole, ticks, .. } = game.frame(2).await;
            (least.whole, least.ticks) = (least.whole.min(whole), least.ticks.min(ticks));
        }
    }
    let mut times: Vec<_> = frames.iter().map(|frame| frame.whole).collect();
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let near_tunnels =
        frames.windows(2 * MARGIN + 1).filter(|near| near.iter().any(|it| it.is_in_tunnel));
    let worst = near_tunnels.map(|near| near[MARGIN].whole).fold(0.0, f64::max);
    // The first frame meshes all that is in view.
    let worst_anywhere = frames[1..].iter().map(|frame| frame.whole).fold(0.0, f64::max);
    let ticks = frames.iter().map(|frame| frame.ticks).fold(0.0, f64::max);
    println!("{} frames, median {median:.2} ms", frames.len());
    for (name, time) in [
        ("worst across a change of land", worst),
        ("worst anywhere", worst_anywhere),
        ("worst ticks and building", ticks),
    ] {
        println!("{name:30} {time:6.2} ms, {:.2} times the median", time / median);
    }
    let start = Instant::now();
    game.run.restart();
    game.renderer.show(&game.run);
    game.frame(2).await;
    println!(
        "{:30} {:6.2} ms",
        "a restart, to its first frame",
        start.elapsed().as_secs_f64() * 1e3
    );
}

/// Linux only. It draws less often than play does, to get through the lands sooner.
async fn memory(lands: u32) {
    let (mut game, mut after_five) = (Game::new(), None);
    for land in 1..=lands {
        while game.land() == land {
            game.frame(12).await;
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kilobytes = resident.and_then(|it| it.split_whitespace().next()?.parse::<f64>().ok());
        if let Some(kilobytes) = kilobytes.filter(|_| land % 5 == 0) {
            let ratio = kilobytes / *after_five.get_or_insert(kilobytes);
            println!(
                "after {land:2} lands: {:.0} MB resident, {ratio:.2} times that after five",
                kilobytes / 1e3
            );
        }
    }
}
