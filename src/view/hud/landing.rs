//! Where a dive begun now would touch the ground, the downslopes ahead, and when to take off.
//!
//! It is drawn over the world, so that neither a crest nor the craft can hide it.

use super::gauges::outlined_line;
use super::world_to_screen;
use crate::geom::{angle, smoothstep};
use crate::sim::{CLEAR_KICK, DT, FormKind, Outcome, Sim, kick, slope_at};
use crate::view::Eye;
use crate::view::canvas::Canvas2d;
use crate::view::canvas::colour::{CYAN, WHITE, faded};
use crate::view::damping::damp;
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// Metres of altitude over which the marker fades out.
const TOO_HIGH: (f32, f32) = (55.0, 80.0);
/// The ring's radius in metres. It looks wider than the craft, which is often in front of it.
const RADIUS: f32 = 12.0;
/// The sign to take off shows this long before an upslope, which gives the player time to react.
const TAKE_OFF_SECONDS: f32 = 0.3;
/// Metres between the chevrons on a downslope, and how many places ahead are tried.
const SPACING: f32 = 20.0;
const CHEVRONS: u32 = 9;

#[derive(Default)]
pub struct LandingMarker {
    /// From the craft to the touchdown, smoothed because it is predicted in whole ticks.
    pub offset: Vec3,
    pub kick: f32,
    pub opacity: f32,
    /// The opacity of the sign to take off.
    pub take_off: f32,
    /// Metres flown, up to `SPACING`. It keeps the chevrons still on the ground.
    travel: f32,
}

impl LandingMarker {
    pub fn tick(&mut self, sim: &Sim) {
        let craft = sim.craft();
        let is_riding = craft.volume.is_none() && sim.outcome() == Outcome::Running;
        let is_driving = is_riding && craft.form == FormKind::Tread;
        let meets_upslope = sim.ground(craft.zone).filter(|_| is_driving).is_some_and(|ground| {
            let (at, ahead) = (craft.pose.position.xz(), angle::flat(craft.pose.heading()));
            let profile = |distance: f32| ground.height(at + ahead * distance);
            kick(slope_at(profile, TAKE_OFF_SECONDS * craft.speed), sim.tuning()) < -CLEAR_KICK
        });
        self.take_off = damp(self.take_off, f32::from(meets_upslope), 0.06);
        let Some((at, touchdown)) = sim.touchdown().filter(|_| is_riding) else {
            return self.opacity = 0.0;
        };
        let offset = at - craft.pose.position;
        self.offset = self.offset.lerp(offset, if self.opacity > 0.0 { 0.3 } else { 1.0 });
        self.kick = touchdown.kick;
        self.opacity = damp(self.opacity, smoothstep(TOO_HIGH.1, TOO_HIGH.0, -offset.y), 0.08);
        self.travel = (self.travel + craft.velocity.xz().length() * DT) % SPACING;
    }

    pub fn draw(&self, canvas: &mut Canvas2d, sim: &Sim, eye: &Eye, position: Vec3) {
        let (craft, size) = (sim.craft(), canvas.size());
        if let Some(at) = world_to_screen(eye, position, size).filter(|_| self.take_off > 0.02) {
            let reach = Vec2::new(0.2 * size.min_element(), -1.0);
            arrows(canvas, at, reach, 2, faded(WHITE, self.take_off));
        }
        let Some(ground) = sim.ground(craft.zone).filter(|_| self.opacity > 0.02) else { return };
        let ahead = angle::flat(craft.pose.heading());
        let profile = |distance: f32| ground.height(craft.pose.position.xz() + ahead * distance);
        // A cliff is no place to land, and a line drawn down it would cross the screen.
        let slope = |distance| Some(slope_at(profile, distance)).filter(|it| it.abs() < 0.7);
        let reach = self.offset.xz().length();
        let first = ((reach + RADIUS + self.travel) / SPACING).ceil() * SPACING - self.travel;
        for distance in (0..CHEVRONS).map(|step| first + SPACING * step as f32) {
            let kick = slope(distance).map_or(0.0, |slope| kick(slope, sim.tuning()));
            let at = angle::lift(craft.pose.position.xz() + ahead * distance, profile(distance));
            let nearness = (CHEVRONS as f32 - (distance - reach) / SPACING) / 2.0;
            if let Some(tip) = world_to_screen(eye, at, size).filter(|_| kick > CLEAR_KICK) {
                let half = 4.5 / eye.pose.position.distance(at) / eye.tan_half_fov.y * size.y / 2.0;
                let colour = faded(CYAN, 0.85 * self.opacity * nearness.min(1.0));
                chevron(canvas, tip, Vec2::new(half, 0.25 * half), 2.2, colour);
            }
        }

        let centre = position + self.offset;
        let Some(at) = world_to_screen(eye, centre, size) else { return };
        let half = RADIUS / eye.pose.position.distance(centre) / eye.tan_half_fov.y * size.y / 2.0;
        let radii = Vec2::new(half, 0.38 * half);
        let ring: Vec<_> =
            (0..=20).map(|i| at + angle::flat(i as f32 * TAU / 20.0) * radii).collect();
        if self.kick > CLEAR_KICK {
            let colour = faded(CYAN, self.opacity);
            canvas.polygon(&ring[1..], faded(colour, 0.2 * self.kick));
            outlined_line(canvas, &ring, 5.0, colour);
            let rows = if self.kick > 0.7 { 2 } else { 1 };
            let colour = faded(CYAN.lerp(WHITE, 0.3), self.opacity);
            arrows(canvas, at, Vec2::new(half + 22.0, 1.0), rows, colour);
        } else if self.kick < -CLEAR_KICK {
            for arm in [radii * 0.6, radii * Vec2::new(0.6, -0.6)] {
                outlined_line(canvas, &[at - arm, at + arm], 4.5, faded(WHITE, self.opacity));
            }
        } else {
            outlined_line(canvas, &ring, 2.4, faded(WHITE, 0.7 * self.opacity));
        }
    }
}

/// Arrows on both sides of `centre`, `reach.x` points away. `reach.y` is 1 for down and −1 for up.
fn arrows(canvas: &mut Canvas2d, centre: Vec2, reach: Vec2, rows: usize, colour: Vec4) {
    for y in [14.0, -1.0].into_iter().take(rows) {
        for side in [-1.0, 1.0] {
            let tip = centre + Vec2::new(side, y) * reach;
            chevron(canvas, tip, Vec2::new(14.0, -12.0 * reach.y), 6.0, colour);
        }
    }
}

/// `arm` leads from the tip to the end of the right arm.
fn chevron(canvas: &mut Canvas2d, tip: Vec2, arm: Vec2, width: f32, colour: Vec4) {
    outlined_line(canvas, &[tip + arm.with_x(-arm.x), tip, tip + arm], width, colour);
}
