//! Changes that systems ask for while they query the world. They are applied afterwards.

use super::{Event, EventKind, Hazard, Serial};
use crate::level::Spot;
use glam::Vec3;
use hecs::{CommandBuffer, DynamicBundle, Entity, EntityBuilder};

/// One hit on a `Damageable`.
#[derive(Clone, Copy)]
pub struct Damage {
    pub victim: Entity,
    pub weapon: Weapon,
    pub at: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Weapon {
    Bolt,
    /// A bolt fired from a rail.
    ChargedBolt,
    Shell,
    /// An enemy's shell, or wreckage: it breaks props, but pays nothing.
    Stray,
    /// Contact at speed.
    Smash,
    /// Any other contact, which pays nothing.
    Ram,
}

#[derive(Clone, Copy)]
pub struct Explosion {
    pub at: Spot,
    pub radius: f32,
    pub cause: ExplosionCause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExplosionCause {
    OwnShell,
    HostileShell,
    /// Something blew up. It digs and shoves, but hurts nobody.
    Wreckage,
}

/// The buffers are kept from tick to tick, so that a tick allocates nothing.
pub struct Pending {
    pub events: Vec<Event>,
    pub damage: Vec<Damage>,
    pub explosions: Vec<Explosion>,
    /// What hurt the craft, and its direction.
    pub harm: Option<(Vec3, Hazard)>,
    pub commands: CommandBuffer,
    pub last_serial: Serial,
    pub builder: EntityBuilder,
}

impl Pending {
    pub fn new(last_serial: Serial) -> Self {
        Self {
            events: Vec::with_capacity(64),
            damage: Vec::with_capacity(32),
            explosions: Vec::with_capacity(32),
            harm: None,
            commands: CommandBuffer::new(),
            last_serial,
            builder: EntityBuilder::new(),
        }
    }

    pub fn emit(&mut self, kind: EventKind, at: Spot) {
        self.events.push(Event { kind, at });
    }

    /// Gives the entity the next serial.
    pub fn spawn(&mut self, components: impl DynamicBundle) {
        self.last_serial.0 += 1;
        self.commands.spawn(self.builder.add_bundle(components).add(self.last_serial).build());
    }
}
