//! A `.treadwing` file: a line that names the format, the body's length, its checksum, and the
//! body. Exported progress has the same extension, and another first line.

use super::{Share, ShareError, body};
use crate::app::replay::{Replay, ReplayError};
use xxhash_rust::xxh3::xxh3_64;

const FORMAT: u32 = 1;

impl Share {
    pub const MAGIC: &[u8] = b"treadwing share ";
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    /// Leaves out a run that came in a link, since a file's run can always be played again.
    pub fn to_file(&self) -> Result<Vec<u8>, ShareError> {
        let run = self.run.as_ref().filter(|run| !run.inputs.is_empty()).map(|run| run.to_bytes());
        let body = body::pack(&self.level, run.as_deref())?;
        let [length, checksum] = [body.len() as u64, xxh3_64(&body)].map(u64::to_le_bytes);
        let file =
            [Self::MAGIC, format!("{FORMAT}\n").as_bytes(), &length, &checksum, &body].concat();
        (file.len() as u64 <= Self::MAX_FILE_BYTES).then_some(file).ok_or(ShareError::TooLarge)
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, ShareError> {
        let rest = bytes.strip_prefix(Self::MAGIC).ok_or(ShareError::Foreign)?;
        let line_end = rest.iter().position(|&byte| byte == b'\n').ok_or(ShareError::Cut)?;
        match str::from_utf8(&rest[..line_end]).ok().and_then(|digits| digits.parse().ok()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => return Err(ShareError::Newer),
            _ => return Err(ShareError::Damaged),
        }
        let (length, rest) = rest[line_end + 1..].split_first_chunk().ok_or(ShareError::Cut)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(ShareError::Cut)?;
        let [length, checksum] = [*length, *checksum].map(u64::from_le_bytes);
        if (body.len() as u64) < length {
            return Err(ShareError::Cut);
        }
        if body.len() as u64 != length || xxh3_64(body) != checksum {
            return Err(ShareError::Damaged);
        }
        let (level, run) = body::unpack(body)?;
        match run.map(|bytes| Replay::from_bytes(&bytes)).transpose() {
            Ok(run) => Ok(Self { level, run: run.map(Into::into) }),
            Err(ReplayError::Newer(_)) => Err(ShareError::Newer),
            Err(_) => Err(ShareError::Damaged),
        }
    }
}
