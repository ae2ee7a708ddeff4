//! Puts each of a zone's things into the level.

use super::Builder;
use super::site::Site;
use super::springs::Pad;
use crate::geom::Pose;
use crate::level::report::Span;
use crate::level::schema::{At, Degrees, Given, Located, Name, Place, Thing};
use crate::level::*;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::PI;

/// Metres between the rails of a triple one, unless its path has sides of its own.
const RAIL_GAP: f32 = 9.0;

/// Where a thing goes: at its own `at`, or where an `Along` puts it.
#[derive(Clone, Copy)]
pub struct Slot {
    pub zone: ZoneId,
    pub span: Span,
    pub along: Option<Anchor>,
}

#[derive(Clone, Copy)]
pub struct Anchor {
    pub place: Place,
    pub frame: Pose,
}

impl Slot {
    /// Along a path, a heading is counted from the path's own.
    pub fn heading(self, given: Option<Degrees>) -> f32 {
        given.unwrap_or_default().bearing()
            + self.along.map_or(0.0, |anchor| anchor.frame.heading())
    }

    /// Along a path, a thing that stands goes on the ground below.
    fn grounded(self) -> Self {
        let drop = |anchor: Anchor| Anchor { place: Place::Flat(anchor.place.flat()), ..anchor };
        Self { along: self.along.map(drop), ..self }
    }
}

impl<'a> Builder<'a> {
    pub(super) fn things(&mut self) {
        let things = self.plan.parts.iter().enumerate().flat_map(|(zone, part)| {
            let slot = move |span| Slot { zone: ZoneId(zone), span, along: None };
            part.things.iter().map(move |thing| (thing, slot(thing.span)))
        });
        // Springs aim at rails and at each other, and what is scattered keeps clear of the rest.
        let mut pads = Vec::new();
        for (thing, slot) in things.clone() {
            if matches!(**thing, Thing::Along(_) | Thing::Scatter(_) | Thing::Convoy(_))
                || self.admit(1, slot.span)
            {
                self.thing(thing, slot, &mut pads);
            }
        }
        self.springs(&pads);
        self.scatter(things.filter_map(|(thing, slot)| match &thing.value {
            Thing::Scatter(scatter) => Some((scatter, slot)),
            _ => None,
        }));
    }

