//! `flakehouse pack`

use game_rom::GameRom;
use maze::text::{parse, write};
use rom_image::ByteOrder;

use crate::{Folder, RING, packed_mazes, rom_titled};

#[test]
fn six_hundred_of_the_largest_mazes_fit_and_a_forced_pack_replaces_them() {
    let folder = Folder::new();
    let mazes: Vec<_> = (0..)
        .map(|seed| maze::generate(32, 32, seed, 10))
        .filter(|maze| maze.snags().is_empty())
        .take(600)
        .collect();
    let names: Vec<_> = (0..mazes.len()).map(|index| format!("{index}.txt")).collect();
    names.iter().zip(&mazes).for_each(|(name, maze)| folder.write(name, write(maze)));
    let report = folder
        .run(&format!("pack game.z64 {} -o many.z64", names.join(" ")))
        .succeeds_despite_warnings();
    assert!(report.starts_with("many.z64: 600 custom mazes, "), "{report}");
    assert!(packed_mazes(&folder.path("many.z64")) == (mazes, false));

    let report = folder.run("pack many.z64 ring.txt --start -o many.z64 --force").succeeds();
    let summary = "many.z64: 1 custom maze in place of 600, booting into \"Ring\", 16 KiB";
    assert!(report.starts_with(&format!("{summary}\ndropped 600 mazes: \"")), "{report}");
    assert_eq!(
        packed_mazes(&folder.path("many.z64")),
        (vec![parse(RING.as_bytes(), "").unwrap()], true)
    );
}

/// A folder whose `mine.z64` holds `ring.txt` and `loop.txt`.
fn with_two_packed() -> Folder {
    let folder = Folder::new();
    folder.write("loop.txt", RING.replace("Ring", "Loop").replace('F', "T"));
    folder.run("pack game.z64 ring.txt loop.txt -o mine.z64").succeeds();
    folder
}

#[test]
fn mazes_that_would_be_lost_are_named_and_kept_unless_forced() {
    let folder = with_two_packed();
    let before = folder.read("mine.z64");
    for source in ["mine.z64", "game.z64"] {
        let run = folder.run(&format!("pack {source} ring.txt -o mine.z64"));
        run.fails_saying("mine.z64 would lose 1 maze: \"Loop\". ");
        assert!(folder.read("mine.z64") == before);
    }
    folder.run("pack mine.z64 ring.txt -o other.z64").succeeds();
    let report = folder.run("pack mine.z64 ring.txt -o mine.z64 --force").succeeds();
    assert!(report.ends_with("\ndropped 1 maze: \"Loop\"\n"), "{report}");
    assert_eq!(packed_mazes(&folder.path("mine.z64")).0.len(), 1);
}

#[test]
fn an_edited_renamed_or_added_maze_is_packed_again_unforced() {
    let folder = with_two_packed();
    folder.write("ring.txt", RING.replace('F', "9"));
    folder.write("loop.txt", RING.replace("Ring", "Hoop").replace('F', "T"));
    folder.write("third.txt", RING.replace('F', "A"));
    folder.run("pack mine.z64 loop.txt third.txt ring.txt -o mine.z64").succeeds();
    // Two are now called Ring, and one cannot stand for both.
    let run = folder.run("pack mine.z64 loop.txt ring.txt -o mine.z64");
    run.fails_saying("would lose 1 maze: \"Ring\"");
}

#[test]
fn another_file_with_the_same_name_inside_is_no_edit() {
    let folder = with_two_packed();
    folder.write("copy.txt", RING.replace('F', "9"));
    let run = folder.run("pack mine.z64 copy.txt loop.txt -o mine.z64");
    run.fails_saying("would lose 1 maze: \"Ring\" (packed from another file)");

    // The first release recorded no files, so there the name must do.
    let rom = GameRom::open(&folder.path("mine.z64")).unwrap();
    folder.write("mine.z64", &rom.bytes()[..rom.directory().extent().end as usize]);
    folder.run("pack mine.z64 copy.txt loop.txt -o mine.z64").succeeds();

    folder.write("moved.txt", folder.read("copy.txt"));
    folder.run("pack mine.z64 moved.txt ./loop.txt -o mine.z64").succeeds();
}

