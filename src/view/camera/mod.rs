//! The chase camera and its other modes. No GL.
//!
//! The camera is on a boom (a spring arm) from the craft, and all its state is in the craft's zone.
//! The boom may reach back through a mouth, and the camera is then in the zone beyond.

mod boom;
mod chase;
mod fit;
mod framing;
mod lens;
mod mode;

pub use fit::ClearArea;

use super::damping::damp_factor;
use super::{ComfortOptions, Eye, zone_links};
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{ArrowReason, CraftSnapshot, DT, EventKind, FormKind, Sim};
use chase::ChaseCamera;
use fit::Fit;
use framing::{Framing, FramingBlend};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use lens::Lens;
use mode::CameraMode;

/// The natural frequency of the spring from the craft to the boom, in rad/s. Lower is smoother.
const STIFFNESS: f32 = 9.0;
/// In m/s². The strongest springs throw the craft ahead of the camera for a moment.
const MAX_ACCELERATION: f32 = 2500.0;
/// Seconds for the boom to shorten before an obstacle and to grow back, and its limit in m/s².
const BOOM_SHORTEN_SECONDS: f32 = 0.08;
const BOOM_EXTEND_SECONDS: f32 = 0.35;
const BOOM_ACCELERATION: f32 = 1500.0;
/// In m/s. A faster swing of the boom is a change of view, which will soon slow down.
const MAX_LASTING_SWING: f32 = 45.0;

#[derive(Default)]
pub struct Camera {
    /// Given when touch controls cover some of the screen.
    pub clear_area: Option<ClearArea>,
    fit: Fit,
    zone: ZoneId,
    mode: CameraMode,
    chase: ChaseCamera,
    framing_blend: FramingBlend,
    lens: Lens,
    /// The craft's smoothed position and velocity.
    anchor: Vec3,
    anchor_velocity: Vec3,
    /// Keeps the camera away from a tunnel's walls. It has two stages of damping.
    wall_offset: [Vec3; 2],
    /// The fraction of the boom's length that is free of obstacles.
    boom_fraction: f32,
    /// Its change per second.
    boom_rate: f32,
    /// The turn towards a craft that has left the camera behind, in the camera's own axes.
    catch_up: Quat,
    last: Pose,
    pose: Pose,
}

impl Camera {
    /// Jumps to its resting pose, with no blend.
    pub fn cut(&mut self, sim: &Sim) {
        let craft = sim.craft();
        self.zone = craft.zone;
        self.mode = CameraMode::Chase.next(sim, &craft);
        self.chase = ChaseCamera::new(&craft);
        self.lens.reset();
        self.fit = Fit::default();
        (self.boom_rate, self.catch_up) = (0.0, Quat::IDENTITY);
        self.wall_offset = [Vec3::ZERO; 2];
        (self.anchor, self.anchor_velocity, self.boom_fraction) =
            (craft.pose.position, craft.velocity, 1.0);
        self.framing_blend = FramingBlend::new(self.wanted(sim, &craft, false));
        self.place(sim, &craft);
        self.last = self.pose;
    }

    pub fn tick(&mut self, sim: &Sim, comfort: &ComfortOptions) {
        let (level, craft) = (sim.level(), sim.craft());
        self.lens.tick(sim.events(), &craft, comfort);
        if sim.events().iter().any(|event| event.kind == EventKind::Respawned) {
            return self.cut(sim);
        }
        if sim.has_entered_land() {
            self.zone = craft.zone;
        } else if craft.zone != self.zone {
            match zone_links::transform_between(level, self.zone, craft.zone, craft.pose.position) {
                Some(transform) => self.change_zone(craft.zone, transform),
                None => return self.cut(sim),
            }
        }
        self.follow(&craft);
        let at = craft.pose.position;
        // A spring's flight is long and high, so it counts as open air, as a tunnel does.
        let ground = sim.ground(craft.zone).filter(|_| craft.form != FormKind::Launched);
        let altitude = ground.map_or(f32::MAX, |ground| at.y - ground.height(at.xz()));
        let status = sim.status();
        let is_near_boss = status.boss.is_some() && status.arrow == Some(ArrowReason::MovingTarget);
        let boss = sim.objective().filter(|_| is_near_boss).map(|it| it.position);
        self.chase.tick(&craft, altitude, boss);
        let before = self.mode;
        self.mode = before.next(sim, &craft);
        let blend = self.mode.blend_from(before, level);
        self.framing_blend.tick(self.wanted(sim, &craft, comfort.roll), blend);
        self.last = self.pose;
        self.place(sim, &craft);
        let room = self.clear_area.map(|ClearArea { screen, rect }| {
            let scale = self.lens.tan_half_fov(1.0, screen.x / screen.y) * Vec2::new(1.0, -1.0);
            [(rect.left(), rect.bottom()), (rect.right(), rect.top())]
                .map(|corner| (2.0 * Vec2::from(corner) / screen - 1.0) * scale)
        });
        self.fit.tick(sim, self.mode, self.pose, room);
    }

