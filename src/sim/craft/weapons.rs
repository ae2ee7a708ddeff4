//! Target selection, and what Fire does in each form.

use super::{Craft, Form, contact, volume};
use crate::content::Defence;
use crate::geom::{angle, path::Trajectory};
use crate::level::Crossing;
use crate::sim::context::TickContext;
use crate::sim::damage::{Damageable, Targetable};
use crate::sim::ease::{count_down, rotate_towards};
use crate::sim::pending::{Pending, Weapon};
use crate::sim::projectile::{bolt, shell};
use crate::sim::transform::Transform;
use crate::sim::{BodyKind, Serial};
use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use serde::Serialize;

/// Choosing a target casts rays, so it is done only once in this many ticks.
const UPDATE_INTERVAL: u32 = 4;
/// How far the stick must go to aim to one side from a path. A hop takes more.
const LEAN: f32 = 0.3;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Weapons {
    #[serde(skip)]
    pub target: Option<Entity>,
    /// Seconds until the next shot, and how many that was at first.
    reload: f32,
    full_reload: f32,
    pub aim: Vec3,
    pub lob: Option<Trajectory>,
    /// Which wing fires next: −1 or 1.
    side: f32,
}

impl Weapons {
    pub fn new(aim: Vec3) -> Self {
        Self { target: None, reload: 0.0, full_reload: 1.0, aim, lob: None, side: 1.0 }
    }

    /// From 0 to 1.
    pub fn loaded(&self) -> f32 {
        1.0 - self.reload / self.full_reload
    }

    pub fn drop_target(&mut self) {
        (self.target, self.lob) = (None, None);
    }

    pub fn cross(&mut self, crossing: &Crossing) {
        self.aim = crossing.transform.vector(self.aim);
        self.drop_target();
    }
}

/// What Fire would send, in the craft's present form.
fn weapon(craft: &Craft) -> Option<Weapon> {
    match craft.form {
        Form::Wrecked(_) => None,
        Form::Tread(_) => Some(Weapon::Shell),
        Form::Rail(..) => Some(Weapon::ChargedBolt),
        _ => Some(Weapon::Bolt),
    }
}

/// Whether Fire would hurt the current target.
pub fn would_hurt(craft: &Craft, world: &World) -> bool {
    let target = craft.weapons.target.and_then(|entity| world.get::<&Damageable>(entity).ok());
    target.zip(weapon(craft)).is_some_and(|(target, weapon)| target.is_hurt_by(weapon))
}

pub fn aim(craft: &mut Craft, world: &mut World, ctx: &TickContext) {
    let Some(weapon) = weapon(craft) else { return craft.weapons.drop_target() };
    if ctx.is_due(Serial::CRAFT, UPDATE_INTERVAL) {
        craft.weapons.target = choose(craft, weapon, world, ctx);
    }
    let tracked = craft.weapons.target.and_then(|entity| {
        let (transform, target) = world.query_one_mut::<(&Transform, &Damageable)>(entity).ok()?;
        (transform.zone == craft.transform.zone)
            .then(|| (target.centre(transform), transform.velocity()))
    });
    if tracked.is_none() {
        craft.weapons.target = None;
    }
    craft.weapons.lob = (weapon == Weapon::Shell).then(|| lob(craft, tracked, ctx));
    let wanted = match (craft.weapons.lob, tracked) {
        (Some(lob), _) => lob.velocity,
        (None, Some((centre, _))) => centre - craft.position(),
        (None, None) => craft.transform.pose.forward(),
    };
    craft.weapons.aim = rotate_towards(craft.weapons.aim, wanted, 22.0);
}

fn choose(craft: &Craft, weapon: Weapon, world: &mut World, ctx: &TickContext) -> Option<Entity> {
    let mut best: Option<(f32, Serial, Entity)> = None;
    // Shooting what it is about to smash would waste the better reward.
    let is_charging =
        weapon == Weapon::Shell || matches!(craft.form, Form::Wing(_)) && craft.stick.is_down();
    let candidates = world
        .query_mut::<(Entity, &Serial, &BodyKind, &Transform, &Damageable)>()
        .with::<&Targetable>();
    for (entity, &serial, &kind, transform, target) in candidates {
        let smash_speed = contact::smash_speed(kind, target, ctx.tuning);
        if is_charging && smash_speed.is_some_and(|least| craft.speed >= least) {
            continue;
        }
        let is_immune =
            target.defence == Defence::Invulnerable || weapon == Weapon::Shell && target.flies;
        if transform.zone != craft.transform.zone || target.is_evading || is_immune {
            continue;
        }
        let centre = target.centre(transform);
        let is_locked = craft.weapons.target == Some(entity);
        let Some(mut cost) = aim_cost(craft, centre, target.radius, is_locked, ctx) else {
            continue;
        };
        // Anything that would be hurt comes before anything that would not.
        cost += if target.is_hurt_by(weapon) { 0.0 } else { 10.0 };
        // The brackets do not flicker between two similar targets.
        cost -= if is_locked { 0.15 } else { 0.0 };
        let is_better = best.is_none_or(|(least, first, _)| (cost, serial) < (least, first));
        // A shell may go over or through what is in the way.
        let is_in_sight =
            || weapon == Weapon::Shell || ctx.is_clear(transform.zone, craft.position(), centre);
        if is_better && is_in_sight() {
            best = Some((cost, serial, entity));
        }
    }
    best.map(|(.., entity)| entity)
}

