//! Convoys, and where they go when their path ends.

use super::LevelBuilder;
use super::charges::speed_factor;
use super::spawn_context::SpawnContext;
use crate::content::Movement;
use crate::data::{Ident, Located};
use crate::level::budget::costs;
use crate::level::schema::{self, Given, Name};
use crate::level::{Convoy, EnemyTypeId, MouthId, Tunnel};

impl LevelBuilder<'_> {
    pub(super) fn convoy(&mut self, given: &schema::ConvoySpec, spawn: SpawnContext) -> Option<()> {
        let group = self.group(&given.name);
        let tanks = self.tanks(given, spawn);
        let path = self.land_path(spawn.zone, &given.path, "a convoy");
        let ends = given.into.as_ref().map(|tunnel| self.ends_of(tunnel));
        let onward = given.onward.as_ref().map(|name| (name, self.path(spawn.zone, name)));
        let path = path?;
        let (speed, trigger) = (given.speed.map(|it| it.0), given.trigger.map(|it| it.0));
        self.charge(&costs::CONVOY_TANK, tanks.len() as f64 * speed_factor(speed), spawn.span)?;
        let head_start = given.head_start.given_or(10.0);
        let mut convoy =
            Convoy { path, tanks, head_start, group, into: None, onward: None, speed, trigger };
        if let Some(ends) = ends {
            let (entrance, exit) = ends?;
            self.in_zone(path, self.level[entrance].land, &given.path, "the tunnel's entrance")?;
            convoy.into = Some(entrance);
            if let Some((name, onward)) = onward {
                self.in_zone(onward?, self.level[exit].land, name, "the tunnel's exit")?;
                convoy.onward = onward;
            }
        } else if let Some((name, _)) = onward {
            let help = "add `into` with the tunnel's name";
            self.report.error(name.span, "`onward` is the path beyond a tunnel").help(help);
        }
        self.level.convoys.push(convoy);
        self.source_map.convoys.push(spawn.span);
        Some(())
    }

    fn tanks(&mut self, given: &schema::ConvoySpec, spawn: SpawnContext) -> Vec<EnemyTypeId> {
        let Some(names) = &given.tanks else {
            let light = self.enemy_type(&Located { value: "Light".into(), span: spawn.span });
            return [light; 4].into_iter().flatten().collect();
        };
        if names.is_empty() {
            self.report.error(names.span, "a convoy needs a tank").help("write `[Light, Heavy]`");
        }
        let tank = |name: &Located<Ident>| {
            let kind = self.enemy_type(name)?;
            if self.level[kind].movement != Movement::Drive {
                let known = self.content.enemy_names(|enemy| enemy.movement == Movement::Drive);
                self.report.error(name.span, format!("a convoy's tanks are {known}"));
            }
            Some(kind)
        };
        names.iter().filter_map(tank).collect()
    }

    /// The entrance and the exit of the tunnel of that name.
    pub(super) fn ends_of(&mut self, tunnel: &Name) -> Option<(MouthId, MouthId)> {
        let zone = self.names.tunnels.find(tunnel, self.report)?;
        let &Tunnel { entrance, exit, .. } = self.level[zone].tunnel()?;
        (!self.source_map.placeholder_zones.contains(&zone)).then_some((entrance, exit))
    }
}