    /// The camera between two ticks, in the zone that it is really in.
    pub fn eye(&self, sim: &Sim, alpha: f32, aspect: f32) -> Eye {
        let (mut pose, (pan, zoom)) = (self.last.lerp(self.pose, alpha), self.fit.at(alpha));
        pose.rotation *= pan;
        let tan_half_fov = self.lens.tan_half_fov(alpha, aspect) * zoom;
        match sim.level().crossing(self.zone, sim.craft().pose.position, pose.position) {
            Some((crossing, _)) => {
                Eye { zone: crossing.to, pose: crossing.transform * pose, tan_half_fov }
            }
            None => Eye { zone: self.zone, pose, tan_half_fov },
        }
    }

    fn change_zone(&mut self, zone: ZoneId, transform: Pose) {
        self.zone = zone;
        self.anchor = transform.point(self.anchor);
        self.anchor_velocity = transform.vector(self.anchor_velocity);
        self.wall_offset = self.wall_offset.map(|wall_offset| transform.vector(wall_offset));
        self.pose = transform * self.pose;
        self.framing_blend.turn(transform.rotation);
    }

    /// A critically damped spring that matches velocity too, so that steady flight has no lag.
    fn follow(&mut self, craft: &CraftSnapshot) {
        let velocity = if craft.form == FormKind::Wrecked { Vec3::ZERO } else { craft.velocity };
        let pull = STIFFNESS * (craft.last.position - self.anchor)
            + 2.0 * (velocity - self.anchor_velocity);
        self.anchor_velocity += (STIFFNESS * pull).clamp_length_max(MAX_ACCELERATION) * DT;
        self.anchor += self.anchor_velocity * DT;
    }

    fn wanted(&self, sim: &Sim, craft: &CraftSnapshot, rolls: bool) -> Framing {
        let framing = self.mode.frame(sim.level(), craft, &self.chase, rolls);
        match self.mode {
            CameraMode::Tunnel(_) => framing,
            _ => boom::avoid_ground(sim, craft, framing),
        }
    }

    fn place(&mut self, sim: &Sim, craft: &CraftSnapshot) {
        let (framing, from) = (self.framing_blend.framing(), craft.pose.position);
        let to = self.anchor + framing.boom();
        self.wall_offset[0] =
            self.wall_offset[0].lerp(boom::push_from_walls(sim, craft.zone, to), damp_factor(0.03));
        self.wall_offset[1] = self.wall_offset[1].lerp(self.wall_offset[0], damp_factor(0.03));
        let to = to + self.wall_offset[1];
        let swing = self.framing_blend.boom_velocity().clamp_length_max(MAX_LASTING_SWING);
        let velocities = [craft.velocity, craft.velocity + swing];
        let gap =
            boom::free_fraction_soon(sim, craft.zone, [from, to], velocities) - self.boom_fraction;
        let rate = gap / if gap < 0.0 { BOOM_SHORTEN_SECONDS } else { BOOM_EXTEND_SECONDS };
        let most = BOOM_ACCELERATION * DT / from.distance(to).max(1.0);
        self.boom_rate += (rate - self.boom_rate).clamp(-most, most);
        let fraction = (self.boom_fraction + self.boom_rate * DT).max(0.05);
        // Only a very short boom gives up the anchor's smoothing, to keep the craft in view.
        let to = from.lerp(self.anchor, (2.5 * fraction).min(1.0)) + (to - self.anchor) * fraction;
        let room = boom::free_fraction(sim, craft.zone, from, to);
        self.boom_fraction = fraction * room;
        let turn = framing.rotation.conjugate()
            * towards_craft(framing.boom(), to - from)
            * framing.rotation;
        self.catch_up = self.catch_up.lerp(turn, damp_factor(0.05));
        let rotation = framing.rotation * self.catch_up * self.lens.shake(sim.time());
        self.pose = Pose { position: from.lerp(to, room), rotation };
    }
}

/// A strong spring leaves the camera behind, so it turns after the craft. A small lag is ignored.
fn towards_craft(wanted_boom: Vec3, boom: Vec3) -> Quat {
    let [wanted, actual] = [wanted_boom, boom].map(|it| it.normalize_or(Vec3::Y));
    Quat::IDENTITY
        .lerp(Quat::from_rotation_arc(wanted, actual), wanted.distance(actual).min(1.0) * 0.7)
}
