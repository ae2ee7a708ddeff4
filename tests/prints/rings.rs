//! What is kept, and for how long.

use crate::tank::{Motion, ORIGIN, Tank};
use treadwing::sim::prints::{Prints, WEB_CAPACITY};
use treadwing::sim::{DT, Serial};

#[test]
fn a_convoys_trail_outlasts_a_three_minute_fight_at_the_webs_capacity() {
    let mut prints = Prints::with_capacity(WEB_CAPACITY);
    let mut convoy: Vec<_> = (0..6).map(|serial| Tank::new(serial, ORIGIN)).collect();
    let mut fighters: Vec<_> = (6..26).map(|serial| Tank::new(serial, ORIGIN)).collect();
    let sliding = Motion { right: 12.0, ..Motion::gripping(45.0, 2.0) };
    for second in 0..240 {
        convoy
            .iter_mut()
            .for_each(|tank| tank.drive(&mut prints, Motion::gripping(14.0, 0.0), 120));
        for tank in fighters.iter_mut().filter(|_| second >= 60) {
            tank.ticks = second * 120;
            tank.drive(&mut prints, sliding, 120);
        }
    }
    let (trail, smears) = (prints.trail(), prints.smears());
    assert!(smears.written() > 4 * WEB_CAPACITY as u64);
    assert_eq!(trail.alive() as u64, trail.written());
    assert_eq!(trail.fade().opacity(0.0), 1.0);
    assert_eq!(prints.segments().alive() as u64, prints.segments().written());
}

#[test]
fn a_desktop_holds_a_million_and_then_evicts_the_oldest() {
    let (mut prints, mut tank) = (Prints::default(), Tank::new(0, ORIGIN));
    while prints.trail().written() < 1_010_000 {
        tank.drive(&mut prints, Motion::gripping(300.0, 1.0), 120);
    }
    assert_eq!(prints.trail().alive(), 1_000_000);
    let times: Vec<f32> = prints.trail().since(0).map(|stamp| stamp.time).collect();
    assert!(times[0] > 15.0 && times.is_sorted());
}

#[test]
fn the_oldest_fade_to_nothing_before_they_go_and_never_brighten() {
    let (mut prints, mut tank) = (Prints::with_capacity(2000), Tank::new(0, ORIGIN));
    let mut opacities = Vec::new();
    while prints.trail().written() <= 2000 {
        opacities.push(prints.trail().fade().opacity(DT));
        tank.drive(&mut prints, Motion::gripping(14.0, 0.0), 1);
    }
    assert_eq!(opacities[opacities.len() * 8 / 10], 1.0);
    assert!(opacities[opacities.len() - 1] < 0.02);
    assert!(opacities.windows(2).all(|pair| (-0.02..0.08).contains(&(pair[0] - pair[1]))));
}

#[test]
fn only_the_first_stamp_after_a_restart_allocates() {
    let (mut prints, mut tank) = (Prints::with_capacity(2000), Tank::new(0, ORIGIN));
    let sliding = Motion { right: 9.0, ..Motion::gripping(30.0, 1.0) };
    tank.drive(&mut prints, sliding, 10);
    let mut restarted = prints.clone();
    tank.drive(&mut restarted, Motion::default(), 1);
    let counted = allocation_counter::measure(|| tank.drive(&mut restarted, sliding, 20_000));
    assert!(restarted.trail().written() > 4000);
    assert_eq!(counted.count_total, 0);
    assert_ne!(restarted.instance_id(), prints.instance_id());
}

#[test]
fn a_maker_is_retired_when_it_dies_and_its_last_leg_is_kept() {
    let (mut prints, mut tank) = (Prints::default(), Tank::new(7, ORIGIN));
    tank.drive(&mut prints, Motion::gripping(10.0, 0.0), 120);
    prints.retire(Serial(3), 1.0);
    assert_eq!(prints.source(Serial(7)).unwrap().retired, None);
    prints.retire(Serial(7), 1.0);
    assert!((prints.source(Serial(7)).unwrap().retired.unwrap() - 1.0).abs() < 1e-4);
    assert_eq!(
        prints.segments().since(0).last().unwrap().mark.to.position,
        tank.ground_pose.position
    );
}
