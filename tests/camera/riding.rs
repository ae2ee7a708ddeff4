//! The camera and the landing marker while `ace` rides swells.

use crate::film::{Film, UPRIGHT, WIDE};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::LazyLock;
use treadwing::data::Bundle;
use treadwing::geom::angle;
use treadwing::level::ZoneId;
use treadwing::pilot::PilotKind;
use treadwing::sim::{CraftSnapshot, DT, EventKind, Input, Outcome};
use treadwing::view::hud::{LandingMarker, unseen_attacks, world_to_screen};
use treadwing::view::{ComfortOptions, Eye};

struct Sample {
    craft: CraftSnapshot,
    wide: Eye,
    upright: Eye,
    /// The eye's height above the ground.
    clearance: f32,
    marker: Option<Vec3>,
    has_landed: bool,
}

fn film(fields: &str, pilot: PilotKind) -> Film {
    let files = Bundle::default().with("test.ron", format!("(format: 1, {fields})"));
    Film::of(&files, "test.ron", pilot)
}

fn ride(seed: u32) -> Vec<Sample> {
    let fields = format!(
        r#"terrain: (source: Flat(size: (600, 4800)), features: [Swells(path: "road", width: 400, seed: {seed})]),
        paths: {{"road": Ground([(300, 4500), (300, 300)])}}, start: (at: (300, 4600), above: 25),
        things: [Gate(name: "end", at: (300, 500), radius: 200, above: 0)], goals: [(task: Reach("end"))]"#
    );
    let (mut film, mut marker) = (film(&fields, PilotKind::Ace), LandingMarker::default());
    film.comfort = ComfortOptions::default();
    let mut samples = Vec::new();
    while film.advance() && film.sim.outcome() == Outcome::Running {
        marker.tick(&film.sim);
        let (craft, wide, events) = (film.sim.craft(), film.eye(WIDE), film.sim.events());
        let ground = film.sim.ground(craft.zone).unwrap();
        samples.push(Sample {
            craft,
            wide,
            upright: film.eye(UPRIGHT),
            clearance: wide.pose.position.y - ground.height(wide.pose.position.xz()),
            marker: (marker.opacity > 0.5).then_some(craft.pose.position + marker.offset),
            has_landed: events.iter().any(|it| matches!(it.kind, EventKind::Landed { .. })),
        });
    }
    samples
}

static RIDES: LazyLock<[Vec<Sample>; 3]> = LazyLock::new(|| {
    let rides = [1, 2, 3].map(ride);
    let landings = rides.iter().flatten().filter(|it| it.has_landed && it.craft.speed > 115.0);
    assert!(landings.count() >= 12, "ace seldom landed at speed");
    rides
});

/// The least and the most of a measure over every run of `ticks` ticks.
fn range(ticks: usize, measure: impl Fn(&[Sample]) -> f32) -> (f32, f32) {
    let values = RIDES.iter().flat_map(|samples| samples.windows(ticks)).map(measure);
    values.fold((f32::MAX, f32::MIN), |(least, most), it| (least.min(it), most.max(it)))
}

/// The craft itself pitches at over 2 rad/s, through more than a radian.
#[test]
fn the_camera_stays_calm_through_every_landing() {
    let pitch = |sample: &Sample| angle::pitch_of(sample.wide.pose.forward());
    let (_, rate) = range(2, |it| (pitch(&it[1]) - pitch(&it[0])).abs() / DT);
    // Over six ticks, because the rounding of one tick's angles is larger than their change.
    let (_, acceleration) = range(13, |it| {
        (pitch(&it[12]) - 2.0 * pitch(&it[6]) + pitch(&it[0])).abs() / (36.0 * DT * DT)
    });
    let (lowest, highest) = range(1, |it| pitch(&it[0]));
    println!("{rate} rad/s, {acceleration} rad/s², from {lowest} to {highest} rad");
    assert!(rate < 0.3 && acceleration < 3.0 && highest - lowest < 0.25);
}

