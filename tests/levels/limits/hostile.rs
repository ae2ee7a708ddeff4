//! Small levels with large numbers in them, made at random.

use crate::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use treadwing::level::Budget;
use treadwing::sim::{Input, RunSetup, Sim, Tuning};

/// `#` stands for a count, `%` for a size, and `@` for the name of a path.
const SOURCES: [&str; 3] = ["Flat", "Flat((%, %))", "Noise(size: (%, 900), style: Hills)"];
const FEATURES: [&str; 5] = [
    "Peak((500, 500), %)",
    "Valley(@, %, %)",
    "Ridge(@, %)",
    "Road(@, %, %, %)",
    "Swells(@, 22, %)",
];
const SHAPES: [&str; 6] = [
    "Circle((500, 500), %)",
    "Spiral(at: (500, 500), radius: %, turns: 100)",
    "Line(from: (9, 9), to: (%, 500), twist: %)",
    "Ground(points: [(9, 9), (%, 500), (500, %)], sides: 9)",
    "Join([\"a\", \"a\", \"a\"])",
    "Polygon((500, 500), %, 64)",
];
const THINGS: [&str; 16] = [
    "Along(path: @, count: #, thing: Gem)",
    "Along(path: @, count: #, to: %, thing: Enemy(Light))",
    "Along(path: @, count: #, thing: Enemy(Turret))",
    "Along(path: @, count: #, thing: Prop(kind: Rock, height: 500))",
    "Along(path: @, count: #, thing: Spring(to: Place((%, 9))))",
    "Along(path: @, count: #, thing: Arena(radius: %))",
    "Along(path: @, count: #, thing: Prompt(text: \"Go\", radius: %))",
    "Along(path: @, count: #, to: 9, thing: Enemy(Mortar))",
    "Along(path: @, count: #, to: 9, thing: Prop(kind: Silo, name: \"p\"))",
    "Along(path: @, count: #, thing: Gate(name: \"g\", radius: %))",
    "Scatter(kind: Pine, count: #, near: @)",
    "Convoy(path: @, head_start: 600)",
    "Convoy(path: @, head_start: 2)",
    "Rail(path: \"a\", triple: true)",
    "Camera(path: @, radius: %)",
    "Autorun(path: @, radius: %)",
];
const TUNNEL: &str = "(entrance: (300, 300), exit: (700, 700), \
                      segments: [(repeat: #, sides: 64, length: 1, spin: 9), (repeat: #, length: 90)])";

fn hostile_level(seed: u64) -> String {
    let random = &mut Pcg32::seed_from_u64(seed);
    let mut some = |choices: &[&str], counts| {
        let count = random.random_range(counts);
        (0..count).filter_map(|_| choices.choose(random)).copied().collect::<Vec<_>>().join(", ")
    };
    let template = format!(
        "(format: 1, terrain: (source: {}, cell: {}, features: [{}]), \
         paths: {{\"a\": {}, \"b\": {}}}, things: [{}], tunnels: {{{}}}, caves: {{{}}})",
        some(&SOURCES, 1..2),
        some(&["1", "8", "8", "40"], 1..2),
        some(&FEATURES, 0..2),
        some(&SHAPES[..4], 1..2),
        some(&SHAPES, 1..2),
        some(&THINGS, 1..4),
        some(&[&format!("\"t\": {TUNNEL}"), ""], 0..2),
        some(&["\"c\": (terrain: Flat((%, %)))", ""], 0..2),
    );
    let fill = |letter: char| match letter {
        '#' => (1 << random.random_range(0..18)).to_string(),
        '%' => (12 << random.random_range(0..13)).to_string(),
        '@' => ["\"a\"", "\"b\""][random.random_range(0..2)].to_owned(),
        _ => letter.to_string(),
    };
    template.chars().map(fill).collect()
}

/// The budget is small so that the test is quick, and so that a cost left out of it shows.
#[test]
fn any_level_is_refused_or_stays_within_its_budget() {
    let budget = Budget { load_seconds: 0.1, megabytes: 90.0, tick_milliseconds: 1.0 };
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    let (mut played, mut refused) = (0, 0);
    for text in (0..300).map(hostile_level) {
        let files = Bundle::default().with("a.ron", &text);
        let used = allocation_counter::measure(|| {
            match Loader::with_budget(budget).load(&files, "a.ron") {
                Ok(Loaded { level, .. }) => {
                    let mut sim = Sim::new(level, tuning.clone(), RunSetup::default());
                    (0..3).for_each(|_| sim.tick(Input::default()));
                    played += 1;
                }
                Err(problems) => refused += usize::from(problems.to_string().contains("budget")),
            }
        });
        assert!(used.bytes_max as f64 <= budget.megabytes * 1e6, "{used:?} for {text}");
        // No allocation takes less than 50 ns, counting the work that fills and frees it.
        let seconds = used.count_total as f64 * 50e-9;
        assert!(seconds <= budget.load_seconds, "{used:?} for {text}");
    }
    assert!(played >= 30 && refused >= 30, "{played} played and {refused} were refused");
}

/// Work that allocates nothing shows only as processor time, which the command has a cap on.
#[test]
fn no_level_hangs_the_commands() {
    for text in (300..312).map(hostile_level) {
        let (status, said) = super::capped("map level.ron -o map.png --size 200", &text, &[]);
        assert!(matches!(status, Some(0 | 1)), "{status:?} for {text}: {said:.2000}");
        if status == Some(0) {
            let (status, said) = super::capped("run level.ron --ticks 240", &text, &[]);
            assert_eq!(status, Some(0), "for {text}: {said:.2000}");
        }
    }
}

/// Overlapping tanks push each other apart, and each tank that slides leaves skid marks.
#[test]
fn a_pile_of_convoys_does_not_hang_the_simulation() {
    let convoys = r#"Convoy(path: "a", head_start: 5),"#.repeat(400);
    let text = flat(&format!(r#"paths: {{"a": Circle((500, 500), 60)}}, things: [{convoys}]"#));
    assert_eq!(super::capped("run level.ron --ticks 240", &text, &[]).0, Some(0));
}
