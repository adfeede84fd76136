//! A linked program.

use anyhow::{Context, Result, ensure};
use object::elf::{FileHeader32, PT_LOAD};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{BigEndian, U16, U32};

/// A linked program: an ELF with its symbols and relocations.
pub struct Program {
    elf: Vec<u8>,
}

impl Program {
    /// Takes the linker's output.
    pub fn new(elf: Vec<u8>) -> Result<Self> {
        ElfFile32::<BigEndian>::parse(&*elf).context("not a 32-bit big-endian ELF")?;
        Ok(Self { elf })
    }

    /// The whole ELF, for looking up the addresses that a fault reports.
    pub fn elf(&self) -> &[u8] {
        &self.elf
    }

    /// The ELF with only what the boot code loads.
    pub fn stripped(&self) -> Result<Vec<u8>> {
        let file = ElfFile32::<BigEndian>::parse(&*self.elf)?;
        let loaded = file
            .elf_program_headers()
            .iter()
            .filter(|segment| segment.p_type(BigEndian) == PT_LOAD);
        let end =
            loaded.map(|segment| segment.p_offset(BigEndian) + segment.p_filesz(BigEndian)).max();
        let end = end.context("the program has nothing to load")? as usize;
        ensure!(end <= self.elf.len(), "the ELF is cut short");

        let mut header: FileHeader32<BigEndian> = *file.elf_header();
        (header.e_shoff, header.e_shnum, header.e_shstrndx) =
            (U32::default(), U16::default(), U16::default());
        let header = object::bytes_of(&header);
        Ok([header, &self.elf[header.len()..end]].concat())
    }
}
