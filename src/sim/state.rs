//! All that changes in a run. A restart is a copy of it, and the digest is a hash of it.

use super::context::{TerrainState, TickContext};
use super::craft::Craft;
use super::damage::{Damageable, GroupMember, Targetable};
use super::digest::Digest;
use super::enemy::boss::{BossFight, BossPart};
use super::enemy::tracks::Tracks;
use super::enemy::{
    convoy::TankAi, drone::Drone, fighter::Fighter, formation::Formation, gun::Gun,
};
use super::prints::{Links, Prints};
use super::projectile::{bolt::Bolt, shell::Shell, shockwave::Shockwave};
use super::rules::{goals::Goals, hunt::Hunt, objective::ObjectiveTracker, score::Score};
use super::spawn::Gem;
use super::tank::Tank;
use super::transform::{Dynamic, Grounded, Transform};
use super::{BodyKind, Outcome, RunSetup, Serial};
use hecs::{EntityBuilder, EntityRef, World};
use serde::Serialize;

#[derive(Clone)]
pub struct State {
    pub world: Entities,
    pub terrain: TerrainState,
    /// For each zone. They follow from the rest, and so are outside the digest.
    pub prints: Vec<Prints>,
    pub play: PlayState,
}

/// All the state that is not an entity, ground or a print.
#[derive(Clone, Serialize)]
pub struct PlayState {
    pub tick: i32,
    /// How the run ended, and at which tick.
    pub end: Option<(Outcome, u32)>,
    pub last_serial: Serial,
    pub craft: Craft,
    pub goals: Goals,
    pub tracker: ObjectiveTracker,
    pub score: Score,
    /// One for each of the level's convoys, and for each of its bosses.
    pub formations: Vec<Formation>,
    pub fights: Vec<BossFight>,
    /// Seconds until another attack may begin.
    pub attack_pause: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hunt: Option<Hunt>,
}

impl PlayState {
    pub fn new(ctx: &TickContext, setup: RunSetup) -> Self {
        let level = ctx.level;
        Self {
            tick: 0,
            end: None,
            last_serial: Serial::CRAFT,
            craft: Craft::new(ctx, setup),
            goals: Goals::new(level),
            tracker: ObjectiveTracker::new(level.zones.len()),
            score: Score::default(),
            formations: level.convoys.iter().map(|it| Formation::new(it.tanks.len())).collect(),
            fights: vec![BossFight::default(); level.bosses.len()],
            attack_pause: 0.0,
            hunt: level.hunt.map(|_| Hunt::default()),
        }
    }

    /// The length of the run, if it has been won.
    pub fn winning_ticks(&self) -> Option<u32> {
        self.end.filter(|(outcome, _)| *outcome == Outcome::Won).map(|(_, ticks)| ticks)
    }

    /// Ticks since the run began.
    pub fn run_ticks(&self) -> u32 {
        self.tick.cast_unsigned() + self.hunt.map_or(0, |hunt| hunt.earlier_ticks)
    }
}

impl State {
    pub fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        digest.add(&(&self.play, &self.terrain.seals));
        for ground in self.terrain.grounds.iter().flatten() {
            digest.add(&ground.digest());
        }
        for entity in self.world.by_serial() {
            hash_components(entity, &mut digest);
        }
        digest.finish()
    }
}

/// A world that can be cloned.
#[derive(Default)]
pub struct Entities(pub World);

impl Entities {
    fn by_serial(&self) -> Vec<EntityRef<'_>> {
        let mut entities: Vec<_> = self.0.iter().collect();
        entities.sort_by_cached_key(|entity| entity.get::<&Serial>().map(|serial| *serial));
        entities
    }
}

impl Clone for Entities {
    /// Keeps each entity's handle, since weapons and bolts hold them.
    fn clone(&self) -> Self {
        let (mut world, mut builder) = (World::new(), EntityBuilder::new());
        for entity in self.by_serial() {
            copy_components(entity, &mut builder);
            world.spawn_at(entity.entity(), builder.build());
        }
        world.set_freelist(&self.0.freelist().collect::<Vec<_>>());
        Self(world)
    }
}

/// One list gives both the copy and the hash, so that neither can miss what the other has.
macro_rules! components {
    (hashed: $($hashed:ty),*; copied_only: $($copied:ty),*) => {
        fn copy_components(entity: EntityRef, builder: &mut EntityBuilder) {
            $(entity.get::<&$hashed>().map(|it| builder.add(<$hashed>::clone(&it)));)*
            $(entity.get::<&$copied>().map(|it| builder.add(<$copied>::clone(&it)));)*
            debug_assert_eq!(builder.component_types().count(), entity.len(), "one is not listed");
        }

        fn hash_components(entity: EntityRef, digest: &mut Digest) {
            $(digest.add(&entity.get::<&$hashed>().as_deref());)*
        }
    };
}

components! {
    hashed: Serial, BodyKind, Transform, Dynamic, Grounded, Gem, Damageable, Targetable, GroupMember, Tank, TankAi, Gun,
        Fighter, Drone, BossPart, Bolt, Shell, Shockwave;
    copied_only: Links, Tracks
}
