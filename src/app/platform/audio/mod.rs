//! Plays a [`Mixer`](crate::sound::Mixer) on whatever the platform has.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod device;

pub use device::AudioOutput;
