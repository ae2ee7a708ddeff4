//! What can be added to a level, and the text that each adds.

use super::changes::{Change, spring_targets};
use super::convoys;
use super::texts::{Address, degrees, whole};
use crate::data::quoted;
use crate::geom::{angle, path::Frame};
use crate::level::{Spot, ZoneId};
use glam::{Vec3, Vec3Swizzles};

/// Each item's name, and the thing that it adds. Words in capitals are filled in,
/// `NAME` with a new name. Tunnels and caves take two places.
pub const TRAY: [(&str, &str); 15] = [
    (
        "Convoy",
        "Convoy(name: NAME, path: PATH, tanks: [Light, Light, Light], head_start: SECONDS, trigger: 250)",
    ),
    ("Rail", "Rail(path: PATH)"),
    ("Spring", "Spring(name: NAME, at: PLACE)"),
    ("Gate", "Gate(name: NAME, at: PLACE, heading: HEADING, radius: 26)"),
    ("Gem", "Gem(at: PLACE)"),
    ("Gem row", "Along(path: PATH, count: 6, spacing: 20, from: METRES, above: 3, thing: Gem())"),
    ("Enemy", "Enemy(kind: Turret, at: PLACE)"),
    ("Tunnel", ""),
    ("Cave", ""),
    ("Checkpoint", "Checkpoint(at: PLACE, heading: HEADING)"),
    ("Prop", "Prop(kind: Obelisk, at: PLACE)"),
    ("Hill", "Peak(at: PLACE, radius: 150, height: 80)"),
    ("Prompt", "Prompt(at: PLACE, text: \"This way\")"),
    ("Arena", "Arena(at: PLACE, heading: HEADING)"),
    ("Boss", "Boss(kind: Crawler, path: PATH, name: NAME)"),
];

pub const IN_TUNNELS: [&str; 6] = ["Rail", "Gate", "Gem", "Enemy", "Checkpoint", "Prompt"];

const SEGMENTS: &str = "segments: [(repeat: 4), (repeat: 5, offset: (4, -2), obstacle: Doorway), (repeat: 4, offset: (0, 0), light: Chasing)]";
const CAVE: &str = "(terrain: (source: Noise(seed: 2, style: Hills), height: 25), things: [Scatter(kind: Crystal, count: 40)])";
/// Metres from a convoy's road at which a new mouth does not block it.
const ROADSIDE: f32 = 60.0;
/// Metres at which a new spring finds its own target.
const SPRING_REACH: std::ops::Range<f32> = 60.0..450.0;

/// Where something is added.
#[derive(Clone, Copy)]
pub struct Placement {
    pub spot: Spot,
    /// The way that the author is looking, in radians.
    pub heading: f32,
    /// Metres within which it goes on a path.
    pub snap: f32,
}

