//! Track prints: what tanks leave on the ground, and how the player finds them.
//!
//! They are kept in plain rings, outside the events and the digest, and the view mirrors them.

mod leg;
mod links;
mod ring;

pub use leg::Leg;
pub use links::Links;
pub use ring::{Fade, Ring, Stamp};

use super::Serial;
use glam::Vec2;
use links::Cause;
use std::sync::atomic::{AtomicU32, Ordering};

/// Every tank's running gear, in metres: between the tracks' centres, across one, and on the ground.
pub const GAUGE: f32 = 6.0;
pub const TRACK_WIDTH: f32 = 2.0;
pub const CONTACT_LENGTH: f32 = 7.2;
/// From link to link.
pub const PITCH: f32 = 1.2;
/// The part of the pitch that bites into the ground.
pub const LINK_LENGTH: f32 = 0.6;

/// How many prints a zone keeps, not counting smears.
pub const DESKTOP_CAPACITY: usize = 1_000_000;
pub const WEB_CAPACITY: usize = 400_000;
const PRINTS_PER_SMEAR: usize = 8;
/// Even the shortest leg is as long as this many prints, so legs outlast them.
const PRINTS_PER_LEG: usize = 6;
/// Room for this many makers is made at once, so that a newcomer seldom allocates.
const USUAL_MAKERS: usize = 256;

/// A hull on the map: its centre, and the unit vector that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Footing {
    pub position: Vec2,
    pub facing: Vec2,
}

impl Footing {
    fn scaled(self, scale: f32) -> Self {
        Self { position: self.position * scale, ..self }
    }

    /// Turns the short way, and nearly evenly if that is not far.
    fn lerp(self, to: Self, share: f32) -> Self {
        let facing = self.facing.lerp(to.facing, share).try_normalize().unwrap_or(to.facing);
        Self { position: self.position.lerp(to.position, share), facing }
    }
}

/// Where one link pressed, and the way its hull faced: `(cos, sin)` in the `(x, z)` plane.
pub type Print = Footing;

/// One tick of a tank's motion on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub from: Footing,
    pub to: Footing,
    /// Metres of the map that the left and right belts ran, forwards.
    pub belts: [f32; 2],
    pub maker: Serial,
    pub is_hostile: bool,
    /// Seconds on the simulation's clock.
    pub time: f32,
}

impl Stride {
    /// An enemy's, whose belts are `gauge` apart and each match the ground.
    pub(super) fn gripping([from, to]: [Footing; 2], gauge: f32, maker: Serial, time: f32) -> Self {
        let (run, turn) = (from.position.distance(to.position), from.facing.perp_dot(to.facing));
        let belts = [run + turn * gauge / 2.0, run - turn * gauge / 2.0];
        Self { from, to, belts, maker, is_hostile: true, time }
    }
}

/// A tank that has left prints in this zone.
#[derive(Clone, Copy, Debug)]
pub struct Maker {
    pub serial: Serial,
    pub is_hostile: bool,
    /// How many times a tank's size its prints are.
    pub scale: f32,
    /// When it died.
    pub retired: Option<f32>,
    /// The leg that it is on, which is not in the ring yet.
    pub leg: Option<Leg>,
}

/// A zone's prints. Cloned for each restart, so it costs what it holds and not what it could.
#[derive(Clone, Debug)]
pub struct Prints {
    trail: Ring<Print>,
    /// A ring of their own, since a slide makes so many that they would soon evict the trail.
    smears: Ring<Print>,
    legs: Ring<Leg>,
    /// By serial.
    makers: Vec<Maker>,
    edition: Edition,
}

impl Default for Prints {
    fn default() -> Self {
        let is_small_address_space = usize::BITS < 64;
        Self::with_capacity(if is_small_address_space { WEB_CAPACITY } else { DESKTOP_CAPACITY })
    }
}

impl Prints {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            trail: Ring::new(capacity),
            smears: Ring::new(capacity.div_ceil(PRINTS_PER_SMEAR)),
            legs: Ring::new(capacity.div_ceil(PRINTS_PER_LEG)),
            makers: Vec::new(),
            edition: Edition::new(),
        }
    }

    pub fn stamp(&mut self, links: &mut Links, stride: &Stride) {
        let Stride { maker, time, is_hostile, .. } = *stride;
        self.reserve();
        if stride.from == stride.to && stride.belts == [0.0; 2] {
            return;
        }
        links.roll(stride, |cause, mark| match cause {
            Cause::Touchdown => self.trail.push(Stamp { mark, maker, time }),
            Cause::Slip => self.smears.push(Stamp { mark, maker, time }),
        });
        let index = self.find(maker).unwrap_or_else(|index| {
            let new =
                Maker { serial: maker, is_hostile, scale: links.scale, retired: None, leg: None };
            self.makers.insert(index, new);
            index
        });
        if let Some(mark) = Leg::extend(&mut self.makers[index].leg, stride) {
            self.legs.push(Stamp { mark, maker, time });
        }
    }

    /// The maker is dead, so its prints stop glowing.
    pub fn retire(&mut self, maker: Serial, time: f32) {
        let Ok(index) = self.find(maker) else { return };
        self.makers[index].retired.get_or_insert(time);
        if let Some(mark) = self.makers[index].leg.take() {
            self.legs.push(Stamp { mark, maker, time });
        }
    }

    /// Smears included, oldest first.
    pub fn oldest_first(&self) -> Vec<Print> {
        let mut stamps: Vec<_> = self.trail.since(0).chain(self.smears.since(0)).collect();
        stamps.sort_by(|a, b| a.time.total_cmp(&b.time));
        stamps.into_iter().map(|stamp| stamp.mark).collect()
    }

    /// A print for each time that a link touched down.
    pub fn trail(&self) -> &Ring<Print> {
        &self.trail
    }

    /// A print for each time that a link slipped.
    pub fn smears(&self) -> &Ring<Print> {
        &self.smears
    }

    /// The trail again, coarsely, to be drawn from afar.
    pub fn legs(&self) -> &Ring<Leg> {
        &self.legs
    }

    pub fn makers(&self) -> &[Maker] {
        &self.makers
    }

    pub fn maker(&self, serial: Serial) -> Option<&Maker> {
        self.find(serial).ok().map(|index| &self.makers[index])
    }

    /// Differs between any two values, even clones, so that a mirror can tell when the prints that
    /// it followed have been swapped for others.
    pub fn edition(&self) -> u32 {
        self.edition.0
    }

    /// The first stamp allocates for all the others, and a zone with no tanks costs nothing.
    fn reserve(&mut self) {
        self.trail.reserve();
        self.smears.reserve();
        self.legs.reserve();
        self.makers.reserve(USUAL_MAKERS.saturating_sub(self.makers.len()));
    }

    fn find(&self, serial: Serial) -> Result<usize, usize> {
        self.makers.binary_search_by_key(&serial, |maker| maker.serial)
    }
}

#[derive(Debug)]
struct Edition(u32);

impl Edition {
    fn new() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Clone for Edition {
    fn clone(&self) -> Self {
        Self::new()
    }
}
