//! What the editor draws over the world, as plain shapes in points.

use super::drag::Grip;
use super::handles::{Anchor, Handle};
use super::route::JUMP;
use super::{Editor, Panel, convoys, line};
use crate::app::trial::{Hit, Route};
use crate::geom::path::{Path, Trajectory};
use crate::geom::sort_by_number;
use crate::geom::{Pose, angle};
use crate::level::Spot;
use crate::view::canvas::colour::{CYAN, GOLD, RED, STEEL, WHITE, faded};
use glam::{Vec2, Vec3, Vec4};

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
        let mut handles: Vec<_> =
            self.visible_handles().map(|(it, _)| it).filter(|it| it.is_labelled()).collect();
        let distance = |it: &Handle| it.position.distance(self.eye.pose.position);
        sort_by_number(&mut handles, |it| distance(it));
        let hits = self.hits().map(|(cause, at)| (at.position, format!("Hit: {cause:?}")));
        let here = self.here().filter(|_| {
            matches!(self.panel, Panel::Tools | Panel::Selected(_)) && self.dragged().is_none()
        });
        // No label hides the selected handle or its knobs.
        let selected =
            self.dragged().or(self.selected()).and_then(|it| self.on_screen(it.position));
        let is_clear = |it: &Handle| {
            selected.zip(self.on_screen(it.position)).is_none_or(|(a, b)| a.distance(b) > 60.0)
        };
        handles.retain(|it| is_clear(it));
        let labels = handles.into_iter().map(|it| (it.position, it.label.clone())).chain(hits);
        labels.chain(here.map(|(_, pose)| (pose.position, "Play here".into()))).collect()
    }

    /// Of the last run, or while they are shown of the pilots' runs.
    fn hits(&self) -> impl Iterator<Item = &Hit> {
        let pilots =
            self.trial.iter().flat_map(|trial| &trial.attempts).flat_map(|it| &it.route.hits);
        self.route.hits.iter().chain(pilots).filter(|(_, at)| at.zone == self.eye.zone)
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
        let (editor, size) = (self.editor, self.editor.viewport.size);
        let sight = editor.scene.level[editor.eye.zone].palette.sight;
        let shown = |point: Vec3| {
            let is_near = point.distance(editor.eye.pose.position) < sight;
            editor.on_screen(point).filter(|at| is_near && at.clamp(-size, 2.0 * size) == *at)
        };
        for stretch in
            points.map(shown).collect::<Vec<_>>().split(Option::is_none).filter(|it| it.len() > 1)
        {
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
        self.line(
            (0..=24).map(|step| flight.position(flight.duration * step as f32 / 24.0)),
            width,
            CYAN,
        );
    }

    fn mark(&mut self, spot: Spot, mark: impl FnOnce(Vec2) -> Mark) {
        let at = self.editor.on_screen(spot.position).filter(|_| spot.zone == self.editor.eye.zone);
        self.marks.extend(at.map(mark));
    }

    fn arrow(&mut self, pose: Pose, colour: Vec4) {
        let [at, ahead] = [Vec3::ZERO, Vec3::NEG_Z].map(|it| self.editor.on_screen(pose.point(it)));
        self.marks.extend(
            at.zip(ahead)
                .map(|(at, ahead)| Mark::Arrow(at, (ahead - at).normalize_or_zero(), colour)),
        );
    }

    fn paths(&mut self) {
        let (level, zone) = (&self.editor.scene.level, self.editor.eye.zone);
        for named in level.paths.iter().filter(|it| it.zone == zone) {
            self.path(&named.path, Vec3::ZERO, 1.5, faded(WHITE, 0.75));
        }
        level
            .springs
            .iter()
            .filter(|it| it.zone == zone)
            .for_each(|it| self.flight(it.flight, 2.0));
    }

    fn route(&mut self, route: &Route, width: f32, colour: Vec4) {
        let zone = self.editor.eye.zone;
        for stretch in
            route.points.chunk_by(|a, b| a.is_within(JUMP, *b)).filter(|it| it[0].zone == zone)
        {
            self.line(stretch.iter().map(|it| it.position), width, colour);
        }
    }

    fn last_run(&mut self) {
        let editor = self.editor;
        let pilots = editor.trial.iter().flat_map(|trial| &trial.attempts);
        pilots.for_each(|attempt| self.route(&attempt.route, 2.0, STEEL));
        self.route(
            &editor.route,
            if matches!(editor.panel, Panel::Line) { 5.0 } else { 2.5 },
            GOLD,
        );
        editor.hits().for_each(|&(_, at)| self.mark(at, Mark::Hit));
        let then =
            editor.route.points.get(editor.seconds as usize * Route::POINTS_PER_SECOND as usize);
        then.into_iter()
            .filter(|_| editor.seconds > 0.0)
            .for_each(|&it| self.mark(it, |at| Mark::Dot(at, 6.0, GOLD)));
        match editor.panel {
            Panel::Placing(_, Some(first)) => self.mark(first.spot, |at| Mark::Dot(at, 9.0, CYAN)),
            Panel::Tools | Panel::Selected(_) if editor.dragged().is_none() => {
                editor.here().into_iter().for_each(|(_, pose)| self.arrow(pose, GOLD))
            }
            _ => {}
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
            self.marks.push(Mark::Dot(
                at,
                if handle.kind == "Node" { 4.5 } else { 6.0 },
                colour_of(handle),
            ));
            self.marks.extend(editor.scene.problem_of(&handle.address).map(|_| Mark::Problem(at)));
        }
        let Some(was) = editor.selected().filter(|it| it.zone == editor.eye.zone) else { return };
        let now = editor.dragged().unwrap_or(was);
        editor.dragged().map(|_| self.preview(was, now));
        self.line(
            [now.position, editor.scene.foot(now.zone, now.position)].into_iter(),
            1.5,
            WHITE,
        );
        let Some(at) = editor.on_screen(now.position) else { return };
        for (grip, knob) in editor.knobs(now) {
            let colour = if grip == Grip::Raise { WHITE } else { CYAN };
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
            (_, "Spring") => self.flight(
                arc(now.position, scene.handle(was.zone, &was.address.child("to"))?.position),
                4.0,
            ),
            (_, "Node") => {
                let nodes = scene
                    .handles
                    .iter()
                    .filter(|it| it.kind == "Node" && it.address.parent() == was.address.parent());
                let path =
                    line::through(nodes.map(|it| {
                        if it.address == was.address { now.position } else { it.position }
                    }))?;
                self.path(&path, Vec3::ZERO, 3.0, CYAN);
            }
            _ if was.slides() => {}
            (Anchor::Path(id, ..), _) => {
                self.path(&scene.level[*id].path, now.position - was.position, 3.0, CYAN)
            }
            _ => {
                let radius = scene.texts.number(&was.address.child("radius"))?;
                let around = |step| {
                    now.position
                        + angle::direction(step as f32 * std::f32::consts::TAU / 32.0, 0.0) * radius
                };
                self.line((0..=32).map(around), 2.0, CYAN);
            }
        }
        Some(())
    }
}
