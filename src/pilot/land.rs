//! Holding a course over open ground or in a cave, clear of what is in the way.

use super::course::{Navigator, Waypoint};
use super::intent::{Intent, Steer};
use super::plan::Plan;
use crate::geom::{Pose, angle, ground::Ground};
use crate::level::{CRAFT_RADIUS, Volume};
use crate::sim::{BREAKABLE_HEIGHT, BodyKind, CraftSnapshot, FormKind, Sim};
use glam::{Vec2, Vec3, Vec3Swizzles};

pub struct LandPilot {
    navigator: Navigator,
    looks: u32,
}

impl LandPilot {
    pub fn new(cruise: f32) -> Self {
        Self { navigator: Navigator::new(cruise), looks: 0 }
    }

    pub fn pursue(&mut self, plan: Plan, sim: &Sim, craft: &CraftSnapshot) -> Intent {
        self.looks += 1;
        let Some(ground) = sim.ground(craft.zone) else { return Intent::default() };
        let course = self.navigator.course(plan, sim, craft, ground);
        let offset = course.aim - craft.pose.position;
        let turn =
            angle::wrap(angle::heading_of(offset.xz()) - craft.pose.heading()) + swerve(sim, craft);
        let volume = craft.volume.map(|id| sim.level()[id]);
        let is_walled = |reach: f32| {
            let ahead =
                |share: f32| craft.pose.position.xz() + offset.xz().clamp_length_max(reach) * share;
            [0.3, 0.6, 1.0].into_iter().any(|share| is_steep(ground, ahead(share), sim))
        };
        let mut intent = match (craft.form, volume) {
            (FormKind::Wing | FormKind::Tread, Some(Volume::Arena { heading, .. })) => {
                let way = angle::flat(craft.pose.heading() + turn - heading);
                Intent::to(Steer::Stick(Vec2::new(way.x, -way.y)))
            }
            (FormKind::Wing, _) => {
                let (from, pitch) =
                    (angle::pitch_of(craft.velocity), climb(course, turn, sim, craft, ground));
                let is_planar = matches!(volume, Some(Volume::SideView { .. }));
                Intent::to(Steer::Fly { turn: if is_planar { 0.0 } else { turn }, pitch, from })
            }
            (FormKind::Tread, _) => {
                let lifts = course.clearance.is_some()
                    || is_walled(14.0) && !matches!(plan, Plan::Shell(_));
                Intent::to(Steer::Drive { turn, y: if lifts { self.pull() } else { 0.0 } })
            }
            (FormKind::Rail, _) => {
                let is_wrong_way = !matches!(plan, Plan::Ride | Plan::Cruise)
                    && sim.forecast(1.0).distance(course.aim) > offset.length() + 20.0;
                Intent::to(Steer::Stick(Vec2::Y * if is_wrong_way { self.pull() } else { 0.0 }))
            }
            _ => Intent::default(),
        };
        // In an arena there is no flying over a ridge, so it has to go.
        intent.fire = craft.form == FormKind::Tread && volume.is_some() && is_walled(45.0);
        intent.boost = is_far(plan, course, sim, craft)
            && turn.abs() < 0.25
            && craft.target.is_none()
            && (craft.is_boosting || craft.boost > 0.5);
        intent
    }

    /// Up, with a pause now and then, since a push from another form counts only once let go.
    fn pull(&self) -> f32 {
        f32::from(self.looks % 16 > 4)
    }
}

/// Whether there is room to boost before the plan needs care.
fn is_far(plan: Plan, course: Waypoint, sim: &Sim, craft: &CraftSnapshot) -> bool {
    let is_beyond = |point: Vec3, metres: f32| point.distance(craft.pose.position) > metres;
    match plan {
        Plan::Strafe { .. } | Plan::Shell(_) | Plan::Seek(_) => {
            sim.objective().is_some_and(|objective| is_beyond(objective.position, 300.0))
        }
        Plan::Thread(Pose { position, .. }, _) | Plan::Touch(position) => {
            is_beyond(position, 240.0)
        }
        Plan::Drive(_) => is_beyond(course.aim, 70.0),
        Plan::Cruise | Plan::Follow(..) | Plan::Ride => false,
    }
}

/// With a little to spare.
fn is_steep(ground: &Ground, at: Vec2, sim: &Sim) -> bool {
    ground.normal(at).y < angle::cos(0.94 * sim.tuning().tank.steepest)
}

/// The pitch that leads to the aim without meeting ground or roof on the way.
fn climb(course: Waypoint, turn: f32, sim: &Sim, craft: &CraftSnapshot, ground: &Ground) -> f32 {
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
fn swerve(sim: &Sim, craft: &CraftSnapshot) -> f32 {
    let (at, speed) = (craft.pose.position, craft.velocity.length());
    let (way, reach) = (angle::flat(craft.pose.heading()), 10.0 + 0.8 * speed);
    let mut nearest = (f32::INFINITY, 0.0);
    sim.bodies_near(craft.zone, at.xz() + way * reach / 2.0, reach / 2.0, |body| {
        let half_height = match body.kind {
            BodyKind::Prop { height, .. } if height >= BREAKABLE_HEIGHT => height / 2.0,
            BodyKind::Boss { .. } | BodyKind::Enemy(_) => {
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
