//! Hashes for cache keys and seeds.

/// A hash of a value that is the same on every platform. It changes with the layout of its type.
pub fn fingerprint(value: &impl serde::Serialize) -> u64 {
    let bytes = postcard::to_allocvec(value).expect("a vector takes any number of bytes");
    xxhash_rust::xxh3::xxh3_64(&bytes)
}
