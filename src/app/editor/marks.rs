//! What the editor draws over the world, as plain shapes in points.

use super::drag::DragMode;
use super::handles::{Anchor, Handle};
use super::route::JUMP;
use super::{Editor, Panel, convoys, line};
use crate::app::trial::{Hit, Route};
use crate::geom::path::{Path, Trajectory};
use crate::geom::{Pose, angle, sort_by_number};
use crate::level::Spot;
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE, faded};
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// The most points of one path that are drawn, and the most handles.
const PATH_STEPS: f32 = 120.0;
const MAX_HANDLES: usize = 1000;

pub enum Mark {
    /// With its width.
    Line(Vec<Vec2>, f32, Vec4),
    /// With its radius.
    Dot(Vec2, f32, Vec4),
    /// With its direction.
    Arrow(Vec2, Vec2, Vec4),
    Hit(Vec2),
    Problem(Vec2),
}

struct Painter<'a> {
    editor: &'a Editor,
    marks: Vec<Mark>,
}

impl Editor {
    /// From the back to the front.
    pub fn marks(&self) -> Vec<Mark> {
        let mut painter = Painter { editor: self, marks: Vec::new() };
        painter.paths();
        painter.last_run();
        painter.convoys();
        painter.handles();
        painter.marks
    }

    /// The names of what is in view, the most important first.
    pub fn labels(&self) -> Vec<(Vec3, String)> {
        // No label hides the selected handle or its knobs.
        let selected = self.dragged().or(self.selected());
        let selected = selected.and_then(|it| self.on_screen(it.position));
        let is_clear = |at: Vec2| selected.is_none_or(|selected| selected.distance(at) > 60.0);
        let handles = self.visible_handles().filter(|(it, at)| it.is_labelled() && is_clear(*at));
        let mut labels: Vec<_> = handles.map(|(it, _)| (it.position, it.label.clone())).collect();
        sort_by_number(&mut labels, |(at, _)| at.distance(self.eye.pose.position));
        labels.extend(self.hits().map(|(cause, at)| (at.position, format!("Hit: {cause:?}"))));
        labels.extend(self.play_here_arrow().map(|pose| (pose.position, "Play here".into())));
        labels
    }

    fn play_here_arrow(&self) -> Option<Pose> {
        let is_idle = matches!(self.panel, Panel::Tools | Panel::Selected(_));
        self.play_here_start().filter(|_| is_idle && self.dragged().is_none()).map(|(_, pose)| pose)
    }

    /// The pilots' routes, while a test is shown.
    fn trial_routes(&self) -> impl Iterator<Item = &Route> {
        self.trial.iter().flat_map(|trial| &trial.attempts).map(|it| &it.route)
    }

    fn hits(&self) -> impl Iterator<Item = &Hit> {
        let routes = [&self.route].into_iter().chain(self.trial_routes());
        routes.flat_map(|it| &it.hits).filter(|(_, at)| at.zone == self.eye.zone)
    }
}

fn colour_of(handle: &Handle) -> Vec4 {
    match &*handle.kind {
        "Convoy" | "Enemy" | "Boss" | "Trigger" | "Arena" => RED,
        "Gem" | "Gate" | "Along" | "Race" => GOLD,
        "Start" | "Rail" | "Spring" | "Target" | "Mouth" | "Checkpoint" => CYAN,
        "Node" => WHITE,
        _ => STEEL,
    }
}

