//! What a pilot did and where its time went, for those who design stages.

use std::collections::BTreeMap;

use maze::Position;

/// One thing that a pilot set out to do, did, or failed at.
#[derive(Clone, Debug)]
pub struct Note {
    /// On the stage's clock.
    pub tick: u32,
    pub seat: usize,
    pub cell: Position,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub notes: Vec<Note>,
    /// The first player's ticks, by what they went on.
    pub spent: BTreeMap<&'static str, u32>,
    /// What they are going on now.
    pub activity: &'static str,
}

impl Trace {
    pub(crate) fn note(&mut self, me: &crate::Me, text: String) {
        self.notes.push(Note { tick: me.world.clock().played, seat: me.seat, cell: me.cell, text });
    }
}

/// A deed or a fact as `Debug` writes it, with each cell as `(column, row)`.
pub fn brief(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").replace("Position { column: ", "(").replace(" row:", "").replace(" }", ")")
}
