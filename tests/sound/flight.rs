//! Whole levels, flown by `ace`.

use crate::measure::Audio;
use crate::{EFFECTS_ONLY, MUSIC_ONLY, TestMixer};
use glam::Vec3;
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::level::Loader;
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{DT, EventKind, FormKind, Input, Outcome, RunSetup, Sim, Tuning};
use treadwing::sound::{Listener, OfflineMix, Volumes};

fn start(text: Option<&str>) -> Sim {
    let path = "levels/01-first-tracks.ron";
    let files = text.into_iter().fold(Bundle::default(), |files, text| files.with(path, text));
    let level = Loader::default().load(&files, path).unwrap().level;
    Sim::new(level, Arc::new(Tuning::load(&files).unwrap()), RunSetup::default())
}

fn fly(mut sim: Sim, mut after_tick: impl FnMut(&Sim)) {
    let mut ace = Pilot::new(PilotKind::Ace, 0);
    while sim.outcome() == Outcome::Running && sim.time() < 300.0 {
        let input = ace.input(&sim);
        sim.tick(input);
        after_tick(&sim);
    }
    assert_eq!(sim.outcome(), Outcome::Won);
}

#[test]
fn a_levels_mix_peaks_under_the_limit_with_no_gap_or_click() {
    let sim = start(None);
    let (mut mix, mut ticks) = (OfflineMix::new(&sim), 0);
    fly(sim, |sim| {
        mix.tick(sim);
        ticks += 1;
    });
    let audio = Audio(mix.finish().into_iter().map(|sample| f32::from(sample) / 32768.0).collect());
    assert_eq!(audio.0.len(), (ticks + 360) * 800);
    let in_play = Audio(audio.0[..ticks * 800].to_vec());
    let (peak, level, quietest) = (audio.peak(), in_play.level(), in_play.quietest());
    println!("peak {peak:.1} dBFS, mean {level:.1}, least {quietest:.1}");
    assert!(peak < -1.0 && quietest > -45.0 && level > -26.0);
    assert!(audio.0.ends_with(&[0.0; 100]), "the file is cut off");
    assert_eq!(audio.clicks(), [0.0; 0]);
}

/// The music is not ducked here, as it is in the game, so the true margins are wider.
#[test]
fn each_event_near_the_craft_is_heard_over_the_music_and_the_engine() {
    let sim = start(None);
    let tune = "Dunes";
    let mut test = TestMixer::new(tune, Volumes::default());
    let (mut background, mut heard) = (Audio::default(), Vec::new());
    fly(sim, |sim| {
        test.sound.update(sim);
        background.0.extend(test.record(DT).0);
        let craft = sim.craft();
        let listener = Listener::new(&craft, craft.zone, craft.pose);
        let near = sim.events().iter().filter(|event| {
            event.at.zone == craft.zone && event.at.position.distance(craft.pose.position) < 120.0
        });
        // These have no effect of their own. The `Scored` event that they cause has one.
        let near = near.filter(|event| {
            use EventKind::{BoltDodged, ObstacleGrazed};
            !matches!(event.kind, BoltDodged { .. } | ObstacleGrazed { .. })
        });
        heard.extend(near.map(|event| (sim.ticks() as f32 * DT, *event, listener)));
    });
    background.0.extend(test.record(0.5).0);
    let background = background.spectrogram();
    assert!(heard.len() > 50);
    for (seconds, event, listener) in heard {
        let mut test = TestMixer::new(tune, EFFECTS_ONLY);
        test.record(0.05);
        test.sound.handle_event(&event, &listener);
        let margin = test.record(0.35).spectrogram().over(&background, seconds);
        assert!(margin > 0.0, "{:?} at {seconds:.2} s is {margin:.1} dB", event.kind);
    }
}

#[test]
fn the_engine_rises_with_speed_on_the_wing_and_on_treads() {
    for (form, above) in [("Wing", 100), ("Tread", 0)] {
        let text = format!(
            "(format: 1, terrain: (source: Flat()), start: (at: (100, 500), above: {above}, \
             heading: 90, form: {form}))"
        );
        let [cruising, boosted] = [false, true].map(|boost| {
            let mut sim = start(Some(&text));
            (0..110).for_each(|_| sim.tick(Input { boost, ..Input::default() }));
            assert_eq!(sim.craft().is_boosting, boost);
            let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
            test.sound.update(&sim);
            test.record(0.6);
            test.record(1.0)
        });
        let crossings =
            |audio: &Audio| audio.mono().windows(2).filter(|x| x[0] * x[1] < 0.0).count();
        assert!(cruising.level() > -45.0 && boosted.level() > cruising.level() + 1.0, "{form}");
        assert!(crossings(&boosted) > crossings(&cruising) * 5 / 4, "{form}");
    }
}

