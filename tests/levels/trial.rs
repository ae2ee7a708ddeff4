//! What must hold of any level, however bad. The fuzzer in `fuzz/` uses it too.

use std::sync::{Arc, LazyLock};
use treadwing::data::{Bundle, Problems};
use treadwing::level::{Budget, Loader, ZoneId};
use treadwing::pilot::{Pilot, PilotKind};
use treadwing::sim::{RunSetup, Sim, Tuning};

static TUNING: LazyLock<Arc<Tuning>> =
    LazyLock::new(|| Arc::new(Tuning::load(&Bundle::default()).unwrap()));

/// A fifth of the usual one, so that the fuzzer's caps on time and memory can be tight.
const BUDGET: Budget = Budget { load_seconds: 0.7, megabytes: 150.0, tick_milliseconds: 0.8 };

pub fn assert_refused_or_plays(files: &Bundle, path: &str, kind: PilotKind, ticks: u32) {
    let loaded = match Loader::with_budget(BUDGET).load(files, path) {
        Ok(loaded) => loaded,
        Err(problems) => {
            assert!(problems.to_string().starts_with("error: "), "refused for: {problems}");
            return assert_located(&problems);
        }
    };
    assert_located(&loaded.warnings);
    let mut sim = Sim::new(loaded.level, TUNING.clone(), RunSetup::default());
    let mut pilot = Pilot::new(kind, 1);
    for tick in 0..ticks {
        sim.tick(pilot.input(&sim));
        let craft = sim.craft();
        assert!(craft.pose.matrix().is_finite() && craft.velocity.is_finite(), "at tick {tick}");
        if tick % 50 == 0 {
            for zone in (0..sim.level().zones.len()).map(ZoneId) {
                sim.bodies(zone, |body| assert!(body.pose.matrix().is_finite(), "at tick {tick}"));
            }
        }
    }
}

fn assert_located(problems: &Problems) {
    let said = problems.to_string();
    let count = |starts: &[&str]| {
        let is_one = |line: &&str| starts.iter().any(|start| line.trim_start().starts_with(start));
        said.lines().filter(is_one).count()
    };
    assert!(count(&["--> "]) >= count(&["error: ", "warning: "]), "no place in: {said}");
}
