//! F8 goes through a level in the order of its route.

use crate::author::built_in_files;
use crate::rig::Rig;
use treadwing::app::{Driver, Run};
use treadwing::content::Campaign;
use treadwing::data::Bundle;
use treadwing::pilot::PilotKind;
use treadwing::sim::{EventKind, RunSetup};

#[test]
fn jumps_come_in_the_order_in_which_ace_meets_them() {
    let mut wrong = Vec::new();
    for path in Campaign::load(&Bundle::default()).unwrap().levels.iter().map(|it| it.path()) {
        let mut rig = Rig::editing(&built_in_files(), &path);
        let (level, tuning) = (rig.sim().level().clone(), rig.sim().tuning().clone());
        let count = level.checkpoints.len() + level.mouths.len();
        let jumps: Vec<_> = (0..count).map(|_| rig.press("F8").notice().to_owned()).collect();
        let mut run =
            Run::new(level.clone(), tuning, RunSetup::default(), Driver::Pilot(PilotKind::Ace));
        let mut met = Vec::new();
        while !run.is_over() && count > 0 {
            run.tick();
            let names = run.sim.events().iter().filter_map(|event| match event.kind {
                EventKind::CheckpointReached { checkpoint } => {
                    Some(format!("checkpoint {}", checkpoint + 1))
                }
                EventKind::TunnelEntered { tunnel } => {
                    Some(format!("{} entrance", level[tunnel].name))
                }
                EventKind::TunnelLeft { tunnel, .. } => {
                    Some(format!("{} exit", level[tunnel].name))
                }
                _ => None,
            });
            met.extend(names.filter(|name| !met.contains(name)).collect::<Vec<_>>());
        }
        if !jumps.iter().filter(|name| met.contains(name)).eq(&met) {
            wrong.push(format!("{path}: {jumps:?}, but ace met {met:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
