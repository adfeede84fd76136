//! The mazes that would be lost with the ROM that `pack` writes over.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use archive::EntryKind;
use game_rom::Source;
use maze::Maze;

/// What a maze is known by.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Identity {
    name: String,
    source: Option<Source>,
    nameless_form: Vec<u8>,
}

/// What a later maze must share with an earlier one to take its place, closest first.
const LIKENESSES: [fn(&Identity) -> Identity; 3] = [
    // Unchanged.
    Identity::clone,
    // Renamed.
    |maze| Identity { nameless_form: maze.nameless_form.clone(), ..Identity::default() },
    // Edited.
    |maze| Identity { nameless_form: Vec::new(), ..maze.clone() },
];

/// The mazes of the ROM at `path` whose place none of `mazes` takes, each named for a message.
pub fn lost_mazes(path: &Path, mazes: &[Maze], sources: &[Source]) -> Result<Vec<String>> {
    let rom = rom_image::read(path)?;
    let recorded = game_rom::sources(&rom);
    let (mut earlier, mut damaged) = (Vec::new(), Vec::new());
    for (index, entry) in game_rom::entries(&rom, EntryKind::Maze)?.into_iter().enumerate() {
        match entry {
            Ok((name, form)) => earlier.push(Identity {
                name,
                source: recorded.as_ref().map(|sources| sources[index]),
                nameless_form: Maze::from_bytes(&form).map_or(form, nameless_form),
            }),
            Err(_) => damaged.push(format!("number {} (damaged)", index + 1)),
        }
    }
    let identify = |(maze, source): (&Maze, &Source)| Identity {
        name: maze.settings.name.to_string(),
        source: recorded.is_some().then_some(*source),
        nameless_form: nameless_form(maze.clone()),
    };
    let mut later: Vec<_> = mazes.iter().zip(sources).map(identify).collect();

    // Each later maze takes the place of at most one.
    for likeness in LIKENESSES {
        let mut unclaimed = HashMap::<_, Vec<_>>::new();
        later.into_iter().for_each(|maze| unclaimed.entry(likeness(&maze)).or_default().push(maze));
        earlier.retain(|maze| unclaimed.get_mut(&likeness(maze)).and_then(Vec::pop).is_none());
        later = unclaimed.into_values().flatten().collect();
        later.sort();
    }
    let describe = |maze: &Identity| {
        let has_namesake = later.binary_search_by_key(&&maze.name, |other| &other.name).is_ok();
        format!(
            "\"{}\"{}",
            maze.name,
            if has_namesake { " (packed from another file)" } else { "" }
        )
    };
    Ok(earlier.iter().map(describe).chain(damaged).collect())
}

fn nameless_form(mut maze: Maze) -> Vec<u8> {
    maze.settings.name = Default::default();
    maze.to_bytes().to_vec()
}
