//! The limits, met by the real command under caps on its memory and its processor time.
#![cfg(target_os = "linux")]

mod hostile;

use crate::heightmaps::png;
use crate::*;
use glam::UVec2;
use png::{BitDepth, ColorType};
use std::process::Command;
use treadwing::level::Budget;

const IMAGE: &str = r#"(format: 1, terrain: (source: Image("beside")))"#;

/// The status and errors of a command on `level.ron`, which may name a file, `beside`.
/// It is killed at 1 GB, or at many times the budget for loading.
fn capped(command: &str, text: &str, beside: &[u8]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level.ron"), text).unwrap();
    std::fs::write(folder.path().join("beside"), beside).unwrap();
    let capped = format!("ulimit -v 1000000 && ulimit -t 20 && exec \"$0\" {command}");
    let mut shell = Command::new("sh");
    let done =
        shell.args(["-c", &capped, env!("CARGO_BIN_EXE_treadwing")]).current_dir(&folder).output();
    done.map(|done| (done.status.code(), String::from_utf8_lossy(&done.stderr).into_owned()))
        .unwrap()
}

fn check(text: &str, beside: &[u8]) -> (Option<i32>, String) {
    capped("check level.ron", text, beside)
}

#[track_caller]
fn assert_refused(text: &str, beside: &[u8], words: &str) {
    let (status, said) = check(text, beside);
    assert!(
        status == Some(1) && said.contains(words) && said.len() < 9000,
        "{status:?}: {said:.2000}"
    );
}

#[track_caller]
fn assert_loads(text: &str, beside: &[u8]) {
    assert_eq!(check(text, beside), (Some(0), String::new()));
}

#[test]
fn a_file_has_a_limit() {
    let padded = |bytes: usize| flat("") + &" ".repeat(bytes - flat("").len());
    assert_loads(&padded(8 << 20), &[]);
    assert_refused(&padded((8 << 20) + 1), &[], "limit is 8 MB");
    assert_refused(&flat(&format!("things: {}", "[".repeat(1 << 20))), &[], "nested too deeply");
}

#[test]
fn a_map_has_a_limit_even_if_its_picture_is_small() {
    let mut claim = Vec::new();
    let mut writer =
        png::Encoder::new(&mut claim, 2_000_000_000, 2_000_000_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 16]).unwrap();
    drop(writer);
    assert_refused(IMAGE, &claim, "8193 pixels");
    assert_refused(&flat("").replace("1000, 1000", "70000, 100"), &[], "8193 pixels");
}

#[test]
fn the_largest_map_loads() {
    let row: Vec<u8> = (0..8193_u16).flat_map(|column| (column * 7).to_be_bytes()).collect();
    let picture =
        png(UVec2::splat(8193), ColorType::Grayscale, BitDepth::Sixteen, &row.repeat(8193));
    assert_loads(IMAGE, &picture);
}

#[test]
fn a_path_has_a_limit() {
    let path = |count: usize| {
        let nodes: String =
            (0..count).map(|node| format!("(at: ({node}, 50, {})),", node % 2)).collect();
        flat(&format!("paths: {{\"long\": Nodes([{nodes}])}}"))
    };
    assert_loads(&path(100_000), &[]);
    assert_refused(&path(100_001), &[], "more than 100000 values");
    let far =
        |node: u32| format!("(at: ({}, {}, {})),", node % 2 * 900, node % 3 * 50, node % 5 * 200);
    let tangle = format!("paths: {{\"a\": Nodes([{}])}}", (0..99_000).map(far).collect::<String>());
    assert_refused(&flat(&tangle), &[], "too many bends");
}

#[test]
fn paths_cannot_multiply_without_end() {
    let doubled: String =
        (1..30).map(|at| format!("\"{at}\": Join([\"{0}\", \"{0}\"]),\n", at - 1)).collect();
    assert_refused(
        &flat(&format!("paths: {{\"0\": Line((0, 0), (9, 9)),\n{doubled}}}")),
        &[],
        "over the budget",
    );
}

#[test]
fn a_tunnel_has_a_limit() {
    let tunnel = |count: u32| {
        flat(&format!(
            "tunnels: {{\"t\": (entrance: (300, 300), exit: (700, 700), segments: [(repeat: {count})])}}"
        ))
    };
    assert_loads(&tunnel(10_000), &[]);
    assert_refused(&tunnel(10_001), &[], "limit of 10000 segments");
    assert_refused(&tunnel(4_000_000_000), &[], "limit of 10000 segments");
}

#[test]
fn things_are_limited_by_their_cost() {
    let things = |things: &str| {
        flat(&format!("paths: {{\"a\": Line((0, 9, 0), (900, 9, 900))}}, things: [{things}]"))
    };
    let most = r#"Along(path: "a", count: 50000, thing: Gem)"#;
    assert_loads(&things(most), &[]);
    for more in [
        &most.replace("Gem", "Enemy(Light)"),
        &most.replace("50000", "4000000000"),
        "Scatter(Pine, 500000)",
    ] {
        assert_refused(&things(more), &[], "over the budget");
    }
}

