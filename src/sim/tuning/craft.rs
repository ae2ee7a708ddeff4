//! How the craft handles. Speeds are in m/s, and rates of turn in degrees a second.

use crate::data::ranges::{degrees, fraction, positive};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;

section!(MomentumTuning {
    top_speed: "positive",
    /// The fraction of the speed above cruise that is lost in a second.
    drag: "positive",
    /// m/s².
    brake: "positive",
    /// At top speed. Lower than at cruise, or one tap of a key would leave the trail.
    top_turn_rate: "degrees",
    /// The speed gained by landing on a downslope of `kick_slope`. An upslope takes as much.
    kick: "positive",
    kick_slope: "degrees",
});

section!(SmashTuning {
    /// The least speed that destroys a tank by contact, and the least that breaks armour.
    speed: "positive",
    armour_speed: "positive",
    /// Metres around a landing in which it smashes.
    reach: "positive",
    /// The speed that each smash takes, so that a long convoy needs a fast entry.
    cost: "positive",
});

section!(WingTuning {
    /// Cruising speed, as in each form below.
    speed: "positive",
    /// The least that a climb slows it to.
    climbing_speed: "positive",
    /// m/s² below cruising speed.
    acceleration: "positive",
    /// m/s². Far less than on treads: that difference is where speed comes from.
    gravity: "positive",
    turn_rate: "degrees",
    /// How many times a second a turn closes on the stick. Under 10 feels like ice.
    response: "positive",
    /// The roll shown in a full turn.
    bank: "degrees",
    /// The pitch at full stick.
    steepest: "degrees",
    /// The fastest climb, so that holding up at speed clears a swell and not a mountain.
    climb_rate: "positive",
    pitch_rate: "degrees",
    /// Slower than `pitch_rate`, so that taps on a key add up to a gentle climb.
    level_rate: "degrees",
    /// Metres above the ground at which a dive starts to flatten.
    flare_height: "positive",
    /// The dive that is left at the ground.
    touchdown: "degrees",
    /// The climb, over the slope, that a lift-off starts with.
    lift_off: "degrees",
    /// Meeting a wall more squarely than this costs a shield.
    head_on: "degrees",
});

section!(TreadTuning {
    speed: "positive",
    /// m/s². With a realistic value the best line gains only a few percent.
    gravity: "positive",
    turn_rate: "degrees",
    /// How far the stick must go to lift off or brake, so that a turn does neither.
    firm_stick: "fraction",
    /// And for how many seconds.
    firm_time: "positive",
    /// Seconds for the wings to fold.
    fold_time: "positive",
    /// Driving into a wall faster than this costs a shield. A landing at cruise is slower.
    crash_speed: "positive",
});

section!(TankTuning {
    /// m/s². No more than `traction`, or every start would smear its prints.
    belt_acceleration: "positive",
    /// m/s² that the tracks give along their length.
    traction: "positive",
    /// m/s² that they give across it: enough for a full turn at cruising speed.
    grip: "positive",
    /// Degrees/s² with which the hull follows its belts.
    spin_grip: "degrees",
    /// m/s². Strong, so that only real crests give air.
    gravity: "positive",
    /// Metres that the tracks reach down, which smooths the edges between facets.
    suspension: "positive",
    /// Steeper ground is a wall, to wing and tread alike.
    steepest: "degrees",
    /// The speed given by a blast at its centre.
    shove: "positive",
});

section!(RailTuning {
    speed: "positive",
    /// m/s², along the rail.
    gravity: "positive",
    /// Metres.
    catch_reach: "positive",
    catch_angle: "degrees",
    /// Seconds after leaving before a rail catches again.
    catch_pause: "positive",
    /// How many times a second the craft closes on a path that has caught it.
    settle: "positive",
    /// Seconds between hops.
    hop_time: "positive",
});

section!(SpringTuning {
    /// Metres.
    reach: "positive",
});

section!(TunnelTuning {
    speed: "positive",
    sideways: "positive",
    /// How many times a second the drift closes on the stick.
    response: "positive",
    /// How much of a bend is steered for the player.
    carry: "fraction",
    /// How far off its axis a mouth still draws the craft in.
    funnel_angle: "degrees",
    /// Seconds before the ring at which it does.
    funnel_time: "positive",
    /// The miss that it forgives, in the mouth's radii.
    funnel_reach: "positive",
    /// Seconds after an exit in which nothing opens fire.
    truce: "positive",
    /// The least seconds between obstacles. A faster craft is slowed, so that the player notices
    /// each.
    obstacle_interval: "positive",
    /// The fraction of the speed that a scrape leaves.
    scrape: "fraction",
});

section!(BoundsTuning {
    /// Metres inside the map at which the craft turns back.
    margin: "positive",
    /// How much left and right change the speed in a side view.
    side_view_pace: "fraction",
    /// The factor on the speed in an arena while boosting. There is no momentum there.
    arena_boost: "positive",
    /// Seconds without a hit on an enemy after which an arena lets go.
    stalemate: "positive",
});

section!(BoostTuning {
    /// m/s².
    acceleration: "positive",
    /// The fraction of the meter used in a second, and the fraction that a life starts with.
    drain: "positive",
    start: "fraction",
    /// The fractions earned by a full kick, a kill, a gem, and a second on a trail.
    landing: "fraction",
    kill: "fraction",
    gem: "fraction",
    trail: "fraction",
    /// What an emptied meter needs before it works again, so that it does not stutter.
    restart: "fraction",
});

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShieldsTuning {
    pub count: NonZeroU8,
    pub assisted: NonZeroU8,
    pub lives: NonZeroU8,
    /// Seconds after a hit.
    #[serde(deserialize_with = "positive")]
    pub safety: f32,
    /// Seconds from the last shield to the checkpoint.
    #[serde(deserialize_with = "positive")]
    pub respawn: f32,
    /// The clock's rate with the assist on.
    #[serde(deserialize_with = "fraction")]
    pub assist_pace: f32,
}

section!(BoltsTuning {
    speed: "positive",
    /// Metres.
    reach: "positive",
    /// Seconds between bolts.
    interval: "positive",
    /// A bolt's rate of turn.
    homing: "degrees",
    /// The window for the brackets. It is narrow, so that bolts need aiming.
    sideways: "degrees",
    down: "degrees",
    up: "degrees",
    /// The window on the side that the stick leans to, on a path, and the window in a tunnel.
    rail_cone: "degrees",
    tunnel_cone: "degrees",
});

section!(ShellsTuning {
    /// Over the ground.
    speed: "positive",
    /// Metres.
    reach: "positive",
    /// Seconds.
    reload: "positive",
    /// m/s². The arc is low enough that a ridge gives cover.
    gravity: "positive",
    /// Metres.
    blast: "positive",
    /// In bolts.
    damage: "positive",
    /// A crater's radius, in the ground's cells.
    crater_cells: "positive",
    /// Metres.
    crater_depth: "positive",
});
