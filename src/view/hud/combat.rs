//! Combat indicators: the target's brackets, and the direction of an attack or a hit.

use super::gauges::{boxed_text, outlined_line};
use super::{FadeTimer, HudParams, edge_glow, world_to_screen};
use crate::content::Defence;
use crate::geom::angle;
use crate::level::Spot;
use crate::sim::{BodySnapshot, EventKind, Outcome, Serial, Sim, multiplier};
use crate::view::Eye;
use crate::view::canvas::colour::{CYAN, RED, STEEL, WHITE, faded};
use crate::view::canvas::{Canvas2d, TextStyle};
use glam::{Vec2, Vec3};
use macroquad::math::Rect;
use std::f32::consts::TAU;

#[derive(Default)]
pub struct CombatIndicators {
    target: Option<Serial>,
    locking: FadeTimer,
    hurt: FadeTimer,
    /// From the craft to what hurt it.
    hurt_from: Vec3,
}

impl CombatIndicators {
    pub fn tick(&mut self, sim: &Sim) {
        let target = sim.craft().target.map(|target| target.serial);
        self.locking.tick(target != self.target, 0.14);
        self.target = target;
        let hit = sim.events().iter().find_map(|event| match event.kind {
            EventKind::ShieldLost { from, .. } => Some(from),
            _ => None,
        });
        self.hurt.tick(hit.is_some(), 1.2);
        self.hurt_from = hit.unwrap_or(self.hurt_from);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas2d,
        sim: &Sim,
        params: &HudParams,
        eye: &Eye,
        position: Vec3,
    ) {
        let craft = sim.craft();
        if self.hurt.0 > 0.0 {
            self.damage(canvas, eye, position, params.flashes);
        }
        if sim.outcome() != Outcome::Running {
            return;
        }
        for (way, warning) in unseen_attacks(sim, eye) {
            attack_pointer(canvas, params.arrow_area(canvas), way, warning);
        }
        if let Some(target) = craft.target {
            let lag = (target.last.position - target.pose.position) * (1.0 - params.alpha);
            let spot = Spot { zone: target.zone, position: target.centre + lag };
            self.brackets(canvas, &params.eye_in(sim, spot), spot.position, &target, sim);
        }
    }

    /// Corner brackets if a shot will do damage. Otherwise a grey cross, with advice.
    fn brackets(
        &self,
        canvas: &mut Canvas2d,
        eye: &Eye,
        centre: Vec3,
        target: &BodySnapshot,
        sim: &Sim,
    ) {
        let Some(at) = world_to_screen(eye, centre, canvas.size()) else { return };
        let apparent = target.radius / eye.pose.position.distance(centre) / eye.tan_half_fov.y;
        let half =
            (apparent * canvas.size().y / 2.0 + 5.0).clamp(12.0, 70.0) * (1.0 + self.locking.0);
        let craft = sim.craft();
        let advice = match (target.defence.filter(|_| !craft.would_hurt), target.smash_speed) {
            (Some(Defence::Armour), Some(least)) if craft.speed >= least => {
                Some("DIVE TO SMASH".into())
            }
            (Some(Defence::Armour), Some(least)) => Some(format!(
                "LAND AND SHELL · SMASH AT ×{}",
                multiplier(least, sim.tuning()).ceil()
            )),
            (Some(Defence::Armour), None) => Some("ARMOUR · LAND AND SHELL".into()),
            (Some(Defence::Field), _) => Some("FIELD · GRIND".into()),
            (Some(Defence::Closed), _) => Some("SHUT · GO FASTER".into()),
            _ => None,
        };
        let colour = faded(if advice.is_some() { STEEL } else { CYAN }, 1.0 - 0.7 * self.locking.0);
        let arm = (half * 0.45).min(11.0);
        for corner in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from) {
            let tip = at + corner * half;
            match advice {
                Some(_) => outlined_line(canvas, &[tip, tip - corner * arm], 2.0, colour),
                None => {
                    let [across, down] = [Vec2::X, Vec2::Y].map(|axis| tip - corner * axis * arm);
                    outlined_line(canvas, &[across, tip, down], 2.0, colour);
                }
            }
        }
        if let Some(advice) = advice {
            let style = TextStyle::new(11.0, faded(WHITE, colour.w)).bold().spaced();
            boxed_text(canvas, &advice, at - Vec2::Y * (half + 13.0), style);
        }
    }

    /// An arc about the craft on the side of the hit (ahead is up), and a red edge to the picture.
    fn damage(&self, canvas: &mut Canvas2d, eye: &Eye, craft: Vec3, flashes: bool) {
        let (size, strength) = (canvas.size(), self.hurt.0);
        let local = eye.pose.rotation.conjugate() * self.hurt_from;
        let turn = angle::heading_of(Vec2::new(local.x, local.z - local.y)) / TAU;
        let centre = world_to_screen(eye, craft, size).unwrap_or(size / 2.0);
        let radius = size.min_element() * (0.3 - 0.05 * strength);
        for (width, colour) in [(9.0, WHITE), (6.0, RED)] {
            let span = 0.07 + width / 3000.0;
            canvas.arc(
                centre,
                radius,
                turn - span..turn + span,
                width,
                faded(colour, 2.0 * strength),
            );
        }
        if flashes {
            edge_glow(canvas, faded(RED, strength - 0.5));
        }
    }
}

/// For each attack that is announced from off the screen: the direction to it from the screen's
/// centre, with the longer side at 1, and its warning from 0 to 1. What is behind the eye is below.
pub fn unseen_attacks(sim: &Sim, eye: &Eye) -> Vec<(Vec2, f32)> {
    let mut attacks = Vec::new();
    sim.dynamic_bodies(eye.zone, |body| {
        let local = eye.pose.inverse().point(body.centre);
        let way = Vec2::new(local.x, local.z.max(0.0) - local.y) / eye.tan_half_fov;
        let reach = way.abs().max_element().max(0.001);
        if body.warning > 0.0 && reach > -0.95 * local.z {
            attacks.push((way / reach, body.warning));
        }
    });
    attacks
}

/// A red wedge at the edge of `area`, and a ring that closes on it as the ring on the gun does.
fn attack_pointer(canvas: &mut Canvas2d, area: Rect, way: Vec2, warning: f32) {
    let reach = way * (area.size() / 2.0 - Vec2::new(34.0, 44.0));
    let (at, way) = (area.center() + reach, reach.normalize_or_zero());
    for (size, colour) in [(13.5, WHITE), (10.0, RED)] {
        let corners = [way * 1.3, way.perp() - way * 0.7, -way.perp() - way * 0.7];
        canvas.polygon(&corners.map(|corner| at + corner * size), colour);
    }
    canvas.ring(at, 34.0 - 17.0 * warning, 3.0, faded(RED, 4.0 * warning));
}
