//! Decodes heightmaps row by row, at their full bit depth.

use super::voids;
use crate::geom::ground::Ground;
use crate::level::schema::Channels;
use glam::UVec2;
use png::{BitDepth, InterlaceInfo, Transformations};

/// The gap between a pixel's strongest and weakest channel that makes it plainly coloured.
const COLOURED: u16 = 32 * 257;
/// A picture is coloured if this fraction of its pixels are. A signature in a corner is less.
const MOSTLY: f32 = 0.05;
/// The 16-bit values with which elevation data commonly marks a void.
const NO_DATA_METRES: [i16; 5] = [i16::MIN, -32_767, -9999, -1, i16::MAX];
/// A void, among the 24-bit numbers that elevation pixels are turned into. It is black in both
/// packed formats.
const VOID: u32 = 0;

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("is not a whole PNG picture: {0}")]
    Damaged(#[from] png::DecodingError),
    #[error("is in colour, so its heights could be read in several ways")]
    Coloured,
    #[error("is grey, so it has no heights packed in its colours")]
    Grey,
    #[error("has no data in any pixel")]
    Empty,
}

impl ImageError {
    pub fn help(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "save it as a PNG, in 16-bit grey if you can",
            Self::Coloured => {
                "write `channels: Luma` to go by brightness, or `channels: Terrarium` or \
                 `channels: Mapbox` for elevation tiles"
            }
            Self::Grey => {
                "leave out `channels`, or if its values are metres, write `channels: Metres`"
            }
            Self::Empty => "each is transparent, or has a value that stands for no data",
        }
    }
}

/// From the header alone.
pub fn dimensions(bytes: &[u8]) -> Result<UVec2, ImageError> {
    Ok(png::Decoder::new(bytes).read_header_info()?.size().into())
}

/// `height` is that of white, which elevation data has no need of.
pub fn decode(
    bytes: &[u8],
    channels: Option<Channels>,
    cell: f32,
    height: f32,
) -> Result<Ground, ImageError> {
    let size = dimensions(bytes)?;
    let header = png::Decoder::new(bytes).read_header_info()?.clone();
    let (zero, unit) = match channels {
        Some(Channels::Terrarium | Channels::Mapbox) if header.color_type as u8 & 2 == 0 => {
            return Err(ImageError::Grey);
        }
        Some(Channels::Terrarium) => (-32_768.0, 1.0 / 256.0),
        Some(Channels::Mapbox) => (-10_000.0, 0.1),
        Some(Channels::Metres) => (-32_768.0, 1.0),
        Some(Channels::Luma) | None => {
            let (samples, coloured) = luminance(bytes)?;
            if channels.is_none() && coloured as f32 > MOSTLY * samples.len() as f32 {
                return Err(ImageError::Coloured);
            }
            return Ok(Ground::from_samples(size, cell, samples, 0.0, height / 65_535.0));
        }
    };
    let (is_metres, mut coloured) = (channels == Some(Channels::Metres), 0);
    let pixels = pixels(bytes, |colour, alpha| {
        coloured += usize::from(is_metres && is_coloured(colour));
        let number = if is_metres { metres(colour[1], header.bit_depth) } else { packed(colour) };
        let [_, bytes @ ..] = if alpha < 0x8000 { VOID } else { number }.to_be_bytes();
        bytes
    })?;
    if coloured as f32 > MOSTLY * pixels.len() as f32 {
        return Err(ImageError::Coloured);
    }
    let (samples, low, step) = quantised(pixels, size.x as usize)?;
    Ok(Ground::from_samples(size, cell, samples, (zero + low * unit) as f32, (step * unit) as f32))
}

fn is_coloured([red, green, blue]: [u16; 3]) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > COLOURED
}

/// Sixteen bits are signed, so that land can lie below the sea.
fn metres(value: u16, depth: BitDepth) -> u32 {
    let metres = if depth == BitDepth::Sixteen { value } else { value >> 8 }.cast_signed();
    if NO_DATA_METRES.contains(&metres) { VOID } else { (i32::from(metres) + 32_768) as u32 }
}

/// White is no possible height either, so it is a void too.
fn packed(colour: [u16; 3]) -> u32 {
    let number =
        colour.into_iter().fold(0, |number, channel| number << 8 | u32::from(channel >> 8));
    if number == 0xff_ffff { VOID } else { number }
}

/// Each pixel's luminance, and how many are coloured.
fn luminance(bytes: &[u8]) -> Result<(Vec<u16>, usize), ImageError> {
    let mut coloured = 0;
    let pixels = pixels(bytes, |colour @ [red, green, blue], _| {
        coloured += usize::from(is_coloured(colour));
        let weighted = 2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue);
        (((weighted + 5000) / 10_000) as u16).to_ne_bytes()
    })?;
    Ok((pixels.into_iter().map(u16::from_ne_bytes).collect(), coloured))
}

/// Each pixel's 24-bit number as a 16-bit sample, with the number that 0 stands for and the step.
fn quantised(pixels: Vec<[u8; 3]>, width: usize) -> Result<(Vec<u16>, f64, f64), ImageError> {
    let numbers =
        pixels.iter().map(|&[high, middle, low]| u32::from_be_bytes([0, high, middle, low]));
    let known = numbers.clone().filter(|&number| number != VOID);
    let (low, high) = known.fold((u32::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
    let step = (f64::from(high.checked_sub(low).ok_or(ImageError::Empty)?) / 65_535.0).max(1.0);
    let sample = |number: u32| (f64::from(number.saturating_sub(low)) / step + 0.5) as u16;
    let mut samples: Vec<_> = numbers.clone().map(sample).collect();
    if numbers.clone().any(|number| number == VOID) {
        let distances = numbers.map(|number| if number == VOID { u16::MAX } else { 0 }).collect();
        drop(pixels);
        voids::fill(&mut samples, distances, width);
    }
    Ok((samples, f64::from(low), step))
}

/// Turns each pixel, as 16-bit red, green and blue and its alpha, into `N` bytes.
fn pixels<const N: usize>(
    bytes: &[u8],
    mut convert: impl FnMut([u16; 3], u16) -> [u8; N],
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
            let alpha =
                if colour.samples() % 2 == 0 { channel(pixel.len() - depth) } else { u16::MAX };
            convert([channel(0), channel(spacing), channel(2 * spacing)], alpha)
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
