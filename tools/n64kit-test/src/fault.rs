//! From the addresses in a fault to functions, files and lines.

use addr2line::gimli::{BigEndian, Dwarf, EndianSlice};
use anyhow::{Context, Result};
use elf_to_rom::Program;
use object::{Object, ObjectSection};
use std::fmt::{self, Write};
use std::fs;
use std::path::Path;

/// A return address lies after the call and its delay slot.
const CALL_BYTES: u32 = 8;

/// What the linker knew of a ROM's program.
pub struct Symbols {
    linked: Vec<u8>,
    program: Program,
}

/// A place in the source.
#[derive(PartialEq)]
struct Site {
    function: String,
    line: Option<String>,
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.function)?;
        self.line.iter().try_for_each(|line| write!(formatter, ", at {line}"))
    }
}

impl Symbols {
    /// Reads the file that `cargo n64kit build` leaves beside a ROM.
    pub fn of(rom: &Path) -> Result<Self> {
        let path = rom.with_extension(elf_to_rom::LINKED_EXTENSION);
        let linked = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { program: Program::new(&linked)?, linked })
    }

    /// The function, file and line at an address, and then those that it was inlined into.
    pub fn describe(&self, address: u32) -> Result<Vec<String>> {
        Ok(self.sites(address)?.iter().map(Site::to_string).collect())
    }

    fn sites(&self, address: u32) -> Result<Vec<Site>> {
        let address = u64::from(self.program.linked_address(address));
        let file = object::File::parse(&*self.linked)?;
        let dwarf = Dwarf::load(|section| {
            let data = file.section_by_name(section.name()).map(|section| section.data());
            anyhow::Ok(EndianSlice::new(data.transpose()?.unwrap_or_default(), BigEndian))
        })?;
        let context = addr2line::Context::from_dwarf(dwarf)?;
        let (mut frames, mut sites) = (context.find_frames(address).skip_all_loads()?, Vec::new());
        while let Some(frame) = frames.next()? {
            let Some(function) = frame.function else { continue };
            let line = frame.location.and_then(|place| {
                Some(format!("{}:{}", place.file?.trim_start_matches("./"), place.line?))
            });
            sites.push(Site { function: function.demangle()?.into(), line });
        }
        if sites.is_empty() {
            let symbols = file.symbol_map();
            let symbol = symbols.get(address).filter(|_| self.holds(&file, address));
            let name = symbol.context("that address is not in the program's code")?.name();
            sites.push(Site {
                function: addr2line::demangle_auto(name.into(), None).into(),
                line: None,
            });
        }
        Ok(sites)
    }

    fn holds(&self, file: &object::File, address: u64) -> bool {
        let code = file.section_by_name(".text");
        code.is_some_and(|code| (code.address()..code.address() + code.size()).contains(&address))
    }

    fn trace(&self, message: &str, address: u32, callers: &[u32]) -> Result<String> {
        let sites = |address| self.sites(address);
        let callers = callers.iter().map(|caller| sites(caller.wrapping_sub(CALL_BYTES)));
        let mut calls: Vec<_> =
            [sites(address)].into_iter().chain(callers).collect::<Result<_>>()?;
        // What reports a fault is of no interest, and neither is what starts the game.
        let ours = ["n64::fault::", "n64::boot::", "core::panicking::", "__rustc::", "__n64_main"];
        let is_noise = |site: &Site| {
            ours.iter().any(|start| site.function.starts_with(start))
                || site.function.ends_with("::start_game")
        };
        calls.iter_mut().for_each(|sites| sites.retain(|site| !is_noise(site)));
        calls.retain(|sites| !sites.is_empty());
        // A panic gives its own line, and the calls inside that one only lead to the report.
        let is_named = |site: &Site| {
            site.line.as_ref().is_some_and(|line| message.contains(&format!("({line}:")))
        };
        let first = calls.iter().position(|sites| sites.iter().any(is_named)).unwrap_or(0);

        let mut text = String::new();
        for (depth, sites) in calls[first..].iter().enumerate() {
            // The stack is searched, not unwound, so it may hold a call that has long returned.
            let word = if depth == 0 { "in" } else { "probably called from" };
            sites.iter().try_for_each(|site| write!(text, "\n    {word} {site}"))?;
        }
        Ok(text)
    }
}

/// If these lines of a ROM's log end in a fault: its message, with function, file and line.
pub fn explain_fault(rom: &Path, lines: &[String]) -> Option<String> {
    let number = |hex: &str| u32::from_str_radix(hex, 16).ok();
    let line = lines.iter().find(|line| line.starts_with("fault: "))?;
    let callers: Vec<_> =
        lines.iter().filter_map(|line| number(line.strip_prefix("caller: 0x")?)).collect();
    let trace = line.rsplit_once(" at 0x").and_then(|(message, address)| {
        let address = number(address)?;
        let trace = Symbols::of(rom).and_then(|symbols| symbols.trace(message, address, &callers));
        Some(trace.unwrap_or_else(|error| format!("\n    (no source is known: {error:#})")))
    });
    Some(format!("{line}{}", trace.unwrap_or_default()))
}