    pub(super) fn thing(
        &mut self,
        thing: &'a Thing,
        slot: Slot,
        pads: &mut Vec<Pad<'a>>,
    ) -> Option<()> {
        let zone = slot.zone;
        match *thing {
            Thing::Convoy(ref convoy) => self.convoy(convoy, slot)?,
            Thing::Along(ref along) => self.along(along, slot, pads)?,
            Thing::Spring(ref spring) => self.pad(spring, slot, pads)?,
            Thing::Scatter(_) => {}
            Thing::Rail { ref path, triple } => {
                let rail = self.rail(path, triple, slot);
                self.names.rails.declare(path, rail, self.report);
            }
            Thing::Enemy { kind, at, above, heading, ref name } => {
                let group = self.group(name);
                let pose = self.enemy_pose(kind, at, above, heading, slot)?;
                self.level.enemies.push(Enemy { kind: kind.value, zone, pose, group });
            }
            Thing::Boss { kind, ref path, ref name } => {
                let group = self.group(name);
                let id = self.land_path(zone, path, "a boss")?;
                if !self.level[id].path.is_closed() {
                    let help = "use a `Circle`, or add `closed: true`";
                    self.report.error(path.span, "a boss needs a closed path").help(help);
                }
                self.level.bosses.push(Boss { kind, path: id, group });
            }
            Thing::Gem { at, above } => {
                let gem = self.spot("this gem", at, above, 3.0, slot)?;
                self.level.gems.push(gem);
            }
            Thing::Prop { kind, at, height, above, heading, ref name } => {
                let group = self.group(name);
                self.on_land(zone, "a prop", slot.span)?;
                let foot = self.spot("this prop", at, above, 0.0, slot.grounded())?.position;
                let pose = Pose::angled(foot, slot.heading(heading), 0.0, 0.0);
                let height = height.given_or(usual_height(kind));
                self.level.props.push(Prop { kind, zone, pose, height, group });
            }
            Thing::Gate { ref name, at, above, heading, radius } => {
                let radius = radius.given_or(20.0);
                let gate = self.spot("this gate", at, above, radius * 0.6, slot).map(|centre| {
                    let pose = facing(centre.position, heading, slot);
                    let name = name.as_ref().map(|name| name.value.clone()).unwrap_or_default();
                    self.level.gates.push(Gate { name, zone, pose, radius });
                    GateId(self.level.gates.len() - 1)
                });
                name.iter().for_each(|name| self.names.gates.declare(name, gate, self.report));
            }
            Thing::Checkpoint { at, above, heading, radius } => {
                let usual = self.in_air(zone, 25.0);
                let spot = self.spot("this checkpoint", at, above, usual, slot)?;
                let pose = Pose::angled(spot.position, slot.heading(heading), 0.0, 0.0);
                self.level.checkpoints.push(Checkpoint {
                    zone,
                    pose,
                    radius: radius.given_or(90.0),
                });
            }
            Thing::Prompt { ref text, at, above, radius } => {
                let spot = self.spot("this prompt", at, above, 10.0, slot)?;
                self.prompt(text, Some((spot, radius.given_or(100.0))));
            }
            Thing::Autorun { ref path, speed, radius } => {
                let path = self.land_path(zone, path, "an autorun")?;
                let (radius, speed) = (radius.given_or(18.0), speed.given_or(80.0));
                self.level.volumes.push(Volume::Autorun { path, radius, speed });
            }
            Thing::SideView { ref path, radius, distance } => {
                let path = self.land_path(zone, path, "a side view")?;
                let (radius, distance) = (radius.given_or(60.0), distance.given_or(90.0));
                self.level.volumes.push(Volume::SideView { path, radius, distance });
            }
            Thing::Arena { at, radius, heading } => {
                self.on_land(zone, "an arena", slot.span)?;
                let centre = self.spot("this arena", at, None, 0.0, slot)?;
                let (radius, heading) = (radius.given_or(150.0), slot.heading(heading));
                self.level.volumes.push(Volume::Arena { centre, radius, heading });
            }
            Thing::Camera { ref path, ref near, shot, radius, blend } => {
                let near_name = near.as_ref().unwrap_or(path);
                let (path, near) = (self.path(zone, path), self.path(zone, near_name));
                let (path, near) = (path?, near?);
                self.in_zone(near, self.level[path].zone, near_name, "the camera's path")?;
                let (radius, blend) = (radius.given_or(25.0), blend.given_or(0.8));
                self.level.cameras.push(RailCamera { path, near, radius, shot, blend });
            }
        }
        Some(())
    }

    fn rail(&mut self, name: &Name, triple: bool, slot: Slot) -> Option<RailId> {
        let id = self.path(slot.zone, name)?;
        let path = self.level[id].path.clone();
        self.admit_length(&path, name.span)?;
        if triple && path.sides().is_none() {
            self.level.paths[id.0].path = self.flanked(path, RAIL_GAP, name.span)?;
        }
        self.level.rails.push(Rail { path: id });
        self.origins.rails.push(slot.span);
        Some(RailId(self.level.rails.len() - 1))
    }

