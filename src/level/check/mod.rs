//! Validates a built level's geometry and goals.

mod clearance;
mod convoys;
mod goals;
mod heights;
mod hints;
mod nodes;
mod targets;
mod timers;

pub use clearance::flight_obstruction;
pub use heights::heights;
pub use nodes::near_duplicates;

use super::schema::Degrees;
use super::{Level, Mouth, Spot, Spring, ZoneId};
use crate::content::Content;
use crate::data::{Files, Report, Span, TUNING_FILE, read_ron};
use crate::geom::path::Path;
use clearance::{Obstruction, obstruction_at};
use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// Where each of a level's parts was written.
#[derive(Default)]
pub struct SourceMap {
    pub zones: Vec<Span>,
    pub mouths: Vec<Span>,
    pub rails: Vec<Span>,
    /// None for one whose fault is already reported.
    pub springs: Vec<Option<Span>>,
    pub convoys: Vec<Span>,
    pub goals: Vec<Span>,
    pub optional_goals: Vec<Span>,
    /// Every place that was given, and how a warning refers to it.
    pub spots: Vec<(Span, &'static str, Spot)>,
    /// Zones that could not be built, and so have made-up geometry.
    pub placeholder_zones: Vec<ZoneId>,
}

/// Metres a second that no wing or tank exceeds, unless the tuning has been changed.
const TOP_SPEED: f32 = 150.0;

/// The few values of the tuning that these checks need.
#[derive(Deserialize)]
struct TuningSubset {
    momentum: MomentumSubset,
    tank: TankSubset,
}

#[derive(Deserialize)]
struct MomentumSubset {
    top_speed: f32,
}

#[derive(Deserialize)]
struct TankSubset {
    steepest: Degrees,
}

struct Checker<'a> {
    level: &'a Level,
    source_map: &'a SourceMap,
    report: &'a mut Report,
}

pub fn level(
    level: &Level,
    content: &Content,
    source_map: &SourceMap,
    files: &dyn Files,
    report: &mut Report,
) {
    let mut checker = Checker { level, source_map, report };
    checker.spots();
    checker.rails();
    checker.springs();
    checker.spring_loops();
    // A fault in the tuning is not the level's, and is reported when the game loads that.
    let tuning = read_ron::<TuningSubset>(files, TUNING_FILE).ok();
    tuning.iter().for_each(|tuning| checker.convoys(tuning.tank.steepest));
    for (mouth, &span) in level.mouths.iter().zip(&source_map.mouths) {
        checker.mouth(mouth, span);
    }
    // After an error, a goal's target may be missing only because it was skipped.
    if !checker.report.has_errors() {
        checker.goals(tuning.map_or(0.0, |tuning| tuning.momentum.top_speed).max(TOP_SPEED));
    }
    hints::add(level, content, report);
}

/// Points along a path, a few metres apart unless it is very long.
fn points(path: &Path) -> impl Iterator<Item = Vec3> {
    let steps = (path.length() / 4.0).clamp(1.0, 2000.0) as usize;
    (0..=steps).map(move |step| path.position(path.length() * step as f32 / steps as f32))
}

impl Checker<'_> {
    fn warn(&mut self, zone: ZoneId, span: Span, what: &str, obstruction: Option<Obstruction>) {
        let is_built = !self.source_map.placeholder_zones.contains(&zone);
        if let Some(Obstruction { location, help }) = obstruction.filter(|_| is_built) {
            self.report.warning(span, format!("{what} {location}")).help(help);
        }
    }

    fn spots(&mut self) {
        // Copies of one thing are adjacent, and share one warning.
        for copies in self.source_map.spots.chunk_by(|a, b| a.0 == b.0) {
            let (span, what, Spot { zone, .. }) = copies[0];
            let mut points = copies.iter().map(|(.., spot)| spot.position);
            let found = points.find_map(|point| obstruction_at(&self.level[zone], point));
            self.warn(zone, span, &format!("{what} is"), found);
        }
    }

    fn rails(&mut self) {
        for (rail, &span) in self.level.rails.iter().zip(&self.source_map.rails) {
            let named = &self.level[rail.path];
            let zone = &self.level[named.zone];
            let found =
                named.lanes().flat_map(points).find_map(|point| obstruction_at(zone, point));
            self.warn(named.zone, span, "this rail goes", found);
        }
    }

    fn springs(&mut self) {
        for (spring, span) in self.level.springs.iter().zip(&self.source_map.springs) {
            let Some(span) = *span else { continue };
            let found = flight_obstruction(&self.level[spring.zone], &spring.flight);
            self.warn(spring.zone, span, "this spring's arc goes", found);
        }
    }

    /// Finds cycles of springs that give the player no chance to steer out.
    fn spring_loops(&mut self) {
        let springs = &self.level.springs;
        let key = |zone: ZoneId, at: Vec3| (zone, at.round().as_ivec3().to_array());
        let is_forced = |it: &Spring| it.is_aimed && it.out_of_control >= it.flight.duration;
        let forced = springs.iter().enumerate().filter(|(_, spring)| is_forced(spring));
        let mut unvisited: BTreeMap<_, _> =
            forced.map(|(index, it)| (key(it.zone, it.flight.from), index)).collect();
        while let Some((first, mut index)) = unvisited.pop_first() {
            let mut chain = BTreeSet::from([first]);
            loop {
                let next = key(springs[index].zone, springs[index].flight.end());
                if let (false, Some(span)) = (chain.insert(next), self.source_map.springs[index]) {
                    let help = "give one of them a short `out_of_control`";
                    let message = "these springs would throw the craft round for ever";
                    self.report.error(span, message).help(help);
                }
                let Some(found) = unvisited.remove(&next) else { break };
                index = found;
            }
        }
    }

    /// A cave's roof must leave room for the mouth, and for the way to or from it.
    fn mouth(&mut self, mouth: &Mouth, span: Span) {
        let Some(roof) = self.level[mouth.land].land().and_then(|land| land.roof.as_ref()) else {
            return;
        };
        let top = mouth.pose.position.y + mouth.radius;
        if roof.height(mouth.pose.position.xz()) < top {
            let help = "move it in from the cave's edge, or raise the `roof`";
            self.report.warning(span, "this mouth is cut by the cave's roof").help(help);
        }
    }
}
