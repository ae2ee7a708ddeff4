//! Which terrain a crater invalidates.

use glam::{IVec2, UVec2, Vec2};
use treadwing::geom::ground::Ground;
use treadwing::view::terrain::dirty_rect::DirtyRect;

#[test]
fn a_crater_touches_only_its_own_vertices_and_their_mirrors() {
    let old = Ground::from_fn(UVec2::splat(129), 8.0, |_| 20.0);
    let mut new = old.clone();
    new.dig(Vec2::new(80.0, 400.0), 12.0, 3.0);
    let dirty = DirtyRect::between(&old, &new);
    let touches = |x, z| dirty.iter().any(|it| it.touches([IVec2::new(x, z); 2]));
    assert!(touches(10, 50) && touches(-10, 50) && touches(246, -50) && touches(266, 206));
    assert!(!touches(16, 50) && !touches(10, 44) && !touches(138, 50));
    assert!(DirtyRect::between(&new, &new.clone()).is_empty());
}
