//! The player's craft. There is only ever one, so it is a value beside the world, not an entity.

mod autorun;
pub mod boost;
mod bounds;
pub mod contact;
mod controls;
mod funnel;
pub mod landing;
pub mod momentum;
mod mouth;
pub mod obstacle;
mod path_follower;
mod rail;
pub mod shields;
mod spring;
mod tread;
pub mod tunnel;
pub mod volume;
pub mod weapons;
pub mod wing;

use super::context::TickContext;
use super::ease::{approach, count_down, smoothing};
use super::pending::Pending;
use super::prints::{Links, Prints};
use super::tank::Tank;
use super::transform::Transform;
use super::{DT, EventKind, FormKind, Input, RunSetup, Serial};
use crate::geom::{Pose, angle};
use crate::level::{CRAFT_RADIUS, HuntLand, Level, StartForm, VolumeId, ZoneId};
use glam::{Quat, Vec3, Vec3Swizzles};
use serde::Serialize;
use std::mem::discriminant;

/// Seconds that are enough to turn away from a spring or an autorun.
const MIN_STEERING_TIME: f32 = 0.7;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Form {
    Wing(wing::Wing),
    Tread(Tank),
    Rail(path_follower::PathFollower, rail::Grind),
    Autorun(path_follower::PathFollower),
    Launched(spring::Launched),
    /// The last moment before a mouth.
    Funnel(funnel::Funnel),
    Tunnel(tunnel::TunnelFlight),
    /// Seconds until it is put back.
    Wrecked(f32),
}

#[derive(Clone, Serialize)]
pub struct Craft {
    pub transform: Transform,
    /// Kept through a change of form. In a tunnel or on a spring's arc, `velocity` differs.
    pub speed: f32,
    pub velocity: Vec3,
    pub form: Form,
    /// From 0 (wings spread) to 1 (a tank).
    pub fold: f32,
    pub stick: controls::StickFilter,
    pub boost: boost::Boost,
    pub shields: shields::Shields,
    pub weapons: weapons::Weapons,
    pub volume: Option<VolumeId>,
    /// Whether it is on treads, on enemy prints.
    pub is_on_trail: bool,
    /// Whether it has touched nothing since it entered this tunnel.
    pub is_clean: bool,
    /// Seconds until a rail, a spring or an autorun may catch it.
    rail_pause: f32,
    spring_pause: f32,
    autorun_pause: f32,
    /// Seconds until an enemy may open fire.
    pub truce: f32,
    /// Seconds in an arena without hurting an enemy.
    stalemate: f32,
    /// Springs and autoruns met since the player last had a moment to steer, and the seconds of
    /// steering since the last of them.
    forced_rides: usize,
    steered_for: f32,
    #[serde(skip)]
    links: Links,
}

impl Craft {
    pub fn new(ctx: &TickContext, setup: RunSetup) -> Self {
        let start = ctx.level.start;
        let pose = start.pose();
        let mut craft = Self {
            transform: Transform::new(ZoneId::SURFACE, pose),
            speed: 0.0,
            velocity: Vec3::ZERO,
            form: Form::Wrecked(0.0),
            fold: 0.0,
            stick: controls::StickFilter::default(),
            boost: boost::Boost::new(&ctx.tuning.boost),
            shields: shields::Shields::new(ctx, setup, pose),
            weapons: weapons::Weapons::new(pose.forward()),
            volume: None,
            is_on_trail: false,
            is_clean: true,
            rail_pause: 0.0,
            spring_pause: 0.0,
            autorun_pause: 0.0,
            truce: 0.0,
            stalemate: 0.0,
            forced_rides: 0,
            steered_for: 0.0,
            links: Links::default(),
        };
        craft.put(ZoneId::SURFACE, pose, ctx);
        if start.form == StartForm::Tread {
            craft.slow_to(ctx.tuning.tread.speed);
            craft.put_on_treads(ctx);
        }
        craft
    }

    pub fn position(&self) -> Vec3 {
        self.transform.position()
    }

