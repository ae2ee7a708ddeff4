//! A battlefield of 200 tanks: what a million prints add to a frame, to uploads and to memory.
//!
//! Needs a display: `xvfb-run -a cargo bench --bench prints`.

mod timing;

use glam::{UVec2, Vec2, Vec3};
use macroquad::prelude as stock;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::fmt::Write;
use std::sync::Arc;
use timing::fastest;
use treadwing::app::window::Window;
use treadwing::data::Bundle;
use treadwing::geom::{Pose, angle};
use treadwing::level::{Loader, ZoneId};
use treadwing::sim::prints::{DESKTOP_CAPACITY, LINK_LENGTH, Prints, TRACK_WIDTH};
use treadwing::sim::{Input, RunSetup, Sim, Tuning};
use treadwing::view::{Eye, FrameParams, Quality, View, gl};

const SIZE: UVec2 = UVec2::new(1280, 720);
/// The craft digs in, in a corner, out of the convoys' way.
const PARKED: Input = Input { x: 0, y: -127, fire: false, boost: false };
const CONVOYS: u32 = 50;
/// Metres from the ground: on treads, skimming, and searching from high up.
const HEIGHTS: [f32; 3] = [10.0, 40.0, 150.0];

/// Convoys of four circle a square of dunes, and are driven until they have left enough prints.
fn battlefield(side: f32, prints: usize) -> Sim {
    let mut random = Pcg32::seed_from_u64(4);
    let (mut paths, mut things) = (String::new(), String::new());
    for convoy in 0..CONVOYS {
        let radius = random.random_range(0.08..0.24) * side;
        let [x, z] = [(); 2].map(|()| random.random_range(radius + 150.0..side - radius - 150.0));
        write!(
            paths,
            r#""{convoy}": Circle(at: ({x}, {z}), radius: {radius}, heading: {}),"#,
            convoy * 7
        )
        .unwrap();
        write!(
            things,
            r#"Convoy(path: "{convoy}", tanks: [Light, Light, Light, Light], head_start: 0),"#
        )
        .unwrap();
    }
    let text = format!(
        "(format: 1, terrain: (source: Noise(seed: 1, size: ({side}, {side}), scale: 700, style: Dunes), height: 50),
        start: (at: (30, 30), form: Tread), paths: {{{paths}}}, things: [{things}])"
    );
    let files = Bundle::default().with("field.ron", text);
    let loaded = Loader::default().load(&files, "field.ron").unwrap_or_else(|all| panic!("{all}"));
    let mut sim =
        Sim::new(loaded.level, Arc::new(Tuning::load(&files).unwrap()), RunSetup::default());
    while surface(&sim).trail().alive() < prints {
        sim.tick(PARKED);
    }
    sim
}

fn surface(sim: &Sim) -> &Prints {
    sim.prints(ZoneId::SURFACE).unwrap()
}

fn shown(sim: &Sim, quality: Quality) -> View {
    let mut view = View::new(&Bundle::default(), quality).unwrap();
    view.show(sim);
    view
}

/// From one of several places round the middle of the field, looking across it.
fn eye(sim: &Sim, place: u32, height: f32) -> Eye {
    let ground = sim.ground(ZoneId::SURFACE).unwrap();
    let heading = place as f32 * 2.4;
    let at = ground.size() / 2.0 - angle::flat(heading) * ground.size() * 0.2;
    let pose = Pose::angled(angle::lift(at, ground.height(at) + height), heading, -0.25, 0.0);
    Eye { zone: ZoneId::SURFACE, pose, tan_half_fov: SIZE.as_vec2() / SIZE.x as f32 }
}

fn draw(view: &mut View, sim: &Sim, eye: Eye) {
    view.draw(sim, &FrameParams { alpha: 1.0, eye: Some(eye), ..FrameParams::default() });
    gl::finish();
}

