//! Joins each tunnel's ends to the ground.

use super::LevelBuilder;
use super::definition::SpaceDef;
use crate::data::Span;
use crate::geom::angle;
use crate::geom::ground::HoleError;
use crate::geom::{Pose, polygon};
use crate::level::budget::costs;
use crate::level::schema::{self, Given, Located, PlaceSpec};
use crate::level::{Mouth, MouthEnd, MouthId, Space, ZoneId, fingerprint};
use crate::task;
use glam::{Vec2, Vec3Swizzles};
use std::f32::consts::PI;

/// Degrees by which a tunnel may climb as it goes into the ground.
const MAX_CLIMB: f32 = 20.0;
/// Metres by which a sloping mouth's lip is below the ground, so that the land leads down to it.
const LIP_DEPTH: f32 = 3.0;

impl LevelBuilder<'_> {
    pub(super) async fn mouths(&mut self) {
        // For each land, the name and source span of the mouth that made each hole.
        let mut holes = vec![Vec::new(); self.level.zones.len()];
        for (index, zone) in self.def.zones.iter().enumerate() {
            let SpaceDef::Tunnel(def) = &zone.space else { continue };
            let ends = [(MouthEnd::Entrance, &def.mouths[0]), (MouthEnd::Exit, &def.mouths[1])];
            let [entrance, exit] = ends.map(|(end, given)| {
                let given = given.as_ref()?;
                let mouth = self.mouth(ZoneId(index), end, given)?;
                self.charge_mouth(&mouth, given.at.span)?;
                self.cut_hole(&mouth, given.at.span, &mut holes[mouth.land.0]);
                self.level.mouths.push(mouth);
                self.source_map.mouths.push(given.span);
                Some(MouthId(self.level.mouths.len() - 1))
            });
            match (entrance.zip(exit), &mut self.level.zones[index].space) {
                (Some(ends), Space::Tunnel(tunnel)) => (tunnel.entrance, tunnel.exit) = ends,
                _ => self.source_map.placeholder_zones.push(ZoneId(index)),
            }
            task::yield_now().await;
        }
        self.update_coordinates();
        let lands = self.level.zones.iter().filter_map(|zone| zone.land());
        self.tracker.slowdown = lands.map(|land| land.floor.query_slowdown()).fold(1.0, f64::max);
    }

    fn mouth(
        &mut self,
        tunnel: ZoneId,
        end: MouthEnd,
        given: &Located<schema::MouthSpec>,
    ) -> Option<Mouth> {
        let land = self.land_named(&given.cave)?;
        let tube = &self.level[tunnel].tunnel()?.tube;
        let (ring, depth, inwards) = match end {
            MouthEnd::Entrance => (tube.entrance_ring(), 0.0, 1.0),
            MouthEnd::Exit => (tube.exit_ring(), tube.length(), -1.0),
        };
        let pitch = given.pitch.given_or(-15.0 * inwards);
        if pitch * inwards > MAX_CLIMB {
            let help = "`pitch` is the way that the craft travels: down into an entrance is \
                        negative, and up out of an exit is positive";
            self.report.error(given.span, "this mouth faces into the ground").help(help);
            return None;
        }
        if let Some(seal) = given.seal.filter(|_| end == MouthEnd::Exit) {
            self.report.error(seal.span, "only an entrance can be sealed");
        }
        let coords = &self.coords[land.0];
        let at = coords.unbent(given.at.value, given.above);
        let mut pose = Pose::angled(at, given.heading.wrapped_radians(), pitch.to_radians(), 0.0);
        if let PlaceSpec::Flat(_) = given.at.value {
            let floor = pose.up() * ring.iter().map(|corner| corner.y).fold(0.0, f32::min);
            let lip = coords.unbent(PlaceSpec::Flat((at + floor).xz()), given.above);
            pose.position.y =
                lip.y - floor.y - LIP_DEPTH * (-pitch * inwards / 15.0).clamp(0.0, 1.0);
        }
        let to_land = pose * Pose::at(-tube.centre(depth));
        let seal = given.seal.map(|seal| seal.value);
        Some(Mouth { land, tunnel, end, pose, to_land, radius: inner_radius(&ring), ring, seal })
    }

    /// The cave of that name, or with no name the surface.
    pub(super) fn land_named(&mut self, cave: &Option<schema::Name>) -> Option<ZoneId> {
        cave.as_ref().map_or(Some(ZoneId::SURFACE), |cave| self.names.caves.find(cave, self.report))
    }

    fn charge_mouth(&mut self, mouth: &Mouth, span: Span) -> Option<()> {
        let (inward, ring) = facing_in(mouth);
        let (vertices, neighbours) = self.level[mouth.land].land()?.floor.hole_cost(inward, &ring);
        self.charge(&costs::MOUTH, 1.0, span)?;
        self.charge(&costs::MOUTH_POINT, vertices, span)?;
        self.charge(&costs::MOUTH_BLEND, vertices * neighbours as f64, span)
    }

    fn cut_hole(&mut self, mouth: &Mouth, span: Span, holes: &mut Vec<(String, Span)>) {
        let end = if mouth.end == MouthEnd::Entrance { "entrance" } else { "exit" };
        let title = format!("the {end} of `{}`", self.level[mouth.tunnel].name);
        let zone = &mut self.level.zones[mouth.land.0];
        let Space::Land(land) = &mut zone.space else { return };
        if self.source_map.placeholder_zones.contains(&mouth.land) {
            return;
        }
        let (inward, ring) = facing_in(mouth);
        zone.fingerprint = fingerprint(&(zone.fingerprint, inward, &ring));
        match land.floor.cut_hole(inward, &ring) {
            Ok(_) => holes.push((title, span)),
            Err(HoleError::OffTheMap) => {
                let [east, south] = land.floor.size().to_array();
                let help = format!("keep it well inside (0, 0) to ({east}, {south})");
                self.report.error(span, format!("{title} is off the map")).help(help);
            }
            Err(HoleError::Overlaps(other)) => {
                let (other, place) = &holes[other];
                let help =
                    format!("move it away from that one, in {}", self.report.line_of(*place));
                self.report.error(span, format!("{title} overlaps {other}")).help(help);
            }
        }
    }
}

/// A mouth's pose and ring as seen when facing into the ground.
fn facing_in(mouth: &Mouth) -> (Pose, Vec<Vec2>) {
    let (mut inward, mut ring) = (mouth.pose, mouth.ring.clone());
    if mouth.end == MouthEnd::Exit {
        inward.rotation *= angle::rotation_y(PI);
        ring = ring.iter().rev().map(|corner| Vec2::new(-corner.x, corner.y)).collect();
    }
    (inward, ring)
}

fn inner_radius(ring: &[Vec2]) -> f32 {
    let distance = |(from, to): (Vec2, Vec2)| from.perp_dot(to).abs() / from.distance(to);
    polygon::edges(ring).map(distance).fold(f32::MAX, f32::min)
}
