//! On a phone, no attacker or target stays under the touch controls or the HUD.

use crate::film::Film;
use glam::Vec2;
use macroquad::math::Rect;
use std::collections::BTreeMap;
use treadwing::app::touch::TouchSettings;
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::level::hunt_land;
use treadwing::pilot::PilotKind;
use treadwing::sim::{BodySnapshot, DT, FormKind, Outcome, Serial, Tuning};
use treadwing::task;
use treadwing::view::camera::{Camera, ClearArea};
use treadwing::view::hud::{clear_area, gauge_opacity, subjects, world_to_screen};

/// Seconds.
const A_MOMENT: f32 = 0.75;
/// The camera takes this long to swing into an arena or a side view.
const SWING_SECONDS: f32 = 1.5;

/// Each screen in CSS pixels, and the part of it that no notch hides.
const PHONES: [(Vec2, Rect); 4] = [
    (Vec2::new(844.0, 390.0), Rect { x: 47.0, y: 0.0, w: 750.0, h: 369.0 }),
    (Vec2::new(390.0, 844.0), Rect { x: 0.0, y: 47.0, w: 390.0, h: 763.0 }),
    (Vec2::new(640.0, 360.0), Rect { x: 0.0, y: 0.0, w: 640.0, h: 360.0 }),
    (Vec2::new(360.0, 640.0), Rect { x: 0.0, y: 0.0, w: 360.0, h: 640.0 }),
];

struct Phone {
    size: Vec2,
    safe: Rect,
    camera: Camera,
    /// Seconds for which each subject has been covered.
    covered: BTreeMap<Serial, f32>,
    /// The longest of those, the run's time then, and where it was.
    worst: (f32, f32, Vec2),
}

impl Phone {
    fn new((size, safe): (Vec2, Rect), film: &Film) -> Self {
        let rect = clear_area(safe, TouchSettings::default().extent(safe), 1.0);
        let mut camera = Camera::default();
        camera.clear_area = Some(ClearArea { screen: size, rect });
        camera.cut(&film.sim);
        Self { size, safe, camera, covered: BTreeMap::new(), worst: Default::default() }
    }

    /// The HUD's boxes are measured from screenshots, with one line of goal.
    /// A prompt is left out, since it fades wherever its own panel has a subject behind it.
    fn is_covered(&self, at: Vec2) -> bool {
        let Rect { x, y, w, h } = self.safe;
        let (is_wide, middle) = (w > h, x + w / 2.0);
        let shields = Rect::new(x + 12.0, y + 12.0, 120.0, 65.0);
        let score = Rect::new(x + w - 166.0, y + 8.0, 160.0, 64.0);
        let goal = Rect::new(middle - 150.0, y + if is_wide { 14.0 } else { 78.0 }, 300.0, 20.0);
        let controls = TouchSettings::default().discs(self.safe);
        ((shields.contains(at) || score.contains(at)) && gauge_opacity(self.safe, &[at]) > 0.3)
            || goal.contains(at)
            || controls.iter().any(|&(centre, radius)| at.distance(centre) < radius)
    }

    /// A chase camera cannot show what is behind it, so only a flat view must keep all on screen.
    fn tick(&mut self, film: &Film, subjects: &[BodySnapshot], is_flat: bool) {
        self.camera.tick(&film.sim, &film.comfort);
        let eye = self.camera.eye(&film.sim, 1.0, self.size.x / self.size.y);
        let before = std::mem::take(&mut self.covered);
        for body in subjects.iter().filter(|body| body.zone == eye.zone) {
            let at = world_to_screen(&eye, body.centre, self.size).unwrap_or(Vec2::NEG_ONE);
            if self.is_covered(at) || (is_flat && !self.safe.contains(at)) {
                let seconds = before.get(&body.serial).unwrap_or(&0.0) + DT;
                self.covered.insert(body.serial, seconds);
                if seconds > self.worst.0 {
                    self.worst = (seconds, film.sim.time(), at.round());
                }
            }
        }
    }
}

fn faults(path: &str, pilot: PilotKind, is_fitted: bool) -> Vec<String> {
    faults_in(Film::of(&Bundle::default(), path, pilot), &format!("{path}, {pilot:?}"), is_fitted)
}

fn faults_in(mut film: Film, name: &str, is_fitted: bool) -> Vec<String> {
    let mut phones = PHONES.map(|phone| Phone::new(phone, &film));
    for phone in phones.iter_mut().filter(|_| !is_fitted) {
        phone.camera.clear_area = None;
    }
    let (mut in_volume, mut subject_ticks) = (0.0, 0);
    while film.advance() && film.sim.outcome() == Outcome::Running {
        let craft = film.sim.craft();
        let subjects = subjects(&film.sim);
        subject_ticks += subjects.len();
        let is_flat = craft.volume.is_some() && craft.form != FormKind::Autorun;
        in_volume = if is_flat { in_volume + DT } else { 0.0 };
        for phone in &mut phones {
            phone.tick(&film, &subjects, in_volume > SWING_SECONDS);
        }
    }
    assert!(subject_ticks > 0 || film.sim.level().race.is_some(), "{name} has no fight");
    let faulty = phones.iter().filter(|phone| phone.worst.0 > A_MOMENT);
    let describe = |Phone { size, worst: (seconds, time, at), .. }: &Phone| {
        format!("{name}, on {size}: {seconds:.2} s at {at}, until {time:.1} s")
    };
    faulty.map(describe).collect()
}

#[test]
fn a_side_view_and_an_arena_are_clear_only_because_the_camera_fits_them() {
    for path in ["levels/08-the-long-cut.ron", "levels/07-crucible.ron"] {
        assert_eq!(faults(path, PilotKind::Regular, true), [""; 0]);
        assert_ne!(faults(path, PilotKind::Regular, false), [""; 0], "{path}");
    }
}

#[test]
#[ignore = "flies every level three times"]
fn no_attacker_or_target_stays_under_the_controls_or_the_hud() {
    let campaign = Campaign::load(&Bundle::default()).unwrap();
    let examples = ["arena", "side-view"].map(|name| format!("levels/examples/{name}.ron"));
    let mut all = Vec::new();
    for path in campaign.levels.iter().map(|level| level.path()).chain(examples) {
        for pilot in [PilotKind::Ace, PilotKind::Regular, PilotKind::Novice] {
            all.extend(faults(&path, pilot, true));
        }
    }
    for seed in 1..=3 {
        for pilot in [PilotKind::Ace, PilotKind::Regular, PilotKind::Novice] {
            let (land, tuning) =
                (task::finish(hunt_land(seed, 1)), Tuning::load(&Bundle::default()));
            let film = Film::of_level(land.into(), tuning.unwrap(), pilot);
            all.extend(faults_in(film, &format!("hunt {seed}, {pilot:?}"), true));
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}
