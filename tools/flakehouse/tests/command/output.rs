//! What `-o` writes over, in every command that has it; and files of the wrong kind given as mazes.

use std::fs;

use rom_image::ByteOrder;

use crate::{Folder, RING, rom_titled};

const SAVE: &[u8] = include_bytes!("../../../../tests/fixtures/save-v1.eeprom");
const PICTURE: &[u8] = include_bytes!("../../../../cartridge/menu/box-art.png");

/// Each command up to its `-o`, and what it calls the kind that it writes.
const WRITERS: [(&str, &str); 3] = [
    ("new --force", "a maze file"),
    ("preview ring.txt", "a PNG picture"),
    ("pack game.z64 ring.txt --force", "a Flakehouse ROM"),
];

/// Files of every kind, and what each is called.
fn samples() -> Vec<(Vec<u8>, &'static str)> {
    let draft = RING.replace('F', "?");
    let wide_draft = format!("\u{feff}{draft}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let game = rom_titled(game_rom::TITLE).bytes().to_vec();
    let mut swapped = game.clone();
    ByteOrder::Swapped.convert(&mut swapped);
    vec![
        (RING.into(), "a maze file"),
        (draft.into(), "a maze file"),
        (wide_draft, "a maze file"),
        (PICTURE.into(), "a PNG picture"),
        (game, "a Flakehouse ROM"),
        (swapped, "a Flakehouse ROM"),
        (rom_titled("Kart").bytes().into(), "another game's ROM (\"Kart\")"),
        (SAVE.into(), "a save"),
        (SAVE[..200].into(), "a save"),
        (b"Shopping\n--------\nmilk\n".into(), "some other kind of file"),
        (vec![0xff; 512], "some other kind of file"),
    ]
}

#[test]
fn each_command_replaces_only_the_kind_that_it_writes() {
    let folder = Folder::new();
    let mut names = vec!["target"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("target", folder.path("link")).unwrap();
        names.push("link");
    }
    for (contents, kind) in samples() {
        for (command, written) in WRITERS {
            for name in &names {
                folder.write("target", &contents);
                let run = folder.run(&format!("{command} -o {name}"));
                if kind == written {
                    run.succeeds();
                } else {
                    run.fails_saying(&format!("{name} is {kind}, not {written}"));
                }
                assert_eq!(folder.read("target") == contents, kind != written, "{command}: {kind}");
            }
        }
    }
}

#[test]
fn a_read_only_file_is_never_replaced() {
    for (command, _) in WRITERS {
        let folder = Folder::new();
        folder.write("target", "");
        folder.run(&format!("{command} -o target")).succeeds();
        let mut permissions = fs::metadata(folder.path("target")).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path("target"), permissions).unwrap();
        folder.run(&format!("{command} -o target")).fails_saying("target: it is read-only");
    }
}

#[test]
fn a_rom_a_picture_or_a_save_given_as_a_maze_is_named() {
    let folder = Folder::new();
    let mut large = folder.read("game.z64");
    large.resize(2 << 20, 0);
    let cases = [
        ("large", &large[..], "a Flakehouse ROM"),
        ("map", PICTURE, "a PNG picture"),
        ("records", SAVE, "a save"),
        ("blank.EEP", &[0xff; 512], "a save"),
    ];
    for (name, contents, kind) in cases {
        folder.write(name, contents);
        for command in ["check", "play --bot", "preview -o out", "pack -o out game.z64"] {
            folder
                .run(&format!("{command} {name}"))
                .fails_saying(&format!("is {kind}, not a maze"));
        }
    }
}

/// The signal is sent as soon as the unfinished file is seen, which a large ROM gives time for.
#[cfg(unix)]
#[test]
fn a_signal_while_writing_leaves_no_stray_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::new();
    let game = game_rom::GameRom::open(&folder.path("game.z64")).unwrap();
    folder.write("game.z64", game.with_script(&vec![1; 8 << 20]).unwrap().bytes());
    let is_writing = || {
        let mut files = fs::read_dir(folder.path("")).unwrap().flatten();
        files.any(|file| file.file_name().as_encoded_bytes().starts_with(b"."))
    };
    let interrupt = |signal: Signal| {
        let mut command = Command::new(crate::PROGRAM);
        command.args(["pack", "game.z64", "ring.txt", "-o", "game.z64"]).stdout(Stdio::null());
        let mut pack = command.current_dir(folder.path("")).spawn().unwrap();
        while pack.try_wait().unwrap().is_none() {
            if is_writing() {
                kill_process(Pid::from_child(&pack), signal).unwrap();
                break;
            }
        }
        pack.wait().unwrap().signal() == Some(signal.as_raw())
    };
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        assert!((0..50).any(|_| interrupt(signal)), "{signal:?} never came in time");
        assert_eq!(folder.file_count(), 2);
        game_rom::GameRom::open(&folder.path("game.z64")).unwrap();
    }
}
