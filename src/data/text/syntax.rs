//! Rewords ron's first syntax error so that it says what to type instead.

use super::tree::{SyntaxTree, closing};
use crate::data::problems::line_number;
use crate::data::{BACKSLASH_HELP, LIST_VALUES};
use ron::Error;
use serde::de::{Deserialize, IgnoredAny};
use std::ops::Range;

pub struct SyntaxError {
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
}

impl SyntaxError {
    pub fn too_deep(bracket: Range<usize>) -> Self {
        error(bracket, "the brackets are nested too deeply", "")
    }

    pub fn too_long(bracket: Range<usize>) -> Self {
        let help = format!("split it: even nodes have a limit of {LIST_VALUES} a path");
        error(bracket, &format!("this list has more than {LIST_VALUES} values"), &help)
    }
}

pub fn check_encoding(text: &str) -> Result<(), SyntaxError> {
    let not_text = |at| error(at..at + 1, "this is not UTF-8 text", "save the file as UTF-8");
    text.find(['\u{fffd}', '\0']).map(not_text).map_or(Ok(()), Err)
}

pub fn check(text: &str, tree: &SyntaxTree) -> Result<(), SyntaxError> {
    let mut parser = ron::Deserializer::from_str(text)
        .map_err(|cause| error(0..0, &cause.code.to_string().to_lowercase(), ""))?;
    if parser.remainder().is_empty() {
        return Err(error(0..0, "the file is empty", "`treadwing new` writes one to start from"));
    }
    let parsed = IgnoredAny::deserialize(&mut parser).and_then(|_| parser.end());
    parsed.map_err(|cause| explain(text, tree, text.len() - parser.remainder().len(), &cause))
}

fn error(range: Range<usize>, message: &str, help: &str) -> SyntaxError {
    SyntaxError { range, message: message.to_owned(), help: help.to_owned() }
}

fn explain(text: &str, tree: &SyntaxTree, at: usize, cause: &Error) -> SyntaxError {
    let (before, after) = text.split_at(at);
    let last = before.trim_end().len();
    let next = at..at + after.chars().next().map_or(0, char::len_utf8);
    let word = word_around(text, at);
    let is_number = text[word.clone()].trim_start_matches('-').starts_with(char::is_numeric);
    let follows_digit_and_comma =
        text[..word.start].strip_suffix(',').is_some_and(|rest| rest.ends_with(char::is_numeric));
    // An open bracket explains an error in the structure better than what was found there does.
    let structural = |range, message: &str, help: &str| match tree.unclosed_bracket() {
        Some(open) if open < at => error(range, message, &unclosed(text, open)),
        _ => error(range, message, help),
    };
    match cause {
        Error::ExpectedStringEnd => {
            error(at - 1..at, "this string is never closed", "end it with `\"`")
        }
        Error::InvalidEscape(_) | Error::Utf8Error(_) => {
            error(next, "this backslash starts no valid escape", BACKSLASH_HELP)
        }
        Error::ExceededRecursionLimit => SyntaxError::too_deep(next),
        Error::UnclosedBlockComment => error(next, "a `/*` comment is never closed", ""),
        Error::TrailingCharacters => {
            error(next, "there is more after the end", "look for one `)` too many before this")
        }
        _ if after.trim().is_empty() => {
            structural(last..last, "the file ends too soon", "close every `(`, `[` and `{`")
        }
        _ if after.starts_with(['“', '”', '„', '‘', '’']) => {
            error(next, "this is a curly quote", "write text between straight ones: \"…\"")
        }
        _ if after.starts_with(|next: char| next.is_whitespace() || next == '\u{feff}') => {
            error(next, "this only looks like a space", "type a plain one in its place")
        }
        _ if after.starts_with(['−', '–']) => {
            error(next, "this only looks like a minus sign", "type `-` in its place")
        }
        _ if after.starts_with('#') => {
            error(next, "unexpected `#`", "a comment starts with `//`; a colour is in quotes")
        }
        _ if is_number && follows_digit_and_comma && word.start == at => {
            let start = word_around(text, at - 1).start;
            error(start..word.end, "a comma ends a value", "write a fraction with a point: 1.5")
        }
        _ if is_number && text[word.clone()].parse::<f64>().is_err() => {
            let message = format!("`{}` is not a number", &text[word.clone()]);
            error(word, &message, "a number is written like 12 or -1.5, with no unit")
        }
        Error::ExpectedComma if after.starts_with([')', ']', '}']) => {
            structural(next, "this bracket does not match", "close the last one opened first")
        }
        _ if after.starts_with('=') => error(next, "expected `name: value`", "write `:` for `=`"),
        Error::ExpectedComma if after.starts_with(':') && before.trim_end().ends_with('"') => {
            error(next, "unexpected `:`", "what is named in quotes goes between `{` and `}`")
        }
        Error::ExpectedComma if after.starts_with(':') => {
            structural(next, "unexpected `:`", "name every value in a bracket, or none of them")
        }
        Error::ExpectedComma => structural(next, "expected a comma before this", "add the `,`"),
        Error::ExpectedIdentifier | Error::ExpectedMapColon => {
            structural(next, "expected `name: value`", "look for a missing `:` or closing bracket")
        }
        Error::UnexpectedChar(found) => structural(next, &format!("unexpected `{found}`"), ""),
        other => structural(next, &other.to_string().to_lowercase(), ""),
    }
}

fn unclosed(text: &str, open: usize) -> String {
    let (bracket, before) = (text.as_bytes()[open], &text[..open]);
    let line = line_number(text, open);
    let column = 1 + before.chars().rev().take_while(|&letter| letter != '\n').count();
    let (bracket, closing) = (char::from(bracket), char::from(closing(bracket)));
    format!("the `{bracket}` at line {line}, column {column} is not closed: add its `{closing}`")
}

/// The run of letters, digits, points and signs that touches `at`.
fn word_around(text: &str, at: usize) -> Range<usize> {
    let is_part = |letter: char| letter.is_alphanumeric() || ".-_°%".contains(letter);
    let start = text[..at].trim_end_matches(is_part).len();
    start..text.len() - text[at..].trim_start_matches(is_part).len()
}
