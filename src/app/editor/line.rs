//! A new level's empty world, and what a line that was flown in it can become.

use super::changes::Change;
use super::scene::Scene;
use super::texts::{Address, degrees, whole};
use crate::content::{Content, GeneratorSettings};
use crate::data::quoted;
use crate::geom::angle;
use crate::geom::path::{ControlPoint, Path};
use crate::level::ZoneId;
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

/// A friend who is sent the level may never have played.
const CONTROLS: &str = "{fire} shoots. Dive with {down}, and take off with {up}";

/// Each use of a line, and what it gives.
pub const LINE_USES: [(&str, &str); 4] = [
    ("Valley", "with swells and gems"),
    ("Convoy", "on a road"),
    ("Rail", "to grind"),
    ("Race", "through gates"),
];

fn settings_of(world: Option<&str>) -> &'static (String, GeneratorSettings) {
    let worlds = &Content::built_in().worlds.generators;
    worlds.iter().find(|(name, _)| Some(&**name) == world).unwrap_or(&worlds[0])
}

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
        through(kept.iter().map(|&it| points[it])).filter(|_| kept.len() < MAX_NODES)
    {
        let misses = points.iter().map(|&point| path.closest(point).gap).enumerate();
        let worst = misses.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > tolerance);
        let Some((index, _)) = worst else { break };
        kept.insert(kept.partition_point(|&it| it < index), index);
    }
    kept.into_iter().map(|index| points[index]).collect()
}

pub fn through(nodes: impl Iterator<Item = Vec3>) -> Option<Path> {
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
        usage: usize,
    ) -> Option<Option<Address>> {
        let (scene, level, root) = (self.scene, self.texts.root.clone(), self.scene.root_of(zone));
        let (usage, is_first) = (LINE_USES[usage].0, is_empty(scene));
        let is_in_air = usage == "Rail" && !is_first;
        let inside = line.iter().map(|&it| scene.on_map(zone, it, 80.0));
        // The craft turns more tightly than a valley can.
        let mut nodes = match is_in_air {
            true => fit(&resampled(inside, 0), TIGHT),
            false => fit(&resampled(inside.map(|it| it.with_y(0.0)), 2), LOOSE),
        };
        let is_closed =
            usage == "Race" && nodes.len() > 4 && nodes[0].distance(*nodes.last()?) < CLOSING_GAP;
        nodes.truncate(nodes.len() - usize::from(is_closed));
        let path = through(nodes.iter().copied())?;
        let node = |&it: &Vec3| match (scene.place(zone, it), is_in_air) {
            (at, true) => {
                format!("(at: {at}, above: {})", whole((it.y - scene.foot(zone, it).y).max(8.0)))
            }
            (at, false) => at,
        };
        let list = nodes.iter().map(node).collect::<Vec<_>>().join(", ");
        let text = match usage {
            _ if is_in_air => format!("Nodes([{list}])"),
            _ if is_closed => format!("Ground(points: [{list}], closed: true)"),
            "Rail" => format!("Ground(points: [{list}], above: 14)"),
            _ => format!("Ground([{list}])"),
        };
        let stem = if usage == "Convoy" { "road".into() } else { usage.to_lowercase() };
        let name = quoted(self.texts.add_entry(&root.child("paths"), &stem, &text)?.key());
        let (features, things, length) =
            (root.join("terrain/features"), root.child("things"), path.length());
        if is_first || matches!(usage, "Valley" | "Race") {
            self.texts.push(&features, &format!("Valley(path: {name}, width: 150)"))?;
        } else if usage == "Convoy" {
            self.texts.push(&features, &format!("Road(path: {name})"))?;
        }
        if length > 600.0 && (matches!(usage, "Valley" | "Race") || (is_first && usage == "Convoy"))
        {
            self.texts.push(
                &features,
                &format!("Swells(path: {name}, from: 150, to: {})", whole(length - 200.0)),
            )?;
        }
        if is_first {
            let prop = &settings_of(self.texts.word(&level.join("palette/like"))).1.props[0].value;
            self.texts.push(
                &things,
                &format!("Scatter(kind: {prop}, count: {}, near: {name})", whole(length / 30.0)),
            )?;
            if usage != "Race" {
                self.add_start_and_finish(&path, if usage == "Rail" { 16 } else { 25 })?;
            }
        }
        match usage {
            "Convoy" => {
                let seconds = whole((length * 0.3).min(700.0) / scene.tuning.convoy.speed);
                let group = quoted(&self.texts.new_name("convoy"));
                let text = format!(
                    "Convoy(name: {group}, path: {name}, head_start: {seconds}, trigger: 250)"
                );
                let convoy = self.texts.push(&things, &text)?;
                scene.level.race.is_none().then(|| self.add_goal(&convoy));
                return Some((!is_first).then_some(convoy));
            }
            "Race" => {
                self.texts.set(&level.child("race"), &format!("(path: {name})"))?;
                return ["goals", "start", "medals"]
                    .iter()
                    .try_for_each(|it| self.texts.remove(&level.child(it)))
                    .map(|()| None);
            }
            "Rail" => _ = self.texts.push(&things, &format!("Rail(path: {name})"))?,
            _ => {}
        }
        let text = format!("Along(path: {name}, spacing: 70, from: 120, above: 3, thing: Gem())");
        self.texts.push(&things, &text).map(|_| None)
    }

    fn add_start_and_finish(&mut self, path: &Path, above: u8) -> Option<()> {
        let root = self.texts.root.clone();
        let [start, finish] = [0.0, path.length() - 20.0].map(|distance| {
            let frame = path.frame(distance);
            let heading = degrees(angle::heading_of(frame.forward.xz()));
            format!("at: {}, heading: {heading}", self.scene.place(ZoneId::SURFACE, frame.position))
        });
        self.texts.set(&root.child("start"), &format!("({start}, above: {above})"))?;
        // Beside the start, so that its dot does not hide that one.
        let beside =
            self.scene.place(ZoneId::SURFACE, path.frame(0.0).pose().point(Vec3::X * 70.0));
        self.texts.push(
            &root.child("things"),
            &format!("Prompt(at: {beside}, text: {CONTROLS:?}, radius: 120)"),
        )?;
        let name = quoted(&self.texts.new_name("finish"));
        let gate = format!("Gate(name: {name}, {finish}, radius: 44, above: 14)");
        self.texts.push(&root.child("things"), &gate)?;
        self.texts
            .push(
                &root.child("goals"),
                &format!("(task: Reach({name}), text: \"Fly to the finish\")"),
            )
            .map(drop)
    }
}
