//! The ghost in a link: how long the link is, and how near the ghost stays to the real flight.

use glam::Vec3;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::rc::Rc;
use std::sync::Arc;
use treadwing::app::replay::Replay;
use treadwing::app::share::{Message, Share};
use treadwing::app::source::LevelSource;
use treadwing::app::{Driver, Run};
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::level::{Level, Loader, ZoneId};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{FormKind, Input, RunSetup, TICKS_PER_SECOND, Tuning};

/// As long as the address of a project's page usually is.
const SITE: &str = "https://a-long-user-name.example.org/treadwing/";
const THREE_MINUTES: u32 = 180 * TICKS_PER_SECOND;

/// Where the craft really was at one tick.
struct Truth {
    level: Arc<Level>,
    zone: ZoneId,
    position: Vec3,
    forward: Vec3,
    form: FormKind,
}

/// A pilot flies for three minutes at most, with a stick that shakes and wanders by up to `noise`.
fn fly(source: &LevelSource, seed: u64, kind: PilotKind, noise: f32) -> (Replay, Vec<Truth>) {
    let files = Bundle::default();
    let level = source.load(&mut Loader::default(), &files).unwrap().level;
    let (tuning, setup) = (Tuning::load(&files).unwrap().into(), RunSetup { seed, assist: false });
    let (mut run, mut pilot) =
        (Run::new(level, tuning, setup, Driver::Player), Pilot::new(kind, seed));
    let (mut random, mut wander, mut truths) = (Pcg32::seed_from_u64(7), [0.0; 2], Vec::new());
    loop {
        let (level, craft) = (run.sim.level().clone(), run.sim.craft());
        let (position, forward) = (craft.pose.position, craft.pose.forward());
        truths.push(Truth { level, zone: craft.zone, position, forward, form: craft.form });
        if run.is_over() || run.elapsed() == THREE_MINUTES {
            return (run.replay(), truths);
        }
        let input = pilot.input(&run.sim);
        let [x, y] = [0, 1].map(|axis| {
            wander[axis] = 0.95 * wander[axis] + 0.3 * random.random_range(-1.0_f32..1.0);
            let shake = (wander[axis] + random.random_range(-1.0..1.0)) * noise;
            (f32::from([input.x, input.y][axis]) + shake).clamp(-127.0, 127.0) as i8
        });
        run.tick_with(Input { x, y, ..input });
    }
}

