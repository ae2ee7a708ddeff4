//! Switches between editing and playing, and records the route of the author's run.

use super::handles::{Anchor, Handle};
use super::line::{self, LINE_USES, SHORTEST_LINE};
use super::{Activity, Editor, Panel, camera};
use crate::app::run::Run;
use crate::app::trial::Route;
use crate::geom::{Pose, angle::direction, angle::heading_of};
use crate::level::{CRAFT_RADIUS, Spot, ZoneId};
use crate::sim::{FormKind, Outcome, Sim};
use glam::Vec3Swizzles;

/// Metres between two points of a route, beyond which the craft was teleported.
pub const JUMP: f32 = 60.0;
/// Metres. A line ends by itself at this length, or this near to the edge that it is heading for.
const LONGEST_LINE: f32 = 5000.0;
const EDGE: f32 = 100.0;
/// Metres from the start within which playing from here is playing from the start.
const NEAR_START: f32 = 40.0;
/// Metres before a selected thing at which play begins.
const RUN_UP: f32 = 110.0;

impl Editor {
    /// Where playing from here begins, unless that is the level's start. With something selected,
    /// it is on the way to that.
    pub fn play_here_start(&self) -> Option<(ZoneId, Pose)> {
        let (zone, level) = (self.eye.zone, &self.scene.level);
        let selected = self.selected().filter(|it| it.zone == zone && self.scene.is_land(zone));
        let pose = match selected {
            Some(handle) if handle.kind == "Start" => return None,
            Some(handle) => self.approach(handle),
            None => camera::play_here_start(&self.eye, &self.scene),
        };
        let start = Spot { zone: ZoneId::SURFACE, position: level.start.position };
        (!start.is_within(NEAR_START, Spot { zone, position: pose.position }))
            .then_some((zone, pose))
    }

    fn approach(&self, Handle { address, anchor, zone, position, heading, .. }: &Handle) -> Pose {
        let way = match (anchor, self.scene.handle(*zone, &address.child("to"))) {
            (Anchor::Path(id, _, along), _) => {
                Some(self.scene.level[*id].path.frame(*along).forward)
            }
            (_, target) => target.map(|target| target.position - *position),
        };
        let heading =
            way.map(|it| heading_of(it.xz())).or(*heading).unwrap_or(self.eye.pose.heading());
        let from =
            self.scene.clamp_to_map(*zone, *position - direction(heading, 0.0) * RUN_UP, 0.0);
        let lowest = self.scene.floor_at(*zone, from).y + 2.0 * CRAFT_RADIUS;
        Pose::angled(from.with_y(from.y.max(lowest)), heading, 0.0, 0.0)
    }

    pub fn start_playing(&mut self, activity: Activity) {
        (self.activity, self.route, self.pointer.gesture) = (activity, Route::default(), None);
    }

    /// Call it after each tick that the author plays. It says whether a line has to end.
    pub fn observe(&mut self, sim: &Sim) -> bool {
        let craft = sim.craft();
        let spot = Spot { zone: craft.zone, position: craft.pose.position };
        if sim.ticks() == 1 {
            self.route = Route::default();
        }
        if self.activity == Activity::FlyingLine {
            let ahead = spot.position + craft.pose.forward() * EDGE;
            let is_cut = self.route.points.last().is_some_and(|last| !last.is_within(JUMP, spot));
            let is_at_edge = self.scene.clamp_to_map(spot.zone, ahead, 0.0) != ahead;
            let has_ended = sim.outcome() != Outcome::Running || craft.form == FormKind::Wrecked;
            if is_cut || is_at_edge || has_ended || self.route.length() > LONGEST_LINE {
                return true;
            }
        }
        self.route.add(sim);
        false
    }

    /// Goes back to editing: where the craft is, or at the start after a run that has ended.
    pub fn resume(&mut self, run: &Run) {
        let (craft, was_line) = (run.sim.craft(), self.activity == Activity::FlyingLine);
        self.activity = Activity::Editing;
        self.show(Panel::Tools);
        let is_usable = was_line && self.route.length() >= SHORTEST_LINE;
        match self.route.points[..] {
            [first, .., last] if is_usable && self.scene.is_land(first.zone) => {
                let way = (last.position - first.position).with_y(0.0);
                let pose = Pose::angled(first.position + way * 0.1, heading_of(way.xz()), 0.0, 0.0);
                let distance = (0.6 * self.route.length()).clamp(camera::DISTANCE, 1000.0);
                self.eye = camera::overlooking(&self.scene, first.zone, pose, distance);
                self.show(Panel::Line);
            }
            _ if was_line => self
                .messages
                .push(format!("A line needs {SHORTEST_LINE} m over land. Fly a longer one.")),
            _ if run.is_over() => self.enter(ZoneId::SURFACE),
            _ => self.overlook(craft.zone, craft.pose),
        }
    }

    pub(super) fn use_line(&mut self, usage: usize) -> Option<()> {
        let (zone, is_first) = (self.route.points.first()?.zone, line::is_empty(&self.scene));
        let line: Vec<_> = self.route.points.iter().map(|it| it.position).collect();
        let made = self.change(|change| change.use_line(zone, &line, LINE_USES[usage].0))?;
        self.show(made.map_or(Panel::Tools, Panel::Selected));
        self.route = Route::default();
        if is_first {
            self.enter(zone);
        }
        Some(())
    }

    /// Sets the medals from a win. They are part of the level, so it returns that run played again.
    pub fn record_win(&mut self, won: &Run) -> Option<Run> {
        self.change(|change| change.set_medals(&won.sim))?;
        self.messages.push("Your win has set this level's medals.".into());
        let mut run = self.new_run(won.sim.setup());
        won.recording().inputs.iter().for_each(|&input| run.tick_with(input));
        Some(run)
    }
}
