//! The hunt: its clock, its forks, and the swap from land to land.

use glam::{Vec3, Vec3Swizzles};
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::level::{HuntLand, Level, Loader, first_valid_layout, hunt_land, hunt_layouts};
use treadwing::pilot::{ForkChoice, Pilot, PilotKind};
use treadwing::sim::{DT, EventKind, Input, Outcome, RunSetup, Sim, Tuning};
use treadwing::task;

fn land(seed: u64, number: u32) -> Arc<Level> {
    Arc::new(task::finish(hunt_land(seed, number)))
}

fn start(seed: u64, number: u32) -> Sim {
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    Sim::new(land(seed, number), tuning, RunSetup { seed, assist: false })
}

fn fly_until(sim: &mut Sim, pilot: &mut Pilot, mut is_done: impl FnMut(&Sim) -> bool) {
    while !is_done(sim) {
        assert_eq!(sim.outcome(), Outcome::Running, "in land {}", sim.level().hunt.unwrap().number);
        sim.tick(pilot.input(sim));
    }
}

#[test]
fn with_no_kill_the_clock_ends_the_run_and_wrecks_do_not() {
    let mut sim = start(1, 1);
    let clock = sim.status().countdown.unwrap();
    while sim.outcome() == Outcome::Running {
        assert_eq!(sim.craft().lives, 1);
        sim.tick(Input::default());
    }
    assert_eq!(sim.outcome(), Outcome::Lost);
    assert!((sim.ticks() as f32 * DT - clock).abs() < 0.1 && clock < 45.0);
}

#[test]
fn a_kill_adds_time_and_adds_less_in_a_later_land() {
    let seconds_per_point = [1, 5].map(|number| {
        let (mut sim, mut pilot) = (start(2, 1), Pilot::new(PilotKind::Ace, 0));
        (1..number).for_each(|_| sim.skip_land());
        let level = sim.level().clone();
        let exit = &level[level[HuntLand::ARRIVAL].tunnel().unwrap().exit];
        sim.jump_to(exit.land, exit.pose * treadwing::geom::Pose::at(Vec3::NEG_Z * 30.0));
        let (mut before, mut points) = (0.0, None);
        fly_until(&mut sim, &mut pilot, |sim| {
            points = sim.events().iter().find_map(|event| match event.kind {
                EventKind::EnemyDestroyed { kill, .. } if kill.is_earned() => Some(kill.points),
                _ => None,
            });
            before = if points.is_none() { sim.status().countdown.unwrap() } else { before };
            points.is_some()
        });
        (sim.status().countdown.unwrap() - before) / f32::from(points.unwrap())
    });
    assert!(seconds_per_point[0] > seconds_per_point[1] && seconds_per_point[1] > 0.0);
}

#[test]
fn the_swap_keeps_the_crafts_pose_speed_score_and_clock() {
    let (mut sim, mut pilot) = (start(3, 1), Pilot::new(PilotKind::Ace, 0));
    let mut before = (sim.craft(), sim.status(), 0);
    fly_until(&mut sim, &mut pilot, |sim| {
        if !sim.has_entered_land() {
            before = (sim.craft(), sim.status(), sim.ticks());
        }
        sim.has_entered_land()
    });
    let (craft, status, ticks) = before;
    assert_eq!((sim.craft().zone, sim.craft().last), (HuntLand::ARRIVAL, craft.pose));
    assert!((sim.craft().speed - craft.speed).abs() < 1.0);
    assert_eq!((sim.status().score, sim.ticks()), (status.score, ticks + 1));
    assert_eq!(sim.status().countdown.unwrap(), status.countdown.unwrap() - DT);
    fly_until(&mut sim, &mut pilot, |sim| sim.ground(sim.craft().zone).is_some());
    assert_eq!(sim.level()[sim.craft().zone].name, "land 2");
}

#[test]
fn the_next_land_is_ready_before_the_fastest_craft_could_need_it() {
    for (seed, number) in [(4, 1), (5, 2), (6, 3)] {
        let mut sim = start(seed, number);
        let roads = sim.level().hunt.unwrap().roads.map(|road| sim.level()[road].path.length());
        let seconds = roads[0].min(roads[1]) / sim.tuning().momentum.top_speed;
        (0..(seconds / DT) as u32).for_each(|_| sim.tick(Input::default()));
        assert!(sim.next_land().is_some(), "land {} of hunt {seed}", number + 1);
    }
}

#[test]
fn how_far_the_build_has_got_changes_nothing_and_nor_does_a_restart() {
    let (mut sim, mut pilot) = (start(7, 1), Pilot::new(PilotKind::Ace, 0));
    let at_first = sim.digest();
    fly_until(&mut sim, &mut pilot, |sim| HuntLand::EXITS.contains(&sim.craft().zone));
    // A fork has built nothing yet.
    let digests = [&mut sim.fork(), &mut sim].map(|sim| {
        fly_until(sim, &mut pilot.clone(), |sim| sim.level()[sim.craft().zone].name == "land 2");
        sim.digest()
    });
    assert_eq!(digests[0], digests[1]);
    sim.restart();
    assert_eq!((sim.digest(), sim.level().hunt.unwrap().number), (at_first, 1));
}

