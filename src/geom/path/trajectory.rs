//! Ballistic arcs, in closed form: they land in the same place whatever the time step.

use glam::{Vec3, Vec3Swizzles};

/// The flight of a shell, or of a craft that a spring has launched.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Trajectory {
    pub from: Vec3,
    pub velocity: Vec3,
    /// Downwards, in m/s².
    pub gravity: f32,
    pub duration: f32,
}

impl Trajectory {
    /// Seconds. A zero-length arc still takes this long, so that its velocity is finite.
    const MIN_DURATION: f32 = 1e-3;

    /// The arc that reaches `to` in exactly `duration`.
    pub fn timed(from: Vec3, to: Vec3, duration: f32, gravity: f32) -> Self {
        let duration = duration.max(Self::MIN_DURATION);
        let velocity = (to - from) / duration + Vec3::Y * (gravity * duration / 2.0);
        Self { from, velocity, gravity, duration }
    }

    /// The arc that meets a target moving at `velocity`, covering the ground at `speed`, in no less
    /// than `shortest` seconds. A target that would outrun it gets a faster one.
    pub fn leading(
        from: Vec3,
        target: Vec3,
        velocity: Vec3,
        speed: f32,
        shortest: f32,
        gravity: f32,
    ) -> Self {
        // The first time at which |gap + velocity · time| = speed · time.
        let (gap, flat_velocity) = ((target - from).xz(), velocity.xz());
        let (receding, spare) =
            (gap.dot(flat_velocity), speed * speed - flat_velocity.length_squared());
        let closing = (receding * receding + spare * gap.length_squared()).sqrt() - receding;
        let unled = gap.length() / speed;
        // A target that is nearly as fast would be met very late, so the duration is capped.
        let meeting = if closing > 0.0 { gap.length_squared() / closing } else { f32::INFINITY };
        let duration = meeting.min(unled * 4.0).max(shortest);
        Self::timed(from, target + velocity * duration, duration, gravity)
    }

    /// The flatter arc to `to` that starts at `speed`, if that is enough.
    pub fn at_speed(from: Vec3, to: Vec3, speed: f32, gravity: f32) -> Option<Self> {
        // The lesser root in time² of |gap + up · gravity · time² / 2| = speed · time.
        let gap = to - from;
        let spare = speed * speed - gravity * gap.y;
        let discriminant = spare * spare - gravity * gravity * gap.length_squared();
        (spare > 0.0 && discriminant >= 0.0).then(|| {
            let duration = (2.0 * gap.length_squared() / (spare + discriminant.sqrt())).sqrt();
            Self::timed(from, to, duration, gravity)
        })
    }

    pub fn position(&self, time: f32) -> Vec3 {
        self.from + self.velocity_at(time / 2.0) * time
    }

    pub fn velocity_at(&self, time: f32) -> Vec3 {
        self.velocity - Vec3::Y * (self.gravity * time)
    }

    pub fn end(&self) -> Vec3 {
        self.position(self.duration)
    }
}
