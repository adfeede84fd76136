//! A linked program: reading its code and relocations, and writing patched code back.

use crate::BootCode;
use crate::instruction::Instruction;
use crate::patch::Patched;
use crate::scan::MachineCode;
use anyhow::{Context, Result, bail, ensure};
use object::elf::{self, FileHeader32, SectionHeader32, Sym32};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{
    BigEndian, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, U16, U32,
};
use std::fmt;

type Elf<'a> = ElfFile32<'a, BigEndian>;

const CODE_SECTION: &str = ".text";
/// The gap that the linker script leaves after the code.
const ROOM_SECTION: &str = ".room";
/// Files that the program reads from the cartridge, whose first byte has the address `CARTRIDGE`.
const STORED_SECTION: &str = ".stored";
const CARTRIDGE: u64 = 0xB000_0000;

/// How many flaws an error lists.
const LISTED_FLAWS: usize = 10;

/// A linked program that has passed the code scan.
pub struct Program {
    elf: Vec<u8>,
    patched: Patched,
    /// What the scan saw.
    pub summary: Summary,
}

/// What the code scan saw.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// Instructions, all on the allow-list.
    pub instructions: usize,
    /// Flaws that were patched.
    pub patches: usize,
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} instructions, {} patched", self.instructions, self.patches)
    }
}

/// A word of the program that holds an address in the code, or half of one.
struct Pointer {
    place: u32,
    kind: u32,
    target: u32,
}

impl Program {
    /// Takes the linker's output, which must keep its relocations. Patches what it can, and fails if a
    /// scan of the result finds anything that a console would get wrong.
    pub fn new(linked: &[u8]) -> Result<Self> {
        let file = Elf::parse(linked).context("not a 32-bit big-endian ELF")?;
        let mut elf = linked.to_vec();
        let pointers = pointers(&file)?;
        let patched = Patched::of(&code(&file, &elf, &pointers)?)?;

        for pointer in &pointers {
            let word = elf[offset(&file, pointer.place)?..]
                .first_chunk_mut()
                .context("the ELF is cut short")?;
            *word = pointer
                .rewritten(u32::from_be_bytes(*word), patched.moved(pointer.target))
                .to_be_bytes();
        }
        // Again, now that the code's own pointers are right. They do not change what needs patching.
        let patched = Patched::of(&code(&file, &elf, &pointers)?)?;
        check(&file, &patched)?;
        write_code(&file, &mut elf, &patched)?;

        let instructions = patched.code.instructions.len();
        Ok(Self { elf, summary: Summary { instructions, patches: patched.flaws_patched }, patched })
    }

    /// The whole ELF, for looking up the addresses that a fault reports.
    pub fn elf(&self) -> &[u8] {
        &self.elf
    }

    /// Where the linker had the instruction that is at `address` in the ROM's program.
    pub fn linked_address(&self, address: u32) -> u32 {
        self.patched.before_moving(address)
    }

    /// What follows that boot code in the ROM: the ELF with only what is loaded, then the stored files.
    pub fn stripped(&self, boot_code: BootCode) -> Result<Vec<u8>> {
        let file = Elf::parse(&*self.elf)?;
        let (start, length) = image(&file)?.file_range(BigEndian);
        let mut header: FileHeader32<BigEndian> = *file.elf_header();
        (header.e_shoff, header.e_shnum, header.e_shstrndx) =
            (U32::default(), U16::default(), U16::default());
        let header = object::bytes_of(&header);
        let mut bytes = [
            header,
            self.elf
                .get(header.len()..(start + length) as usize)
                .context("the ELF is cut short")?,
        ]
        .concat();
        if let Some(stored) = file.section_by_name(STORED_SECTION).filter(|it| it.size() > 0) {
            let start = (stored.address() - CARTRIDGE) as usize - boot_code.fingerprint().0;
            ensure!(start >= bytes.len(), "{STORED_SECTION} in n64.ld overlaps the program");
            bytes.resize(start, 0);
            bytes.extend(stored.data()?);
        }
        Ok(bytes)
    }
}

impl Pointer {
    fn rewritten(&self, word: u32, target: u32) -> u32 {
        match self.kind {
            // The low half is added with its sign.
            elf::R_MIPS_HI16 => word & !0xFFFF | (target + 0x8000) >> 16,
            elf::R_MIPS_LO16 => word & !0xFFFF | target & 0xFFFF,
            _ => target,
        }
    }
}

/// The one segment that the boot code loads.
fn image<'a>(file: &Elf<'a>) -> Result<&'a elf::ProgramHeader32<BigEndian>> {
    match file.elf_program_headers() {
        [segment] if segment.p_type(BigEndian) == elf::PT_LOAD => Ok(segment),
        _ => bail!("the program must be one segment, as the n64 crate's linker script makes it"),
    }
}

fn offset(file: &Elf, address: u32) -> Result<usize> {
    let image = image(file)?;
    let inside = address
        .checked_sub(image.p_vaddr(BigEndian))
        .filter(|&inside| inside < image.p_filesz(BigEndian));
    Ok((image.p_offset(BigEndian)
        + inside.with_context(|| format!("{address:#x} is not in the program"))?) as usize)
}

