use super::PaletteSpec;
use crate::content::model::{HullSpec, Model};
use crate::content::{BossType, EnemyType, PropType, Tune, TypeName};
use crate::data::{Ident, Located};
use serde::Deserialize;
use std::collections::BTreeMap;

type Entries<Name, T> = BTreeMap<Located<Name>, Located<T>>;

/// A file that a level's `mods` names. Its entries are written as those in `assets/` are.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModFile {
    pub format: Option<Located<u32>>,
    pub enemies: Entries<TypeName, EnemyType>,
    pub bosses: Entries<TypeName, BossType>,
    pub props: Entries<TypeName, PropType>,
    pub models: Entries<Ident, Model<Located<HullSpec>>>,
    pub palettes: Entries<String, PaletteSpec>,
    pub tunes: Entries<Ident, Tune>,
    pub tuning: TuningChanges,
}

/// Declares the values of `assets/tuning.ron` that a mod may change, each with its range. Within
/// those ranges the costs in `budget` still hold.
macro_rules! tuning_changes {
    ($($section:ident: $name:ident { $($field:ident: $low:literal..$high:literal,)* })*) => {
        #[derive(Clone, Debug, Default, Deserialize, PartialEq)]
        #[serde(default, deny_unknown_fields)]
        pub struct TuningChanges {
            $(pub $section: $name,)*
        }

        $(#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $(pub $field: Option<Located<f32>>,)*
        })*

        impl TuningChanges {
            /// Takes each value that `later` gives, and reports those that are out of range.
            pub fn merge(&mut self, later: &Self, report: &mut crate::data::Report) {
                $($(if let Some(given) = later.$section.$field {
                    self.$section.$field = Some(given);
                    if !($low..=$high).contains(&given.value) {
                        report.error(given.span, format!("this must be from {} to {}", $low, $high));
                    }
                })*)*
            }
        }
    };
}

tuning_changes! {
    momentum: MomentumChanges { top_speed: 100.0..150.0, drag: 0.02..1.0, kick: 0.0..50.0, }
    smash: SmashChanges { speed: 20.0..150.0, armour_speed: 20.0..150.0, reach: 5.0..30.0, cost: 0.0..30.0, }
    wing: WingChanges { speed: 45.0..90.0, gravity: 1.0..40.0, turn_rate: 50.0..220.0, }
    tread: TreadChanges { speed: 15.0..60.0, gravity: 20.0..200.0, turn_rate: 50.0..220.0, }
    rail: RailChanges { speed: 40.0..120.0, }
    tunnel: TunnelChanges { speed: 30.0..90.0, }
    boost: BoostChanges { acceleration: 5.0..100.0, drain: 0.01..2.0, start: 0.0..1.0, }
    shields: ShieldsChanges { count: 1.0..6.0, lives: 1.0..6.0, }
    bolts: BoltsChanges { speed: 200.0..600.0, reach: 50.0..400.0, interval: 0.08..2.0, }
    shells: ShellsChanges { reload: 0.3..5.0, blast: 3.0..20.0, damage: 1.0..10.0, }
}
