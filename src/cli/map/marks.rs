//! Paths, mouths and entities.

use super::image::{DIM_TEXT, MapImage, TEXT};
use super::panel::ZonePanel;
use crate::app::format::titled;
use crate::content::Colour;
use crate::geom::path::Path;
use crate::geom::{Pose, angle};
use crate::level::{
    GroupId, Level, MouthEnd, NamedPath, PathId, Spot, Spring, Volume, ZoneId, extrema,
};
use glam::{Vec2, Vec3};

pub const RAIL: Colour = Colour::hex(0x19e3d6);
pub const HOSTILE: Colour = Colour::hex(0xff5c77);
pub const REWARD: Colour = Colour::hex(0xffd23f);
pub const MOUTH: Colour = Colour::hex(0xc9a0ff);
pub const VOLUME: Colour = Colour::hex(0xff9df0);
pub const SAFE: Colour = Colour::hex(0x8dff9a);
pub const PROP: Colour = Colour::hex(0x4f9a62);

pub struct MarkDrawer<'a> {
    pub image: &'a mut MapImage,
    pub level: &'a Level,
    pub panel: &'a mut ZonePanel,
}

/// In drawing order.
pub const LAYERS: [fn(&mut MarkDrawer); 7] = [
    |drawer| drawer.props(),
    |drawer| drawer.paths(),
    |drawer| drawer.rails_and_springs(),
    |drawer| drawer.volumes(),
    |drawer| drawer.enemies(),
    |drawer| drawer.waypoints(),
    |drawer| drawer.mouths(),
];

