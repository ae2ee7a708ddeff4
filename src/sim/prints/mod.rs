//! Track prints: what tanks leave on the ground, and how the player finds them.
//!
//! They are kept in ring buffers, outside the events and the digest, and the view copies them.

mod links;
mod ring;
mod segment;
mod trail_grid;

pub use links::Links;
pub use ring::{Fade, RingBuffer, Stamp};
pub use segment::TrailSegment;
pub use trail_grid::TrailGrid;

use super::Serial;
use glam::Vec2;
use links::PrintCause;
use std::sync::atomic::{AtomicU32, Ordering};

/// Every tank's running gear, in metres: between the tracks' centres, across one, and on the
/// ground.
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
/// Even the shortest segment is as long as this many prints, so segments outlast them.
const PRINTS_PER_SEGMENT: usize = 6;
/// Room for this many sources is made at once, so that a new tank seldom allocates.
const RESERVED_SOURCES: usize = 256;

/// A hull on the map: its centre, and the unit vector that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct GroundPose {
    pub position: Vec2,
    pub facing: Vec2,
}

impl GroundPose {
    fn scaled(self, scale: f32) -> Self {
        Self { position: self.position * scale, ..self }
    }

    /// Turns the short way, and nearly evenly if that is not far.
    fn lerp(self, to: Self, fraction: f32) -> Self {
        let facing = self.facing.lerp(to.facing, fraction).try_normalize().unwrap_or(to.facing);
        Self { position: self.position.lerp(to.position, fraction), facing }
    }
}

/// Where one link pressed, and the way its hull faced: `(cos, sin)` in the `(x, z)` plane.
pub type Print = GroundPose;

/// One tick of a tank's motion on the ground.
#[derive(Clone, Copy, Debug)]
pub struct TrackStep {
    pub from: GroundPose,
    pub to: GroundPose,
    /// Metres of the map that the left and right belts ran, forwards.
    pub belts: [f32; 2],
    pub source: Serial,
    pub is_hostile: bool,
    /// Seconds on the simulation's clock.
    pub time: f32,
}

impl TrackStep {
    /// An enemy's, whose belts are `gauge` apart and each match the ground.
    pub(super) fn gripping(
        [from, to]: [GroundPose; 2],
        gauge: f32,
        source: Serial,
        time: f32,
    ) -> Self {
        let (run, turn) = (from.position.distance(to.position), from.facing.perp_dot(to.facing));
        let belts = [run + turn * gauge / 2.0, run - turn * gauge / 2.0];
        Self { from, to, belts, source, is_hostile: true, time }
    }
}

/// A tank that has left prints in this zone.
#[derive(Clone, Copy, Debug)]
pub struct TrackSource {
    pub serial: Serial,
    pub is_hostile: bool,
    /// How many times a tank's size its prints are.
    pub scale: f32,
    /// When it died.
    pub retired: Option<f32>,
    /// The segment that it is on, which is not in the ring yet.
    pub segment: Option<TrailSegment>,
}

/// A zone's prints. Cloned for each restart, so it costs what it holds and not what it could.
#[derive(Clone, Debug)]
pub struct Prints {
    trail: RingBuffer<Print>,
    /// A ring of their own, since a slide makes so many that they would soon evict the trail.
    smears: RingBuffer<Print>,
    segments: RingBuffer<TrailSegment>,
    /// By serial.
    sources: Vec<TrackSource>,
    trail_grid: TrailGrid,
    instance_id: InstanceId,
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
            trail: RingBuffer::new(capacity),
            smears: RingBuffer::new(capacity.div_ceil(PRINTS_PER_SMEAR)),
            segments: RingBuffer::new(capacity.div_ceil(PRINTS_PER_SEGMENT)),
            sources: Vec::new(),
            trail_grid: TrailGrid::default(),
            instance_id: InstanceId::new(),
        }
    }

    pub fn stamp(&mut self, links: &mut Links, step: &TrackStep) {
        let TrackStep { source, time, is_hostile, .. } = *step;
        self.reserve();
        if step.from == step.to && step.belts == [0.0; 2] {
            return;
        }
        if is_hostile {
            for side in [-GAUGE / 2.0, GAUGE / 2.0].map(|side| side * links.scale) {
                let [from, to] =
                    [step.from, step.to].map(|hull| hull.position + hull.facing.perp() * side);
                self.trail_grid.mark(from, to);
            }
        }
        links.roll(step, |cause, mark| match cause {
            PrintCause::Touchdown => self.trail.push(Stamp { mark, source, time }),
            PrintCause::Slip => self.smears.push(Stamp { mark, source, time }),
        });
        let index = self.find(source).unwrap_or_else(|index| {
            let scale = links.scale;
            let new =
                TrackSource { serial: source, is_hostile, scale, retired: None, segment: None };
            self.sources.insert(index, new);
            index
        });
        if let Some(mark) = TrailSegment::extend(&mut self.sources[index].segment, step) {
            self.segments.push(Stamp { mark, source, time });
        }
    }

    /// The source is dead, so its prints stop glowing.
    pub fn retire(&mut self, source: Serial, time: f32) {
        let Ok(index) = self.find(source) else { return };
        self.sources[index].retired.get_or_insert(time);
        if let Some(mark) = self.sources[index].segment.take() {
            self.segments.push(Stamp { mark, source, time });
        }
    }

    /// Smears included, oldest first.
    pub fn oldest_first(&self) -> Vec<Print> {
        let mut stamps: Vec<_> = self.trail.since(0).chain(self.smears.since(0)).collect();
        stamps.sort_by(|a, b| a.time.total_cmp(&b.time));
        stamps.into_iter().map(|stamp| stamp.mark).collect()
    }

    /// A print for each time that a link touched down.
    pub fn trail(&self) -> &RingBuffer<Print> {
        &self.trail
    }

    /// A print for each time that a link slipped.
    pub fn smears(&self) -> &RingBuffer<Print> {
        &self.smears
    }

    /// The trail again, coarsely, to be drawn from afar.
    pub fn segments(&self) -> &RingBuffer<TrailSegment> {
        &self.segments
    }

    pub fn trail_grid(&self) -> &TrailGrid {
        &self.trail_grid
    }

    /// A copy with the trail grid, and room for only a few prints.
    pub(super) fn trail_grid_only(&self) -> Self {
        Self { trail_grid: self.trail_grid.clone(), ..Self::with_capacity(1) }
    }

    pub fn sources(&self) -> &[TrackSource] {
        &self.sources
    }

    pub fn source(&self, serial: Serial) -> Option<&TrackSource> {
        self.find(serial).ok().map(|index| &self.sources[index])
    }

    /// Differs between any two values, even clones, so that the view can tell when the prints that
    /// it copied have been replaced.
    pub fn instance_id(&self) -> u32 {
        self.instance_id.0
    }

    /// The first stamp allocates for all the others, and a zone with no tanks costs nothing.
    fn reserve(&mut self) {
        self.trail.reserve();
        self.smears.reserve();
        self.trail_grid.reserve();
        self.segments.reserve();
        self.sources.reserve(RESERVED_SOURCES.saturating_sub(self.sources.len()));
    }

    fn find(&self, serial: Serial) -> Result<usize, usize> {
        self.sources.binary_search_by_key(&serial, |source| source.serial)
    }
}

#[derive(Debug)]
struct InstanceId(u32);

impl InstanceId {
    fn new() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Clone for InstanceId {
    fn clone(&self) -> Self {
        Self::new()
    }
}
