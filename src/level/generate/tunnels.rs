//! The tunnels between legs.

use super::route::{MapPoint, RouteLeg, list};
use super::text::block;
use super::{Generator, LEAD_IN};
use crate::geom::tube::ObstacleKind;
use rand::Rng;

/// Metres beyond a valley's end at which a mouth meets the foot of its bank.
pub const SET_BACK: f32 = 50.0;

pub const PATTERNS: [&str; 4] = ["Stripes", "Checks", "Ribs", "Spiral"];

impl Generator<'_> {
    pub(super) fn tunnel_between(&mut self, leg: &RouteLeg, next: &RouteLeg) {
        let exit = next.at(-SET_BACK, 0.0);
        let summit = MapPoint((leg.at(leg.length() + SET_BACK, 0.0).0 + exit.0) / 2.0);
        let (height, pitch) = (self.random_whole(12, 20) * 10.0, self.random_whole(5, 15));
        self.text.peaks.push(format!("Peak(at: {summit}, radius: 380, height: {height})"));
        self.tunnel(leg, &format!("(at: {exit}, heading: {}, pitch: {pitch})", next.heading(0.0)));
        self.swells_on(&next.name, 150.0, LEAD_IN, "");
    }

    /// A tunnel from the end of a leg, with the goal of passing it.
    pub(super) fn tunnel(&mut self, leg: &RouteLeg, exit: &str) {
        let (name, end) = (self.text.next_tunnel(), leg.length());
        let (at, heading, pitch) =
            (leg.at(end + SET_BACK, 0.0), leg.heading(end), self.random_whole(-20, -5));
        let (runs, things) = self.runs();
        let fields = [
            format!("entrance: (at: {at}, heading: {heading}, pitch: {pitch})"),
            format!("exit: {exit}"),
            format!("patterns: {}", list([self.pick(&PATTERNS), self.pick(&PATTERNS)])),
            block("segments: [", &runs, ']'),
            block("things: [", &things, ']'),
        ];
        self.text.tunnels.push(block(&format!("{name:?}: ("), &fields, ')'));
        self.landmarks(leg, end - 10.0);
        let sentry = leg.at(end - 40.0, self.pick(&[-36.0, 36.0]));
        self.text.thing(format!("Enemy(kind: Turret, at: {sentry})"));
        self.text.goal(&format!("Pass({name:?})"), "Dive into the tunnel");
    }

    /// Runs of 120 m, each with a spin, a drone or an obstacle, between plain ends; and their things.
    fn runs(&mut self) -> (Vec<String>, Vec<String>) {
        let (sides, light) = (self.pick(&[6, 8, 8, 10, 12]), self.pick(&["Steady", "Chasing"]));
        let mut runs =
            vec![format!("(repeat: 4, sides: {sides}, width: 26, height: 26, light: {light})")];
        let mut things = vec!["Gem(at: (0, 0, 60))".to_owned()];
        for index in 0..self.random.random_range(3..=5) {
            let (right, up, depth) =
                (self.random_whole(-4, 4), self.random_whole(-3, 2), 80 + 120 * index);
            let bend = format!("repeat: 6, offset: ({right}, {up})");
            runs.push(match self.random.random_range(0..6) {
                0 if index > 0 => {
                    format!("({bend}, spin: {}, light: Flickering)", self.pick(&[-35, 35]))
                }
                1 if index > 0 => {
                    things.push(format!("Enemy(kind: Drone, at: ({right}, {up}, {}))", depth + 80));
                    format!("({bend}, spin: 0)")
                }
                _ => {
                    let kind = self.pick(&ObstacleKind::ALL);
                    let turn = self.random_whole(0, 3) * 90.0;
                    format!("({bend}, spin: 0, light: {light}, obstacle: {kind:?}, turn: {turn})")
                }
            });
        }
        runs.push("(repeat: 4, offset: (0, 0), spin: 0, light: Steady)".to_owned());
        (runs, things)
    }
}
