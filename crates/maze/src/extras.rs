//! The settings that change the rules of play, a row for each.
//!
//! The file format and the ROM form read this table. A row's place is stored in ROMs, so add only at the end.

use crate::{Framing, Settings};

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
}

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
];

impl Extra {
    /// Its highest value.
    pub const fn most(&self) -> u8 {
        match self.values {
            Values::Words(words) => words.len() as u8 - 1,
            Values::Seconds(most) => most,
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
