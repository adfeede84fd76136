//! Every kind of edge, floor and thing, a row for each.
//!
//! The file format, the ROM form, `check`, `preview`, the rules, the bot and the manual's test all read
//! these tables. A kind's place in its table is stored in ROMs, so add rows only at the end.

use crate::Side;
use crate::row::{Link, Opening, Row, Symbol, Traits, kinds};

/// How far a sweeper's beam reaches, in units: two and a half cells.
pub const SWEEPER_REACH: i32 = 1500;

kinds! {
    /// What stands between two cells, or on the rim.
    Edge {
        /// Nothing.
        Open = Row { name: "opening", mark: " ", across: "   ", ..Row::PLAIN },
        /// A plain wall.
        Wall = Row {
            name: "wall",
            mark: "|",
            across: "---",
            traits: Traits::SOLID,
            symbol: Symbol::round(0x2b2733),
            ..Row::PLAIN
        },
        /// A wall that is a mirror on both faces.
        Mirror = Row {
            name: "mirror wall",
            about: "bounces pellets",
            mark: "!",
            across: "===",
            traits: Traits::SOLID.union(Traits::BOUNCES),
            symbol: Symbol::round(0x1292d6),
            ..Row::PLAIN
        },
        /// A wall until a switch of its link opens it.
        Door(link: Link) = Row {
            name: "door",
            about: "opened by the switches of its digit",
            mark: "#",
            across: "-#-",
            traits: Traits::SOLID,
            symbol: Symbol::round(0xe0651a),
            ..Row::PLAIN
        },
        /// A low fence that shots fly over.
        Rail = Row {
            name: "rail",
            about: "stops walkers, but not shots",
            mark: ":",
            across: "...",
            traits: Traits::STOPS_WALKERS,
            symbol: Symbol::round(0xb9a58a),
            ..Row::PLAIN
        },
        /// A wall until a blast cuts it down.
        Hedge = Row {
            name: "hedge",
            about: "a shell cuts it down",
            mark: "%",
            across: "%%%",
            traits: Traits::SOLID.union(Traits::BREAKS),
            symbol: Symbol::round(0x4f9e2f),
            ..Row::PLAIN
        },
    }
}

kinds! {
    /// What a cell is paved with.
    Floor {
        /// The theme's own ground.
        Plain = Row { name: "floor", ..Row::PLAIN },
        /// A belt that runs towards that side. It is slower than a hero, who can run against it.
        Conveyor(facing: Side) = Row {
            name: "conveyor",
            about: "carries heroes, enemies and shells",
            mark: "#",
            speed: 16,
            symbol: Symbol::round(0xc98a00),
            ..Row::PLAIN
        },
        /// Its doors are open while something stands on it.
        HeldSwitch(link: Link) = Row {
            name: "held switch",
            about: "opens while something is on it",
            mark: "H#",
            opens: Opening::For { ticks: 10, ticks_a_move: 0 },
            symbol: Symbol { color: 0xe0651a, corners: 4, reaches: &[125] },
            ..Row::PLAIN
        },
        /// Its doors stay open for long enough to run to them.
        CountdownSwitch(link: Link) = Row {
            name: "countdown switch",
            about: "opens for long enough to run there",
            mark: "C#",
            opens: Opening::For { ticks: 90, ticks_a_move: 26 },
            symbol: Symbol::round(0xe0651a),
            ..Row::PLAIN
        },
        /// Its doors stay open.
        LastingSwitch(link: Link) = Row {
            name: "lasting switch",
            about: "opens for good",
            mark: "L#",
            opens: Opening::ForGood,
            symbol: Symbol { color: 0xe0651a, corners: 16, reaches: &[115, 92] },
            ..Row::PLAIN
        },
        /// A lasting switch that a pellet presses too.
        Bell(link: Link) = Row {
            name: "bell",
            about: "a pellet opens its doors for good",
            mark: "O#",
            opens: Opening::ForGood,
            symbol: Symbol { color: 0xe0651a, corners: 3, reaches: &[140] },
            ..Row::PLAIN
        },
        /// It throws whoever steps on it towards that side: see [`Maze::landing`](crate::Maze::landing).
        Spring(facing: Side) = Row {
            name: "spring",
            about: "throws you two cells, over anything",
            mark: "J#",
            symbol: Symbol { color: 0x2c78f4, corners: 12, reaches: &[120, 80] },
            ..Row::PLAIN
        },
        /// It crumbles behind a hero, and bakes again.
        Wafer = Row {
            name: "wafer",
            about: "crumbles behind you, and bakes again",
            mark: "~",
            symbol: Symbol { color: 0xe8b860, corners: 4, reaches: &[175] },
            ..Row::PLAIN
        },
        /// No floor at all.
        Pit = Row {
            name: "pit",
            about: "costs a heart, and swallows enemies",
            mark: "X",
            symbol: Symbol { color: 0x3a1218, corners: 16, reaches: &[175, 130] },
            ..Row::PLAIN
        },
        /// Its doors are open while a beam passes it.
        Lens(link: Link) = Row {
            name: "lens",
            about: "opens while a beam passes it",
            mark: "Y#",
            opens: Opening::For { ticks: 10, ticks_a_move: 0 },
            symbol: Symbol { color: 0xe0651a, corners: 6, reaches: &[135] },
            ..Row::PLAIN
        },
    }
}

