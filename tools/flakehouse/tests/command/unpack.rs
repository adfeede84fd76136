//! `flakehouse list`, `unpack` and `pack --add`, and a pack's title.

use game_rom::GameRom;

use crate::{Folder, RING, packed_mazes};

/// A folder whose `mine.z64` holds Ring and then Al's Loop, which has a toy and a sign.
fn with_a_pack() -> Folder {
    let folder = Folder::new();
    let toys = RING.replace("Ring", "Al's Loop\nhearts: 1\nsign 1: Hi").replace(" F ", ">@1");
    folder.write("loop.txt", toys);
    folder.run("pack game.z64 ring.txt loop.txt --title Crème --author Jo -o mine.z64").succeeds();
    folder
}

fn names(folder: &Folder) -> Vec<String> {
    packed_mazes(&folder.path("mine.z64")).0.iter().map(|it| it.settings.name.to_string()).collect()
}

#[test]
fn list_gives_the_pack_and_check_s_line_for_each_maze() {
    let wanted = "mine.z64: 2 custom mazes, titled \"Creme\", by Jo\n\
        1: 3x2, 5 moves, 1 flake, 0 guns, 0 troopers, clock 1:01, \"Ring\"\n\
        2: 3x2, 5 moves, 0 flakes, 0 guns, 0 troopers, clock 1:01, \"Al's Loop\"\n";
    let folder = with_a_pack();
    assert_eq!(folder.run("list mine.z64").succeeds(), wanted);
    assert_eq!(folder.run("list game.z64").succeeds(), "game.z64: 0 custom mazes\n");
    folder.run("list ring.txt").fails_saying("it is a maze file");
    folder.run("unpack game.z64").fails_saying("has no custom mazes");
}

#[test]
fn unpack_then_pack_gives_the_same_pack_and_an_edit_takes_its_maze_s_place() {
    let folder = with_a_pack();
    let (mazes, listed) =
        (packed_mazes(&folder.path("mine.z64")), folder.run("list mine.z64").succeeds());
    let output = folder.run("unpack mine.z64").succeeds();
    assert!(output.starts_with("mine/01-ring.txt\nmine/02-als-loop.txt\n"), "{output}");
    folder.run("pack mine.z64 mine/*.txt -o again.z64").succeeds();
    assert!(packed_mazes(&folder.path("again.z64")) == mazes);
    assert_eq!(folder.run("list again.z64").succeeds(), listed.replace("mine", "again"));

    folder.run("unpack mine.z64").succeeds();
    folder.write("mine/01-ring.txt", RING.replace('F', "9"));
    folder.run("unpack mine.z64").fails_saying("01-ring.txt exists");
    folder.run("pack mine.z64 mine/*.txt -o mine.z64").succeeds();
    assert_eq!(packed_mazes(&folder.path("mine.z64")).0[0].census().troopers, 9);
}

#[test]
fn add_keeps_the_others_and_the_title_and_renews_only_what_is_surely_the_same() {
    let folder = with_a_pack();
    folder.write("ring.txt", RING.replace('F', "9"));
    folder.write("namesake.txt", RING.replace("Ring", "Al's Loop"));
    let report = folder.run("pack mine.z64 --add namesake.txt ring.txt -o mine.z64").succeeds();
    assert!(
        report.starts_with(
            "mine.z64: 3 custom mazes, 1 added and 1 renewed, titled \"Creme\", by Jo, "
        ),
        "{report}"
    );
    assert_eq!(names(&folder), ["Ring", "Al's Loop", "Al's Loop"]);
    folder.run("pack game.z64 --add ring.txt -o mine.z64").fails_saying("would lose 2 mazes");

    folder.write("other.txt", RING.replace("Ring", "Other").replace('F', "T"));
    assert!(!folder.run("pack mine.z64 other.txt -o other.z64").succeeds().contains("titled"));
    let long = format!("pack mine.z64 ring.txt --title {} -o long.z64", "x".repeat(33));
    folder.run(&long).fails_saying("at most 32 characters");
}

#[test]
fn damage_to_one_maze_or_to_the_program_spares_the_other_mazes() {
    let folder = with_a_pack();
    let directory = GameRom::open(&folder.path("mine.z64")).unwrap().directory().extent().start;
    let mut rom = folder.read("mine.z64");
    rom[directory as usize + 130] ^= 1;
    folder.write("mine.z64", &rom);
    folder
        .run("pack mine.z64 --add loop.txt -o out.z64")
        .fails_saying("maze number 1 of the ROM is damaged");
    rom[0x1100] ^= 1;
    folder.write("mine.z64", &rom);
    let run = folder.run("unpack mine.z64 -o saved");
    run.fails_saying("program is damaged");
    run.fails_saying("maze 1, \"Ring\": the maze's data is damaged");
    folder.run("check saved/02-als-loop.txt").succeeds();
}

#[test]
fn the_first_release_gets_form_1_back_as_it_was_or_a_refusal_that_says_why() {
    let folder = with_a_pack();
    let mut rom = folder.read("game.z64");
    rom[0x1c..0x20].fill(0);
    let form = include_bytes!("../../../../crates/maze/tests/fixtures/first-bite.v1.bin");
    let item = archive::Item { name: "First Bite", data: form };
    let old = GameRom::from_bytes(rom).unwrap().with_mazes(&[item], archive::Start::Title).unwrap();
    folder.write("old.z64", old.bytes());
    folder.run("unpack old.z64").succeeds();
    folder.run("pack old.z64 old/*.txt -o again.z64").succeeds_despite_warnings();
    assert!(
        folder.read("again.z64").starts_with(&old.bytes()[..old.directory().extent().end as usize])
    );
    folder
        .run("pack old.z64 --add loop.txt -o old.z64")
        .fails_saying("(conveyor, sign, hearts, sign 1)");
}
