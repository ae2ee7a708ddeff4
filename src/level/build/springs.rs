//! Solves each spring's flight.

use super::LevelBuilder;
use super::spawn_context::SpawnContext;
use crate::geom::angle;
use crate::geom::path::{Frame, Path, Trajectory};
use crate::level::check::flight_obstruction;
use crate::level::schema::{self, Given, Located, SpringTarget};
use crate::level::{CRAFT_RADIUS, Spot, Spring, SpringId};
use glam::{Vec3, Vec3Swizzles};

/// Metres per second from spring to target, unless a `time` is given.
const DEFAULT_SPEED: f32 = 72.0;
/// The heights of arc to try, as fractions of the distance: the first that clears the ground is
/// used.
const ARC_HEIGHTS: [f32; 5] = [0.13, 0.2, 0.3, 0.45, 0.07];
/// Gravity for a spring that is aimed with a `speed`, in m/s².
const GRAVITY: f32 = 40.0;
/// How far in from a rail's end a flight meets it, in metres.
const LEAD_IN: f32 = 12.0;

/// A spring that has a position, but whose flight is not solved yet.
#[derive(Clone)]
pub struct PendingSpring<'a> {
    given: &'a schema::SpringSpec,
    spawn: SpawnContext,
    at: Spot,
}

impl<'a> LevelBuilder<'a> {
    pub(super) fn add_spring(
        &mut self,
        given: &'a schema::SpringSpec,
        spawn: SpawnContext,
    ) -> Option<()> {
        let at = self.on_land(spawn.zone, "a spring", spawn.span);
        let at =
            at.and_then(|()| self.spot("this spring", given.at, given.above, CRAFT_RADIUS, spawn));
        if let Some(name) = &given.name {
            let id = at.map(|_| SpringId(self.pending_springs.len()));
            self.names.springs.declare(name, id, self.report);
        }
        self.pending_springs.push(PendingSpring { given, spawn, at: at? });
        Some(())
    }

    pub(super) fn springs(&mut self) {
        for spring @ PendingSpring { given, spawn, at } in &self.pending_springs.clone() {
            let aimed = given.to.as_ref().and_then(|target| self.aimed(spring, target));
            let flight = aimed.unwrap_or_else(|| {
                let speed = given.speed.given_or(80.0);
                let pitch = given.pitch.given_or(35.0).to_radians();
                let velocity = angle::direction(spawn.heading(given.heading), pitch) * speed;
                let duration = given.keep.given_or(80.0) / speed;
                Trajectory { from: at.position, velocity, gravity: 0.0, duration }
            });
            let default = if aimed.is_some() { flight.duration } else { 0.5 };
            let out_of_control = given.out_of_control.given_or(default);
            let is_aimed = aimed.is_some();
            let name = given.name.as_ref().map(|name| name.value.clone()).unwrap_or_default();
            let spring = Spring { name, zone: at.zone, flight, is_aimed, out_of_control };
            self.level.springs.push(spring);
            self.source_map.springs.push((is_aimed == given.to.is_some()).then_some(spawn.span));
        }
    }

    fn aimed(
        &mut self,
        spring: &PendingSpring,
        target: &Located<SpringTarget>,
    ) -> Option<Trajectory> {
        let (end, direction) = self.target(spring, target)?;
        let (given, from, to) = (spring.given, spring.at.position, end.position);
        let distance = from.distance(to);
        if end.zone != spring.at.zone || distance < 1.0 {
            let help =
                if distance < 1.0 { "it is aimed at itself" } else { "that is in another zone" };
            self.report.error(target.span, "this spring cannot reach its target").help(help);
            return None;
        }
        let flight = match (given.speed, given.time) {
            (Some(_), Some(_)) => {
                self.report
                    .error(spring.spawn.span, "give a spring a `speed` or a `time`, not both");
                return None;
            }
            (Some(speed), None) => {
                Trajectory::at_speed(from, to, speed.0, given.gravity.given_or(GRAVITY))
            }
            (None, time) => {
                let time = time.given_or((distance / DEFAULT_SPEED).max(0.5));
                let arc = |gravity: f32| Trajectory::timed(from, to, time, gravity);
                let arcs = ARC_HEIGHTS.map(|height| arc(8.0 * height * distance / (time * time)));
                let zone = &self.level[end.zone];
                let clear = arcs.into_iter().find(|arc| flight_obstruction(zone, arc).is_none());
                Some(given.gravity.map_or(clear.unwrap_or(arcs[0]), |gravity| arc(gravity.0)))
            }
        };
        let Some(flight) = flight.filter(|flight| flight.velocity.length() < 1000.0) else {
            let help =
                format!("it is {distance:.0} m away: leave out `speed` and `time`, or raise them");
            self.report.error(target.span, "this spring cannot reach its target").help(help);
            return None;
        };
        let arrival = flight.velocity_at(flight.duration);
        let angle = direction.map_or(0.0, |way| way.angle_between(arrival).to_degrees());
        if angle > 45.0 {
            let message = format!("the flight meets its target {angle:.0}° from the side");
            self.report.warning(target.span, message).help("line the spring up with its target");
        }
        Some(flight)
    }

    /// Where a flight ends, and the direction in which the craft should arrive.
    fn target(
        &mut self,
        spring: &PendingSpring,
        target: &SpringTarget,
    ) -> Option<(Spot, Option<Vec3>)> {
        match *target {
            SpringTarget::Place { at, above } => {
                let spawn = SpawnContext { along: None, ..spring.spawn };
                Some((self.spot("this target", Some(at), above, CRAFT_RADIUS, spawn)?, None))
            }
            SpringTarget::Spring(ref name) => {
                let id = self.names.springs.find(name, self.report)?;
                Some((self.pending_springs[id.0].at, None))
            }
            SpringTarget::Mouth(ref name) => {
                let (entrance, _) = self.ends_of(name)?;
                let (zone, pose) = (self.level[entrance].land, self.level[entrance].pose);
                Some((Spot { zone, position: pose.point(Vec3::NEG_Z) }, Some(pose.forward())))
            }
            SpringTarget::Rail { ref path, along } => {
                let rail = self.names.rails.find(path, self.report)?;
                let named = &self.level[self.level[rail].path];
                let frame = match along {
                    Some(distance) => named.path.frame(distance.0),
                    None => boarding_point(&named.path, spring.at.position),
                };
                let position = frame.position + frame.up * CRAFT_RADIUS;
                let way = frame.forward
                    * frame.forward.xz().dot((position - spring.at.position).xz()).signum();
                Some((Spot { zone: named.zone, position }, Some(way)))
            }
        }
    }
}

/// Just inside the nearer end of a rail, or where a closed one runs most directly away from `from`.
fn boarding_point(rail: &Path, from: Vec3) -> Frame {
    const TRIES: usize = 64;
    if rail.is_closed() {
        let aim = |frame: &Frame| {
            frame.forward.xz().dot((frame.position - from).xz().normalize_or_zero())
        };
        let frames = (0..TRIES).map(|step| rail.frame(rail.length() * step as f32 / TRIES as f32));
        return frames.max_by(|a, b| aim(a).total_cmp(&aim(b))).unwrap_or_else(|| rail.frame(0.0));
    }
    let lead_in = LEAD_IN.min(rail.length() / 2.0);
    let [start, end] = [lead_in, rail.length() - lead_in].map(|distance| rail.frame(distance));
    if start.position.distance(from) <= end.position.distance(from) { start } else { end }
}
