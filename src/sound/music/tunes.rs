//! A tune for each world, in the marks that [`super::notation`] explains: a verse, then a chorus.

use super::instruments::*;
use super::notation::{Part, Sheet};

pub const ALL: [&Sheet; 4] = [&DUNES, &TUNDRA, &EMBER, &NIGHT];

const fn from(from: u8, instrument: &'static Instrument, line: &'static str) -> Part {
    Part { from, instrument, line }
}

const DUNES_MELODY: &str = "
    A4 - D5 - . D5 E5 F5 | E5 - D5 - A4 - - .   | G4 - C5 - . C5 D5 E5 | D5 - - B4 G4 - - .  |
    A4 - D5 - . D5 E5 F5 | A5 - G5 - F5 - E5 F5 | G5 - - E5 C5 - E5 -  | D5 - - - - - . .    |
    A5 - - A5 - G5 F5 -  | G5 - - G5 - F5 E5 -  | D5 - - B4 - D5 G5 -  | F5 - E5 - D5 - - .  |
    A5 - - A5 - G5 F5 -  | G5 - - G5 - A5 C6 -  | B5 - - G5 - - D5 -   | E5 - - - - - . .";

/// A gallop, in D Dorian.
const DUNES: Sheet = Sheet {
    beats_per_minute: 126.0,
    tonic: "D5",
    chords: "Dm Dm C G  Dm F C Dm  F C G Dm  F C G Am",
    parts: &[
        from(1, &WHISTLE, DUNES_MELODY),
        from(1, &PAD, "*"),
        from(1, &BASS, "1 - 1 1 1 - 1 1 3 - 1 1 4 - 3 -"),
        from(1, &HAT, ". x . x . x . x"),
        from(2, &KICK, "x x x x"),
        from(3, &SNARE, ". x . x | . x . x | . x . x | . . . . x . . . . . x . x . x x"),
        from(4, &PLUCK, "4 . 3 4 5 . 3 4 6 . 3 4 5 . 4 3"),
        from(5, &STAB, ". * . * . * . *"),
        from(6, &DESCANT, DUNES_MELODY),
        from(7, &TOM, ". . . x . . x . . . . x . . x x"),
        from(8, &OPEN_HAT, ". x . x . x . x"),
    ],
};

const TUNDRA_MELODY: &str = "
    E5 - G5 B5 - - A5 G5 | D5 - - G5 - - B4 -  | A4 - D5 F#5 - - E5 D5 | E5 - - B4 - - . . |
    E5 - G5 B5 - - A5 G5 | D6 - - B5 - - G5 -  | A5 - F#5 D5 - - F#5 - | E5 - - - - - . .  |
    C6 - B5 A5 - - E5 -  | B5 - A5 G5 - - E5 - | G5 - A5 B5 - - C6 B5  | A5 - - - - - . .  |
    C6 - B5 A5 - - E5 -  | B5 - A5 G5 - - E5 - | G5 - E5 G5 - - A5 B5  | F#5 - - - D5 - - -";

/// Bells over a slow stride, in E minor.
const TUNDRA: Sheet = Sheet {
    beats_per_minute: 114.0,
    tonic: "E5",
    chords: "C G D Em  C G D Em  Am Em C D  Am Em C Bm",
    parts: &[
        from(1, &GLASS, TUNDRA_MELODY),
        from(1, &PAD, "*"),
        from(1, &BASS, "1 - - 1 - - 3 -"),
        from(1, &HAT, ". . x . . . x x"),
        from(2, &KICK, "x . . x . . x ."),
        from(3, &SNARE, ". x . x"),
        from(4, &ICICLE, "1 3 4 5 6 5 4 3 1 3 4 6 7 6 5 3"),
        from(5, &HAT, "x . . x x . . x x . . x . x . x"),
        from(6, &DESCANT, TUNDRA_MELODY),
        from(7, &STAB, ". . . * . . * . . . . * . . * ."),
        from(8, &OPEN_HAT, ". x . x . x . x"),
    ],
};

const EMBER_MELODY: &str = "
    A4 - . A4 - . E5 - | D5 C5 D5 - C5 - A4 - | Bb4 - . Bb4 - . F5 -  | E5 - - - . C5 Bb4 G4 |
    A4 - . A4 - . E5 - | D5 C5 D5 - E5 - G5 - | G5 - F5 D5 - Bb4 D5 - | A4 - - - - - . .     |
    A5 - - F5 - - D5 - | G5 - - E5 - - C5 -   | F5 - - D5 - Bb4 D5 F5 | E5 - - - - - . .     |
    A5 - - F5 - - D5 - | A5 - - C6 - - A5 -   | Bb5 - - A5 - F5 D5 F5 | E5 - - - . C5 Bb4 G4";

/// A forge, in A Phrygian.
const EMBER: Sheet = Sheet {
    beats_per_minute: 144.0,
    tonic: "A4",
    chords: "Am Am Bb Am  Am Am Gm Am  Dm C Bb Am  Dm F Bb Am",
    parts: &[
        from(1, &GROWL, EMBER_MELODY),
        from(1, &PAD, "*"),
        from(1, &BASS, "1 . 1 1 4 . 1 1 . 1 4 . 1 . 3 ."),
        from(1, &TOM, "x . . x . . x ."),
        from(2, &KICK, "x . . . . . x . x . . x . . . ."),
        from(3, &SNARE, ". x . x | . x . x | . x . x | . . . . x . . . x . x . x x x x"),
        from(4, &HAT, "x . x x x . x x x . x x x . x x"),
        from(5, &PLUCK, "4 3 1 4 3 1 4 3 5 3 1 5 3 1 6 4"),
        from(6, &DESCANT, EMBER_MELODY),
        from(7, &STAB, "* . . * . . * ."),
        from(8, &OPEN_HAT, "x x x x"),
    ],
};

const NIGHT_MELODY: &str = "
    F#4 - B4 - D5 - - C#5 | - B4 - - . B4 D5 E5  | F#5 - D5 - A4 - - E5  | - C#5 - - A4 - . . |
    F#4 - B4 - D5 - - C#5 | - B4 - - . B4 D5 E5  | F#5 - A5 - F#5 - - E5 | - - - - . . D5 E5  |
    G5 - G5 F#5 - D5 B4 - | E5 - E5 D5 - C#5 A4 - | C#5 - - F#5 - - E5 -  | D5 - C#5 - B4 - D5 E5 |
    G5 - G5 F#5 - D5 B4 - | E5 - E5 F#5 - G5 A5 - | B5 - - F#5 - - D5 -   | C#5 - - - - - . .";

/// A night drive, in B minor.
const NIGHT: Sheet = Sheet {
    beats_per_minute: 120.0,
    tonic: "B4",
    chords: "Bm G D A  Bm G D A  G A F#m Bm  G A Bm F#m",
    parts: &[
        from(1, &NEON, NIGHT_MELODY),
        from(1, &PAD, "*"),
        from(1, &BASS, "1 4 1 4 1 4 1 4"),
        from(1, &HAT, ". x . x . x . x"),
        from(2, &KICK, "x x x x"),
        from(3, &SNARE, ". x . x | . . . . x . . . . . . . x . . x"),
        from(4, &PLUCK, "1 3 4 6 1 3 5 6 1 3 4 6 7 6 5 3"),
        from(5, &HAT, ". x . x . x . x . x . x . x . x"),
        from(6, &DESCANT, NIGHT_MELODY),
        from(7, &ICICLE, "7 . . 6 . . 4 ."),
        from(8, &OPEN_HAT, ". x . x . x . x"),
    ],
};
