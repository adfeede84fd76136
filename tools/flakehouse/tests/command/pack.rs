//! `flakehouse pack`

use maze::text::{parse, write};
use rom_image::{ByteOrder, Rom};

use crate::{Folder, RING, packed_mazes, rom_titled};

#[test]
fn six_hundred_of_the_largest_mazes_fit_and_the_next_pack_replaces_them() {
    let folder = Folder::new();
    let mazes: Vec<_> = (0..600).map(|seed| maze::generate(32, 32, seed, 10)).collect();
    let names: Vec<_> = (0..mazes.len()).map(|index| format!("{index}.txt")).collect();
    names.iter().zip(&mazes).for_each(|(name, maze)| folder.write(name, write(maze)));
    let report = folder.run(&format!("pack game.z64 {} -o many.z64", names.join(" "))).succeeds();
    assert!(report.starts_with("many.z64: 600 custom mazes, "), "{report}");
    assert!(packed_mazes(&folder.path("many.z64")) == (mazes, false));

    let report = folder.run("pack many.z64 ring.txt --start -o many.z64").succeeds();
    assert_eq!(report, "many.z64: 1 custom maze in place of 600, booting into \"Ring\", 16 KiB\n");
    assert_eq!(
        packed_mazes(&folder.path("many.z64")),
        (vec![parse(RING.as_bytes(), "").unwrap()], true)
    );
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
    let before = Rom::open(&folder.path("game.z64")).unwrap();
    folder.write("game.eeprom", "records");
    folder.run("pack game.z64 ring.txt -o game.z64").succeeds();
    let program = ..before.directory().extent().start as usize;
    assert!(folder.read("game.z64")[program] == before.bytes()[program]);
    assert_eq!((folder.read("game.eeprom"), folder.file_count()), (b"records".to_vec(), 3));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    let start = Rom::open(&folder.path("game.z64")).unwrap().directory().extent().start as usize;
    let mut newer = folder.read("game.z64");
    newer[start + 11] += 1;
    folder.write("newer.z64", newer);
    folder.write("short.z64", &folder.read("game.z64")[..start]);
    folder.write("other.z64", rom_titled("Kart").bytes());
    folder.write("bad.txt", RING.replace('G', " "));
    folder.write("out.z64", "an earlier file");
    let files = folder.file_count();
    let cases = [
        ("other.z64 ring.txt -o out.z64", "other.z64: not a Flakehouse ROM"),
        ("newer.z64 ring.txt -o out.z64", "newer format"),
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
        assert_eq!(
            (folder.read("out.z64"), folder.file_count()),
            (b"an earlier file".to_vec(), files)
        );
    }
    assert_eq!(folder.read("ring.txt"), RING.as_bytes());
}
