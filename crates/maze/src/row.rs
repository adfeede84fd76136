//! The columns of the tables of kinds, and what a table gives its enum.

use crate::Side;

/// What is known of a kind, wherever it stands.
#[derive(Debug)]
pub struct Row {
    /// In the singular, as messages and legends give it.
    pub name: &'static str,
    /// A few words for the legend.
    pub about: &'static str,
    /// How a file writes it in a row of cells. `#` stands for its [`Particular`].
    pub mark: &'static str,
    /// How a file writes an edge between two posts.
    pub across: &'static str,
    /// What the rules make of it.
    pub traits: Traits,
    /// The pellets that destroy it.
    pub hits: u8,
    /// The units a tick at which a floor carries what stands on it, the way that it faces.
    pub speed: u8,
    /// How long a floor keeps the edges of its link open, once it is left.
    pub opens: Opening,
    /// How maps show it.
    pub symbol: Symbol,
}

impl Row {
    pub(crate) const PLAIN: Self = Self {
        name: "",
        about: "",
        mark: "",
        across: "",
        traits: Traits::empty(),
        hits: 0,
        speed: 0,
        opens: Opening::ForGood,
        symbol: Symbol::round(0),
    };
}

bitflags::bitflags! {
    /// What the rules make of a kind.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u16 {
        /// Nobody on foot gets through it.
        const STOPS_WALKERS = 1;
        /// Pellets end on it.
        const STOPS_PELLETS = 2;
        /// Enemies on the ground cannot see through it.
        const HIDES = 4;
        /// Pellets that it stops fly on as from a mirror.
        const BOUNCES = 8;
        /// `goal: guns` waits for it, and it counts towards the limit on guns.
        const GUN = 16;
        /// Only a shot that flies the way it faces harms it.
        const WEAK_BEHIND = 32;
        /// Of all shots, only one that has bounced or been swatted harms it.
        const ARMOURED = 64;
        /// A blast or a charger takes it away.
        const BREAKS = 1 << 12;
        /// It is beaten in a way of its own, in an arena made for that.
        const BOSS = 0x8000;
        /// All that a wall does.
        const SOLID = 7;
    }
}

/// How long linked edges stay open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// They never shut again.
    ForGood,
    /// For a time that can grow with the way to the furthest of them.
    #[expect(missing_docs)]
    For { ticks: u16, ticks_a_move: u16 },
}

/// A shape in a colour. Kinds that share a table should differ in both.
#[derive(Debug)]
pub struct Symbol {
    /// As `0xRRGGBB`.
    pub color: u32,
    /// None for a circle.
    pub corners: u8,
    /// How far out the corners are in turn, in hundredths of the usual radius.
    pub reaches: &'static [u8],
}

impl Symbol {
    pub(crate) const fn round(color: u32) -> Self {
        Self { color, corners: 0, reaches: &[100] }
    }
}

/// The digit, from 1 to 9, that joins floors to the edges that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(u8);

impl Link {
    /// How many there are.
    pub const COUNT: usize = 9;
    /// That of the digit 1.
    pub const FIRST: Self = Self(1);

    /// From 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// What tells two of one kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Particular {
    /// All of the kind are alike.
    None,
    /// From 1 to 9.
    Count(u8),
    /// Written as an arrow.
    Facing(Side),
    /// Written as its digit.
    Link(Link),
}

impl Particular {
    /// As a ROM stores it: 0 for none, and otherwise from 1 to 9.
    pub const fn byte(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Count(number) | Self::Link(Link(number)) => number,
            Self::Facing(side) => side as u8 + 1,
        }
    }

    /// `mark` with this in place of its `#`.
    pub fn spell(self, mark: &str) -> impl Iterator<Item = char> {
        let own = match self {
            Self::Facing(side) => b"^>v<"[side as usize],
            _ => b'0' + self.byte(),
        };
        mark.chars().map(move |character| if character == '#' { own.into() } else { character })
    }
}

/// A type that a kind can hold as its [`Particular`].
pub(crate) trait Held: Sized {
    fn from_byte(byte: u8) -> Option<Self>;
    fn particular(self) -> Particular;
}

impl Held for u8 {
    fn from_byte(byte: u8) -> Option<Self> {
        (1..=9).contains(&byte).then_some(byte)
    }

    fn particular(self) -> Particular {
        Particular::Count(self)
    }
}

impl Held for Link {
    fn from_byte(byte: u8) -> Option<Self> {
        u8::from_byte(byte).map(Self)
    }

    fn particular(self) -> Particular {
        Particular::Link(self)
    }
}

impl Held for Side {
    fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.get(usize::from(byte).wrapping_sub(1)).copied()
    }

    fn particular(self) -> Particular {
        Particular::Facing(self)
    }
}

/// Declares a table: an enum whose every variant has a [`Row`], and may hold one particular.
macro_rules! kinds {
    ($(#[$about:meta])* $name:ident {
        $($(#[$meaning:meta])* $variant:ident $(($field:ident: $held:ty))? = $row:expr,)+
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$meaning])* $variant $(($held))?,)+
        }

        const _: () = {
            enum Code { $($variant,)+ }

            impl $name {
                /// The whole table, in the order of the codes.
                pub const ROWS: &[Row] = &[$($row,)+];

                /// Its place in the table.
                #[inline]
                pub const fn code(self) -> u8 {
                    match self { $(Self::$variant { .. } => Code::$variant as u8,)+ }
                }

                /// Its row.
                #[inline]
                pub const fn row(self) -> &'static Row {
                    &Self::ROWS[self.code() as usize]
                }

                /// Whether it has all of those traits.
                #[inline]
                pub const fn is(self, traits: Traits) -> bool {
                    self.row().traits.contains(traits)
                }

                /// What it holds.
                #[inline]
                pub fn particular(self) -> $crate::Particular {
                    match self {
                        $(Self::$variant $(($field))? => {
                            [$($crate::row::Held::particular($field),)? $crate::Particular::None][0]
                        })+
                    }
                }

                /// The way that it faces, if its kind does.
                #[inline]
                pub fn facing(self) -> Option<$crate::Side> {
                    if let $crate::Particular::Facing(side) = self.particular() { Some(side) } else { None }
                }

                /// Its link, if its kind has one.
                #[inline]
                pub fn link(self) -> Option<$crate::Link> {
                    if let $crate::Particular::Link(link) = self.particular() { Some(link) } else { None }
                }

                /// The one with that code and that byte of particular, if there is one.
                #[inline]
                pub fn from_bytes([code, particular]: [u8; 2]) -> Option<Self> {
                    let found = match code {
                        $(_ if code == Code::$variant as u8 => {
                            Self::$variant $((<$held as $crate::row::Held>::from_byte(particular)?))?
                        })+
                        _ => return None,
                    };
                    (found.particular().byte() == particular).then_some(found)
                }

                /// Its code, and its byte of particular.
                pub fn to_bytes(self) -> [u8; 2] {
                    [self.code(), self.particular().byte()]
                }

                /// Every kind, with every particular that it can have.
                pub fn all() -> impl Iterator<Item = Self> + Clone {
                    let pairs = |code| (0..10).map(move |particular| [code, particular]);
                    (0..Self::ROWS.len() as u8).flat_map(pairs).filter_map(Self::from_bytes)
                }
            }
        };
    };
}
pub(crate) use kinds;
