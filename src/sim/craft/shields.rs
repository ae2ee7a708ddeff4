//! Shields, lives and checkpoints.

use super::boost::Boost;
use super::{Craft, Form};
use crate::geom::Pose;
use crate::level::{Mouth, ZoneId};
use crate::sim::context::TickContext;
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use crate::sim::{Event, EventKind, RunSetup};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shields {
    pub left: u8,
    pub full: u8,
    pub lives: u8,
    /// Seconds.
    pub safe_for: f32,
    pub checkpoint: Option<usize>,
    /// Where the craft is put back.
    respawn_point: (ZoneId, Pose),
    /// The latest of those on the surface, from which every goal can be reached.
    surface_respawn: Pose,
}

impl Shields {
    pub fn new(ctx: &TickContext, setup: RunSetup, start: Pose) -> Self {
        let tuning = &ctx.tuning.shields;
        let full = if setup.assist { tuning.assisted } else { tuning.count }.get();
        Self {
            left: full,
            full,
            lives: if ctx.level.hunt.is_some() { 1 } else { tuning.lives.get() },
            safe_for: 0.0,
            checkpoint: None,
            respawn_point: (ZoneId::SURFACE, start),
            surface_respawn: start,
        }
    }

    pub fn set_respawn(&mut self, zone: ZoneId, pose: Pose) {
        self.respawn_point = (zone, pose);
        if zone == ZoneId::SURFACE {
            self.surface_respawn = pose;
        }
    }

    /// Every exit is a checkpoint: tunnels are one-way, and a cave may have no other.
    pub fn return_to_exit(&mut self, exit: &Mouth) {
        let position = exit.pose.point(Vec3::NEG_Z * 2.5 * exit.radius);
        self.set_respawn(exit.land, Pose { position, ..exit.pose });
    }
}

pub fn take_checkpoint(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let reached = ctx.level.checkpoints.iter().enumerate().find(|(_, checkpoint)| {
        checkpoint.zone == craft.transform.zone
            && checkpoint.pose.position.distance(craft.position()) < checkpoint.radius
    });
    let Some((index, checkpoint)) = reached else { return };
    craft.shields.set_respawn(checkpoint.zone, checkpoint.pose);
    if craft.shields.checkpoint.replace(index) != Some(index) {
        craft.emit(EventKind::CheckpointReached { checkpoint: index }, pending);
    }
}

pub fn take_damage(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let is_exposed = count_down(&mut craft.shields.safe_for) && craft.can_dodge();
    let Some((from, cause)) = pending.harm.take().filter(|_| is_exposed) else { return };
    craft.shields.left -= 1;
    craft.shields.safe_for = ctx.tuning.shields.safety;
    craft.is_clean = false;
    craft.emit(EventKind::ShieldLost { from, cause, left: craft.shields.left }, pending);
    if craft.shields.left == 0 {
        wreck(craft, ctx, pending);
    }
}

/// A boss is a long fight with no checkpoint in it, so each phase won gives a shield back.
pub fn restore_between_phases(craft: &mut Craft, pending: &Pending) {
    let is_won = |event: &Event| {
        matches!(event.kind, EventKind::BossPhaseBegan { .. } | EventKind::BossDestroyed)
    };
    if craft.shields.left > 0 && pending.events.iter().any(is_won) {
        craft.shields.left = craft.shields.left.saturating_add(1).min(craft.shields.full);
    }
}

pub fn wreck(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    if matches!(craft.form, Form::Wrecked(_)) {
        return;
    }
    craft.shields.left = 0;
    craft.shields.lives = craft.shields.lives.saturating_sub(1);
    (craft.speed, craft.velocity) = (0.0, Vec3::ZERO);
    craft.form = Form::Wrecked(ctx.tuning.shields.respawn);
    craft.emit(EventKind::CraftDestroyed, pending);
}

/// It costs no life, and repairs nothing.
pub fn return_to_surface(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    if craft.can_dodge() {
        craft.shields.respawn_point = (ZoneId::SURFACE, craft.shields.surface_respawn);
        put_at_respawn_point(craft, ctx, pending);
    }
}

pub fn respawn(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let Form::Wrecked(wait) = &mut craft.form else { return };
    if count_down(wait) && craft.shields.lives > 0 {
        craft.boost = Boost::new(&ctx.tuning.boost);
        put_at_respawn_point(craft, ctx, pending);
    }
}

fn put_at_respawn_point(craft: &mut Craft, ctx: &TickContext, pending: &mut Pending) {
    let (zone, pose) = craft.shields.respawn_point;
    craft.put(zone, pose, ctx);
    craft.shields.safe_for = ctx.tuning.shields.safety;
    craft.truce = ctx.tuning.tunnel.truce;
    craft.emit(EventKind::Respawned, pending);
}
