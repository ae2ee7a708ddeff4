//! Which zones are in view through which mouths.

use crate::scene::{QUIET_TUNNEL, built_in, eye, surface_eye, typed};
use glam::{Vec2, Vec3};
use std::sync::Arc;
use treadwing::geom::Pose;
use treadwing::level::{Level, ZoneId};
use treadwing::view::portals::{PortalNode, Portals};
use treadwing::view::{Eye, Frustum, Quality};

fn build_tree(level: &Arc<Level>, eye: Eye) -> PortalNode {
    let reach = level[eye.zone].palette.sight;
    Portals::new(level.clone()).build_tree(Frustum::new(
        eye,
        Vec2::new(1280.0, 720.0),
        0.0,
        Quality::Low,
        reach,
    ))
}

/// One tunnel for each list of segments, side by side, with entrances that face south.
fn tunnels(segments: &[&str]) -> Arc<Level> {
    let tunnel = |(index, segments)| {
        let x = 400 + 150 * index;
        format!(
            r#""t{index}": (segments: [{segments}], entrance: (at: ({x}, 700), pitch: 0), exit: (at: ({x}, 300), pitch: 0)),"#
        )
    };
    let tunnels: String = segments.iter().enumerate().map(tunnel).collect();
    typed(&format!("terrain: (source: Flat(size: (1200, 1200))), tunnels: {{{tunnels}}}"))
}

fn before(level: &Level, mouth: usize, metres: f32) -> Eye {
    eye(ZoneId::SURFACE, level.mouths[mouth].pose * Pose::at(Vec3::Z * metres))
}

#[test]
fn the_closer_of_two_mouths_has_the_interior_and_the_other_a_cover() {
    let level = built_in(QUIET_TUNNEL);
    let [entrance, exit] = [0, 1].map(|mouth| level.mouths[mouth].pose.position);
    for (near, far) in [(entrance, exit), (exit, entrance)] {
        let node = build_tree(&level, surface_eye(near + Vec3::new(0.0, 30.0, 300.0), near));
        assert_eq!((node.children.len(), node.covers.len()), (1, 1));
        assert_eq!(node.children[0].0.pose.position, near);
        assert_eq!(node.covers[0].0.pose.position, far);
    }
}

#[test]
fn a_far_mouths_cover_fades_into_its_tunnel() {
    let level = tunnels(&["(repeat: 9)"]);
    let opacity = |metres| {
        let node = build_tree(&level, before(&level, 0, metres as f32));
        let opacity = node.covers.first().map_or(0.0, |cover| cover.1);
        assert_eq!(node.children.is_empty(), opacity == 1.0, "at {metres} m");
        opacity
    };
    let opacities: Vec<_> = (300..1000).step_by(5).map(opacity).collect();
    assert_eq!((opacities[0], opacities[opacities.len() - 1]), (0.0, 1.0));
    assert!(opacities.windows(2).all(|pair| (0.0..0.1).contains(&(pair[1] - pair[0]))));
}

#[test]
fn several_tunnels_are_in_view_at_once() {
    let level = tunnels(&["(repeat: 9)"; 3]);
    assert_eq!(build_tree(&level, before(&level, 2, 300.0)).children.len(), 3);
}

#[test]
fn a_straight_tunnel_is_seen_through_however_long_and_a_bend_closes_the_view() {
    let level = tunnels(&[
        "(repeat: 300, length: 20)",
        "(repeat: 3), (repeat: 20, offset: (9, 0)), (repeat: 200, offset: (0, 0))",
    ]);
    let straight = &build_tree(&level, before(&level, 0, 20.0)).children[0].1;
    assert_eq!(straight.visible.segments, 0..300);
    assert_eq!(straight.children[0].1.frustum.zone, ZoneId::SURFACE);
    let bent = &build_tree(&level, before(&level, 2, 20.0)).children[0].1;
    assert!(bent.visible.segments.end < 40 && bent.children.is_empty());
}

#[test]
fn from_inside_the_land_is_seen_beyond_the_exit_and_back_through_the_entrance() {
    let level = tunnels(&["(repeat: 9)"]);
    for (mouth, forward) in [(&level.mouths[0], Vec3::Z), (&level.mouths[1], Vec3::NEG_Z)] {
        let inside = Pose::looking(Vec3::NEG_Z * 90.0, forward, Vec3::Y);
        let node = build_tree(&level, eye(mouth.tunnel, inside));
        assert_eq!(node.children.len(), 1);
        assert!(node.children[0].1.frustum.focus.distance(mouth.pose.position) < 0.01);
    }
}