    pub fn kind(&self) -> FormKind {
        match self.form {
            Form::Wing(_) | Form::Funnel(_) => FormKind::Wing,
            Form::Tread(_) => FormKind::Tread,
            Form::Rail(..) => FormKind::Rail,
            Form::Autorun(_) => FormKind::Autorun,
            Form::Launched(_) => FormKind::Launched,
            Form::Tunnel(_) => FormKind::Tunnel,
            Form::Wrecked(_) => FormKind::Wrecked,
        }
    }

    /// Whether the player can steer it. If not, nothing may harm it.
    pub fn can_dodge(&self) -> bool {
        matches!(self.form, Form::Wing(_) | Form::Tread(_) | Form::Rail(..) | Form::Tunnel(_))
    }

    /// Whether it is on no path, and so may be caught by one.
    fn is_free(&self) -> bool {
        matches!(self.form, Form::Wing(_) | Form::Tread(_) | Form::Tunnel(_))
    }

    /// More rides in a row than the level has can only be a loop, which the player could not leave.
    fn is_looping(&self, ctx: &TickContext) -> bool {
        self.forced_rides > ctx.level.springs.len() + ctx.level.volumes.len()
    }

    /// Where it will be in `seconds` if the stick is left alone.
    pub fn forecast(&self, seconds: f32, ctx: &TickContext) -> Vec3 {
        let straight = self.position() + self.velocity * seconds;
        match (&self.form, ctx.ground(self.transform.zone)) {
            (Form::Rail(follower, _), _) => follower.forecast(self.speed * seconds, ctx),
            (Form::Tunnel(_), _) => tunnel::forecast(self, seconds, ctx),
            (form, Some(ground)) => {
                let lowest = ground.height(straight.xz()) + CRAFT_RADIUS;
                let is_tread = matches!(form, Form::Tread(_));
                angle::lift(straight.xz(), if is_tread { lowest } else { straight.y.max(lowest) })
            }
            (_, None) => straight,
        }
    }

    /// Sets it flying from `pose`, or from the nearest place that is clear. A wreck is repaired.
    pub fn put(&mut self, zone: ZoneId, pose: Pose, ctx: &TickContext) {
        let position = bounds::nearest_safe(zone, pose.position, ctx);
        self.transform = Transform::new(zone, Pose { position, ..pose });
        self.speed = ctx.tuning.wing.speed;
        self.velocity = pose.forward() * self.speed;
        self.form = self.free_form(ctx);
        (self.fold, self.volume, self.forced_rides) = (0.0, None, 0);
        self.weapons.drop_target();
        if self.shields.left == 0 {
            self.shields.left = self.shields.full;
        }
    }

    /// Continues from where `old` was in another build of the level, in which its zone is now
    /// `zone`.
    pub fn resume(&mut self, old: &Craft, zone: ZoneId, ctx: &TickContext) {
        self.put(zone, old.transform.pose, ctx);
        (self.speed, self.velocity) = (old.speed, old.velocity);
        self.form = self.free_form(ctx);
        self.fold = old.fold;
        match old.form {
            Form::Tread(_) => self.put_on_treads(ctx),
            Form::Rail(..) | Form::Autorun(_) => {
                let follower = autorun::resume(self, ctx).or_else(|| rail::resume(self, ctx));
                self.form = follower.unwrap_or(self.form);
            }
            Form::Wrecked(_) => self.put(zone, old.transform.pose, ctx),
            _ => {}
        }
    }

    /// Moves it to the same place in the tunnel of a hunt's next land.
    pub fn enter_land(&mut self, level: &Level) {
        self.transform.zone = HuntLand::ARRIVAL;
        self.weapons.drop_target();
        self.shields.checkpoint = None;
        if let Some(tunnel) = level[HuntLand::ARRIVAL].tunnel() {
            self.shields.return_to_exit(&level[tunnel.exit]);
        }
    }

    fn put_on_treads(&mut self, ctx: &TickContext) {
        if let Some(tank) = tread::under(self, ctx) {
            self.transform = Transform::new(self.transform.zone, tread::pose_of(&tank));
            (self.form, self.fold) = (Form::Tread(tank), 1.0);
        }
    }

