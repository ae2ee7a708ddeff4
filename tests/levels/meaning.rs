//! Problems of meaning, in files whose syntax is good.

use crate::*;

const MOUTHS: &str = "entrance: (300, 300), exit: (700, 700)";
const ROAD: &str = r#"paths: {"road": Ground([(100, 500), (900, 500)])}"#;

fn tunnel(fields: &str) -> String {
    flat(&format!("tunnels: {{\"dive\": ({fields})}}"))
}

fn things(things: &str) -> String {
    flat(&format!("{ROAD},\nthings: [{things}]"))
}

#[test]
fn every_problem_is_given_at_once_and_in_order() {
    let text = flat(
        r#"palette: "dnues",
        start: (at: (NaN, 3), headng: 90),
        paths: {"ridge": Circle(at: (500, 500), radius: -4), "road": Ground([(9, 9), (90, 90)])},
        tunnels: {"dive": (file: "gone.ron", entrance: (300, 300), exit: (5000, 300))},
        things: [Rail("raod"), Jem((1, 1)), Rail("ridge")],
        goals: [Destroy("nobody")],"#,
    );
    let problems = errors_with(Bundle::default(), &text);
    let culprits =
        ["\"dnues", "NaN", "headng", "-4", "\"gone", "(5000", "\"raod", "Jem", "\"nobody"];
    let said = problems.to_string();
    let places = culprits.map(|culprit| said.find(&place_of(&text, culprit)));
    assert!(places[0].is_some() && places.is_sorted(), "{places:?}\n{said}");
    assert_eq!(
        count(&problems, "error"),
        culprits.len(),
        "`ridge` exists, even if it is faulty:\n{said}"
    );
}

