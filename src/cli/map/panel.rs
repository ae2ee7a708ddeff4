//! One zone's place on the map, and its labels.

use super::canvas::{Canvas, LINE, PAPER};
use crate::level::{Colour, Level, Space, Zone, ZoneId};
use crate::view::ink::elide;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// More labels than this cannot be read anyway.
const MOST_LABELS: usize = 400;
/// In characters.
pub const LONGEST_LABEL: usize = 60;

#[derive(Clone, Copy)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    /// The whole of a zone, in the coordinates of its plan.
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

pub struct Panel {
    pub zone: ZoneId,
    /// In metres: `(x, z)` on a land, and `(depth, right)` in a tunnel.
    pub shown: Area,
    /// In pixels.
    pub frame: Area,
    /// Pixels to a metre.
    pub scale: f32,
    is_tunnel: bool,
    labels: Vec<(Vec2, String, Colour)>,
}

impl Panel {
    /// As large as fits in `room`.
    pub fn new(level: &Level, zone: ZoneId, shown: Area, corner: Vec2, room: Vec2) -> Self {
        let (scale, corner) = ((room / shown.size()).min_element(), corner.round());
        let frame =
            Area { min: corner, max: corner + (shown.size() * scale).round().max(Vec2::ONE) };
        let is_tunnel = level[zone].tunnel().is_some();
        Self { zone, shown, frame, scale, is_tunnel, labels: Vec::new() }
    }

    /// A point or a direction as seen from above. A tunnel runs from left to right.
    pub fn plan(&self, point: Vec3) -> Vec2 {
        if self.is_tunnel { Vec2::new(-point.z, point.x) } else { point.xz() }
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        self.frame.min + (self.plan(point) - self.shown.min) * self.scale
    }

    pub fn metres(&self, pixel: Vec2) -> Vec2 {
        self.shown.min + (pixel - self.frame.min) / self.scale
    }

    /// Asks for a label. The same words close by need saying only once.
    pub fn label(&mut self, at: Vec2, text: String, colour: Colour) {
        let text = elide(&text, LONGEST_LABEL).into_owned();
        let is_said =
            |(other, said, _): &(Vec2, String, _)| *said == text && other.distance(at) < 120.0;
        let is_seen = self.frame.overlaps(Area { min: at - 1.0, max: at + 1.0 });
        if is_seen && self.labels.len() < MOST_LABELS && !self.labels.iter().any(is_said) {
            self.labels.push((at, text, colour));
        }
    }

    /// Puts each label in the nearest free space, with a line to what it names.
    pub fn write_labels(&self, canvas: &mut Canvas) {
        let mark = |(at, ..): &(Vec2, _, _)| Area { min: *at - 6.0, max: *at + 6.0 };
        let mut taken: Vec<_> = self.labels.iter().map(mark).collect();
        for (at, text, colour) in &self.labels {
            let size = Vec2::new(canvas.width_of(text) + 6.0, LINE);
            let spaces = (0..48).map(|attempt: i32| {
                let rows = (attempt % 12 / 2 + 1) / 2 * if attempt % 4 < 2 { 1 } else { -1 };
                let gap = 14.0 + (attempt / 12) as f32 * 22.0;
                let aside = if attempt % 2 == 0 { gap } else { -gap - size.x };
                let min = (*at + Vec2::new(aside, (rows as f32 - 0.5) * LINE)).round();
                Area { min, max: min + size }
            });
            let is_free = |space: &Area| !taken.iter().any(|other| other.overlaps(*space));
            let Some(space) = spaces.filter(|&space| self.frame.contains(space)).find(is_free)
            else {
                continue;
            };
            canvas.line(*at, at.clamp(space.min, space.max), 0.8, *colour);
            canvas.paint(space, |_| (PAPER.0, 0.72));
            canvas.text(space.min + Vec2::X * 3.0, text, *colour);
            taken.push(space);
        }
    }
}
