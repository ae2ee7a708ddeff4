//! What one of each kind of thing costs in its worst arrangement, such as all in one pile.
//!
//! The figures include what `check`, the simulation and the view later spend on it.

pub struct Cost {
    /// In the plural, as an error names it.
    pub name: &'static str,
    pub advice: &'static str,
    pub load_ns: f64,
    pub bytes: f64,
    pub tick_ns: f64,
}

const fn cost(name: &'static str, figures: [u32; 3], advice: &'static str) -> Cost {
    let [load_ns, bytes, tick_ns] = [figures[0] as f64, figures[1] as f64, figures[2] as f64];
    Cost { name, advice, load_ns, bytes, tick_ns }
}

const REPEATED: &str = "a file counts each time that it is named, and so does each copy of a thing";
const COARSER: &str = "use a larger `cell`, or a smaller map";
const SMALLER: &str = "use a smaller picture";
const SIMPLER: &str = "use fewer or shorter paths, which do not run over themselves";
const FEWER: &str = "use fewer; each copy made by `Along` or `Scatter` counts";

// Each row is nanoseconds to load, bytes, and nanoseconds in each tick.
pub const TEXT_BYTE: Cost = cost("bytes of text", [25, 8, 0], REPEATED);
pub const TEXT_VALUE: Cost = cost("written values", [500, 320, 0], REPEATED);

pub const SOLID: Cost = cost("solids in models", [400_000, 6_000, 0], "use fewer models");

pub const PICTURE_BYTE: Cost = cost("bytes of pictures", [3, 1, 0], SMALLER);
pub const PICTURE_USE: Cost = cost("bytes of pictures, counting each use", [1, 0, 0], SMALLER);
pub const PIXEL: Cost = cost("pixels", [18, 5, 0], SMALLER);
pub const FLAT_POINT: Cost = cost("points of flat land", [6, 5, 0], COARSER);
pub const SMOOTH_POINT: Cost = cost("points of smooth noise", [65, 5, 0], COARSER);
pub const ROCKY_POINT: Cost = cost("points of rocky noise", [180, 5, 0], COARSER);
pub const ROOF_POINT: Cost = cost("points of cave roof", [200, 5, 0], COARSER);
pub const LAMP: Cost = cost("cave lamps", [10_000, 4_000, 0], "use fewer or smaller caves");
pub const FEATURE_POINT: Cost =
    cost("points shaped by features", [70, 0, 0], "use fewer or smaller ones, or a larger `cell`");
pub const FEATURE_SEARCH: Cost = cost("steps to measure a feature's path", [12, 0, 0], SIMPLER);
pub const PROFILE_POINT: Cost = cost("heights along roads and swells", [1_500, 40, 0], SIMPLER);
pub const COPIED_POINT: Cost = cost("points changed by features", [0, 5, 0], COARSER);
pub const MOUTH: Cost = cost("mouths", [500_000, 200_000, 20], "use fewer tunnels");
pub const MOUTH_POINT: Cost = cost("points shaped around mouths", [45, 5, 0], COARSER);
pub const MOUTH_BLEND: Cost =
    cost("points shared between mouths", [15, 0, 0], "move them apart, or use a larger `cell`");

pub const PATH_NODE: Cost = cost("path nodes", [600, 250, 0], SIMPLER);
pub const PATH_PIECE: Cost = cost("pieces of curve", [700, 220, 0], SIMPLER);
pub const PATH_SAMPLE: Cost = cost("points checked along paths", [100, 0, 0], SIMPLER);
pub const PATH_SEARCH: Cost = cost("steps to find the nearest path", [200, 0, 12], SIMPLER);
pub const POST: Cost = cost("rail posts", [15_000, 3_500, 0], "use fewer or shorter rails");
pub const POST_SEARCH: Cost = cost("steps to place rail posts", [200, 0, 0], SIMPLER);
pub const WALL_VERTEX: Cost =
    cost("vertices of tunnel wall", [100, 64, 0], "use fewer segments, `sides` or obstacles");
pub const OBSTACLE: Cost = cost("obstacles", [2_000, 600, 150], "use fewer");

pub const PICKUP: Cost = cost("gems and props", [4_000, 1_200, 25], FEWER);
pub const NAMED_PROP: Cost = cost("props with a `name`", [4_000, 1_200, 120], FEWER);
pub const PROP_CELL: Cost = cost("grid cells under props", [40, 64, 0], "use smaller props");
pub const SCATTER_STEP: Cost = cost("places kept clear of `Scatter`", [700, 120, 0], SIMPLER);
pub const MARKER: Cost = cost("gates, volumes and other markers", [2_000, 600, 15], FEWER);
pub const SPRING: Cost = cost("springs", [30_000, 600, 15], FEWER);
pub const CONVOY_TANK: Cost = cost("tanks in convoys", [4_000, 2_500, 2_200], FEWER);
pub const TANK: Cost = cost("tanks", [4_000, 2_500, 1_500], FEWER);
pub const ENEMY: Cost = cost("guns and flying enemies", [4_000, 2_500, 300], FEWER);
pub const BOSS: Cost = cost("bosses", [40_000, 30_000, 2_500], FEWER);
pub const TRACKED_LAND: Cost =
    cost("buffers of track prints", [0, 36_000_000, 0], "put enemies in fewer caves");
pub const HEAD_START: Cost =
    cost("tank-seconds of head start", [264_000, 1_200, 0], "shorten the longest `head_start`");
pub const WAVE_METRE: Cost =
    cost("metres of track behind waves", [300, 0, 0], "use shorter convoys, or less `head_start`");
pub const TASK: Cost =
    cost("tasks in goals", [100, 100, 4], "`Reach` counts each copy of its gate");
pub const RACE_GATE: Cost =
    cost("gates in all laps", [2_000, 600, 15], "use fewer `laps`, or a larger `spacing`");
