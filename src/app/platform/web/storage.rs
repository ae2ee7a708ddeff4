//! Saves in the browser's `localStorage`, which holds only text.

use super::host::{self, Refusal};
use crate::app::platform::Storage;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match host::read_stored(name.as_ptr(), name.len()).bytes() {
            // What does not decode is handed on as it is, and so is treated as any damaged file.
            Ok(text) => Ok(Some(BASE64_STANDARD.decode(&text).unwrap_or(text))),
            Err(Refusal::Missing) => Ok(None),
            Err(refusal) => Err(explain(refusal)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = BASE64_STANDARD.encode(bytes);
        let answer = host::write_stored(name.as_ptr(), name.len(), text.as_ptr(), text.len());
        answer.bytes().map(drop).map_err(explain)
    }

    /// A browser's locks cannot be waited for within a frame. Tabs lose nothing without one, unless
    /// two are played in the same instant, since each write merges with what is stored.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }
}

fn explain(refusal: Refusal) -> io::Error {
    let state = if refusal == Refusal::TooLarge { "full" } else { "blocked" };
    io::Error::other(format!("this browser's storage is {state}"))
}
