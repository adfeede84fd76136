//! Runs the console-tests ROM in ares and mupen64plus.

mod faults;
mod ports;
mod roms;
mod survey;

use anyhow::Result;
use emulator::{Ares, Mupen64Plus, built};
use rom_image::Rom;
use std::fs;

fn scripted(file: &str, script: &str) -> Result<Vec<u8>> {
    let rom = Rom::from_bytes(fs::read(built("roms").join(file))?)?;
    Ok(rom.with_script(script.as_bytes())?.bytes().to_vec())
}

fn ares_rom(case: &str) -> Result<Vec<u8>> {
    scripted("console-tests.z64", &format!("ares {case}"))
}

fn ares(case: &str) -> Result<Ares> {
    Ok(Ares::with_bytes(&ares_rom(case)?))
}

fn mupen64plus(case: &str) -> Result<Mupen64Plus> {
    Ok(Mupen64Plus::with_bytes(&scripted("console-tests-simple64.z64", case)?))
}
