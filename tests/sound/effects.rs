use crate::measure::{Audio, level};
use crate::{EFFECTS_ONLY, MUSIC_ONLY, TOP_SPEED, TUNES, TestMixer};
use arrayvec::ArrayString;
use glam::Vec3;
use treadwing::content::TypeName;
use treadwing::level::{MouthId, RailId, Spot, VolumeId, ZoneId};
use treadwing::sim::{Event, EventKind, EventKind::*, Kill, ScoreKind, Weapon};
use treadwing::sound::{Listener, MixMode, UiSound, Volumes};

const BLAST: EventKind = Exploded { radius: 10.0 };
const KILL: Kill = Kill { streak: 0, by: Weapon::Bolt, points: 100 };

#[rustfmt::skip]
const EVERY_EVENT: [EventKind; 51] = [
    Landed { kick: 0.0, speed: 50.0 }, Landed { kick: -1.0, speed: 50.0 },
    EnemyDestroyed { enemy: TypeName(ArrayString::new_const()), flies: false, kill: Kill { by: Weapon::Smash, ..KILL } },
    Landed { kick: 1.0, speed: 50.0 }, TookOff, BoostStarted, Scraped { normal: Vec3::Y },
    Bounced { normal: Vec3::Y }, RailCaught { rail: RailId(0) },
    RailHopped { rail: RailId(0), lane: 1 }, RailLeft, SpringHit { spring: 0 },
    AutorunStarted { volume: VolumeId(0) }, TunnelEntered { tunnel: ZoneId(1) },
    TunnelLeft { tunnel: ZoneId(1), clean: true },
    BoltFired { hostile: false, direction: Vec3::X }, BoltFired { hostile: true, direction: Vec3::X },
    ShellFired { hostile: false, direction: Vec3::X },
    ShellFired { hostile: true, direction: Vec3::X }, BoltSpent { hostile: false },
    BoltDeflected { normal: Vec3::Y }, BLAST, CraterDug { radius: 10.0 }, AttackAnnounced,
    ShockwaveSent, EnemyHit, EnemyDestroyed { enemy: TypeName(ArrayString::new_const()), flies: false, kill: KILL },
    EnemyDestroyed { enemy: TypeName(ArrayString::new_const()), flies: true, kill: KILL }, EnemyEscaped,
    PropDestroyed { prop: TypeName(ArrayString::new_const()), height: 8.0, kill: KILL }, DoorBroken { obstacle: 0, kill: KILL },
    SealOpened { mouth: MouthId(0), kill: None }, BossPartDestroyed { kill: KILL },
    BossPhaseBegan { phase: 1 }, BossDestroyed,
    WaveStarted, GemCollected, NearMiss, GatePassed { gate: 0 }, CheckpointReached { checkpoint: 0 },
    ShieldLost { cause: treadwing::sim::Hazard::Bolt, from: Vec3::X, left: 2 }, CraftDestroyed, Respawned,
    Scored { how: ScoreKind::Gem, points: 100, multiplier: 2 }, ChaseEnded { missed: 1, points: 300 }, GoalMet { goal: 0 },
    OptionalGoalMet { goal: 0, points: 1 }, GateMissed, Prompted { prompt: 0 }, Won, Lost,
];

fn alone(tune: &str, kind: EventKind, position: Vec3, seconds: f32) -> Audio {
    let mut test = TestMixer::new(tune, EFFECTS_ONLY);
    let mut audio = test.record(0.05);
    test.hear(kind, position);
    audio.0.extend(test.record(seconds).0);
    audio
}

#[test]
fn every_event_stands_out_from_the_fullest_music_wherever_in_the_bar_it_falls() {
    for tune in TUNES {
        let mut music = TestMixer::new(tune, MUSIC_ONLY);
        music.sound.set_speed(TOP_SPEED);
        let music = music.record(9.0).spectrogram();
        for kind in EVERY_EVENT {
            let effect = alone(tune, kind, Vec3::NEG_Z * 20.0, 0.35).spectrogram();
            let margins = (0..160).map(|moment| effect.over(&music, moment as f32 * 0.05));
            let least = margins.fold(f32::MAX, f32::min);
            println!("{tune} {least:.1} {kind:?}");
            assert!(least > 0.0, "{kind:?} is {least:.1} dB over {tune}");
        }
    }
}

#[test]
fn every_effect_starts_and_ends_without_a_click() {
    for kind in EVERY_EVENT {
        let audio = alone("Dunes", kind, Vec3::ZERO, 4.5);
        assert_eq!(audio.clicks(), [0.0; 0], "{kind:?}");
        assert!(level(&audio.0[audio.0.len() - 4800..]) < -80.0, "{kind:?} never ends");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut test = TestMixer::new("Ember", Volumes::default());
    test.sound.set_speed(TOP_SPEED);
    EVERY_EVENT.into_iter().rev().for_each(|kind| test.hear(kind, Vec3::ZERO));
    let audio = test.record(2.0);
    assert!((-3.0..-1.0).contains(&audio.peak()), "{}", audio.peak());
    assert_eq!(audio.clicks(), [0.0; 0]);
}

#[test]
fn a_blast_is_on_its_own_side_and_fades_with_distance() {
    let sides = |position| {
        let audio = alone("Dunes", BLAST, position, 0.3);
        [0, 1].map(|side| level(&audio.side(side)))
    };
    let [left, right, ahead, far] =
        [Vec3::X * -80.0, Vec3::X * 80.0, Vec3::Z * -80.0, Vec3::Z * -600.0].map(sides);
    assert!(left[0] > left[1] + 6.0 && right[1] > right[0] + 6.0, "{left:?} {right:?}");
    assert!((ahead[0] - ahead[1]).abs() < 0.5 && far[0] < ahead[0] - 10.0, "{ahead:?} {far:?}");
}

#[test]
fn a_jingle_is_heard_from_another_zone_and_a_blast_is_not() {
    let [jingle, blast] = [EnemyEscaped, BLAST].map(|kind| {
        let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
        let at = Spot { zone: ZoneId(1), position: Vec3::ZERO };
        test.sound
            .handle_event(&Event { kind, at }, &Listener { at: Spot::default(), right: Vec3::X });
        test.record(0.3).level()
    });
    assert!(jingle > -40.0 && blast < -120.0, "{jingle} {blast}");
}

#[test]
fn ten_blasts_in_a_tick_are_as_loud_as_one() {
    let [one, ten] = [1, 10].map(|count| {
        let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
        (0..count).for_each(|_| test.hear(BLAST, Vec3::ZERO));
        test.record(0.3).level()
    });
    assert!(one > -40.0 && ten == one);
}

#[test]
fn behind_a_menu_only_its_own_sounds_are_heard() {
    let mut test = TestMixer::new("Dunes", EFFECTS_ONLY);
    test.sound.set_mode(MixMode::Menu);
    test.hear(BLAST, Vec3::ZERO);
    assert!(test.record(0.2).level() < -120.0);
    test.sound.play_ui(UiSound::Move);
    assert!(test.record(0.1).level() > -40.0);
}

#[test]
fn a_kick_sounds_far_brighter_than_a_landing_uphill() {
    let [good, bad] = [1.0, -1.0].map(|kick| {
        let mono = alone("Dunes", Landed { kick, speed: 90.0 }, Vec3::ZERO, 0.3).mono();
        // The difference between samples keeps the high frequencies.
        level(&mono.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
    });
    assert!(good > bad + 10.0, "{good} {bad}");
}
