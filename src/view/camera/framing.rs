//! The camera's pose relative to the craft, and its smoothing.

use crate::geom::Pose;
use crate::view::damping::damp_factor;
use glam::{Quat, Vec3};

/// The time constant of each of the two smoothing stages, in seconds.
pub const SMOOTHING: f32 = 0.06;
/// A boom longer than this many metres is smoothed more.
pub const LONG_BOOM: f32 = 45.0;
/// Radians and metres in one tick, beyond which a change is blended instead of followed.
const JUMP: (f32, f32) = (0.07, 2.5);
/// Seconds to blend a jump within one camera mode, as when a spring turns the craft around.
const JUMP_BLEND: f32 = 0.5;
/// Metres per second. A blend that would move the camera faster takes longer.
const MAX_BLEND_SPEED: f32 = 85.0;

/// Any blend of two framings keeps the craft on screen, which a blend of two poses does not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    pub rotation: Quat,
    /// The craft's place in the camera's own coordinates.
    pub craft: Vec3,
}

impl Framing {
    pub fn of(craft: Vec3, eye: Pose) -> Self {
        Self { rotation: eye.rotation, craft: eye.inverse().point(craft) }
    }

    /// From the craft to the camera.
    pub fn boom(self) -> Vec3 {
        self.rotation * -self.craft
    }

    fn lerp(self, to: Self, fraction: f32) -> Self {
        let rotation = self.rotation.slerp(to.rotation, fraction).normalize();
        Self { rotation, craft: self.craft.lerp(to.craft, fraction) }
    }

    fn plus(self, offset: Self) -> Self {
        Self { rotation: self.rotation * offset.rotation, craft: self.craft + offset.craft }
    }

    fn minus(self, base: Self) -> Self {
        let rotation = base.rotation.conjugate() * self.rotation;
        Self { rotation, craft: self.craft - base.craft }
    }
}

/// Two stages of damping, so that a step both starts and ends gently.
#[derive(Clone, Copy, Default)]
struct DoubleDamped([Framing; 2]);

impl DoubleDamped {
    fn tick(&mut self, goal: Framing, seconds: f32) -> Framing {
        self.0[0] = self.0[0].lerp(goal, damp_factor(seconds));
        self.0[1] = self.0[1].lerp(self.0[0], damp_factor(seconds));
        self.0[1]
    }
}

/// Follows a target framing. A jump in the target becomes an offset, which then decays.
#[derive(Default)]
pub struct FramingBlend {
    wanted: Framing,
    offset: DoubleDamped,
    /// Seconds in which the offset decays.
    blend: f32,
    shown: DoubleDamped,
}

impl FramingBlend {
    pub fn new(wanted: Framing) -> Self {
        Self { wanted, shown: DoubleDamped([wanted; 2]), ..Self::default() }
    }

    pub fn framing(&self) -> Framing {
        self.shown.0[1]
    }

    /// How fast the boom's far end moves, relative to the craft.
    pub fn boom_velocity(&self) -> Vec3 {
        (self.shown.0[0].boom() - self.shown.0[1].boom()) / self.smoothing()
    }

    /// With a long boom a small rotation is a large move, so it is smoothed for longer.
    fn smoothing(&self) -> f32 {
        SMOOTHING * (self.framing().craft.length() / LONG_BOOM).clamp(1.0, 2.5)
    }

    /// `blend` is given when the camera mode has changed.
    pub fn tick(&mut self, wanted: Framing, blend: Option<f32>) {
        let jump = self.wanted.minus(wanted);
        let turn = jump.rotation.xyz().length() * 2.0;
        let is_jump = turn > JUMP.0 || jump.craft.length() > JUMP.1;
        if let Some(blend) = blend.or(is_jump.then_some(JUMP_BLEND)) {
            self.offset.0 = self.offset.0.map(|offset| jump.plus(offset));
            let travel = jump.craft.length() + 0.2 * wanted.craft.length() * turn;
            self.blend = blend.max(travel / MAX_BLEND_SPEED);
        }
        self.wanted = wanted;
        let offset = self.offset.tick(Framing::default(), self.blend / 5.0);
        self.shown.tick(wanted.plus(offset), self.smoothing());
    }

    /// Rotates the state into another zone's axes.
    pub fn turn(&mut self, rotation: Quat) {
        for framing in self.shown.0.iter_mut().chain([&mut self.wanted]) {
            framing.rotation = rotation * framing.rotation;
        }
    }
}
