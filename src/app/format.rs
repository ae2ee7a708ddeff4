//! Numbers, names and dates as players read them.

pub use crate::view::hud::time;

/// With only its first letter a capital.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters.flat_map(char::to_lowercase)).collect()
}

/// A name can come from anyone, and it is drawn and printed.
pub fn display_name(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(80).collect()
}

/// Such as `gate "home"`, or only the kind if it has no name.
pub fn titled(kind: &str, name: &str) -> String {
    if name.is_empty() { kind.into() } else { format!("{kind} \"{name}\"") }
}

/// Such as `0.5×`, from quarters of full speed.
pub fn speed(quarters: u8) -> String {
    format!("{}×", f32::from(quarters) / 4.0)
}

/// The year, month and day, from days since 1970 began.
pub fn calendar(mut days: u32) -> (u32, u32, u32) {
    let (mut year, mut month) = (1970_u32, 1);
    loop {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return (year, month, days + 1);
        }
        days -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
}

/// Such as `2 Jan 2027`.
pub fn date(days: u32) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (year, month, day) = calendar(days);
    format!("{day} {} {year}", MONTHS[month as usize - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(time(11_840), "1:38.66");
        assert_eq!(speed(2), "0.5×");
    }

    #[test]
    fn dates_know_their_leap_years() {
        let dates = [0, 11_016, 20_818, 47_541].map(date);
        assert_eq!(dates, ["1 Jan 1970", "29 Feb 2000", "31 Dec 2026", "1 Mar 2100"]);
    }
}
