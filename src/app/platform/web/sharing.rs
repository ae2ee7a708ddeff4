//! Links through the share sheet or the clipboard. What is pasted or dropped, and a link in the
//! page's own address, arrive through [`Downloads`](super::Downloads).

use super::host;

/// This page.
pub fn site() -> Option<String> {
    host::site_address().text()
}

pub fn send_text(text: &str) {
    host::send_text(text.as_ptr(), text.len());
}

/// A page cannot read the clipboard by itself, so it shows a field to paste into.
pub fn paste() -> Option<String> {
    host::request_paste();
    None
}

pub fn dropped_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    std::iter::empty()
}
