//! Putting libdragon's open boot code (IPL3) in front of a program. nust64 holds it.

use anyhow::{Context, Result, ensure};
use rom_image::Rom;
use std::{fs, process::Command};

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

/// Makes a finished ROM from a stripped ELF.
pub fn pack(elf: &[u8], boot_code: BootCode, title: &str) -> Result<Rom> {
    let folder = tempfile::tempdir()?;
    let program = folder.path().join("program.elf");
    fs::write(&program, elf)?;
    let build = match boot_code {
        BootCode::Stock => "release",
        BootCode::Simple64 => "debug",
    };
    let output =
        Command::new("nust64").args(["--libdragon", build, "--elf"]).arg(&program).output();
    let output = output.context("cannot run nust64; `make rom` installs it and puts it on PATH")?;
    ensure!(output.status.success(), "nust64 failed: {}", String::from_utf8_lossy(&output.stderr));

    let mut image = fs::read(program.with_extension("z64"))?;
    if boot_code == BootCode::Simple64 {
        patch_for_simple64(&mut image)?;
    }
    Ok(Rom::new(image, title)?)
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
