//! The linked game: its image, and which function each address belongs to.

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolKind};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

pub struct Function {
    /// There are several if the compiler has merged functions, and any of them may name its section.
    pub symbols: Vec<String>,
    /// As the source has it.
    pub name: String,
    pub start: u32,
    pub bytes: u32,
}

/// A static that starts as zeros, and so can be linked anywhere.
pub struct Static {
    pub symbol: String,
    pub addresses: Range<u32>,
}

pub struct Program {
    pub(crate) entry: u32,
    pub(crate) image: Vec<u8>,
    /// By address. The first, of no bytes, stands for all code that has no function's symbol.
    pub functions: Vec<Function>,
    /// By address.
    pub statics: Vec<Static>,
    /// Where the constants lie.
    pub constants: Range<u32>,
    /// The statics and the stack, by their first addresses: each one's end, and its name.
    data: BTreeMap<u32, (u32, String)>,
    /// For each word from the entry on, its place in `functions`.
    owners: Vec<u16>,
}

impl Program {
    /// Reads an ELF that `make rom` wrote.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path)
            .with_context(|| format!("cannot read {}; `make rom` writes it", path.display()))?;
        let elf = object::File::parse(&*bytes)?;
        let image = elf.segments().next().context("the ELF has nothing to load")?.data()?.to_vec();
        let entry = elf.entry() as u32;

        let mut functions =
            vec![Function { symbols: Vec::new(), name: "(assembly)".into(), start: 0, bytes: 0 }];
        for symbol in elf.symbols().filter(|it| it.kind() == SymbolKind::Text && it.size() > 0) {
            functions.push(Function {
                symbols: vec![symbol.name()?.into()],
                name: format!("{:#}", rustc_demangle::demangle(symbol.name()?)),
                start: symbol.address() as u32,
                bytes: symbol.size() as u32,
            });
        }
        functions.sort_by_key(|function| function.start);
        functions.dedup_by(|later, first| {
            let is_alias = later.start == first.start;
            first.symbols.extend(later.symbols.iter().filter(|_| is_alias).cloned());
            is_alias
        });
        let mut owners = vec![0; image.len() / 4];
        for (index, function) in functions.iter().enumerate().skip(1) {
            let first = (function.start - entry) as usize / 4;
            owners[first..][..function.bytes as usize / 4].fill(index as u16);
        }
        let mut data = BTreeMap::new();
        let mut add = |start: u64, bytes: u64, name| {
            data.insert(start as u32, ((start + bytes) as u32, name))
        };
        for symbol in elf.symbols().filter(|it| it.kind() == SymbolKind::Data && it.size() > 0) {
            add(
                symbol.address(),
                symbol.size(),
                format!("{:#}", rustc_demangle::demangle(symbol.name()?)),
            );
        }
        let stack = elf.section_by_name(".stack").context("the ELF has no stack")?;
        add(stack.address(), stack.size(), "(the stack)".into());
        let zeroed = elf.section_by_name(".bss").context("the ELF has no statics")?.index();
        let mut statics = Vec::new();
        for symbol in elf.symbols().filter(|it| it.section_index() == Some(zeroed) && it.size() > 0)
        {
            let addresses = symbol.address() as u32..(symbol.address() + symbol.size()) as u32;
            statics.push(Static { symbol: symbol.name()?.into(), addresses });
        }
        statics.sort_by_key(|it| it.addresses.start);
        let constants = elf.section_by_name(".rodata").context("the ELF has no constants")?;
        let first =
            elf.symbol_by_name("__constants_start").context("the constants have no start")?;
        let constants = first.address() as u32..(constants.address() + constants.size()) as u32;
        Ok(Self { entry, image, functions, statics, constants, data, owners })
    }

    /// The name of the static that holds `address`, and the offset in it.
    pub fn data_at(&self, address: u32) -> Option<(&str, u32)> {
        let (start, (end, name)) = self.data.range(..=address).next_back()?;
        (address < *end).then(|| (name.as_str(), address - start))
    }

    /// The place in `functions` of the one that holds `address`.
    #[inline]
    pub(crate) fn function_at(&self, address: u32) -> usize {
        let word = address.wrapping_sub(self.entry) as usize / 4;
        self.owners.get(word).map_or(0, |&owner| owner.into())
    }
}
