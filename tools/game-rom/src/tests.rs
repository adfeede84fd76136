use rom_image::{Description, MenuFiles, PADDING, SaveType};

use super::*;

const MAZE: Item = Item { name: "Ring", data: &[7; 2300] };
const EMPTY_DIRECTORY: &[u8] = include_bytes!("../../../cartridge/empty-directory.bin");

fn built(title: &str, program_bytes: usize, menu: Option<&MenuFiles>) -> Vec<u8> {
    let mut program = vec![0x80, 0x37, 0x12, 0x40];
    program.resize(program_bytes, 0x55);
    let rom = Rom::new(program, &Description { title, save: SaveType::Eeprom4k, menu }).unwrap();
    rom.with_appended(EMPTY_DIRECTORY).unwrap().bytes().into()
}

fn game() -> GameRom {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cartridge/menu");
    GameRom::from_bytes(built(TITLE, 20_001, Some(&MenuFiles::open(&folder).unwrap()))).unwrap()
}

/// A ROM laid out as the first release's are, with no checksum and no menu files.
fn first_release(program_bytes: usize) -> Vec<u8> {
    let mut bytes = built(TITLE, program_bytes, None);
    bytes[0x1c..0x20].fill(0);
    bytes
}

#[test]
fn the_directory_that_the_build_appends_is_the_empty_one() {
    assert_eq!(game().with_mazes(&[], Start::Title).unwrap(), game());
}

#[test]
fn mazes_replace_earlier_ones_and_leave_the_rest_alone() {
    let scripted = game().with_script(b"press A").unwrap();
    let full = scripted.with_mazes(&[MAZE; 600], Start::Trial).unwrap();
    assert!(full.bytes().starts_with(game().rom.fixed_part()));
    assert_eq!((full.directory().count(EntryKind::Maze), full.bytes().len() % PADDING), (600, 0));
    let mazes_first = game().with_mazes(&[MAZE; 600], Start::Trial).unwrap();
    assert_eq!(full, mazes_first.with_script(b"press A").unwrap());
    assert_eq!(full.with_mazes(&[], Start::Title).unwrap(), scripted);
}

#[test]
fn sources_are_stored_as_released_and_never_read_past_the_end() {
    let packed = game().with_mazes(&[MAZE; 2], Start::Title).unwrap();
    assert_eq!(sources(packed.bytes()), None);
    let files = ["mazes/123456789", "a"].map(|path| Source::of(Path::new(path)));
    let rom = packed.with_sources(&files).unwrap();
    let start = rom.directory().extent().end as usize;
    assert_eq!(&rom.bytes()[start..][..16], b"FLAKESR1\xcb\xf4\x39\x26\xe8\xb7\xbe\x43");
    for length in start - 1..start + 20 {
        assert_eq!(sources(&rom.bytes()[..length]), (length >= start + 16).then(|| files.into()));
    }
}

#[test]
fn menu_files_that_the_first_releases_command_cut_off_come_back() {
    let mut bytes = game().bytes().to_vec();
    bytes[game().directory().extent().end as usize..].fill(0);
    assert_eq!(GameRom::from_bytes(bytes).unwrap().with_mazes(&[], Start::Title).unwrap(), game());
}

#[test]
fn other_roms_are_refused_for_what_they_are() {
    let refusal = |bytes| GameRom::from_bytes(bytes).unwrap_err();
    let packed = game().with_mazes(&[MAZE], Start::Title).unwrap();
    let extent = packed.directory().extent();
    let changed = |offset: u32, byte| {
        let mut bytes = packed.bytes().to_vec();
        bytes[offset as usize] = byte;
        bytes
    };
    let kart = refusal(built("Kart\x1b", 5000, None));
    assert!(matches!(kart, Error::AnotherGame(title) if title == "Kart?"));
    assert!(matches!(refusal(changed(extent.start + 11, 2)), Error::Newer(2)));
    assert!(matches!(refusal(changed(extent.start + 19, 9)), Error::Damaged(_)));
    assert!(matches!(refusal(changed(0x1a, 0x20)), Error::Damaged(_)));
    assert!(matches!(refusal(changed(9000, 0)), Error::Rom(rom_image::Error::Damaged)));
    let short = packed.bytes()[..extent.end as usize - 16].to_vec();
    assert!(matches!(refusal(short), Error::Damaged(_)));
}

#[test]
fn the_first_release_is_packed_and_checked_where_its_build_is_known() {
    let unknown = GameRom::from_bytes(first_release(20_000)).unwrap();
    let packed = unknown.with_mazes(&[MAZE], Start::Title).unwrap();
    assert_eq!(packed.bytes()[..20_000], first_release(20_000)[..20_000]);
    assert!(!packed.is_checked() && packed.is_first_release());
    assert!(game().is_checked() && !game().is_first_release());

    for (length, _) in FIRST_RELEASE {
        let refusal = GameRom::from_bytes(first_release(length)).unwrap_err();
        assert!(matches!(refusal, Error::Rom(rom_image::Error::Damaged)));
        assert!(GameRom::from_bytes(built(TITLE, length, None)).is_ok(), "a later one as long");
    }
}
