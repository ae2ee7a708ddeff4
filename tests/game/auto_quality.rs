use treadwing::app::auto_quality::{Antialiasing, AutoQuality, QualityLevel};
use treadwing::view::Quality;

const PHONE: [f32; 3] = [1.0, 0.7, 0.5];
const TOP: QualityLevel = level(Quality::High, 1.0);

const fn level(quality: Quality, resolution: f32) -> QualityLevel {
    QualityLevel { quality, resolution }
}

/// Plays for `seconds` on a machine that takes `milliseconds` for a frame. Gives each level used.
fn simulate(
    auto: &mut AutoQuality,
    mut seconds: f32,
    mut milliseconds: impl FnMut(QualityLevel) -> f32,
) -> Vec<QualityLevel> {
    let mut used = Vec::new();
    while seconds > 0.0 {
        used.push(auto.level_for(None));
        let frame = milliseconds(auto.level_for(None)) / 1000.0;
        auto.add_frame(frame);
        seconds -= frame;
    }
    used.dedup();
    used
}

/// A GPU that takes `milliseconds` at full resolution, on a screen of 60 Hz.
fn gpu(milliseconds: f32) -> impl Fn(QualityLevel) -> f32 {
    move |level| (milliseconds * level.resolution * level.resolution / 16.7).ceil() * 16.7
}

#[test]
fn a_quick_machine_stays_high_through_stalls_and_earns_antialiasing() {
    let mut auto = AutoQuality::new(&[1.0], false, Antialiasing::Untried);
    let mut frames = (0..100).map(|frame| if frame == 0 { 900.0 } else { 16.7 }).cycle();
    assert_eq!(simulate(&mut auto, 90.0, |_| frames.next().unwrap()), [TOP]);
    assert_eq!(auto.antialiasing, Antialiasing::Earned);
}

#[test]
fn a_dense_screen_gives_up_resolution_first_and_only_as_much_as_it_must() {
    let mut auto = AutoQuality::new(&PHONE, false, Antialiasing::Earned);
    assert_eq!(simulate(&mut auto, 15.0, gpu(30.0)), [TOP, level(Quality::High, 0.7)]);
    assert_eq!(auto.antialiasing, Antialiasing::TooSlow);
    let tries = simulate(&mut auto, 600.0, gpu(30.0)).into_iter().filter(|it| *it == TOP).count();
    assert!((1..=3).contains(&tries), "{tries}");
}

#[test]
fn a_step_that_vsync_hides_is_kept_when_the_next_one_helps() {
    let mut auto = AutoQuality::new(&PHONE, false, Antialiasing::Untried);
    simulate(&mut auto, 12.0, |level| if level.resolution > 0.6 { 33.3 } else { 16.7 });
    assert_eq!(auto.level_for(None), level(Quality::High, 0.5));
}

#[test]
fn a_cap_on_the_frame_rate_costs_no_quality_and_a_slow_gpu_is_still_noticed_after_it() {
    for cap in [30.0, 50.0] {
        let mut auto = AutoQuality::new(&PHONE, false, Antialiasing::Earned);
        simulate(&mut auto, 10.0, |_| 1000.0 / cap);
        assert_eq!(simulate(&mut auto, 300.0, |_| 1000.0 / cap), [TOP]);
        assert_eq!(auto.antialiasing, Antialiasing::Earned);
        simulate(&mut auto, 5.0, gpu(10.0));
        simulate(&mut auto, 10.0, gpu(30.0));
        assert_eq!(auto.level_for(None), level(Quality::High, 0.7));
    }
}

#[test]
fn a_machine_that_is_very_slow_on_every_level_stays_on_the_lowest() {
    let mut auto = AutoQuality::new(&PHONE, false, Antialiasing::Untried);
    simulate(&mut auto, 30.0, |_| 200.0);
    assert_eq!(simulate(&mut auto, 300.0, |_| 200.0), [level(Quality::Low, 0.5)]);
}

#[test]
fn it_climbs_back_after_a_heavy_scene() {
    let mut auto = AutoQuality::new(&PHONE, false, Antialiasing::Untried);
    simulate(&mut auto, 10.0, gpu(60.0));
    assert_eq!(auto.level_for(None), level(Quality::High, 0.5));
    simulate(&mut auto, 40.0, gpu(10.0));
    assert_eq!(auto.level_for(None), TOP);
}

#[test]
fn a_software_renderer_starts_low_and_tries_high_only_with_time_to_spare() {
    let [low, high] = [Quality::Low, Quality::High].map(|quality| level(quality, 1.0));
    for (milliseconds, expected) in [(5.0, &[low, high, low][..]), (12.0, &[low]), (40.0, &[low])] {
        let mut auto = AutoQuality::new(&[1.0], true, Antialiasing::Untried);
        let used = simulate(&mut auto, 18.0, |it| if it == low { milliseconds } else { 90.0 });
        assert_eq!(used, expected);
        assert_eq!(auto.antialiasing, Antialiasing::Untried);
    }
}
