//! An `--inputs` file: one `TICKS X Y [fire] [boost]` a line.

use crate::data::Problems;
use crate::sim::Input;
use glam::Vec2;
use std::ops::Range;

const SYNTAX_HELP: &str = "a line is `TICKS X Y [fire] [boost]`, such as `120 -0.5 1 fire`";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Each input, with the tick at which the next takes over.
    holds: Vec<(u64, Input)>,
}

struct ParseError<'text> {
    /// A slice of the file's text.
    at: &'text str,
    cause: String,
}

impl Script {
    pub const SIZE_LIMIT: u64 = 8 << 20;

    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let text = crate::data::decode_text(bytes);
        let mut holds = Vec::new();
        let mut end = 0;
        let located = |error: ParseError| {
            Problems::at(path, &text, error.span(&text), &error.cause, SYNTAX_HELP)
        };
        for line in text.lines() {
            let fields = fields(line);
            if fields.is_empty() || holds.is_empty() && is_header(&fields).map_err(located)? {
                continue;
            }
            let (ticks, input) = parse_line(line, &fields).map_err(located)?;
            end += u64::from(ticks);
            holds.push((end, input));
        }
        Ok(Self { holds })
    }

    /// After the last line the stick is centred.
    pub fn input(&self, tick: u32) -> Input {
        let index = self.holds.partition_point(|&(end, _)| end <= tick.into());
        self.holds.get(index).map(|&(_, input)| input).unwrap_or_default()
    }
}

/// Commas separate fields only if nothing else does, since `0,5` may be a decimal.
fn fields(line: &str) -> Vec<&str> {
    let content = line.split('#').next().unwrap_or_default();
    let split = |at_commas: bool| -> Vec<&str> {
        content
            .split(|c: char| c.is_whitespace() || c == ';' || (at_commas && c == ','))
            .map(|field| field.trim_matches([',', '"']))
            .filter(|field| !field.is_empty())
            .collect()
    };
    let spaced = split(false);
    if spaced.first().is_some_and(|first| first.matches(',').count() >= 2) {
        split(true)
    } else {
        spaced
    }
}

/// Columns are read by position, so a header in another order is an error.
fn is_header<'text>(fields: &[&'text str]) -> Result<bool, ParseError<'text>> {
    let names = ["ticks", "x", "y"];
    let is_misplaced = |&(column, field): &(usize, &&str)| {
        names
            .iter()
            .position(|name| field.eq_ignore_ascii_case(name))
            .is_some_and(|own| own != column)
    };
    match fields.iter().enumerate().find(is_misplaced) {
        Some((_, at)) => {
            Err(ParseError { at, cause: "the columns must be in the order TICKS, X, Y".into() })
        }
        None => Ok(fields[0].eq_ignore_ascii_case(names[0])),
    }
}

fn parse_line<'text>(
    line: &'text str,
    fields: &[&'text str],
) -> Result<(u32, Input), ParseError<'text>> {
    let &[ticks, x, y, ref buttons @ ..] = fields else {
        return Err(ParseError { at: line, cause: "this line needs three numbers".into() });
    };
    // Spreadsheets write `240.0`, but `1.000` may be a thousand.
    let ticks = ticks.strip_suffix(".0").unwrap_or(ticks).parse().map_err(|_| ParseError {
        at: ticks,
        cause: format!("TICKS is a whole number from 0 to {}, in digits alone", u32::MAX),
    })?;
    let mut input = Input::new(Vec2::new(axis("X", x)?, axis("Y", y)?), false, false);
    for &button in buttons {
        match button.to_lowercase().as_str() {
            "fire" => input.fire = true,
            "boost" => input.boost = true,
            _ => return Err(ParseError { at: button, cause: "expected `fire` or `boost`".into() }),
        }
    }
    Ok((ticks, input))
}

fn axis<'text>(name: &str, field: &'text str) -> Result<f32, ParseError<'text>> {
    let number = field.replace(['−', '–'], "-").replace(',', ".").parse().ok();
    number
        .filter(|value| (-1.0..=1.0).contains(value))
        .ok_or_else(|| ParseError { at: field, cause: format!("{name} is a number from -1 to 1") })
}

impl ParseError<'_> {
    fn span(&self, text: &str) -> Range<usize> {
        let start = self.at.as_ptr().addr() - text.as_ptr().addr();
        start..start + self.at.len()
    }
}
