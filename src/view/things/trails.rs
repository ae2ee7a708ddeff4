//! The lines that the wing tips leave, which follow the craft through mouths.

use super::context::{DrawContext, Layer};
use super::craft;
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{EventKind, FormKind, Sim};
use crate::view::canvas::colour::{CYAN, faded};
use crate::view::zone_links;
use glam::Vec3;
use std::collections::VecDeque;

/// Ticks of flight that a trail shows, and ticks in each of its straight pieces.
const LENGTH: usize = 20;
const PIECE: usize = 2;
const WIDTH: f32 = 0.2;
/// Metres that a trail may reach behind the craft.
const REACH: f32 = 30.0;

#[derive(Default)]
pub struct Trails {
    zone: ZoneId,
    /// The craft's poses, newest first, each with the trail's strength there.
    poses: VecDeque<(Pose, f32)>,
}

impl Trails {
    pub fn tick(&mut self, sim: &Sim) {
        let craft = sim.craft();
        if sim.has_entered_land() {
            self.zone = craft.zone;
        }
        let transform =
            zone_links::transform_between(sim.level(), self.zone, craft.zone, craft.pose.position);
        match transform
            .filter(|_| sim.events().iter().all(|event| event.kind != EventKind::Respawned))
        {
            Some(transform) if craft.zone != self.zone => {
                self.poses.iter_mut().for_each(|(pose, _)| *pose = transform * *pose);
            }
            Some(_) => {}
            None => self.poses.clear(),
        }
        self.zone = craft.zone;
        // Folded wings leave a trail only at speed.
        let spread = (1.0 - 4.0 * craft.fold).max(0.0) * if craft.is_boosting { 1.6 } else { 1.0 };
        let strength = spread + 0.9 * craft.speed_fraction;
        self.poses.push_front((craft.pose, strength * f32::from(craft.form != FormKind::Wrecked)));
        self.poses.truncate(LENGTH + 2);
    }

    pub fn paint(&self, ctx: &mut DrawContext, alpha: f32, wing_tip: Vec3) {
        let Some(transform) = self
            .poses
            .front()
            .and_then(|(pose, _)| ctx.transform_from(self.zone, pose.position, REACH))
        else {
            return;
        };
        let wing_tip =
            wing_tip * craft::enlargement(ctx, transform.point(self.poses[0].0.position));
        for tip in [wing_tip, wing_tip * Vec3::new(-1.0, 1.0, 1.0)] {
            for start in (0..self.poses.len().saturating_sub(PIECE + 1)).step_by(PIECE) {
                let [from, to] = [start, start + PIECE].map(|age| {
                    let ((pose, strength), (older, _)) = (self.poses[age], self.poses[age + 1]);
                    let at = transform.point(older.lerp(pose, alpha).point(tip));
                    // It gets thinner near the eye, or it would sweep across the screen.
                    let taper =
                        (1.0 - age as f32 / LENGTH as f32) * (ctx.distance(at) / 16.0).min(1.0);
                    ctx.line_end(at, WIDTH * strength * taper, 1.5 * strength * taper)
                });
                if from.half > 0.0 {
                    ctx.line(Layer::Glow, from, to, faded(CYAN, 0.9));
                }
            }
        }
    }
}
