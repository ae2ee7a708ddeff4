//! The geometry of a track mark (a print or a trail segment), and whether it has ground under it.

use crate::geom::{angle, ground::Ground};
use crate::sim::prints::{GAUGE, PITCH, Print, TRACK_WIDTH, TrailSegment};
use glam::Vec2;

/// Metres by which a mouth's rim may differ from the heights that the shader drapes marks on.
const RIM_TOLERANCE: f32 = 0.5;

/// The cosine of 18°.
const SAME_DIRECTION_COSINE: f32 = 0.95;

pub trait TrackMark: Copy {
    /// Metres from its place to its furthest corner.
    const RADIUS: f32;

    fn place(&self) -> Vec2;

    fn outline(&self) -> impl Iterator<Item = Vec2>;

    /// From its back to its front.
    fn span(&self) -> Vec2;

    /// Whether it lies over the middle of an older mark, within `rut` metres, going the same way.
    fn covers(&self, older: &Self, rut: f32) -> bool {
        let (span, offset) = (self.span(), older.place() - self.place());
        // A little extra length bridges the gaps between marks on the outside of a bend.
        offset.dot(span).abs() < 0.6 * span.length_squared()
            && offset.perp_dot(span).abs() < rut * span.length()
            && span.normalize().dot(older.span().normalize()) > SAME_DIRECTION_COSINE
    }

    /// False if any of it is over a mouth, or in the air beside one.
    fn lies_on(&self, ground: &Ground) -> bool {
        let cells = [-Self::RADIUS, Self::RADIUS].map(|out| ground.cell_at(self.place() + out));
        let mut holes = ground.holes().iter();
        !holes.any(|cut| (cells[1].cmpge(cut.min) & cells[0].cmplt(cut.max)).all())
            || self.outline().all(|at| is_solid(ground, at))
    }
}

impl TrackMark for Print {
    const RADIUS: f32 = TRACK_WIDTH;

    fn place(&self) -> Vec2 {
        self.position
    }

    fn span(&self) -> Vec2 {
        self.facing * PITCH
    }

    fn outline(&self) -> impl Iterator<Item = Vec2> {
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
        corners
            .into_iter()
            .map(|corner| self.position + self.facing.rotate(corner * TRACK_WIDTH / 2.0))
    }
}

impl TrackMark for TrailSegment {
    const RADIUS: f32 = TrailSegment::LONGEST / 2.0 + GAUGE;

    fn place(&self) -> Vec2 {
        self.from.position.midpoint(self.to.position)
    }

    fn span(&self) -> Vec2 {
        self.to.position - self.from.position
    }

    fn outline(&self) -> impl Iterator<Item = Vec2> {
        [self.from.position, self.place(), self.to.position].into_iter()
    }
}

/// Whether the real surface is where the grid alone would put it.
fn is_solid(ground: &Ground, at: Vec2) -> bool {
    let height = ground.grid_height(at);
    let [above, below] = [RIM_TOLERANCE, -RIM_TOLERANCE].map(|by| angle::lift(at, height + by));
    ground.cast(above, below, 0.0).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Pose;
    use glam::{UVec2, Vec3};
    use std::f32::consts::{FRAC_PI_2, TAU};

    const CENTRE: Vec2 = Vec2::splat(400.0);

    /// The distances south of a mouth, which faces south, at which a print is shown.
    fn shown(pitch: f32) -> Vec<i32> {
        let mut ground = Ground::from_fn(UVec2::splat(101), 8.0, |_| 50.0);
        let ring: Vec<_> =
            (0..8).map(|side| Vec2::from_angle(TAU * (side as f32 + 0.5) / 8.0) * 12.0).collect();
        let centre = angle::lift(CENTRE, 50.0) + Vec3::Y * 11.0 * angle::cos(pitch);
        ground.cut_hole(Pose::angled(centre, 0.0, pitch, 0.0), &ring).unwrap();
        let print =
            |south: i32| Print { position: CENTRE + Vec2::Y * south as f32, facing: Vec2::NEG_Y };
        (-60..60).filter(|&south| print(south).lies_on(&ground)).collect()
    }

    #[test]
    fn prints_lead_up_to_a_mouth_and_do_not_cross_it() {
        let level = shown(0.0);
        assert!((3..60).all(|south| level.contains(&south)) && !level.contains(&0), "{level:?}");
        let shaft = shown(-FRAC_PI_2);
        assert!(shaft.iter().all(|south| south.abs() > 11), "{shaft:?}");
        assert!(shaft.contains(&30) && shaft.contains(&-30));
    }
}
