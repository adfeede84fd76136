//! Every stage and arena: its lasting id, its place in the game, and what opens it.
//!
//! A stage of the House is a file in `assets/mazes/house`, whose name begins with its id. Any other
//! has a row here too.

use maze::Maze;
use rdp::Color;

use crate::assets::mazes;

const CLASSIC_PANTRY: Chapter = Chapter { tour: Tour::Classic, color: Color::hex(0xA8_60_20) };
const CLASSIC_GARDEN: Chapter = Chapter { tour: Tour::Classic, color: Color::hex(0x28_78_40) };
const CLASSIC_FOUNDRY: Chapter = Chapter { tour: Tour::Classic, color: Color::hex(0x88_30_30) };
const CLASSIC_PALACE: Chapter = Chapter { tour: Tour::Classic, color: Color::hex(0x40_48_A8) };
const VERSUS: Chapter = Chapter { tour: Tour::Versus, color: Color::WHITE };

pub const FIRST_HOUSE_ID: u8 = 17;
const STAGES_IN_A_WORLD: usize = 8;

/// The campaign, in the order of play: four worlds of seven stages and a boss.
pub static HOUSE: [Stage; mazes::HOUSE.len()] = {
    const CHAPTERS: [Chapter; 4] =
        [CLASSIC_PANTRY, CLASSIC_GARDEN, CLASSIC_FOUNDRY, CLASSIC_PALACE];
    let (mut stages, mut index) = ([CAMPAIGN[0]; _], 0);
    while index < stages.len() {
        let ((name, bytes), id) = (mazes::HOUSE[index], mazes::HOUSE_IDS[index]);
        let chapter = Chapter {
            tour: Tour::House,
            ..CHAPTERS[(id - FIRST_HOUSE_ID) as usize / STAGES_IN_A_WORLD]
        };
        let opens = if index == 0 { Opens::AtOnce } else { after(mazes::HOUSE_IDS[index - 1]) };
        stages[index] = Stage { id: StageId(id), chapter, name, opens, bytes };
        index += 1;
    }
    stages
};

/// Every stage and arena.
pub fn catalogue() -> impl Iterator<Item = &'static Stage> + Clone {
    CAMPAIGN.iter().chain(&HOUSE).chain(&ARENAS)
}

/// The Classic tour, in the order of play.
pub static CAMPAIGN: [Stage; mazes::CAMPAIGN.len()] = [
    stage(1, CLASSIC_PANTRY, "First Bite", Opens::AtOnce),
    stage(2, CLASSIC_PANTRY, "Clean Plate", after(1)),
    stage(3, CLASSIC_PANTRY, "Crumb Patrol", after(2)),
    stage(4, CLASSIC_PANTRY, "Long Spoon", after(3)),
    stage(5, CLASSIC_GARDEN, "Over the Hedge", after(4)),
    stage(6, CLASSIC_GARDEN, "Garden Party", after(5)),
    stage(7, CLASSIC_GARDEN, "Croquet Lawn", after(6)),
    stage(8, CLASSIC_GARDEN, "Wasps' Nest", after(7)),
    stage(9, CLASSIC_FOUNDRY, "Hot Potato", after(8)),
    stage(10, CLASSIC_FOUNDRY, "Conveyor", after(9)),
    stage(11, CLASSIC_FOUNDRY, "Rolling Mill", after(10)),
    stage(12, CLASSIC_FOUNDRY, "Blast Furnace", after(11)),
    stage(13, CLASSIC_PALACE, "Looking Glass", after(12)),
    stage(14, CLASSIC_PALACE, "Hall of Mirrors", after(13)),
    stage(15, CLASSIC_PALACE, "Royal Guard", after(14)),
    stage(16, CLASSIC_PALACE, "The Great Fortress", after(15)),
];

/// The versus arenas. Each looks the same from all four starts. The first release had the first four.
pub static ARENAS: [Stage; mazes::ARENAS.len()] = [
    stage(101, VERSUS, "Breakfast Table", Opens::AtOnce),
    stage(102, VERSUS, "Picnic Panic", Opens::AtOnce),
    stage(103, VERSUS, "Crossfire", Opens::AtOnce),
    stage(104, VERSUS, "Mirror Ball", Opens::AtOnce),
    stage(105, VERSUS, "Sugar Bowl", Opens::AtOnce),
    stage(106, VERSUS, "Flower Bed", Opens::AtOnce),
    stage(107, VERSUS, "Lazy Susan", Opens::AtOnce),
    stage(108, VERSUS, "Four Winds", Opens::AtOnce),
    stage(109, VERSUS, "Griddle", Opens::WithPrizes { flakes: 2, medals: 6 }),
    stage(110, VERSUS, "Beetle Run", Opens::WithPrizes { flakes: 6, medals: 18 }),
];

/// The number by which saves and scripts know a stage. Once released, it is never changed or reused.
///
/// The campaign has 1 to 48, which is what a save has room for. Arenas count from 101.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageId(pub u8);

