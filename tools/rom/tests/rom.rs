//! Finishing, opening, changing and saving ROMs.

use std::fs;

use archive::Kind;
use rom_image::header::{self, GAME_TITLE};
use rom_image::{ByteOrder, Error, Item, PADDING, Rom, Start, write_atomically};

const PROGRAM_BYTES: usize = 20_001;
const MAZE: Item = Item { name: "Ring", data: &[7; 2300] };

fn program() -> Vec<u8> {
    [0x80, 0x37, 0x12, 0x40]
        .into_iter()
        .chain((4..PROGRAM_BYTES).map(|index| index as u8))
        .collect()
}

fn game() -> Rom {
    Rom::new(program(), GAME_TITLE).unwrap()
}

#[test]
fn a_new_rom_has_the_header_an_empty_directory_and_padding() {
    let rom = game();
    assert_eq!(&rom.bytes()[0x20..0x38], b"Flakehouse          \x01\x01\x01\x01");
    assert_eq!(&rom.bytes()[0x3c..0x40], b"ED\x00\x12");
    assert_eq!((header::faults(rom.bytes()).len(), header::faults(&program()).len()), (0, 4));
    assert_eq!(rom.bytes()[..0x18], program()[..0x18]);
    assert_eq!(rom.bytes()[0x40..PROGRAM_BYTES], program()[0x40..]);
    assert_eq!((rom.bytes().len(), rom.directory().count(Kind::Maze)), (2 * PADDING, 0));
}

#[test]
fn mazes_replace_earlier_ones_and_leave_the_rest_alone() {
    let scripted = game().with_script(b"press A").unwrap();
    let full = scripted.with_mazes(&[MAZE; 600], Start::Maze).unwrap();
    assert_eq!(full.bytes()[..PROGRAM_BYTES], game().bytes()[..PROGRAM_BYTES]);
    assert_eq!((full.directory().count(Kind::Maze), full.bytes().len() % PADDING), (600, 0));
    assert_eq!(
        full,
        game().with_mazes(&[MAZE; 600], Start::Maze).unwrap().with_script(b"press A").unwrap()
    );
    assert_eq!(full.with_mazes(&[], Start::Title).unwrap(), scripted);
}

#[test]
fn each_byte_order_is_saved_by_name_and_opened_by_content() {
    let folder = tempfile::tempdir().unwrap();
    let orders = [
        ("a.z64", [0x80, 0x37, 0x12, 0x40]),
        ("a.V64", [0x37, 0x80, 0x40, 0x12]),
        ("a.n64", [0x40, 0x12, 0x37, 0x80]),
    ];
    for (name, first_word) in orders {
        let (path, misnamed) = (folder.path().join(name), folder.path().join("misnamed.z64"));
        game().save(&path).unwrap();
        assert_eq!(fs::read(&path).unwrap()[..4], first_word);
        fs::rename(&path, &misnamed).unwrap();
        assert_eq!(Rom::open(&misnamed).unwrap(), game());
    }
    assert_eq!(ByteOrder::detect(b"PK\x03\x04"), None);
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let refusal = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        Rom::open(file.path()).unwrap_err()
    };
    let packed = game().with_mazes(&[MAZE], Start::Title).unwrap();
    let extent = packed.directory().extent();
    let changed = |offset: u32, byte| {
        let mut bytes = packed.bytes().to_vec();
        bytes[offset as usize] = byte;
        bytes
    };
    assert!(matches!(refusal(&[]), Error::NotARom));
    assert!(matches!(refusal(&[b'x'; PADDING]), Error::NotARom));
    assert!(matches!(refusal(&program()), Error::AnotherGame(_)));
    assert!(
        matches!(refusal(Rom::new(program(), "Kart\x1b").unwrap().bytes()), Error::AnotherGame(title) if title == "Kart?")
    );
    assert!(matches!(refusal(&changed(extent.start + 11, 2)), Error::Newer(2)));
    assert!(matches!(refusal(&changed(extent.start + 19, 9)), Error::Damaged(_)));
    assert!(matches!(refusal(&changed(0x1a, 0x20)), Error::Damaged(_)));
    assert!(matches!(refusal(&packed.bytes()[..extent.end as usize - 16]), Error::Damaged(_)));
}

#[cfg(unix)]
#[test]
fn an_atomic_write_follows_links_keeps_permissions_and_leaves_no_litter() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [real, link, plain, fresh] =
        ["real", "link", "plain", "fresh"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!(
        (fs::read(&real).unwrap(), mode(&real), link.is_symlink()),
        (b"new".to_vec(), 0o640, true)
    );

    fs::write(&plain, "").unwrap();
    write_atomically(&fresh, b"").unwrap();
    assert_eq!(mode(&fresh), mode(&plain));
    assert!(write_atomically(&folder.path().join("absent/file"), b"").is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}
