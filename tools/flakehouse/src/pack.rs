//! `flakehouse pack`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use archive::MAX_ENTRIES;
use game_rom::Source;
use maker::{FileKind, Packed, count};

use crate::files::{expanded, open_rom, read_mazes};
use crate::list::particulars;
use crate::output;
use crate::successors::{GIVEN_AGAIN, SURELY_THE_SAME, successors};
use crate::words::{remark, say};

/// Put mazes in a released ROM, under its Custom menu.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse pack flakehouse.z64 mazes/*.txt -o mine.z64
  flakehouse pack flakehouse-simple64.z64 ring.txt --start -o ring.z64
  flakehouse pack flakehouse.z64 mazes/*.txt --title \"Six Rings\" --author Jo -o rings.z64
  flakehouse pack mine.z64 --add another.txt -o mine.z64
  flakehouse pack flakehouse.z64 mazes/*.txt -o flakehouse.z64

Give every maze that the ROM is to hold, or --add. If OUT.z64 holds others, they are named and nothing
is written, unless you add --force. An edited maze takes the place of its earlier self.

No save file is ever touched. ares and flash carts find a save by the ROM's file name, so to go on
with your campaign keep the name, as the last example does. simple64 finds it by the ROM's contents:
copy its .eep file to the name that it gives the new one.")]
pub struct Pack {
    /// Either of the game's ROMs, in .z64, .v64 or .n64 byte order.
    rom: PathBuf,
    /// The maze files, up to 9999, in the order that the menu lists them.
    #[arg(required = true, value_name = "MAZE")]
    mazes: Vec<PathBuf>,
    /// The ROM to write, which may be the first one. A name in .v64 or .n64 gives that byte order.
    #[arg(short, long, value_name = "OUT.z64")]
    output: PathBuf,
    /// Keep the ROM's mazes, and put these after them.
    #[arg(long)]
    add: bool,
    /// What the pack is called, in up to 32 characters [default: as before, if any of the ROM's mazes stays].
    #[arg(long)]
    title: Option<String>,
    /// Who made the pack, likewise.
    #[arg(long)]
    author: Option<String>,
    /// Boot straight into the first maze.
    #[arg(long)]
    start: bool,
    /// Write over OUT.z64 even if mazes in it are lost.
    #[arg(short, long)]
    force: bool,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let paths = expanded(&self.mazes);
        let given = paths.len();
        ensure!(
            given <= MAX_ENTRIES,
            "{given} mazes are too many: a ROM lists at most {MAX_ENTRIES}"
        );
        let replaces = output::check(&self.output, &FileKind::GameRom)?;
        let rom = open_rom(&self.rom)?;
        let mut mazes = Vec::new();
        let bad = read_mazes(&paths, |path, maze| {
            let mut packed = Packed::of(&maze);
            packed.source = Some(Source::of(path));
            mazes.push(packed);
            Ok(())
        })?;
        ensure!(bad == 0, "{} of {given}, so no ROM was written", count(bad, "bad file"));

        let (pack, change) = self.changed(rom.pack(), mazes);
        let packed = rom.with(&pack)?;
        let dropped = if replaces { self.dropped(&pack.mazes)? } else { None };
        packed.game().save(&self.output).with_context(|| output::cannot_write(&self.output))?;
        if rom.is_first_release() && (self.title.is_some() || self.author.is_some()) {
            let warning = "warning: the pack's title and author are stored, but the first release does not show them";
            remark(&self.output, warning);
        }
        say(&format!(
            "{}: {}{change}{}, {} KiB",
            self.output.display(),
            count(pack.mazes.len(), "custom maze"),
            particulars(&packed.pack()),
            packed.bytes().len() / 1024
        ))?;
        Ok(dropped.map_or(Ok(()), |dropped| say(&format!("dropped {dropped}")))?)
    }

    /// The ROM's pack with the given mazes, and a few words on what has changed.
    fn changed(&self, mut pack: maker::Pack, given: Vec<Packed>) -> (maker::Pack, String) {
        let earlier = pack.mazes.len();
        let change = if self.add {
            let places = successors(&pack.mazes, &given, SURELY_THE_SAME);
            let mut given: Vec<_> = given.into_iter().map(Some).collect();
            for (maze, place) in pack.mazes.iter_mut().zip(&places) {
                if let Some(later) = place.and_then(|index| given[index].take()) {
                    *maze = later;
                }
            }
            pack.mazes.extend(given.into_iter().flatten());
            let (added, renewed) = (pack.mazes.len() - earlier, places.iter().flatten().count());
            match renewed {
                0 => format!(", {added} added"),
                _ => format!(", {added} added and {renewed} renewed"),
            }
        } else {
            // Somebody else's pack may serve only as a copy of the game.
            if successors(&pack.mazes, &given, GIVEN_AGAIN).iter().all(Option::is_none) {
                pack = maker::Pack::default();
            }
            (pack.mazes, pack.boots_into_maze) = (given, false);
            if earlier > 0 { format!(" in place of {earlier}") } else { String::new() }
        };
        pack.boots_into_maze |= self.start;
        pack.title = self.title.clone().unwrap_or(pack.title);
        pack.author = self.author.clone().unwrap_or(pack.author);
        (pack, change)
    }

    /// Which of the output's mazes will be lost, if any. That is an error unless it was asked for.
    fn dropped(&self, mazes: &[Packed]) -> Result<Option<String>> {
        let held = rom_image::read(&self.output).ok().and_then(|it| maker::Pack::within(&it).ok());
        let (lost, remedy) = match held.map(|held| lost(&held.mazes, mazes)) {
            Some(lost) if lost.is_empty() => return Ok(None),
            Some(lost) => (
                format!("{}: {}", count(lost.len(), "maze"), lost.join(", ")),
                "Give the files of all that you want to keep, or start from that ROM with --add",
            ),
            None => (
                "any mazes in it, which cannot be listed: it is damaged or from a later release"
                    .into(),
                "Give -o another name",
            ),
        };
        let name = self.output.display();
        ensure!(self.force, "{name} would lose {lost}. {remedy}, or add --force to drop them");
        Ok(Some(lost))
    }
}

/// The earlier mazes whose place no later one takes, each named for a message.
fn lost(earlier: &[Packed], later: &[Packed]) -> Vec<String> {
    let places = successors(earlier, later, GIVEN_AGAIN);
    let mut new_names: Vec<_> = later.iter().map(|it| Some(&it.name)).collect();
    places.iter().flatten().for_each(|&index| new_names[index] = None);
    new_names.sort();
    let describe = |index: usize| match &earlier[index] {
        maze if maze.form().is_none() => format!("number {} (damaged)", index + 1),
        maze if new_names.binary_search(&Some(&maze.name)).is_ok() => {
            format!("\"{}\" (packed from another file)", maze.name)
        }
        maze => format!("\"{}\"", maze.name),
    };
    (0..earlier.len()).filter(|&index| places[index].is_none()).map(describe).collect()
}