fn section<'a, 'f>(
    file: &'f Elf<'a>,
    name: &str,
) -> Result<object::read::elf::ElfSection32<'a, 'f, BigEndian>> {
    file.section_by_name(name).with_context(|| format!("the program has no {name} section"))
}

fn code(file: &Elf, elf: &[u8], pointers: &[Pointer]) -> Result<MachineCode> {
    let section = section(file, CODE_SECTION)?;
    let start = section.address() as u32;
    let bytes = elf[offset(file, start)?..]
        .get(..section.size() as usize)
        .context("the ELF is cut short")?;
    let instructions =
        bytes.as_chunks().0.iter().map(|&word| Instruction(u32::from_be_bytes(word))).collect();
    Ok(MachineCode {
        start,
        instructions,
        pointed_at: pointers.iter().map(|pointer| pointer.target).collect(),
    })
}

/// Every reference to the code, but for branches and jumps, which are decoded.
fn pointers(file: &Elf) -> Result<Vec<Pointer>> {
    let code = section(file, CODE_SECTION)?;
    ensure!(code.relocations().next().is_some(), "the program was linked without --emit-relocs");
    let mut pointers = Vec::new();
    for (place, relocation) in
        file.sections().filter(|section| section.address() != 0).flat_map(|s| s.relocations())
    {
        let (RelocationTarget::Symbol(symbol), RelocationFlags::Elf { r_type: kind }) =
            (relocation.target(), relocation.flags())
        else {
            continue;
        };
        let symbol = file.symbol_by_index(symbol)?;
        let target = symbol.address().wrapping_add_signed(relocation.addend()) as u32;
        match kind {
            _ if symbol.section_index() != Some(code.index()) => {}
            elf::R_MIPS_32 | elf::R_MIPS_HI16 | elf::R_MIPS_LO16 => {
                pointers.push(Pointer { place: place as u32, kind, target })
            }
            elf::R_MIPS_26 | elf::R_MIPS_PC16 | elf::R_MIPS_JALR | elf::R_MIPS_NONE => {}
            _ => bail!("cannot follow the relocation of type {kind} at {place:#x}"),
        }
    }
    Ok(pointers)
}

fn check(file: &Elf, patched: &Patched) -> Result<()> {
    let flaws = patched.code.flaws();
    let lines = flaws.iter().take(LISTED_FLAWS).map(|&(address, flaw)| {
        let functions = file.symbols().filter(|symbol| symbol.kind() == object::SymbolKind::Text);
        let before = functions.filter(|symbol| patched.moved(symbol.address() as u32) <= address);
        let function =
            before.max_by_key(ObjectSymbol::address).and_then(|symbol| symbol.name().ok());
        let word = patched.code.at(address).map_or(0, |instruction| instruction.0);
        format!("\n  {word:08x} at {address:#x} in {} {}", function.unwrap_or("?"), flaw.describe())
    });
    ensure!(
        flaws.is_empty(),
        "the code scan found {} flaws:{}",
        flaws.len(),
        lines.collect::<String>()
    );
    Ok(())
}

/// Puts the patched code in the ELF, and brings its sections and symbols up to date.
fn write_code(file: &Elf, elf: &mut [u8], patched: &Patched) -> Result<()> {
    let (code, room) = (section(file, CODE_SECTION)?, section(file, ROOM_SECTION)?);
    let growth = 4 * patched.added_instructions() as u32;
    ensure!(
        u64::from(growth) <= room.size(),
        "{growth} bytes of patches and stack checks outgrow {ROOM_SECTION} in n64.ld"
    );
    let bytes: Vec<u8> =
        patched.code.instructions.iter().flat_map(|word| word.0.to_be_bytes()).collect();
    elf[offset(file, patched.code.start)?..][..bytes.len()].copy_from_slice(&bytes);

    let change = |field: &mut U32<BigEndian>, how: &dyn Fn(u32) -> u32| {
        field.set(BigEndian, how(field.get(BigEndian)))
    };
    let headers = table::<SectionHeader32<BigEndian>>(
        elf,
        file.elf_header().e_shoff.get(BigEndian),
        file.elf_section_table().len(),
    )?;
    change(&mut headers[code.index().0].sh_size, &|size| size + growth);
    // The relocations and the gap no longer describe anything.
    for (index, header) in headers.iter_mut().enumerate() {
        if index == room.index().0 || header.sh_type.get(BigEndian) == elf::SHT_RELA {
            header.sh_size = U32::default();
        }
    }
    let symbols = file.elf_symbol_table();
    let start = headers[symbols.section().0].sh_offset.get(BigEndian);
    for symbol in table::<Sym32<BigEndian>>(elf, start, symbols.len())? {
        if usize::from(symbol.st_shndx.get(BigEndian)) == code.index().0 {
            let old = symbol.st_value.get(BigEndian);
            change(&mut symbol.st_size, &|size| patched.moved(old + size) - patched.moved(old));
            change(&mut symbol.st_value, &|_| patched.moved(old));
        }
    }
    Ok(())
}

fn table<Entry: object::Pod>(elf: &mut [u8], start: u32, count: usize) -> Result<&mut [Entry]> {
    let entries = elf
        .get_mut(start as usize..)
        .and_then(|bytes| object::slice_from_bytes_mut(bytes, count).ok());
    Ok(entries.context("the ELF is cut short")?.0)
}
