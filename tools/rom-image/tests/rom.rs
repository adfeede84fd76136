//! Finishing, opening, changing and saving ROMs.

use std::fs;
use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rom_image::{
    ByteOrder, Description, Error, MAX_BYTES, MenuError, MenuFiles, PADDING, Rom, SaveType, header,
};

const PROGRAM_BYTES: usize = 5001;
const PLAIN: Description = Description { title: "Bonk", save: SaveType::Eeprom4k, menu: None };

fn program() -> Vec<u8> {
    let code = (4..PROGRAM_BYTES).map(|index| index as u8);
    [0x80, 0x37, 0x12, 0x40].into_iter().chain(code).collect()
}

fn menu_files(width: u32, height: u32) -> Vec<(String, Vec<u8>)> {
    let png = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &width.to_be_bytes()[..], &height.to_be_bytes()];
    vec![("front.png".into(), png.concat()), ("metadata.ini".into(), b"[meta]\n".into())]
}

fn with_menu(files: Vec<(String, Vec<u8>)>) -> Rom {
    let menu = MenuFiles::new(files).unwrap();
    Rom::new(program(), &Description { menu: Some(&menu), ..PLAIN }).unwrap()
}

#[test]
fn a_new_rom_has_the_title_and_save_type_that_it_is_given_and_padding() {
    for (name, byte) in [("none", 0x02), ("eeprom-4k", 0x12), ("sram-256k", 0x32)] {
        let save = name.parse().unwrap();
        let rom = Rom::new(program(), &Description { save, ..PLAIN }).unwrap();
        assert_eq!(&rom.bytes()[0x20..0x39], b"Bonk                \x01\x01\x01\x01\0");
        assert_eq!(rom.bytes()[0x3c..0x40], [b'E', b'D', 0, byte]);
        assert_eq!(header::save_type(rom.bytes()), Some(save));
        assert_eq!((header::faults(rom.bytes()).len(), header::faults(&program()).len()), (0, 4));
        assert_eq!(rom.bytes()[..0x18], program()[..0x18]);
        assert_eq!(rom.bytes()[0x40..PROGRAM_BYTES], program()[0x40..]);
        assert_eq!((rom.fixed_part().len(), rom.bytes().len()), (5008, PADDING));
    }
}

#[test]
fn the_menus_zip_ends_the_file_whatever_is_appended() {
    let rom = with_menu(menu_files(320, 240));
    let room = PADDING - rom.fixed_part().len();
    for length in [0, 1, room - 200, room - 100, room, 100_000] {
        let changed = rom.with_appended(&vec![7; length]).unwrap();
        let bytes = changed.bytes();
        assert_eq!((bytes[0x38], bytes.len() % PADDING, rom.fixed_part().len() % 16), (1, 0, 0));
        assert!(bytes.starts_with(&[rom.fixed_part(), &vec![7; length]].concat()));
        assert!(bytes[bytes.len() - 22..].starts_with(b"PK\x05\x06"));

        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let index = zip.central_directory_start() as usize;
        assert!(index >= rom.fixed_part().len() + length && zip.offset() == 0);
        for (name, wanted) in menu_files(320, 240) {
            let mut found = Vec::new();
            zip.by_name(&name).unwrap().read_to_end(&mut found).unwrap();
            assert_eq!(found, wanted);
        }
        assert_eq!(changed.with_appended(&[]).unwrap(), rom);
    }
    assert!(matches!(rom.with_appended(&vec![0; MAX_BYTES]), Err(Error::TooLarge)));
}

#[test]
fn the_same_menu_files_always_give_the_same_rom() {
    let rom = with_menu(menu_files(2, 2));
    assert_eq!(with_menu(menu_files(2, 2).into_iter().rev().collect()), rom);
    let mut zip = zip::ZipArchive::new(Cursor::new(rom.bytes())).unwrap();
    assert_eq!(zip.by_index(0).unwrap().last_modified().unwrap().year(), 1980);
}

#[test]
fn files_that_the_menu_would_not_show_are_refused() {
    for files in [menu_files(321, 240), menu_files(320, 241)] {
        assert!(matches!(MenuFiles::new(files), Err(MenuError::PictureTooLarge(_))));
    }
    assert!(matches!(MenuFiles::new(Vec::new()), Err(MenuError::NoDescription)));
}

#[test]
fn any_change_to_the_fixed_part_is_found() {
    let rom = with_menu(menu_files(2, 2));
    assert_eq!(Rom::from_bytes(rom.bytes().into()).unwrap(), rom);
    for offset in 0..rom.fixed_part().len() {
        let mut flipped = rom.bytes().to_vec();
        flipped[offset] ^= 1 << (offset % 8);
        assert!(Rom::from_bytes(flipped).is_err(), "{offset:#x}");
        assert!(Rom::from_bytes(rom.bytes()[..offset].into()).is_err(), "cut at {offset:#x}");
    }
    let mut unsummed = rom.bytes().to_vec();
    unsummed[0x1c..0x20].fill(0);
    assert!(matches!(Rom::from_bytes(unsummed), Err(Error::Damaged)));
}

#[test]
fn each_byte_order_is_saved_by_name_and_read_by_content() {
    let (folder, rom) = (tempfile::tempdir().unwrap(), Rom::new(program(), &PLAIN).unwrap());
    let orders = [
        ("a.z64", [0x80, 0x37, 0x12, 0x40]),
        ("a.V64", [0x37, 0x80, 0x40, 0x12]),
        ("a.n64", [0x40, 0x12, 0x37, 0x80]),
    ];
    for (name, first_word) in orders {
        let (path, misnamed) = (folder.path().join(name), folder.path().join("misnamed.z64"));
        rom.save(&path).unwrap();
        assert_eq!(fs::read(&path).unwrap()[..4], first_word);
        fs::rename(&path, &misnamed).unwrap();
        assert_eq!(rom_image::read(&misnamed).unwrap(), rom.bytes());
    }
    assert_eq!(ByteOrder::detect(b"PK\x03\x04"), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() })]

    /// The checksum is put right after the change, so that the ZIP's end record is reached.
    #[test]
    fn a_forged_zip_is_refused_or_kept_whole(changes in prop::collection::vec((1..=22usize, any::<u8>()), 1..4)) {
        let mut fixed = with_menu(menu_files(2, 2)).fixed_part().to_vec();
        for (from_end, value) in changes {
            let offset = fixed.len() - from_end;
            fixed[offset] = value;
        }
        let checksum = rom_image::checksum(&fixed);
        fixed[0x1c..0x20].copy_from_slice(&checksum.to_be_bytes());
        if let Ok(rom) = Rom::from_bytes(fixed.clone()).unwrap().with_appended(b"data") {
            prop_assert!(rom.bytes().starts_with(&fixed) && rom.bytes().len() % PADDING == 0);
        }
    }
}
