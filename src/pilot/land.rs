//! Carrying out a plan over open ground or in a cave.

use super::plan::Plan;
use super::wish::{Steer, Wish};
use crate::geom::{Pose, angle, ground::Ground};
use crate::level::{CRAFT_RADIUS, Volume};
use crate::sim::{CraftSeen, FLIMSY, FormKind, Shape, Sim};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres at which it lands to fight, and at which it circles what it shells.
const LANDING_RANGE: f32 = 170.0;
const SHELLING_RANGE: f32 = 65.0;

pub struct Flyer {
    /// Metres above the ground.
    cruise: f32,
    /// Whether it is flying away from its aim, to get room to turn in.
    is_extending: bool,
    looks: u32,
}

/// Where to point the craft.
#[derive(Clone, Copy)]
struct Course {
    aim: Vec3,
    /// Metres to keep above the ground on the way; none, to drive.
    clearance: Option<f32>,
}

impl Flyer {
    pub fn new(cruise: f32) -> Self {
        Self { cruise, is_extending: false, looks: 0 }
    }

    pub fn pursue(&mut self, plan: Plan, sim: &Sim, craft: &CraftSeen) -> Wish {
        self.looks += 1;
        let Some(ground) = sim.ground(craft.zone) else { return Wish::default() };
        let course = self.course(plan, sim, craft, ground);
        let offset = course.aim - craft.pose.position;
        let turn =
            angle::wrap(angle::heading_of(offset.xz()) - craft.pose.heading()) + swerve(sim, craft);
        let volume = craft.volume.map(|id| sim.level()[id]);
        let is_walled = |reach: f32| {
            let ahead =
                |share: f32| craft.pose.position.xz() + offset.xz().clamp_length_max(reach) * share;
            [0.3, 0.6, 1.0].into_iter().any(|share| is_steep(ground, ahead(share), sim))
        };
        let mut wish = match (craft.form, volume) {
            (FormKind::Wing | FormKind::Tread, Some(Volume::Arena { heading, .. })) => {
                let way = angle::flat(craft.pose.heading() + turn - heading);
                Wish::to(Steer::Stick(Vec2::new(way.x, -way.y)))
            }
            (FormKind::Wing, _) => {
                let (from, pitch) =
                    (angle::pitch_of(craft.velocity), climb(course, turn, sim, craft, ground));
                let is_planar = matches!(volume, Some(Volume::SideView { .. }));
                Wish::to(Steer::Fly { turn: if is_planar { 0.0 } else { turn }, pitch, from })
            }
            (FormKind::Tread, _) => {
                let lifts = course.clearance.is_some()
                    || is_walled(14.0) && !matches!(plan, Plan::Shell(_));
                Wish::to(Steer::Drive { turn, y: if lifts { self.pull() } else { 0.0 } })
            }
            (FormKind::Rail, _) => {
                let is_wrong_way = !matches!(plan, Plan::Ride | Plan::Cruise)
                    && sim.forecast(1.0).distance(course.aim) > offset.length() + 20.0;
                Wish::to(Steer::Stick(Vec2::Y * if is_wrong_way { self.pull() } else { 0.0 }))
            }
            _ => Wish::default(),
        };
        // In an arena there is no flying over a ridge, so it has to go.
        wish.fire = craft.form == FormKind::Tread && volume.is_some() && is_walled(45.0);
        let goal_gap = sim.objective().map_or(0.0, |it| it.position.distance(craft.pose.position));
        let has_room = match plan {
            Plan::Strafe { .. } | Plan::Shell(_) | Plan::Seek(_) => goal_gap > 300.0,
            Plan::Thread(Pose { position, .. }, _) | Plan::Touch(position) => {
                position.distance(craft.pose.position) > 240.0
            }
            Plan::Drive(_) => offset.length() > 70.0,
            _ => false,
        };
        wish.boost = has_room
            && turn.abs() < 0.25
            && craft.target.is_none()
            && (craft.is_boosting || craft.boost > 0.5);
        wish
    }

    /// Up, with a pause now and then, since a push from another form counts only once let go.
    fn pull(&self) -> f32 {
        f32::from(self.looks % 16 > 4)
    }