/// Prints the frames with few prints and with many, and returns the slowest.
fn frames(sims: &[Sim; 2], quality: Quality) -> f64 {
    let mut views = sims.each_ref().map(|sim| shown(sim, quality));
    let mut slowest = 0.0_f64;
    for height in HEIGHTS {
        let mut totals = [0.0; 2];
        for place in 0..4 {
            let mut least = [f64::INFINITY; 2];
            // In turns, so that a busy spell of the machine's slows both.
            for which in (0..12).map(|round| round % 2) {
                let (view, sim) = (&mut views[which], &sims[which]);
                let eye = eye(sim, place, height);
                least[which] = least[which].min(fastest(3, || draw(view, sim, eye)));
            }
            totals = [0, 1].map(|which| totals[which] + least[which]);
        }
        let [few, many] = totals.map(|total| total / 4.0);
        println!(
            "  {quality:?}, from {height:>3} m: {:5.2} ms with 10,000 and {:5.2} ms with 1,000,000: {:.2}×",
            few * 1e3,
            many * 1e3,
            many / few,
        );
        slowest = slowest.max(many);
    }
    slowest
}

/// The prints alone, with no terrain, tanks or sky, and their heights looked up beforehand.
fn stock_frame(sim: &Sim) -> f64 {
    let ground = sim.ground(ZoneId::SURFACE).unwrap();
    let stamps = surface(sim).trail().since(0);
    let places: Vec<Vec3> = stamps
        .map(|stamp| angle::lift(stamp.mark.position, ground.height(stamp.mark.position)))
        .collect();
    let pose = eye(sim, 0, HEIGHTS[1]).pose;
    let (position, target) = (pose.position, pose.point(Vec3::NEG_Z));
    fastest(3, || {
        stock::clear_background(stock::BEIGE);
        stock::set_camera(&stock::Camera3D {
            position,
            target,
            up: Vec3::Y,
            fovy: 1.0,
            ..Default::default()
        });
        for &place in &places {
            stock::draw_plane(place, Vec2::new(TRACK_WIDTH, LINK_LENGTH) / 2.0, None, stock::BROWN);
        }
        gl::finish();
    })
}

/// Two seconds of play at 60 frames a second.
fn uploads(sim: &mut Sim) {
    let (mut view, eye) = (shown(sim, Quality::Low), eye(sim, 0, HEIGHTS[1]));
    (0..60).for_each(|_| draw(&mut view, sim, eye));
    let made = |sim: &Sim| surface(sim).trail().written() + surface(sim).smears().written();
    let (alive, before, mut bytes) = (surface(sim).trail().alive(), made(sim), 0);
    for _ in 0..120 {
        (0..2).for_each(|_| sim.tick(PARKED));
        draw(&mut view, sim, eye);
        bytes += view.stats().bytes_uploaded;
    }
    println!(
        "  {alive:>9} alive: {} new prints and {} bytes a frame, tanks and all",
        (made(sim) - before) / 120,
        bytes / 120
    );
}

/// A frame a second, while the full ring turns over twice.
fn memory(sim: &mut Sim) {
    let (mut view, eye) = (shown(sim, Quality::Low), eye(sim, 0, HEIGHTS[1]));
    for turn in 1..=2 {
        let end = surface(sim).trail().written() + DESKTOP_CAPACITY as u64;
        let counted = allocation_counter::measure(|| {
            while surface(sim).trail().written() < end {
                (0..120).for_each(|_| sim.tick(PARKED));
                draw(&mut view, sim, eye);
            }
        });
        println!(
            "  turn {turn}: {:+} kB on the heap, {} buffers",
            counted.bytes_current / 1000,
            view.stats().buffers_alive
        );
    }
}

fn main() {
    let measure = async {
        for side in [4000.0, 2000.0] {
            println!("Frames on a field {side} m wide");
            let mut sims = [10_000, DESKTOP_CAPACITY].map(|prints| battlefield(side, prints));
            let slowest = frames(&sims, Quality::Low).max(frames(&sims, Quality::High));
            if side == 4000.0 {
                let stock = stock_frame(&sims[1]);
                println!(
                    "Stock macroquad: {:.0} ms, {:.0}× our slowest",
                    stock * 1e3,
                    stock / slowest
                );
                println!("Uploads");
                sims.iter_mut().for_each(uploads);
                println!("Memory");
                memory(&mut sims[1]);
            }
        }
    };
    Window { exact_size: Some(SIZE), ..Window::default() }.open(measure).unwrap();
}
