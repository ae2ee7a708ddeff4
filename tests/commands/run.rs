use crate::{Desk, SPRINT, text};
use std::fs::File;
use std::process::Stdio;

#[test]
fn ace_wins_the_first_level_from_any_folder_and_its_recording_replays_exactly() {
    let desk = Desk::new();
    let flown = desk.json("run 01-first-tracks --pilot ace --seed 5 --record ace.replay");
    assert_eq!(flown["outcome"], "won");
    assert_eq!(desk.json("run 01-first-tracks --replay ace.replay"), flown);
    let bytes = (&desk / "ace.replay").metadata().unwrap().len();
    assert!(bytes < 50_000, "{bytes} bytes is too large to send");
    assert!(desk.fails("run 01-first-tracks --replay ace.replay --seed 6", 2).contains("--seed 5"));
}

#[test]
fn events_have_their_kind_tick_and_fields() {
    let desk = Desk::new();
    desk.write(
        "tour.ron",
        r#"(format: 1, terrain: Flat, start: (at: (600, 2200), above: 20),
        paths: {"rail": Line(from: (600, 1500), to: (600, 1350), above: 20)},
        tunnels: {"t": (entrance: (at: (600, 20, 1200), pitch: 0), exit: (1500, 1500))},
        things: [Gem((600, 20, 2150)), Enemy(kind: Turret, at: (600, 1950), name: "gun"),
            Spring(name: "s", at: (600, 1650), to: Rail("rail")), Rail("rail"),
            Gate("mark", (600, 1750)), Gate("end", (1500, 1200))],
        goals: [Collect(1), Destroy("gun"), (task: Reach("mark"), via: [Drive((600, 1800))]),
            (task: Pass("t"), via: [Spring("s"), Rail("rail")]), Reach("end")])"#,
    );
    desk.write("hop", "240 0 -1\n120 0 1\n");
    desk.write("gun.ron", SPRINT.replace("Gem(at: (600, 20, 920))", "Prop(Spire, (600, 900))"));
    let runs =
        ["tour.ron --pilot ace", "sprint.ron --inputs hop --ticks 360", "gun.ron --ticks 900"];
    let runs = runs.map(|words| desk.json(&format!("run {words}")));
    let first = |kind: &str| {
        let mut events = runs.iter().flat_map(|run| run["events"].as_array().unwrap());
        events.find(|event| event["kind"] == kind).unwrap_or_else(|| panic!("no {kind}"))
    };
    for kind in [
        "Landed",
        "TookOff",
        "EnemyDestroyed",
        "SpringHit",
        "RailCaught",
        "TunnelEntered",
        "TunnelLeft",
    ] {
        assert!(first(kind)["tick"].is_u64());
    }
    let scored = first("Scored");
    assert!(scored["how"] == "Gem" && scored["points"].is_u64() && scored["multiplier"].is_u64());
    assert_eq!(first("ShieldLost")["cause"], "Collision");
}

#[test]
fn the_line_that_medals_prints_gives_ace_gold_and_regular_silver() {
    let desk = Desk::new();
    let race = r#"(format: 1, terrain: Flat, paths: {"c": Circle((1200, 1200), 300)},
        race: (path: "c", laps: 1), @)"#;
    let mission = SPRINT.split("par:").next().unwrap().to_owned() + "@)";
    for level in [race, &mission] {
        desk.write("level.ron", level.replace('@', ""));
        let line = text(&desk.call("medals level.ron --seeds 1").stdout);
        desk.write("level.ron", level.replace('@', &line));
        assert_eq!(text(&desk.call("check level.ron").stdout), "level.ron: ok\n", "{line}");
        let [ace, regular, idle] = ["ace", "regular", "idle --ticks 9"]
            .map(|pilot| desk.json(&format!("run level.ron --pilot {pilot}")));
        assert_eq!((&ace["medal"], &idle["medal"]), (&"gold".into(), &"none".into()), "{line}");
        assert!(regular["medal"] != "bronze" && regular["outcome"] == "won", "{line}");
    }
    desk.write("level.ron", SPRINT.replace("Reach(\"home\")", "Reach(\"home\"), within: 0.1"));
    assert!(desk.fails("medals level.ron", 1).contains("`ace` does not win"));
}

#[test]
fn a_recording_that_was_cut_short_replays_to_the_same_tick() {
    let desk = Desk::new();
    let flown = desk.json("run sprint.ron --pilot random --ticks 250 --record part");
    assert_eq!(
        (&flown["outcome"], &flown["ticks"], &flown["medal"]),
        (&"running".into(), &250.into(), &"none".into())
    );
    assert_eq!(flown["digest"].as_str().unwrap().len(), 16);
    assert_eq!(desk.json("run sprint.ron --replay part"), flown);
}

#[test]
fn the_trace_has_a_row_a_tick_and_follows_the_inputs() {
    let desk = Desk::new();
    desk.write("moves", "\u{feff}60 1 0 boost\r\n");
    desk.json("run sprint.ron --inputs moves --ticks 120 --trace trace.csv");
    let trace = desk.read("trace.csv");
    let rows: Vec<Vec<&str>> = trace.lines().map(|line| line.split(',').collect()).collect();
    assert!(trace.starts_with("tick,zone,form,x,y,z,") && rows.len() == 121);
    assert_eq!([rows[0].last(), rows[1].last()], [Some(&"multiplier"), Some(&"1")]);
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    assert_eq!(rows[120][..3], ["120", "surface", "Wing"]);
    assert!(rows[120][3].parse::<f32>().unwrap() > 620.0, "it turned right");
    assert_eq!([rows[60][11], rows[61][11]], ["1.000", "0.000"]);
}

