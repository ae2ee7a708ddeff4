//! The pace of each way of playing, against level flight with Boost held.

use crate::course::Course;
use treadwing::data::Files;
use treadwing::pilot::PilotKind;

const SEEDS: std::ops::Range<u64> = 100..104;

pub fn print(files: &dyn Files, search_width: usize) {
    let dunes = |seed| format!("source: Noise(seed: {seed}, size: (600, 4800))");
    let lands: [(&str, Vec<Course>); 4] = [
        ("22 m swells", SEEDS.map(|seed| Course::swells(22.0, seed, files)).collect()),
        ("12 m swells", SEEDS.map(|seed| Course::swells(12.0, seed, files)).collect()),
        ("default dunes", SEEDS.map(|seed| Course::on(&dunes(seed), files)).collect()),
        ("flat", vec![Course::swells(0.0, 0, files)]),
    ];
    type Pace<'a> = &'a dyn Fn(&Course) -> f32;
    let ways: [(&str, Pace); 7] = [
        ("on the ground", &Course::on_the_ground),
        ("mashing, the best rhythm", &|course| {
            let rhythms = [
                (0.15, 0.15),
                (0.3, 0.15),
                (0.4, 0.3),
                (0.6, 0.3),
                (0.7, 0.5),
                (1.0, 0.5),
                (1.2, 0.8),
                (1.6, 1.0),
            ];
            rhythms.map(|(down, up)| course.mashing(down, up)).into_iter().fold(0.0, f32::max)
        }),
        ("open air, the best", &|course| {
            let tries = [
                (40.0, 30, 30),
                (150.0, 30, 30),
                (150.0, 127, 30),
                (150.0, 20, 80),
                (400.0, 60, 20),
            ];
            tries
                .map(|(height, up, down)| course.in_open_air(height, up, down))
                .into_iter()
                .fold(0.0, f32::max)
        }),
        ("novice", &|course| course.pilot(PilotKind::Novice, 0)),
        ("regular", &|course| {
            (0..3).map(|seed| course.pilot(PilotKind::Regular, seed)).sum::<f32>() / 3.0
        }),
        ("ace", &|course| course.pilot(PilotKind::Ace, 0)),
        ("search", &|course| if search_width > 0 { course.search(search_width) } else { f32::NAN }),
    ];
    println!("{:26}{}", "", lands.each_ref().map(|(name, _)| format!("{name:>15}")).concat());
    for (name, pace) in ways {
        let means = lands
            .each_ref()
            .map(|(_, courses)| courses.iter().map(pace).sum::<f32>() / courses.len() as f32);
        println!("{name:26}{}", means.map(|mean| format!("{mean:15.2}")).concat());
    }
}
