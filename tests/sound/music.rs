use crate::measure::Audio;
use crate::{MUSIC_ONLY, TUNES, TestMixer, load_tune};
use std::collections::BTreeSet;
use treadwing::sound::{MixMode, SAMPLE_RATE, Volumes};

fn tune_at(tune: &str, multiplier: u8, seconds: f32) -> Audio {
    let mut test = TestMixer::new(tune, MUSIC_ONLY);
    test.sound.set_multiplier(multiplier);
    test.record(seconds)
}

#[test]
fn each_tune_plays_round_its_loop_with_no_gap_or_click() {
    for tune in TUNES {
        for multiplier in [1, 8] {
            let audio = tune_at(tune, multiplier, 35.0);
            let (peak, level, quietest) = (audio.peak(), audio.level(), audio.quietest());
            println!("{tune} ×{multiplier}: peak {peak:.1}, mean {level:.1}, least {quietest:.1}");
            assert!(peak < -3.0 && quietest > -45.0);
            assert_eq!(audio.clicks(), [0.0; 0]);
        }
    }
}

#[test]
fn every_step_of_the_chain_adds_a_part() {
    for tune in TUNES {
        let takes: Vec<Audio> = (1..=8).map(|multiplier| tune_at(tune, multiplier, 2.0)).collect();
        for pair in takes.windows(2) {
            assert!(pair[0] != pair[1], "{tune}");
        }
        let [least, most] = [&takes[0], &takes[7]].map(Audio::spectrogram);
        assert!(most.over(&least, 0.0) > 12.0 && takes[7].level() > takes[0].level() + 1.0);
    }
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
    let takes = TUNES.map(|tune| tune_at(tune, 1, 2.0).spectrogram());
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
    let mut audio = tune_at("Tundra", 1, 1.0);
    let start = 2 * (0.7 * SAMPLE_RATE as f32) as usize;
    audio.0.drain(start..start + 160);
    assert!(audio.clicks().iter().any(|at| (at - 0.7).abs() < 0.001));
}

#[test]
fn any_size_of_buffer_gets_the_same_sound_with_no_allocation() {
    let whole = tune_at("Ember", 8, 1.0);
    let mut test = TestMixer::new("Ember", MUSIC_ONLY);
    test.sound.set_multiplier(8);
    let mut pieces = vec![0.0; whole.0.len()];
    let fill = || pieces.chunks_mut(2 * 441).for_each(|piece| test.mixer.fill(piece));
    assert_eq!(allocation_counter::measure(fill).count_total, 0);
    assert!(pieces == whole.0);
}
