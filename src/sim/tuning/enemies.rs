//! How enemies behave. What each type is made of is in `content`.

use crate::data::ranges::{degrees, positive};

section!(ConvoyTuning {
    speed: "positive",
    /// Metres from tank to tank.
    spacing: "positive",
    turn_rate: "degrees",
    /// Metres that a tank strays from the path, so that the tanks can be counted from their prints.
    weave: "positive",
    /// Fast, so that they are waiting at the far end.
    tunnel_speed: "positive",
    /// Metres within which a tank turns on the craft.
    fight_range: "positive",
    fight_speed: "positive",
    /// Metres at which it circles.
    standoff: "positive",
});

section!(FighterTuning {
    /// Faster than the craft, so that it is not left behind at cruising speed.
    speed: "positive",
    /// Slower than the craft: breaking off is the player's chance.
    break_speed: "positive",
    /// Less than the craft's, so that a turning fight can be won.
    turn_rate: "degrees",
    /// Metres from its home at which it attacks, and at which it gives up.
    wake_range: "positive",
    leash: "positive",
    /// Metres that it keeps from ground and roof.
    clearance: "positive",
    /// It stops chasing after `chase_time` or within `break_range`, and stays away for
    /// `break_time`.
    chase_time: "positive",
    break_range: "positive",
    break_time: "positive",
    /// Seconds as the player's target before it evades, and seconds that an evasion lasts.
    nerve: "positive",
    evade_time: "positive",
});

section!(AttacksTuning {
    /// Seconds between the starts of any two attacks, so that the player notices each.
    pause: "positive",
    /// Seconds into a warning at which the aim is fixed. Under a person's reaction time, so that
    /// any answer to the warning is a dodge.
    lock_time: "positive",
    /// Metres.
    bolt_radius: "positive",
    near_miss: "positive",
    /// m/s², on shells.
    gravity: "positive",
    /// A shockwave's height in metres.
    wave_height: "positive",
});

section!(RockfallTuning {
    /// Seconds between falling rocks, and for one to fall.
    interval: "positive",
    fall_time: "positive",
    /// Metres about the craft's course.
    scatter: "positive",
    blast: "positive",
});
