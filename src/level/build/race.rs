//! A race: gates along a path, a start behind the first, and a goal for each pass of a gate.

use super::LevelBuilder;
use crate::data::Span;
use crate::geom::{Pose, angle};
use crate::level::budget::costs;
use crate::level::schema::{Given, Located};
use crate::level::*;
use glam::Vec3Swizzles;

/// Metres from the start to the first gate.
const RUN_UP: f32 = 80.0;
/// The least height of a gate's centre, as a fraction of its radius. It makes the gate an arch.
const GATE_HEIGHT: f32 = 0.3;

impl LevelBuilder<'_> {
    pub(super) fn race(&mut self) -> Option<()> {
        let Located { value: given, span } = self.def.level.race.as_ref()?;
        if let Some(goal) = self.def.level.goals.first() {
            self.report.error(goal.span, "a race has no `goals`").help("its gates are its goals");
        }
        let id = self.path(ZoneId::SURFACE, &given.path)?;
        self.in_zone(id, ZoneId::SURFACE, &given.path, "a race")?;
        let (length, is_closed) = (self.level[id].path.length(), self.level[id].path.is_closed());
        let laps = given.laps.map(|laps| laps.value).given_or(if is_closed { 3 } else { 1 });
        if let Some(laps) = given.laps.filter(|_| laps > 1 && !is_closed) {
            let help = "use a `Circle`, or add `closed: true`";
            self.report.error(laps.span, "laps need a closed path").help(help);
            return None;
        }
        // A missed gate costs the time from the gate before, so slower forms get closer gates.
        let wanted = given.spacing.given_or(if given.treads_only { 150.0 } else { 200.0 });
        let first = if is_closed { 0.0 } else { RUN_UP.min(length / 2.0) };
        let gaps = ((length - first) / wanted).round().max(if is_closed { 3.0 } else { 1.0 });
        self.charge(&costs::RACE_GATE, f64::from(gaps + 1.0) * f64::from(laps + 1), *span)?;
        let (gates, spacing) = (gaps as usize + usize::from(!is_closed), (length - first) / gaps);
        let race = Race { gates, is_closed, spacing, is_treads_only: given.treads_only };
        let radius = given.radius.given_or(36.0);
        for index in 0..gates {
            let pose = self.pose_on(id, first + spacing * index as f32, radius, *span)?;
            let name = (index + 1).to_string();
            self.level.gates.push(Gate { name, zone: ZoneId::SURFACE, pose, radius });
        }
        if self.def.level.start.is_none() {
            let pose = self.pose_on(id, first - RUN_UP, radius, *span)?;
            let form = if given.treads_only { StartForm::Tread } else { StartForm::Wing };
            self.level.start = Start { position: pose.position, heading: pose.heading(), form };
        }
        for index in 0..gates * laps as usize + usize::from(is_closed) {
            let text = match laps {
                1 => "Race to the finish".to_owned(),
                _ => format!("Lap {} of {laps}", race.lap_of(index)),
            };
            let (task, then, via) = (Task::Reach(GateId(index % gates)), Vec::new(), Vec::new());
            self.level.goals.push(Goal { text, task, within: None, collapses: false, then, via });
            self.source_map.goals.push(*span);
        }
        self.level.race = Some(race);
        Some(())
    }

    /// Upright, facing along the path, and as high as the centre of a gate of this radius.
    fn pose_on(&mut self, id: PathId, distance: f32, radius: f32, span: Span) -> Option<Pose> {
        let path = &self.level[id].path;
        let frame = path.frame(path.wrap_or_clamp(distance));
        let ground = self.level[ZoneId::SURFACE].land()?.floor.height(frame.position.xz());
        let lowest = ground + (GATE_HEIGHT * radius).max(CRAFT_RADIUS);
        let position = frame.position.with_y(frame.position.y.max(lowest));
        self.source_map.spots.push((span, "this race", Spot { zone: ZoneId::SURFACE, position }));
        Some(Pose::angled(position, angle::heading_of(frame.forward.xz()), 0.0, 0.0))
    }
}
