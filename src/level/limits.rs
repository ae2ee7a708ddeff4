//! Limits on a level's shape. What a level may cost is in `budget`.

/// Bytes in a heightmap.
pub const IMAGE_BYTES: u64 = 256 << 20;
/// Pixels, or vertices, along a side of a map.
pub const MAP_SIDE: u32 = 8193;
/// Metres across a map. Further out, an `f32` is too coarse for a tick's move. Only a warning.
pub const PRECISE_MAP_METRES: f32 = 1_000_000.0;
/// How deeply `Join` and `File` can nest.
pub const PATH_NESTING: usize = 32;
/// Metres of a path that carries a rail, or follows the ground or a tunnel. An `f32` distance
/// along a longer one is too coarse to ride smoothly.
pub const PRECISE_PATH_METRES: f32 = 200_000.0;
/// Segments in one tunnel. In a longer one, an `f32` depth could not tell a short segment's ends apart.
pub const TUNNEL_SEGMENTS: u64 = 10_000;
/// Tunnels and caves together.
pub const ZONES: usize = 256;
