//! What is drawn over the world during play. It keeps clear of the thumbs.

mod combat;
mod gauges;
mod goal_indicator;
mod landing;
mod layout;
mod messages;
mod popups;
mod speed;
mod timing;

pub use combat::unseen_attacks;
pub use goal_indicator::GoalIndicator;
pub use landing::LandingMarker;
pub use layout::{clear_area, gauge_opacity, subjects};
pub use timing::time;

use super::Eye;
use super::canvas::Canvas2d;
use super::zone_links;
use crate::level::Spot;
use crate::sim::{BodySnapshot, DT, Sim};
use combat::CombatIndicators;
use gauges::Gauges;
use glam::{Vec2, Vec3, Vec4};
use macroquad::math::Rect;
use messages::Messages;
use popups::Popups;
use speed::SpeedGauge;

/// The names that prompts use for the controls of the current device.
#[derive(Clone, Copy, Debug)]
pub struct ControlNames<'a> {
    pub fire: &'a str,
    pub boost: &'a str,
    pub steer: &'a str,
    pub up: &'a str,
    pub down: &'a str,
}

/// What the HUD needs to know of a frame, besides the simulation.
#[derive(Clone, Copy, Debug)]
pub struct HudParams<'a> {
    pub eye: Eye,
    pub alpha: f32,
    pub names: ControlNames<'a>,
    /// Seconds behind the ghost.
    pub ghost_gap: Option<f32>,
    /// The ghost's name, and its score by now.
    pub ghost_score: Option<(&'a str, u32)>,
    pub flashes: bool,
    /// Logical pixels that the touch controls take from each bottom corner, across and up.
    pub touch_extent: f32,
}

#[derive(Default)]
pub struct Hud {
    goal_indicator: GoalIndicator,
    gauges: Gauges,
    messages: Messages,
    combat: CombatIndicators,
    popups: Popups,
    landing: LandingMarker,
    speed: SpeedGauge,
}

impl Hud {
    /// At every start and restart.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// After every tick.
    pub fn tick(&mut self, sim: &Sim) {
        self.goal_indicator.tick(sim);
        self.gauges.tick(sim);
        self.messages.tick(sim);
        self.combat.tick(sim);
        self.popups.tick(sim);
        self.landing.tick(sim);
        self.speed.tick(sim);
    }

    pub fn draw(&self, canvas: &mut Canvas2d, sim: &Sim, params: &HudParams) {
        let (craft, eye) = params.craft(sim);
        self.landing.draw(canvas, sim, &eye, craft);
        self.speed.draw_beside(canvas, sim, &eye, craft, params.flashes);
        self.combat.draw(canvas, sim, params, &eye, craft);
        self.goal_indicator.draw(canvas, &eye, craft, params.arrow_area(canvas));
        self.popups.draw(canvas, &eye, craft);
        let on_screen = |it: &BodySnapshot| world_to_screen(&eye, it.centre, canvas.size());
        let subjects: Vec<_> = subjects(sim).iter().filter_map(on_screen).collect();
        canvas.opacity = gauge_opacity(canvas.safe_area(), &subjects);
        self.gauges.draw(canvas, sim, params, &self.speed);
        canvas.opacity = 1.0;
        self.messages.draw(canvas, sim, params, &subjects);
    }
}

/// Where a point in the eye's zone shows on a screen of `size`, unless it is behind the eye.
pub fn world_to_screen(eye: &Eye, point: Vec3, size: Vec2) -> Option<Vec2> {
    let local = eye.pose.inverse().point(point);
    (local.z < -0.1)
        .then(|| (Vec2::new(local.x, -local.y) / (eye.tan_half_fov * -local.z) + 1.0) * size / 2.0)
}

/// Colours the left and right edges of the picture.
fn edge_glow(canvas: &mut Canvas2d, colour: Vec4) {
    let (size, clear) = (canvas.size(), colour.with_w(0.0));
    let depth = size.x * 0.12;
    if colour.w > 0.0 {
        canvas.gradient(Rect::new(0.0, 0.0, depth, size.y), [colour, clear, clear, colour]);
        canvas.gradient(
            Rect::new(size.x - depth, 0.0, depth, size.y),
            [clear, colour, colour, clear],
        );
    }
}

impl HudParams<'_> {
    /// Where an arrow can be seen.
    fn arrow_area(&self, canvas: &Canvas2d) -> Rect {
        match self.touch_extent / canvas.scale() {
            0.0 => canvas.safe_area(),
            extent => clear_area(canvas.safe_area(), extent, 1.0),
        }
    }

    /// The eye, in the coordinates of the zone that `spot` is in.
    fn eye_in(&self, sim: &Sim, spot: Spot) -> Eye {
        let transform =
            zone_links::transform_between(sim.level(), self.eye.zone, spot.zone, spot.position);
        Eye { zone: spot.zone, pose: transform.unwrap_or_default() * self.eye.pose, ..self.eye }
    }

    /// The craft's place between ticks, and the eye in the same zone.
    fn craft(&self, sim: &Sim) -> (Vec3, Eye) {
        let craft = sim.craft();
        let position = craft.last.position.lerp(craft.pose.position, self.alpha);
        (position, self.eye_in(sim, Spot { zone: craft.zone, position }))
    }
}

/// Falls from 1 to 0 after something has happened.
#[derive(Clone, Copy, Default)]
struct FadeTimer(f32);

impl FadeTimer {
    fn tick(&mut self, happened: bool, seconds: f32) {
        self.0 = if happened { 1.0 } else { (self.0 - DT / seconds).max(0.0) };
    }
}

/// Such as `48,200`.
pub fn with_commas(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
