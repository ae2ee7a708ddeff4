//! A rough model of the game's camera, which decides what a pilot can see.

use crate::geom::{angle, ground::Ground, smoothstep};
use crate::level::{Volume, ZoneId};
use crate::sim::{CraftSnapshot, Sim};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Half the picture's width and height, as angles. Both are a little inside the real camera's.
const HALF_VIEW: Vec2 = Vec2::new(0.75, 0.42);
/// Metres behind and above the craft at which the camera is, at least.
const EYE: Vec2 = Vec2::new(22.0, 7.0);
/// Metres beyond which a tank is too small to notice.
const MAX_RANGE: f32 = 650.0;
/// Metres around the craft that an arena's camera shows, and that the chase camera does.
const ARENA_RANGE: f32 = 110.0;
const NEAR: f32 = 20.0;
/// Metres between samples of the ground along a line of sight.
const STEP: f32 = 8.0;
/// The gradient at which hidden ground is assumed to fall.
const ASSUMED_FALL: f32 = 0.22;

pub enum Camera {
    Unlimited,
    /// In an arena or a side view, it shows all that is within `range` of the craft.
    Around {
        craft: Vec2,
        range: f32,
    },
    Chase(ChaseCamera),
}

impl Camera {
    pub fn new(sim: &Sim, craft: &CraftSnapshot, volume: Option<Volume>) -> Self {
        let range = match volume {
            Some(Volume::Arena { .. }) => Some(ARENA_RANGE),
            _ => volume.and_then(Volume::side_view_range),
        };
        match range {
            Some(range) => Self::Around { craft: craft.pose.position.xz(), range },
            None => Self::Chase(ChaseCamera::new(sim, craft)),
        }
    }

    /// Whether some of a sphere is in the picture, and not hidden by land.
    pub fn sees(&self, centre: Vec3, radius: f32, sim: &Sim) -> bool {
        match self {
            Self::Unlimited => true,
            Self::Around { craft, range } => centre.xz().distance(*craft) < *range,
            Self::Chase(camera) => camera.sees(centre, radius, sim),
        }
    }

    /// The height of a surface, or a guess where it cannot be seen. `up` is 1 for a floor, and −1
    /// for a roof.
    pub fn height(&self, surface: &Ground, at: Vec2, up: f32) -> f32 {
        match self {
            Self::Around { craft, range } if at.distance(*craft) >= *range => {
                surface.height(*craft)
            }
            Self::Chase(camera) if at.distance(camera.craft) >= NEAR => {
                camera.height(surface, at, up)
            }
            _ => surface.height(at),
        }
    }
}

pub struct ChaseCamera {
    zone: ZoneId,
    craft: Vec2,
    eye: Vec3,
    heading: f32,
    pitch: f32,
    range: f32,
}

impl ChaseCamera {
    fn new(sim: &Sim, &CraftSnapshot { zone, pose, .. }: &CraftSnapshot) -> Self {
        let (at, heading) = (pose.position, pose.heading());
        let behind = at + angle::lift(angle::flat(heading) * -EYE.x, EYE.y);
        let eye = if sim.is_clear(zone, at, behind) { behind } else { at };
        // Near the ground the camera stays level, and higher up it follows the nose.
        let altitude = at.y - sim.ground(zone).map_or(f32::MIN, |ground| ground.height(at.xz()));
        let pitch = 0.7 * smoothstep(60.0, 140.0, altitude) * angle::pitch_of(pose.forward()) - 0.2;
        let range = (0.5 * sim.level()[zone].palette.sight).min(MAX_RANGE);
        Self { zone, craft: at.xz(), eye, heading, pitch, range }
    }

    fn is_in_view(&self, at: Vec2) -> bool {
        let offset = at - self.eye.xz();
        offset.length() < self.range
            && angle::wrap(angle::heading_of(offset) - self.heading).abs() < HALF_VIEW.x
    }

    fn sees(&self, centre: Vec3, radius: f32, sim: &Sim) -> bool {
        let offset = centre - self.eye;
        let near_side = centre + Vec3::Y * 0.7 * radius - offset.clamp_length_max(radius);
        self.is_in_view(centre.xz())
            && (angle::pitch_of(offset) - self.pitch).abs() - radius / offset.length() < HALF_VIEW.y
            && sim.is_clear(self.zone, self.eye, near_side)
    }

    fn height(&self, surface: &Ground, at: Vec2, up: f32) -> f32 {
        if !self.is_in_view(at) {
            return surface.height(self.craft);
        }
        // A sample is visible if it is above the line of sight over all the nearer ones.
        let (offset, mut horizon, mut last_seen) = (at - self.eye.xz(), f32::MIN, (0.0, 0.0));
        let steps = (offset.length() / STEP).ceil().max(1.0);
        for fraction in (1..=steps as u32).map(|step| step as f32 / steps) {
            let height = surface.height(self.eye.xz() + offset * fraction);
            let elevation = up * (height - self.eye.y) / fraction;
            if elevation >= horizon {
                (horizon, last_seen) = (elevation, (fraction, height));
            }
        }
        let hidden = (1.0 - last_seen.0) * offset.length();
        last_seen.1 - up * ASSUMED_FALL * hidden.min(100.0)
    }
}
