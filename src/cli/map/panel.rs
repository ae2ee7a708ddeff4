//! One zone's rectangle on the map, and its labels.

use super::image::{BACKGROUND, LINE_HEIGHT, MapImage};
use crate::content::Colour;
use crate::level::{Level, Space, Zone, ZoneId};
use crate::view::canvas::elide;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// More labels than this cannot be read anyway.
const MAX_LABELS: usize = 400;
/// In characters.
pub const MAX_LABEL_CHARS: usize = 60;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    /// The bounds of a whole zone, seen from above.
    pub fn of(zone: &Zone) -> Self {
        match &zone.space {
            Space::Land(land) => Self { min: Vec2::ZERO, max: land.floor.size() },
            Space::Tunnel(tunnel) => {
                let tube = &tunnel.tube;
                let depths = (0..=tube.segments().len()).map(|segment| tube.start_of(segment));
                let across = depths.map(|depth| (tube.centre(depth).x, tube.clear_radius(depth)));
                let (left, right) = across
                    .fold((0.0_f32, 0.0_f32), |(left, right), (x, radius)| {
                        (left.min(x - radius), right.max(x + radius))
                    });
                let room = tube.length() / 25.0;
                Self {
                    min: Vec2::new(0.0, left - room),
                    max: Vec2::new(tube.length(), right + room),
                }
            }
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    fn contains(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }
}

pub struct ZonePanel {
    pub zone: ZoneId,
    /// In metres: `(x, z)` on a land, and `(depth, right)` in a tunnel.
    pub shown: Bounds,
    /// In pixels.
    pub frame: Bounds,
    /// Pixels per metre.
    pub scale: f32,
    is_tunnel: bool,
    labels: Vec<(Vec2, String, Colour)>,
}

impl ZonePanel {
    /// As large as fits in `room`.
    pub fn new(level: &Level, zone: ZoneId, shown: Bounds, corner: Vec2, room: Vec2) -> Self {
        let (scale, corner) = ((room / shown.size()).min_element(), corner.round());
        let frame =
            Bounds { min: corner, max: corner + (shown.size() * scale).round().max(Vec2::ONE) };
        let is_tunnel = level[zone].tunnel().is_some();
        Self { zone, shown, frame, scale, is_tunnel, labels: Vec::new() }
    }

    /// A point or a direction as seen from above. A tunnel runs from left to right.
    pub fn top_down(&self, point: Vec3) -> Vec2 {
        if self.is_tunnel { Vec2::new(-point.z, point.x) } else { point.xz() }
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        self.frame.min + (self.top_down(point) - self.shown.min) * self.scale
    }

    pub fn metres(&self, pixel: Vec2) -> Vec2 {
        self.shown.min + (pixel - self.frame.min) / self.scale
    }

    /// Queues a label, unless the same text is already nearby.
    pub fn label(&mut self, at: Vec2, text: String, colour: Colour) {
        let text = elide(&text, MAX_LABEL_CHARS).into_owned();
        let is_duplicate =
            |(other, said, _): &(Vec2, String, _)| *said == text && other.distance(at) < 120.0;
        let is_seen = self.frame.overlaps(Bounds { min: at - 1.0, max: at + 1.0 });
        if is_seen && self.labels.len() < MAX_LABELS && !self.labels.iter().any(is_duplicate) {
            self.labels.push((at, text, colour));
        }
    }

    /// Puts each label in the nearest free space, with a line to what it names.
    pub fn write_labels(&self, image: &mut MapImage) {
        let mark = |(at, ..): &(Vec2, _, _)| Bounds { min: *at - 6.0, max: *at + 6.0 };
        let mut taken: Vec<_> = self.labels.iter().map(mark).collect();
        for (at, text, colour) in &self.labels {
            let size = Vec2::new(image.width_of(text) + 6.0, LINE_HEIGHT);
            let spaces = (0..48).map(|attempt: i32| {
                let rows = (attempt % 12 / 2 + 1) / 2 * if attempt % 4 < 2 { 1 } else { -1 };
                let gap = 14.0 + (attempt / 12) as f32 * 22.0;
                let aside = if attempt % 2 == 0 { gap } else { -gap - size.x };
                let min = (*at + Vec2::new(aside, (rows as f32 - 0.5) * LINE_HEIGHT)).round();
                Bounds { min, max: min + size }
            });
            let is_free = |space: &Bounds| !taken.iter().any(|other| other.overlaps(*space));
            let Some(space) = spaces.filter(|&space| self.frame.contains(space)).find(is_free)
            else {
                continue;
            };
            image.line(*at, at.clamp(space.min, space.max), 0.8, *colour);
            image.paint(space, |_| (BACKGROUND.0, 0.72));
            image.text(space.min + Vec2::X * 3.0, text, *colour);
            taken.push(space);
        }
    }
}
