use treadwing::app::script::Script;
use treadwing::sim::Input;

fn parse(text: &str) -> Result<Script, String> {
    Script::parse("moves.txt", text.as_bytes()).map_err(|problems| problems.to_string())
}

#[test]
fn each_line_holds_for_its_ticks_and_then_the_stick_is_centred() {
    let script = parse("2 1 0 fire\n0 1 1\n1 0 -1 boost").unwrap();
    let right = Input { x: 127, fire: true, ..Input::default() };
    let down = Input { y: -127, boost: true, ..Input::default() };
    let inputs: Vec<_> = (0..4).map(|tick| script.input(tick)).collect();
    assert_eq!(inputs, [right, right, down, Input::default()]);
}

#[test]
fn it_reads_the_same_however_it_was_typed_or_saved() {
    let clean = parse("240 0.5 -1 fire boost\n60 0 0\n");
    for text in [
        "\u{feff}240 0.5 -1 fire boost\r\n60 0 0\r\n",
        "240 0.5 -1 fire boost\r60 0 0",
        "# a dive\n\n  240\t+.5\u{a0}−1  BOOST Fire # go\n60 0 0\n\n",
        "TICKS,X,Y\n240,0.5,-1,fire,boost\n60,0,0,,\n",
        "240, 0.5, -1, fire, boost\n\"60\", \"0\", \"0\"",
        "240.0,0.5,-1.0,fire,boost\n60.0,0.0,0.0",
        "240;0,5;-1;fire;boost\n60 0,0 0",
    ] {
        assert_eq!(parse(text), clean, "{text:?}");
    }
    let wide = "\u{feff}240 0.5 -1 fire boost\n60 0 0".encode_utf16();
    let bytes: Vec<u8> = wide.flat_map(u16::to_le_bytes).collect();
    assert_eq!(Script::parse("moves.txt", &bytes).unwrap(), clean.unwrap());
}

#[test]
fn a_header_with_the_columns_in_another_order_is_refused() {
    for header in ["ticks,y,x", "X Y Ticks"] {
        let error = parse(&format!("{header}\n1 0 1")).unwrap_err();
        assert!(error.contains("moves.txt:1:") && error.contains("in the order"), "{error}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    for (line, place, cause) in [
        ("120 2 0", "2:5", "X is a number"),
        ("120 0 NaN", "2:7", "Y is a number"),
        ("1,200 0 0", "2:1", "whole number"),
        ("1.000 0 0", "2:1", "whole number"),
        ("-5 0 0", "2:1", "whole number"),
        ("120 0 0 frie", "2:9", "`fire` or `boost`"),
        ("120 0", "2:1", "three numbers"),
        ("120 0,5", "2:1", "three numbers"),
    ] {
        let error = parse(&format!("1 0 0\n{line}\n")).unwrap_err();
        assert!(error.contains(&format!("moves.txt:{place}")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
