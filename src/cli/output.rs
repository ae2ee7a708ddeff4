//! Writes to standard output and to files, and returns an error where `println!` would panic.

use super::CliError;
use crate::app::platform::write_atomically;
use crate::sound::SAMPLE_RATE;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub(super) use crate::app::log::warn;

/// To standard output.
pub fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), CliError> {
    let mut out = BufWriter::new(io::stdout().lock());
    check_written(fill(&mut out).and_then(|()| out.flush()), "the output")
}

/// A failure leaves any old file as it was.
pub fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), CliError> {
    check_written(write_atomically(path, fill), path.display())
}

/// Refuses to write over a file that the command reads, such as a level's own heightmap.
pub fn refuse_overwrite(input: &Path, outputs: &[&Path]) -> Result<(), CliError> {
    let Ok(input) = input.canonicalize() else { return Ok(()) };
    match outputs.iter().find(|output| output.canonicalize().is_ok_and(|output| output == input)) {
        Some(output) => Err(CliError::usage(format!(
            "{} is read by this command, and would be lost; write to another file",
            output.display()
        ))),
        None => Ok(()),
    }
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

/// `samples` is interleaved stereo.
pub fn wav(out: &mut dyn Write, samples: &[i16]) -> io::Result<()> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format,
    };
    // The header is written last, and a pipe cannot seek.
    let mut bytes = io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.map_err(io::Error::other)?;
    out.write_all(bytes.get_ref())
}

/// A closed pipe, as with `head`, is not an error.
pub fn check_written(
    written: io::Result<()>,
    what: impl std::fmt::Display,
) -> Result<(), CliError> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CliError::failed(format!("cannot write {what}: {error}")))
        }
        _ => Ok(()),
    }
}
