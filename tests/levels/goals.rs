//! Goals that cannot be met, each beside the small change that lets it be.

use crate::*;

/// `fields` warns at `culprit`, and is clean once `old` is replaced by `new`.
#[track_caller]
fn assert_cured(fields: &str, [culprit, words]: [&str; 2], [old, new]: [&str; 2]) {
    let text = flat(fields);
    assert_says(
        &load_with(Bundle::default(), &text).unwrap().warnings,
        &[&place_of(&text, culprit), words],
    );
    assert!(text.contains(old));
    clean(text.replace(old, new));
}

/// A locked tunnel to a cave, and an open one from there to a second. Each holds `things`.
fn behind_a_lock(zone: usize, things: &str, goals: &str) -> String {
    let [tunnel, near, far] = [0, 1, 2].map(|index| if index == zone { things } else { "" });
    format!(
        r#"things: [Gate("key", (500, 700))],
        caves: {{"near": (terrain: Flat, things: [{near}]), "far": (terrain: Flat, things: [{far}])}},
        tunnels: {{
            "door": (entrance: (at: (500, 300), seal: Lock), exit: (at: (500, 700), cave: "near"), things: [{tunnel}]),
            "on": (entrance: (at: (500, 300), cave: "near"), exit: (at: (500, 700), cave: "far")),
        }},
        goals: [{goals}]"#
    )
}

