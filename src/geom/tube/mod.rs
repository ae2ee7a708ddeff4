//! A tunnel's walls and obstacles.
//!
//! A tube starts at the origin and runs along −Z; `depth` is −z. Its cross-sections all lie in XY
//! planes, so it bends by shearing and never turns back.

mod cast;
mod cross_section;
mod obstacle;
mod wall_box;
mod walls;

pub use cast::Depenetration;
pub use cross_section::triangulate;
pub use obstacle::{Obstacle, ObstacleKind};
pub use wall_box::WallBox;

use cross_section::CrossSection;
use glam::{Vec2, Vec3};
use walls::SegmentWalls;

/// One length of tube. It starts with the previous segment's size, and ends with its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TubeSegment {
    pub length: f32,
    pub sides: u32,
    /// Width and height between the walls. Untwisted, a tube has a flat floor.
    pub size: Vec2,
    /// How far its end is moved from its start.
    pub offset: Vec2,
    /// How far its end is turned from its start, anticlockwise.
    pub twist: f32,
    /// Radians per second, anticlockwise.
    pub spin: f32,
}

#[derive(Clone, Debug)]
pub struct Tube {
    segments: Vec<TubeSegment>,
    segment_walls: Vec<SegmentWalls>,
    /// The depth of each segment's start, and then of the last one's end.
    joints: Vec<f32>,
}

impl Tube {
    /// There must be a segment, and the first and the last must not spin.
    pub fn new(segments: &[TubeSegment]) -> Self {
        let (mut centre, mut size, mut twist) = (Vec3::ZERO, segments[0].size, 0.0);
        let mut segment_walls: Vec<SegmentWalls> = Vec::with_capacity(segments.len());
        let mut joints = vec![0.0];
        for segment in segments {
            let start = CrossSection::new(centre, segment.sides, size, twist);
            centre += segment.offset.extend(-segment.length);
            (size, twist) = (segment.size, twist + segment.twist);
            let end = CrossSection::new(centre, segment.sides, size, twist);
            let mut walls = SegmentWalls::new(start, end, segment.spin);
            if let Some(before) = segment_walls.last_mut() {
                before.join(&mut walls);
            }
            segment_walls.push(walls);
            joints.push(-centre.z);
        }
        Self { segments: segments.to_vec(), segment_walls, joints }
    }

    pub fn length(&self) -> f32 {
        self.joints[self.segments.len()]
    }

    pub fn segments(&self) -> &[TubeSegment] {
        &self.segments
    }

    /// A depth beyond the ends gives the first or the last segment.
    pub fn segment_at(&self, depth: f32) -> usize {
        self.joints[1..self.segments.len()].partition_point(|&joint| joint <= depth)
    }

    /// The depth at which a segment starts. One past the last starts at the tube's end.
    pub fn start_of(&self, segment: usize) -> f32 {
        self.joints[segment]
    }

    /// Beyond either end the centre runs straight on.
    pub fn centre(&self, depth: f32) -> Vec3 {
        let (walls, fraction) = self.locate(depth);
        walls.axis(fraction).extend(-depth)
    }

    /// The radius about the centre that no wall enters, at any time.
    pub fn clear_radius(&self, depth: f32) -> f32 {
        let (walls, fraction) = self.locate(depth);
        walls.clear_radius(fraction)
    }

    /// The outline at each end, about its own centre, anticlockwise.
    pub fn entrance_ring(&self) -> Vec<Vec2> {
        self.segment_walls[0].start.corners.clone()
    }

    pub fn exit_ring(&self) -> Vec<Vec2> {
        self.segment_walls[self.segments.len() - 1].end.corners.clone()
    }

    /// A segment's walls at `time`, facing inwards, each with its side's number (0 is the floor).
    /// The flanges that close gaps to its neighbours are included. Spin rotates a vertex about the
    /// centre of its own cross-section, by `spin * time`.
    pub fn quads(&self, segment: usize, time: f32) -> impl Iterator<Item = (usize, [Vec3; 4])> {
        let walls = &self.segment_walls[segment];
        let turn = walls.turn(time);
        walls.side_quads(turn).chain(walls.flanges(turn))
    }

    /// A segment's colliders at `time`, if it spins and its walls are flat.
    pub fn boxes(&self, segment: usize, time: f32) -> impl Iterator<Item = WallBox> {
        let walls = &self.segment_walls[segment];
        let quads = walls.uses_boxes.then(|| walls.side_quads(walls.turn(time)));
        quads.into_iter().flatten().map(|(_, wall)| WallBox::new(wall))
    }

    fn locate(&self, depth: f32) -> (&SegmentWalls, f32) {
        let walls = &self.segment_walls[self.segment_at(depth)];
        (walls, walls.fraction(-depth).clamp(0.0, 1.0))
    }
}
