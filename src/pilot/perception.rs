//! What a pilot can see. The human-like pilots get this and never the simulation, so what they
//! do cannot depend on anything off the screen.

use super::camera::Camera;
use crate::geom::tube::{ObstacleKind, Tube};
use crate::geom::{angle, path::Path};
use crate::level::{Gate, Mouth, MouthEnd, Volume};
use crate::sim::prints::TrailSegment;
use crate::sim::{ArrowReason, BodySnapshot, CraftSnapshot, FormKind, Sim, Status, Tuning};
use glam::{Vec2, Vec3};

/// Metres at which it assumes a thing to be, when the arrow gives only a direction.
const GUESSED_RANGE: f32 = 250.0;

/// What a pilot is allowed to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vision {
    Everything,
    /// Leaving out the arrow or the prints shows how much each of them helps.
    Screen {
        arrow: bool,
        prints: bool,
    },
}

pub struct Perception<'a> {
    sim: &'a Sim,
    vision: Vision,
    camera: Camera,
    /// All the zone's dynamic bodies, in view or not.
    bodies: Vec<BodySnapshot>,
    pub craft: CraftSnapshot,
    /// The craft's heading, and the same as a flat unit vector.
    pub heading: f32,
    pub facing: Vec2,
    pub tuning: &'a Tuning,
    /// The arena or side view that the craft is in.
    pub volume: Option<Volume>,
}

impl<'a> Perception<'a> {
    pub fn new(sim: &'a Sim, vision: Vision) -> Self {
        let craft = sim.craft();
        let volume = craft.volume.map(|id| sim.level()[id]);
        let camera = match vision {
            Vision::Everything => Camera::Unlimited,
            Vision::Screen { .. } => Camera::new(sim, &craft, volume),
        };
        let mut bodies = Vec::new();
        sim.dynamic_bodies(craft.zone, |body| bodies.push(body));
        let heading = craft.pose.heading();
        let facing = angle::flat(heading);
        Self { sim, vision, camera, bodies, craft, heading, facing, tuning: sim.tuning(), volume }
    }

    pub fn position(&self) -> Vec3 {
        self.craft.pose.position
    }

    /// What the HUD says.
    pub fn status(&self) -> Status {
        self.sim.status()
    }

    /// Where the HUD's arrow points, while it is shown. Only one kind of arrow gives the distance.
    pub fn arrow(&self) -> Option<Vec3> {
        let is_allowed = !matches!(self.vision, Vision::Screen { arrow: false, .. });
        let reason = self.status().arrow.filter(|_| is_allowed)?;
        let offset = self.sim.objective()?.position - self.position();
        let is_exact = reason == ArrowReason::Lost || self.vision == Vision::Everything;
        let offset = if is_exact { offset } else { offset.normalize_or_zero() * GUESSED_RANGE };
        Some(self.position() + offset)
    }

