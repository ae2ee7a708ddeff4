//! Goals that offer a choice, or that hold nobody up.

use crate::scene::*;
use treadwing::sim::Outcome;

/// Gates 0 and 1 are straight ahead, and 2 and 3 are off to the side.
fn with_goals(goals: &str) -> Run {
    let gates = r#"Gate("a1", (1200, 25, 2000)), Gate("a2", (1200, 25, 1700)),
        Gate("b1", (900, 25, 2000)), Gate("b2", (900, 25, 1700))"#;
    Run::of(&flat(FLYING, &format!("things: [{gates}], goals: [{goals}]")))
}

fn wanted(run: &Run) -> Vec<usize> {
    (0..4).filter(|&gate| run.sim.is_gate_wanted(gate)).collect()
}

#[test]
fn each_branch_asks_for_one_task_at_a_time_and_the_chosen_one_hides_the_rest() {
    let mut run = with_goals(
        r#"Any([Sequence([Reach("a1"), Reach("a2")]), Sequence([Reach("b1"), Reach("b2")])])"#,
    );
    assert_eq!(wanted(&run), [0, 2]);
    assert_eq!(wanted(run.until(IDLE, is!(GatePassed { .. }))), [1]);
    assert_eq!(run.sim.outcome(), Outcome::Running);
    assert_eq!(run.until(IDLE, is!(GatePassed { .. })).sim.outcome(), Outcome::Won);
}

#[test]
fn an_optional_goal_pays_once_and_nothing_waits_for_it() {
    let [met, skipped] = ["a1", "b1"].map(|gate| {
        let mut run = with_goals(&format!(r#"(task: Reach("{gate}"), bonus: 2000), Reach("a2")"#));
        assert_eq!((wanted(&run), run.sim.status().optional_goal), (vec![1], Some(0)));
        assert_eq!(run.hold(IDLE, 5.0).sim.status().optional_goal.is_none(), gate == "a1");
        run.until(IDLE, is!(Won)).points()
    });
    assert_eq!(met - skipped, 2000);
}

#[test]
fn an_optional_goal_counts_a_gate_that_another_goal_has_used() {
    let mut run = with_goals(
        r#"(task: All([Reach("a1"), Reach("a2")]), bonus: 2000), Reach("a1"), Reach("b2")"#,
    );
    run.until(IDLE, is!(OptionalGoalMet { .. }));
}

#[test]
fn a_timer_with_no_collapse_drops_no_rocks_but_still_runs_out() {
    for collapse in [true, false] {
        let fields = format!(
            r#"caves: {{"c": (terrain: Flat, things: [Gate("g", (200, 200))])}},
            tunnels: {{"t": (entrance: (at: (1200, 25, 2000), pitch: 0), exit: (at: (500, 900), cave: "c"))}},
            goals: [Pass("t"), (task: Reach("g"), within: 6, collapse: {collapse})]"#
        );
        let mut run = Run::of(&flat(FLYING, &fields));
        assert_eq!(run.until(IDLE, is!(GoalMet { .. })).sim.status().is_collapsing, collapse);
        let rocks = run.until(IDLE, is!(CraftDestroyed)).count(is!(Exploded { .. }));
        assert_eq!(rocks > 0, collapse);
    }
}
