//! Puts each of a zone's things into the level.

use super::LevelBuilder;
use super::spawn_context::SpawnContext;
use crate::geom::Pose;
use crate::level::budget::costs;
use crate::level::schema::{Given, Located, Name, ThingSpec};
use crate::level::*;
use crate::task;

/// Metres between the rails of a triple one, unless its path has sides of its own.
const RAIL_GAP: f32 = 9.0;

impl<'a> LevelBuilder<'a> {
    pub(super) async fn things(&mut self) {
        let things = self.def.zones.iter().enumerate().flat_map(|(zone, def)| {
            let spawn = move |span| SpawnContext { zone: ZoneId(zone), span, along: None };
            def.things.iter().map(move |thing| (thing, spawn(thing.span)))
        });
        // Springs come after rails and other springs, which they aim at. `Scatter` comes last,
        // since it avoids everything else.
        for (thing, spawn) in things.clone() {
            if self.charge_things(thing, 1, spawn.span).is_some() {
                self.thing(thing, spawn);
            }
            task::yield_now().await;
        }
        if self.tracker.is_over_budget() {
            return;
        }
        self.springs();
        let scatters = things.clone().filter_map(|(thing, spawn)| match &thing.value {
            ThingSpec::Scatter(scatter) => Some((scatter, spawn)),
            _ => None,
        });
        self.scatter(scatters).await;
        // A trigger can name any group, so it waits until all are known.
        things.for_each(|(thing, spawn)| _ = self.trigger(thing, spawn));
    }

    fn trigger(&mut self, thing: &ThingSpec, spawn: SpawnContext) -> Option<()> {
        let ThingSpec::Trigger { ref wave, at, radius } = *thing else { return None };
        let (wave, centre) = (self.wave(wave), self.spot("this trigger", at, None, 3.0, spawn));
        let radius = radius.given_or(200.0);
        self.level.triggers.push(Trigger { wave: wave?, centre: centre?, radius });
        Some(())
    }

