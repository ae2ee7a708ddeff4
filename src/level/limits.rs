//! The most that a level may ask for. Each is refused by name before any work is done for it.

/// Bytes that are used again: a file each further time that it is named, and `Along`'s copies.
pub const REPEATED_BYTES: usize = 16 << 20;
/// Bytes in a heightmap.
pub const IMAGE_BYTES: u64 = 256 << 20;
/// Pixels, or vertices, along a side of a map.
pub const MAP_SIDE: u32 = 8193;
/// Metres across a map. Further out, an `f32` is too coarse for a tick's move. Only a warning.
pub const STEADY_METRES: f32 = 1_000_000.0;
/// Vertices in all of a level's floors and roofs: the largest map, and a quarter as much in caves.
pub const VERTICES: u64 = 84_000_000;
/// Nodes in one path.
pub const PATH_NODES: usize = 100_000;
/// Nodes in all the paths, counted again each time that one is joined or borrowed.
pub const LEVEL_NODES: usize = 1_000_000;
/// Paths made from paths that are made from paths, and so on.
pub const PATH_NESTING: usize = 32;
/// Metres of a path that carries a rail, or follows the ground or a tunnel.
pub const LAID_METRES: f32 = 200_000.0;
/// Segments in one tunnel.
pub const TUNNEL_SEGMENTS: usize = 10_000;
/// Segments in all the tunnels.
pub const LEVEL_SEGMENTS: usize = 40_000;
/// Tunnels and caves together.
pub const ZONES: usize = 256;
/// Things in a level, after replication.
pub const ENTITIES: usize = 50_000;
/// Gates that goals ask for, counted again each time that one is named.
pub const GOAL_GATES: usize = 1_000_000;
