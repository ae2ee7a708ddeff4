//! The free camera, kept over the land and moved by pointing as well as by keys.

use super::scene::Scene;
use crate::app::controls::Controls;
use crate::app::tools::free_camera;
use crate::geom::{Pose, angle};
use crate::level::ZoneId;
use crate::view::Eye;
use glam::{Vec2, Vec3};

/// Radians: the camera's usual pitch, and how far below the middle of the picture its focus is.
const PITCH: f32 = -0.66;
const FOCUS_DIP: f32 = 0.2;
/// Metres from the focus, at first.
pub const DISTANCE: f32 = 450.0;
/// Metres over the ground. Any higher, and the haze hides the land.
const HEIGHTS: [f32; 2] = [8.0, 900.0];
/// Metres over the focus at which play begins.
const PLAY_HEIGHT: f32 = 25.0;

pub fn field_of_view(window: Vec2) -> Vec2 {
    window / window.min_element().max(1.0) * 0.5
}

/// A camera whose focus is on the ground below `pose`, `distance` metres away.
pub fn overlooking(scene: &Scene, zone: ZoneId, pose: Pose, distance: f32) -> Eye {
    let (heading, back) = (pose.heading(), scene.level[zone].land().map_or(30.0, |_| distance));
    let position =
        scene.floor_at(zone, pose.position) - angle::direction(heading, PITCH - FOCUS_DIP) * back;
    let pose = Pose::angled(position, heading, PITCH, 0.0);
    let mut eye = Eye { zone, pose, tan_half_fov: Vec2::splat(0.5) };
    constrain(&mut eye, scene);
    eye
}

/// What the camera turns about and zooms in on.
pub fn focus(eye: &Eye, scene: &Scene) -> Vec3 {
    let (from, ray) = (eye.pose.position, eye.pose.vector(angle::direction(0.0, -FOCUS_DIP)));
    let Some(land) = scene.level[eye.zone].land() else { return from + eye.pose.forward() * 30.0 };
    land.floor
        .cast(from, from + ray * 5.0 * DISTANCE, 0.0)
        .map_or(from + ray * DISTANCE, |hit| hit.centre)
}

/// Where playing from here begins.
pub fn play_here_start(eye: &Eye, scene: &Scene) -> Pose {
    let mut position = eye.pose.position;
    if scene.is_land(eye.zone) {
        let focus = scene.clamp_to_map(eye.zone, focus(eye, scene), 0.0);
        position = scene.floor_at(eye.zone, focus) + Vec3::Y * PLAY_HEIGHT;
    }
    Pose::angled(position, eye.pose.heading(), 0.0, 0.0)
}

/// The metres that one point of a window this high covers at `point`.
pub fn metres_per_point(eye: &Eye, point: Vec3, window_height: f32) -> f32 {
    (point - eye.pose.position).dot(eye.pose.forward()).max(1.0) * 2.0 * eye.tan_half_fov.y
        / window_height
}

/// Moves it by the keys: horizontally, and faster the further away its focus is.
pub fn fly(eye: &mut Eye, scene: &Scene, controls: &Controls, seconds: f32) {
    let pace = (focus(eye, scene).distance(eye.pose.position) / 100.0).max(1.0);
    free_camera::fly(eye, &scene.level, controls, Vec2::ZERO, seconds, Some(pace));
    constrain(eye, scene);
}

/// Drags the ground by so many metres, right and down the screen.
pub fn pan(eye: &mut Eye, scene: &Scene, by: Vec2) {
    let slant = angle::sin(FOCUS_DIP - angle::pitch_of(eye.pose.forward())).max(0.3);
    eye.pose.position +=
        angle::direction(eye.pose.heading(), 0.0) * by.y / slant - eye.pose.right() * by.x;
    constrain(eye, scene);
}

/// Multiplies the distance to `towards`, unless that would leave the range of heights.
pub fn zoom(eye: &mut Eye, scene: &Scene, towards: Vec3, factor: f32) {
    let position = towards.lerp(eye.pose.position, factor);
    if position.y - scene.floor_at(eye.zone, position).y < HEIGHTS[1] {
        eye.pose.position = position;
        constrain(eye, scene);
    }
}

/// By radians of heading and of pitch.
pub fn orbit(eye: &mut Eye, scene: &Scene, by: Vec2) {
    let (centre, pitch) = (focus(eye, scene), angle::pitch_of(eye.pose.forward()));
    let tilt = (pitch - by.y).clamp(-1.35, -0.05) - pitch;
    let rotation = eye.pose.rotation;
    let turn = angle::rotation_y(-by.x) * rotation * angle::rotation_x(tilt) * rotation.conjugate();
    let position = centre + turn * (eye.pose.position - centre);
    eye.pose = Pose::angled(position, eye.pose.heading() + by.x, pitch + tilt, 0.0);
    constrain(eye, scene);
}

/// Keeps it near the map and within its heights, or in a tunnel on the centre line.
fn constrain(eye: &mut Eye, scene: &Scene) {
    let at = eye.pose.position;
    if let Some(tunnel) = scene.level[eye.zone].tunnel() {
        let depth = (-at.z).clamp(1.0, tunnel.tube.length().max(2.0) - 1.0);
        let [here, ahead] = [depth, depth + 30.0].map(|it| tunnel.tube.centre(it).with_z(-it));
        eye.pose = Pose::looking(here, ahead - here, Vec3::Y);
        return;
    }
    let at = scene.clamp_to_map(eye.zone, at, -2.0 * HEIGHTS[1]);
    let ground = scene.floor_at(eye.zone, at).y;
    eye.pose.position = at.with_y(at.y.clamp(ground + HEIGHTS[0], ground + 1.5 * HEIGHTS[1]));
}
