//! The limits, met by the real command under a cap on its memory.
#![cfg(target_os = "linux")]

use crate::flat;
use crate::heightmaps::png;
use glam::UVec2;
use png::{BitDepth, ColorType};
use std::process::Command;

const IMAGE: &str = r#"(format: 1, terrain: (source: Image("map.png")))"#;

/// Whether the level loads in 1 GB, and what is said about it.
fn check(text: &str, picture: &[u8]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level.ron"), text).unwrap();
    std::fs::write(folder.path().join("map.png"), picture).unwrap();
    let capped = "ulimit -v 1000000 && exec \"$0\" check level.ron";
    let mut shell = Command::new("sh");
    let done =
        shell.args(["-c", capped, env!("CARGO_BIN_EXE_treadwing")]).current_dir(&folder).output();
    done.map(|done| (done.status.code(), String::from_utf8_lossy(&done.stderr).into_owned()))
        .unwrap()
}

#[track_caller]
fn assert_refused(text: &str, picture: &[u8], words: &str) {
    let (status, said) = check(text, picture);
    assert!(
        status == Some(1) && said.contains(words) && said.len() < 9000,
        "{status:?}: {said:.2000}"
    );
}

#[track_caller]
fn assert_loads(text: &str, picture: &[u8]) {
    assert_eq!(check(text, picture), (Some(0), String::new()));
}

#[test]
fn a_file_has_a_limit() {
    let padded = |bytes: usize| flat("") + &" ".repeat(bytes - flat("").len());
    assert_loads(&padded(8 << 20), &[]);
    assert_refused(&padded((8 << 20) + 1), &[], "limit is 8 MB");
    assert_refused(&"[".repeat(1 << 20), &[], "nested too deeply");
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
    assert_refused(&path(100_001), &[], "limit of 100000 a path");
}

#[test]
fn paths_cannot_multiply_without_end() {
    let doubled: String =
        (1..30).map(|at| format!("\"{at}\": Join([\"{0}\", \"{0}\"]),\n", at - 1)).collect();
    assert_refused(
        &flat(&format!("paths: {{\"0\": Line((0, 0), (9, 9)),\n{doubled}}}")),
        &[],
        "limit of 1000000 nodes",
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
fn entities_have_a_limit() {
    let things = |things: &str| {
        flat(&format!("paths: {{\"a\": Line((0, 9, 0), (900, 9, 900))}}, things: [{things}]"))
    };
    let most = r#"Along(path: "a", count: 50000, thing: Gem)"#;
    assert_loads(&things(most), &[]);
    for more in [
        &format!("{most}, Gem((5, 5))"),
        &most.replace("50000", "4000000000"),
        "Scatter(Pine, 50001)",
    ] {
        assert_refused(&things(more), &[], "limit of 50000 entities");
    }
}
