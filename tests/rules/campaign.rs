use crate::scene::*;
use crate::soak::play_safely;
use crate::stats::{Stats, hands_off};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::{Arc, LazyLock};
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::geom::{Pose, angle};
use treadwing::level::{Level, ZoneId};
use treadwing::pilot::PilotKind;
use treadwing::sim::{BREAKABLE_HEIGHT, EventKind, Input, Medal, Outcome};

#[test]
fn ace_wins_every_example_that_has_a_goal() {
    for path in Bundle::playable().into_iter().filter(|path| path.contains("examples")) {
        let level = load(&Bundle::default(), path);
        assert!(
            level.goals.is_empty()
                || play_safely(&level, PilotKind::Ace, 0).sim.outcome() == Outcome::Won,
            "{path}"
        );
    }
}

fn campaign() -> Vec<Arc<Level>> {
    static LEVELS: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
        let campaign = Campaign::load(&Bundle::default()).unwrap();
        campaign.levels.iter().map(|level| built_in(&level.name)).collect()
    });
    LEVELS.clone()
}

/// Whether an event gives the player something to see or do.
fn is_eventful(kind: &EventKind) -> bool {
    use EventKind::*;
    matches!(
        kind,
        Scored { .. }
            | EnemyHit
            | AttackAnnounced
            | Landed { .. }
            | TookOff
            | RailHopped { .. }
            | RailLeft
            | TunnelEntered { .. }
            | TunnelLeft { .. }
            | CheckpointReached { .. }
            | Prompted { .. }
            | GoalMet { .. }
    )
}

#[test]
fn ace_wins_gold_on_all_sixteen_in_good_time_and_is_never_idle_for_long() {
    assert_eq!(campaign().len(), 16);
    for level in campaign() {
        let (mut run, mut last, mut lull) = (Run::of(&level), 0.0, 0.0_f32);
        run.pilot(PilotKind::Ace, 180.0, |run| {
            lull = lull.max(run.sim.time() - last);
            last = if run.just(is_eventful) { run.sim.time() } else { last };
            false
        });
        let (medal, seconds) = (run.sim.score_summary().medal, run.sim.time());
        assert!(
            medal == Medal::Gold && seconds >= 45.0 && lull <= 5.0,
            "{}: {medal:?} in {seconds} s, idle for {lull} s",
            level.name
        );
    }
}

#[test]
fn in_most_levels_ace_rides_and_is_far_quicker_than_novice() {
    let tuning = Arc::new(tuning());
    let asks_for_skill = |level: &&Arc<Level>| {
        let ace = Stats::of(PilotKind::Ace, level, &tuning, 1);
        let novice = Stats::of(PilotKind::Novice, level, &tuning, 1);
        (!novice.is_won || ace.seconds <= 0.75 * novice.seconds)
            && ace.landings >= 8
            && ace.tread_seconds >= 0.2 * ace.seconds
            && 5 * ace.gem_points <= ace.points
    };
    assert!(campaign().iter().filter(asks_for_skill).count() >= 12);
}

#[test]
fn a_centred_stick_earns_little() {
    let tuning = Arc::new(tuning());
    let missions = campaign().into_iter().filter(|level| level.race.is_none());
    let fractions: Vec<_> = missions.map(|level| hands_off(&level, &tuning, 0).0).collect();
    assert!(fractions.iter().sum::<f32>() <= 0.25 * fractions.len() as f32, "{fractions:?}");
}

#[test]
fn regular_wins_every_level_on_seven_seeds_in_ten() {
    for level in campaign() {
        let is_won =
            |seed: &u64| Run::by(PilotKind::Regular, &level, *seed).sim.outcome() == Outcome::Won;
        assert_eq!((0..10).filter(is_won).take(7).count(), 7, "{}", level.name);
    }
}

#[test]
fn the_first_kill_comes_within_fifteen_seconds() {
    for kind in [PilotKind::Ace, PilotKind::Novice] {
        assert!(
            Run::of(&campaign()[0]).pilot(kind, 15.0, |run| run.just(is!(EnemyDestroyed { .. })))
        );
    }
}

#[test]
fn novice_wins_the_first_three_levels_suffers_more_later_and_never_earns_gold() {
    let mut lost = [0; 4];
    for (index, level) in campaign().iter().enumerate() {
        let seeds = if index < 3 { 10 } else { 3 };
        let runs: Vec<_> =
            (0..seeds).map(|seed| play_safely(level, PilotKind::Novice, seed)).collect();
        let wins = runs.iter().filter(|run| run.sim.outcome() == Outcome::Won).count();
        assert!(index >= 3 || wins >= 9, "{}: {wins} wins", level.name);
        assert!(
            runs.iter().all(|run| run.sim.score_summary().medal < Medal::Gold),
            "{}",
            level.name
        );
        lost[index / 4] += runs[..3].iter().map(Run::shields_lost).sum::<usize>();
    }
    assert!(lost[1..].iter().all(|later| *later > lost[0]), "{lost:?}");
}

