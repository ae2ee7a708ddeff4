//! `new`, `check`, `probe` and `map`, as a user calls them.

use crate::flat;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// What the call prints, and then what it complains of, if it exits with `status`.
    #[track_caller]
    fn call(&self, status: i32, call: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treadwing"));
        let done = command
            .args(call.split(' '))
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let said = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
        assert_eq!(done.status.code(), Some(status), "{said}");
        said
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn new_writes_a_level_that_can_be_won_and_never_overwrites() {
    let folder = Folder::with(&[]);
    folder.call(0, "new été/谷.ron");
    assert_eq!(folder.call(0, "check été/谷.ron"), "été/谷.ron: ok\n");
    assert!(folder.call(0, "run été/谷.ron --pilot ace").starts_with("won"));
    let first = folder.read("été/谷.ron");
    assert!(folder.call(1, "new été/谷.ron --seed 3").contains("exists already"));
    assert_eq!(folder.read("été/谷.ron"), first);
    folder.call(0, "new three.ron --seed 3");
    assert_eq!(folder.read("three.ron"), crate::generated::generate(3).as_bytes());
}

#[test]
fn check_goes_through_every_level_and_fails_only_for_errors() {
    let (odd, bad) = (flat("things: [Gem((-5, 5))]"), flat("par: -1"));
    let folder = Folder::with(&[("odd.ron", &odd), ("bad.ron", &bad)]);
    assert!(folder.call(0, "check odd.ron sampler").contains("warning: this gem is off the map"));
    let said = folder.call(1, "check bad.ron gone.ron odd.ron");
    assert!(
        ["bad.ron:2:6", "gone.ron", "odd.ron:2:14", "2 of 3"]
            .iter()
            .all(|part| said.contains(part)),
        "{said}"
    );
    folder.call(2, "check");
}

#[test]
fn probe_gives_heights_and_paths() {
    let level = r#"(format: 1, terrain: (source: Flat, features: [Plateau(at: (400, 400), height: 12.5)]),
                   paths: {"east": Line((0, 5, 7), (25, 5, 7))})"#;
    let folder = Folder::with(&[("a.ron", level)]);
    assert_eq!(folder.call(0, "probe a.ron height 400 410.5"), "12.5\n");
    assert_eq!(
        folder.call(0, "probe a.ron path east --step 20"),
        "distance,x,y,z,fx,fy,fz,ux,uy,uz\n0,0,5,7,1,0,0,0,1,0\n20,20,5,7,1,0,0,0,1,0\n25,25,5,7,1,0,0,0,1,0\n"
    );
    assert_eq!(folder.call(0, "probe a.ron path east --step 5").lines().count(), 7);
    assert!(folder.call(2, "probe a.ron path eats").contains("did you mean `east`?"));
    folder.call(2, "probe a.ron path east --step 0");
    folder.call(2, "probe a.ron height NaN 0");
}

#[test]
fn probe_lists_crests_and_troughs() {
    let level = r#"(format: 1, terrain: (source: Flat, features: [Swells(path: "a", length: 240, vary: 0)]),
                   paths: {"a": Line((0, 80), (480, 80))})"#;
    assert_eq!(
        Folder::with(&[("a.ron", level)]).call(0, "probe a.ron crests a"),
        "kind,distance,map_distance,x,y,z\ncrest,120,120,120,22.0,80\ntrough,240,240,240,0.0,80\ncrest,360,360,360,22.0,80\n"
    );
}

#[test]
fn map_draws_each_thing_where_it_is_and_the_route_if_asked() {
    let folder = Folder::with(&[
        ("a.ron", &flat("start: (at: (200, 800), form: Tread), things: [Gem((750, 250))]")),
        ("go.txt", "1 0 0"),
    ]);
    let pixels_of = |options: &str, colour: [u8; 3]| {
        folder.call(0, &format!("map a.ron -o a.png --size 1000{options}"));
        let bytes = folder.read("a.png");
        let mut reader = png::Decoder::new(&bytes[..]).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let found = pixels.as_chunks().0.iter().enumerate().filter(|(_, pixel)| **pixel == colour);
        // In metres, since the plan has a pixel to the metre inside a margin of 48.
        let metres = found.map(|(at, _)| (at % width).wrapping_sub(48));
        metres.filter(|&x| x < 1000).collect::<Vec<_>>()
    };
    let (gold, tread) = ([0xff, 0xd2, 0x3f], [0xff, 0x9a, 0x2e]);
    let gem = pixels_of("", gold);
    assert!(!gem.is_empty() && gem.iter().all(|x| x.abs_diff(750) <= 3), "{gem:?}");
    assert!(pixels_of("", tread).is_empty());
    assert!(pixels_of(" --inputs go.txt", tread).len() > 100);
    folder.call(1, "map a.ron -o gone/a.png");
}
