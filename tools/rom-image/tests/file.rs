//! Writing files.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rom_image::{write_atomically, write_under_unused_name};

#[test]
fn an_atomic_write_follows_links_keeps_permissions_and_leaves_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let [real, link, plain, fresh, circle] =
        ["real", "link", "plain", "fresh", "circle"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("real", &link).unwrap();
    write_atomically(&link, b"old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!(
        (fs::read(&real).unwrap(), mode(&real), link.is_symlink()),
        (b"new".to_vec(), 0o640, true)
    );

    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(write_atomically(&link, b"newer").is_err());
    assert_eq!(fs::read(&real).unwrap(), b"new");

    fs::write(&plain, "").unwrap();
    write_atomically(&fresh, b"").unwrap();
    assert_eq!(mode(&fresh), mode(&plain));
    symlink("circle", &circle).unwrap();
    assert!(write_atomically(&circle, b"").is_err());
    assert!(write_atomically(&folder.path().join("absent/file"), b"").is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn an_unused_name_spares_earlier_files() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("game.1.eeprom");
    let names = [b"1", b"2"].map(|bytes| write_under_unused_name(&save, "old", bytes).unwrap());
    assert_eq!(
        names,
        ["game.1-old.eeprom", "game.1-old-2.eeprom"].map(|name| folder.path().join(name))
    );
    assert_eq!(names.map(|name| fs::read(name).unwrap()), [b"1", b"2"]);
}
