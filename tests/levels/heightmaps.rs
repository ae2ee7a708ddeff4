//! Pictures as terrain.

use crate::*;
use glam::{IVec2, UVec2, ivec2, uvec2, vec2};
use png::{BitDepth, ColorType};
use treadwing::geom::ground::Ground;

pub fn png(size: UVec2, colour: ColorType, depth: BitDepth, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    bytes
}

fn level(fields: &str) -> String {
    format!("(format: 1, terrain: (source: Image(\"map.png\"), {fields}))")
}

fn ground(picture: &[u8], fields: &str) -> Ground {
    let level = clean_with(Bundle::default().with("map.png", picture), level(fields));
    level.zones[0].land().unwrap().floor.clone()
}

fn refusal(picture: &[u8], fields: &str) -> Problems {
    errors_with(Bundle::default().with("map.png", picture), level(fields))
}

fn heights(ground: &Ground) -> Vec<f32> {
    let size = ground.vertices().as_ivec2();
    (0..size.x * size.y).map(|at| ground.vertex(ivec2(at % size.x, at / size.x))).collect()
}

#[test]
fn a_pixel_is_the_ground_at_its_column_and_row() {
    let pixels: Vec<u8> = (0..15).map(|at| at * 17).collect();
    let ground = ground(
        &png(uvec2(5, 3), ColorType::Grayscale, BitDepth::Eight, &pixels),
        "cell: 10, height: 15",
    );
    assert_eq!(ground.size(), vec2(40.0, 20.0));
    for (place, height) in [
        (vec2(0.0, 0.0), 0.0),
        (vec2(40.0, 0.0), 4.0),
        (vec2(0.0, 20.0), 10.0),
        (vec2(40.0, 20.0), 14.0),
    ] {
        assert!((ground.height(place) - height).abs() < 1e-4, "{place}");
    }
}