#[test]
fn a_shot_echoes_in_a_tunnel_and_a_rail_hums_in_key() {
    let (mut tails, mut hum) = ([None; 2], None);
    fly(start(None), |sim| {
        let test = || {
            let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
            test.sound.update(sim);
            test.record(0.6);
            test
        };
        let form = sim.craft().form;
        tails[usize::from(form == FormKind::Tunnel)].get_or_insert_with(|| {
            let [mut shot, mut quiet] = [test(), test()];
            shot.hear(EventKind::BoltFired { hostile: false, direction: Vec3::X }, Vec3::ZERO);
            let [shot, quiet] = [shot.record(0.6).0, quiet.record(0.6).0];
            let tail = shot.iter().zip(quiet).map(|(shot, quiet)| shot - quiet).skip(24_000);
            Audio(tail.collect()).level()
        });
        if form == FormKind::Rail {
            hum.get_or_insert_with(|| test().record(0.5));
        }
    });
    assert!(tails[1].unwrap() > tails[0].unwrap() + 12.0, "{tails:?}");
    let (hum, d6) = (hum.unwrap(), 86);
    assert!(hum.level_of_key(d6) > hum.level_of_key(d6 + 1) + 3.0);
}

#[test]
fn a_run_of_gems_climbs_the_tunes_scale_and_starts_again_after_a_rest() {
    let sim = start(None);
    for (tune, tonic) in [("Dunes", 86), ("Ember", 81)] {
        let mut test = TestMixer::new(tune, EFFECTS_ONLY);
        let keys = [60, 60, 60, 240, 0].map(|ticks_to_next| {
            test.hear(EventKind::GemCollected, Vec3::ZERO);
            let key = test.record(0.5).loudest_key();
            (0..ticks_to_next).for_each(|_| test.sound.update(&sim));
            key - tonic
        });
        assert_eq!(keys, [0, 3, 5, 7, 0]);
    }
}

#[test]
fn the_music_follows_the_crafts_speed() {
    let text = "(format: 1, terrain: (source: Flat()), start: (at: (100, 500), above: 100, \
                heading: 90))";
    let [cruising, boosted] = [false, true].map(|boost| {
        let mut sim = start(Some(text));
        (0..110).for_each(|_| sim.tick(Input { boost, ..Input::default() }));
        assert_eq!(sim.craft().is_boosting, boost);
        let [mut played, mut expected] = [(); 2].map(|()| TestMixer::new("Dunes", MUSIC_ONLY));
        played.sound.update(&sim);
        expected.sound.set_speed(sim.craft().velocity.length());
        let audio = played.record(2.0);
        assert!(audio == expected.record(2.0));
        audio
    });
    assert!(boosted.level() > cruising.level());
}

#[test]
fn the_boss_theme_plays_from_the_start_of_a_fight_to_its_end() {
    let files = Bundle::default();
    let level = Loader::default().load(&files, "levels/03-the-needle.ron").unwrap().level;
    let sim = Sim::new(level, Arc::new(Tuning::load(&files).unwrap()), RunSetup::default());
    let mut test = TestMixer::new("Night", MUSIC_ONLY);
    test.sound.set_level(&sim);
    let (mut was_fight, mut heard) = (None, Vec::new());
    fly(sim, |sim| {
        test.sound.update(sim);
        let is_fight = sim.status().boss.is_some();
        if was_fight.replace(is_fight) != Some(is_fight) {
            // Bb is in the scale of the boss theme, and B in that of the dunes.
            let audio = test.record(30.0);
            heard.push(if audio.level_of_key(70) > audio.level_of_key(71) {
                "Boss"
            } else {
                "Dunes"
            });
        }
    });
    assert_eq!(heard, ["Dunes", "Boss", "Dunes"]);
}

#[test]
fn a_rise_and_a_fall_of_the_multiplier_each_have_a_note() {
    let text = "(format: 1, terrain: (source: Flat()), start: (at: (100, 500), above: 100, \
                heading: 90))";
    let (slow, mut fast) = (start(Some(text)), start(Some(text)));
    (0..100).for_each(|_| fast.tick(Input { boost: true, ..Input::default() }));
    assert!(fast.status().multiplier > slow.status().multiplier);
    let note = |before: &Sim, after: &Sim| {
        let [changed, steady] = [before, after].map(|first| {
            let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
            [first, after].into_iter().for_each(|sim| test.sound.update(sim));
            test.record(0.15).0
        });
        Audio(changed.iter().zip(steady).map(|(changed, steady)| changed - steady).collect())
    };
    let (rise, fall) = (note(&slow, &fast), note(&fast, &slow));
    assert!(rise.level() > -45.0 && fall.level() > -45.0, "{} {}", rise.level(), fall.level());
    assert!(rise.loudest_key() > fall.loudest_key() + 12);
}
