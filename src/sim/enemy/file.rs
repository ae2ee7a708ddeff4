//! What a convoy's tanks know of each other, which keeps them in file.

use super::convoy::{Driver, Duty};
use crate::level::PathId;
use crate::sim::damage::Target;
use crate::sim::stage::Stage;
use hecs::World;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct File {
    /// How far along its path each tank is, leader first, for those still on one.
    marchers: Vec<Option<(PathId, f32)>>,
    /// Whether any of them has been hit.
    pub is_alarmed: bool,
}

impl File {
    pub fn new(tanks: usize) -> Self {
        Self { marchers: vec![None; tanks], is_alarmed: false }
    }

    /// The path of the foremost tank that is on one, and how far along it that is.
    pub fn leader(&self) -> Option<(PathId, f32)> {
        self.marchers.iter().flatten().next().copied()
    }

    /// The factor on a tank's speed that keeps its distance from the one in front.
    pub fn pace(&self, rank: usize, path: PathId, distance: f32, stage: &Stage) -> f32 {
        let mut ahead = self.marchers[..rank].iter().rev().flatten();
        let Some((_, front)) = ahead.find(|(other, _)| *other == path) else { return 1.0 };
        let (track, gap) = (&stage.level[path].path, front - distance);
        let gap = if track.is_closed() { gap.rem_euclid(track.length()) } else { gap };
        // One that it has overtaken in a fight is no reason to stop.
        if gap < 0.0 {
            return 1.0;
        }
        (2.0 * gap / stage.tuning.convoy.spacing - 1.0).clamp(0.2, 1.25)
    }
}

pub fn muster(world: &mut World, files: &mut [File]) {
    files.iter_mut().for_each(|file| file.marchers.fill(None));
    for (driver, target) in world.query_mut::<(&Driver, &Target)>() {
        let Some((convoy, rank)) = driver.file else { continue };
        files[convoy].is_alarmed |= target.hit_at.is_finite();
        if let Duty::March { path, distance, .. } = driver.duty {
            files[convoy].marchers[rank] = Some((path, distance));
        }
    }
}
