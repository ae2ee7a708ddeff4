//! A contact sheet of a hunt's lands, each seen from just before its fork.

use glam::{UVec2, Vec3};
use std::error::Error;
use std::sync::Arc;
use treadwing::app::renderer::Renderer;
use treadwing::app::window::Window;
use treadwing::app::{Driver, Run};
use treadwing::data::Bundle;
use treadwing::geom::Pose;
use treadwing::level::hunt_land;
use treadwing::sim::{RunSetup, Tuning};
use treadwing::task;
use treadwing::view::{FrameParams, Quality, gl};

const SIZE: UVec2 = UVec2::new(480, 270);
const COLUMNS: u32 = 4;
const ROWS: u32 = 6;

pub fn write(
    seed: u64,
    distance: f32,
    path: &str,
    tuning: Arc<Tuning>,
) -> Result<(), Box<dyn Error>> {
    let mut encoder =
        png::Encoder::new(std::fs::File::create(path)?, SIZE.x * COLUMNS, SIZE.y * ROWS);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let draw = async move {
        let mut renderer =
            Renderer::new(&Bundle::default(), Quality::High).expect("the models load");
        let mut picture = |number| {
            let level = Arc::new(task::finish(hunt_land(seed, number)));
            let land = level.hunt.expect("it is a hunt's");
            let frame = level[land.roads[0]].path.frame(distance);
            let mut run = Run::new(level, tuning.clone(), RunSetup::default(), Driver::Player);
            let ahead = frame.forward.with_y(0.0);
            run.sim
                .jump_to(land.zone, Pose::looking(frame.position + Vec3::Y * 30.0, ahead, Vec3::Y));
            renderer.show(&run);
            renderer.draw_world(&run, FrameParams::default());
            gl::pixels()
        };
        let pictures: Vec<_> = (1..=COLUMNS * ROWS).map(&mut picture).collect();
        let width = SIZE.x as usize;
        // GL's rows run upwards.
        let lines = pictures.chunks(COLUMNS as usize).flat_map(|row| {
            (0..SIZE.y as usize)
                .rev()
                .flat_map(move |y| row.iter().map(move |it| &it[y * width..][..width]))
        });
        let bytes: Vec<_> = lines.flatten().flat_map(|pixel| &pixel[..3]).copied().collect();
        writer.write_image_data(&bytes).expect("the sheet can be written");
    };
    Window { exact_size: Some(SIZE), is_antialiased: true, ..Window::default() }.open(draw)?;
    Ok(())
}