impl MarkDrawer<'_> {
    /// Draws a path and its side paths if it is in this zone, and returns the pixel at its middle.
    fn path(&mut self, id: PathId, width: f32, colour: Colour) -> Option<Vec2> {
        let NamedPath { zone, path, .. } = &self.level[id];
        if *zone != self.panel.zone || self.image.is_exhausted() {
            return None;
        }
        let mut lane = |path: &Path, width| {
            let steps = (path.length() * self.panel.scale / 3.0).clamp(1.0, 20_000.0) as usize;
            let at =
                |step| self.panel.pixel(path.position(path.length() * step as f32 / steps as f32));
            self.image.stroke(&(0..=steps).map(at).collect::<Vec<_>>(), width, colour);
        };
        path.sides().into_iter().flatten().for_each(|side| lane(side, 1.0));
        lane(path, width);
        let middle = path.frame(path.length() / 2.0).pose();
        Some(self.arrow(middle, 7.0, colour))
    }

    fn arrow(&mut self, pose: Pose, size: f32, colour: Colour) -> Vec2 {
        let (at, way) = (self.panel.pixel(pose.position), self.panel.top_down(pose.forward()));
        self.image.chevron(at + way.normalize_or_zero() * size / 2.0, way, size, colour);
        at
    }

    /// A bar across the direction of travel, for a gate, a mouth or an obstacle.
    fn bar(&mut self, pose: Pose, radius: f32, colour: Colour) -> Vec2 {
        let at = self.panel.pixel(pose.position);
        let half = self.panel.top_down(pose.right()) * (radius * self.panel.scale).max(6.0);
        self.image.stroke(&[at - half, at + half], 3.0, colour);
        at
    }

    fn ring(&mut self, centre: Spot, radius: f32, colour: Colour, label: String) {
        if centre.zone == self.panel.zone {
            let at = self.panel.pixel(centre.position);
            self.image.circle(at, radius * self.panel.scale, colour);
            self.panel.label(at, label, colour);
        }
    }

    /// Labels something with its kind, and its group if it has one.
    fn label(&mut self, at: Vec2, kind: &str, group: Option<GroupId>, colour: Colour) {
        let group = group.map(|group| &self.level[group]).map(|group| {
            format!(" \"{}\"{}", group.name, if group.is_wave { " (wave)" } else { "" })
        });
        self.panel.label(at, format!("{kind}{}", group.unwrap_or_default()), colour);
    }

    fn props(&mut self) {
        let (level, zone) = (self.level, self.panel.zone);
        for prop in level.props.iter().filter(|prop| prop.zone == zone) {
            let at = self.panel.pixel(prop.pose.position);
            let width = 2.0 * prop.height * level[prop.kind].radius * self.panel.scale;
            self.image.dot(at, width.clamp(2.0, 200.0), PROP);
            if prop.group.is_some() {
                self.label(at, &level[prop.kind].name.0, prop.group, SAFE);
            }
        }
        for obstacle in level[zone].tunnel().into_iter().flat_map(|tunnel| &tunnel.obstacles) {
            let at = self.bar(Pose::at(obstacle.centre), obstacle.radius, HOSTILE);
            self.panel.label(at, format!("{:?}", obstacle.kind), HOSTILE);
        }
    }

    fn paths(&mut self) {
        for (index, named) in self.level.paths.iter().enumerate() {
            if let Some(middle) = self.path(PathId(index), 1.0, DIM_TEXT) {
                let text = format!("{} {:.0} m", named.name, named.path.length());
                self.panel.label(middle, text, TEXT);
                self.crests(named);
            }
        }
    }

    /// A bar across a path at each crest of the ground, unless the path is in the air.
    fn crests(&mut self, NamedPath { zone, path, .. }: &NamedPath) {
        let Some(land) = self.level[*zone].land() else { return };
        let extrema = extrema(path, &land.floor);
        for (index, crest) in extrema.iter().enumerate().filter(|(_, it)| it.is_crest) {
            // Rough ground has many crests, whose downslopes are too short to land on.
            let is_long =
                extrema.get(index + 1).is_none_or(|it| it.distance - crest.distance > 50.0);
            let pose = path.frame(crest.distance).pose();
            if is_long && pose.position.y < crest.position.y + 2.0 {
                self.bar(pose, 20.0, TEXT);
            }
        }
    }

    fn rails_and_springs(&mut self) {
        let (level, zone) = (self.level, self.panel.zone);
        level.rails.iter().for_each(|rail| _ = self.path(rail.path, 3.0, RAIL));
        for Spring { name, flight, .. } in level.springs.iter().filter(|it| it.zone == zone) {
            if self.image.is_exhausted() {
                break;
            }
            let [from, to] = [flight.from, flight.end()].map(|end| self.panel.pixel(end));
            let dots = (from.distance(to) / 6.0).clamp(1.0, 300.0) as usize;
            (1..dots)
                .for_each(|dot| self.image.dot(from.lerp(to, dot as f32 / dots as f32), 2.0, RAIL));
            self.image.chevron(to, to - from, 7.0, RAIL);
            self.image.dot(from, 9.0, RAIL);
            self.panel.label(from, titled("Spring", name), RAIL);
        }
        for gem in level.gems.iter().filter(|gem| gem.zone == zone) {
            self.image.dot(self.panel.pixel(gem.position), 4.0, REWARD);
        }
    }

    fn volumes(&mut self) {
        let mut path_volumes = Vec::new();
        for &volume in &self.level.volumes {
            match volume {
                Volume::Autorun { path, .. } => path_volumes.push((path, "Autorun")),
                Volume::SideView { path, .. } => path_volumes.push((path, "SideView")),
                Volume::Arena { centre, radius, .. } => {
                    self.ring(centre, radius, VOLUME, "Arena".into())
                }
            }
        }
        path_volumes.extend(self.level.cameras.iter().map(|camera| (camera.path, "Camera")));
        for (path, kind) in path_volumes {
            if let Some(middle) = self.path(path, 2.0, VOLUME) {
                self.panel.label(middle, kind.to_owned(), VOLUME);
            }
        }
    }

    fn enemies(&mut self) {
        let (level, zone) = (self.level, self.panel.zone);
        for convoy in &level.convoys {
            convoy.onward.into_iter().for_each(|path| _ = self.path(path, 1.2, HOSTILE));
            if self.path(convoy.path, 2.0, HOSTILE).is_some() {
                let start = self.panel.pixel(level[convoy.path].path.position(0.0));
                let kind = format!("Convoy of {}", convoy.tanks.len());
                self.label(start, &kind, convoy.group, HOSTILE);
            }
        }
        for boss in &level.bosses {
            if self.path(boss.path, 2.0, HOSTILE).is_some() {
                let start = self.panel.pixel(level[boss.path].path.position(0.0));
                self.image.dot(start, 14.0, HOSTILE);
                self.label(start, &level[boss.kind].name.0, boss.group, HOSTILE);
            }
        }
        for enemy in level.enemies.iter().filter(|enemy| enemy.zone == zone) {
            let at = self.panel.pixel(enemy.pose.position);
            self.image.dot(at, 7.0, HOSTILE);
            self.label(at, &level[enemy.kind].name.0, enemy.group, HOSTILE);
        }
    }

    fn waypoints(&mut self) {
        let (level, zone) = (self.level, self.panel.zone);
        for (near, radius) in level.prompts.iter().filter_map(|prompt| prompt.near) {
            self.ring(near, radius, DIM_TEXT, "Prompt".to_owned());
        }
        for checkpoint in level.checkpoints.iter().filter(|checkpoint| checkpoint.zone == zone) {
            let centre = Spot { zone, position: checkpoint.pose.position };
            self.ring(centre, checkpoint.radius, SAFE, "Checkpoint".to_owned());
            self.arrow(checkpoint.pose, 8.0, SAFE);
        }
        for gate in level.gates.iter().filter(|gate| gate.zone == zone) {
            let at = self.bar(gate.pose, gate.radius, REWARD);
            self.panel.label(at, format!("Gate {}", gate.name).trim_end().to_owned(), REWARD);
        }
        if zone == ZoneId::SURFACE {
            let forward = angle::direction(level.start.heading, 0.0);
            let at = self.arrow(Pose::looking(level.start.position, forward, Vec3::Y), 14.0, SAFE);
            self.panel.label(at, format!("Start, {:.0} m up", level.start.position.y), SAFE);
        }
    }

    fn mouths(&mut self) {
        let zone = self.panel.zone;
        for mouth in self.level.mouths.iter().filter(|mouth| mouth.land == zone) {
            let at = self.bar(mouth.pose, mouth.radius, MOUTH);
            let way = angle::flat(mouth.pose.heading());
            let (word, tip) =
                if mouth.end == MouthEnd::Entrance { ("into", -4.0) } else { ("out of", 16.0) };
            self.image.chevron(at + way * tip, way, 11.0, MOUTH);
            let seal = mouth.seal.map(|seal| format!(" ({seal:?})")).unwrap_or_default();
            self.panel.label(at, format!("{word} {}{seal}", self.level[mouth.tunnel].name), MOUTH);
        }
    }
}