impl StageId {
    /// The arena that a script calls `arena NUMBER`.
    pub const fn of_arena(number: u8) -> Self {
        Self(number.saturating_add(100))
    }

    /// Its row of the catalogue. Panics if it has none.
    pub fn stage(self) -> &'static Stage {
        let row = catalogue().find(|stage| stage.id == self);
        row.expect("there is no such stage")
    }
}

/// Stages that are chosen from one screen, and numbered from 1 there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tour {
    House,
    /// The first release's campaign.
    Classic,
    Versus,
}

impl Tour {
    pub fn stages(self) -> impl Iterator<Item = &'static Stage> + Clone {
        catalogue().filter(move |stage| stage.chapter.tour == self)
    }
}

/// Stages of a tour that share a setting. Players call it a world.
#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    pub tour: Tour,
    /// Its stages' colour in the stage select.
    pub color: Color,
}

/// When a stage may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opens {
    AtOnce,
    /// Once that stage has been cleared, alone or in co-op.
    After(StageId),
    /// Once that many golden flakes have been found, or that many medals won. A medal that was won both alone and
    /// in co-op counts once.
    WithPrizes {
        flakes: usize,
        medals: usize,
    },
}

/// A maze that the build has checked and compiled into the program.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub id: StageId,
    pub chapter: Chapter,
    pub name: &'static str,
    pub opens: Opens,
    bytes: &'static [u8],
}

impl Stage {
    /// Decodes the maze. That checks it afresh, so keep the result rather than call this each frame.
    pub fn maze(&self) -> Maze {
        Maze::from_bytes(self.bytes).expect("the build wrote this maze")
    }

    /// The same in place, and without the check.
    pub fn read_maze(&self, maze: &mut Maze) {
        maze.decode(self.bytes).expect("the build wrote this maze");
    }

    /// Its place in its tour, counted from 1.
    pub fn number(&self) -> usize {
        1 + self.chapter.tour.stages().take_while(|stage| stage.id != self.id).count()
    }

    /// For a stage of the House: its world and its place there, each from 0.
    pub const fn place_in_world(&self) -> (usize, usize) {
        let index = (self.id.0 - FIRST_HOUSE_ID) as usize;
        (index / STAGES_IN_A_WORLD, index % STAGES_IN_A_WORLD)
    }

    /// For a stage of the House: all those of its world.
    pub fn world(&self) -> impl Iterator<Item = &'static Self> + Clone + use<> {
        let world = self.place_in_world().0;
        HOUSE.iter().filter(move |stage| stage.place_in_world().0 == world)
    }

    /// Its maze with left and right exchanged, and a tighter clock.
    pub fn mirrored_maze(&self) -> Maze {
        Self::mirror(&self.maze())
    }

    /// What the mirrored campaign makes of a maze.
    pub fn mirror(maze: &Maze) -> Maze {
        let mut maze = maze.mirrored();
        maze.settings.time = Some(maze.seconds() - maze.seconds() / 6);
        maze
    }

    /// For an arena: whether it was built for the party's rules, as all but the first release's were.
    pub const fn is_for_parties(&self) -> bool {
        self.id.0 > StageId::of_arena(4).0
    }

    /// The stage after it in its tour.
    pub fn next(&self) -> Option<&'static Self> {
        self.chapter.tour.stages().nth(self.number())
    }
}

const fn after(id: u8) -> Opens {
    Opens::After(StageId(id))
}

/// A row. `name` is the `name:` line of its maze file.
const fn stage(id: u8, chapter: Chapter, name: &'static str, opens: Opens) -> Stage {
    let mut list: &[_] =
        if matches!(chapter.tour, Tour::Versus) { &mazes::ARENAS } else { &mazes::CAMPAIGN };
    while let [(candidate, bytes), rest @ ..] = list {
        if candidate.as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
            return Stage { id: StageId(id), chapter, name: candidate, opens, bytes };
        }
        list = rest;
    }
    panic!("no maze file in assets/mazes has this row's name")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_id_or_maze_has_two_rows() {
        let rows = catalogue;
        for stage in rows() {
            let twins = rows().filter(|other| other.id == stage.id || other.name == stage.name);
            assert_eq!(twins.count(), 1, "{}", stage.name);
        }
    }

    #[test]
    fn released_ids_keep_their_mazes() {
        let initials = |ids: core::ops::RangeInclusive<u8>| {
            ids.map(|id| &StageId(id).stage().name[..3]).collect::<std::string::String>()
        };
        assert_eq!(initials(1..=16), "FirCleCruLonOveGarCroWasHotConRolBlaLooHalRoyThe");
        assert_eq!(initials(101..=104), "BrePicCroMir");
        assert!(
            Tour::Classic.stages().map(|stage| (stage.id.0, stage.number())).eq((1..=16).zip(1..))
        );
    }
}
