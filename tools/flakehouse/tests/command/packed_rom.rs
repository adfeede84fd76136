//! The real ROMs, packed by the command and run in emulators.

use std::io::{self, Cursor, Read};

use anyhow::Result;
use archive::EntryKind;
use emulator::{Ares, Mupen64Plus, built};
use game_rom::GameRom;
use maze::text::write;
use playtest::Host;

use crate::{Folder, RING, contest};

/// The one maze of a test with so short a clock: a game over within `BRIEF_TICKS` shows that it was the one played.
fn brief_maze() -> String {
    format!("time: 1\n{RING}")
}
const BRIEF_TICKS: u32 = 600;

/// Packs the mazes into a built ROM.
fn pack(rom: &str, mazes: &[String], options: &str) -> Result<GameRom> {
    let folder = Folder::new();
    folder.write("game.z64", std::fs::read(built(rom))?);
    let names: Vec<_> = (0..mazes.len()).map(|index| format!("{index}.txt")).collect();
    names.iter().zip(mazes).for_each(|(name, maze)| folder.write(name, maze));
    folder
        .run(&format!("pack game.z64 {} {options} -o out.z64", names.join(" ")))
        .succeeds_despite_warnings();
    Ok(GameRom::open(&folder.path("out.z64"))?)
}

fn with_script(rom: &GameRom, script: &str) -> Result<GameRom> {
    Ok(rom.with_script(script.as_bytes())?)
}

/// The screens that the ROM goes through until its script quits.
fn screens(rom: &[u8]) -> Result<String> {
    Ok(Ares::with_bytes(rom).run()?.values("screen: ").collect::<Vec<_>>().join(" "))
}

/// From the title.
const CHOOSE_CUSTOM: &str = "press A; press UP; press UP; press UP; press UP; press A";

#[test]
#[ignore = "needs the built ROMs: make test"]
fn the_games_roms_and_no_others_carry_the_menus_files_also_when_packed() -> Result<()> {
    let read = |name| std::fs::read(built(name));
    for name in ["flakehouse.z64", "flakehouse-simple64.z64"] {
        for rom in [read(name)?, pack(name, &[RING.into()], "")?.bytes().into()] {
            assert!(rom[0x38] == 1 && rom[rom.len() - 22..].starts_with(b"PK\x05\x06"));
            let mut zip = zip::ZipArchive::new(Cursor::new(rom))?;
            let description = io::read_to_string(zip.by_name("metadata.ini")?)?;
            assert!(description.contains("\nshort-desc = ") && !description.contains('\r'));
            let front = description.lines().find_map(|line| line.strip_prefix("front = ")).unwrap();
            let mut picture = Vec::new();
            zip.by_name(front)?.read_to_end(&mut picture)?;
            tiny_skia::Pixmap::decode_png(&picture)?;
        }
    }
    let example = read("roms/example.z64")?;
    assert_eq!(&example[0x20..0x40], b"example             \x01\x01\x01\x01\0\0\0\0ED\0\x12");
    assert!(zip::ZipArchive::new(Cursor::new(example)).is_err());
    Ok(())
}