    fn course(&mut self, plan: Plan, sim: &Sim, craft: &CraftSeen, ground: &Ground) -> Course {
        let at = craft.pose.position;
        let cruising = |aim: Vec3| {
            let near = at.xz() + (aim - at).xz().clamp_length_max(120.0);
            Course {
                aim: angle::lift(near, ground.height(near) + self.cruise),
                clearance: Some(0.6 * self.cruise),
            }
        };
        let exactly = |aim: Vec3| {
            let room = (aim.y - ground.height(aim.xz()) - CRAFT_RADIUS).clamp(0.0, 6.0);
            if aim.xz().distance(at.xz()) > 260.0 && aim.y < at.y + 30.0 {
                cruising(aim)
            } else {
                Course { aim, clearance: Some(room) }
            }
        };
        let driving = |aim: Vec3| {
            let is_far = aim.distance(at)
                > LANDING_RANGE * if craft.form == FormKind::Tread { 1.6 } else { 1.0 };
            if is_far { cruising(aim) } else { Course { aim, clearance: None } }
        };
        let onward = cruising(at + angle::direction(craft.pose.heading(), 0.0) * 200.0);
        match plan {
            Plan::Cruise | Plan::Ride => onward,
            Plan::Seek(aim) => cruising(aim),
            Plan::Drive(aim) => driving(aim),
            Plan::Shell(aim) => driving(circling(aim, craft)),
            Plan::Follow(path, distance) => {
                let frame = sim.level()[path]
                    .path
                    .frame(distance + 0.45 * craft.velocity.length().max(40.0));
                let is_road = frame.position.y - ground.height(frame.position.xz()) < 3.0;
                Course { aim: frame.position, clearance: (!is_road).then_some(1.0) }
            }
            Plan::Strafe { at: aim, flies: false, .. }
                if craft.form == FormKind::Tread && aim.distance(at) < 130.0 =>
            {
                driving(circling(aim, craft))
            }
            Plan::Strafe { at: aim, velocity, flies } => {
                let course = if flies { exactly(aim + velocity * 0.25) } else { cruising(aim) };
                // A ground target that is close and below has left the brackets.
                let least = if flies { 20.0 } else { 1.6 * (at.y - aim.y).clamp(15.0, 40.0) };
                if needs_room(&mut self.is_extending, aim, least, craft) { onward } else { course }
            }
            Plan::Touch(aim) => {
                let course = exactly(aim);
                if needs_room(&mut self.is_extending, aim, 0.0, craft) { onward } else { course }
            }
            Plan::Thread(pose, run_up) => {
                let (aim, is_final) = line_up(&mut self.is_extending, pose, run_up, craft);
                if !is_final {
                    let lowest = ground.height(aim.xz()) + 0.7 * self.cruise;
                    return exactly(angle::lift(aim.xz(), aim.y.max(lowest)));
                }
                let is_rolling_in = craft.form == FormKind::Tread
                    && pose.position.distance(at) < run_up
                    && pose.position.y - at.y < 12.0;
                let aim = angle::lift(
                    aim.xz(),
                    aim.y.max(ground.height(aim.xz()) + 4.0).min(aim.y + 30.0),
                );
                Course { aim, clearance: (!is_rolling_in).then_some(0.0) }
            }
        }
    }
}

/// Whether `aim` is inside its turning circle or nearer than `least`, until it is well clear.
fn needs_room(is_extending: &mut bool, aim: Vec3, least: f32, craft: &CraftSeen) -> bool {
    let offset = (aim - craft.pose.position).xz();
    let across = offset.perp_dot(angle::flat(craft.pose.heading())).abs();
    let radius = 0.62 * craft.velocity.length();
    let is_cramped = offset.length_squared() < 2.0 * radius * across || offset.length() < least;
    *is_extending = craft.form == FormKind::Wing
        && (is_cramped || *is_extending && offset.length() < 2.5 * least + 30.0);
    *is_extending
}

/// The point to fly at, so as to pass through `pose` along it, and whether that is the last leg.
fn line_up(is_going_round: &mut bool, pose: Pose, run_up: f32, craft: &CraftSeen) -> (Vec3, bool) {
    let (at, pitch) = (craft.pose.position, angle::pitch_of(pose.forward()));
    // A shaft is dived at from wherever the craft is.
    let heading =
        if pitch < -1.0 { angle::heading_of((pose.position - at).xz()) } else { pose.heading() };
    let (way, axis) = (angle::flat(heading), angle::direction(heading, pitch.clamp(-0.65, 0.65)));
    let offset = (at - pose.position).xz();
    let (before, beside) = (-offset.dot(way), way.perp_dot(offset));
    let is_facing = angle::flat(craft.pose.heading()).dot(way) > 0.3;
    if before < -4.0 || beside.abs() > 10.0 + 0.9 * before || !is_facing && before < 0.6 * run_up {
        *is_going_round = true;
    } else if before > 0.9 * run_up || is_facing && beside.abs() < 0.3 * before {
        *is_going_round = false;
    }
    if *is_going_round {
        let wide = way.perp() * beside.signum() * (beside.abs() * 0.5).clamp(30.0, 50.0);
        // Always well beyond where it is, since it would orbit a point inside its turning circle.
        let back = (run_up + 25.0).max(before + 70.0);
        return (pose.position - axis * back + angle::lift(wide, 0.0), false);
    }
    let lead = (before - 42.0).clamp(0.0, 1.3 * run_up).max(0.35 * before.min(42.0) - 6.0);
    (pose.position - axis * lead, before < 2.0 * run_up)
}