#[test]
fn nothing_behind_a_lock_is_reached_until_an_earlier_goal_opens_it() {
    let opening = ["goals: [", r#"goals: [(task: Reach("key"), then: [Open("door")]), "#];
    for (zone, at) in ["(0, 0, 90)", "(500, 500)", "(500, 500)"].into_iter().enumerate() {
        let things =
            format!(r#"Enemy(kind: Drone, at: {at}, name: "e"), Gate("g", {at}), Gem({at})"#);
        for (task, words) in [
            (r#"Destroy("e")"#, "no earlier goal opens `door`"),
            (r#"Reach("g")"#, "no earlier goal opens `door`"),
            (r#"Pass("on")"#, "no earlier goal opens `door`"),
            (r#"All([Reach("key"), Any([Pass("on"), Reach("g")])])"#, "opens `door`"),
            ("Collect(1)", "only 0 can be reached"),
        ] {
            let goals = format!(r#"(task: {task}, then: [Open("door")])"#);
            assert_cured(&behind_a_lock(zone, &things, &goals), [task, words], opening);
        }
    }
    clean(flat(&behind_a_lock(0, "", r#"Any([Pass("on"), Reach("key")])"#)));
}

#[test]
fn a_tunnel_out_of_a_cave_is_no_way_in() {
    let fields = r#"caves: {"c": (terrain: Flat, things: [Prop(kind: Hut, at: (500, 500), name: "p")])},
        tunnels: {"out": (entrance: (at: (500, 300), cave: "c"), exit: (300, 300))},
        goals: [Destroy("p")]"#;
    let way_in = r#"tunnels: {"in": (entrance: (700, 300), exit: (at: (500, 700), cave: "c")), "#;
    assert_cured(fields, ["Destroy", "from the surface to `c`"], ["tunnels: {", way_in]);
}

#[test]
fn what_is_far_over_the_ceiling_needs_a_way_up() {
    let spring = "things: [Spring(at: (200, 200), to: Place((500, 480, 500))), ";
    for (thing, task, words) in [
        (r#"Gate("g", (500, 500, 500))"#, r#"Reach("g")"#, "above the `ceiling`"),
        (r#"Enemy(kind: Drone, at: (500, 500, 500), name: "e")"#, r#"Destroy("e")"#, "`ceiling`"),
        ("Gem((500, 500, 500))", "Collect(1)", "only 0 can be reached"),
    ] {
        let fields = format!("ceiling: 80, things: [{thing}], goals: [{task}]");
        assert_cured(&fields, [task, words], ["things: [", spring]);
        assert_cured(&fields, [task, words], ["ceiling: 80,", ""]);
    }
}

#[test]
fn a_boss_must_be_on_the_map_and_a_citadel_needs_a_rail() {
    let boss = |kind, x| {
        format!(
            r#"paths: {{"p": Circle(({x}, 500), 100, 30)}}, things: [Boss({kind}, "p", "b")], goals: [Destroy("b")]"#
        )
    };
    assert_cured(&boss("Serpent", 3000), ["Destroy", "off the map"], ["3000", "500"]);
    assert_cured(
        &boss("Citadel", 500),
        ["Destroy", "`Rail`"],
        ["things: [", "things: [Rail(\"p\"), "],
    );
}

#[test]
fn a_timer_must_allow_for_the_distance_at_top_speed() {
    let level = |goals: &str| {
        format!(
            r#"start: (100, 900), tunnels: {{"t": (entrance: (900, 300), exit: (100, 300))}},
            things: [Gate("near", (100, 800)), Gate("far", (900, 700)), Gem((900, 900)),
                Enemy(kind: Turret, at: (900, 100), name: "e")],
            goals: [{goals}]"#
        )
    };
    for (before, task) in [
        ("", r#"Reach("far")"#),
        ("", r#"Pass("t")"#),
        ("", r#"Destroy("e")"#),
        ("", "Collect(1)"),
        ("", r#"All([Reach("near"), Reach("far")])"#),
        (r#"Reach("near"),"#, r#"Reach("far")"#),
        (r#"Pass("t"),"#, r#"Reach("far")"#),
    ] {
        let fields = level(&format!("{before} (task: {task}, within: 4)"));
        assert_cured(&fields, [task, "`within` is 4"], ["within: 4", "within: 9"]);
    }
    // A kill counts from the start of the level, so it can be made before the timer runs.
    clean(flat(&level(r#"Reach("near"), (task: Destroy("e"), within: 1)"#)));
    let fields = level(r#"(task: Reach("far"), within: 4)"#);
    let warning = ["Reach", "`within` is 4"];
    let short_cut = r#"tunnels: {"s": (entrance: (100, 850), exit: (850, 750)), "#;
    assert_cured(&fields, warning, ["tunnels: {", short_cut]);
    let spring = "things: [Spring(at: (100, 880), to: Place(880, 700), time: 2), ";
    assert_cured(&fields, warning, ["things: [", spring]);
}

#[test]
fn what_cannot_be_hurt_can_still_be_chased() {
    let fields = r#"ceiling: 80, things: [Enemy(kind: Drone, at: (500, 500, 500), name: "e")],
        goals: [Destroy("e")]"#;
    assert_cured(fields, ["Destroy", "`ceiling`"], ["Destroy", "Chase"]);
    let far = fields.replace("Destroy", "Chase").replace("500, 500, 500", "5000, 50, 500");
    let said = load_with(Bundle::default(), flat(&far)).unwrap().warnings.to_string();
    assert!(said.contains("`e` is too far off the map"), "{said}");
}

#[test]
fn a_trigger_or_an_optional_goal_can_start_a_wave_in_time() {
    let fields = r#"things: [Enemy(kind: Drone, at: (500, 500), name: "e"), Gate("g", (500, 700))],
        goals: [(task: Sequence([Reach("g"), Destroy("e")]), then: [Wave("e")])]"#;
    let warning = ["Sequence", "starts the wave `e`"];
    assert_cured(fields, warning, ["things: [", r#"things: [Trigger("e", (500, 600)), "#]);
    let optional = r#"goals: [(task: Reach("g"), bonus: 5, then: [Wave("e")]), "#;
    assert_cured(fields, warning, ["goals: [", optional]);

    let things = r#"Enemy(kind: Drone, at: (500, 500), name: "e"), Trigger("e", (500, 600))"#;
    let locked = behind_a_lock(1, things, r#"(task: Destroy("e"), bonus: 5)"#);
    let opening = r#"goals: [(task: Reach("key"), then: [Open("door")]), "#;
    assert_cured(&locked, ["Destroy", "no earlier goal"], ["goals: [", opening]);
}

#[test]
fn a_faulty_race_trigger_bonus_or_medal_is_located() {
    let paths =
        r#"paths: {"open": Line((100, 500), (900, 500)), "round": Circle((500, 500), 300)}"#;
    let gem = "things: [Gem((500, 500))], goals:";
    for (fields, culprit, words) in [
        (r#"race: "ruond""#, "\"ruond", "did you mean `round`"),
        (r#"race: (path: "open", laps: 2)"#, "2)", "closed path"),
        (r#"race: (path: "round", laps: 100)"#, "100)", "from 1 to 99"),
        (r#"race: (path: "round", laps: 99, spacing: 0.1)"#, "(path", "gates in all laps"),
        (r#"race: "round", goals: [Collect(1)]"#, "Collect", "a race has no `goals`"),
        (r#"race: "round", medals: (1, 2, 3)"#, "(1, 2", "in seconds"),
        ("medals: (ace: 5)", "(ace", "`regular` and `ace`"),
        (r#"things: [Trigger("nobody", (500, 500))]"#, "\"nobody", "named `nobody`"),
        (r#"things: [Convoy(path: "open", speed: 77)]"#, "77", "from 1 to 50"),
        (&format!("{gem} [(task: Collect(1), bonus: 5, within: 9)]"), "Collect", "`bonus`"),
        (&format!("{gem} [(task: Collect(1), collapse: false)]"), "Collect", "needs a timer"),
    ] {
        let text = flat(&format!("{paths}, {fields}"));
        assert_says(&errors_with(Bundle::default(), &text), &[&place_of(&text, culprit), words]);
    }
}

#[test]
fn mines_optional_goals_and_races_that_leave_no_way_to_win_get_a_warning() {
    let mine = r#"things: [Enemy(kind: Mine, at: (500, 500), name: "m")], goals: [Destroy("m")]"#;
    assert_cured(mine, [r#"Destroy("m")"#, "none can be hurt"], ["Mine", "Drone"]);
    let turret = r#"things: [Enemy(kind: Turret, at: (500, 500), name: "t")]"#;
    let only = format!(r#"{turret}, goals: [(task: Destroy("t"), bonus: 100)]"#);
    assert_cured(&only, [r#"Destroy("t")"#, "every goal is optional"], [", bonus: 100", ""]);
    let cycle = format!(
        r#"{turret}, goals: [Chase("t"), (task: Destroy("t"), bonus: 100, then: [Wave("t")])]"#
    );
    assert_cured(&cycle, [r#"Chase("t")"#, "no earlier goal starts"], [r#"Wave("t")"#, ""]);
    let race = r#"paths: {"r": Circle(at: (500, 500), radius: 300, above: 80)}, race: (path: "r", treads_only: true)"#;
    assert_cured(race, [r#"(path: "r""#, "too high"], ["above: 80", "above: 0"]);
}

#[test]
fn a_boss_cannot_be_chased() {
    let text = flat(
        r#"paths: {"p": Circle(at: (500, 500), radius: 100)}, things: [Boss(kind: Crawler, path: "p", name: "b")], goals: [Chase("b")]"#,
    );
    let problems = load_with(Bundle::default(), &text).err().unwrap();
    assert_says(&problems, &["flying past it", r#"Destroy("b")"#]);
}
