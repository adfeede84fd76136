//! Putting libdragon's open boot code (IPL3) in front of a program. nust64 holds it.

use anyhow::{Context, Result, ensure};
use crc::{CRC_32_ISO_HDLC, Crc};
use rom_image::{Description, PADDING, Rom, header};
use std::{fs, path::Path, process::Command};

const BIG_ENDIAN_START: [u8; 4] = [0x80, 0x37, 0x12, 0x40];
const HEADER_BYTES: usize = 0x40;

/// Where the debug boot code has just measured RAM, and the two instructions that must be there.
const RAM_MEASURED: usize = 0x112C;
const RAM_MEASURED_CODE: [u32; 2] = [0x0040_8025, 0x3C05_B000];

/// Replaces the second of them and the five after it: if no RAM was found, go back to the warm boot's probe.
const FALL_BACK_CODE: [u32; 6] = [0x1200_FFEB, 0, 0, 0, 0, 0];

/// Which boot code a ROM starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BootCode {
    /// As libdragon releases it, for consoles and ares. It finds no RAM on mupen64plus's core.
    Stock,
    /// The debug build, patched to start on simple64 and mupen64plus. Untried on a console.
    Simple64,
}

impl BootCode {
    /// Where the program starts, and the CRC-32 of what lies between the header and there. A console checks
    /// the boot code against its cartridge's lock-out chip, and does not start if one bit has changed.
    pub(crate) fn fingerprint(self) -> (usize, u32) {
        match self {
            Self::Stock => (0x1900, 0x7C89_B470),
            Self::Simple64 => (0x2d00, 0xD3E0_44F3),
        }
    }
}

/// Fails unless a ROM has the byte order, header, boot code and padding that flash carts and consoles need.
pub fn check_rom(rom: &[u8], boot_code: BootCode) -> Result<()> {
    ensure!(rom.starts_with(&BIG_ENDIAN_START), "the ROM is not in big-endian order");
    let faults = header::faults(rom);
    ensure!(faults.is_empty(), "{}", faults.join("; "));
    ensure!(
        rom.len().is_multiple_of(PADDING),
        "the ROM is not padded to a multiple of {PADDING} bytes"
    );
    let (program, checksum) = boot_code.fingerprint();
    let found = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&rom[HEADER_BYTES..program]);
    ensure!(found == checksum, "the boot code is not nust64 0.4.1's: its CRC is {found:#x}");
    ensure!(rom[program..].starts_with(&object::elf::ELFMAG), "no program follows the boot code");
    Ok(())
}

/// Makes a finished ROM from a stripped ELF, with the program `nust64` at that path.
pub fn pack(
    nust64: &Path,
    elf: &[u8],
    boot_code: BootCode,
    description: &Description,
) -> Result<Rom> {
    let folder = tempfile::tempdir()?;
    let program = folder.path().join("program.elf");
    fs::write(&program, elf)?;
    let build = match boot_code {
        BootCode::Stock => "release",
        BootCode::Simple64 => "debug",
    };
    let output = Command::new(nust64).args(["--libdragon", build, "--elf"]).arg(&program).output();
    let output = output.context("cannot run nust64")?;
    ensure!(output.status.success(), "nust64 failed: {}", String::from_utf8_lossy(&output.stderr));

    let mut image = fs::read(program.with_extension("z64"))?;
    if boot_code == BootCode::Simple64 {
        patch_for_simple64(&mut image)?;
    }
    let rom = Rom::new(image, description)?;
    check_rom(rom.bytes(), boot_code)?;
    Ok(rom)
}

fn patch_for_simple64(image: &mut [u8]) -> Result<()> {
    let expected = RAM_MEASURED_CODE.map(u32::to_be_bytes).concat();
    ensure!(
        image.get(RAM_MEASURED..).is_some_and(|code| code.starts_with(&expected)),
        "nust64's debug boot code is not the one that the simple64 patch was made for"
    );
    let patch = FALL_BACK_CODE.map(u32::to_be_bytes).concat();
    image[RAM_MEASURED + 4..][..patch.len()].copy_from_slice(&patch);
    Ok(())
}