#[test]
fn a_damaged_output_is_replaced_only_if_its_mazes_are_known_to_be_safe() {
    let folder = with_two_packed();
    let whole = folder.read("mine.z64");
    let directory = GameRom::open(&folder.path("mine.z64")).unwrap().directory().extent().start;
    let pack_over_damage = |offset: u32, options: &str| {
        let mut damaged = whole.clone();
        damaged[offset as usize] ^= 2;
        folder.write("mine.z64", damaged);
        folder.run(&format!("pack game.z64 ring.txt loop.txt -o mine.z64 {options}"))
    };
    pack_over_damage(0x1100, "").succeeds();
    pack_over_damage(directory + 11, "").fails_saying("cannot be listed");
    pack_over_damage(directory + 40, "").fails_saying("1 maze: number 1 (damaged)");
    pack_over_damage(directory + 11, "--force").succeeds();
    assert!(folder.read("mine.z64") == whole);
}

#[test]
fn a_first_release_of_unknown_build_is_packed_with_a_warning() {
    let folder = Folder::new();
    let mut rom = folder.read("game.z64");
    rom[0x1c..0x20].fill(0);
    folder.write("game.z64", rom);
    let run = folder.run("pack game.z64 ring.txt -o mine.z64");
    assert!(run.status == 0 && run.errors.contains("has no checksum"), "{run:?}");
    folder.write("belt.txt", "o---o---o\n| S   > |\no   o   o\n|     G |\no---o---o");
    let run = folder.run("pack game.z64 belt.txt -o belt.z64");
    assert!(run.status == 1 && run.errors.contains("\"belt\" has toys"), "{run:?}");
}

#[test]
fn every_byte_order_gives_the_same_rom() {
    let folder = Folder::new();
    folder.run("pack game.z64 ring.txt -o wanted.z64").succeeds();
    for order in ByteOrder::ALL {
        let mut bytes = folder.read("game.z64");
        order.convert(&mut bytes);
        folder.write("dump.bin", bytes);
        folder.run("pack dump.bin ring.txt -o out.z64").succeeds();
        assert!(folder.read("out.z64") == folder.read("wanted.z64"), "{order:?}");
    }
}

#[test]
fn the_header_the_program_and_the_save_stay_as_they_were() {
    let folder = Folder::new();
    let before = GameRom::open(&folder.path("game.z64")).unwrap();
    folder.write("game.eeprom", "records");
    folder.run("pack game.z64 ring.txt -o game.z64").succeeds();
    let program = ..before.directory().extent().start as usize;
    assert!(folder.read("game.z64")[program] == before.bytes()[program]);
    assert_eq!((folder.read("game.eeprom"), folder.file_count()), (b"records".to_vec(), 3));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    let start =
        GameRom::open(&folder.path("game.z64")).unwrap().directory().extent().start as usize;
    let mut newer = folder.read("game.z64");
    newer[start + 11] += 1;
    folder.write("newer.z64", newer);
    folder.write("short.z64", &folder.read("game.z64")[..start]);
    folder.write("other.z64", rom_titled("Kart").bytes());
    folder.write("bad.txt", RING.replace('G', " "));
    let mut holed = folder.read("game.z64");
    holed[0x1100..][..256].fill(0);
    folder.write("holed.z64", holed);
    folder.write("out.z64", folder.read("game.z64"));
    let files = folder.file_count();
    let cases = [
        ("other.z64 ring.txt -o out.z64", "other.z64: not a Flakehouse ROM"),
        ("newer.z64 ring.txt -o out.z64", "newer format"),
        ("holed.z64 ring.txt -o out.z64", "holed.z64: the ROM's program is damaged"),
        ("short.z64 ring.txt -o out.z64", "cut short"),
        ("ring.txt ring.txt -o out.z64", "not a Nintendo 64 ROM"),
        ("absent.z64 ring.txt -o out.z64", "absent.z64: "),
        ("game.z64 ring.txt bad.txt -o out.z64", "bad.txt:2:1: no goal"),
        ("game.z64 ring.txt -o absent/out.z64", "cannot write absent/out.z64"),
        ("game.z64 ring.txt -o ring.txt", "is a maze file"),
        (&format!("game.z64 {} -o out.z64", "m ".repeat(10_000)), "at most 9999"),
    ];
    for (arguments, cause) in cases {
        folder.run(&format!("pack {arguments}")).fails_saying(cause);
        assert_eq!((folder.read("out.z64"), folder.file_count()), (folder.read("game.z64"), files));
    }
    assert_eq!(folder.read("ring.txt"), RING.as_bytes());
}
