//! The settings that change the rules of play, a row for each.
//!
//! The file format and the ROM form read this table. A row's place is stored in ROMs, so add only at the end.

use crate::{Framing, Modes, Settings, USUAL_HEARTS, USUAL_HELPS};

/// A setting whose value is a small number, which is 0 unless the maze names it.
pub struct Extra {
    /// What a file calls it.
    pub key: &'static str,
    /// What it may be.
    pub values: Values,
    /// Its value in a maze's settings.
    pub get: fn(&Settings) -> u8,
    set: fn(&mut Settings, u8),
}

/// How a file writes the values of an [`Extra`].
pub enum Values {
    /// The word for each, from 0.
    Words(&'static [&'static str]),
    /// Whole seconds, up to this many.
    Seconds(u8),
    /// A number.
    Count(Count),
    /// One or more of these words. The value has a bit for each that is left out.
    SomeOf(&'static [&'static str]),
}

/// A range of numbers. Value 0 stands for the usual one, and the others follow in rising order.
#[derive(Clone, Copy)]
#[expect(missing_docs)]
pub struct Count {
    pub least: u8,
    pub usual: u8,
    pub most: u8,
}

impl Count {
    /// The value that stands for a number. For one out of range, it is past the extra's highest.
    pub const fn value_of(self, number: u8) -> u8 {
        match number {
            _ if number < self.least => u8::MAX,
            _ if number == self.usual => 0,
            _ => number - self.least + (number < self.usual) as u8,
        }
    }

    /// The number that a value stands for.
    pub const fn number_of(self, value: u8) -> u8 {
        match value {
            0 => self.usual,
            _ => self.least + value - (self.least + value <= self.usual) as u8,
        }
    }
}

const HEARTS: Count = Count { least: 1, usual: USUAL_HEARTS, most: 5 };
const HELPS: Count = Count { least: 0, usual: USUAL_HELPS, most: 99 };
const OFF_UNLESS_NAMED: Values = Values::Words(&["no", "yes"]);
const ON_UNLESS_NAMED: Values = Values::Words(&["yes", "no"]);

/// Every one.
pub const EXTRAS: &[Extra] = &[
    Extra {
        key: "spoon",
        values: OFF_UNLESS_NAMED,
        get: |it| it.spoon.into(),
        set: |it, value| it.spoon = value != 0,
    },
    Extra {
        key: "pellets",
        values: ON_UNLESS_NAMED,
        get: |it| (!it.pellets).into(),
        set: |it, value| it.pellets = value == 0,
    },
    Extra {
        key: "shells",
        values: ON_UNLESS_NAMED,
        get: |it| (!it.shells).into(),
        set: |it, value| it.shells = value == 0,
    },
    Extra {
        key: "guns",
        values: Values::Words(&["calm", "alert"]),
        get: |it| it.alert_guns.into(),
        set: |it, value| it.alert_guns = value != 0,
    },
    Extra {
        key: "flake time",
        values: Values::Seconds(60),
        get: |it| it.flake_seconds,
        set: |it, value| it.flake_seconds = value,
    },
    Extra {
        key: "camera",
        values: Values::Words(&["follow", "rooms", "fixed"]),
        get: |it| it.camera as u8,
        set: |it, value| it.camera = Framing::ALL[usize::from(value)],
    },
    Extra {
        key: "hearts",
        values: Values::Count(HEARTS),
        get: |it| HEARTS.value_of(it.hearts),
        set: |it, value| it.hearts = HEARTS.number_of(value),
    },
    Extra {
        key: "helps",
        values: Values::Count(HELPS),
        get: |it| HELPS.value_of(it.helps),
        set: |it, value| it.helps = HELPS.number_of(value),
    },
    Extra {
        key: "modes",
        values: Values::SomeOf(&["solo", "co-op", "versus"]),
        get: |it| it.modes.complement().bits(),
        set: |it, value| it.modes = Modes::from_bits_truncate(!value),
    },
];

impl Extra {
    /// Its highest value.
    pub const fn most(&self) -> u8 {
        match self.values {
            Values::Words(words) => words.len() as u8 - 1,
            Values::Seconds(most) => most,
            Values::Count(count) => count.most - count.least,
            Values::SomeOf(words) => (1 << words.len()) - 2,
        }
    }

    /// Returns false, changing nothing, if it has no such value.
    pub fn set(&self, settings: &mut Settings, value: u8) -> bool {
        let is_known = value <= self.most();
        if is_known {
            (self.set)(settings, value);
        }
        is_known
    }
}

impl Settings {
    /// The extras that are not as in a plain maze: each one's place in [`EXTRAS`], and its value.
    pub fn extras(&self) -> impl Iterator<Item = [u8; 2]> + Clone {
        (0..).zip(EXTRAS).map(|(code, extra)| [code, (extra.get)(self)]).filter(|pair| pair[1] != 0)
    }
}
