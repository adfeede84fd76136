//! The colour combiner, which works out `(a - b) * c + d` for colour and again for alpha.

/// What the combiner can read. In an alpha formula each stands for its alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The first pass's result; only in the second of two.
    Combined,
    /// The texel.
    Texture,
    /// The next tile's texel; only with two passes.
    SecondTexture,
    /// The primitive colour register.
    Primitive,
    /// The colour that the vertices carry, lit.
    Shade,
    /// The environment colour register.
    Environment,
    /// Only as `a` or `d` of a colour, and not as `c` of an alpha.
    One,
    /// Nothing.
    Zero,
    /// The first pass's alpha; only as `c` of a colour.
    CombinedAlpha,
    /// The texel's alpha; only as `c` of a colour.
    TextureAlpha,
    /// The next tile's alpha; only as `c` of a colour.
    SecondTextureAlpha,
    /// The primitive colour's alpha; only as `c` of a colour.
    PrimitiveAlpha,
    /// Shade alpha, which fog lowers; only as `c` of a colour.
    ShadeAlpha,
    /// The environment colour's alpha; only as `c` of a colour.
    EnvironmentAlpha,
}

use Input::*;

/// `[a, b, c, d]` in `(a - b) * c + d`.
pub type Formula = [Input; 4];

/// What each code selects in one kind of field. Codes past the end select zero.
type Codes = &'static [Input];

const PLAIN: Codes = &[Combined, Texture, SecondTexture, Primitive, Shade, Environment];
const WITH_ONE: Codes = &[Combined, Texture, SecondTexture, Primitive, Shade, Environment, One];
const ALPHA_SCALE: Codes = &[Zero, Texture, SecondTexture, Primitive, Shade, Environment];
const COLOR_SCALE: Codes = &[
    Combined,
    Texture,
    SecondTexture,
    Primitive,
    Shade,
    Environment,
    Zero,
    CombinedAlpha,
    TextureAlpha,
    SecondTextureAlpha,
    PrimitiveAlpha,
    ShadeAlpha,
    EnvironmentAlpha,
];

/// One input's place in the command.
struct BitField {
    codes: Codes,
    mask: u64,
    shift_by_pass: [u32; 2],
}

/// Colour a to d, then alpha a to d.
const FIELDS: [BitField; 8] = [
    BitField { codes: WITH_ONE, mask: 15, shift_by_pass: [52, 37] },
    BitField { codes: PLAIN, mask: 15, shift_by_pass: [28, 24] },
    BitField { codes: COLOR_SCALE, mask: 31, shift_by_pass: [47, 32] },
    BitField { codes: WITH_ONE, mask: 7, shift_by_pass: [15, 6] },
    BitField { codes: WITH_ONE, mask: 7, shift_by_pass: [44, 21] },
    BitField { codes: WITH_ONE, mask: 7, shift_by_pass: [12, 3] },
    BitField { codes: ALPHA_SCALE, mask: 7, shift_by_pass: [41, 18] },
    BitField { codes: WITH_ONE, mask: 7, shift_by_pass: [9, 0] },
];

impl BitField {
    const fn code(&self, input: Input) -> u64 {
        if matches!(input, Zero) {
            return self.mask;
        }
        let mut code = 0;
        while self.codes[code] as u8 != input as u8 {
            code += 1;
            assert!(code < self.codes.len(), "the combiner has no such input in that place");
        }
        code as u64
    }
}

/// Both passes of the combiner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combiner(pub(crate) u64);

impl Combiner {
    /// The vertices' colour and alpha.
    pub const SHADE: Self = Self::new(Self::just(Shade), Self::just(Shade));
    /// The primitive colour and its alpha.
    pub const PRIMITIVE: Self = Self::new(Self::just(Primitive), Self::just(Primitive));
    /// The texel times the vertices' colour, with the texel's alpha.
    pub const TEXTURE_SHADE: Self = Self::new(Self::product(Texture, Shade), Self::just(Texture));
    /// The texel times the primitive colour, alpha too.
    pub const TEXTURE_PRIMITIVE: Self =
        Self::new(Self::product(Texture, Primitive), Self::product(Texture, Primitive));

    /// The formula that gives `input` unchanged.
    pub const fn just(input: Input) -> Formula {
        [Zero, Zero, Zero, input]
    }

    /// The formula for `input` times `scale`.
    pub const fn product(input: Input, scale: Input) -> Formula {
        [input, Zero, scale, Zero]
    }

    /// The formula that goes from `from` to `to` as `amount` goes from 0 to 1.
    pub const fn mix(from: Input, to: Input, amount: Input) -> Formula {
        [to, from, amount, from]
    }

    /// A combiner of one pass. Make it in a constant: an input in a place that cannot take it then
    /// stops the build, where at run time it would panic.
    pub const fn new(color: Formula, alpha: Formula) -> Self {
        Self(Self::pass(0, color, alpha) | Self::pass(1, color, alpha))
    }

    /// The combiner that a command word sets.
    pub const fn from_word(word: u64) -> Self {
        Self(word & ((1 << 56) - 1))
    }

    /// The same result in two-cycle mode: the second pass hands on the first.
    pub const fn for_two_cycles(self) -> Self {
        const SECOND_PASS: u64 = Combiner::pass(1, [Zero; 4], [Zero; 4]);
        const HAND_ON: u64 = Combiner::pass(1, Combiner::just(Combined), Combiner::just(Combined));
        Self(self.0 & !SECOND_PASS | HAND_ON)
    }

    /// The eight inputs of pass 0 or 1. One-cycle mode runs pass 1.
    pub fn inputs(self, pass: usize) -> [Input; 8] {
        FIELDS.map(|field| {
            let code = self.0 >> field.shift_by_pass[pass] & field.mask;
            field.codes.get(code as usize).copied().unwrap_or(Zero)
        })
    }

    const fn pass(pass: usize, color: Formula, alpha: Formula) -> u64 {
        let mut bits = 0;
        let mut index = 0;
        while index < FIELDS.len() {
            let input = if index < 4 { color[index] } else { alpha[index - 4] };
            bits |= FIELDS[index].code(input) << FIELDS[index].shift_by_pass[pass];
            index += 1;
        }
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texture_times_shade_has_the_documented_bits() {
        assert_eq!(Combiner::TEXTURE_SHADE.0, 0x12_7E24_FFFF_F3F9);
    }

    #[test]
    fn a_second_pass_hands_on_the_first() {
        let combiner = Combiner::TEXTURE_SHADE.for_two_cycles();
        assert_eq!(combiner.inputs(0), [Texture, Zero, Shade, Zero, Zero, Zero, Zero, Texture]);
        assert_eq!(combiner.inputs(1), [Zero, Zero, Zero, Combined, Zero, Zero, Zero, Combined]);
    }

    #[test]
    #[should_panic(expected = "no such input")]
    fn an_input_out_of_place_is_refused() {
        Combiner::new(Combiner::just(ShadeAlpha), Combiner::just(One));
    }
}
