//! The command as a user runs it.

mod check;
mod contest;
mod import;
mod new;
mod output;
mod pack;
mod packed_rom;
mod play;
mod preview;
#[cfg(unix)]
mod trial;
mod unpack;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use archive::EntryKind;
use game_rom::GameRom;
use maze::Maze;
use rom_image::{Description, Rom, SaveType};

const PROGRAM: &str = env!("CARGO_BIN_EXE_flakehouse");

const RING: &str = "\
name: Ring
o---o---o---o
| S   F     |
o---o===o   o
| G         |
o---o---o---o
";

/// A user's folder, which holds `ring.txt` and `game.z64` to begin with.
struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    output: String,
    errors: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("ring.txt", RING);
        folder.write("game.z64", rom_titled(game_rom::TITLE).bytes());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// Runs the command there, with arguments separated by spaces.
    fn run(&self, arguments: &str) -> Run {
        self.finish(Command::new(PROGRAM).args(arguments.split_whitespace()))
    }

    fn finish(&self, command: &mut Command) -> Run {
        let done = command.current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: done.status.code().unwrap(),
            output: text(done.stdout),
            errors: text(done.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    fn succeeds(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (0, ""), "{}", self.output);
        self.output
    }

    /// For generated mazes, a few of which put a flake beyond the goal.
    #[track_caller]
    fn succeeds_despite_warnings(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.output
    }

    #[track_caller]
    fn fails_saying(&self, cause: &str) {
        assert!(self.status == 1 && self.errors.contains(cause), "wanted {cause:?} in {self:?}");
    }
}

/// A ROM with a real header and directory, round a program that does nothing.
fn rom_titled(title: &str) -> Rom {
    let program = [0x80, 0x37, 0x12, 0x40].into_iter().chain((0..9000u32).map(|index| index as u8));
    let description = Description { title, save: SaveType::Eeprom4k, menu: None };
    let directory = include_bytes!("../../../../cartridge/empty-directory.bin");
    Rom::new(program.collect(), &description).unwrap().with_appended(directory).unwrap()
}

/// A ROM's custom mazes, read as the game reads them, and whether it boots into the first.
fn packed_mazes(path: &Path) -> (Vec<Maze>, bool) {
    let rom = GameRom::open(path).unwrap();
    let read = |index| {
        let entry = rom.directory().entry(&mut rom.bytes(), EntryKind::Maze, index).unwrap();
        let maze =
            Maze::from_bytes(entry.read(&mut rom.bytes(), &mut [0; maze::MAX_ROM_BYTES]).unwrap())
                .unwrap();
        assert_eq!(maze.settings.name, entry.name());
        maze
    };
    (
        (0..rom.directory().count(EntryKind::Maze)).map(read).collect(),
        rom.directory().starts_in_maze(),
    )
}

#[test]
fn every_help_page_has_an_example() {
    for command in ["", "check", "import", "list", "new", "pack", "play", "preview", "unpack"] {
        let help = Folder::new().run(&format!("{command} --help")).succeeds();
        assert!(
            help.contains("Example") && help.contains(&format!("\n  flakehouse {command}")),
            "{help}"
        );
    }
    assert_eq!(Folder::new().run("check").status, 2);
}

#[test]
fn the_mazes_that_the_manual_draws_are_good() {
    let manual = include_str!("../../../../docs/making-mazes.md");
    let drawings: Vec<_> =
        manual.split("```maze\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!drawings.is_empty());
    for drawing in drawings {
        maze::text::parse(drawing.as_bytes(), "manual").unwrap();
    }
}
