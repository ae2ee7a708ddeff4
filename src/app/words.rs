//! Numbers as players read them.

use crate::sim::TICKS_PER_SECOND;

/// Such as `1:38.67`.
pub fn time(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
