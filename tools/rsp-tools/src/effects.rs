//! What an instruction reads and writes, worked out from its encoding.

use std::ops::Range;

/// The field of `width` bits at `shift`.
pub fn field(word: u32, shift: u32, width: u32) -> u32 {
    word >> shift & ((1 << width) - 1)
}

/// Sets of registers, one bit each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Registers {
    pub scalar: u32,
    /// The bits past 32 are for locals that have no register yet.
    pub vector: u128,
    /// `CARRY` and `COMPARISON`.
    pub flags: u32,
}

pub const CARRY: u32 = 1;
pub const COMPARISON: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Effects {
    pub reads: Registers,
    pub writes: Registers,
    /// Whether the vector unit runs it. Vector loads and stores belong to the scalar unit.
    pub vector_unit: bool,
    pub load: bool,
    pub store: bool,
    pub branch: bool,
    /// A lane number that the pairing logic mistakes for a register.
    pub false_read: u128,
}

impl Effects {
    pub fn of(word: u32) -> Self {
        Self::with_vectors(word, |shift| field(word, shift, 5))
    }

    /// The same, where `vector` gives the number of the vector register in the field at a shift.
    pub fn with_vectors(word: u32, vector: impl Fn(u32) -> u32) -> Self {
        let [rs, rt, rd] = [21, 16, 11].map(|shift| 1 << field(word, shift, 5));
        let [vt, vs, vd] = [16, 11, 6].map(|shift| 1 << vector(shift));
        let mut effects = Self::default();
        let Self { reads, writes, load, store, branch, .. } = &mut effects;
        let group =
            |transposed: bool| if transposed { 0xFF << (field(word, 16, 5) & 24) } else { vt };
        match (word >> 26, field(word, 0, 6)) {
            (0x00, 0x00..=0x03) => (reads.scalar, writes.scalar) = (rt, rd),
            (0x00, 0x08 | 0x0D) | (0x01 | 0x06 | 0x07, _) => (reads.scalar, *branch) = (rs, true),
            (0x00, _) => (reads.scalar, writes.scalar) = (rs | rt, rd),
            (0x02, _) => *branch = true,
            (0x03, _) => (writes.scalar, *branch) = (1 << 31, true),
            (0x04 | 0x05, _) => (reads.scalar, *branch) = (rs | rt, true),
            (0x12, function) if word & 1 << 25 != 0 => {
                return Self::of_vector(function, vs, vt, vd);
            }
            (opcode @ (0x10 | 0x12), _) => {
                // Moves between units count as a load and as a store.
                (*load, *store) = (true, true);
                let (from, to) =
                    if word & 1 << 23 == 0 { (writes, reads) } else { (reads, writes) };
                from.scalar = rt;
                match (opcode, word & 1 << 22) {
                    (0x12, 0) => to.vector = vs,
                    (0x12, _) => to.flags = rd,
                    _ => {}
                }
            }
            (0x20..=0x27, _) => (reads.scalar, writes.scalar, *load) = (rs, rt, true),
            (0x28..=0x2F, _) => (reads.scalar, *store) = (rs | rt, true),
            (0x32, _) => (reads.scalar, writes.vector, *load) = (rs, group(rd == 1 << 11), true),
            (0x3A, _) => (reads.scalar, reads.vector, *store) = (rs, group(rd == 1 << 11), true),
            _ => (reads.scalar, writes.scalar) = (rs, rt),
        }
        effects.writes.scalar &= !1;
        effects
    }

    fn of_vector(function: u32, vs: u128, vt: u128, vd: u128) -> Self {
        let flags = match function {
            0x10..=0x15 => CARRY,
            0x20..=0x27 => CARRY | COMPARISON,
            _ => 0,
        };
        let (vector, false_read) = match function {
            0x1D => (0, 0),
            0x30..=0x36 => (vt, vs),
            _ => (vs | vt, 0),
        };
        Self {
            reads: Registers { scalar: 0, vector, flags },
            writes: Registers { scalar: 0, vector: vd, flags },
            vector_unit: true,
            false_read,
            ..Self::default()
        }
    }
}

/// The bytes that a vector load or store of `kind` moves, which is also the unit of its offset.
pub fn vector_access_bytes(kind: u32) -> i32 {
    match kind {
        0..=3 => 1 << kind,
        6 | 7 => 8,
        _ => 16,
    }
}

/// The base register of a load or store, and the offsets from it that it touches.
pub fn memory_access(word: u32) -> Option<(u32, Range<i32>)> {
    let (offset, bytes) = match word >> 26 {
        opcode @ 0x20..=0x2F => (i32::from(word as i16), (opcode as i32 & 3) + 1),
        0x32 | 0x3A => {
            let bytes = vector_access_bytes(field(word, 11, 5));
            (((word << 25) as i32 >> 25) * bytes, bytes)
        }
        _ => return None,
    };
    Some((field(word, 21, 5), offset..offset + bytes))
}