#[test]
#[ignore = "needs the built ROMs: make test"]
fn a_built_rom_with_a_hole_in_its_program_is_refused() -> Result<()> {
    let (folder, mut rom) = (Folder::new(), std::fs::read(built("flakehouse.z64"))?);
    rom[0x40000..][..256].fill(0);
    folder.write("game.z64", rom);
    folder.run("pack game.z64 ring.txt -o out.z64").fails_saying("program is damaged");
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn start_boots_either_rom_straight_into_the_first_maze() -> Result<()> {
    let mazes = [brief_maze(), RING.into()];
    let stock = with_script(
        &pack("flakehouse.z64", &mazes, "--start")?,
        &format!("ahead {BRIEF_TICKS}; quit"),
    )?;
    assert_eq!(screens(stock.bytes())?, "play game-over");

    let simple64 = pack("flakehouse-simple64.z64", &mazes, "--start")?;
    let run = Mupen64Plus::with_bytes(simple64.bytes()).run_until("screen: game-over")?;
    assert_eq!(run.values("screen: ").collect::<Vec<_>>(), ["play", "game-over"]);
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_last_of_six_hundred_is_listed_and_plays() -> Result<()> {
    let mazes: Vec<_> = (1..)
        .map(|seed| maze::generate(32, 32, seed, 5))
        .filter(|maze| maze.snags().is_empty())
        .take(599)
        .map(|maze| write(&maze))
        .chain([brief_maze()])
        .collect();
    let turn_pages = "press RIGHT;".repeat(80);
    let script = format!(
        "{CHOOSE_CUSTOM}; press A; press A; press A; {turn_pages} press A; ahead {BRIEF_TICKS}; quit"
    );
    let rom = with_script(&pack("flakehouse.z64", &mazes, "")?, &script)?;
    assert_eq!(screens(rom.bytes())?, "title menu custom-mode join custom play game-over");
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_damaged_maze_gets_a_notice_and_the_next_still_plays() -> Result<()> {
    // The first is refused at boot, and again in the list.
    let script = format!(
        "state; press A; press A; press A; press A; press A; press A; state; press DOWN; press A; ahead {BRIEF_TICKS}; quit"
    );
    let rom =
        with_script(&pack("flakehouse.z64", &[RING.into(), brief_maze()], "--start")?, &script)?;
    let mut bytes = rom.bytes().to_vec();
    bytes
        [rom.directory().entry(&mut rom.bytes(), EntryKind::Maze, 0)?.extent().end as usize - 1] ^=
        1;
    assert_eq!(screens(&bytes)?, "notice menu custom-mode join custom play game-over");
    Ok(())
}

/// A script would be lost with the directory, so the menus are gone through on the host.
#[test]
#[ignore = "needs an emulator: make test"]
fn a_damaged_directory_gets_a_notice_and_the_game_goes_on() -> Result<()> {
    let rom = pack("flakehouse.z64", &[RING.into()], "")?;
    let mut damaged = rom.bytes().to_vec();
    damaged[rom.directory().extent().start as usize + 17] ^= 0xff;
    Ares::with_bytes(&damaged).start()?.wait_for("screen: title")?;

    let script = format!("{CHOOSE_CUSTOM}; press A");
    let screens = |rom| Host::new(rom, Host::BLANK_CHIP).play(&script).values("screen: ").join(" ");
    assert_eq!(screens(rom.bytes().to_vec()), "title menu custom-mode join");
    assert_eq!(screens(damaged), "title menu notice menu");
    Ok(())
}

/// Every frame is drawn, which is slow in the emulator, so it is the 32x32 maze with the shortest way.
#[test]
#[ignore = "needs an emulator: make test"]
fn the_bot_clears_a_32x32_contest_maze_without_a_missed_frame() -> Result<()> {
    let Some(mazes) = contest::mazes() else { return Ok(()) };
    let largest = mazes.iter().filter(|maze| maze.size == "32x32");
    let (moves, path) = largest
        .filter_map(|maze| Some((maze.result.parse::<u32>().ok()?, &maze.path)))
        .min()
        .unwrap();
    // A move takes 17 ticks; the rest is for the ready count and the cheer.
    let script =
        format!("pads racer; live 10; gauges; live {}; gauges; ahead 600; quit", moves * 17 + 120);
    let rom = with_script(
        &pack("flakehouse.z64", &[std::fs::read_to_string(path)?], "--start")?,
        &script,
    )?;
    let run = Ares::with_bytes(rom.bytes()).run()?;
    assert_eq!(run.values("screen: ").collect::<Vec<_>>(), ["play", "clear"]);
    let gauges = run.values("gauges: ").last().unwrap();
    assert!(gauges.contains(" missed=0 dropped=0 "), "{gauges}");
    Ok(())
}
