//! F8 goes through a level in the order of its route.

use crate::rig::Rig;
use crate::text::level;

#[test]
fn jumps_follow_the_route_whatever_is_written_first_or_is_nearest() {
    let mut rig = Rig::editing_text(level(
        r#"tunnels: {"t": (entrance: (1200, 1500), exit: (at: (1450, 1700), heading: 180))},
        things: [Checkpoint((200, 200)), Checkpoint((1450, 2150)), Checkpoint((1200, 1800)), Gate("end", (1450, 2250))],
        goals: [Pass("t"), Reach("end")]"#,
    ));
    let jumps = [(); 6].map(|()| rig.press("F8").notice().to_owned());
    assert_eq!(
        jumps,
        ["checkpoint 3", "t entrance", "t exit", "checkpoint 2", "checkpoint 1", "start"]
    );
}
