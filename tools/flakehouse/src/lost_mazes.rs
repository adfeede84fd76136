//! The mazes that would be lost with the ROM that `pack` writes over.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use archive::Kind;
use maze::Maze;

/// The mazes of the ROM at `path` that have no successor among `mazes`, each named for a message.
///
/// A successor has the same name, as after an edit, or differs only in its name. Each can stand for
/// just one earlier maze.
pub fn lost_mazes(path: &Path, mazes: &[Maze]) -> Result<Vec<String>> {
    let entries = game_rom::entries(&rom_image::read(path)?, Kind::Maze)?;
    let mut lost = Vec::new();
    let mut earlier = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        match entry {
            Ok((name, form)) => earlier.push(Identity::new(name, Maze::from_bytes(&form).ok())),
            Err(_) => lost.push(format!("number {number} (damaged)")),
        }
    }
    let identify = |maze: &Maze| Identity::new(maze.settings.name.to_string(), Some(maze.clone()));
    let mut later: Vec<_> = mazes.iter().map(identify).collect();
    // Unchanged ones first, so that of two with one name the right one is missed.
    let likenesses: [fn(&Identity) -> Identity; 3] = [
        Identity::clone,
        |maze| Identity { name: String::new(), ..maze.clone() },
        |maze| Identity { nameless_form: Vec::new(), ..maze.clone() },
    ];
    for likeness in likenesses {
        let mut unclaimed = HashMap::<_, Vec<_>>::new();
        later.into_iter().for_each(|maze| unclaimed.entry(likeness(&maze)).or_default().push(maze));
        earlier.retain(|maze| unclaimed.get_mut(&likeness(maze)).and_then(Vec::pop).is_none());
        later = unclaimed.into_values().flatten().collect();
        later.sort();
    }
    Ok(earlier.iter().map(|maze| format!("\"{}\"", maze.name)).chain(lost).collect())
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Identity {
    name: String,
    nameless_form: Vec<u8>,
}

impl Identity {
    fn new(name: String, maze: Option<Maze>) -> Self {
        let nameless_form = maze.map(|mut maze| {
            maze.settings.name = Default::default();
            maze.to_bytes().to_vec()
        });
        Self { name, nameless_form: nameless_form.unwrap_or_default() }
    }
}
