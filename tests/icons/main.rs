//! The web page's icons are files, so they could fall behind the emblem that the game draws.

use std::fs::File;
use std::path::Path;
use treadwing::view::canvas::icon_pixels;

fn read(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(File::open(path).ok()?).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

#[test]
fn the_web_icons_show_the_games_emblem() {
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let stale = [192, 512].into_iter().filter(|&side| {
        let (name, pixels) = (format!("icon-{side}.png"), icon_pixels(side as usize));
        let mut encoder = png::Encoder::new(File::create(fresh.join(&name)).unwrap(), side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Best);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page").join(name)) != Some(pixels)
    });
    assert_eq!(stale.count(), 0, "copy the icons in {} to web/page", fresh.display());
}
