//! Whether a picture's heights look as if it was read in the right way.

use crate::data::{Report, Span};
use crate::geom::ground::Ground;
use crate::level::schema::Channels;

/// Metres, a little beyond the Earth's deepest trench and its highest peak.
const LOWEST: f32 = -11_100.0;
const HIGHEST: f32 = 9_000.0;

/// `height` is that of white.
pub fn heights(
    ground: &Ground,
    channels: Option<Channels>,
    height: f32,
    span: Span,
    report: &mut Report,
) {
    let (low, high) = ground.range();
    let help = match channels {
        Some(Channels::Terrarium) => "if it is a Mapbox tile, write `channels: Mapbox`",
        Some(Channels::Mapbox) => "if it is a Terrarium tile, write `channels: Terrarium`",
        Some(Channels::Metres) => {
            "if it runs from black to white, give `height` in place of `channels`"
        }
        Some(Channels::Luma) | None => {
            let relief = high - low;
            // Read as 16-bit values, it could be in metres, and `height` does not make up for that.
            let is_dark = high / height * 65_535.0 < HIGHEST && height < 20_000.0;
            let is_flat = relief > 0.0 && relief < 0.1 * ground.size().min_element();
            if is_flat && (is_dark || relief < (0.015 * height).min(5.0)) {
                let percent = 100.0 * relief / height;
                let message = format!(
                    "this picture uses {percent:.1}% of the range from black to white, so the \
                     ground is nearly flat: it varies by {relief:.1} m"
                );
                let help =
                    "if its values are metres, add `channels: Metres`; otherwise raise `height`";
                report.warning(span, message).help(help);
            }
            return;
        }
    };
    if low < LOWEST || high > HIGHEST {
        let message = format!(
            "this picture gives heights from {low:.0} to {high:.0} m, as no place on Earth does"
        );
        report.warning(span, message).help(help);
    }
}
