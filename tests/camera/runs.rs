//! What the camera promises on every built-in level.

use crate::film::{Film, UPRIGHT, WIDE};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::LazyLock;
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::level::Space;
use treadwing::pilot::PilotKind;
use treadwing::sim::{DT, FormKind};
use treadwing::view::{Eye, hud::world_to_screen};

/// One tick of a run.
struct Sample {
    tick: u32,
    form: FormKind,
    is_clear: bool,
    shows_craft: bool,
    shows_course: bool,
    hides_target: Option<bool>,
    /// Changes since the last tick: of the turn in rad/s², and of the velocity in m/s².
    swerve: f32,
    lurch: f32,
}

static RUNS: LazyLock<Vec<(String, Vec<Sample>)>> = LazyLock::new(|| {
    let run = |path, pilot| (format!("{path} by {pilot:?}"), measure(path, pilot));
    let both = |path| [run(path, PilotKind::Ace), run(path, PilotKind::Novice)];
    Bundle::playable().into_iter().flat_map(both).collect()
});

fn measure(path: &str, pilot: PilotKind) -> Vec<Sample> {
    let mut film = Film::of(&Bundle::default(), path, pilot);
    let (mut before, mut motion) = (film.eye(WIDE), None);
    let mut samples = Vec::new();
    while film.advance() {
        let (eye, craft) = (film.eye(WIDE), film.sim.craft());
        let pose = film.craft_for(&eye);
        // In the eye's own axes, which a mouth does not change.
        let step = (!film.has_cut()).then(|| eye.pose.inverse() * film.carried(&before, &eye));
        let change = step.zip(motion).map(|(now, then): (_, Pose)| {
            let swerve = (now.rotation * then.rotation.conjugate()).xyz().length() * 2.0;
            (swerve, now.position.distance(now.rotation * then.position))
        });
        let (swerve, lurch) = change.unwrap_or_default();
        let target = craft.target.filter(|target| target.zone == eye.zone);
        let bearing = |to: Vec3| (to - eye.pose.position).normalize();
        let covered = 2.0 / eye.pose.position.distance(pose.position);
        samples.push(Sample {
            tick: film.sim.ticks(),
            form: craft.form,
            is_clear: is_clear(&film, &eye, pose.position),
            shows_craft: shows(&film, pose.position),
            shows_course: shows(&film, pose.point(Vec3::NEG_Z * 25.0)),
            hides_target: target
                .map(|t| bearing(t.centre).distance(bearing(pose.position)) < covered),
            swerve: swerve / DT / DT,
            lurch: lurch / DT / DT,
        });
        (before, motion) = (eye, step);
    }
    samples
}

fn shows(film: &Film, point: Vec3) -> bool {
    let is_inside = |at: Vec2| (at - 0.5).abs().max_element() < 0.48;
    [WIDE, UPRIGHT]
        .iter()
        .all(|&aspect| world_to_screen(&film.eye(aspect), point, Vec2::ONE).is_some_and(is_inside))
}

/// Whether the eye is in the open, with nothing between it and the craft.
fn is_clear(film: &Film, eye: &Eye, craft: Vec3) -> bool {
    let (from, time) = (eye.pose.position, film.sim.time());
    match &film.sim.level()[eye.zone].space {
        Space::Tunnel(tunnel) => {
            tunnel.tube.push_inside(from, 0.9, time).is_none()
                && tunnel.tube.cast(from, craft, 0.0, time, 0.0).is_none()
        }
        Space::Land(land) => {
            let floor = film.sim.ground(eye.zone).unwrap();
            let is_under_roof = land.roof.as_ref().is_none_or(|roof| {
                from.y < roof.height(from.xz()) && roof.cast_from_below(from, craft, 0.0).is_none()
            });
            from.y > floor.height(from.xz())
                && floor.cast(from, craft, 0.0).is_none()
                && is_under_roof
        }
    }
}

/// Fails if any run has more than `allowed` of its ticks at fault, among those that are judged.
fn at_most(allowed: f32, is_at_fault: impl Fn(&Sample) -> Option<bool>) {
    let mut judged_in_all = 0;
    let mut failures = String::new();
    for (name, samples) in RUNS.iter() {
        let judged = samples.iter().filter(|sample| is_at_fault(sample).is_some()).count();
        let faults: Vec<_> =
            samples.iter().filter(|sample| is_at_fault(sample) == Some(true)).collect();
        judged_in_all += judged;
        if faults.len() as f32 > allowed * judged as f32 {
            let Sample { tick, form, swerve, lurch, .. } = faults[0];
            let count = faults.len();
            failures += &format!(
                "{name}: {count} of {judged}, first at {tick} ({form:?}, {swerve:.0} rad/s², {lurch:.0} m/s²)\n"
            );
        }
    }
    assert!(judged_in_all > 100, "too few ticks were judged");
    assert!(failures.is_empty(), "\n{failures}");
}

#[test]
fn the_line_to_the_craft_is_always_clear() {
    at_most(0.0, |sample| (sample.form != FormKind::Wrecked).then_some(!sample.is_clear));
}

#[test]
fn the_craft_is_always_in_the_picture_on_wide_and_upright_screens() {
    at_most(0.0, |sample| Some(!sample.shows_craft));
}

#[test]
fn where_the_craft_is_going_is_in_the_picture() {
    at_most(0.02, |sample| Some(!sample.shows_course));
}

#[test]
fn the_craft_seldom_hides_its_target() {
    at_most(0.1, |sample| sample.hides_target);
}

/// A cut of a single degree would measure 250 rad/s², and one of 20 cm 2,880 m/s².
#[test]
fn the_camera_never_jerks() {
    at_most(0.0, |sample| Some(sample.swerve > 120.0 || sample.lurch > 2800.0));
}
