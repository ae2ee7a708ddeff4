//! Finds types of enemy, boss and prop by name, and keeps those that the level uses.

use super::LevelBuilder;
use crate::content::{Content, Table};
use crate::data::{Ident, Located, Report};
use crate::level::{BossTypeId, EnemyTypeId, PropTypeId, UsedType};

impl LevelBuilder<'_> {
    pub(super) fn enemy_type(&mut self, name: &Located<Ident>) -> Option<EnemyTypeId> {
        let used = &mut self.level.enemy_types;
        intern(name, "enemy", &self.content.enemies, used, self.report).map(EnemyTypeId)
    }

    pub(super) fn boss_type(&mut self, name: &Located<Ident>) -> Option<BossTypeId> {
        let used = &mut self.level.boss_types;
        intern(name, "boss", &self.content.bosses, used, self.report).map(BossTypeId)
    }

    pub(super) fn prop_type(&mut self, name: &Located<Ident>) -> Option<PropTypeId> {
        let used = &mut self.level.prop_types;
        intern(name, "prop", &self.content.props, used, self.report).map(PropTypeId)
    }

    /// Hashes of the used types that differ from the built-in ones. They are part of the level,
    /// whereas a change to a built-in type is a change of the rules. A mod's types have no hash.
    pub(super) fn changed_types(&self) -> Vec<u64> {
        fn changed<T>(used: &[UsedType<T>], now: &Table<T>, built_in: &Table<T>) -> Vec<u64> {
            let hashes = used.iter().map(|it| (now[&it.name].hash, built_in.get(&it.name)));
            hashes
                .filter(|(hash, old)| *hash != 0 && old.is_none_or(|old| old.hash != *hash))
                .map(|it| it.0)
                .collect()
        }
        let (level, now, built_in) = (&self.level, self.content, Content::built_in());
        [
            changed(&level.enemy_types, &now.enemies, &built_in.enemies),
            changed(&level.boss_types, &now.bosses, &built_in.bosses),
            changed(&level.prop_types, &now.props, &built_in.props),
        ]
        .concat()
    }
}

fn intern<T: Clone>(
    name: &Located<Ident>,
    kind: &str,
    known: &Table<T>,
    used: &mut Vec<UsedType<T>>,
    report: &mut Report,
) -> Option<usize> {
    let Some((&name, entry)) = known.get_key_value(name.0.as_str()) else {
        report.unknown(name.span, kind, name, known.keys().map(|name| name.0.as_str()));
        return None;
    };
    used.iter().position(|it| it.name == name).or_else(|| {
        used.push(UsedType { name, definition: entry.value.clone() });
        Some(used.len() - 1)
    })
}
