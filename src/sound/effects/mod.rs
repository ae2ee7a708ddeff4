//! Which effect answers each event. Tones with no pitch of their own play in the tune's key.

mod combat;
mod moves;
mod news;

use super::Blip;
use super::synth::Tone;
use crate::sim::EventKind;

pub struct Effect {
    /// Metres at which it is half as loud. With none, it is heard alike from anywhere.
    pub reach: Option<f32>,
    pub tones: &'static [Tone],
}

const fn within(reach: f32, tones: &'static [Tone]) -> Effect {
    Effect { reach: Some(reach), tones }
}

const fn anywhere(tones: &'static [Tone]) -> Effect {
    Effect { reach: None, tones }
}

pub fn of_event(kind: EventKind) -> Option<&'static Effect> {
    use EventKind::*;
    Some(match kind {
        // What these pay is heard.
        BoltDodged { .. } | ObstacleGrazed { .. } | TrailFollowed { .. } => return None,
        Landed { .. } => &moves::LAND,
        TookOff => &moves::TAKE_OFF,
        BoostStarted => &moves::BOOST,
        Scraped { .. } => &moves::SCRAPE,
        Bounced { .. } => &moves::BOUNCE,
        RailCaught { .. } => &moves::CATCH_RAIL,
        RailHopped { .. } => &moves::HOP,
        RailLeft => &moves::LEAVE_RAIL,
        SpringHit { .. } => &moves::SPRING,
        AutorunStarted { .. } => &moves::AUTORUN,
        TunnelEntered { .. } => &moves::ENTER_TUNNEL,
        TunnelLeft { .. } => &moves::LEAVE_TUNNEL,
        NearMiss => &moves::NEAR_MISS,
        Respawned => &moves::RESPAWN,
        BoltFired { hostile: false, .. } => &combat::BOLT,
        BoltFired { hostile: true, .. } => &combat::HOSTILE_BOLT,
        ShellFired { hostile: false, .. } => &combat::SHELL,
        ShellFired { hostile: true, .. } => &combat::HOSTILE_SHELL,
        BoltSpent { .. } => &combat::SPENT,
        BoltDeflected { .. } => &combat::RICOCHET,
        Exploded { .. } => &combat::BLAST,
        CraterDug { .. } => &combat::FALLING_EARTH,
        AttackAnnounced => &combat::WARNING,
        ShockwaveSent => &combat::SHOCKWAVE,
        EnemyHit => &combat::HIT,
        EnemyDestroyed { flies: true, .. } => &combat::FLYER_DOWN,
        EnemyDestroyed { .. } | BossPartDestroyed { .. } => &combat::TANK_DOWN,
        PropDestroyed { .. } | DoorBroken { .. } => &combat::SHATTER,
        BossDestroyed => &combat::BOSS_DOWN,
        ShieldLost { .. } => &combat::HURT,
        CraftDestroyed => &combat::WRECKED,
        EnemyEscaped => &news::ESCAPED,
        SealOpened { .. } => &news::OPENED,
        BossPhaseBegan { .. } | WaveStarted => &news::ALARM,
        GemCollected => &news::GEM,
        GatePassed { .. } => &news::GATE,
        CheckpointReached { .. } => &news::CHECKPOINT,
        Scored { .. } => &news::SCORE,
        ChainBanked { .. } => &news::BANKED,
        ChainDropped { .. } => &news::DROPPED,
        GoalMet { .. } => &news::GOAL,
        Prompted { .. } => &news::PROMPT,
        Won => &news::WON,
        Lost => &news::LOST,
    })
}

pub fn of_blip(blip: Blip) -> &'static Effect {
    match blip {
        Blip::Move => &news::MOVE,
        Blip::Choose => &news::CHOOSE,
        Blip::Back => &news::BACK,
        Blip::Refuse => &news::DROPPED,
        Blip::Count => &news::SCORE,
        Blip::Medal => &news::BANKED,
    }
}
