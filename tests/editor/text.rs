//! An edit changes only the text that it must.

use crate::author::FILE;
use crate::rig::Rig;
use glam::Vec3;
use treadwing::app::menu::EditCommand;

pub fn level(rest: &str) -> String {
    format!(
        "// Mine.\n(\n    format: 1,\n    terrain: (source: Flat()),\n    start: (at: (1200, 2200)),\n{rest})\n"
    )
}

/// `edit` turns the first text into the second.
#[track_caller]
fn assert_edit(before: &str, after: &str, edit: impl Fn(&mut Rig) -> &mut Rig) {
    let mut rig = Rig::editing_text(level(before));
    assert_eq!(edit(&mut rig).saved(), level(after));
    assert_eq!(rig.press_with_ctrl("Z").saved(), level(before));
    assert_eq!(rig.press_with_ctrl("Y").saved(), level(after));
}

#[test]
fn a_move_rewrites_only_the_numbers_that_change() {
    assert_edit(
        "things: [Gem( at : (500.0 /* east */,  700.50), )]",
        "things: [Gem( at : (560 /* east */,  700.50), )]",
        |rig| rig.drag_thing("Gem", Vec3::X * 60.0),
    );
}

#[test]
fn a_field_is_added_to_every_way_of_writing_a_thing() {
    for (before, after) in [
        ("Gem(at: (5, 7))", "Gem(at: (5, 7), above: 8)"),
        ("Gem((5, 7))", "Gem(at: (5, 7), above: 8)"),
        ("Gem(5, 7)", "Gem(at: (5, 7), above: 8)"),
        ("Gem((5, 7), 10)", "Gem((5, 7), 15)"),
        ("Gem((at: (5, 7)))", "Gem((at: (5, 7), above: 8))"),
        ("Gem(at: Some((5, 7)), above: None)", "Gem(at: Some((5, 7)), above: 8)"),
        ("Gem(at: [5, 20, 7])", "Gem(at: [5, 25, 7])"),
        ("Gem(\n  at: (5, 7) // here\n)", "Gem(\n  at: (5, 7), // here\n  above: 8\n)"),
    ] {
        let [before, after] = [before, after].map(|gem| format!("things: [{gem}]"));
        assert_edit(&before, &after, |rig| rig.select("Gem").edit(EditCommand::Raise(1)));
    }
}

#[test]
fn a_new_thing_gets_a_line_like_the_others_and_a_deleted_one_leaves_its_comments() {
    let gem = "\t\tGem(at: (100, 100)), // first\n";
    assert_edit(
        &format!("\tthings: [\n{gem}\t],\n"),
        &format!("\tthings: [\n{gem}\t\tGem(at: (900, 800)),\n\t],\n"),
        |rig| rig.choose("Add").choose("Gem").tap_ground(900.0, 800.0),
    );
    for (before, after) in [
        (
            "[\n  // Why.\n  Gem(5, 7),\n  Arena((900, 900)),\n]",
            "[\n  // Why.\n  Arena((900, 900)),\n]",
        ),
        ("[Arena((900, 900)), Gem(5, 7)]", "[Arena((900, 900))]"),
        ("[Gem(5, /* a */ 7), Arena((900, 900))]", "[/* a */ Arena((900, 900))]"),
    ] {
        let [before, after] = [before, after].map(|list| format!("things: {list}"));
        assert_edit(&before, &after, |rig| rig.select("Gem").press("Delete"));
    }
}

#[test]
fn line_ends_and_the_encoding_stay() {
    let [before, after] = ["", "        Gem(at: (900, 800)),\n"].map(|new| {
        level(&format!("    // Ça va.\n    things: [\n        Gem(5, 7),\n{new}    ],\n"))
    });
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
    };
    type Spelling<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let spellings: [Spelling; 6] = [
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| text.replacen('\n', "\r\n", 2).into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| wide(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        &|text| wide(text, u16::to_be_bytes),
    ];
    for spell in spellings {
        let mut rig = Rig::editing_text(spell(&before));
        rig.choose("Add").choose("Gem").tap_ground(900.0, 800.0).press_with_ctrl("S");
        assert_eq!(rig.memory.get(FILE), Some(spell(&after)));
    }
}

#[test]
fn deleting_a_thing_deletes_what_needs_it_in_one_step() {
    assert_edit(
        r#"paths: {"a": Line((500, 20, 900), (500, 20, 500))},
        things: [Rail("a"), Spring(at: (500, 1100), to: Rail("a")), Gate("end", (500, 300))],
        goals: [(task: Reach("end"), via: [Rail("a")])],"#,
        r#"paths: {},
        things: [Spring(at: (500, 1100)), Gate("end", (500, 300))],
        goals: [(task: Reach("end"), via: [])],"#,
        |rig| rig.select("Rail \"a\"").press("Delete"),
    );
}

#[test]
fn goals_are_put_in_order() {
    let gates = r#"things: [Gate("a", (500, 900)), Gate("b", (500, 300))], goals: "#;
    assert_edit(
        &format!(r#"{gates}[Reach("a"), (task: Reach("b"), text: "Go")]"#),
        &format!(r#"{gates}[(task: Reach("b"), text: "Go"), Reach("a")]"#),
        |rig| rig.choose("Goals").edit(EditCommand::Goal(0)).choose("Later"),
    );
}

#[test]
fn a_name_is_typed_on_the_screen_or_on_a_keyboard() {
    use treadwing::app::controls::InputEvent::Typed;
    assert_edit("name: \"A\"", r#"name: "Go\"Я""#, |rig| {
        rig.choose("Level").choose("Name").choose("G").choose("o");
        rig.handle_event(Typed('"')).handle_event(Typed('Я')).press("Enter")
    });
}

#[test]
fn the_delete_key_erases_a_letter_and_not_the_thing_whose_text_is_being_typed() {
    assert_edit(
        r#"things: [Prompt("Go!", (500, 900))]"#,
        r#"things: [Prompt("Go", (500, 900))]"#,
        |rig| rig.select("Prompt").choose("Words").press("Delete").press("Enter"),
    );
}

#[test]
fn a_long_seed_goes_up_by_one() {
    let [before, after] = [20_270_104, 20_270_105].map(|seed| {
        level("").replace("Flat()", &format!("Noise(seed: {seed}, size: (2400, 2400))"))
    });
    let mut rig = Rig::editing_text(before);
    assert_eq!(rig.choose("Level").edit(EditCommand::Field(2, 1)).saved(), after);
}
