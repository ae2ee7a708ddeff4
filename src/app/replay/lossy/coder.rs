//! An adaptive binary arithmetic coder for whole numbers.
//!
//! A number is written as an Exp-Golomb code. The odds of its first bits are learnt as the stream
//! goes, apart for each [`Field`], so common values soon cost less than their bits.

use std::collections::BTreeMap;

/// A kind of number, with odds of its own.
#[derive(Clone, Copy)]
pub struct Field {
    pub id: u8,
    /// Values below `2^order` are taken to be equally likely.
    pub order: u32,
}

const COUNT: Field = Field { id: 0, order: 4 };

/// What a bit is: the field, and its place in the code. `None` has even odds.
type Context = Option<(u8, u32)>;
/// The places of the bit after the leading one, and of the sign. Lower ones are the unary prefix.
const MANTISSA: u32 = 64;
const SIGN: u32 = 128;

/// The state that the writer and the reader keep in step.
struct Interval {
    low: u32,
    high: u32,
    /// How many zeros and ones each context has had.
    counts: BTreeMap<Context, [u32; 2]>,
}

impl Default for Interval {
    fn default() -> Self {
        Self { low: 0, high: u32::MAX, counts: BTreeMap::new() }
    }
}

impl Interval {
    /// `choose` is given the last value that means a zero, and returns the bit.
    fn narrow(&mut self, context: Context, choose: impl FnOnce(u32) -> bool) -> bool {
        let counts = self.counts.entry(context).or_default();
        let [zeros, ones] = counts.map(|count| 2 * u64::from(count) + 1);
        let middle = self.low + (u64::from(self.high - self.low) * zeros / (zeros + ones)) as u32;
        let bit = choose(middle);
        counts[usize::from(bit)] += u32::from(context.is_some());
        (self.low, self.high) = if bit { (middle + 1, self.high) } else { (self.low, middle) };
        bit
    }

    /// Takes the first byte, once both ends agree on it.
    fn shift(&mut self) -> Option<u8> {
        let byte = Some(self.low >> 24).filter(|&byte| byte == self.high >> 24)?;
        (self.low, self.high) = (self.low << 8, (self.high << 8) | 0xff);
        Some(byte as u8)
    }
}

#[derive(Default)]
pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    fn bit(&mut self, context: Context, bit: bool) {
        self.interval.narrow(context, |_| bit);
        self.bytes.extend(std::iter::from_fn(|| self.interval.shift()));
    }

    pub fn unsigned(&mut self, Field { id, order }: Field, value: u32) {
        let biased = u64::from(value) + (1 << order);
        let length = biased.ilog2();
        (order..=length).for_each(|place| self.bit(Some((id, place)), place == length));
        for place in (0..length).rev() {
            let is_learnt = place + 1 == length && place >= order;
            self.bit(is_learnt.then_some((id, MANTISSA + length)), (biased >> place) & 1 == 1);
        }
    }

    pub fn signed(&mut self, field: Field, value: i32) {
        self.unsigned(field, value.unsigned_abs());
        if value != 0 {
            self.bit(Some((field.id, SIGN)), value < 0);
        }
    }

    pub fn count(&mut self, count: usize) {
        self.unsigned(COUNT, count as u32);
    }

    pub fn finish(self) -> Vec<u8> {
        [&self.bytes[..], &self.interval.low.to_be_bytes()].concat()
    }
}

/// Each method returns `None` past the end.
pub struct Decoder<'a> {
    interval: Interval,
    /// It begins with the four bytes that lie within the interval.
    rest: &'a [u8],
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { interval: Interval::default(), rest: bytes }
    }

    fn bit(&mut self, context: Context) -> Option<bool> {
        let value = u32::from_be_bytes(*self.rest.first_chunk()?);
        let bit = self.interval.narrow(context, |middle| value > middle);
        self.rest = self.rest.get(std::iter::from_fn(|| self.interval.shift()).count()..)?;
        Some(bit)
    }

    pub fn unsigned(&mut self, Field { id, order }: Field) -> Option<u32> {
        let length = (order..=32).find(|&place| self.bit(Some((id, place))) == Some(true))?;
        let biased = (0..length).rev().try_fold(1_u64, |value, place| {
            let is_learnt = place + 1 == length && place >= order;
            Some((value << 1) | u64::from(self.bit(is_learnt.then_some((id, MANTISSA + length)))?))
        })?;
        u32::try_from(biased - (1 << order)).ok()
    }

    pub fn signed(&mut self, field: Field) -> Option<i32> {
        let size = self.unsigned(field)? as i32;
        let is_negative = size != 0 && self.bit(Some((field.id, SIGN)))?;
        Some(if is_negative { size.wrapping_neg() } else { size })
    }

    /// A count of at most `limit`, and then that many items.
    pub fn list<T>(
        &mut self,
        limit: usize,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let count = Some(self.unsigned(COUNT)? as usize).filter(|&count| count <= limit)?;
        (0..count).map(|_| item(self)).collect()
    }
}
