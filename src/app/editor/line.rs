//! A new level's empty world, and what a line that was flown in it can become.

use super::changes::Change;
use super::scene::Scene;
use super::texts::{Address, degrees, whole};
use crate::content::Content;
use crate::data::quoted;
use crate::geom::angle;
use crate::geom::path::{ControlPoint, Path};
use crate::level::ZoneId;
use LineUse::{Convoy, Race, Rail, Valley};
use glam::{Vec3, Vec3Swizzles};

/// Metres: the shortest line that can be used, and the least gap between its nodes.
pub const SHORTEST_LINE: f32 = 300.0;
const NODE_GAP: f32 = 90.0;
/// Metres by which the fitted path may miss the line. A valley is wide, so it can be loose.
const LOOSE: f32 = 20.0;
const TIGHT: f32 = 8.0;
const MAX_NODES: usize = 20;
/// A race whose line ends within this many metres of its start has laps.
const CLOSING_GAP: f32 = 300.0;

/// The prompt at the start, since a friend who is sent the level may never have played.
const CONTROLS: &str = "{fire} shoots. Dive with {down}, and take off with {up}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineUse {
    Valley,
    Convoy,
    Rail,
    Race,
}

/// With the note on each one's button.
pub const LINE_USES: [(LineUse, &str); 4] = [
    (Valley, "with swells and gems"),
    (Convoy, "on a road"),
    (Rail, "to grind"),
    (Race, "through gates"),
];

/// The title and the text of a level that has only land. The craft starts above all of it.
pub fn empty_level(world: usize, seed: usize) -> (String, String) {
    let (world, settings) = &Content::built_in().worlds.generators[world];
    let (style, height) = settings.terrains[0];
    let title = format!("{} run", settings.adjectives[seed % settings.adjectives.len()]);
    let (name, world, height) = (quoted(&title), quoted(world), height * 2 / 3);
    // A ridge can stand a little over `height`.
    let altitude = height + 40;
    let text = format!(
        "(
    format: 1,
    name: {name},
    palette: {world},
    terrain: (
        source: Noise(seed: {seed}, size: (3200, 4400), style: {style:?}),
        height: {height},
        features: [],
    ),
    start: (at: (1600, {altitude}, 4100), heading: 0),
    paths: {{}},
    things: [],
    goals: [],
)
"
    );
    (title, text)
}

/// Points at even gaps along the line. Each pass of `smoothing` rounds its bends.
fn resampled(line: impl Iterator<Item = Vec3>, smoothing: usize) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = line.collect();
    points.dedup_by(|point, kept| kept.xz().distance(point.xz()) < NODE_GAP);
    for _ in 0..smoothing {
        let inner: Vec<_> =
            points.windows(3).map(|it| (it[0] + 2.0 * it[1] + it[2]) / 4.0).collect();
        points.iter_mut().skip(1).zip(inner).for_each(|(point, smooth)| *point = smooth);
    }
    // Rounding a hairpin brings its points together.
    points.dedup_by(|point, kept| kept.xz().distance(point.xz()) < NODE_GAP / 2.0);
    points
}

/// A few of the points, through which a path stays within `tolerance` of the rest.
fn fit(points: &[Vec3], tolerance: f32) -> Vec<Vec3> {
    let mut kept = vec![0, points.len() / 2, points.len().saturating_sub(1)];
    kept.dedup();
    while let Some(path) =
        path_through(kept.iter().map(|&it| points[it])).filter(|_| kept.len() < MAX_NODES)
    {
        let misses = points.iter().map(|&point| path.closest(point).gap).enumerate();
        let worst = misses.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > tolerance);
        let Some((index, _)) = worst else { break };
        kept.insert(kept.partition_point(|&it| it < index), index);
    }
    kept.into_iter().map(|index| points[index]).collect()
}

pub fn path_through(nodes: impl Iterator<Item = Vec3>) -> Option<Path> {
    Path::new(&nodes.map(ControlPoint::at).collect::<Vec<_>>(), false).ok()
}

pub fn is_empty(scene: &Scene) -> bool {
    scene.level.paths.is_empty() && scene.level.goals.is_empty()
}

