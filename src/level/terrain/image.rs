//! Heightmaps, decoded row by row with all their bits.

use crate::geom::ground::Ground;
use crate::level::schema::Channels;
use glam::UVec2;
use png::{BitDepth, InterlaceInfo, Transformations};

/// The gap between a pixel's strongest and weakest channel that makes it plainly coloured.
const COLOURED: u16 = 32 * 257;
/// The share of such pixels that makes a picture so: a signature in a corner does not.
const MOSTLY: f32 = 0.05;

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("is not a whole PNG picture: {0}")]
    Damaged(#[from] png::DecodingError),
    #[error("is in colour, so its heights could be read in several ways")]
    Coloured,
    #[error("is grey, so it has no heights packed in its colours")]
    Grey,
}

/// From the header alone.
pub fn dimensions(bytes: &[u8]) -> Result<UVec2, ImageError> {
    Ok(png::Decoder::new(bytes).read_header_info()?.size().into())
}

/// `height` is that of white, which packed colours have no need of.
pub fn decode(
    bytes: &[u8],
    channels: Option<Channels>,
    cell: f32,
    height: f32,
) -> Result<Ground, ImageError> {
    let size = dimensions(bytes)?;
    let (zero, unit) = match channels {
        Some(Channels::Terrarium) => (-32_768.0, 1.0 / 256.0),
        Some(Channels::Mapbox) => (-10_000.0, 0.1),
        Some(Channels::Luma) | None => {
            let (samples, coloured) = luminance(bytes)?;
            if channels.is_none() && coloured as f32 > MOSTLY * samples.len() as f32 {
                return Err(ImageError::Coloured);
            }
            return Ok(Ground::from_samples(size, cell, samples, 0.0, height / 65_535.0));
        }
    };
    let (samples, low, step) = packed(bytes)?;
    Ok(Ground::from_samples(size, cell, samples, (zero + low * unit) as f32, (step * unit) as f32))
}

/// Each pixel's luminance, and how many are coloured.
fn luminance(bytes: &[u8]) -> Result<(Vec<u16>, usize), ImageError> {
    let mut coloured = 0;
    let pixels = pixels(bytes, |[red, green, blue]| {
        coloured += usize::from(red.max(green).max(blue) - red.min(green).min(blue) > COLOURED);
        let weighted = 2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue);
        (((weighted + 5000) / 10_000) as u16).to_ne_bytes()
    })?;
    Ok((pixels.into_iter().map(u16::from_ne_bytes).collect(), coloured))
}

/// Each pixel's 24-bit number as a sample, with the number that 0 stands for and the step.
fn packed(bytes: &[u8]) -> Result<(Vec<u16>, f64, f64), ImageError> {
    if png::Decoder::new(bytes).read_header_info()?.color_type as u8 & 2 == 0 {
        return Err(ImageError::Grey);
    }
    let pixels = pixels(bytes, |colour| colour.map(|channel| (channel >> 8) as u8))?;
    let numbers =
        pixels.iter().map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let (low, high) =
        numbers.clone().fold((u32::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
    let step = (f64::from(high - low) / 65_535.0).max(1.0);
    let samples = numbers.map(|number| (f64::from(number - low) / step + 0.5) as u16).collect();
    Ok((samples, f64::from(low), step))
}

/// Turns each pixel, as 16-bit red, green and blue, into `N` bytes.
fn pixels<const N: usize>(
    bytes: &[u8],
    mut convert: impl FnMut([u16; 3]) -> [u8; N],
) -> Result<Vec<[u8; N]>, ImageError> {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let (width, rows) = (reader.info().width as usize, reader.info().height as usize);
    let (colour, depth) = reader.output_color_type();
    let depth = if depth == BitDepth::Sixteen { 2 } else { 1 };
    let spacing = if colour.samples() < 3 { 0 } else { depth };
    let (mut image, mut line) = (Vec::new(), Vec::new());
    image.reserve_exact(width * rows);
    while let Some(row) = reader.next_interlaced_row()? {
        line.clear();
        line.extend(row.data().chunks_exact(colour.samples() * depth).map(|pixel| {
            let channel = |at: usize| u16::from_be_bytes([pixel[at], pixel[at + depth - 1]]);
            convert([channel(0), channel(spacing), channel(2 * spacing)])
        }));
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                image.resize(width * rows, [0; N]);
                let (image, line) = (image.as_flattened_mut(), line.as_flattened());
                png::expand_interlaced_row(image, width * N, line, pass, N as u8 * 8);
            }
            InterlaceInfo::Null(_) => image.extend_from_slice(&line),
        }
    }
    Ok(image)
}
