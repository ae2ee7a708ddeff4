//! Whole frames, HUD included: hitches, the cost of a larger map, and the time a reload takes.
//!
//! Needs a display: `xvfb-run -a cargo bench --bench frames [-- high]`.

mod timing;

use glam::UVec2;
use std::sync::Arc;
use treadwing::app::renderer::Renderer;
use treadwing::app::window::Window;
use treadwing::app::{Driver, Run};
use treadwing::data::{Bundle, Files};
use treadwing::level::{Level, Loader};
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, RunSetup, Sim, Tuning};
use treadwing::view::{Quality, gl};

const SAMPLER: &str = "levels/examples/sampler.ron";
const REPLAYS: usize = 5;
/// Frames on each side of a moment in which a hitch is looked for, and beyond those for a median.
const NEAR: usize = 30;
const AROUND: usize = 30;

fn main() {
    let is_high = std::env::args().any(|argument| argument == "high");
    let quality = if is_high { Quality::High } else { Quality::Low };
    let size = Some(UVec2::new(1280, 720));
    let window = Window { exact_size: size, is_antialiased: is_high, ..Window::default() };
    let measure = async move {
        hitches(quality).await;
        larger_map(quality).await;
        reloads(quality);
    };
    window.open(measure).unwrap_or_else(|error| panic!("{error}"));
}

fn load(loader: &mut Loader, files: &Bundle, path: &str) -> Arc<Level> {
    loader.load(files, path).unwrap_or_else(|problems| panic!("{problems}")).level
}

fn start(level: &Arc<Level>, pilot: PilotKind) -> Run {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    Run::new(level.clone(), tuning, RunSetup::default(), Driver::Pilot(pilot))
}

struct Game {
    run: Run,
    renderer: Renderer,
}

impl Game {
    fn new(run: Run, quality: Quality) -> Self {
        let mut renderer = Renderer::new(&Bundle::default(), quality).unwrap();
        renderer.show(&run);
        Self { run, renderer }
    }

    fn tick(&mut self) {
        self.run.tick();
        self.renderer.tick(&self.run);
    }

    fn draw(&mut self) {
        self.renderer.draw_still(&self.run);
        gl::finish();
    }

    /// The seconds that one frame of sixty a second takes.
    async fn frame(&mut self, restarts: bool) -> f64 {
        let seconds = timing::fastest(1, || {
            if restarts {
                self.run.restart();
                self.renderer.show(&self.run);
            }
            self.tick();
            self.tick();
            self.draw();
        });
        macroquad::window::next_frame().await;
        seconds
    }

    /// Draws only now and then, which leaves the view less ready than play would.
    async fn hurry_to(&mut self, tick: u32) {
        while self.run.elapsed() + 16 <= tick {
            (0..14).for_each(|_| self.tick());
            self.frame(false).await;
        }
        (self.run.elapsed()..tick).for_each(|_| self.tick());
    }
}

fn median(times: &[f64]) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// Each frame's least time over several replays, from `NEAR + AROUND` frames before `tick`.
async fn frames_about(fresh: impl Fn() -> Game, tick: u32, restarts: bool) -> Vec<f64> {
    let side = NEAR + AROUND;
    let mut least = vec![f64::INFINITY; 2 * side];
    for _ in 0..REPLAYS {
        let mut game = fresh();
        game.hurry_to(tick.saturating_sub(2 * side as u32)).await;
        for (frame, least) in least.iter_mut().enumerate() {
            *least = least.min(game.frame(restarts && frame == side).await);
        }
    }
    least
}

/// Whether the last tick had that kind of event.
macro_rules! just {
    ($kind:ident) => {
        |sim| sim.events().iter().any(|event| matches!(event.kind, EventKind::$kind { .. }))
    };
}

