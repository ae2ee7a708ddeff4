//! Which files the commands read, and from where.

use crate::*;

/// Copies the files of one of the repository's folders.
pub fn copy_in(desk: &Desk, folder: &str) {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
        let Ok(bytes) = fs::read(file.path()) else { continue };
        desk.write(&format!("{folder}/{}", file.file_name().display()), bytes);
    }
}

#[test]
fn check_finds_a_fault_in_any_asset() {
    let desk = Desk::new();
    copy_in(&desk, "assets");
    copy_in(&desk, "levels");
    assert!(desk.call("check sprint.ron").status.success());
    for file in fs::read_dir(&desk / "assets").unwrap() {
        let name = format!("assets/{}", file.unwrap().file_name().display());
        let good = desk.read(&name);
        if name.ends_with(".ron") {
            desk.write(&name, format!("{good} )"));
            let output = desk.call("check sprint.ron");
            assert_eq!(output.status.code(), Some(1), "{name}");
            assert!(text(&output.stderr).contains(&format!("--> {name}:")), "{name}");
            desk.write(&name, good);
        }
    }
}

#[test]
fn a_traces_stick_repeats_the_run_as_inputs() {
    let desk = Desk::new();
    let flown = desk.json("run sprint.ron --pilot random --ticks 600 --trace trace.csv");
    let line = |row: &str| {
        let [x, y, fire, boost, _multiplier] = row.split(',').skip(11).collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        format!("1 {x} {y} {} {}\n", fire.replace('1', "fire"), boost.replace('1', "boost"))
    };
    let lines = desk.read("trace.csv").lines().skip(1).map(line).collect::<String>();
    desk.write("moves", lines.replace(" 0 ", " ").replace(" 0\n", "\n"));
    assert_eq!(desk.json("run sprint.ron --inputs moves --ticks 600")["digest"], flown["digest"]);
}

#[test]
#[cfg(unix)]
fn a_level_reads_only_regular_files_but_a_user_can_pipe() {
    use std::io::Write;
    use std::process::Stdio;
    let desk = Desk::new();
    assert!(Command::new("mkfifo").arg(&desk / "pipe").status().unwrap().success());
    for name in ["pipe", "/dev/null", "."] {
        desk.write("a/level.ron", format!("(format: 1, terrain: Image({:?}))", &desk / name));
        assert!(desk.fails("check a/level.ron", 1).contains("it is not a regular file"), "{name}");
    }
    for (words, piped) in
        [("run sprint.ron --inputs /dev/stdin", "9 1 0"), ("run /dev/stdin", SPRINT)]
    {
        let mut command = desk.command(&format!("{words} --ticks 9"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(piped.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success(), "{words}");
    }
}

#[test]
#[cfg(unix)]
fn the_parent_of_a_linked_folder_is_that_of_its_target() {
    let desk = Desk::new();
    desk.write("deep/paths.ron", r#"(format: 1, paths: {"b": Circle((500, 500), 90)})"#);
    desk.write(
        "deep/own/a.ron",
        r#"(format: 1, terrain: Flat, paths: {"a": File("../paths.ron", "b")})"#,
    );
    std::os::unix::fs::symlink("deep/own", &desk / "link").unwrap();
    assert!(desk.call("check link/a.ron").status.success());
    desk.json("run link/a.ron --ticks 1");
}
