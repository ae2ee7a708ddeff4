//! The enemies: how each moves, and the gun that they all share.

pub mod boss;
pub mod convoy;
pub mod drone;
pub mod fighter;
pub mod gun;
pub mod transit;
