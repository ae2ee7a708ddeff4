//! Writing that never panics.

use super::Failure;
use crate::app::platform::write_atomically;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub use crate::app::warn;

/// To standard output.
pub fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    judge(fill(&mut out).and_then(|()| out.flush()), "the output")
}

/// A failure leaves any old file as it was.
pub fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    judge(write_atomically(path, fill), path.display())
}

/// `pixels` holds red, green and blue, row by row from the top.
pub fn png(out: &mut dyn Write, size: glam::UVec2, pixels: &[u8]) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// A reader that has seen enough, such as `head`, is no failure.
pub fn judge(written: io::Result<()>, what: impl std::fmt::Display) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::faulty(format!("cannot write {what}: {error}")))
        }
        _ => Ok(()),
    }
}
