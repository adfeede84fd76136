//! From the addresses in a fault to functions, files and lines.

use addr2line::gimli::{BigEndian, Dwarf, EndianSlice};
use anyhow::{Context, Result, ensure};
use elf_to_rom::Program;
use object::{Object, ObjectSection};
use std::fmt::{self, Write};
use std::fs;
use std::ops::Range;
use std::path::Path;

/// A return address lies after the call and its delay slot.
const CALL_BYTES: u32 = 8;

/// Functions that report a fault or start the game, which are of no interest.
const PLUMBING: [&str; 3] = ["n64::", "core::panicking::", "__rustc::"];

/// What the linker knew of a ROM's program.
pub struct Symbols {
    linked: Vec<u8>,
    program: Program,
}

/// A place in the source.
struct Site {
    function: String,
    /// As `FILE:LINE`.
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
        let sites = Source::of(&self.linked)?.at(self.program.linked_address(address).into())?;
        ensure!(!sites.is_empty(), "that address is not in the program's code");
        Ok(sites.iter().map(Site::to_string).collect())
    }

    fn trace(&self, message: &str, address: u32, callers: &[u32]) -> Result<String> {
        let source = Source::of(&self.linked)?;
        let at = |address| source.at(self.program.linked_address(address).into());
        // A function that never returns keeps no record of its caller, so a panic is found by its own line.
        let panic_line = message.strip_prefix("fault: panic: ").and_then(|text| {
            Some(text.strip_suffix(')')?.rsplit_once(" (")?.1.rsplit_once(':')?.0)
        });
        let mut calls = vec![panic_line.map_or_else(|| at(address), |line| source.on_line(line))?];
        for caller in callers {
            let sites = at(caller.wrapping_sub(CALL_BYTES))?;
            let Some(outermost) = sites.last().filter(|site| site.line.is_some()) else { continue };
            if calls.iter().flatten().all(|known| known.function != outermost.function) {
                calls.push(sites);
            }
        }

        let mut text = String::new();
        for (depth, sites) in calls.iter().enumerate() {
            // The stack is searched, not unwound, so it may hold a call that has long returned.
            let word = if depth == 0 { "in" } else { "probably called from" };
            for site in sites.iter().filter(|site| !site.is_plumbing()) {
                write!(text, "\n    {word} {site}")?;
            }
        }
        Ok(text)
    }
}

impl Site {
    fn is_plumbing(&self) -> bool {
        PLUMBING.iter().any(|start| self.function.trim_start_matches('<').starts_with(start))
            || ["start_game", "__n64_main"].iter().any(|end| self.function.ends_with(end))
    }
}

/// The linker's output, opened. Its addresses are those from before the code was patched.
struct Source<'elf> {
    file: object::File<'elf>,
    lines: addr2line::Context<EndianSlice<'elf, BigEndian>>,
    code: Range<u64>,
}

impl<'elf> Source<'elf> {
    fn of(linked: &'elf [u8]) -> Result<Self> {
        let file = object::File::parse(linked)?;
        let dwarf = Dwarf::load(|section| {
            let data = file.section_by_name(section.name()).map(|section| section.data());
            anyhow::Ok(EndianSlice::new(data.transpose()?.unwrap_or_default(), BigEndian))
        })?;
        let code = file.section_by_name(".text").context("the program has no code")?;
        let code = code.address()..code.address() + code.size();
        Ok(Self { lines: addr2line::Context::from_dwarf(dwarf)?, file, code })
    }

    /// Innermost first. Only the game and the kit have line numbers; other code has only its name.
    fn at(&self, address: u64) -> Result<Vec<Site>> {
        let (mut frames, mut sites) =
            (self.lines.find_frames(address).skip_all_loads()?, Vec::new());
        while let Some(frame) = frames.next()? {
            let Some(function) = frame.function else { continue };
            let line = frame.location.and_then(|place| {
                Some(format!("{}:{}", place.file?.trim_start_matches("./"), place.line?))
            });
            sites.push(Site { function: function.demangle()?.into(), line });
        }
        if sites.is_empty() && self.code.contains(&address) {
            let symbols = self.file.symbol_map();
            let name = symbols.get(address).map(|symbol| symbol.name().into());
            let function = name.map(|name| addr2line::demangle_auto(name, None).into());
            sites.extend(function.map(|function| Site { function, line: None }));
        }
        Ok(sites)
    }

    /// The function that holds a line, and those that some copy of it was inlined into.
    fn on_line(&self, line: &str) -> Result<Vec<Site>> {
        for (address, ..) in self.lines.find_location_range(self.code.start, self.code.end)? {
            let mut sites = self.at(address)?;
            if let Some(depth) = sites.iter().position(|site| site.line.as_deref() == Some(line)) {
                return Ok(sites.split_off(depth));
            }
        }
        Ok(Vec::new())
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