#[test]
fn both_ways_out_are_the_next_lands_way_in_and_hide_the_swap() {
    for (seed, number) in [(8, 1), (9, 3), (10, 7)] {
        let (here, next) = (land(seed, number), land(seed, number + 1));
        let (arrival, depth) = (&next[HuntLand::ARRIVAL], here.hunt.unwrap().swap_depth);
        for exit in HuntLand::EXITS.map(|zone| &here[zone]) {
            assert_eq!((exit.fingerprint, &exit.palette), (arrival.fingerprint, &arrival.palette));
        }
        let tunnel = arrival.tunnel().unwrap();
        assert!(tunnel.obstacles.iter().all(|it| -it.centre.z < depth - 60.0));
        let around = |depth: f32| {
            let radius = 0.9 * tunnel.tube.clear_radius(depth);
            let tube = &tunnel.tube;
            (0..12).map(move |step| {
                tube.centre(depth)
                    + treadwing::geom::angle::flat(step as f32 / 2.0).extend(0.0) * radius
            })
        };
        // The camera is behind the craft.
        for eye in [depth - 25.0, depth].into_iter().flat_map(around) {
            let is_hidden = |end| tunnel.tube.cast(eye, end, 0.0, 0.0, 0.0).is_some();
            assert!(around(tunnel.tube.length() - 0.1).all(is_hidden), "hunt {seed}");
        }
    }
}

#[test]
fn every_kind_of_land_is_a_level_with_no_problem() {
    let over_a_cliff = (76, 5);
    let lands = (1..=12).map(|number| (u64::from(number % 2), number));
    for (seed, number) in lands.chain([over_a_cliff]) {
        let files = Bundle::default().with("land.ron", hunt_layouts(seed, number).next().unwrap());
        let loaded = Loader::default().load(&files, "land.ron").unwrap_or_else(|it| panic!("{it}"));
        assert!(loaded.warnings.is_empty(), "land {number} of hunt {seed}: {}", loaded.warnings);
    }
}

#[test]
fn an_invalid_layout_gives_way_to_the_next() {
    let mut layouts: Vec<_> = hunt_layouts(1, 2).collect();
    assert_ne!(layouts[0], layouts[1]);
    layouts[0] = layouts[0].replace("Convoy(path: \"rear\"", "Convoy(path: \"nowhere\"");
    assert_eq!(task::finish(first_valid_layout(layouts.iter().cloned())).0, layouts[1]);
}

/// The points of the tanks on each branch, and the ground that its glowing prints cover at the fork.
fn branches(sim: &Sim) -> [(u32, f32); 2] {
    let (level, mut sides) = (sim.level(), [(0, 0.0); 2]);
    let land = level.hunt.unwrap();
    let beyond_fork = |at: glam::Vec2, range: std::ops::Range<f32>| {
        let (side, distance) = treadwing::sim::nearest_road(level, land, at);
        range.contains(&distance).then_some(side)
    };
    sim.dynamic_bodies(land.zone, |body| {
        if let treadwing::sim::BodyKind::Enemy(kind) = body.kind
            && body.belts != [0.0; 2]
            && let Some(side) = beyond_fork(body.centre.xz(), 1000.0..f32::MAX)
        {
            sides[side].0 += u32::from(level[kind].points);
        }
    });
    let prints = sim.prints(land.zone).unwrap();
    for stamp in prints.segments().since(0) {
        let source = prints.source(stamp.source).filter(|it| it.retired.is_none());
        if let Some((source, side)) = source.zip(beyond_fork(stamp.mark.to.position, 950.0..1150.0))
        {
            sides[side].1 += source.scale * source.scale;
        }
    }
    sides
}

#[test]
fn the_branch_with_more_glowing_prints_has_more_to_kill() {
    for number in 1..=7 {
        let [left, right] = branches(&start(11, number));
        assert!(left.0.min(right.0) > 0, "land {number} has an empty branch");
        assert_eq!(left.0 > right.0, left.1 > right.1, "land {number}: {left:?} and {right:?}");
        assert!(left.0.max(right.0) as f32 > 1.5 * left.0.min(right.0) as f32);
    }
}

#[test]
fn regular_takes_the_richer_branch_only_if_it_reads_the_prints() {
    let sims = (20..28).map(|seed| start(seed, 1));
    let took_richer = sims.map(|mut sim| {
        let [left, right] = branches(&sim);
        [ForkChoice::ByPrints, ForkChoice::AtRandom].map(|choice| {
            sim.restart();
            let mut pilot =
                Pilot::new(PilotKind::Regular, sim.setup().seed).with_fork_choice(choice);
            let road = |sim: &Sim| {
                let at = sim.craft().pose.position.xz();
                treadwing::sim::nearest_road(sim.level(), sim.level().hunt.unwrap(), at)
            };
            fly_until(&mut sim, &mut pilot, |sim| road(sim).1 > 1400.0);
            u32::from((road(&sim).0 == 0) == (left.0 > right.0))
        })
    });
    let [by_prints, at_random] =
        took_richer.fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    assert!(by_prints >= 7 && at_random < by_prints, "{by_prints} and {at_random} of 8");
}

#[test]
fn ace_gets_through_a_cave_and_past_a_boss() {
    let (mut sim, mut pilot) = (start(12, 1), Pilot::new(PilotKind::Ace, 0));
    let (mut has_seen_cave, mut has_killed_boss) = (false, false);
    fly_until(&mut sim, &mut pilot, |sim| {
        has_seen_cave |= sim.level()[sim.craft().zone].land().is_some_and(|it| it.roof.is_some());
        has_killed_boss |= sim.events().iter().any(|it| it.kind == EventKind::BossDestroyed);
        sim.level().hunt.unwrap().number == 5
    });
    assert!(has_seen_cave && has_killed_boss);
}
