//! Colours that mean the same thing everywhere.

use crate::content::Colour;
use glam::Vec4;

const fn opaque(rgb: u32) -> Vec4 {
    let Colour(rgb) = Colour::hex(rgb);
    Vec4::new(rgb.x, rgb.y, rgb.z, 1.0)
}

/// The player, and rails and springs.
pub const CYAN: Vec4 = opaque(0x19e3d6);
/// Danger.
pub const RED: Vec4 = opaque(0xff3355);
/// Rewards.
pub const GOLD: Vec4 = opaque(0xffd23f);
pub const WHITE: Vec4 = opaque(0xfffaf2);
/// Secondary text, and armour.
pub const STEEL: Vec4 = opaque(0xb9b6d3);
/// Outlines and panels.
pub const DARK: Vec4 = opaque(0x140f26);

/// `colour` with a fraction of its opacity.
pub fn faded(colour: Vec4, fraction: f32) -> Vec4 {
    colour.truncate().extend(colour.w * fraction.clamp(0.0, 1.0))
}