    fn enemy_pose(
        &mut self,
        kind: Located<EnemyKind>,
        at: At,
        above: Option<f32>,
        heading: Option<Degrees>,
        slot: Slot,
    ) -> Option<Pose> {
        let flies = matches!(kind.value, EnemyKind::Fighter | EnemyKind::Drone);
        let Site::Tunnel(tube) = self.sites[slot.zone.0].clone() else {
            let (usual, slot) = if flies { (50.0, slot) } else { (0.0, slot.grounded()) };
            let spot = self.spot("this enemy", at, above, usual, slot)?;
            return Some(Pose::angled(spot.position, slot.heading(heading), 0.0, 0.0));
        };
        if !matches!(kind.value, EnemyKind::Drone | EnemyKind::Turret) {
            self.report.error(kind.span, "a tunnel can hold only a `Drone` or a `Turret`");
        }
        let point = self.point(at, above, if flies { 10.0 } else { 0.0 }, slot)?;
        let centre = tube.centre(-point.z);
        let spot = Spot { zone: slot.zone, position: if flies { point } else { centre } };
        self.origins.spots.push((slot.span, "this enemy", spot));
        if flies {
            return Some(Pose::angled(point, PI, 0.0, 0.0));
        }
        let outwards = (point - centre).xy().normalize_or(Vec2::NEG_Y).extend(0.0);
        let wall = tube.cast(centre, centre + outwards * 500.0, 0.0, 0.0, 0.0);
        let (foot, up) = wall.map_or((point, -outwards), |wall| (wall.centre, wall.normal));
        Some(Pose::looking(foot, Vec3::Z.reject_from_normalized(up), up))
    }

    /// Metres over the floor for something that floats, which a tunnel has less room for.
    fn in_air(&self, zone: ZoneId, on_land: f32) -> f32 {
        if self.level[zone].land().is_some() { on_land } else { 10.0 }
    }

    fn point(&mut self, at: At, above: Option<f32>, usual: f32, slot: Slot) -> Option<Vec3> {
        let place = match (at, slot.along) {
            (Some(at), None) => at.value,
            (None, Some(anchor)) => anchor.place,
            (Some(at), Some(_)) => {
                self.report.error(at.span, "`Along` gives the place").help("leave out `at`");
                return None;
            }
            (None, None) => {
                self.report.error(slot.span, "`at` is missing").help("add `at: (x, z)`");
                return None;
            }
        };
        Some(self.sites[slot.zone.0].point(place, above, usual))
    }

    /// Where a thing is, noted so that the place will be checked.
    pub(super) fn spot(
        &mut self,
        what: &'static str,
        at: At,
        above: Option<f32>,
        usual: f32,
        slot: Slot,
    ) -> Option<Spot> {
        let spot = Spot { zone: slot.zone, position: self.point(at, above, usual, slot)? };
        self.origins.spots.push((at.map_or(slot.span, |at| at.span), what, spot));
        Some(spot)
    }

    pub(super) fn on_land(&mut self, zone: ZoneId, what: &str, span: Span) -> Option<()> {
        self.level[zone].land().map(|_| ()).or_else(|| {
            self.report.error(span, format!("{what} cannot be in a tunnel"));
            None
        })
    }

    pub(super) fn land_path(&mut self, zone: ZoneId, name: &Name, what: &str) -> Option<PathId> {
        let path = self.path(zone, name)?;
        self.on_land(self.level[path].zone, what, name.span)?;
        Some(path)
    }

    /// Reports a path that is not in the zone of `other`.
    pub(super) fn in_zone(
        &mut self,
        path: PathId,
        zone: ZoneId,
        name: &Name,
        other: &str,
    ) -> Option<()> {
        let (own, wanted) = (self.level[path].zone, &self.level[zone].name);
        if own != zone {
            let own = &self.level[own].name;
            let message = format!("`{}` is in `{own}`, but {other} is in `{wanted}`", name.value);
            self.report.error(name.span, message);
        }
        (own == zone).then_some(())
    }
}

/// Along a path a gate leans with it, unless it has a heading.
fn facing(centre: Vec3, heading: Option<Degrees>, slot: Slot) -> Pose {
    match slot.along.filter(|_| heading.is_none()) {
        Some(anchor) => Pose { position: centre, ..anchor.frame },
        None => Pose::angled(centre, slot.heading(heading), 0.0, 0.0),
    }
}

pub fn usual_height(kind: PropKind) -> f32 {
    match kind {
        PropKind::Rock => 7.0,
        PropKind::Hut => 9.0,
        PropKind::Cactus => 12.0,
        PropKind::Crystal => 16.0,
        PropKind::Pine | PropKind::Silo => 20.0,
        PropKind::Obelisk | PropKind::Mast => 40.0,
        PropKind::Spire => 60.0,
    }
}
