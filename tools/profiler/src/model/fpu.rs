//! The floating-point instructions. None traps: a conversion saturates, as the game's handler makes it.

const SINGLE: u32 = 16;
const DOUBLE: u32 = 17;
const WORD: u32 = 20;

#[derive(Default)]
pub struct Fpu {
    pub registers: [u64; 32],
    pub condition: bool,
}

impl Fpu {
    /// Takes the value of the integer register that the instruction names, and gives its next.
    pub fn execute(&mut self, word: u32, integer: u64, cycles: &mut u64) -> u64 {
        let register = &mut self.registers[(word >> 11) as usize % 32];
        match word >> 21 & 31 {
            0 => return *register as i32 as u64,
            1 => return *register,
            2 => return 0,
            4 | 5 => *register = integer,
            6 => {}
            format => *cycles += self.compute(word, format) - 1,
        }
        integer
    }

    /// Returns the cycles taken. A single's arithmetic is exact when it is done in doubles and then rounded.
    fn compute(&mut self, word: u32, format: u32) -> u64 {
        let [source, other, result] = [11, 16, 6].map(|shift| (word >> shift) as usize % 32);
        let [first, second] =
            [self.registers[source], self.registers[other]].map(|bits| match format {
                SINGLE => f32::from_bits(bits as u32).into(),
                DOUBLE => f64::from_bits(bits),
                WORD => (bits as i32).into(),
                _ => bits as i64 as f64,
            });
        let single = |value: f64| u64::from((value as f32).to_bits());
        let own = |value: f64| if format == SINGLE { single(value) } else { value.to_bits() };
        let by_format = |single, double| if format == SINGLE { single } else { double };
        let cycles;
        (self.registers[result], cycles) = match word & 63 {
            0 => (own(first + second), 3),
            1 => (own(first - second), 3),
            2 => (own(first * second), by_format(5, 8)),
            3 => (own(first / second), by_format(29, 58)),
            4 => (own(first.sqrt()), by_format(29, 58)),
            5 => (own(first.abs()), 1),
            6 => (self.registers[source], 1),
            7 => (own(-first), 1),
            9 => (first as i64 as u64, 5),
            13 => (first as i32 as u64, 5),
            32 => (single(first), if format == DOUBLE { 2 } else { 5 }),
            33 => (first.to_bits(), by_format(1, 5)),
            test @ 48.. => {
                let outcome = match first.partial_cmp(&second) {
                    None => 1,
                    Some(order) => 2 * u32::from(order.is_eq()) + 4 * u32::from(order.is_lt()),
                };
                self.condition = test & outcome != 0;
                return 1;
            }
            _ => panic!("the instruction {word:08x} is not modelled"),
        };
        cycles
    }
}
