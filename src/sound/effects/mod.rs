//! The effect for each event. Tones with no pitch of their own play in the tune's key.

mod combat;
mod jingles;
mod movement;

use super::UiSound;
use super::synth::Tone;
use crate::sim::{CLEAR_KICK, EventKind, Weapon};

pub struct SoundEffect {
    /// Metres at which it is half as loud. With none, it is equally loud everywhere.
    pub range: Option<f32>,
    pub tones: &'static [Tone],
}

const fn positional(range: f32, tones: &'static [Tone]) -> SoundEffect {
    SoundEffect { range: Some(range), tones }
}

const fn global(tones: &'static [Tone]) -> SoundEffect {
    SoundEffect { range: None, tones }
}

pub fn of_event(kind: EventKind) -> Option<&'static SoundEffect> {
    use EventKind::*;
    Some(match kind {
        // The `Scored` event that follows has a sound.
        BoltDodged { .. } | ObstacleGrazed { .. } => return None,
        // The kill that gains time has a sound, and a change of land must not be noticed.
        TimeGained { .. } | LandEntered { .. } => return None,
        Landed { kick, .. } if kick > CLEAR_KICK => &movement::KICK,
        Landed { kick, .. } if kick < -CLEAR_KICK => &movement::LAND_UPHILL,
        Landed { .. } => &movement::LAND,
        TookOff => &movement::TAKE_OFF,
        BoostStarted => &movement::BOOST,
        Scraped { .. } => &movement::SCRAPE,
        Bounced { .. } => &movement::BOUNCE,
        RailCaught { .. } => &movement::CATCH_RAIL,
        RailHopped { .. } => &movement::HOP,
        RailLeft => &movement::LEAVE_RAIL,
        SpringHit { .. } => &movement::SPRING,
        AutorunStarted { .. } => &movement::AUTORUN,
        TunnelEntered { .. } => &movement::ENTER_TUNNEL,
        TunnelLeft { .. } => &movement::LEAVE_TUNNEL,
        NearMiss => &movement::NEAR_MISS,
        Respawned => &movement::RESPAWN,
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
        EnemyDestroyed { kill, .. } if kill.by == Weapon::Smash => &combat::SMASH,
        EnemyDestroyed { flies: true, .. } => &combat::FLYER_DOWN,
        EnemyDestroyed { .. } | BossPartDestroyed { .. } => &combat::TANK_DOWN,
        PropDestroyed { .. } | DoorBroken { .. } => &combat::SHATTER,
        BossDestroyed => &combat::BOSS_DOWN,
        ShieldLost { .. } => &combat::HURT,
        CraftDestroyed => &combat::WRECKED,
        EnemyEscaped => &jingles::ESCAPED,
        SealOpened { .. } => &jingles::OPENED,
        BossPhaseBegan { .. } | WaveStarted => &jingles::ALARM,
        GemCollected => &jingles::GEM,
        GatePassed { .. } => &jingles::GATE,
        CheckpointReached { .. } => &jingles::CHECKPOINT,
        Scored { .. } => &jingles::SCORE,
        GateMissed | ChaseEnded { .. } => &jingles::MISSED,
        GoalMet { .. } | OptionalGoalMet { .. } => &jingles::GOAL,
        Prompted { .. } => &jingles::PROMPT,
        Won => &jingles::WON,
        Lost => &jingles::LOST,
    })
}

pub fn of_multiplier(has_risen: bool) -> &'static SoundEffect {
    if has_risen { &jingles::MULTIPLIER_UP } else { &jingles::MULTIPLIER_DOWN }
}

pub fn of_ui(sound: UiSound) -> &'static SoundEffect {
    match sound {
        UiSound::Move => &jingles::MOVE,
        UiSound::Choose => &jingles::CHOOSE,
        UiSound::Back => &jingles::BACK,
        UiSound::Refuse => &jingles::MISSED,
        UiSound::Count => &jingles::SCORE,
        UiSound::Medal => &jingles::FANFARE,
    }
}