/// With a little to spare.
fn is_steep(ground: &Ground, at: Vec2, sim: &Sim) -> bool {
    ground.normal(at).y < angle::cos(0.94 * sim.tuning().tank.steepest)
}

/// A point that takes a tank towards `centre` from afar, and round it from near.
fn circling(centre: Vec3, craft: &CraftSeen) -> Vec3 {
    let out = (craft.pose.position - centre).xz();
    if out.length() > 1.5 * SHELLING_RANGE {
        return centre;
    }
    let (out, facing) = (out.normalize_or_zero(), craft.pose.forward().xz());
    let round = out.perp() * out.perp_dot(facing).signum();
    centre + angle::lift((out + round * 0.6).normalize_or_zero() * SHELLING_RANGE, 0.0)
}

/// The pitch that leads to the aim without meeting ground or roof on the way.
fn climb(course: Course, turn: f32, sim: &Sim, craft: &CraftSeen, ground: &Ground) -> f32 {
    let (at, offset) = (craft.pose.position, course.aim - craft.pose.position);
    let mut pitch = match course.clearance {
        // Until it faces its aim, the distance to it says little about the climb that is needed.
        Some(_) => angle::atan2(offset.y, offset.xz().length().max(12.0 + 30.0 * turn.abs())),
        None => -0.55,
    };
    let roof = sim.level()[craft.zone].land().and_then(|land| land.roof.as_ref());
    let reach = if turn.abs() < 0.5 && course.clearance < Some(1.0) {
        offset.length() - 6.0
    } else {
        f32::INFINITY
    };
    let mut point = at.xz();
    let mut least = f32::NEG_INFINITY;
    for step in 1..=6 {
        let stride = 0.2 * craft.velocity.length().max(40.0);
        let distance = stride * step as f32;
        point +=
            angle::flat(craft.pose.heading() + turn.clamp(-0.3 * step as f32, 0.3 * step as f32))
                * stride;
        if distance > reach {
            break;
        }
        if let Some(roof) = roof {
            pitch = pitch.min(angle::atan2(roof.height(point) - 9.0 - at.y, distance));
        }
        // Even when it means to land, it keeps off what is too steep to land on.
        let margin = course.clearance.or_else(|| is_steep(ground, point, sim).then_some(4.0));
        if let Some(margin) = margin {
            least = least
                .max(angle::atan2(ground.height(point) + CRAFT_RADIUS + margin - at.y, distance));
        }
    }
    pitch.max(least)
}

/// The turn that takes it round something solid in its way.
fn swerve(sim: &Sim, craft: &CraftSeen) -> f32 {
    let (at, speed) = (craft.pose.position, craft.velocity.length());
    let (way, reach) = (angle::flat(craft.pose.heading()), 10.0 + 0.8 * speed);
    let mut nearest = (f32::INFINITY, 0.0);
    sim.bodies_near(craft.zone, at.xz() + way * reach / 2.0, reach / 2.0, |body| {
        let half_height = match body.shape {
            Shape::Prop { height, .. } if height >= FLIMSY => height / 2.0,
            Shape::Boss(_) | Shape::Enemy(_) => {
                (body.centre - body.pose.position).length() + body.radius
            }
            _ => return,
        };
        let offset = body.centre - at;
        let (ahead, beside, room) =
            (offset.xz().dot(way), way.perp_dot(offset.xz()), body.radius + 7.0);
        let above = offset.y - craft.velocity.y * ahead / speed.max(1.0);
        if (0.0..nearest.0).contains(&ahead)
            && beside.abs() < room
            && above.abs() < half_height + 4.0
        {
            nearest = (ahead, -beside.signum() * 2.0 * angle::atan2(room - beside.abs(), ahead));
        }
    });
    nearest.1
}
