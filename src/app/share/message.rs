//! What Share offers: a line of text with a link, that link as a QR code, and a file.

use super::{Challenge, Share};
use crate::app::replay::Replay;
use crate::view::canvas::elide;
use qrcodegen::{QrCode, QrCodeEcc};
use std::cmp::Ordering;

const MAX_TITLE_CHARS: usize = 32;

/// Rows of modules. A dark one is true.
pub type QrModules = std::rc::Rc<[Vec<bool>]>;

#[derive(Debug)]
pub struct Message {
    pub share: Share,
    pub title: String,
    /// The words before the link.
    pub text: String,
    /// `None` if it only fits a file.
    pub link: Option<String>,
    pub qr_code: Option<QrModules>,
}

impl Message {
    /// `answered` is the friend's run that this one raced.
    pub fn new(
        share: Share,
        title: &str,
        answered: Option<&Challenge>,
        site: Option<&str>,
    ) -> Self {
        let title = elide(&crate::app::format::display_name(title), MAX_TITLE_CHARS).to_string();
        let text = match (share.run.as_deref(), answered) {
            (None, _) => format!("Play {title} in Treadwing:"),
            (Some(run), None) => format!("{title} in Treadwing: {}. Beat my ghost:", result(run)),
            (Some(run), Some(challenge)) => {
                let (own, theirs) = (result(run), result(&challenge.run));
                let verb = match challenge.compare(run) {
                    Ordering::Greater => "beats",
                    Ordering::Equal => "ties with",
                    Ordering::Less => "loses to",
                };
                format!("{title} in Treadwing: my {own} {verb} your {theirs}:")
            }
        };
        let link = share.to_link(site).ok();
        let qr_code = link.as_deref().and_then(qr_code);
        Self { share, title, text, link, qr_code }
    }

    /// The text and the link.
    pub fn line(&self) -> Option<String> {
        self.link.as_ref().map(|link| format!("{} {link}", self.text))
    }
}

/// The score or the time, and whatever a reader must know to compare it with another.
pub fn result(run: &Replay) -> String {
    let summary = run.summary;
    let figure = summary.mode.label(summary.mode.figure(summary.score, summary.ticks));
    match (summary.record(), run.setup.assist) {
        (None, _) => format!("{figure} (unfinished)"),
        (_, true) => format!("{figure} (assist)"),
        _ => figure,
    }
}

fn qr_code(link: &str) -> Option<QrModules> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
    Some((0..code.size()).map(row).collect())
}
