//! An enemy's starting pose, on land or on a tunnel's wall.

use super::LevelBuilder;
use super::coordinates::ZoneCoordinates;
use super::spawn_context::SpawnContext;
use crate::geom::Pose;
use crate::level::schema::{Degrees, Located, OptionalPlace};
use crate::level::{EnemyTypeId, Spot};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::PI;

impl LevelBuilder<'_> {
    pub(super) fn enemy_pose(
        &mut self,
        kind: Located<EnemyTypeId>,
        at: OptionalPlace,
        above: Option<f32>,
        heading: Option<Degrees>,
        spawn: SpawnContext,
    ) -> Option<Pose> {
        let flies = self.level[kind.value].movement.flies();
        let ZoneCoordinates::Tunnel(tube) = self.coords[spawn.zone.0].clone() else {
            let (default, spawn) = if flies { (50.0, spawn) } else { (0.0, spawn.grounded()) };
            let spot = self.spot("this enemy", at, above, default, spawn)?;
            return Some(Pose::angled(spot.position, spawn.heading(heading), 0.0, 0.0));
        };
        if !self.level[kind.value].fits_tunnels {
            let known = self.content.enemy_names(|enemy| enemy.fits_tunnels);
            self.report.error(kind.span, format!("a tunnel can hold only {known}"));
        }
        let point = self.point(at, above, if flies { 10.0 } else { 0.0 }, spawn)?;
        let centre = tube.centre(-point.z);
        let spot = Spot { zone: spawn.zone, position: if flies { point } else { centre } };
        self.source_map.spots.push((spawn.span, "this enemy", spot));
        if flies {
            return Some(Pose::angled(point, PI, 0.0, 0.0));
        }
        let outwards = (point - centre).xy().normalize_or(Vec2::NEG_Y).extend(0.0);
        let wall = tube.cast(centre, centre + outwards * 500.0, 0.0, 0.0, 0.0);
        let (foot, up) = wall.map_or((point, -outwards), |wall| (wall.centre, wall.normal));
        Some(Pose::looking(foot, Vec3::Z.reject_from_normalized(up), up))
    }
}
