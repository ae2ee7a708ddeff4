//! Continuous emitters, such as dust behind the tracks.

use super::bursts::{dust, earth};
use super::{Burst, Effects, ParticleKind};
use crate::content::Palette;
use crate::geom::ground::Ground;
use crate::level::{CRAFT_RADIUS, Spot};
use crate::sim::{CraftSnapshot, FormKind, Sim};
use crate::view::canvas::colour::{CYAN, GOLD, WHITE};
use glam::{Vec3, Vec3Swizzles, Vec4};

/// Metres above the ground within which the wing raises dust.
const SKIMMING: f32 = 7.0;

fn spot(craft: &CraftSnapshot, local: Vec3) -> Spot {
    Spot { zone: craft.zone, position: craft.pose.point(local) }
}

impl Effects {
    pub(super) fn run_emitters(&mut self, sim: &Sim, craft: &CraftSnapshot) {
        let palette = &sim.level()[craft.zone].palette;
        for side in [-1.0, 1.0] {
            match (craft.form, sim.ground(craft.zone)) {
                (FormKind::Rail, _) => self.sparks(craft, side, 0.0, GOLD),
                _ if craft.is_on_trail => self.sparks(craft, side, 3.6, CYAN),
                (FormKind::Wing, Some(ground)) => self.wing_dust(craft, side, ground, palette),
                _ if craft.is_grounded => self.track_dust(craft, side, palette),
                _ => {}
            }
        }
        if sim.status().is_collapsing {
            self.falling_rubble(craft, palette);
        }
    }

    /// From under the craft, `offset` metres to one side.
    fn sparks(&mut self, craft: &CraftSnapshot, side: f32, offset: f32, colour: Vec4) {
        if self.chance(45.0) {
            let colour = if self.chance(40.0) { WHITE } else { colour };
            let spark = Burst::one(ParticleKind::Spark, colour, 0.22, 0.3).times(1, 8.0);
            let velocity =
                craft.velocity * 0.8 + craft.pose.vector(Vec3::new(side * 9.0, 7.0, 0.0));
            let from = spot(craft, Vec3::new(side * offset, -CRAFT_RADIUS, 1.0));
            self.burst(from, spark.moving(velocity));
        }
    }

    fn track_dust(&mut self, craft: &CraftSnapshot, side: f32, palette: &Palette) {
        let belt_run = craft.velocity.length() * 0.35 + craft.slide.abs() * 2.0;
        if self.chance(belt_run.min(45.0)) {
            let size = 0.6 + (belt_run / 40.0).min(1.1);
            let velocity = craft.velocity * (0.8 + 0.3 * craft.speed_fraction)
                + craft.pose.right() * side * (7.0 + 20.0 * craft.speed_fraction);
            let puff = Burst { life: 0.5, ..dust(palette, size) }.times(1, 5.0).moving(velocity);
            self.burst(spot(craft, Vec3::new(side * 3.4, 0.3 - CRAFT_RADIUS, 4.0)), puff);
        }
    }

    fn wing_dust(&mut self, craft: &CraftSnapshot, side: f32, ground: &Ground, palette: &Palette) {
        let mut wake = spot(craft, Vec3::new(side * 3.0, 0.0, -4.0));
        let height = wake.position.y - ground.height(wake.position.xz());
        if height > 0.0 && self.chance(30.0 * (1.0 - height / SKIMMING)) {
            wake.position.y -= height;
            let velocity = craft.velocity * 0.7 + craft.pose.right() * side * 16.0;
            self.burst(wake, dust(palette, 1.1).times(1, 5.0).moving(velocity));
        }
    }

    /// Rubble that falls ahead of the craft while a goal's time runs out.
    fn falling_rubble(&mut self, craft: &CraftSnapshot, palette: &Palette) {
        if self.chance(14.0) {
            let colour = earth(palette).lerp(palette.peak.0.extend(1.0), 0.4);
            let rubble = Burst::one(ParticleKind::Shard, colour, 1.5, 1.8).times(3, 6.0);
            self.burst(spot(craft, Vec3::new(0.0, 24.0, -85.0)), rubble.staggered(32.0, 0.0));
        }
    }
}