/// How hard a sphere is to aim at, from about 0 to 2, or `None` if it cannot be targeted.
fn aim_cost(
    craft: &Craft,
    centre: Vec3,
    radius: f32,
    is_locked: bool,
    ctx: &TickContext,
) -> Option<f32> {
    let (bolts, offset) = (&ctx.tuning.bolts, centre - craft.position());
    let is_tread = matches!(craft.form, Form::Tread(_));
    let reach = if is_tread { ctx.tuning.shells.reach } else { bolts.reach };
    let distance = offset.length();
    if distance > reach.min(volume::sight(craft, ctx)) {
        return None;
    }
    let forward = craft.transform.pose.forward();
    let off_nose = angle::atan2(offset.cross(forward).length(), offset.dot(forward));
    // A lock is easier to keep than to get, so that a dodge or a tap of a key does not lose it.
    let size = radius / distance.max(radius) + if is_locked { bolts.sideways } else { 0.0 };
    let is_leaning = craft.stick.held.x * offset.dot(craft.transform.pose.right()).signum() > LEAN;
    let is_in_window = match craft.form {
        Form::Tread(_) => true,
        Form::Rail(..) | Form::Autorun(_) | Form::Launched(_) if is_leaning => {
            off_nose < bolts.rail_cone
        }
        Form::Tunnel(_) => off_nose < bolts.tunnel_cone + size,
        _ => {
            let sideways =
                angle::wrap(angle::heading_of(offset.xz()) - craft.transform.pose.heading());
            // It reaches from the nose to the horizon, or riding would leave no time to shoot.
            let nose = angle::pitch_of(forward);
            let window = nose.min(0.0) - bolts.down - size..nose.max(0.0) + bolts.up + size;
            sideways.abs() < bolts.sideways + size && window.contains(&angle::pitch_of(offset))
        }
    };
    is_in_window.then_some(distance / reach + 0.3 * off_nose)
}

/// The arc to the target, or with none, to the ground ahead.
fn lob(craft: &Craft, tracked: Option<(Vec3, Vec3)>, ctx: &TickContext) -> Trajectory {
    let (tuning, muzzle) = (&ctx.tuning.shells, craft.position() + Vec3::Y * 1.5);
    let (target, drift) = tracked.unwrap_or_else(|| {
        let reach = 0.35 * tuning.reach + 0.8 * craft.velocity.xz().length();
        let ahead = muzzle + angle::direction(craft.transform.pose.heading(), 0.0) * reach;
        // No higher than it can see up a slope, so that it digs into a ridge and not over it.
        let drop = ctx.altitude(craft.transform.zone, ahead).clamp(-0.3 * reach, reach);
        (ahead - Vec3::Y * drop, Vec3::ZERO)
    });
    let drift = angle::lift(drift.xz(), 0.0);
    let speed = tuning.speed + (craft.speed - ctx.tuning.tread.speed).max(0.0);
    Trajectory::leading(muzzle, target, drift, speed, 0.45, tuning.gravity)
}

pub fn fire(craft: &mut Craft, is_pressed: bool, ctx: &TickContext, pending: &mut Pending) {
    let is_loaded = count_down(&mut craft.weapons.reload);
    let Some(weapon) = weapon(craft).filter(|_| is_pressed && is_loaded) else { return };
    let (zone, weapons) = (craft.transform.zone, &mut craft.weapons);
    let reload = if let Some(lob) = weapons.lob {
        shell::fire(zone, lob, ctx.tuning.shells.blast, false, pending);
        ctx.tuning.shells.reload
    } else {
        weapons.side = -weapons.side;
        let wing_gun = craft.transform.pose.point(Vec3::new(1.6 * weapons.side, 0.0, -1.0));
        let muzzle = craft.transform.spot_at(wing_gun);
        let direction =
            if weapons.target.is_some() { weapons.aim } else { craft.transform.pose.forward() };
        bolt::fire_own(muzzle, direction, weapon, weapons.target, ctx, pending);
        ctx.tuning.bolts.interval
    };
    (weapons.reload, weapons.full_reload) = (reload, reload);
}
