//! The chase camera and the views that it blends into. No GL.
//!
//! The camera hangs on a boom from the craft, and all its state is in the craft's zone. The boom
//! may reach back through a mouth: the camera's own zone is wherever its far end is.

mod boom;
mod chase;
mod framing;
mod lens;
mod viewpoint;

use super::ease::{ease, pace};
use super::{Comfort, Eye, doorways};
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{CraftSeen, DT, EventKind, FormKind, Sim};
use chase::Chase;
use framing::{Framing, Glide};
use glam::Vec3;
use lens::Lens;
use viewpoint::Viewpoint;

/// Radians a second of the spring that ties the boom to the craft. Lower hides more bumps.
const STIFFNESS: f32 = 9.0;
/// In m/s². The strongest springs throw the craft ahead of the camera for a moment.
const HARDEST_PULL: f32 = 2500.0;
/// Seconds for a boom that was pushed in to grow back.
const REGROWTH: f32 = 0.35;

#[derive(Default)]
pub struct Camera {
    zone: ZoneId,
    viewpoint: Viewpoint,
    chase: Chase,
    glide: Glide,
    lens: Lens,
    /// The craft's place and velocity, without its bumps.
    anchor: Vec3,
    drift: Vec3,
    /// Keeps it off a tunnel's walls. Eased twice, so that it starts gently.
    nudge: [Vec3; 2],
    /// The share of the boom that fits.
    reach: f32,
    last: Pose,
    pose: Pose,
}

impl Camera {
    /// Jumps to where it would have settled.
    pub fn cut(&mut self, sim: &Sim) {
        let craft = sim.craft();
        self.zone = craft.zone;
        self.viewpoint = Viewpoint::Chase.next(sim, &craft);
        self.chase = Chase::new(&craft);
        self.lens.settle();
        self.nudge = [Vec3::ZERO; 2];
        (self.anchor, self.drift, self.reach) = (craft.pose.position, craft.velocity, 1.0);
        self.glide = Glide::new(self.wanted(sim, &craft, false));
        self.place(sim, &craft);
        self.last = self.pose;
    }

    pub fn tick(&mut self, sim: &Sim, comfort: &Comfort) {
        let (level, craft) = (sim.level(), sim.craft());
        self.lens.tick(sim.events(), &craft, comfort);
        if sim.events().iter().any(|event| event.kind == EventKind::Respawned) {
            return self.cut(sim);
        }
        if craft.zone != self.zone {
            match doorways::carry(level, self.zone, craft.zone, craft.pose.position) {
                Some(carry) => self.change_zone(craft.zone, carry),
                None => return self.cut(sim),
            }
        }
        self.follow(&craft);
        self.chase.tick(&craft, sim.status().boss.is_some());
        let before = self.viewpoint;
        self.viewpoint = before.next(sim, &craft);
        let blend = self.viewpoint.blend_from(before, level);
        self.glide.tick(self.wanted(sim, &craft, comfort.roll), blend);
        self.last = self.pose;
        self.place(sim, &craft);
    }

    /// In whichever zone the camera itself is at that instant.
    pub fn eye(&self, sim: &Sim, between: f32, aspect: f32) -> Eye {
        let pose = self.last.lerp(self.pose, between);
        let spread = self.lens.spread(between, aspect);
        match doorways::crossing(sim.level(), self.zone, sim.craft().pose.position, pose.position) {
            Some(crossing) => Eye { zone: crossing.zone, pose: crossing.carry * pose, spread },
            None => Eye { zone: self.zone, pose, spread },
        }
    }

    fn change_zone(&mut self, zone: ZoneId, carry: Pose) {
        self.zone = zone;
        self.anchor = carry.point(self.anchor);
        self.drift = carry.vector(self.drift);
        self.nudge = self.nudge.map(|nudge| carry.vector(nudge));
        self.pose = carry * self.pose;
        self.glide.turn(carry.rotation);
    }

    /// A critically damped spring that matches velocity too, so that steady flight has no lag.
    fn follow(&mut self, craft: &CraftSeen) {
        let velocity = if craft.form == FormKind::Wrecked { Vec3::ZERO } else { craft.velocity };
        let pull = STIFFNESS * (craft.last.position - self.anchor) + 2.0 * (velocity - self.drift);
        self.drift += (STIFFNESS * pull).clamp_length_max(HARDEST_PULL) * DT;
        self.anchor += self.drift * DT;
    }

    fn wanted(&self, sim: &Sim, craft: &CraftSeen, rolls: bool) -> Framing {
        let framing = self.viewpoint.frame(sim.level(), craft, &self.chase, rolls);
        match self.viewpoint {
            Viewpoint::Tunnel(_) => framing,
            _ => boom::steer_clear(sim, craft, framing),
        }
    }

    fn place(&mut self, sim: &Sim, craft: &CraftSeen) {
        let (framing, from) = (self.glide.framing(), craft.pose.position);
        let to = self.anchor + framing.boom();
        self.nudge[0] = self.nudge[0].lerp(boom::shy_of_walls(sim, craft.zone, to), pace(0.03));
        self.nudge[1] = self.nudge[1].lerp(self.nudge[0], pace(0.03));
        let to = to + self.nudge[1];
        let room = boom::room(sim, craft.zone, from, to);
        self.reach = ease(self.reach, 1.0, REGROWTH).min(room);
        let rotation = framing.rotation * self.lens.shake(sim.time());
        self.pose = Pose { position: from.lerp(to, self.reach), rotation };
    }
}
