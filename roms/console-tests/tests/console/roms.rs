//! The checks of `make rom`, shown to bite on real programs and ROMs.

use anyhow::{Context, Result};
use elf_to_rom::{BootCode, Program, check_rom};
use emulator::built;
use object::{Object, ObjectSection};
use std::fs;

#[test]
#[ignore = "needs the built ROMs: make test"]
fn the_rom_check_passes_both_roms_and_catches_each_kind_of_damage() -> Result<()> {
    for (file, boot_code) in
        [("flakehouse.z64", BootCode::Stock), ("flakehouse-simple64.z64", BootCode::Simple64)]
    {
        let rom = fs::read(built(file))?;
        check_rom(&rom, boot_code)?;
        assert!(check_rom(&rom[..rom.len() - 4], boot_code).is_err(), "unpadded");
        for offset in [0, 0x34, 0x37, 0x3C, 0x3E, 0x3F, 0x40, 0xFFF] {
            let mut damaged = rom.clone();
            damaged[offset] ^= 1;
            assert!(check_rom(&damaged, boot_code).is_err(), "{file} damaged at {offset:#x}");
        }
    }
    assert!(check_rom(&fs::read(built("flakehouse-simple64.z64"))?, BootCode::Stock).is_err());
    Ok(())
}

#[test]
#[ignore = "needs the built ROMs: make test"]
fn the_code_scan_patches_the_planted_flaws_and_refuses_a_later_instruction() -> Result<()> {
    const MOVN: u32 = 0x0085_100B;

    let mut linked = fs::read(built("roms/console-tests.linked.elf"))?;
    assert!(Program::new(&linked)?.summary.patches >= 3);

    let code =
        object::File::parse(&*linked)?.section_by_name(".text").and_then(|code| code.file_range());
    linked[code.context("no code")?.0 as usize..][..4].copy_from_slice(&MOVN.to_be_bytes());
    let error = Program::new(&linked).err().context("movn passed")?;
    assert!(error.to_string().contains("0085100b at 0x80025c00"), "{error}");
    Ok(())
}
