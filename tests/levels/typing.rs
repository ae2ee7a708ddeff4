//! Files as people really type and save them.

use crate::*;

const TIDY: &str = r#"(
    format: 1,
    terrain: (source: Flat(size: (1000, 1000)), cell: 8),
    start: (at: (100, 20, 300), form: Tread),
    paths: {"café": Ground(points: [(100, 100), (300, 200)])},
    things: [Along(path: "café", count: 8, thing: Gem())],
)"#;

fn with(old: &str, new: &str) -> String {
    assert!(TIDY.contains(old));
    TIDY.replacen(old, new, 1)
}

#[test]
fn marks_encodings_and_line_ends_change_nothing() {
    let windows = format!("\u{feff}{}", TIDY.replace('\n', " // note\r\n"));
    let little: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [windows.replace("\r\n", "\r").into_bytes(), windows.into_bytes(), little, big] {
        let level = clean(saved);
        assert_eq!(level.fingerprint, clean(TIDY).fingerprint);
        assert_eq!(level.paths[0].name, "café");
    }
}

#[test]
fn a_legacy_encoding_is_pointed_at() {
    let latin: Vec<_> = TIDY.chars().map(|letter| letter as u8).collect();
    assert_says(
        &errors_with(Bundle::default(), latin),
        &[&place_of(TIDY, "é"), "save the file as UTF-8"],
    );
}

#[test]
fn what_can_mean_only_one_thing_loads_as_meant() {
    let spellings = [
        ("(100, 20, 300)", "[100, 20, 300]"),
        ("count: 8", "count: 8.0"),
        ("count: 8", "count: Some(8)"),
        ("cell: 8", "cell: +0.8e1 /* ) */ ,"),
        ("(1000, 1000)", "(1_000, 1000.)"),
        ("Gem()", "Gem"),
        ("Ground(points: [", "Ground(["),
        ("(\n", "#![enable(implicit_some)]\nLevel(\n"),
        ("{\"café\"", "{r#\"café\"#"),
    ];
    for (old, new) in spellings {
        assert_eq!(clean(with(old, new)).fingerprint, clean(TIDY).fingerprint, "{new}");
    }
}

#[test]
fn a_slip_is_pointed_at_with_the_right_form() {
    let slips = [
        ("cell: 8", "cell: 1.2.3", "1.2.3", "`1.2.3` is not a number"),
        ("cell: 8", "cell: 8m", "8m", "with no unit"),
        ("cell: 8", "cell: 1,5", "1,5", "with a point: 1.5"),
        ("cell: 8", "cell: \"8\"", "\"8\"", "drop the quotes"),
        ("cell: 8", "cell = 8", "=", "`name: value`"),
        ("cell: 8", "cell = 8", "=", "write `:` for `=`"),
        ("paths: {", "paths: [", ": Ground", "between `{` and `}`"),
        ("cell: 8", "cel: 8", "cel:", "did you mean `cell`?"),
        ("cell: 8", "cell: 8, cell: 9", "cell: 9", "`cell` is given twice"),
        ("source:", "sorce:", "sorce", "did you mean `source`?"),
        ("terrain:", "terain:", "terain", "did you mean `terrain`?"),
        ("Tread", "tread", "tread", "did you mean `Tread`?"),
        ("Tread", "\"Tread\"", "\"Tread", "without quotes"),
        ("count: 8", "count: 8.5", "8.5", "a whole number"),
        ("count: 8", "count: -8", "-8", "a count from 0 up"),
        (
            "path: \"café\"",
            "path: \"cafe\"",
            "\"cafe\"",
            "no path named `cafe`; did you mean `café`?",
        ),
        ("path: \"café\"", "path: cafe", "cafe", "in \"quotes\""),
        ("path: \"café\"", "path: “café”", "“", "curly quote"),
        ("(100, 20, 300)", "(100, 20, 300, 5)", "(100, 20", "`(x, z)` or `(x, y, z)`"),
        ("(100, 20, 300)", "(100, −20, 300)", "−", "minus sign"),
        ("form: Tread),", "form: Tread)", "paths", "expected a comma"),
        ("Gem())]", "Gem()]", "],\n)", "does not match"),
        ("format: 1,", "format: 1, # note", "#", "`//`"),
        ("format: 1,", "", "(", "`format` is missing"),
        ("format: 1,", "format: 2, weather: Rain,", "2,", "needs a newer Treadwing"),
    ];
    for (old, new, culprit, words) in slips {
        assert_error(&with(old, new), culprit, words);
    }
}

