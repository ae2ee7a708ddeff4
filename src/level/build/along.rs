//! Copies of a thing along a path, by count or by spacing.

use super::LevelBuilder;
use super::spawn_context::{PathAnchor, SpawnContext};
use crate::level::PathId;
use crate::level::budget::costs;
use crate::level::schema::{AlongSpec, Given, ThingSpec};

impl<'a> LevelBuilder<'a> {
    pub(super) fn along(&mut self, along: &'a AlongSpec, spawn: SpawnContext) -> Option<()> {
        use ThingSpec::*;
        let thing = &along.thing;
        if let Convoy(_)
        | Boss { .. }
        | Rail { .. }
        | Scatter(_)
        | Along(_)
        | Autorun { .. }
        | SideView { .. }
        | Camera { .. }
        | Trigger { .. } = thing.value
        {
            let help = "it takes a Gem, Enemy, Prop, Spring, Gate, Checkpoint, Prompt or Arena";
            self.report.error(thing.span, "`Along` cannot place this").help(help);
            return None;
        }
        let spaced = self
            .path(spawn.zone, &along.path)
            .and_then(|id| Some((id, self.spacing(along, id, spawn)?)));
        let Some((id, (from, step, count))) = spaced else {
            // Prevents further errors about goals that name the missing copies.
            self.report.allow_names_in(thing.span);
            return None;
        };
        let zone = self.level[id].zone;
        for index in 0..count {
            let frame = self.level[id].path.frame(from + step * index as f32);
            let point = frame.position + frame.up * along.above + frame.right() * along.right;
            let anchor =
                PathAnchor { place: self.coords[zone.0].place_of(point), frame: frame.pose() };
            self.thing(thing, SpawnContext { zone, along: Some(anchor), ..spawn })?;
        }
        Some(())
    }

    /// The first copy's distance, the step to each next one, and how many there are.
    fn spacing(
        &mut self,
        along: &AlongSpec,
        id: PathId,
        spawn: SpawnContext,
    ) -> Option<(f32, f32, usize)> {
        let path = &self.level[id].path;
        let (from, to) =
            (along.from.given_or(0.0), along.to.given_or(path.length()).min(path.length()));
        if from > to {
            let help =
                format!("they are metres along the path, which is {:.0} m long", path.length());
            self.report.error(spawn.span, "`from` is beyond `to`").help(help);
            return None;
        }
        // On a closed path, a copy at the very end would be on top of the first.
        let is_round = path.is_closed() && to - from == path.length();
        let (from, step, count) = match (along.count, along.spacing) {
            (Some(count), Some(spacing)) if spacing.0 * (count.0 - 1) as f32 > to - from => {
                let message = format!("{} of these do not fit in {:.0} m", count.0, to - from);
                self.report.error(spawn.span, message);
                return None;
            }
            (Some(count), Some(spacing)) => (from, spacing.0, count.0 as usize),
            (Some(count), None) if count.0 == 1 => (from, 0.0, 1),
            (Some(count), None) => {
                (from, (to - from) / (count.0 - u32::from(!is_round)) as f32, count.0 as usize)
            }
            (None, Some(spacing)) => {
                let gaps = ((to - from) / spacing.0 + 1e-3) as usize;
                (from, spacing.0, gaps.saturating_add(usize::from(!is_round)).max(1))
            }
            (None, None) => {
                self.report.error(spawn.span, "`Along` needs a `count` or a `spacing`");
                return None;
            }
        };
        self.charge_things(&along.thing, count, spawn.span)?;
        self.charge(&costs::TEXT_BYTE, along.thing.span.bytes() as f64 * count as f64, spawn.span)?;
        Some((from, step, count))
    }
}
