//! Applies a mod's changes to the tuning.

use super::Tuning;
use crate::level::TuningChanges;
use std::num::NonZeroU8;

impl Tuning {
    /// The fingerprint stays the same, since the changes are a part of the level and not of the
    /// rules. Applying them twice changes nothing more.
    pub fn with(&self, changes: &TuningChanges) -> Self {
        let mut tuning = self.clone();
        macro_rules! change {
            ($convert:expr => $($section:ident.$field:ident)*) => {$(
                if let Some(given) = changes.$section.$field {
                    tuning.$section.$field = $convert(given.value);
                }
            )*};
        }
        change!(f32::from =>
            momentum.top_speed momentum.drag momentum.kick
            smash.speed smash.armour_speed smash.reach smash.cost
            wing.speed wing.gravity tread.speed tread.gravity rail.speed tunnel.speed
            boost.acceleration boost.drain boost.start
            bolts.speed bolts.reach bolts.interval shells.reload shells.blast shells.damage);
        change!(f32::to_radians => wing.turn_rate tread.turn_rate);
        let whole = |count: f32| NonZeroU8::new(count.round() as u8).unwrap_or(NonZeroU8::MIN);
        change!(whole => shields.count shields.lives);
        tuning
    }
}