    /// The form in which it carries on by itself, with the velocity that it has.
    fn free_form(&self, ctx: &TickContext) -> Form {
        match ctx.level[self.transform.zone].tunnel() {
            Some(_) => Form::Tunnel(tunnel::TunnelFlight::from_velocity(self.velocity)),
            None => Form::Wing(wing::Wing::from_motion(self.velocity, self.transform.pose)),
        }
    }

    fn slow_to(&mut self, speed: f32) {
        if speed < self.speed {
            self.velocity *= speed / self.speed;
            self.speed = speed;
            if let Form::Tread(tank) = &mut self.form {
                tank.velocity = tank.velocity.clamp_length_max(speed);
            }
        }
    }

    fn change_to(&mut self, form: Form) {
        if discriminant(&form) != discriminant(&self.form) {
            self.stick.latch(&form);
        }
        self.form = form;
    }

    /// Moves it, and eases it towards `rotation`, so that no change of form or direction is sudden.
    fn move_to(&mut self, position: Vec3, rotation: Quat) {
        self.transform.pose.position = position;
        self.transform.pose.rotation = self.transform.pose.rotation.lerp(rotation, smoothing(20.0));
    }

    fn emit(&self, kind: EventKind, pending: &mut Pending) {
        pending.emit(kind, self.transform.spot());
    }

    /// Leaves its own prints, and notes whether it is driving on an enemy's.
    pub fn print(&mut self, prints: &mut [Prints], time: f32) {
        let prints = &mut prints[self.transform.zone.0];
        if let Form::Tread(tank) = &self.form {
            tank.print(&mut self.links, prints, Serial::CRAFT, time);
            self.is_on_trail = prints.trail_grid().contains(tank.foot.xz());
        } else {
            self.links.lift();
            self.is_on_trail = false;
        }
    }
}

/// One tick of the craft's own motion.
pub fn steer(craft: &mut Craft, input: Input, ctx: &TickContext, pending: &mut Pending) {
    craft.transform.last = craft.transform.pose;
    for timer in
        [&mut craft.rail_pause, &mut craft.spring_pause, &mut craft.autorun_pause, &mut craft.truce]
    {
        count_down(timer);
    }
    boost::spend(craft, input.boost, &ctx.tuning.boost, pending);
    let mut controls = craft.stick.read(input, &ctx.tuning.tread);
    volume::override_controls(craft, &mut controls, ctx);
    bounds::override_controls(craft, &mut controls, ctx);
    if ctx.level.is_treads_only() {
        controls.keep_to_ground(&craft.form);
    }

    let next = match craft.form {
        Form::Wing(wing) => wing::fly(wing, craft, controls, ctx, pending),
        Form::Tread(tank) => tread::drive(tank, craft, controls, ctx, pending),
        Form::Rail(follower, grind) => rail::grind(follower, grind, craft, controls, ctx, pending),
        Form::Autorun(follower) => autorun::update(follower, craft, controls, ctx),
        Form::Launched(flight) => spring::fly(flight, craft, controls, ctx, pending),
        Form::Funnel(funnel) => funnel::guide_in(funnel, craft),
        Form::Tunnel(flight) => tunnel::fly(flight, craft, controls, ctx, pending),
        Form::Wrecked(_) => return,
    };
    craft.change_to(next);
    volume::hold_to_plane(craft, ctx);
    mouth::repel(craft, ctx, pending);
    mouth::cross(craft, ctx, pending);
    bounds::keep_clear(craft, ctx);

    if matches!(craft.form, Form::Wing(_) | Form::Tread(_) | Form::Rail(..)) {
        craft.steered_for += DT;
        if craft.steered_for > MIN_STEERING_TIME {
            craft.forced_rides = 0;
        }
    }
    for catch in [funnel::catch, spring::catch, autorun::catch, rail::catch] {
        if let Some(form) = catch(craft, ctx, pending) {
            if matches!(form, Form::Launched(_) | Form::Autorun(_)) {
                (craft.forced_rides, craft.steered_for) = (craft.forced_rides + 1, 0.0);
            }
            craft.change_to(form);
        }
    }
    let folded = f32::from(matches!(craft.form, Form::Tread(_)));
    craft.fold = approach(craft.fold, folded, 1.0 / ctx.tuning.tread.fold_time.max(DT));
}
