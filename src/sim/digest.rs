//! Hashing state, the same way on every processor.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

#[derive(Default)]
pub struct Digest(Xxh3Default);

impl Digest {
    /// Postcard writes a `usize` alike at 32 and 64 bits, which `Hash` does not.
    pub fn add(&mut self, value: &impl Serialize) {
        postcard::serialize_with_flavor(value, self).expect("a hasher takes any bytes");
    }

    pub fn finish(&self) -> u64 {
        self.0.digest()
    }
}

impl Flavor for &mut Digest {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
