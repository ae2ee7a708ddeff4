//! The prints of the game's own tank.

use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::Arc;
use treadwing::data::Bundle;
use treadwing::geom::angle;
use treadwing::level::{Loader, ZoneId};
use treadwing::sim::prints::{Print, Prints};
use treadwing::sim::{Input, RunSetup, Sim, Tuning};

/// Each step of the script is some ticks and a stick.
fn prints_after(script: &[(u32, [f32; 2])]) -> Prints {
    let text =
        "(format: 1, terrain: (source: Noise(style: Hills), height: 30), start: (form: Tread))";
    let files = Bundle::default().with("hills.ron", text);
    let level = Loader::default().load(&files, "hills.ron").unwrap().level;
    let mut sim = Sim::new(level, Arc::new(Tuning::load(&files).unwrap()), RunSetup::default());
    for &(ticks, stick) in script {
        (0..ticks).for_each(|_| sim.tick(Input::new(stick.into(), false, false)));
    }
    sim.prints(ZoneId::SURFACE).unwrap().clone()
}

#[test]
fn driving_straight_over_hills_does_not_smear() {
    let prints = prints_after(&[(1200, [0.0; 2])]);
    assert!(prints.trail().alive() > 400);
    assert_eq!(prints.smears().alive(), 0);
}

#[test]
fn digging_in_and_steering_pivots_a_full_turn_on_the_spot() {
    let stop = (240, [0.0, -1.0]);
    let before = prints_after(&[stop]).oldest_first().len();
    let pivot = &prints_after(&[stop, (720, [1.0, -1.0])]).oldest_first()[before..];
    let turn = |pair: &[Print]| {
        let [from, to] = [pair[0], pair[1]];
        angle::atan2(from.facing.perp_dot(to.facing), from.facing.dot(to.facing))
    };
    assert!(pivot.windows(2).map(turn).sum::<f32>() > TAU);
    let centre = pivot.iter().map(|print| print.position).sum::<Vec2>() / pivot.len() as f32;
    assert!(pivot.iter().all(|print| (2.7..5.0).contains(&print.position.distance(centre))));
}
