//! The one window that a process can open, shared by all the tests, and pictures of it.

use glam::{UVec2, Vec3};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, mpsc};
use treadwing::app::window::Window;
use treadwing::view::gl;

pub const SIZE: UVec2 = UVec2::new(640, 360);

type Job = Box<dyn FnOnce() + Send>;

static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel::<Job>();
    let window = Window { exact_size: Some(SIZE), ..Window::default() };
    std::thread::spawn(move || window.open(async move { jobs.iter().for_each(|job| job()) }));
    sender
});

/// Runs a test where it can draw.
pub fn on_screen(test: impl FnOnce() + Send + 'static) {
    let (sender, outcome) = mpsc::channel();
    let job = move || sender.send(panic::catch_unwind(AssertUnwindSafe(test))).unwrap();
    JOBS.send(Box::new(job)).expect("a display");
    // The window's thread prints into the first test's captured output, so the message is repeated.
    if let Err(cause) = outcome.recv().expect("a display") {
        let formatted = cause.downcast_ref::<String>().map(String::as_str);
        panic!("{}", formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or_default());
    }
}

/// Red, green and blue from 0 to 255, from the bottom row up.
pub struct Picture(pub Vec<Vec3>);

impl Picture {
    pub fn take() -> Self {
        let colour = |[red, green, blue, _]: [u8; 4]| Vec3::from([red, green, blue].map(f32::from));
        Self(gl::pixels().into_iter().map(colour).collect())
    }

    /// How far each pixel is from the other picture's, in its furthest channel.
    pub fn gaps<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = f32> + 'a {
        self.0.iter().zip(&other.0).map(|(&a, &b)| (a - b).abs().max_element())
    }

    pub fn mean_gap(&self, other: &Self) -> f32 {
        self.gaps(other).map(f64::from).sum::<f64>() as f32 / self.0.len() as f32
    }

    /// The share of pixels that differ by more than rounding.
    pub fn share_changed(&self, other: &Self) -> f32 {
        self.gaps(other).filter(|&gap| gap > 2.0).count() as f32 / self.0.len() as f32
    }

    pub fn count(&self, is_counted: impl Fn(Vec3) -> bool) -> usize {
        self.0.iter().filter(|&&colour| is_counted(colour)).count()
    }
}

/// Relative luminance, as WCAG defines it.
pub fn luminance(colour: Vec3) -> f32 {
    let linear = |share: f32| match share {
        ..0.04045 => share / 12.92,
        _ => libm::powf((share + 0.055) / 1.055, 2.4),
    };
    Vec3::from((colour / 255.0).to_array().map(linear)).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}