#[test]
fn only_the_first_syntax_error_is_given() {
    assert_error(
        &with("cell: 8", "cell: 1.2.3").replace("count: 8", "cuont: 8 9"),
        "1.2.3",
        "not a number",
    );
}

#[test]
fn an_error_shows_the_line_and_underlines_the_value() {
    let problems = errors_with(Bundle::default(), with("path: \"café\"", "path: \"cafe\""));
    let expected = r#"error: no path named `cafe`; did you mean `café`?
 --> level.ron:6:26
  |
6 |     things: [Along(path: "cafe", count: 8, thing: Gem())],
  |                          ^^^^^^"#;
    assert_eq!(problems.to_string(), expected);
}

#[test]
fn a_fault_far_along_a_line_keeps_its_column() {
    let text = format!("(format: 1, /* {} */ terrain: Flat, par: -5)", "é".repeat(5000));
    assert_error(&text, "-5", "par: -5)");
}

#[test]
fn names_and_folders_can_be_in_any_script() {
    let files = Bundle::default().with("уровни/トンネル/深い.ron", "(format: 1, segments: [(repeat: 3)])").with(
        "уровни/ñ.ron",
        flat(r#"name: "Vallée ❄", tunnels: {"نفق": (file: "トンネル\\深い.ron", entrance: (300, 300), exit: (700, 700))},
                goals: [Pass("نفق")]"#),
    );
    let level = Loader::default().load(&files, "уровни/ñ.ron").unwrap().level;
    assert_eq!((level.name.as_str(), level.zones[1].name.as_str()), ("Vallée ❄", "نفق"));
    assert_eq!(level.zones[1].tunnel().unwrap().tube.length(), 60.0);
    // Columns count letters, not bytes.
    assert_error(&flat(r#"name: "深い谷", things: [Rail("路")]"#), "\"路", "no path named `路`");
}

#[test]
fn an_unclosed_bracket_is_named_with_where_it_opened() {
    for (old, new, opening, help) in [
        ("Gem())],", "Gem()),\n    par: 5,", "[Along", "add its `]`"),
        ("200)])},", "200)]),", "{", "add its `}`"),
        ("cell: 8),", "cell: 8,", "(source", "add its `)`"),
        ("Gem())]", "Gem()]", "(path", "add its `)`"),
        ("],\n)", "],\n// )", "(\n", "add its `)`"),
    ] {
        let text = with(old, new);
        let place =
            place_of(&text, opening).replace("level.ron:", "line ").replace(':', ", column ");
        assert_says(&errors_with(Bundle::default(), &text), &[place.trim_end(), help]);
    }
}

#[test]
fn a_backslash_in_a_files_name_is_named() {
    for name in [
        r"maps\terrain.png",
        r"a\new.png",
        r"a\rock",
        r"a\0.png",
        r"a\hill",
        r"a\up",
        r"a\xe9",
        r"a\x41",
    ] {
        let problems =
            errors_with(Bundle::default(), format!("(format: 1, terrain: Image(\"{name}\"))"));
        assert_says(&problems, &["level.ron:1:", "a backslash", "with `/`"]);
    }
}

#[test]
fn text_has_a_greatest_length() {
    let named = |length| flat(&format!("name: \"{}\"", "é".repeat(length)));
    clean(named(1000));
    assert_error(&named(1001), "\"é", "at most 1000 characters");
}
