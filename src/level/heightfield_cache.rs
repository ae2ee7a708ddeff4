//! Heightfields kept from one load to the next, since they are what is slow to make.

use crate::geom::ground::Ground;
use std::collections::BTreeMap;

/// By the fingerprint of what each was made from. Clones share their tiles.
#[derive(Default)]
pub struct HeightfieldCache(BTreeMap<u64, CacheEntry>);

struct CacheEntry {
    ground: Ground,
    /// Whether the load in progress has asked for it.
    is_fresh: bool,
    /// Whether the last good level has it, and so the next good one is likely to.
    is_in_use: bool,
}

impl HeightfieldCache {
    pub async fn get_or_make(
        &mut self,
        key: u64,
        make: impl Future<Output = Option<Ground>>,
    ) -> Option<Ground> {
        if let Some(entry) = self.0.get_mut(&key) {
            entry.is_fresh = true;
            return Some(entry.ground.clone());
        }
        let ground = make.await?;
        self.0.insert(key, CacheEntry { ground: ground.clone(), is_fresh: true, is_in_use: false });
        Some(ground)
    }

    /// After a load, drops what neither it nor the last good one asked for.
    pub fn evict(&mut self, is_good: bool) {
        self.0.retain(|_, entry| {
            let was_fresh = std::mem::take(&mut entry.is_fresh);
            entry.is_in_use = if is_good { was_fresh } else { entry.is_in_use };
            was_fresh || entry.is_in_use
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::data::Bundle;
    use crate::level::Loader;

    const SAMPLER: &str = include_str!("../../levels/examples/sampler.ron");

    /// Whether the sampler loads after an edit, and how many heightfields that makes.
    fn load(loader: &mut Loader, old: &str, new: &str) -> (bool, usize) {
        assert!(SAMPLER.contains(old));
        let path = "levels/examples/sampler.ron";
        let files = Bundle::default().with(path, SAMPLER.replacen(old, new, 1));
        let before: Vec<_> = loader.cache.0.keys().copied().collect();
        let is_good = loader.load(&files, path).is_ok();
        (is_good, loader.cache.0.keys().filter(|key| !before.contains(key)).count())
    }

    #[test]
    fn an_edit_makes_only_the_ground_that_it_changes() {
        for (old, new, made) in [
            ("name: \"Sampler\"", "// Renamed.\nname: \"Other\"", 0),
            ("Turret, at: (560", "Turret, at: (570", 0),
            ("(repeat: 4, sides: 6, light: Chasing)", "(repeat: 5, sides: 6)", 0),
            ("at: (800, 820)", "at: (800, 810)", 0),
            ("(620, 2300)", "(640, 2300)", 1),
            ("seed: 3", "seed: 4", 2),
        ] {
            let mut loader = Loader::default();
            load(&mut loader, "", "");
            assert_eq!(load(&mut loader, old, new), (true, made), "{new}");
        }
    }

    #[test]
    fn a_faulty_save_does_not_lose_what_was_made() {
        let mut loader = Loader::default();
        assert_eq!(load(&mut loader, "", ""), (true, 5));
        assert_eq!(load(&mut loader, "format: 1", "format: 1 1"), (false, 0));
        assert_eq!(load(&mut loader, "", ""), (true, 0));
    }
}