    pub(super) fn thing(&mut self, thing: &'a ThingSpec, spawn: SpawnContext) -> Option<()> {
        let zone = spawn.zone;
        match *thing {
            ThingSpec::Convoy(ref convoy) => self.convoy(convoy, spawn)?,
            ThingSpec::Along(ref along) => self.along(along, spawn)?,
            ThingSpec::Spring(ref spring) => self.add_spring(spring, spawn)?,
            ThingSpec::Scatter(_) | ThingSpec::Trigger { .. } => {}
            ThingSpec::Rail { ref path, triple } => {
                let rail = self.rail(path, triple, spawn);
                self.names.rails.is_misnamed |= self.names.paths.get(path).is_none();
                self.names.rails.declare(path, rail, self.report);
            }
            ThingSpec::Enemy { kind: ref type_name, at, above, heading, ref name } => {
                let (group, kind) = (self.group(name), self.enemy_type(type_name)?);
                let located = Located { value: kind, span: type_name.span };
                let pose = self.enemy_pose(located, at, above, heading, spawn)?;
                self.level.enemies.push(Enemy { kind, zone, pose, group });
            }
            ThingSpec::Boss { ref kind, ref path, ref name } => {
                let (group, kind) = (self.group(name), self.boss_type(kind)?);
                let id = self.land_path(zone, path, "a boss")?;
                if !self.level[id].path.is_closed() {
                    let help = "use a `Circle`, or add `closed: true`";
                    self.report.error(path.span, "a boss needs a closed path").help(help);
                }
                self.charge_path_use(id, spawn.span)?;
                self.level.bosses.push(Boss { kind, path: id, group });
            }
            ThingSpec::Gem { at, above } => {
                let gem = self.spot("this gem", at, above, 3.0, spawn)?;
                self.level.gems.push(gem);
            }
            ThingSpec::Prop { ref kind, at, height, above, heading, ref name } => {
                let (group, kind) = (self.group(name), self.prop_type(kind)?);
                self.on_land(zone, "a prop", spawn.span)?;
                let foot = self.spot("this prop", at, above, 0.0, spawn.grounded())?.position;
                let pose = Pose::angled(foot, spawn.heading(heading), 0.0, 0.0);
                let height = height.given_or(self.level[kind].height);
                self.charge_prop_cells(height, 1, spawn.span)?;
                self.level.props.push(Prop { kind, zone, pose, height, group });
            }
            ThingSpec::Gate { ref name, at, above, heading, radius } => {
                let radius = radius.given_or(20.0);
                let gate = self.spot("this gate", at, above, radius * 0.6, spawn).map(|centre| {
                    let pose = spawn.facing(centre.position, heading);
                    let name = name.as_ref().map(|name| name.value.clone()).unwrap_or_default();
                    self.level.gates.push(Gate { name, zone, pose, radius });
                    GateId(self.level.gates.len() - 1)
                });
                name.iter().for_each(|name| self.names.gates.declare(name, gate, self.report));
            }
            ThingSpec::Checkpoint { at, above, heading, radius } => {
                let default = if self.level[zone].land().is_some() { 25.0 } else { 10.0 };
                let spot = self.spot("this checkpoint", at, above, default, spawn)?;
                let pose = Pose::angled(spot.position, spawn.heading(heading), 0.0, 0.0);
                let radius = radius.given_or(90.0);
                self.level.checkpoints.push(Checkpoint { zone, pose, radius });
            }
            ThingSpec::Prompt { ref text, at, above, radius } => {
                let spot = self.spot("this prompt", at, above, 10.0, spawn)?;
                self.prompt(text, Some((spot, radius.given_or(100.0))));
            }
            ThingSpec::Autorun { ref path, speed, radius } => {
                let path = self.land_path(zone, path, "an autorun")?;
                self.charge_path_use(path, spawn.span)?;
                let (radius, speed) = (radius.given_or(18.0), speed.given_or(80.0));
                self.level.volumes.push(Volume::Autorun { path, radius, speed });
            }
            ThingSpec::SideView { ref path, radius, distance } => {
                let (span, path) = (path.span, self.land_path(zone, path, "a side view")?);
                self.charge_path_use(path, spawn.span)?;
                if self.level[path].path.is_closed() {
                    let help = "it lets go at its path's end, so a closed one never would";
                    self.report.error(span, "a side view needs an open path").help(help);
                }
                let (radius, distance) = (radius.given_or(60.0), distance.given_or(90.0));
                self.level.volumes.push(Volume::SideView { path, radius, distance });
            }
            ThingSpec::Arena { at, radius, heading } => {
                self.on_land(zone, "an arena", spawn.span)?;
                let centre = self.spot("this arena", at, None, 0.0, spawn)?;
                let (radius, heading) = (radius.given_or(150.0), spawn.heading(heading));
                self.level.volumes.push(Volume::Arena { centre, radius, heading });
            }
            ThingSpec::Camera { ref path, ref near, shot, radius, blend } => {
                let near_name = near.as_ref().unwrap_or(path);
                let (path, near) =
                    (self.searched_path(zone, path), self.searched_path(zone, near_name));
                let (path, near) = (path?, near?);
                self.in_zone(near, self.level[path].zone, near_name, "the camera's path")?;
                let (radius, blend) = (radius.given_or(25.0), blend.given_or(0.8));
                self.level.cameras.push(RailCamera { path, near, radius, shot, blend });
            }
        }
        Some(())
    }

    fn rail(&mut self, name: &Name, triple: bool, spawn: SpawnContext) -> Option<RailId> {
        let id = self.path(spawn.zone, name)?;
        self.check_length(self.level[id].path.length(), name.span)?;
        if triple && self.level[id].path.sides().is_none() {
            let path = self.level[id].path.clone();
            self.level.paths[id.0].path = self.with_side_paths(path, RAIL_GAP, name.span)?;
        }
        let steps = self.charge_path_use(id, spawn.span)?;
        let posts = f64::from(self.level[id].path.length() / Rail::POST_SPACING) + 2.0;
        self.charge(&costs::POST, posts, spawn.span)?;
        self.charge(&costs::POST_SEARCH, posts * steps, spawn.span)?;
        self.level.rails.push(Rail { path: id });
        self.source_map.rails.push(spawn.span);
        Some(RailId(self.level.rails.len() - 1))
    }
}