#[test]
fn a_level_over_budget_is_refused_at_what_costs_the_most() {
    let ring = r#"paths: {"a": Circle((500, 500), 400), "coil": Spiral((500, 500), 300, 0, 90)}"#;
    let things = |things: &str| flat(&format!("{ring}, things: [{things}]"));
    let shaped = |size: u32, features: &str| {
        let terrain =
            format!("terrain: (source: Flat(({size}, {size})), cell: 1, features: [{features}])");
        format!("(format: 1, {terrain}, {ring})")
    };
    let tanks = |count| format!(r#"Along(path: "a", count: {count}, thing: Enemy(Light))"#);
    let gems = r#"Along(path: "a", count: 60000, thing: Gem)"#;
    let tunnel = "(entrance: (300, 300), exit: (700, 700), segments: [(repeat: 9000, sides: 64)])";
    for (text, culprit, words) in [
        (things(&format!("Gem((5, 5)), {}, {gems}", tanks(2000))), "Along", "2000 tanks"),
        (
            things(&format!(r#"{}, Convoy(path: "a", head_start: 600)"#, tanks(99))),
            "Convoy",
            "head start",
        ),
        (shaped(2000, &"Peak((9, 9), 9000),".repeat(20)), "Peak", "points shaped by features"),
        (shaped(900, r#"Peak((9, 9)), Valley("coil", 900)"#), "Valley", "a feature's path"),
        (
            flat("").replace("Flat(size: (1000, 1000))", "Noise(size: (65000, 65000))"),
            "Noise",
            "noise",
        ),
        (flat(&format!(r#"tunnels: {{"t": {tunnel}}}"#)), "(repeat", "tunnel wall"),
    ] {
        let used = allocation_counter::measure(|| assert_error(&text, culprit, words));
        assert!(used.bytes_total < 40 << 20, "the work was done: {used:?} for {text}");
    }
}

#[test]
fn every_built_in_level_is_well_within_the_budget() {
    let Budget { load_seconds, megabytes, tick_milliseconds } = Budget::default();
    // Head starts are charged as if the tanks were in a pile, at over three times their real cost.
    let (load_seconds, tick_milliseconds) = (load_seconds / 3.0, tick_milliseconds / 5.0);
    // Convoys in three lands reserve six buffers of track prints, which is 216 MB.
    let megabytes = megabytes / 3.0;
    for path in Bundle::playable() {
        let mut loader = Loader::with_budget(Budget { load_seconds, megabytes, tick_milliseconds });
        loader.load(&Bundle::default(), path).unwrap();
    }
}

#[test]
fn a_map_of_crowded_or_distant_marks_is_drawn() {
    let marks = r#"paths: {"a": Circle((500, 500), 400)}, things: [
        Along(path: "a", count: 40000, thing: Arena(radius: 400)),
        Along(path: "a", count: 40000, thing: Gate(radius: 90000)),
        Along(path: "a", count: 9000, thing: Spring(to: Place((500, 500))))]"#;
    assert_eq!(capped("map level.ron -o map.png", &flat(marks), &[]).0, Some(0));
}

#[test]
fn a_list_too_long_is_refused_before_it_is_read() {
    let files =
        Bundle::default().with("a.ron", flat(&format!("things: [{}]", "Gem,".repeat(2_000_000))));
    let measured = allocation_counter::measure(|| {
        let problems = Loader::default().load(&files, "a.ron").err().unwrap();
        assert_says(&problems, &["a.ron:2:9", "more than 100000 values"]);
    });
    assert!(measured.bytes_max < 40 << 20, "{measured:?}");
}

#[test]
fn faulty_paths_cannot_multiply_through_their_sides() {
    let forked: String = (0..30)
        .map(|at| format!("\"{at}\": Nodes(nodes: [], left: \"{0}\", right: \"{0}\"),\n", at + 1))
        .collect();
    assert_refused(&flat(&format!("paths: {{{forked}}}")), &[], "level.ron:2:");
}

#[test]
fn copies_cannot_multiply_without_end() {
    let along = |thing: &str| {
        let path = r#"paths: {"a": Line((100, 9, 100), (900, 9, 900))}"#;
        format!(r#"{path}, things: [Along(path: "a", count: 50000, thing: {thing})]"#)
    };
    let prompts = along(&format!("Prompt({:?})", "{x}".repeat(300)));
    assert_refused(&flat(&prompts.replace("50000", "200000")), &[], "bytes of text");
    let goals = |count| {
        flat(&format!("{}, goals: [{}]", along(r#"Gate("g")"#), r#"Reach("g"),"#.repeat(count)))
    };
    assert_loads(&goals(10), &[]);
    assert_refused(&goals(1000), &[], "tasks in goals");
}

#[test]
fn a_file_named_many_times_cannot_fill_the_memory() {
    let caves = |cave: &str| {
        let caves: String = (0..250).map(|name| format!("\"{name}\": {cave},\n")).collect();
        flat(&format!("caves: {{{caves}}}"))
    };
    let cave = flat("") + &" ".repeat(1 << 20);
    assert_refused(&caves("\"beside\""), cave.as_bytes(), "bytes of text");
    let (status, said) = check(&caves("(terrain: Image(\"beside\"))"), &vec![0; 8 << 20]);
    assert!(status == Some(1) && said.contains("not a whole PNG"), "{status:?}: {said:.2000}");
}

#[test]
fn scatter_spends_nothing_on_paths_far_off_the_map() {
    let paths: String =
        (0..50).map(|at| format!("\"{at}\": Circle((5, 5), {}),", 99_999 - at * 99)).collect();
    let text = flat(&format!("paths: {{{paths}}}, things: [Scatter(Pine, 5)]"));
    let measured = allocation_counter::measure(|| assert_eq!(clean(&text).props.len(), 5));
    assert!(measured.bytes_max < 4 << 20, "{measured:?}");
}