#[test]
fn no_level_wins_itself() {
    for level in campaign() {
        assert_ne!(
            Run::by(PilotKind::Idle, &level, 0).sim.outcome(),
            Outcome::Won,
            "{}",
            level.name
        );
        for seed in 0..10 {
            assert_ne!(
                play_safely(&level, PilotKind::Random, seed).sim.outcome(),
                Outcome::Won,
                "{}",
                level.name
            );
        }
    }
}

#[test]
fn a_death_at_any_checkpoint_leaves_a_level_winnable() {
    let mut failures = Vec::new();
    // A race restarts at its gates.
    for level in campaign().into_iter().filter(|level| level.race.is_none()) {
        let mut forks = Vec::new();
        Run::of(&level).pilot(PilotKind::Ace, 360.0, |run| {
            forks.extend(run.just(is_respawn_point).then(|| run.sim.fork()));
            false
        });
        assert!(forks.len() >= 2, "{}", level.name);
        for (passed, sim) in (1..).zip(forks) {
            let mut run = Run { sim, events: Vec::new() };
            if run.sim.outcome() == Outcome::Running
                && !wreck(&mut run).until(IDLE, is!(Respawned)).is_winnable()
            {
                let (outcome, goal) = (run.sim.outcome(), run.sim.status().goal);
                failures.push(format!(
                    "{} at checkpoint {passed}: {outcome:?} at {}, on goal {goal:?}",
                    level.name,
                    run.position()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// Places on the surface to crash into, each with the way that it faces: the tall props that no
/// goal counts, and then the steepest ground, again and again. None is by a checkpoint or a mouth.
fn walls(level: &Level) -> Vec<(Vec3, Vec3)> {
    let ground = &level[ZoneId::SURFACE].land().unwrap().floor;
    let is_apart = |(at, _): &(Vec3, Vec3)| {
        level.checkpoints.iter().all(|it| it.pose.position.distance(*at) > it.radius + 20.0)
            && level.mouths.iter().all(|it| it.pose.position.distance(*at) > 120.0)
    };
    let tall = level.props.iter().filter(|it| {
        it.zone == ZoneId::SURFACE && it.height >= BREAKABLE_HEIGHT && it.group.is_none()
    });
    let flanks = tall.map(|it| {
        (it.pose.position + Vec3::new(level[it.kind].radius, 0.5, 0.0) * it.height, Vec3::X)
    });
    let places = (0..200 * 200).map(|at| Vec2::new((at % 200) as f32, (at / 200) as f32));
    let slopes = (places.map(|at| (at + 0.4) / 200.0 * ground.size()))
        .map(|at| (angle::lift(at, ground.height(at)), ground.normal(at)));
    let steepest = slopes.filter(is_apart).min_by(|a, b| a.1.y.total_cmp(&b.1.y)).unwrap();
    flanks.filter(is_apart).take(6).chain([steepest; 6]).collect()
}

/// Crashes until no shield is left, and waits out the safety after each hit high in the air.
fn wreck(run: &mut Run) -> &mut Run {
    let is_wrecked = walls(run.sim.level()).into_iter().any(|(face, normal)| {
        run.jump(face + Vec3::Y * 600.0, 0.0, 0.0).hold(IDLE, 1.5);
        run.sim.jump_to(ZoneId::SURFACE, Pose::looking(face + normal * 4.0, -normal, Vec3::Y));
        run.hold(IDLE, 0.1).sim.craft().shields == 0
    });
    assert!(is_wrecked, "{} has nothing to crash into", run.sim.level().name);
    run
}

fn is_respawn_point(kind: &EventKind) -> bool {
    matches!(kind, EventKind::CheckpointReached { .. } | EventKind::TunnelLeft { .. })
}

/// Tours the ace's route, shelling the ground every few seconds of it, and goes back to the start.
fn cratered(level: &Arc<Level>) -> Run {
    // The digger must live through its tour.
    let mut tuning = tuning();
    tuning.attacks.pause = 2000.0;
    let (mut route, mut run) = (Vec::new(), Run::with(level, tuning, 0));
    run.pilot(PilotKind::Ace, 300.0, |run| {
        route.extend(run.sim.ticks().is_multiple_of(250).then(|| run.sim.craft()));
        false
    });
    run.sim.restart();
    run.events.clear();
    for craft in route {
        let Some(ground) = run.sim.ground(craft.zone) else { continue };
        let at = craft.pose.position.xz();
        let low = angle::lift(at, ground.height(at) + 3.0);
        run.sim.jump_to(craft.zone, Pose::angled(low, craft.pose.heading(), -0.17, 0.0));
        run.hold(DOWN, 0.3).hold(IDLE, 0.05).hold(Input { fire: true, ..DOWN }, 1.5);
    }
    run.jump(level.start.position, level.start.heading.to_degrees(), 0.0);
    run
}

#[test]
fn craters_all_along_the_route_leave_every_level_winnable() {
    for level in campaign() {
        let mut run = cratered(&level);
        assert!(run.count(is!(CraterDug { .. })) > 40, "{}", level.name);
        assert_eq!(run.sim.outcome(), Outcome::Running, "{}", level.name);
        assert!(run.is_winnable(), "{}: stopped at {}", level.name, run.position());
    }
}
