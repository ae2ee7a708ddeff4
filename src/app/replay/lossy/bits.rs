//! A stream of bits, with Exp-Golomb codes. A code of order `k` is shortest for values below `2^k`.

#[derive(Default)]
pub struct BitWriter {
    pub bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn fixed(&mut self, value: u64, bits: u32) {
        for bit in (0..bits).rev() {
            if self.length.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.length / 8] |= (((value >> bit) & 1) as u8) << (self.length % 8);
            self.length += 1;
        }
    }

    pub fn unsigned(&mut self, value: u32, order: u32) {
        let biased = u64::from(value) + (1 << order);
        self.fixed(0, biased.ilog2() - order);
        self.fixed(biased, biased.ilog2() + 1);
    }

    pub fn signed(&mut self, value: i32, order: u32) {
        self.unsigned(zigzag(value), order);
    }

    pub fn count(&mut self, count: usize) {
        self.unsigned(count as u32, 2);
    }
}

/// How many bits [`BitWriter::signed`] writes.
pub fn signed_bits(value: i32, order: u32) -> u32 {
    2 * (u64::from(zigzag(value)) + (1 << order)).ilog2() + 1 - order
}

fn zigzag(value: i32) -> u32 {
    ((value << 1) ^ (value >> 31)) as u32
}

/// Each method returns `None` past the end.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn fixed(&mut self, bits: u32) -> Option<u64> {
        (0..bits).try_fold(0, |value, _| {
            let bit = (self.bytes.get(self.position / 8)? >> (self.position % 8)) & 1;
            self.position += 1;
            Some((value << 1) | u64::from(bit))
        })
    }

    pub fn unsigned(&mut self, order: u32) -> Option<u32> {
        let bits = (order..=32).find(|_| self.fixed(1) == Some(1))?;
        let biased = (1 << bits) | self.fixed(bits)?;
        u32::try_from(biased - (1 << order)).ok()
    }

    pub fn signed(&mut self, order: u32) -> Option<i32> {
        self.unsigned(order).map(|value| (value >> 1) as i32 ^ -((value & 1) as i32))
    }

    /// A count of at most `limit`, and then that many items.
    pub fn list<T>(
        &mut self,
        limit: usize,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let count = Some(self.unsigned(2)? as usize).filter(|&count| count <= limit)?;
        (0..count).map(|_| item(self)).collect()
    }
}
