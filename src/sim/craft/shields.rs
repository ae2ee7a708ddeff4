//! Shields, lives and checkpoints.

use super::boost::Boost;
use super::{Craft, Form};
use crate::geom::Pose;
use crate::level::{Mouth, ZoneId};
use crate::sim::ease::count_down;
use crate::sim::pending::Pending;
use crate::sim::stage::Stage;
use crate::sim::{Event, EventKind, Setup};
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
    haven: (ZoneId, Pose),
    /// The latest of those on the surface, from which every goal can be reached.
    surface_haven: Pose,
}

impl Shields {
    pub fn new(stage: &Stage, setup: Setup, start: Pose) -> Self {
        let tuning = &stage.tuning.shields;
        let full = if setup.assist { tuning.assisted } else { tuning.count }.get();
        let haven = (ZoneId::SURFACE, start);
        Self {
            left: full,
            full,
            lives: tuning.lives.get(),
            safe_for: 0.0,
            checkpoint: None,
            haven,
            surface_haven: start,
        }
    }

    fn set_haven(&mut self, zone: ZoneId, pose: Pose) {
        self.haven = (zone, pose);
        if zone == ZoneId::SURFACE {
            self.surface_haven = pose;
        }
    }

    /// Every exit is a checkpoint: tunnels are one-way, and a cave may have no other.
    pub fn return_to_exit(&mut self, exit: &Mouth) {
        let position = exit.pose.point(Vec3::NEG_Z * 2.5 * exit.radius);
        self.set_haven(exit.land, Pose { position, ..exit.pose });
    }
}

pub fn take_checkpoint(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    let reached = stage.level.checkpoints.iter().enumerate().find(|(_, checkpoint)| {
        checkpoint.zone == craft.place.zone
            && checkpoint.pose.position.distance(craft.position()) < checkpoint.radius
    });
    let Some((index, checkpoint)) = reached else { return };
    craft.shields.set_haven(checkpoint.zone, checkpoint.pose);
    if craft.shields.checkpoint.replace(index) != Some(index) {
        craft.tell(EventKind::CheckpointReached { checkpoint: index }, pending);
    }
}

pub fn take_harm(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    let is_exposed = count_down(&mut craft.shields.safe_for) && craft.can_dodge();
    let Some(from) = pending.harm.take().filter(|_| is_exposed) else { return };
    craft.shields.left -= 1;
    craft.shields.safe_for = stage.tuning.shields.safety;
    craft.is_clean = false;
    craft.tell(EventKind::ShieldLost { from, left: craft.shields.left }, pending);
    if craft.shields.left == 0 {
        wreck(craft, stage, pending);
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

pub fn wreck(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    if matches!(craft.form, Form::Wrecked(_)) {
        return;
    }
    craft.shields.left = 0;
    craft.shields.lives = craft.shields.lives.saturating_sub(1);
    craft.velocity = Vec3::ZERO;
    craft.form = Form::Wrecked(stage.tuning.shields.respawn);
    craft.tell(EventKind::CraftDestroyed, pending);
}

/// At no cost in lives.
pub fn return_to_surface(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    if craft.can_dodge() {
        craft.shields.haven = (ZoneId::SURFACE, craft.shields.surface_haven);
        craft.form = Form::Wrecked(0.0);
        respawn(craft, stage, pending);
    }
}

pub fn respawn(craft: &mut Craft, stage: &Stage, pending: &mut Pending) {
    let Form::Wrecked(wait) = &mut craft.form else { return };
    if count_down(wait) && craft.shields.lives > 0 {
        let (zone, pose) = craft.shields.haven;
        craft.put(zone, pose, stage);
        craft.shields.left = craft.shields.full;
        craft.shields.safe_for = stage.tuning.shields.safety;
        craft.truce = stage.tuning.tunnel.truce;
        craft.boost = Boost::FULL;
        craft.tell(EventKind::Respawned, pending);
    }
}
