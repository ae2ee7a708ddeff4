//! What a pilot can see. The human-like pilots get this and never the simulation, so what they
//! do cannot depend on anything off the screen.

use crate::geom::path::Path;
use crate::geom::tube::{ObstacleKind, Tube};
use crate::geom::{angle, ground::Ground, smoothstep};
use crate::level::{Gate, Mouth, MouthEnd, Volume};
use crate::sim::prints::TrailSegment;
use crate::sim::{ArrowReason, BodySnapshot, CraftSnapshot, FormKind, Sim, Status, Tuning};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Half the picture's width and height, as angles. Both are a little inside the real camera's.
const HALF_VIEW: Vec2 = Vec2::new(0.75, 0.42);
/// Metres behind and above the craft at which the camera is, at least.
const EYE: Vec2 = Vec2::new(22.0, 7.0);
/// Metres beyond which a tank is too small to notice.
const MAX_RANGE: f32 = 650.0;
/// Metres around the craft that an arena's camera shows, and that any camera does.
const ARENA_RANGE: f32 = 110.0;
const NEAR: f32 = 20.0;
/// Metres at which it assumes a thing to be, when the arrow gives only a direction.
const GUESSED_RANGE: f32 = 250.0;
/// Metres between samples of the ground, and the gradient at which hidden ground is assumed to
/// fall.
const STEP: f32 = 8.0;
const ASSUMED_FALL: f32 = 0.22;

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
    eye: Vec3,
    /// In an arena or a side view, the camera shows all within this many metres.
    all_around: Option<f32>,
    pub craft: CraftSnapshot,
    pub tuning: &'a Tuning,
    /// The arena or side view that the craft is in.
    pub volume: Option<Volume>,
}

impl<'a> Perception<'a> {
    pub fn new(sim: &'a Sim, vision: Vision) -> Self {
        let craft = sim.craft();
        let at = craft.pose.position;
        let behind = at + angle::lift(angle::flat(craft.pose.heading()) * -EYE.x, EYE.y);
        let eye = if sim.is_clear(craft.zone, at, behind) { behind } else { at };
        let volume = craft.volume.map(|id| sim.level()[id]);
        let all_around = match volume {
            Some(Volume::Arena { .. }) => Some(ARENA_RANGE),
            Some(Volume::SideView { distance, .. }) => Some(1.5 * distance),
            _ => None,
        };
        Self { sim, vision, eye, all_around, craft, tuning: sim.tuning(), volume }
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
        Some(
            self.position()
                + if is_exact { offset } else { offset.normalize_or_zero() * GUESSED_RANGE },
        )
    }

    /// Whether some of a sphere is in the picture, and not hidden by land.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        if self.vision == Vision::Everything {
            return true;
        }
        if let Some(range) = self.all_around {
            return centre.xz().distance(self.position().xz()) < range;
        }
        let offset = centre - self.eye;
        // Near the ground the camera stays level, and higher up it follows the nose.
        let altitude = self.position().y
            - self
                .sim
                .ground(self.craft.zone)
                .map_or(f32::MIN, |it| it.height(self.position().xz()));
        let camera_pitch =
            0.7 * smoothstep(60.0, 140.0, altitude) * angle::pitch_of(self.craft.pose.forward())
                - 0.2;
        let above = (angle::pitch_of(offset) - camera_pitch).abs() - radius / offset.length();
        let near_side = centre + Vec3::Y * 0.7 * radius - offset.clamp_length_max(radius);
        self.is_in_view(centre.xz())
            && above < HALF_VIEW.y
            && self.sim.is_clear(self.craft.zone, self.eye, near_side)
    }

    fn is_in_view(&self, at: Vec2) -> bool {
        let offset = at - self.eye.xz();
        let range = (0.5 * self.sim.level()[self.craft.zone].palette.sight).min(MAX_RANGE);
        let bearing = angle::wrap(angle::heading_of(offset) - self.craft.pose.heading());
        offset.length() < range && bearing.abs() < HALF_VIEW.x
    }

    /// The ground's height. Where that cannot be seen, it is a guess from what can.
    pub fn height(&self, at: Vec2) -> f32 {
        self.sim.ground(self.craft.zone).map_or(0.0, |ground| self.perceived(ground, at, 1.0))
    }

    /// The same for a cave's roof.
    pub fn roof(&self, at: Vec2) -> Option<f32> {
        let roof = self.sim.level()[self.craft.zone].land()?.roof.as_ref()?;
        Some(self.perceived(roof, at, -1.0))
    }

    /// `up` is 1 for a floor, and −1 for a roof.
    fn perceived(&self, surface: &Ground, at: Vec2, up: f32) -> f32 {
        let here = self.position().xz();
        if self.vision == Vision::Everything || at.distance(here) < self.all_around.unwrap_or(NEAR)
        {
            return surface.height(at);
        }
        if self.all_around.is_some() || !self.is_in_view(at) {
            return surface.height(here);
        }
        // A sample is visible if it is above the line of sight over all the nearer ones.
        let (offset, mut horizon, mut last_seen) = (at - self.eye.xz(), f32::MIN, (0.0, 0.0));
        let steps = (offset.length() / STEP).ceil().max(1.0);
        for fraction in (1..=steps as u32).map(|step| step as f32 / steps) {
            let height = surface.height(self.eye.xz() + offset * fraction);
            let elevation = up * (height - self.eye.y) / fraction;
            if elevation >= horizon {
                (horizon, last_seen) = (elevation, (fraction, height));
            }
        }
        let hidden = (1.0 - last_seen.0) * offset.length();
        last_seen.1 - up * ASSUMED_FALL * hidden.min(100.0)
    }

    /// Whether ground is nearly too steep to drive or land on.
    pub fn is_steep(&self, at: Vec2) -> bool {
        let rise = Vec2::from(
            [Vec2::X, Vec2::Y]
                .map(|axis| self.height(at + axis * 3.0) - self.height(at - axis * 3.0)),
        );
        rise.length() > 6.0 * angle::tan(0.9 * self.tuning.tank.steepest)
    }

    /// Where the craft will be in `seconds` if the stick is left alone.
    pub fn forecast(&self, seconds: f32) -> Vec3 {
        let is_free = matches!(self.craft.form, FormKind::Wing | FormKind::Tread);
        if is_free && self.vision != Vision::Everything {
            return self.position() + self.craft.velocity * seconds;
        }
        self.sim.forecast(seconds)
    }

    /// Enemies, projectiles and named props. `is_relevant` only saves looking for the others.
    pub fn dynamic_bodies(
        &self,
        is_relevant: impl Fn(&BodySnapshot) -> bool,
        mut visit: impl FnMut(BodySnapshot),
    ) {
        self.sim.dynamic_bodies(self.craft.zone, |body| {
            if is_relevant(&body) && self.sees(body.centre, body.radius) {
                visit(body);
            }
        });
    }

    pub fn bodies_near(&self, at: Vec2, reach: f32, mut visit: impl FnMut(BodySnapshot)) {
        self.sim.bodies_near(self.craft.zone, at, reach, |body| {
            if self.sees(body.centre, body.radius) {
                visit(body);
            }
        });
    }

    /// Whether the goal's line asks for gems, and whether it is a race or a chase.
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