#[test]
fn the_prints_of_a_pivot_face_every_way() {
    let desk = Desk::new();
    desk.write("tank.ron", SPRINT.replace("above: 20)", "form: Tread)"));
    desk.write("moves", "240 0 -1\n720 1 -1\n");
    desk.json("run tank.ron --inputs moves --ticks 960 --prints prints.csv");
    let prints = desk.read("prints.csv");
    assert!(prints.starts_with("x,z,cos,sin,zone\n"));
    let octant = |row: &str| {
        let [cos, sin] = [2, 3].map(|column| row.split(',').nth(column).unwrap().parse().unwrap());
        (libm::atan2f(sin, cos).to_degrees().rem_euclid(360.0) / 45.0) as u32 % 8
    };
    assert_eq!(
        prints.lines().skip(1).map(octant).collect::<std::collections::BTreeSet<_>>().len(),
        8
    );
}

#[test]
fn after_the_level_changes_a_replay_says_so_and_traces_its_own_flight() {
    let desk = Desk::new();
    let flown = desk.json("run sprint.ron --record old");
    desk.write("sprint.ron", SPRINT.replace("(600, 1000)", "(200, 1000)"));
    assert!(
        text(&desk.call("run sprint.ron --replay old").stderr).contains("the level has changed")
    );
    let shown = desk.json("run sprint.ron --replay old --trace trace.csv");
    assert!(shown["stale"].is_string() && shown["score"] == flown["score"]);
    assert!(desk.read("trace.csv").lines().skip(1).all(|row| row.contains(",surface,Wing,600,")));
    for option in ["--prints", "--sound"] {
        let said = desk.fails(&format!("run sprint.ron --replay old {option} out"), 1);
        assert!(said.contains("the level has changed") && !(&desk / "out").exists(), "{said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let desk = Desk::new();
    for words in ["run sprint.ron --json", "run sprint.ron --trace /dev/stdout"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let closed = desk.command(words).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((closed.status.code(), text(&closed.stderr)), (Some(0), String::new()));
        let full = desk.command(words).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert!(
            full.status.code() == Some(1) && text(&full.stderr).starts_with("error: cannot write")
        );
    }
}

#[test]
fn a_replay_still_fits_a_level_whose_file_has_been_renamed() {
    let desk = Desk::new();
    for file in ["one.ron", "other.ron"] {
        desk.write(file, SPRINT.replace("name: \"Sprint\",", ""));
    }
    assert_eq!(desk.json("run one.ron --record it"), desk.json("run other.ron --replay it"));
}

#[test]
fn a_map_shows_the_flight_and_the_result_of_a_replay_that_no_longer_fits() {
    let desk = Desk::new();
    desk.write("moves", "120 1 0\n");
    let [straight, turning] = ["", "--inputs moves"].map(|flier| {
        desk.write("sprint.ron", SPRINT);
        desk.json(&format!("run sprint.ron {flier} --ticks 400 --record old"));
        desk.write("sprint.ron", SPRINT.replace("(600, 1000)", "(200, 1000)"));
        let mapped = desk.call("map sprint.ron --replay old --area -50,0,1200,1600 -o map.png");
        assert!(text(&mapped.stderr).contains("the level has changed"), "{mapped:?}");
        std::fs::read(&desk / "map.png").unwrap()
    });
    assert!(straight != turning);
}

#[test]
fn the_sound_is_a_wav_file_as_long_as_the_run_and_its_tail() {
    let desk = Desk::new();
    desk.json("run sprint.ron --ticks 120 --sound run.wav");
    let mut wav = hound::WavReader::open(&desk / "run.wav").unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 48_000));
    assert_eq!(wav.duration(), 4 * 48_000);
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000));
}

#[test]
fn seeds_sums_up_each_pilots_runs() {
    let desk = Desk::new();
    desk.write("spire.ron", SPRINT.replace("Gem(at: (600, 20, 920))", "Prop(Spire, (600, 900))"));
    let lines = text(&desk.call("run sprint.ron --seeds 2").stdout);
    let starts: Vec<_> = lines.lines().filter_map(|line| line.split(" in 0:").next()).collect();
    assert_eq!(starts, ["ace won 2 of 2", "regular won 2 of 2", "novice won 2 of 2"]);

    let run = desk.json("run spire.ron --pilot idle");
    let events = run["events"].as_array().unwrap().iter();
    let hits = events.filter(|event| event["kind"] == "ShieldLost");
    let causes: Vec<_> = hits.map(|event| event["cause"].as_str().unwrap()).collect();
    assert_eq!(causes, ["Collision", "Wall"]);
    let line = text(&desk.call("run spire.ron --pilot idle --seeds 1").stdout);
    assert!(line.contains("shields lost: collision ×1, wall ×1;"), "{line}");
    assert!(desk.fails("run sprint.ron --seeds 2 --json", 2).contains("--json"));
}