    /// Whether some of a sphere is in the picture, and not hidden by land.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.camera.sees(centre, radius, self.sim)
    }

    /// The ground's height. Where that cannot be seen, it is a guess from what can.
    pub fn height(&self, at: Vec2) -> f32 {
        self.sim.ground(self.craft.zone).map_or(0.0, |ground| self.camera.height(ground, at, 1.0))
    }

    /// The same for a cave's roof.
    pub fn roof(&self, at: Vec2) -> Option<f32> {
        let roof = self.sim.level()[self.craft.zone].land()?.roof.as_ref()?;
        Some(self.camera.height(roof, at, -1.0))
    }

    /// Whether ground is nearly too steep to drive or land on.
    pub fn is_steep(&self, at: Vec2) -> bool {
        let rise = |axis: Vec2| self.height(at + axis * 3.0) - self.height(at - axis * 3.0);
        Vec2::new(rise(Vec2::X), rise(Vec2::Y)).length()
            > 6.0 * angle::tan(0.9 * self.tuning.tank.steepest)
    }

    /// Where the craft will be in `seconds` if the stick is left alone.
    pub fn forecast(&self, seconds: f32) -> Vec3 {
        let is_free = matches!(self.craft.form, FormKind::Wing | FormKind::Tread);
        if is_free && self.vision != Vision::Everything {
            return self.position() + self.craft.velocity * seconds;
        }
        self.sim.forecast(seconds)
    }

    /// The enemies, projectiles and named props in view. `is_relevant` comes first, since a test
    /// for sight casts a ray.
    pub fn dynamic_bodies(
        &self,
        is_relevant: impl Fn(&BodySnapshot) -> bool,
    ) -> impl Iterator<Item = &BodySnapshot> {
        self.bodies.iter().filter(move |it| is_relevant(it) && self.sees(it.centre, it.radius))
    }

    pub fn bodies_near(&self, at: Vec2, reach: f32, mut visit: impl FnMut(BodySnapshot)) {
        self.sim.bodies_near(self.craft.zone, at, reach, |body| {
            if self.sees(body.centre, body.radius) {
                visit(body);
            }
        });
    }

    /// Whether the HUD asks for gems.
    pub fn wants_gems(&self) -> bool {
        self.sim.are_gems_wanted()
    }

    pub fn is_race(&self) -> bool {
        self.sim.level().race.is_some()
    }

    pub fn is_chase(&self) -> bool {
        self.sim.is_chase()
    }

    /// The gates that are lit for the current goal.
    pub fn wanted_gates(&self) -> impl Iterator<Item = &'a Gate> {
        let gates = self.sim.level().gates.iter().enumerate();
        let wanted =
            gates.filter(|(id, gate)| gate.zone == self.craft.zone && self.sim.is_gate_wanted(*id));
        wanted.filter(|(_, gate)| self.sees(gate.pose.position, gate.radius)).map(|(_, gate)| gate)
    }

    /// Entrances, with whether each is sealed and whether it is lit for the current goal.
    pub fn entrances(&self) -> impl Iterator<Item = (&'a Mouth, bool, bool)> {
        let mouths = self.sim.level().mouths_in(self.craft.zone);
        let seen = mouths.filter(|(_, it)| {
            it.end == MouthEnd::Entrance && self.sees(it.pose.position, it.radius)
        });
        seen.map(|(id, it)| (it, self.sim.is_sealed(id), self.sim.is_tunnel_wanted(it.tunnel)))
    }

    /// The rail that passes nearest to a point. A rail in the craft's way is in the picture.
    pub fn rail_near(&self, point: Vec3) -> Option<&'a Path> {
        let level = self.sim.level();
        let paths = level.rails.iter().map(|rail| &level[rail.path]);
        let here = paths.filter(|it| it.zone == self.craft.zone).map(|it| &it.path);
        let seen =
            here.filter(|path| path.nodes().iter().any(|node| self.sees(node.position, 2.0)));
        seen.min_by(|a, b| a.closest(point).gap.total_cmp(&b.closest(point).gap))
    }

    /// Visits the pieces in view of the trails of living enemies, each with its scale.
    pub fn glowing_prints(
        &self,
        is_relevant: impl Fn(&TrailSegment) -> bool,
        mut visit: impl FnMut(&TrailSegment, f32),
    ) {
        let is_allowed = !matches!(self.vision, Vision::Screen { prints: false, .. });
        let (prints, ground) = (self.sim.prints(self.craft.zone), self.sim.ground(self.craft.zone));
        let Some((prints, ground)) = prints.zip(ground).filter(|_| is_allowed) else { return };
        for stamp in prints.segments().since(0).filter(|stamp| is_relevant(&stamp.mark)) {
            let at = stamp.mark.to.position;
            if let Some(source) = prints.source(stamp.source)
                && source.is_hostile
                && source.retired.is_none()
                && self.sees(angle::lift(at, ground.height(at)), 1.0)
            {
                visit(&stamp.mark, source.scale);
            }
        }
    }

    /// The number that the HUD gives a hunt's land.
    pub fn hunt_land(&self) -> Option<u32> {
        self.sim.level().hunt.map(|land| land.number)
    }

    /// The walls of the tunnel that the craft is in.
    pub fn tube(&self) -> Option<&'a Tube> {
        Some(&self.sim.level()[self.craft.zone].tunnel()?.tube)
    }

    /// The next obstacle's centre, and where its gap will be after `lead(centre)` seconds. From the
    /// screen, that can only be extrapolated from how the gap moves now.
    pub fn next_gap(&self, lead: impl Fn(Vec3) -> f32) -> Option<(Vec3, Vec2)> {
        let all = &self.sim.level()[self.craft.zone].tunnel()?.obstacles;
        let ahead = &all[all.partition_point(|it| it.centre.z > self.position().z)..];
        let next = ahead.iter().find(|it| it.kind != ObstacleKind::Door)?;
        let (now, lead) = (self.sim.time(), lead(next.centre));
        if self.vision == Vision::Everything {
            return Some((next.centre, next.gap(now + lead)));
        }
        let velocity = (next.gap(now) - next.gap(now - 0.1)).clamp_length_max(2.0) / 0.1;
        let is_seen = self.sim.is_clear(self.craft.zone, self.position(), next.centre);
        is_seen.then(|| (next.centre, next.gap(now) + velocity * lead.min(0.5)))
    }
}
