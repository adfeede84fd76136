//! Runs the console-tests ROM in ares and mupen64plus.

mod borrows;
mod bus;
mod faults;
mod held;
mod ports;
mod roms;
mod survey;

use anyhow::{Context, Result};
use archive::{Item, Start};
use emulator::{Ares, Mupen64Plus, built};
use object::{Object, ObjectSymbol};
use rom_image::Rom;
use std::fs;

fn scripted(file: &str, script: &str) -> Result<Vec<u8>> {
    let rom = Rom::from_bytes(fs::read(built("roms").join(file))?)?;
    let (script, mut directory) = (Item { name: "script", data: script.as_bytes() }, Vec::new());
    archive::write(&mut directory, &[], &[script], Start::Title)?;
    Ok(rom.with_appended(&directory)?.bytes().to_vec())
}

/// The address of the function whose mangled name ends so.
fn address_of(name: &str) -> Result<u32> {
    let elf = fs::read(built("roms/console-tests.elf"))?;
    let file = object::File::parse(&*elf)?;
    let symbol =
        file.symbols().find(|symbol| symbol.name().is_ok_and(|whole| whole.ends_with(name)));
    Ok(symbol.with_context(|| format!("no symbol ends with {name}"))?.address() as u32)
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