impl Painter<'_> {
    /// It is broken where it is behind the camera or lost in the haze.
    fn line(&mut self, points: impl Iterator<Item = Vec3>, width: f32, colour: Vec4) {
        let shown: Vec<_> = points.map(|it| self.editor.in_view(it, 1.0)).collect();
        for stretch in shown.split(Option::is_none).filter(|it| it.len() > 1) {
            let mut points: Vec<_> = stretch.iter().flatten().copied().collect();
            points.dedup_by(|a, b| a.distance(*b) < 1.0);
            self.marks.push(Mark::Line(points, width, colour));
        }
    }

    fn path(&mut self, path: &Path, shift: Vec3, width: f32, colour: Vec4) {
        let steps = (path.length() / 12.0).clamp(8.0, PATH_STEPS).ceil();
        let at = |step| path.position(path.length() * step as f32 / steps) + shift;
        self.line((0..=steps as usize).map(at), width, colour);
    }

    fn flight(&mut self, flight: Trajectory, width: f32) {
        let at = |step| flight.position(flight.duration * step as f32 / 24.0);
        self.line((0..=24).map(at), width, CYAN);
    }

    fn mark(&mut self, spot: Spot, mark: impl FnOnce(Vec2) -> Mark) {
        let at = self.editor.on_screen(spot.position).filter(|_| spot.zone == self.editor.eye.zone);
        self.marks.extend(at.map(mark));
    }

    fn arrow(&mut self, pose: Pose, colour: Vec4) {
        let [at, ahead] = [Vec3::ZERO, Vec3::NEG_Z].map(|it| self.editor.on_screen(pose.point(it)));
        if let (Some(at), Some(ahead)) = (at, ahead) {
            self.marks.push(Mark::Arrow(at, (ahead - at).normalize_or_zero(), colour));
        }
    }

    fn paths(&mut self) {
        let (level, zone) = (&self.editor.scene.level, self.editor.eye.zone);
        for named in level.paths.iter().filter(|it| it.zone == zone) {
            self.path(&named.path, Vec3::ZERO, 1.5, faded(WHITE, 0.75));
        }
        for spring in level.springs.iter().filter(|it| it.zone == zone) {
            self.flight(spring.flight, 2.0);
        }
    }

    fn route(&mut self, route: &Route, width: f32, colour: Vec4) {
        let zone = self.editor.eye.zone;
        let stretches = route.points.chunk_by(|a, b| a.is_within(JUMP, *b));
        for stretch in stretches.filter(|it| it[0].zone == zone) {
            self.line(stretch.iter().map(|it| it.position), width, colour);
        }
    }

    fn last_run(&mut self) {
        let editor = self.editor;
        editor.trial_routes().for_each(|route| self.route(route, 2.0, STEEL));
        let width = if matches!(editor.panel, Panel::Line) { 5.0 } else { 2.5 };
        self.route(&editor.route, width, GOLD);
        editor.hits().for_each(|&(_, at)| self.mark(at, Mark::Hit));
        let index = editor.seconds as usize * Route::POINTS_PER_SECOND as usize;
        if let Some(&craft) = editor.route.points.get(index).filter(|_| index > 0) {
            self.mark(craft, |at| Mark::Dot(at, 6.0, GOLD));
        }
        if let Panel::Placing(_, Some(first)) = editor.panel {
            self.mark(first.spot, |at| Mark::Dot(at, 9.0, CYAN));
        }
        if let Some(pose) = editor.play_here_arrow() {
            self.arrow(pose, GOLD);
        }
    }

    fn convoys(&mut self) {
        let (scene, seconds) = (&self.editor.scene, self.editor.seconds);
        for convoy in &scene.level.convoys {
            for tank in convoys::tanks_at(&scene.level, &scene.tuning, convoy, seconds) {
                self.mark(tank, |at| Mark::Dot(at, 3.5, RED));
            }
        }
    }

    fn handles(&mut self) {
        let editor = self.editor;
        for (handle, at) in editor.visible_handles().take(MAX_HANDLES) {
            let radius = if handle.kind == "Node" { 4.5 } else { 6.0 };
            self.marks.push(Mark::Dot(at, radius, colour_of(handle)));
            self.marks.extend(editor.scene.problem_of(&handle.address).map(|_| Mark::Problem(at)));
        }
        let Some(was) = editor.selected().filter(|it| it.zone == editor.eye.zone) else { return };
        let now = editor.dragged().unwrap_or(was);
        if editor.dragged().is_some() {
            self.preview(was, now);
        }
        let floor = editor.scene.floor_at(now.zone, now.position);
        self.line([now.position, floor].into_iter(), 1.5, WHITE);
        let Some(at) = editor.on_screen(now.position) else { return };
        for (mode, knob) in editor.knobs(now) {
            let colour = if mode == DragMode::Raise { WHITE } else { CYAN };
            self.marks.push(Mark::Line(vec![at, knob], 1.5, colour));
            self.marks.push(Mark::Arrow(knob, (knob - at).normalize_or_zero(), colour));
        }
        self.marks.extend([Mark::Dot(at, 12.0, WHITE), Mark::Dot(at, 7.0, colour_of(now))]);
    }

    /// The path or the flight that a drag will give.
    fn preview(&mut self, was: &Handle, now: &Handle) -> Option<()> {
        let scene = &self.editor.scene;
        let arc = |from: Vec3, to: Vec3| Trajectory::timed(from, to, 1.0, from.distance(to));
        match (&was.anchor, &*was.kind) {
            (&Anchor::Flight(from), _) => self.flight(arc(from, now.position), 4.0),
            (_, "Spring") => {
                let target = scene.handle(was.zone, &was.address.child("to"))?;
                self.flight(arc(now.position, target.position), 4.0);
            }
            (_, "Node") => {
                let list = was.address.parent();
                let nodes = scene.handles.iter().filter(|it| it.kind == "Node");
                let nodes = nodes.filter(|it| it.address.parent() == list);
                let moved = nodes.map(|it| if it.address == was.address { now } else { it });
                self.path(&line::path_through(moved.map(|it| it.position))?, Vec3::ZERO, 3.0, CYAN);
            }
            _ if was.slides() => {}
            (Anchor::Path(id, ..), _) => {
                self.path(&scene.level[*id].path, now.position - was.position, 3.0, CYAN)
            }
            _ => {
                let radius = scene.texts.number(&was.address.child("radius"))?;
                let around = (0..=32).map(|step| angle::direction(step as f32 * TAU / 32.0, 0.0));
                self.line(around.map(|it| now.position + it * radius), 2.0, CYAN);
            }
        }
        Some(())
    }
}
