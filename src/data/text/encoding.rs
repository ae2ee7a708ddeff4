//! A text file's encoding and line ends, which are kept when it is changed.

use std::ops::Range;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16(fn(u16) -> [u8; 2]),
}

/// An encoding library would add an eighth to the web download.
fn decode(bytes: &[u8]) -> (String, Encoding) {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let narrow = |rest| String::from_utf8_lossy(rest).into_owned();
    match bytes {
        [0xff, 0xfe, rest @ ..] => {
            (wide(rest, u16::from_le_bytes), Encoding::Utf16(u16::to_le_bytes))
        }
        [0xfe, 0xff, rest @ ..] => {
            (wide(rest, u16::from_be_bytes), Encoding::Utf16(u16::to_be_bytes))
        }
        [0xef, 0xbb, 0xbf, rest @ ..] => (narrow(rest), Encoding::Utf8WithMark),
        rest => (narrow(rest), Encoding::Utf8),
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and normalises line endings.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// What [`decode_text`] gives, and what it takes to get the same bytes back.
#[derive(Clone)]
pub struct EncodedText {
    text: String,
    encoding: Encoding,
    /// One for each `\n` in `text`.
    line_ends: Vec<&'static str>,
}

impl EncodedText {
    pub fn new(bytes: &[u8]) -> Self {
        let (raw, encoding) = decode(bytes);
        let line_end = |(at, found)| match found {
            "\r" if raw[at..].starts_with("\r\n") => Some("\r\n"),
            "\r" => Some("\r"),
            _ => (!raw[..at].ends_with('\r')).then_some("\n"),
        };
        let line_ends = raw.match_indices(['\r', '\n']).filter_map(line_end).collect();
        Self { text: decode_text(bytes), encoding, line_ends }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// New lines end as the line that they are added to does.
    pub fn splice(&mut self, range: Range<usize>, new: &str) {
        let count = |text: &str| text.matches('\n').count();
        let (first, old) = (count(&self.text[..range.start]), count(&self.text[range.clone()]));
        let style = self.line_ends.get(first).or(self.line_ends.last()).copied().unwrap_or("\n");
        self.line_ends.splice(first..first + old, vec![style; count(new)]);
        self.text.replace_range(range, new);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lines = self.text.split('\n').zip(self.line_ends.iter().chain([&""]));
        let raw: String = lines.flat_map(|(line, end)| [line, end]).collect();
        match self.encoding {
            Encoding::Utf8 => raw.into_bytes(),
            Encoding::Utf8WithMark => format!("\u{feff}{raw}").into_bytes(),
            Encoding::Utf16(unit) => {
                [0xfeff].into_iter().chain(raw.encode_utf16()).flat_map(unit).collect()
            }
        }
    }
}
