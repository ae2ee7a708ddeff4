//! Pilots that play badly for a long time. `SOAK_HOURS` sets how long; the default is brief.

use crate::scene::*;
use glam::{Vec3, Vec3Swizzles};
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::level::{CRAFT_RADIUS, Level, Space, generate, hunt_land};
use treadwing::pilot::PilotKind;
use treadwing::sim::FormKind;
use treadwing::task;

fn generated(seed: u64) -> Arc<Level> {
    load(
        &Bundle::default()
            .with("seed.ron", generate(treadwing::content::Content::built_in(), seed)),
        "seed.ron",
    )
}

/// What is wrong with where the craft is, if anything.
fn fault(run: &Run) -> Option<&'static str> {
    let (sim, craft) = (&run.sim, run.sim.craft());
    let at = craft.pose.position;
    if !(at.is_finite() && craft.pose.rotation.is_finite() && craft.velocity.is_finite()) {
        return Some("not a number");
    }
    // A path is the author's to keep clear, and in a mouth the ground's height is the ring's.
    let is_in_mouth = sim.level().mouths.iter().any(|mouth| {
        mouth.land == craft.zone && mouth.pose.position.distance(at) < 1.5 * mouth.radius
    });
    if !matches!(craft.form, FormKind::Wing | FormKind::Tread | FormKind::Tunnel) || is_in_mouth {
        return None;
    }
    match &sim.level()[craft.zone].space {
        Space::Tunnel(tunnel) => {
            tunnel.tube.push_inside(at, CRAFT_RADIUS / 2.0, sim.time()).map(|_| "inside a wall")
        }
        Space::Land(_) if at.y < sim.ground(craft.zone)?.height(at.xz()) => {
            Some("under the ground")
        }
        Space::Land(land) => {
            (at.y > land.roof.as_ref()?.height(at.xz())).then_some("inside the roof")
        }
    }
}

/// A whole run, checked at every tick.
pub fn play_safely(level: &Arc<Level>, kind: PilotKind, seed: u64) -> Run {
    let mut run = Run::with(level, tuning(), seed);
    let mut moved = (Vec3::INFINITY, 0.0);
    run.pilot(kind, 360.0, |run| {
        let (at, time) = (run.position(), run.sim.time());
        if at.distance(moved.0) > 12.0 {
            moved = (at, time);
        }
        let fault = fault(run).or((time - moved.1 > 12.0).then_some("stuck"));
        assert_eq!(
            fault,
            None,
            "{}: {kind:?} on seed {seed}, at {at} in tick {}",
            level.name,
            run.sim.ticks()
        );
        false
    });
    run
}

/// Plays the levels for each seed in turn, for that fraction of `SOAK_HOURS`.
fn soak(fraction: f64, levels: impl Fn(u64) -> Vec<Arc<Level>>) {
    let hours = std::env::var("SOAK_HOURS").map_or(1.0, |hours| hours.parse().unwrap());
    let mut seconds = 0.0;
    for seed in 0.. {
        for level in levels(seed) {
            for kind in [PilotKind::Random, PilotKind::Novice, PilotKind::Regular] {
                seconds += f64::from(play_safely(&level, kind, seed).sim.time());
            }
        }
        if seconds > fraction * hours * 3600.0 {
            break;
        }
    }
}

#[test]
fn no_pilot_is_ever_inside_anything_or_stuck() {
    let built_in: Vec<_> =
        Bundle::playable().into_iter().map(|path| load(&Bundle::default(), path)).collect();
    // Strides through the list, so that a brief soak sees all parts of it.
    soak(1.0, |seed| vec![built_in[seed as usize * 7 % built_in.len()].clone(), generated(seed)]);
}

#[test]
fn no_pilot_is_inside_anything_or_stuck_in_a_hunt() {
    // Weak pilots would seldom reach the later lands from the first.
    soak(0.05, |seed| vec![Arc::new(task::finish(hunt_land(seed, 1 + seed as u32 % 12)))]);
}

#[test]
fn no_pilot_is_inside_anything_or_stuck_in_a_pack_with_a_mod() {
    let levels = ["marsh", "queen"].map(|name| built_in(&format!("packs/hornets/{name}")));
    soak(0.05, |_| levels.to_vec());
}

#[test]
fn at_top_speed_a_mouth_is_entered_or_met_and_never_passed_through() {
    let mut entered = 0;
    for (pitch, seal) in [(0, ""), (-20, ""), (-90, ""), (0, "seal: Lock"), (-90, "seal: Lock")] {
        let tunnel = format!(
            r#"tunnels: {{"t": (entrance: (at: (1200, 2000), pitch: {pitch}, {seal}), exit: (at: (1200, 900)))}}"#
        );
        for form in ["above: 6", "above: 14", "form: Tread"] {
            for x in (1176..=1224).step_by(8) {
                let mut run = Run::at_speed(
                    &flat(&format!("start: (at: ({x}, 2200), {form}),"), &tunnel),
                    140.0,
                );
                for _ in 0..360 {
                    run.tick(BOOST);
                    assert_eq!(
                        fault(&run),
                        None,
                        "{pitch}° {seal}, {form} at {x}: {}",
                        run.position()
                    );
                }
                let count = run.count(is!(TunnelEntered { .. }));
                assert!(count == 0 || seal.is_empty(), "{pitch}°, {form} at {x}");
                assert!(count == 1 || (pitch, x) != (0, 1200) || !seal.is_empty(), "{form}");
                entered += count;
            }
        }
    }
    assert!(entered > 15, "{entered}");
}