#[test]
fn the_camera_keeps_behind_and_above_the_craft_and_clear_of_the_ground() {
    let boom = |it: &Sample| it.wide.pose.position - it.craft.pose.position;
    let (behind, _) = range(1, |it| boom(&it[0]).xz().length());
    let (above, _) = range(1, |it| boom(&it[0]).y);
    let (clearance, _) = range(1, |it| it[0].clearance);
    println!("{behind} m behind, {above} m above, {clearance} m clear");
    assert!(behind >= 22.0 && above >= 7.0 && clearance > 4.0);
}

#[test]
fn the_craft_and_the_marker_stay_in_the_picture() {
    let mut marked = 0;
    for sample in RIDES.iter().flatten() {
        marked += usize::from(sample.marker.is_some());
        for point in sample.marker.into_iter().chain([sample.craft.pose.position]) {
            for eye in [sample.wide, sample.upright] {
                let at = world_to_screen(&eye, point, Vec2::ONE).unwrap();
                assert!((at - 0.5).abs().max_element() < 0.48, "{at} at {}", sample.craft.speed);
            }
        }
    }
    assert!(marked > 2000, "{marked}");
}

#[test]
fn the_sign_to_take_off_shows_before_an_upslope_and_not_on_level_ground() {
    let shows = |features: &str| {
        let fields = format!(
            r#"terrain: (source: Flat(size: (600, 1200)), features: [{features}]),
            paths: {{"road": Ground([(300, 1000), (300, 100)])}}, start: (at: (300, 1050), form: Tread)"#
        );
        let (mut film, mut marker) = (film(&fields, PilotKind::Idle), LandingMarker::default());
        let climb_when_shown = |_| {
            film.step(Input::default());
            marker.tick(&film.sim);
            let (at, ground) =
                (film.sim.craft().pose.position.xz(), film.sim.ground(ZoneId::SURFACE)?);
            (marker.take_off > 0.5).then(|| ground.height(at - Vec2::Y * 25.0) - ground.height(at))
        };
        (0..1200).find_map(climb_when_shown)
    };
    assert_eq!(shows(""), None);
    assert!(shows(r#"Swells(path: "road", vary: 0)"#).is_some_and(|climb| climb > 1.0));
}

#[test]
fn the_marker_shows_in_low_flight_only() {
    let shows = |above: u32, things: &str| {
        let fields = format!(
            r#"terrain: (source: Flat(size: (1000, 1000))), start: (at: (500, 800), above: {above}),
            paths: {{"way": Ground([(500, 900), (500, 100)])}}, things: [{things}]"#
        );
        let (mut film, mut marker) = (film(&fields, PilotKind::Idle), LandingMarker::default());
        for _ in 0..60 {
            film.step(Input::default());
            marker.tick(&film.sim);
        }
        marker.opacity > 0.02
    };
    assert!(shows(20, "") && !shows(100, "") && !shows(20, r#"SideView(path: "way")"#));
}

#[test]
fn an_attack_from_off_the_screen_is_pointed_to_before_it_fires() {
    let pointers = |place: &str| {
        let fields = format!(
            "terrain: (source: Flat(size: (1000, 1000))), start: (at: (500, 500), form: Tread),
            things: [Enemy(kind: Mortar, at: {place})]"
        );
        let (mut film, mut ways) = (film(&fields, PilotKind::Idle), Vec::new());
        let is_shot = |kind| matches!(kind, EventKind::ShellFired { hostile: true, .. });
        while !film.sim.events().iter().any(|event| is_shot(event.kind)) {
            assert!(film.sim.ticks() < 2400, "the mortar at {place} never fired");
            film.step(Input::new(Vec2::NEG_Y, false, false));
            ways.extend(unseen_attacks(&film.sim, &film.eye(WIDE)).iter().map(|(way, _)| *way));
        }
        ways
    };
    assert_eq!(pointers("(500, 350)"), []);
    for (place, side) in
        [("(650, 500)", Vec2::X), ("(350, 500)", -Vec2::X), ("(500, 650)", Vec2::Y)]
    {
        let ways = pointers(place);
        assert!(ways.len() > 30 && ways.iter().all(|way| way.dot(side) > 0.99), "{place} {ways:?}");
    }
}