kinds! {
    /// Something that stands in a cell.
    Thing {
        /// Where a player starts.
        Start = Row {
            name: "start",
            about: "taken in reading order",
            mark: "S",
            symbol: Symbol::round(0x1f9d55),
            ..Row::PLAIN
        },
        /// A goal plate.
        Goal = Row {
            name: "goal",
            about: "reach it to finish",
            mark: "G",
            symbol: Symbol::round(0x1f9d55),
            ..Row::PLAIN
        },
        /// A corn flake.
        Flake = Row {
            name: "corn flake",
            about: "each gives a help",
            mark: "F",
            symbol: Symbol { color: 0xf7b71d, corners: 11, reaches: &[72, 56, 70, 64, 52] },
            ..Row::PLAIN
        },
        /// A ground turret.
        Turret = Row {
            name: "turret",
            about: "range: walls block its sight",
            mark: "T",
            traits: Traits::GUN.union(Traits::STOPS_WALKERS),
            hits: 8,
            symbol: Symbol { color: 0xd6332b, corners: 6, reaches: &[108] },
            ..Row::PLAIN
        },
        /// A flying fortress.
        Fortress = Row {
            name: "flying fortress",
            about: "range: sees over walls, and drifts",
            mark: "A",
            traits: Traits::GUN,
            hits: 16,
            symbol: Symbol { color: 0x8a3fd0, corners: 4, reaches: &[125] },
            ..Row::PLAIN
        },
        /// A great fortress.
        GreatFortress = Row {
            name: "great fortress",
            about: "range: sees over walls, and roams",
            mark: "B",
            traits: Traits::GUN,
            hits: 240,
            symbol: Symbol { color: 0xb5177a, corners: 16, reaches: &[135, 95] },
            ..Row::PLAIN
        },
        /// From 1 to 9 troopers.
        Troopers(count: u8) = Row {
            name: "trooper",
            about: "range: they chase whom they see",
            mark: "#",
            symbol: Symbol { color: 0x3f5b94, corners: 0, reaches: &[78] },
            ..Row::PLAIN
        },
        /// A turret whose shield faces that side.
        ShieldedTurret(facing: Side) = Row {
            name: "shielded turret",
            about: "harmed from behind, or by its own fire",
            mark: "D#",
            traits: Traits::GUN.union(Traits::STOPS_WALKERS).union(Traits::WEAK_BEHIND),
            hits: 4,
            symbol: Symbol { color: 0x1f5fc4, corners: 6, reaches: &[95] },
            ..Row::PLAIN
        },
        /// A standing mirror from south-west to north-east.
        RisingMirror = Row {
            name: "standing mirror",
            about: "sends shots round a corner",
            mark: "/",
            symbol: Symbol { color: 0x1292d6, corners: 8, reaches: &[30, 190, 30, 22] },
            ..Row::PLAIN
        },
        /// A standing mirror from north-west to south-east.
        FallingMirror = Row {
            name: "standing mirror",
            about: "the same, turned",
            mark: "\\",
            symbol: Symbol { color: 0x1292d6, corners: 8, reaches: &[30, 22, 30, 190] },
            ..Row::PLAIN
        },
        /// A gun that fires towards that side on a beat, and cannot be destroyed.
        Popper(facing: Side) = Row {
            name: "popper",
            about: "fires on a beat, and never breaks",
            mark: "U#",
            traits: Traits::STOPS_WALKERS,
            hits: 1,
            symbol: Symbol { color: 0x8a5a2b, corners: 4, reaches: &[112] },
            ..Row::PLAIN
        },
        /// It faces that side, and runs at whoever it smells: see [`Maze::charge`](crate::Maze::charge).
        Charger(facing: Side) = Row {
            name: "charger",
            about: "runs down a lane, and never breaks",
            mark: "R#",
            traits: Traits::STOPS_WALKERS,
            hits: 1,
            symbol: Symbol { color: 0x7a2fb8, corners: 10, reaches: &[120, 75] },
            ..Row::PLAIN
        },
        /// The Garden's boss.
        StagKing = Row {
            name: "stag king",
            about: "harmed by running into mirror walls",
            mark: "Q2",
            traits: Traits::GUN.union(Traits::BOSS),
            hits: 240,
            symbol: Symbol { color: 0x4a1c78, corners: 10, reaches: &[150, 90] },
            ..Row::PLAIN
        },
        /// The Pantry's boss.
        PepperMill = Row {
            name: "pepper mill",
            about: "a boss that only a swatted shot harms",
            mark: "Q1",
            traits: Traits::GUN.union(Traits::BOSS),
            hits: 240,
            symbol: Symbol { color: 0x9a5a2c, corners: 20, reaches: &[150, 120] },
            ..Row::PLAIN
        },
        /// A torch whose beam goes round, and which cannot be destroyed.
        Sweeper = Row {
            name: "sweeper",
            about: "its turning beam burns enemies too",
            mark: "W",
            traits: Traits::STOPS_WALKERS,
            hits: 1,
            symbol: Symbol { color: 0xe0207a, corners: 6, reaches: &[150, 45] },
            ..Row::PLAIN
        },
        /// The Foundry's boss.
        WaffleIron = Row {
            name: "waffle iron",
            about: "a boss that only machinery opens up",
            mark: "Q3",
            traits: Traits::GUN.union(Traits::BOSS),
            hits: 240,
            symbol: Symbol { color: 0xc42448, corners: 8, reaches: &[150, 135] },
            ..Row::PLAIN
        },
        /// A secret to find. It is no corn flake: no goal waits for it.
        GoldenFlake = Row {
            name: "golden flake",
            about: "a secret to find",
            mark: "*",
            symbol: Symbol { color: 0xe09000, corners: 14, reaches: &[125, 80] },
            ..Row::PLAIN
        },
        /// Where fallen heroes return, once one has come by.
        Checkpoint = Row {
            name: "checkpoint",
            about: "the fallen return here",
            mark: "K",
            symbol: Symbol { color: 0x1f9d55, corners: 3, reaches: &[120] },
            ..Row::PLAIN
        },
        /// Scenery to find the way by. Its digit picks one of the theme's models.
        Landmark(digit: u8) = Row {
            name: "landmark",
            about: "scenery, which blocks nothing",
            mark: "I#",
            symbol: Symbol { color: 0x7d7468, corners: 5, reaches: &[105] },
            ..Row::PLAIN
        },
        /// It shines towards that side, and cannot be destroyed.
        Lamp(facing: Side) = Row {
            name: "lamp",
            about: "its beam lights lenses, and burns",
            mark: "E#",
            traits: Traits::STOPS_WALKERS,
            hits: 1,
            symbol: Symbol { color: 0xc99700, corners: 16, reaches: &[140, 70] },
            ..Row::PLAIN
        },
        /// Whatever goes into it comes out of the other of its digit: see [`Glasses`](crate::Glasses).
        LookingGlass(link: Link) = Row {
            name: "looking glass",
            about: "leads to the other of its digit",
            mark: "P#",
            symbol: Symbol { color: 0x6048c8, corners: 8, reaches: &[150, 115, 100, 115] },
            ..Row::PLAIN
        },
        /// The Palace's boss.
        Reflection = Row {
            name: "reflection",
            about: "a boss that copies you left for right",
            mark: "Q4",
            traits: Traits::GUN.union(Traits::BOSS),
            hits: 240,
            symbol: Symbol { color: 0x38247c, corners: 12, reaches: &[155, 80] },
            ..Row::PLAIN
        },
        /// A turret that shrugs off shells and straight pellets.
        ArmouredTurret = Row {
            name: "armoured turret",
            about: "harmed only by a shot that has bounced",
            mark: "Z",
            traits: Traits::GUN.union(Traits::STOPS_WALKERS).union(Traits::ARMOURED),
            hits: 4,
            symbol: Symbol { color: 0x0e7490, corners: 8, reaches: &[118] },
            ..Row::PLAIN
        },
        /// Its digit picks its words: see [`Settings::signs`](crate::Settings::signs).
        Sign(digit: u8) = Row {
            name: "sign",
            about: "shows the words of its setting",
            mark: "@#",
            symbol: Symbol { color: 0x8a5a2b, corners: 8, reaches: &[125, 125, 80, 125] },
            ..Row::PLAIN
        },
    }
}

/// An edge, a floor or a thing, for code that treats the three alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Kind {
    Edge(Edge),
    Floor(Floor),
    Thing(Thing),
}

impl Kind {
    /// Every value of the three tables.
    pub fn all() -> impl Iterator<Item = Self> {
        let (edges, floors) = (Edge::all().map(Self::Edge), Floor::all().map(Self::Floor));
        Thing::all().map(Self::Thing).chain(floors).chain(edges)
    }

    /// Its row, and what the `#` of that row's mark stands for here.
    pub fn parts(self) -> (&'static Row, crate::Particular) {
        match self {
            Self::Edge(edge) => (edge.row(), edge.particular()),
            Self::Floor(floor) => (floor.row(), floor.particular()),
            Self::Thing(thing) => (thing.row(), thing.particular()),
        }
    }
}
