//! Just enough decoding of VR4300 instructions to follow and check a program.

/// One instruction word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instruction(pub(crate) u32);

/// Where a branch or jump leads, after the instruction in its delay slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    /// To an address, or else straight on.
    Branch(u32),
    /// To an address.
    Jump(u32),
    /// Back to a caller.
    Return,
    /// To an address in a register.
    Indirect,
}

const SPECIAL: u32 = 0;
const REGISTER_IMMEDIATE: u32 = 1;
const J: u32 = 2;
const JAL: u32 = 3;
const SYSTEM: u32 = 16;
const FPU: u32 = 17;

const JR: u32 = 8;
const JALR: u32 = 9;
const STACK_POINTER: u32 = 29;
const RETURN_REGISTER: u32 = 31;

const FPU_BRANCH: u32 = 8;
const SINGLE: u32 = 16;
const DOUBLE: u32 = 17;

const JUMP_TARGET: u32 = 0x03FF_FFFF;

impl Instruction {
    pub(crate) const NOP: Self = Self(0);

    /// `tltu $sp, $k1`: the console layer keeps the stack's bottom in $k1.
    pub(crate) const STACK_CHECK: Self = Self(STACK_POINTER << 21 | 27 << 16 | 51);

    fn opcode(self) -> u32 {
        self.0 >> 26
    }

    fn rs(self) -> u32 {
        self.0 >> 21 & 31
    }

    fn rt(self) -> u32 {
        self.0 >> 16 & 31
    }

    fn shift(self) -> u32 {
        self.0 >> 6 & 31
    }

    fn function(self) -> u32 {
        self.0 & 63
    }

    fn special(self) -> Option<u32> {
        (self.opcode() == SPECIAL).then_some(self.function())
    }

    fn float_function(self) -> Option<u32> {
        (self.opcode() == FPU && matches!(self.rs(), SINGLE | DOUBLE)).then_some(self.function())
    }

    /// The allow-list: MIPS III, and the four instructions of ares that tests use.
    pub(crate) fn is_allowed(self) -> bool {
        match self.opcode() {
            SPECIAL => match self.function() {
                // Later rotations and hazard barriers hide in fields that are zero in shifts and jumps.
                0 | 2 | 3 | 56 | 58..=60 | 62 | 63 => self.rs() == 0,
                4 | 6..=9 | 16..=20 | 22..=39 | 42..=47 => self.shift() == 0,
                12 | 13 | 15 | 48..=52 | 54 => true,
                _ => false,
            },
            REGISTER_IMMEDIATE => matches!(self.rt(), 0..=3 | 8..=12 | 14 | 16..=19),
            SYSTEM => match self.rs() {
                0 | 1 | 4 | 5 => self.0 & 0x7FF == 0,
                16 if matches!(self.function(), 1 | 2 | 6 | 8 | 24) => true,
                16.. => matches!(self.function(), 0x27..=0x29 | 0x2C),
                _ => false,
            },
            FPU => match self.rs() {
                0..=2 | 4..=6 => true,
                // There is only one condition flag.
                FPU_BRANCH => self.rt() < 4,
                SINGLE | DOUBLE if self.function() >= 48 => self.shift() == 0,
                SINGLE | DOUBLE => matches!(self.function(), 0..=15 | 32 | 33 | 36 | 37),
                20 | 21 => matches!(self.function(), 32 | 33),
                _ => false,
            },
            opcode => {
                matches!(opcode, 2..=15 | 20..=27 | 32..=49 | 52 | 53 | 55..=57 | 60 | 61 | 63)
            }
        }
    }

    pub(crate) fn is_float_multiply(self) -> bool {
        self.float_function() == Some(2)
    }

    pub(crate) fn is_multiply(self) -> bool {
        self.is_float_multiply() || matches!(self.special(), Some(24 | 25 | 28 | 29))
    }

    /// `mfhi` or `mflo`.
    pub(crate) fn reads_product(self) -> bool {
        matches!(self.special(), Some(16 | 18))
    }

    /// `mthi`, `mtlo`, or an integer multiply or divide.
    pub(crate) fn writes_product(self) -> bool {
        matches!(self.special(), Some(17 | 19 | 24..=31))
    }

    pub(crate) fn converts_to_integer(self) -> bool {
        matches!(self.float_function(), Some(8..=15 | 36 | 37))
    }

    /// `cvt.s.l` or `cvt.d.l`.
    pub(crate) fn converts_from_long(self) -> bool {
        self.0 & 0xFFFF_003E == 0x46A0_0020
    }

    pub(crate) fn truncates(self) -> bool {
        matches!(self.float_function(), Some(9 | 13))
    }

    /// Adding a negative constant to the stack pointer, adding or subtracting any register, or aligning it.
    pub(crate) fn may_lower_stack(self) -> bool {
        let from_stack = self.rs() == STACK_POINTER;
        match self.special() {
            Some(33 | 35 | 36 | 45 | 47) => from_stack && self.0 >> 11 & 31 == STACK_POINTER,
            _ => {
                matches!(self.opcode(), 9 | 25)
                    && from_stack
                    && self.rt() == STACK_POINTER
                    && (self.0 as i16) < 0
            }
        }
    }

    pub(crate) fn is_call(self) -> bool {
        self.opcode() == JAL
            || self.special() == Some(JALR)
            || self.opcode() == REGISTER_IMMEDIATE && self.rt() >= 16
    }

    /// A "likely" branch runs its delay slot only when it is taken.
    pub(crate) fn may_skip_slot(self) -> bool {
        match self.opcode() {
            20..=23 => true,
            REGISTER_IMMEDIATE | FPU => self.rt() & 2 != 0,
            _ => false,
        }
    }

    /// `None` for an instruction without a delay slot.
    pub(crate) fn flow(self, address: u32) -> Option<Flow> {
        let branch = Flow::Branch((address + 4).wrapping_add_signed(4 * i32::from(self.0 as i16)));
        match self.opcode() {
            J | JAL => Some(Flow::Jump(address & 0xF000_0000 | (self.0 & JUMP_TARGET) << 2)),
            4..=7 | 20..=23 => Some(branch),
            REGISTER_IMMEDIATE if self.rt() & 8 == 0 => Some(branch),
            FPU if self.rs() == FPU_BRANCH => Some(branch),
            SPECIAL if self.function() == JR && self.rs() == RETURN_REGISTER => Some(Flow::Return),
            SPECIAL if matches!(self.function(), JR | JALR) => Some(Flow::Indirect),
            _ => None,
        }
    }

    /// The same branch or jump, at `address` and leading to `target`, if it reaches.
    pub(crate) fn aimed(self, address: u32, target: u32) -> Option<Self> {
        if matches!(self.opcode(), J | JAL) {
            return Some(Self(self.0 & !JUMP_TARGET | target >> 2 & JUMP_TARGET));
        }
        let distance = i16::try_from(target.wrapping_sub(address + 4).cast_signed() / 4).ok()?;
        Some(Self(self.0 & !0xFFFF | u32::from(distance.cast_unsigned())))
    }
}