/// Sends the run as a message, and checks the message's length and the ghost that it gives.
fn check(source: &LevelSource, (replay, truths): (Replay, Vec<Truth>), name: &str) {
    let share = Share { level: source.clone(), run: Some(Rc::new(replay.clone())) };
    let line = Message::new(share, &replay.level_name, None, Some(SITE)).line().unwrap();
    let received = Share::from_link(&line).unwrap();
    assert_eq!(received.level, *source);
    let ghost = received.run.unwrap();
    let (mut worst, mut wrong_folds, mut angles, mut jerks) = (0.0_f32, 0, Vec::new(), [0.0; 2]);
    // A recording has a sample every eight ticks, so it cannot say when in those the craft
    // respawned, or was flung at over 240 m/s by a spring or an autorun.
    let has_jumped = |pair: &[Truth]| {
        pair[0].zone == pair[1].zone && pair[0].position.distance(pair[1].position) > 2.0
            || (pair[0].form == FormKind::Wrecked) != (pair[1].form == FormKind::Wrecked)
    };
    for (tick, near) in (8..).zip(truths.windows(17)).filter(|it| !it.1.windows(2).any(has_jumped))
    {
        let truth = &near[8];
        let at = |run: &Replay, tick: u32| {
            let zone = truth.zone;
            let pose = treadwing::geom::Pose::at(truth.position);
            let near = treadwing::view::Ghost { zone, pose, fold: 0.0 };
            run.track.at_in_zone_of(&truth.level, tick as f32, near)
        };
        // A hunt renames a tunnel as it swaps the lands, and no level has both names.
        let around = [tick - 8, tick, tick + 8].map(|tick| at(&replay, tick));
        let [Some(_), Some(recorded), Some(_)] = around else { continue };
        let seen = at(&ghost, tick).unwrap_or_else(|| panic!("{name}: no ghost at tick {tick}"));
        worst = worst.max(seen.pose.position.distance(truth.position));
        angles.push(seen.pose.forward().angle_between(truth.forward).to_degrees());
        wrong_folds += u32::from((seen.fold > 0.5) != (recorded.fold > 0.5));
        for (sum, run) in jerks.iter_mut().zip([&*ghost, &replay]) {
            let [a, b, c] = [tick - 8, tick, tick + 8].map(|it| Some(at(run, it)?.pose.position));
            *sum += a.zip(b).zip(c).map_or(0.0, |((a, b), c)| (a - 2.0 * b + c).length_squared());
        }
    }
    assert!(angles.len() > truths.len() * 95 / 100, "{name}: most ticks are compared");
    angles.sort_by(f32::total_cmp);
    let (length, angle, seconds) =
        (line.chars().count(), angles[angles.len() / 2], replay.ticks() / 120);
    let (folds, roughness) =
        (wrong_folds as f32 / angles.len() as f32, (jerks[0] / jerks[1]).sqrt());
    let facts = format!(
        "{name}: {seconds} s, {length} characters, {worst:.2} m off at most, {angle:.1}° off in the \
         median, wrongly folded {folds:.3}, acceleration {roughness:.2} times the real one"
    );
    println!("{facts}");
    assert!(length <= 1500 && worst <= 3.0, "{facts}");
    assert!(angle < 10.0 && folds < 0.08 && roughness < 1.1, "{facts}");

    assert_eq!(
        (ghost.summary.score, ghost.summary.ticks),
        (replay.summary.score, replay.summary.ticks)
    );
    assert_eq!((&ghost.splits, &ghost.progress.goals), (&replay.splits, &replay.progress.goals));
    let margin = (0..replay.ticks()).map(|it| replay.score_at(it)).max().unwrap() / 100 + 20;
    for tick in (0..replay.ticks()).step_by(97) {
        let lately =
            (tick.saturating_sub(2 * TICKS_PER_SECOND)..=tick).map(|it| replay.score_at(it));
        assert!(
            lately.map(|it| it.abs_diff(ghost.score_at(tick))).min() <= Some(margin),
            "{name}: {tick}"
        );
    }
}

fn check_campaign(kind: PilotKind, noise: f32) {
    for level in Campaign::load(&Bundle::default()).unwrap().levels {
        let source = LevelSource::Campaign(level.name.clone());
        check(&source, fly(&source, 0, kind, noise), &format!("{} {kind:?} {noise}", level.name));
    }
}

#[test]
fn a_challenge_with_a_noisy_stick_is_short_and_its_ghost_is_near_and_smooth() {
    check_campaign(PilotKind::Ace, 60.0);
}

fn check_hunt(seed: u64, noise: f32) -> u32 {
    let (source, name) = (LevelSource::Hunt(seed), format!("hunt {seed} Ace {noise}"));
    let flight = fly(&source, seed, PilotKind::Ace, noise);
    let ticks = flight.0.ticks();
    check(&source, flight, &name);
    ticks
}

#[test]
fn so_is_a_challenge_on_a_hunt_of_three_minutes() {
    let longest = [(1, 0.0), (2, 30.0)].map(|(seed, noise)| check_hunt(seed, noise));
    assert_eq!(longest.iter().max(), Some(&THREE_MINUTES));
}

#[test]
#[ignore = "takes two minutes"]
fn so_is_a_challenge_by_every_pilot() {
    check_campaign(PilotKind::Ace, 0.0);
    check_campaign(PilotKind::Regular, 60.0);
    check_campaign(PilotKind::Novice, 0.0);
    check_campaign(PilotKind::Random, 0.0);
    (3..15).for_each(|seed| _ = check_hunt(20_270_100 + seed, (seed % 3 * 30) as f32));
}