#[test]
fn a_misspelt_rail_is_blamed_and_not_what_aims_at_it() {
    let text = things(r#"Spring(at: (20, 500), to: Rail("road")), Rail("raod")"#);
    assert_error(&text, "\"raod", "did you mean `road`?");
}

#[test]
fn numbers_must_be_finite_and_sizes_positive() {
    for number in ["NaN", "inf", "-inf", "1e99", "1e999"] {
        assert_error(&things(&format!("Gem(at: (5, {number}))")), number, "expected a");
    }
    assert_error(&things("Gate(at: (5, 5), radius: -3)"), "-3", "a size must be from 0.1");
    assert_error(&flat("").replace("(1000, 1000)", "(-5, 1000)"), "-5", "a map's size must be");
}

#[test]
fn a_name_cannot_be_given_twice() {
    let paths = flat(r#"paths: {"a": Circle((9, 9), 5), "a": Circle((50, 50), 5)}"#);
    assert_error(&paths, "\"a\": Circle((50", "`a` is given twice");
    assert_error(&things(r#"Gate("g", (9, 9)), Gate("g", (50, 50))"#), "\"g\", (50", "given twice");
    let files =
        Bundle::default().with("t.ron", r#"(format: 1, paths: {"road": Line((0, 9), (0, 50))})"#);
    let text = flat(&format!("{ROAD}, tunnels: {{\"dive\": (file: \"t.ron\", {MOUTHS})}}"));
    assert_says(&errors_with(files, text), &["t.ron:1:21", "`road` is given twice", "level.ron:2"]);
}

#[test]
fn a_fault_in_a_named_file_is_shown_in_that_file() {
    let text = tunnel(&format!("file: \"deep/t.ron\", {MOUTHS}"));
    assert_error(&text, "\"deep", "cannot read `deep/t.ron`: there is no such file");
    let files = Bundle::default().with("deep/t.ron", "(format: 1,\nsegments: [(sides: 2)])");
    assert_says(&errors_with(files, text), &["deep/t.ron:2:20", "sides must be from 3"]);
}

#[test]
fn files_and_paths_cannot_include_each_other() {
    let files =
        Bundle::default().with("b.ron", r#"(format: 1, paths: {"b": File("./level.ron", "a")})"#);
    let problems = errors_with(files, flat(r#"paths: {"a": File("b.ron", "b")}"#));
    assert_says(&problems, &["b.ron:1:46", "`a` includes itself", "level.ron:2, b.ron:1"]);
    assert_error(&flat(r#"paths: {"a": Join(["a"])}"#), "\"a\"]", "includes itself");
    assert_error(&tunnel(&format!("file: \"level.ron\", {MOUTHS}")), "\"level", "includes itself");
}

#[test]
fn mouths_must_be_on_the_map_and_apart() {
    assert_error(
        &tunnel("entrance: (300, 300), exit: (999, 300)"),
        "(999",
        "exit of `dive` is off the map",
    );
    let overlapping = tunnel("entrance: (300, 300), exit: (310, 300)");
    assert_error(&overlapping, "(310", "the exit of `dive` overlaps the entrance of `dive`");
    assert_error(&tunnel("entrance: (300, 300)"), "(entrance", "`exit` is missing");
    let backwards = tunnel("entrance: (300, 300), exit: (at: (700, 700), pitch: -80)");
    assert_error(&backwards, "(at: (700", "faces into the ground");
}

#[test]
fn a_tunnel_must_let_the_craft_through() {
    assert_error(&tunnel(&format!("{MOUTHS}, segments: [(), (width: 3)]")), "(width", "too narrow");
    assert_error(
        &tunnel(&format!("{MOUTHS}, segments: [(offset: (30, 0))]")),
        "(offset",
        "too sharp",
    );
    let gem = tunnel(&format!("{MOUTHS}, things: [Gem((30, 0, 50))]"));
    assert_warning(&gem, "(30, 0", "outside the tunnel's wall at a depth of 50 m");
}

#[test]
fn a_spring_must_reach_its_target_and_clear_the_ground() {
    assert_error(
        &things("Spring(at: (100, 100), to: Place(900, 100), speed: 20)"),
        "Place",
        "cannot reach",
    );
    let hill = "features: [Peak((500, 100), 90, 400)])";
    let text = things("Spring(at: (100, 100), to: Place(900, 100), gravity: 2)").replacen(
        "))),",
        &format!(")), {hill},"),
        1,
    );
    assert_warning(&text, "Spring", "arc goes under the ground at (4");
    clean(text.replace(", gravity: 2", "").replace("90, 400", "90, 200"));
}

#[test]
fn what_would_still_play_is_a_warning() {
    let buried =
        flat("paths: {\"a\": Line((100, 20, 100), (300, -20, 100))},\nthings: [Rail(\"a\")]");
    assert_warning(&buried, "Rail", "this rail goes under the ground at (2");
    assert_warning(&things("Gem((1200, 5))"), "(1200", "this gem is off the map");
    assert_warning(&things(r#"Prompt("{frie}", (5, 5))"#), "\"{frie", "did you mean `fire`?");
    assert_warning(
        &flat(r#"paths: {"a": Ground([(9, 9), (1,5, 90)])}"#),
        "(1,5",
        "ignores this height",
    );
    assert_warning(&flat("goals: [Collect(3)]"), "Collect", "the level has 0 gems");
    assert_warning(&flat("caves: {\"lair\": (terrain: Flat)}"), "\"lair", "no tunnel leads");
    let locked = "tunnels: {\"t\": (entrance: (at: (300, 300), seal: Lock), exit: (700, 700))}";
    assert_warning(
        &flat(&format!("{locked}, goals: [Pass(\"t\")]")),
        "Pass",
        "no earlier goal opens `t`",
    );
    let late = r#"things: [Enemy(kind: Light, at: (9, 9), name: "a")], goals: [(task: Destroy("a"), then: [Wave("a")])]"#;
    assert_warning(&flat(late), "Destroy", "no earlier goal starts the wave `a`");
}

#[test]
fn a_map_too_wide_to_drive_across_is_a_warning() {
    let text = "(format: 1, terrain: (source: Flat(size: (5000000, 9000)), cell: 1000))";
    assert_warning(text, "Flat", "more than 1000 km across");
}

#[test]
fn a_goal_must_name_something() {
    let scouts = format!("{ROAD}, things: [Convoy(path: \"road\", name: \"scouts\")]");
    assert_error(
        &flat(&format!("{scouts}, goals: [Destroy(\"scout\")]")),
        "\"scout\"",
        "did you mean `scouts`?",
    );
    assert_error(&flat("goals: [All([])]"), "All", "names nothing");
    assert_error(&flat("goals: [Reach(\"home\")]"), "\"home", "no gate named `home`");
}

#[test]
fn things_must_suit_their_place() {
    assert_error(&things("Gem()"), "Gem", "`at` is missing");
    assert_error(&things(r#"Boss(Crawler, "road")"#), "\"road\")", "needs a closed path");
    let tanks = "`Hauler`, `Heavy`, `Ironclad`, `Light` or `Scout`";
    assert_error(&things(r#"Convoy("road", [Light, Drone])"#), "Drone", tanks);
    assert_error(
        &things(r#"Along(path: "road", thing: Gem)"#),
        "Along",
        "a `count` or a `spacing`",
    );
    assert_error(
        &tunnel(&format!("{MOUTHS}, things: [Prop(Rock, (0, 50))]")),
        "Prop",
        "cannot be in a tunnel",
    );
}

#[test]
fn what_would_hold_the_craft_for_ever_is_refused() {
    let ring = r#"Spring(name: "a", at: (300, 300), to: Spring("b")), Spring(name: "b", at: (500, 300), to: Spring("a"))"#;
    assert_error(&things(ring), r#"Spring(name: "b""#, "round for ever");
    let round =
        flat(r#"paths: {"p": Circle(at: (500, 500), radius: 200)}, things: [SideView( "p")]"#);
    assert_error(&round, r#""p")]"#, "needs an open path");
}

#[test]
fn a_prop_has_a_greatest_height() {
    assert_error(&things("Prop(kind: Rock, at: (5, 5), height: 9000)"), "9000", "to 500 m");
}

#[test]
fn a_tunnels_or_a_caves_file_is_not_taken_for_a_level() {
    let tunnel = include_str!("../../levels/examples/sampler/dive.ron");
    let cave = include_str!("../../levels/examples/sampler/lair.ron");
    assert_error(tunnel, "(\n", "this is a tunnel's file");
    assert_error(cave, "(\n", "give the level that names it in its `caves`");
    assert_error(&flat("name: \"Mine\", roof: 100"), "roof", "no field named `roof`");
}

#[test]
fn a_cliff_is_what_the_tunings_tanks_cannot_climb() {
    let ridge = "features: [Ridge(\"wall\", 80, 50)])";
    let text = flat(
        r#"paths: {"road": Line((100, 500), (900, 500)), "wall": Line((500, 100), (500, 900))},
        things: [Convoy("road")]"#,
    );
    let text = text.replacen("))),", &format!(")), {ridge},"), 1);
    assert_warning(&text, "Convoy", "this convoy drives over a cliff");
    let tuning = include_str!("../../assets/tuning.ron").replace("steepest: 45", "steepest: 80");
    clean_with(Bundle::default().with("assets/tuning.ron", tuning), text);
}

#[test]
fn a_path_that_its_tunnels_file_hides_is_not_dropped_in_silence() {
    let paths = r#"paths: {"low": Line((0, 9), (0, 50))}"#;
    let files = Bundle::default().with("t.ron", format!("(format: 1, {paths})"));
    let text = tunnel(&format!("file: \"t.ron\", {MOUTHS}, {paths}"));
    let warnings = load_with(files, &text).unwrap().warnings;
    assert_says(&warnings, &[&place_of(&text, "\"low"), "has a path `low` too"]);
}

#[test]
fn a_name_of_the_wrong_kind_gets_the_right_form() {
    let known = format!(
        r#"{ROAD}, tunnels: {{"t": ({MOUTHS})}}, things: [Gate("g", (500, 90)), Enemy(Light, (90, 90), 0, 0, "e")]"#
    );
    let goal = |task: &str| flat(&format!("{known}, goals: [{task}]"));
    for (text, culprit, help) in [
        (things("Turret(at: (5, 5))"), "Turret", "`Enemy(kind: Turret,"),
        (things("Pine((5, 5))"), "Pine", "`Prop(kind: Pine,"),
        (things("Enemy(kind: Crawler, at: (5, 5))"), "Crawler", "`Boss(kind: Crawler,"),
        (things(r#"Boss(Drone, "road")"#), "Drone", "`Enemy(kind: Drone,"),
        (things(r#"Spring(at: (9, 9), to: Rail( "road"))"#), "\"road\"))", r#"add `Rail("road")`"#),
        (goal(r#"Pass("g")"#), "\"g\")]", r#"`Reach("g")`"#),
        (goal(r#"Destroy("t")"#), "\"t\")]", r#"`Pass("t")`"#),
        (goal(r#"Reach("e" )"#), "\"e\" )", r#"`Destroy("e")`"#),
    ] {
        assert_error(&text, culprit, help);
    }
}

#[test]
fn a_node_that_nearly_repeats_its_neighbour_is_named() {
    let path = |shape: &str| flat(&format!("paths: {{\"a\": {shape}}}"));
    for (shape, culprit) in [
        ("Nodes([(100, 50, 100), (300, 50, 100), (300, 50.2, 100), (500, 50, 100)])", "(300, 50.2"),
        ("Ground([(100, 100), (100, 101), (400, 100)])", "(100, 101"),
        ("Ground([(100, 100), (300, 100), (299.5, 100), (500, 100)])", "(299.5"),
        ("Ground([(100, 100), (400, 100), (250, 400), (101, 101)], 0, true)", "(101"),
    ] {
        assert_warning(&path(shape), culprit, "almost on top of its neighbour");
    }
    clean(path("Ground([(100, 100), (300, 100), (301, 100), (500, 100)])"));
    clean(path("Ground([(100, 100), (400, 100), (250, 400), (100, 100)], 0, true)"));
}

#[test]
fn a_file_that_is_not_a_levels_is_never_quoted() {
    let uses = [
        flat(r#"paths: {"a": File("other", "b")}"#),
        flat(r#"caves: {"c": "other"}"#),
        tunnel(&format!("file: \"other\", {MOUTHS}")),
        r#"(format: 1, terrain: Image("other"))"#.to_owned(),
    ];
    for contents in [
        "hunter2",
        "user:hunter2:1000\n",
        "{\"format\": 1, \"paths\": \"hunter2\"}",
        "(hunter2: 1)",
        "(name: \"hunter2\")",
        "(paths: [\"hunter2\"])",
        "(format: 1, name: \"me\", hunter2: 5)",
        "// hunter2",
    ] {
        for text in &uses {
            let problems = errors_with(Bundle::default().with("other", contents), text);
            assert_says(&problems, &[&place_of(text, "\"other"), "`other` is not a"]);
            assert!(!problems.to_string().contains("hunter2"), "{problems}");
        }
    }
}

#[test]
fn another_kind_of_file_given_as_a_level_is_named_and_not_quoted() {
    for (bytes, kind) in [
        (&include_bytes!("../stored/sprint-1.replay")[..], "is a replay"),
        (include_bytes!("../stored/save-1.ron"), "is a save"),
        (b"\x89PNG\r\n\x1a\n", "is a PNG picture"),
        (b"key = hunter2", "is not a level's file"),
    ] {
        let said = errors_with(Bundle::default(), bytes).to_string();
        assert!(said.contains(kind) && said.contains("\n1 |\n"), "{said}");
    }
    clean("(1, \"By position\", \"dunes\", Flat)");
}
