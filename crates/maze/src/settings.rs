//! What a maze file may say above its drawing.

/// The longest clock and par, 59:59.
pub const MAX_SECONDS: u16 = 59 * 60 + 59;

/// A maze's or an author's name: printable ASCII, which is what the ROM's font has.
pub type Name = heapless::String<32>;

/// The line shown at the start: printable ASCII.
pub type Hint = heapless::String<96>;

/// The signs that can have words of their own: one for each digit.
pub const SIGNS: usize = 9;
/// What a hero starts with, unless the maze says otherwise.
pub const USUAL_HEARTS: u8 = 3;
/// Likewise.
pub const USUAL_HELPS: u8 = 5;

bitflags::bitflags! {
    /// The ways of playing that a maze is offered for.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Modes: u8 {
        /// One player alone.
        const SOLO = 1;
        /// Two to four together.
        const COOP = 2;
        /// Each against the others.
        const VERSUS = 4;
    }
}

/// Everything about a maze except its drawing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// What menus call it.
    pub name: Name,
    /// Who made it, or empty.
    pub author: Name,
    /// A line shown at the start, or empty.
    pub hint: Hint,
    /// The clock in seconds, if the maze sets it; see [`Maze::seconds`](crate::Maze::seconds).
    pub time: Option<u16>,
    /// The time to beat for a medal, in seconds.
    pub par: Option<u16>,
    /// How it looks.
    pub theme: Theme,
    /// How its guns shoot.
    pub aim: Aim,
    /// What opens its goal.
    pub goal: GoalRule,
    /// Whether Z swings a spoon.
    pub spoon: bool,
    /// Whether A fires pellets.
    pub pellets: bool,
    /// Whether B lobs shells.
    pub shells: bool,
    /// Whether guns answer whoever hits them from out of their range.
    pub alert_guns: bool,
    /// What each flake adds to the clock.
    pub flake_seconds: u8,
    /// What the camera shows.
    pub camera: Framing,
    /// The hits that a hero can take.
    pub hearts: u8,
    /// The helps that a hero starts with.
    pub helps: u8,
    /// What it is offered for.
    pub modes: Modes,
    /// What the signs of each digit say, from 1.
    pub signs: [Hint; SIGNS],
}

impl Settings {
    /// The settings of a file that has none.
    pub const DEFAULT: Self = Self {
        name: Name::new(),
        author: Name::new(),
        hint: Hint::new(),
        time: None,
        par: None,
        theme: Theme::Pantry,
        aim: Aim::Aimed,
        goal: GoalRule::Open,
        spoon: false,
        pellets: true,
        shells: true,
        alert_guns: false,
        flake_seconds: 0,
        camera: Framing::Follow,
        hearts: USUAL_HEARTS,
        helps: USUAL_HELPS,
        modes: Modes::all(),
        signs: [const { Hint::new() }; SIGNS],
    };

    /// Whether every text is printable ASCII and every time is from 1 s to [`MAX_SECONDS`].
    pub(crate) fn in_range(&self) -> bool {
        let printable = |text: &str| text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        [self.name.as_str(), &self.author, &self.hint].into_iter().all(printable)
            && self.signs.iter().all(|words| printable(words))
            && crate::EXTRAS.iter().all(|extra| (extra.get)(self) <= extra.most())
            && [self.time, self.par]
                .into_iter()
                .flatten()
                .all(|seconds| (1..=MAX_SECONDS).contains(&seconds))
    }
}

/// Declares a setting that is one of a few words. The order is stored in ROMs: add only at the end.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $($(#[$meaning:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$meaning])* $variant,)+
        }

        impl $name {
            /// Every choice; `choice as usize` is its index here.
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            /// How a maze file writes it.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }
    };
}

choice! {
    /// A look, with its own textures, light, fog, props and music.
    Theme {
        /// A warm kitchen, walled with cereal boxes.
        Pantry = "pantry",
        /// Hedges at dusk.
        Garden = "garden",
        /// Steel and embers.
        Foundry = "foundry",
        /// A hall of mirrors with a polished floor.
        Palace = "palace",
    }
}

choice! {
    /// How turrets and fortresses shoot.
    Aim {
        /// Straight at the player.
        Aimed = "aimed",
        /// Along the nearest of eight directions.
        Lanes = "lanes",
    }
}

choice! {
    /// What opens the goal plate.
    GoalRule {
        /// It is open from the start.
        Open = "open",
        /// Eating every flake.
        Flakes = "flakes",
        /// Destroying every gun.
        Guns = "guns",
    }
}

choice! {
    /// What the camera keeps in the picture.
    Framing {
        /// The hero.
        Follow = "follow",
        /// The whole of the room that the hero is in.
        Rooms = "rooms",
        /// The whole maze, from the south, in one view for all.
        Fixed = "fixed",
    }
}