async fn hitches(quality: Quality) {
    let quiet = "levels/examples/quiet-tunnel.ron";
    let swells = "levels/01-first-tracks.ron";
    type IsMoment = fn(&Sim) -> bool;
    let moments: [(&str, &str, IsMoment); 8] = [
        ("top speed", swells, |sim| sim.craft().speed_fraction > 0.99),
        ("a landing", swells, just!(Landed)),
        ("entering a tunnel", quiet, just!(TunnelEntered)),
        ("leaving a tunnel", quiet, just!(TunnelLeft)),
        ("entering a cave", SAMPLER, just!(TunnelLeft)),
        ("a crater", SAMPLER, just!(CraterDug)),
        ("a boss's death", SAMPLER, just!(BossDestroyed)),
        ("a restart", SAMPLER, just!(RailLeft)),
    ];
    println!("{:20} before   after   worst  worst / larger median", "ms a frame");
    for (name, path, is_moment) in moments {
        let level = load(&mut Loader::default(), &Bundle::default(), path);
        let mut run = start(&level, PilotKind::Ace);
        while !is_moment(&run.sim) {
            assert!(!run.is_over() && run.elapsed() < 72_000, "ace never got to {name}");
            run.tick();
        }
        let fresh = || Game::new(start(&level, PilotKind::Ace), quality);
        let times = frames_about(fresh, run.elapsed(), name == "a restart").await;
        let (before, rest) = times.split_at(AROUND);
        let (near, after) = rest.split_at(2 * NEAR);
        let worst = near.iter().copied().fold(0.0, f64::max);
        let [before, after, worst] = [median(before), median(after), worst].map(|time| time * 1e3);
        println!(
            "{name:20} {before:6.2}  {after:6.2}  {worst:6.2}  {:.2}",
            worst / before.max(after)
        );
    }
}

async fn larger_map(quality: Quality) {
    let mut usual = None;
    for (times, side) in [(1, 2400), (10, 7590), (100, 24000)] {
        let props = 400 * times;
        let text = format!(
            "(format: 1, start: (at: (1200, 2100), above: 120),
              terrain: (source: Noise(seed: 6, size: ({side}, {side}), scale: 600), height: 200),
              things: [Scatter(kind: Pine, count: {props})])"
        );
        let files = Bundle::default().with("map.ron", text);
        let level = load(&mut Loader::default(), &files, "map.ron");
        let fresh = || Game::new(start(&level, PilotKind::Idle), quality);
        let frame = median(&frames_about(fresh, 900, false).await);
        let ratio = frame / *usual.get_or_insert(frame);
        println!(
            "{times:3} times the area: {:.2} ms a frame, {ratio:.2} times the usual",
            frame * 1e3
        );
    }
}

/// From a changed file to its first finished picture.
fn reloads(quality: Quality) {
    let campaign = Bundle::playable().into_iter().filter(|path| !path.contains("examples"));
    println!("{:36} ms to show a new name, and new terrain", "reloading");
    for path in campaign.chain([SAMPLER]) {
        let bytes = Bundle::default().read(path, u64::MAX).unwrap();
        let (text, mut loader) = (String::from_utf8_lossy(&bytes), Loader::default());
        let level = load(&mut loader, &Bundle::default(), path);
        let mut game = Game::new(start(&level, PilotKind::Ace), quality);
        game.draw();
        let mut time = |field: &str, added: fn(u32) -> String| {
            let mut saves = 0;
            timing::fastest(5, || {
                saves += 1;
                let edited = text.replacen(field, &format!("{field}{}", added(saves)), 1);
                assert_ne!(edited, text, "{path} has no {field}");
                let level = load(&mut loader, &Bundle::default().with(path, edited), path);
                game.run = game.run.reloaded(level, game.run.sim.tuning().clone());
                game.renderer.show(&game.run);
                game.draw();
            })
        };
        let named = time("name: \"", |saves| saves.to_string());
        let reshaped = time("features: [", |saves| {
            format!("Peak(at: (40, 40), radius: 30, height: {saves}),")
        });
        println!("{path:36} {:6.1}  {:6.1}", named * 1e3, reshaped * 1e3);
    }
}
