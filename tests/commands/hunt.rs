//! `hunt` as LEVEL.

use crate::Desk;

#[test]
fn the_seed_chooses_a_hunt_and_its_replay_needs_none() {
    let desk = Desk::new();
    let run = desk.json("run hunt --seed 9 --pilot novice --record hunt.replay");
    assert_eq!(run["outcome"], "lost");
    let entered = run["events"].as_array().unwrap().iter().filter(|it| it["kind"] == "LandEntered");
    assert_eq!(run["lands"], entered.count() + 1);
    let again = desk.json("run hunt --replay hunt.replay");
    assert_eq!((&again["digest"], again.get("stale")), (&run["digest"], None));
    let other = |seed| desk.json(&format!("run hunt --seed {seed} --ticks 1"))["digest"].clone();
    assert_ne!(other(9), other(10));
    assert!(desk.json("run sprint --ticks 1").get("lands").is_none());
}