impl Change<'_> {
    /// Adds an item that takes one place, and returns its address.
    pub fn add(&mut self, item: usize, placement: Placement) -> Option<Address> {
        let Placement { spot, heading, snap } = placement;
        let (scene, zone, (label, template)) = (self.scene, spot.zone, TRAY[item]);
        let near = scene.path_near(zone, spot.position, snap).filter(|_| scene.is_land(zone));
        let at = near.map_or(spot.position, |(.., frame)| frame.position);
        let heading = near.map_or(heading, |(.., frame)| angle::heading_of(frame.forward.xz()));
        // What is put on a path follows its bends, and goes straight on past its end.
        let ahead = |metres: f32| {
            let on_path = near.map(|(id, along, _)| {
                let (path, wanted) = (&scene.level[id].path, along + metres);
                let beyond = if path.is_closed() { 0.0 } else { (wanted - path.length()).max(0.0) };
                let frame = path.frame(path.wrap_or_clamp(wanted));
                frame.position + frame.forward * beyond
            });
            let straight = at + angle::direction(heading, 0.0) * metres;
            scene.clamp_to_map(zone, on_path.unwrap_or(straight), 10.0)
        };
        let line = |metres: [f32; 3]| {
            let points = metres.map(|it| scene.format_place(zone, ahead(it))).join(", ");
            match scene.level[zone].land() {
                Some(_) => format!("Ground(points: [{points}]"),
                None => format!("Nodes(nodes: [{points}]"),
            }
        };
        let root = scene.root_of(zone);
        let mut new_path = |stem, text: String| {
            Some(self.texts.add_entry(&root.child("paths"), stem, &text)?.key().to_owned())
        };
        let (path, metres) = match (label, near) {
            ("Convoy" | "Gem row", Some((id, along, _))) => (
                scene.level[id].name.clone(),
                along.min(scene.level[id].path.length() - 101.0).max(0.0),
            ),
            ("Convoy", None) => (new_path("road", line([-250.0, 150.0, 550.0]) + ")")?, 250.0),
            ("Gem row", None) => (new_path("gems", line([0.0, 55.0, 110.0]) + ")")?, 0.0),
            ("Rail", _) if !scene.is_land(zone) => {
                (new_path("rail", line([0.0, 40.0, 80.0]) + ")")?, 0.0)
            }
            ("Rail", _) => (new_path("rail", line([0.0, 150.0, 300.0]) + ", above: 18)")?, 0.0),
            ("Boss", _) => {
                let circle = format!("Circle(at: {}, radius: 120)", scene.format_place(zone, at));
                (new_path("lair", circle)?, 0.0)
            }
            _ => (String::new(), 0.0),
        };
        let lead = convoys::distance(2, None, 0.0, &scene.tuning);
        let seconds = ((metres - lead) / scene.tuning.convoy.speed).clamp(0.0, 600.0);
        let text = template
            .replace("PLACE", &scene.format_place(zone, at))
            .replace("HEADING", &degrees(heading))
            .replace("SECONDS", &whole(seconds))
            .replace("METRES", &whole(metres.floor()))
            .replace("NAME", &quoted(&self.texts.new_name(&label.to_lowercase())))
            .replace("PATH", &quoted(&path));
        let list = root.join(if label == "Hill" { "terrain/features" } else { "things" });
        let thing = self.texts.push(&list, &text)?;
        match label {
            "Spring" => {
                let target = target_ahead(spring_targets(scene, &thing, zone), at, heading);
                self.aim(&thing, zone, target.unwrap_or(ahead(220.0)))?;
            }
            "Convoy" | "Boss" if scene.level.race.is_none() => _ = self.add_goal(&thing)?,
            _ => {}
        }
        Some(thing)
    }

    /// A tunnel, or with `has_cave` two of them and a cave between. Returns the first entrance.
    pub fn add_tunnel(&mut self, [from, to]: [Placement; 2], has_cave: bool) -> Option<Address> {
        let (scene, root) = (self.scene, self.texts.root.clone());
        let mouth = |Placement { spot, heading, snap }: Placement| {
            let near = scene.path_near(spot.zone, spot.position, snap).map(|(id, _, frame)| {
                let is_road = scene.level.convoys.iter().any(|convoy| convoy.path == id);
                let aside = if is_road { frame.right() * ROADSIDE } else { Vec3::ZERO };
                Frame { position: frame.position + aside, ..frame }
            });
            let at = scene.format_place(spot.zone, near.map_or(spot.position, |it| it.position));
            let heading = degrees(near.map_or(heading, |it| angle::heading_of(it.forward.xz())));
            let cave = Some(&scene.level[spot.zone].name).filter(|_| spot.zone != ZoneId::SURFACE);
            let cave = cave.map(|name| format!(", cave: {}", quoted(name))).unwrap_or_default();
            format!("(at: {at}, heading: {heading}{cave})")
        };
        let mut ends = vec![mouth(from), mouth(to)];
        if has_cave {
            let name = quoted(self.texts.add_entry(&root.child("caves"), "cave", CAVE)?.key());
            ends.splice(1..1, [850, 170].map(|z| format!("(at: (500, {z}), cave: {name})")));
        }
        let mut tunnels = ends.chunks(2).map(|ends| {
            let text = format!("(entrance: {}, exit: {}, {SEGMENTS})", ends[0], ends[1]);
            self.texts.add_entry(&root.child("tunnels"), "tunnel", &text)
        });
        let first = tunnels.next()??;
        tunnels.all(|it| it.is_some()).then(|| first.child("entrance"))
    }
}

/// The nearest of the targets that a spring at `at` faces.
fn target_ahead(targets: Vec<(Vec3, String)>, at: Vec3, heading: f32) -> Option<Vec3> {
    let ahead = targets.into_iter().map(|it| it.0).filter(|it| {
        let way = (*it - at).xz();
        SPRING_REACH.contains(&way.length()) && way.normalize().dot(angle::flat(heading)) > 0.7
    });
    ahead.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}
