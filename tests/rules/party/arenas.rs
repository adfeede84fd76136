use flakehouse::game::random::Random;
use flakehouse::game::{Outcome, Rule, Setup, World};
use flakehouse::stages::ARENAS;
use joybus::{Buttons, Pad};
use maze::{Floor, Maze, Position, Side, Slant, Thing};

/// A turn or a fold of a maze: what becomes of a cell, and of a side.
type Symmetry = (fn(&Maze, Position) -> Position, fn(Side) -> Side);

const QUARTER_TURN: Symmetry = (
    |maze, grid| Position::new(maze.width() - 1 - grid.row, grid.column),
    |side| Side::ALL[(side as usize + 1) % 4],
);
const FOLDS: [Symmetry; 2] = [
    (
        |maze, grid| Position::new(maze.width() - 1 - grid.column, grid.row),
        |side| Side::ALL[(4 - side as usize) % 4],
    ),
    (
        |maze, grid| Position::new(grid.column, maze.height() - 1 - grid.row),
        |side| Side::ALL[(6 - side as usize) % 4],
    ),
];

/// Each of these symmetries exchanges the two slants of mirror.
fn has_symmetry(maze: &Maze, (place, turn): Symmetry) -> bool {
    let slant = |grid| maze.mirrors().find(|it| it.0 == grid).map(|it| it.1);
    let things = |grid, turn: fn(Side) -> Side| {
        let things = maze.cell(grid).things().filter_map(move |thing| match thing {
            Thing::RisingMirror | Thing::FallingMirror => None,
            Thing::Popper(side) => Some(Thing::Popper(turn(side))),
            Thing::Charger(side) => Some(Thing::Charger(turn(side))),
            Thing::LookingGlass(_) => Some(Thing::Goal),
            other => Some(other),
        });
        things.collect::<Vec<_>>()
    };
    maze.positions().all(|grid| {
        let image = place(maze, grid);
        let floor = match maze.cell(grid).floor {
            Floor::Conveyor(side) => Floor::Conveyor(turn(side)),
            Floor::Spring(side) => Floor::Spring(turn(side)),
            other => other,
        };
        floor == maze.cell(image).floor
            && things(grid, turn) == things(image, |side| side)
            && slant(grid).map(Slant::turned) == slant(image)
            && Side::ALL
                .into_iter()
                .all(|side| maze.edge(grid, side) == maze.edge(image, turn(side)))
    })
}

fn is_the_same_from_every_start(maze: &Maze) -> bool {
    maze.census().starts == 4
        && (maze.width() == maze.height() && has_symmetry(maze, QUARTER_TURN)
            || FOLDS.into_iter().all(|fold| has_symmetry(maze, fold)))
}

#[test]
fn every_arena_is_the_same_from_every_start() {
    for arena in &ARENAS {
        let mut maze = arena.maze();
        assert!(is_the_same_from_every_start(&maze), "{}", arena.name);
        assert!(maze.add_thing(Position::new(0, 0), Thing::Flake));
        assert!(!is_the_same_from_every_start(&maze), "{} with a flake more", arena.name);
    }
}

#[test]
fn the_new_arenas_are_on_one_screen_under_every_rule() {
    assert_eq!(ARENAS.len(), 10);
    for (arena, rule) in ARENAS[4..].iter().flat_map(|it| Rule::ALL.map(|rule| (it, rule))) {
        let maze = arena.maze();
        assert!(rule.fits(&maze), "{} under {rule:?}", arena.name);
        assert!(World::new(&maze, Setup::versus(rule, 4)).has_one_camera());
    }
}

/// A rule need not fit a maze to be safe in it.
#[test]
fn random_pads_end_any_round_within_two_minutes_with_standings_that_hold() {
    let mazes = ARENAS[3..].iter().map(|arena| arena.maze()).chain((0..3).map(scenarios::toy_box));
    for (seed, maze) in (0..).zip(mazes) {
        for (rule, players) in Rule::ALL.into_iter().zip((seed..).map(|it| 2 + it as u8 % 3)) {
            if rule == Rule::Classic && maze.seconds() > 120 {
                continue;
            }
            let mut world = World::new(&maze, Setup { seed, ..Setup::versus(rule, players) });
            let (mut random, mut pads) = (Random::new(seed), [Pad::default(); 4]);
            while world.outcome().is_none() {
                if let Some(pad) = pads.get_mut(random.below(30) as usize) {
                    let [stick_x, stick_y, ..] = random.bits().to_le_bytes().map(u8::cast_signed);
                    let buttons = Buttons::from_bits_truncate(random.bits() as u16 & 0xE000);
                    *pad = Pad { buttons, stick_x, stick_y };
                }
                world.tick(&pads);
                assert!(world.clock().played <= 120 * 60);
            }
            (0..200).for_each(|_| world.tick(&pads));
            let winners = world.standings().winners();
            assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners }), "{seed} {rule:?}");
            assert_ne!(winners.0, 0);
        }
    }
}
