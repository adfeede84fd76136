//! Which of the mazes that are being packed takes the place of each that a ROM holds.

use std::collections::HashMap;
use std::path::Path;

use game_rom::Source;
use maker::Packed;

use crate::unpack;

/// What a later maze must share with an earlier one to take its place.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// All that is stored, and its file's name.
    Unchanged,
    /// All that is stored.
    Moved,
    /// All but its name.
    Renamed,
    /// Its name, and its file's.
    Edited,
    /// Its name, and its file is the one that `unpack` writes for the earlier.
    Unpacked,
    /// Its name, where the ROM does not say what file the earlier came from.
    Namesake,
}

use Likeness::*;

/// For a maze that is given again, closest first.
pub const GIVEN_AGAIN: &[Likeness] = &[Unchanged, Moved, Renamed, Edited, Unpacked, Namesake];
/// When adding, a maze that may well be another is taken for another.
pub const SURELY_THE_SAME: &[Likeness] = &[Unchanged, Moved, Edited, Unpacked];

type Key = (Vec<u8>, Option<Source>);

impl Likeness {
    fn of_later(self, packed: &Packed) -> Option<Key> {
        let form = packed.form()?;
        Some(match self {
            Unchanged => (form.into(), packed.source),
            Moved => (form.into(), None),
            Renamed => {
                let mut maze = packed.maze().ok()?;
                maze.settings.name.clear();
                (maze.to_bytes().to_vec(), None)
            }
            Edited | Unpacked => (packed.name.clone().into(), packed.source),
            Namesake => (packed.name.clone().into(), None),
        })
    }

    fn of_earlier(self, earlier: &[Packed], index: usize) -> Option<Key> {
        let packed = &earlier[index];
        let (likeness, source) = self.of_later(packed)?;
        let unpacked = || unpack::file_name(index, earlier.len(), &packed.name);
        Some(match self {
            Unpacked => (likeness, Some(Source::of(Path::new(&unpacked())))),
            Namesake => (likeness, packed.source),
            _ => (likeness, source),
        })
    }
}

/// For each earlier maze, the index of the later one that takes its place. Each takes at most one.
pub fn successors(
    earlier: &[Packed],
    later: &[Packed],
    likenesses: &[Likeness],
) -> Vec<Option<usize>> {
    let (mut successors, mut is_taken) = (vec![None; earlier.len()], vec![false; later.len()]);
    for likeness in likenesses {
        if successors.iter().all(Option::is_some) {
            break;
        }
        let mut unclaimed = HashMap::<_, Vec<_>>::new();
        for index in (0..later.len()).rev().filter(|&index| !is_taken[index]) {
            unclaimed.entry(likeness.of_later(&later[index])).or_default().push(index);
        }
        for (index, successor) in successors.iter_mut().enumerate().filter(|it| it.1.is_none()) {
            let key = likeness.of_earlier(earlier, index);
            *successor = key.and_then(|key| unclaimed.get_mut(&Some(key))?.pop());
            successor.iter().for_each(|&index| is_taken[index] = true);
        }
    }
    successors
}