impl Change<'_> {
    /// A level's first line also gets a valley, scenery, the start and a finish. Returns what to select.
    pub fn use_line(
        &mut self,
        zone: ZoneId,
        line: &[Vec3],
        usage: LineUse,
    ) -> Option<Option<Address>> {
        let (level, root) = (self.texts.root.clone(), self.scene.root_of(zone));
        let (features, things) = (root.join("terrain/features"), root.child("things"));
        let (name, path) = self.add_path(zone, line, usage)?;
        let (length, is_first) = (path.length(), is_empty(self.scene));
        let is_valley = matches!(usage, Valley | Race);
        if is_first || is_valley {
            self.texts.push(&features, &format!("Valley(path: {name}, width: 150)"))?;
        } else if usage == Convoy {
            self.texts.push(&features, &format!("Road(path: {name})"))?;
        }
        if length > 600.0 && (is_valley || (is_first && usage == Convoy)) {
            let end = whole(length - 200.0);
            self.texts.push(&features, &format!("Swells(path: {name}, from: 150, to: {end})"))?;
        }
        if is_first {
            self.add_scenery(&things, &name, length)?;
        }
        if is_first && usage != Race {
            self.add_start_and_finish(&path, if usage == Rail { 16 } else { 25 })?;
        }
        match usage {
            Convoy => {
                let seconds = whole((length * 0.3).min(700.0) / self.scene.tuning.convoy.speed);
                let group = quoted(&self.texts.new_name("convoy"));
                let text = format!(
                    "Convoy(name: {group}, path: {name}, head_start: {seconds}, trigger: 250)"
                );
                let convoy = self.texts.push(&things, &text)?;
                if self.scene.level.race.is_none() {
                    self.add_goal(&convoy);
                }
                return Some((!is_first).then_some(convoy));
            }
            Race => {
                self.texts.set(&level.child("race"), &format!("(path: {name})"))?;
                for field in ["goals", "start", "medals"] {
                    self.texts.remove(&level.child(field))?;
                }
                return Some(None);
            }
            Rail => _ = self.texts.push(&things, &format!("Rail(path: {name})"))?,
            Valley => {}
        }
        let text = format!("Along(path: {name}, spacing: 70, from: 120, above: 3, thing: Gem())");
        self.texts.push(&things, &text).map(|_| None)
    }

    /// Fits a path to the line and declares it. Returns its name in quotes, and the path.
    fn add_path(&mut self, zone: ZoneId, line: &[Vec3], usage: LineUse) -> Option<(String, Path)> {
        let scene = self.scene;
        let is_in_air = usage == Rail && !is_empty(scene);
        let inside = line.iter().map(|&it| scene.clamp_to_map(zone, it, 80.0));
        // A line on the ground is smoothed, since the craft turns more tightly than a valley can.
        let mut nodes = match is_in_air {
            true => fit(&resampled(inside, 0), TIGHT),
            false => fit(&resampled(inside.map(|it| it.with_y(0.0)), 2), LOOSE),
        };
        let is_closed =
            usage == Race && nodes.len() > 4 && nodes[0].distance(*nodes.last()?) < CLOSING_GAP;
        nodes.truncate(nodes.len() - usize::from(is_closed));
        let node = |&it: &Vec3| {
            let (at, above) =
                (scene.format_place(zone, it), (it.y - scene.floor_at(zone, it).y).max(8.0));
            if is_in_air { format!("(at: {at}, above: {})", whole(above)) } else { at }
        };
        let list = nodes.iter().map(node).collect::<Vec<_>>().join(", ");
        let text = match usage {
            _ if is_in_air => format!("Nodes([{list}])"),
            _ if is_closed => format!("Ground(points: [{list}], closed: true)"),
            Rail => format!("Ground(points: [{list}], above: 14)"),
            _ => format!("Ground([{list}])"),
        };
        let stem =
            if usage == Convoy { "road".into() } else { format!("{usage:?}").to_lowercase() };
        let entry = self.texts.add_entry(&scene.root_of(zone).child("paths"), &stem, &text)?;
        Some((quoted(entry.key()), path_through(nodes.into_iter())?))
    }

    /// Scatters the world's first kind of prop along a path.
    fn add_scenery(&mut self, things: &Address, path: &str, length: f32) -> Option<Address> {
        let worlds = &Content::built_in().worlds.generators;
        let world = self.texts.word(&self.texts.root.join("palette/like"));
        let (_, settings) = worlds.iter().find(|it| Some(&*it.0) == world).unwrap_or(&worlds[0]);
        let (prop, count) = (&settings.props[0].value, whole(length / 30.0));
        self.texts.push(things, &format!("Scatter(kind: {prop}, count: {count}, near: {path})"))
    }

    fn add_start_and_finish(&mut self, path: &Path, above: u8) -> Option<()> {
        let (root, scene) = (self.texts.root.clone(), self.scene);
        let [start, finish] = [0.0, path.length() - 20.0].map(|distance| {
            let frame = path.frame(distance);
            let heading = degrees(angle::heading_of(frame.forward.xz()));
            format!(
                "at: {}, heading: {heading}",
                scene.format_place(ZoneId::SURFACE, frame.position)
            )
        });
        self.texts.set(&root.child("start"), &format!("({start}, above: {above})"))?;
        // Beside the start, so that its dot does not hide that one.
        let beside =
            scene.format_place(ZoneId::SURFACE, path.frame(0.0).pose().point(Vec3::X * 70.0));
        let prompt = format!("Prompt(at: {beside}, text: {CONTROLS:?}, radius: 120)");
        self.texts.push(&root.child("things"), &prompt)?;
        let name = quoted(&self.texts.new_name("finish"));
        let gate = format!("Gate(name: {name}, {finish}, radius: 44, above: 14)");
        self.texts.push(&root.child("things"), &gate)?;
        let goal = format!("(task: Reach({name}), text: \"Fly to the finish\")");
        self.texts.push(&root.child("goals"), &goal).map(drop)
    }
}