#[test]
fn sixteen_bits_survive_in_a_long_thin_picture() {
    let ramp: Vec<u8> = (0..2048_u16).flat_map(|at| (30_000 + at % 1024).to_be_bytes()).collect();
    let ground = ground(&png(uvec2(1024, 2), ColorType::Grayscale, BitDepth::Sixteen, &ramp), "");
    assert!(heights(&ground)[..1024].is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn an_off_grey_picture_loads_by_luminance() {
    let picture = png(uvec2(2, 2), ColorType::Rgba, BitDepth::Eight, &[104, 100, 92, 0].repeat(4));
    assert!((ground(&picture, "height: 255").vertex(IVec2::ZERO) - 100.27).abs() < 0.01);
}

#[test]
fn a_coloured_picture_asks_how_to_read_it() {
    let pixels = [[129, 4, 128], [129, 0, 0], [128, 0, 0], [131, 232, 64]].concat();
    let picture = png(uvec2(2, 2), ColorType::Rgb, BitDepth::Eight, &pixels);
    assert_says(
        &refusal(&picture, ""),
        &["level.ron:1:37", "channels: Luma", "Terrarium", "Mapbox"],
    );
    for (found, wanted) in
        heights(&ground(&picture, "channels: Terrarium")).iter().zip([260.5, 256.0, 0.0, 1000.25])
    {
        assert!((found - wanted).abs() < 0.02, "{found} is not {wanted}");
    }
    assert!(ground(&picture, "channels: Luma").range().1 < 120.0);
    let sea = png(uvec2(2, 2), ColorType::Rgb, BitDepth::Eight, &[1, 134, 170].repeat(4));
    assert!((ground(&sea, "channels: Mapbox").vertex(IVec2::ONE) - 1.0).abs() < 1e-3);
}

#[test]
fn a_picture_cut_short_or_of_another_kind_is_refused() {
    let pixels: Vec<u8> = (0..=255).collect();
    let picture = png(uvec2(16, 16), ColorType::Grayscale, BitDepth::Eight, &pixels);
    for bytes in [&picture[..picture.len() / 2], &[], b"\xff\xd8\xff\xe0 a JPEG picture"] {
        assert_says(&refusal(bytes, ""), &["level.ron:1:37", "`map.png` is not a whole PNG"]);
    }
    assert_says(&refusal(&picture, "channels: Mapbox"), &["is grey"]);
}

fn shared(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn real_elevation_data_keeps_its_heights() {
    for (name, channels, low, high) in [
        ("terrarium.png", "Terrarium", 715.17, 2488.95),
        ("fuji-mapbox.png", "Mapbox", 13.7, 3751.0),
    ] {
        let range = ground(&shared(name), &format!("channels: {channels}")).range();
        assert!((range.0 - low).abs() < 0.05 && (range.1 - high).abs() < 0.05, "{name}: {range:?}");
        assert_says(&refusal(&shared(name), ""), &["is in colour"]);
    }
    let picture = shared("mont-blanc.png");
    let mut pixels = vec![0; 647 * 647 * 2];
    png::Decoder::new(&picture[..]).read_info().unwrap().next_frame(&mut pixels).unwrap();
    let samples = pixels.as_chunks().0.iter().map(|&pair| f32::from(u16::from_be_bytes(pair)));
    assert!(samples.eq(heights(&ground(&picture, "height: 65535"))));
}

#[test]
#[ignore = "needs ../shared"]
fn every_kind_of_grey_png_loads_and_colour_is_refused() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/pngsuite"));
    let names = folder.unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.ends_with(".png")).collect();
    assert!(names.iter().any(|name| name.starts_with("basi")));
    for name in &names {
        let picture = shared(&format!("pngsuite/{name}"));
        if name.contains("2c") || name.contains("3p") {
            assert_says(&refusal(&picture, ""), &["is in colour"]);
            continue;
        }
        let ground = ground(&picture, "height: 1");
        assert!(ground.range().0 < 0.01 && ground.range().1 > 0.9, "{name}");
        let plain = name.replace("basi", "basn");
        if names.contains(&plain) {
            let plain = self::ground(&shared(&format!("pngsuite/{plain}")), "height: 1");
            assert_eq!(heights(&ground), heights(&plain), "{name}");
        }
    }
}

fn grey16(size: UVec2, values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    let bytes: Vec<_> = values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect();
    png(size, ColorType::Grayscale, BitDepth::Sixteen, &bytes)
}

#[test]
fn a_picture_can_hold_metres() {
    let picture = grey16(uvec2(2, 2), [0, 850, -400, 8848]);
    assert_eq!(heights(&ground(&picture, "channels: Metres")), [0.0, 850.0, -400.0, 8848.0]);
    let picture = png(uvec2(2, 2), ColorType::Grayscale, BitDepth::Eight, &[0, 1, 90, 255]);
    assert_eq!(heights(&ground(&picture, "channels: Metres")), [0.0, 1.0, 90.0, 255.0]);
}

#[test]
fn a_hole_in_a_slope_is_filled_to_match() {
    for void in [-32_768, 32_767, -9999, 65_535] {
        let slope = (0..9).map(|at| if at == 4 { void } else { 100 + 10 * at });
        assert_eq!(
            ground(&grey16(uvec2(3, 3), slope), "channels: Metres").vertex(IVec2::ONE),
            140.0
        );
    }
}

#[test]
fn one_known_pixel_fills_a_whole_tile() {
    for (channels, known) in [("Mapbox", [1, 138, 136, 255]), ("Terrarium", [128, 100, 0, 255])] {
        let fields = format!("channels: {channels}");
        for void in [[0, 0, 0, 255], [0; 4], [7, 7, 7, 0], [255; 4]] {
            let mut pixels = [void; 35];
            let tile = |pixels: &[[u8; 4]]| {
                png(uvec2(7, 5), ColorType::Rgba, BitDepth::Eight, pixels.as_flattened())
            };
            assert_says(&refusal(&tile(&pixels), &fields), &["has no data"]);
            for place in [0, 6, 17, 28, 34] {
                pixels = [void; 35];
                pixels[place] = known;
                assert_eq!(ground(&tile(&pixels), &fields).range(), (100.0, 100.0));
            }
        }
    }
}

#[test]
fn impossible_or_flat_heights_get_their_likely_cause() {
    let tile = |pixel: [u8; 3]| png(uvec2(2, 2), ColorType::Rgb, BitDepth::Eight, &pixel.repeat(4));
    let metres = grey16(uvec2(2, 2), [200, 900, 1500, 3000]);
    for (picture, fields, help) in [
        (&tile([1, 138, 136]), "channels: Terrarium", "write `channels: Mapbox`"),
        (&tile([128, 100, 0]), "channels: Mapbox", "write `channels: Terrarium`"),
        (&grey16(uvec2(2, 2), [0, 20_000, 40_000, 60_000]), "channels: Metres", "give `height`"),
        (&metres, "cell: 900, height: 900", "add `channels: Metres`"),
        (&grey16(uvec2(2, 2), [30_000, 30_100, 30_200, 30_300]), "", "nearly flat"),
    ] {
        let loaded = load_with(Bundle::default().with("map.png", picture), level(fields));
        assert_says(&loaded.unwrap().warnings, &["level.ron:1:37", help]);
    }
    ground(&metres, "cell: 900, height: 65535");
}
