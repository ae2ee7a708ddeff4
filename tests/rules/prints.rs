//! The prints that enemies leave. The links themselves are tested in `tests/prints`.

use crate::scene::*;
use glam::Vec2;
use treadwing::level::ZoneId;
use treadwing::sim::prints::{Prints, TrackSource};
use treadwing::sim::{BodyKind, Serial};

fn prints(run: &Run) -> &Prints {
    run.sim.prints(ZoneId::SURFACE).unwrap()
}

fn source(run: &Run, serial: Serial) -> TrackSource {
    *prints(run).source(serial).unwrap()
}

#[test]
fn a_tank_that_is_bumped_sideways_smears() {
    let mut tuning = tuning();
    tuning.convoy.fight_range = 1.0;
    let level = flat(DRIVING, "things: [Enemy(kind: Heavy, at: (1200, 2100), heading: 90)]");
    let mut run = Run::with(&level, tuning, 0);
    let tank = run.enemies()[0].serial;
    let smears = |run: &Run| prints(run).smears().since(0).filter(|it| it.source == tank).count();
    assert_eq!(smears(run.hold(BOOST, 1.0)), 0);
    assert!(smears(run.until(BOOST, is!(Scraped { .. })).hold(DOWN, 1.0)) > 50);
}

#[test]
fn a_parked_tanks_trail_starts_to_cool_when_it_dies_and_not_when_it_stopped() {
    let fields = r#"paths: {"p": Line(from: (1100, 1800), to: (1225, 1800))},
        things: [Convoy(path: "p", tanks: [Light], head_start: 30)]"#;
    let mut run = Run::of(&flat(FLYING, fields));
    let tank = run.enemies()[0].serial;
    let died = run.until(FIRE, is!(EnemyDestroyed { .. })).sim.time();
    assert_eq!(source(&run, tank).retired, Some(died));
}

#[test]
fn the_crawler_prints_under_its_own_tracks_and_its_trail_cools_when_it_falls() {
    let mut run = Run::of(&built_in("examples/crawler"));
    let hull =
        run.hold(IDLE, 10.0).bodies(|shape| matches!(shape, BodyKind::Boss { look: 0, .. }))[0];
    let trail: Vec<_> =
        prints(&run).trail().since(0).filter(|it| it.source == hull.serial).collect();
    // It circles at 130 m, with a track 10 m to either side and a link every 4 m.
    let mut outward =
        trail.iter().map(|it| it.mark.position.distance(Vec2::new(600.0, 1400.0)) - 130.0);
    assert!(outward.all(|metres| (metres.abs() - 10.0).abs() < 2.0));
    let links = (hull.belts[0] + hull.belts[1]) / 4.0;
    assert!(
        links > 45.0 && (trail.len() as f32 - 12.0 - links).abs() < 2.0,
        "{} for {links}",
        trail.len()
    );

    assert_eq!(source(&run, hull.serial).retired, None);
    assert!(run.is_winnable() && source(&run, hull.serial).retired.is_some());
}
