use crate::measure::Audio;
use crate::{MUSIC_ONLY, TOP_SPEED, TUNES, TestMixer, load_tune};
use std::collections::BTreeSet;
use treadwing::content::{STEPS_IN_BAR, Tune};
use treadwing::sound::{MixMode, SAMPLE_RATE, Volumes};

fn tune_at(tune: &str, speed: f32, seconds: f32) -> Audio {
    let mut test = TestMixer::new(tune, MUSIC_ONLY);
    test.sound.set_speed(speed);
    test.record(seconds)
}

fn seconds(tune: &Tune) -> f32 {
    tune.steps() as f32 * tune.step_seconds()
}

#[test]
fn each_tune_plays_round_its_loop_with_no_gap_or_click() {
    for tune in TUNES {
        for speed in [0.0, TOP_SPEED] {
            let audio = tune_at(tune, speed, seconds(&load_tune(tune)) + 2.0);
            let (peak, level, quietest) = (audio.peak(), audio.level(), audio.quietest());
            println!("{tune} at {speed}: peak {peak:.1}, mean {level:.1}, least {quietest:.1}");
            assert!(peak < -3.0 && quietest > -45.0);
            assert_eq!(audio.clicks(), [0.0; 0]);
        }
    }
}

#[test]
fn each_tune_lasts_ninety_seconds_and_repeats_no_four_bars_of_its_melody() {
    for name in TUNES {
        let tune = load_tune(name);
        assert!(seconds(&tune) >= 90.0, "{name}");
        let lead = tune.notes_at(0).next().unwrap().0.instrument;
        let melody_at = |step| {
            let mut notes = tune.notes_at(step);
            notes.find(|(part, ..)| part.instrument == lead).map(|(_, key, steps)| (key, steps))
        };
        let melody: Vec<_> = (0..tune.steps()).map(melody_at).collect();
        let bars: Vec<_> = melody.chunks(STEPS_IN_BAR).collect();
        assert_eq!(BTreeSet::from_iter(bars.windows(4)).len(), bars.len() - 3, "{name}");
        let distinct = BTreeSet::from_iter(&bars).len();
        println!("{name}: {:.0} s, {distinct} of {} bars differ", seconds(&tune), bars.len());
        assert!(distinct * 5 >= bars.len() * 4, "{name}");
    }
}

#[test]
fn each_tune_builds_with_speed_in_every_section() {
    let speeds = [0, 26, 55, 70, 95, 110, 140];
    for name in TUNES {
        let tune = load_tune(name);
        for start in (0..tune.steps()).step_by(8 * STEPS_IN_BAR) {
            let notes = || (start..start + 8 * STEPS_IN_BAR).flat_map(|step| tune.notes_at(step));
            let counts = speeds.map(|speed| notes().filter(|note| note.0.speed <= speed).count());
            assert!(counts.is_sorted_by(|slower, faster| slower < faster), "{name} {counts:?}");
        }
        let takes = speeds.map(|speed| tune_at(name, speed.into(), 2.0));
        assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{name}");
        let [slowest, .., fastest] = &takes;
        let gain = fastest.spectrogram().over(&slowest.spectrogram(), 0.0);
        assert!(gain > 12.0 && fastest.level() > slowest.level() + 1.0, "{name} {gain}");
    }
}

#[test]
fn parts_stay_through_a_brief_slowdown_and_leave_in_a_long_one() {
    let bar = STEPS_IN_BAR as f32 * load_tune("Night").step_seconds();
    let [slowed, fast, slow] =
        [(TOP_SPEED, 0.0), (TOP_SPEED, TOP_SPEED), (0.0, 0.0)].map(|speeds| {
            let mut test = TestMixer::new("Night", MUSIC_ONLY);
            test.sound.set_speed(speeds.0);
            test.record(0.1 * bar);
            test.sound.set_speed(speeds.1);
            let soon = test.record(0.8 * bar);
            test.record(14.0 * bar);
            (soon, test.record(bar).level())
        });
    assert!(slowed.0 == fast.0);
    assert!((slowed.1 - slow.1).abs() < 0.2 && slowed.1 < fast.1 - 0.5);
}

#[test]
fn each_tune_and_its_gems_keep_to_one_scale() {
    for tune in TUNES.map(load_tune) {
        let notes = (0..tune.steps()).flat_map(|step| tune.notes_at(step)).map(|(_, key, _)| key);
        let gems = [0, 3, 5, 7, 10].map(|interval| tune.tonic.0 + interval);
        let scale: BTreeSet<_> = notes.chain(gems).map(|key| key % 12).collect();
        assert_eq!(scale.len(), 7, "{scale:?}");
    }
}

#[test]
fn the_worlds_have_their_own_tunes() {
    let takes = TUNES.map(|tune| tune_at(tune, 0.0, 2.0).spectrogram());
    for (index, take) in takes.iter().enumerate() {
        assert!(takes[..index].iter().all(|other| take.over(other, 0.0) > 6.0));
    }
}

#[test]
fn changing_the_tune_the_mode_or_a_volume_does_not_click() {
    // The tundra's first bar is the softest sound to hide a click in.
    let changes: [fn(&mut TestMixer); 3] = [
        |test| test.sound.set_tune(&load_tune("Dunes")),
        |test| test.sound.set_mode(MixMode::Paused),
        |test| test.sound.set_volumes(Volumes { music: 0.0, effects: 0.0 }),
    ];
    for change in changes {
        let mut test = TestMixer::new("Tundra", Volumes::default());
        let mut audio = test.record(0.7);
        let before = audio.level();
        change(&mut test);
        let after = test.record(0.5);
        assert!((after.level() - before).abs() > 0.1);
        audio.0.extend(after.0);
        assert_eq!(audio.clicks(), [0.0; 0]);
    }
}

#[test]
fn the_measure_of_clicks_finds_a_dropped_block() {
    let mut audio = tune_at("Tundra", 0.0, 1.0);
    let start = 2 * (0.7 * SAMPLE_RATE as f32) as usize;
    audio.0.drain(start..start + 160);
    assert!(audio.clicks().iter().any(|at| (at - 0.7).abs() < 0.001));
}

#[test]
fn any_size_of_buffer_gets_the_same_sound_with_no_allocation() {
    let whole = tune_at("Ember", TOP_SPEED, 1.0);
    let mut test = TestMixer::new("Ember", MUSIC_ONLY);
    test.sound.set_speed(TOP_SPEED);
    let mut pieces = vec![0.0; whole.0.len()];
    let fill = || pieces.chunks_mut(2 * 441).for_each(|piece| test.mixer.fill(piece));
    assert_eq!(allocation_counter::measure(fill).count_total, 0);
    assert!(pieces == whole.0);
}
