//! A link: a site, `#tw1-`, and then the body in base 62, after its length and its checksum.
//!
//! The data is only letters and digits, and says where it ends. So the reader can skip whatever a
//! chat or mail program puts inside it, and ignore whatever follows it.

use super::{Share, ShareError, body};
use crate::app::replay::Replay;
use crate::app::source::LevelSource;
use xxhash_rust::xxh3::xxh3_64;

const FORMAT: u32 = 1;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The digits that hold eight bytes.
const WORD_DIGITS: usize = 11;
/// Of the first word. The others are the checksum.
const LENGTH_BITS: u32 = 16;
/// With this for the run, a challenge on a built-in level and its message fit 1,500 characters.
const RUN_BYTES: usize = 900;
/// An hour. A longer run would take seconds to encode, only to be found too large.
const MAX_RUN_TICKS: u32 = 3600 * crate::sim::TICKS_PER_SECOND;
/// Of a text that is searched for a link.
pub(super) const MAX_MESSAGE_BYTES: usize = 1 << 20;

impl Share {
    /// Characters after the `#`. A larger level is sent as a file.
    pub const MAX_LINK_CHARS: usize = 16_000;

    /// With no `site`, it is a code that can be pasted into any copy of the game.
    pub fn to_link(&self, site: Option<&str>) -> Result<String, ShareError> {
        let level = match &self.level {
            LevelSource::Package(package, _) => {
                let size: usize = package.files.values().map(|bytes| bytes.len()).sum();
                // So much would be slow to compress, and could not fit.
                if size >= 100 * Self::MAX_LINK_CHARS {
                    return Err(ShareError::TooLarge);
                }
                LevelSource::Package(package.minified().into(), 0)
            }
            other => other.clone(),
        };
        if self.run.as_ref().is_some_and(|run| run.summary.ticks > MAX_RUN_TICKS) {
            return Err(ShareError::TooLarge);
        }
        let run = self.run.as_ref().map(|run| run.to_lossy_bytes(RUN_BYTES));
        let mut body = body::pack(&level, run.as_deref())?;
        body.resize(body.len().next_multiple_of(8), 0);
        if (body.len() / 8 + 2) * WORD_DIGITS > Self::MAX_LINK_CHARS {
            return Err(ShareError::TooLarge);
        }
        let words = body.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let site = site.and_then(|site| site.split('#').next()).unwrap_or("treadwing");
        let mut link = format!("{site}#tw{FORMAT}-");
        for mut word in [first_word(&body)].into_iter().chain(words) {
            for _ in 0..WORD_DIGITS {
                link.push(DIGITS[(word % 62) as usize].into());
                word /= 62;
            }
        }
        Ok(link)
    }

    /// Reads the first valid link in `text`, which may be a whole message.
    pub fn from_link(text: &str) -> Result<Self, ShareError> {
        let (text, mut first_error) = (without_noise(text), None);
        // A site's name can look like the start of a link, so those after a `#` come first.
        let marked = text.match_indices("#tw").map(|(at, _)| at + 1);
        let unmarked = text.match_indices("tw").map(|(at, _)| at);
        let starts = marked.chain(unmarked).filter_map(|at| {
            let digits = text[at + 2..].bytes().take(4).take_while(u8::is_ascii_digit).count();
            let (format, rest) = text[at + 2..].split_at(digits);
            Some((format.parse::<u32>().ok()?, rest.strip_prefix('-')?))
        });
        for (format, data) in starts.take(16) {
            match if format > FORMAT { Err(ShareError::Newer) } else { Self::from_digits(data) } {
                Ok(share) => return Ok(share),
                Err(error) => first_error.get_or_insert(error),
            };
        }
        Err(first_error.unwrap_or(ShareError::Foreign))
    }

    fn from_digits(data: &str) -> Result<Self, ShareError> {
        let mut digits = data.bytes().filter_map(|byte| DIGITS.iter().position(|&it| it == byte));
        let mut word = || {
            let digits: Vec<_> = digits.by_ref().take(WORD_DIGITS).collect();
            let value = digits.iter().rev().fold(0, |sum, &digit| sum * 62 + digit as u128);
            let value = u64::try_from(value).or(Err(ShareError::Damaged));
            if digits.len() < WORD_DIGITS { Err(ShareError::Cut) } else { value }
        };
        let first = word()?;
        let length = (first % (1 << LENGTH_BITS)) as usize;
        if length * WORD_DIGITS > Self::MAX_LINK_CHARS {
            return Err(ShareError::Damaged);
        }
        // Text after a cut link is read as its digits. So the last word is checked first, to report
        // the cut and not the damage.
        let words: Vec<_> = (0..length).map(|_| word()).collect();
        words.iter().rev().try_for_each(|word| word.map(drop))?;
        let body: Vec<_> = words.into_iter().flatten().flat_map(u64::to_le_bytes).collect();
        if first != first_word(&body) {
            return Err(ShareError::Damaged);
        }
        let (level, run) = body::unpack(&body)?;
        let run = run.map(|bytes| Replay::from_lossy_bytes(&bytes).ok_or(ShareError::Damaged));
        Ok(Self { level, run: run.transpose()?.map(Into::into) })
    }
}

fn first_word(body: &[u8]) -> u64 {
    (xxh3_64(body) << LENGTH_BITS) | (body.len() / 8) as u64
}

/// Keeps only letters, digits, hyphens and `#`. A browser writes a line break as `%0A`, which is
/// dropped whole.
fn without_noise(text: &str) -> String {
    let text = text.replace("%23", "#");
    let mut parts = text.split('%');
    let first = parts.next();
    let escaped = parts.map(|part| {
        let is_escape = part.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        if is_escape { &part[2..] } else { part }
    });
    let characters = first.into_iter().chain(escaped).flat_map(str::chars);
    characters.filter(|&it| it.is_ascii_alphanumeric() || it == '-' || it == '#').collect()
}
