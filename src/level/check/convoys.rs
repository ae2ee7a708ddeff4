//! Whether each convoy can drive along its path.

use super::clearance::{Obstruction, obstruction_at};
use super::{Checker, points};
use crate::data::Span;
use crate::geom::angle;
use crate::level::Convoy;
use crate::level::schema::Degrees;
use glam::{Vec2, Vec3Swizzles};

/// Metres that a convoy may have to drive, unguided, from its path's end to a mouth.
const MAX_UNGUIDED: f32 = 200.0;
/// Metres from a mouth within which a cliff is taken to be of its making.
const MOUTH_REACH: f32 = 60.0;

impl Checker<'_> {
    pub(super) fn convoys(&mut self, steepest: Degrees) {
        for (convoy, &span) in self.level.convoys.iter().zip(&self.source_map.convoys) {
            self.convoy(convoy, span, angle::cos(steepest.radians()));
        }
    }

    /// `drivable` is the up component of the steepest ground's normal.
    fn convoy(&mut self, convoy: &Convoy, span: Span, drivable: f32) {
        let level = self.level;
        for named in [convoy.path].into_iter().chain(convoy.onward).map(|path| &level[path]) {
            let Some(land) = level[named.zone].land() else { continue };
            let found = points(&named.path).find_map(|point| {
                let flat = point.xz();
                let cliff =
                    || Obstruction::new("over a cliff", point, "cut a `Valley` along its path");
                obstruction_at(&level[named.zone], point.with_y(land.floor.height(flat)))
                    .or_else(|| (land.floor.normal(flat).y < drivable).then(cliff))
                    .map(|obstruction| (flat, obstruction))
            });
            let mut mouths = level.mouths.iter().zip(&self.source_map.mouths);
            let blocker = mouths.find(|(mouth, _)| {
                let is_near = |at: Vec2| at.distance(mouth.pose.position.xz()) < MOUTH_REACH;
                mouth.land == named.zone && found.as_ref().is_some_and(|(at, _)| is_near(*at))
            });
            match blocker {
                Some((_, &mouth)) => {
                    let message = format!("this mouth blocks the convoy's path `{}`", named.name);
                    self.report.warning(mouth, message).help("move it to one side of the path");
                }
                None => self.warn(named.zone, span, "this convoy drives", found.map(|it| it.1)),
            }
        }
        let path = &level[convoy.path].path;
        let end = path.position(path.length()).xz();
        let gap = convoy.into.map_or(0.0, |mouth| level[mouth].pose.position.xz().distance(end));
        if gap > MAX_UNGUIDED {
            let message = format!("this convoy's path ends {gap:.0} m from its tunnel");
            self.report.warning(span, message).help("end it just in front of the entrance");
        }
    }
}
