//! Clipping convex polygons.

use glam::Vec2;
use treadwing::geom::polygon::{clip, fan};

#[test]
fn cutting_a_corner_off_a_square_leaves_five() {
    let square = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let kept = clip(&square, |at| 1.5 - at.x - at.y);
    assert_eq!(kept, [Vec2::ZERO, Vec2::X, Vec2::new(1.0, 0.5), Vec2::new(0.5, 1.0), Vec2::Y]);
    assert_eq!(fan(&kept).count(), 3);
    assert!(clip(&square, |at| at.x - 2.0).is_empty());
}
