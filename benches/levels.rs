//! Reloading after an edit, and how loading grows with a level's size.

mod timing;

use std::sync::Arc;
use timing::fastest;
use treadwing::content::Campaign;
use treadwing::data::{Bundle, Files};
use treadwing::level::Loader;
use treadwing::sim::{RunSetup, Sim, Tuning};

/// Seconds that a save may take to show.
const BUDGET: f64 = 0.1;

fn main() {
    println!("From a saved file to a new simulation, in ms; the budget is {}", BUDGET * 1e3);
    println!(
        "{:<44} {:>6} {:>8} {:>8} {:>8} {:>10}",
        "level", "first", "a thing", "terrain", "share", "of budget"
    );
    let campaign =
        Campaign::load(&Bundle::default()).unwrap().levels.into_iter().map(|level| level.path());
    campaign.chain(["levels/examples/sampler.ron".to_owned()]).for_each(|path| reloads(&path));

    println!("\nA first load, in ms");
    let [usual, large] = [1, 10].map(|size| {
        let files = Bundle::default().with("level.ron", strip(size));
        fastest(5, || Loader::default().load(&files, "level.ron").unwrap())
    });
    let ratio = large / usual;
    println!(
        "usual size {:.1}, ten times that {:.1}: {ratio:.1} times as long",
        usual * 1e3,
        large * 1e3
    );
}

fn reloads(path: &str) {
    let text = String::from_utf8(Bundle::default().read(path, u64::MAX).unwrap().to_vec()).unwrap();
    let tuning = Arc::new(Tuning::load(&Bundle::default()).unwrap());
    let load = |loader: &mut Loader, text: &str| {
        let level = loader.load(&Bundle::default().with(path, text), path).unwrap().level;
        Sim::new(level, tuning.clone(), RunSetup::default())
    };
    let first = fastest(5, || load(&mut Loader::default(), &text));
    // Each save differs from all those before it, so that no result is simply remembered.
    // A level with no such text to edit gives NaN.
    let after_edits = |old: &str, new: &dyn Fn(u32) -> String| {
        if !text.contains(old) {
            return f64::NAN;
        }
        let (mut loader, mut saves) = (Loader::default(), 0);
        load(&mut loader, &text);
        fastest(5, || {
            saves += 1;
            load(&mut loader, &text.replacen(old, &new(saves), 1))
        })
    };
    let thing = after_edits("things: [", &|save| format!("things: [Gem(({save}, 9)),"));
    let terrain = after_edits("Noise(seed: ", &|save| format!("Noise(seed: {save}"));
    let [first_ms, thing_ms, terrain_ms] = [first, thing, terrain].map(|seconds| seconds * 1e3);
    let (share, spent) = (thing / first, thing.max(terrain) / BUDGET);
    println!(
        "{path:<44} {first_ms:>6.1} {thing_ms:>8.1} {terrain_ms:>8.1} {share:>8.2} {spent:>10.2}"
    );
}

/// A level of `count` like valleys side by side, each with a tunnel, a convoy, a rail and scenery.
fn strip(count: u32) -> String {
    let each = |part: &str| -> String {
        let one = |valley: u32| {
            let east = |metres: u32| (valley * 2400 + metres).to_string();
            part.replace('#', &valley.to_string())
                .replace("WEST", &east(900))
                .replace("EAST", &east(1300))
        };
        (0..count).map(one).collect()
    };
    format!(
        "(format: 1, terrain: (source: Noise(size: ({}, 3200)), features: [{}]), paths: {{{}}}, tunnels: {{{}}}, things: [{}])",
        count * 2400,
        each(r#"Valley("road #"),"#),
        each(
            r#""road #": Ground([(WEST, 2900), (EAST, 2000), (WEST, 1200), (EAST, 400)]),
                "rail #": Ground([(EAST, 2000), (WEST, 1200)], 60),"#
        ),
        each(
            r#""dive #": (entrance: (EAST, 350), exit: (WEST, 2950), segments: [(repeat: 40, offset: (2, 1))]),"#
        ),
        each(
            r#"Convoy(path: "road #", into: "dive #"), Rail("rail #", true),
                Along(path: "rail #", count: 30, thing: Gem), Scatter(kind: Rock, count: 200, near: "road #"),"#
        ),
    )
}
