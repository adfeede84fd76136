//! Rivals: each toy, each rule, what they can know, and how the levels differ.

use flakehouse::bot::{Level, Rival, Rivals, Trial, stick_toward};
use flakehouse::game::events::Cue;
use flakehouse::game::mirrors::MIRROR;
use flakehouse::game::{Angle, EventKind, Outcome, Rule, Setup, Terms, World};
use flakehouse::stages::ARENAS;
use joybus::Pad;
use maze::{Kind, Maze, Position, Thing};

use crate::count;

const SEEDS: u32 = 6;
const SHARED: &str = "spoon: yes\ncamera: fixed\ntime: 1:00";

fn maze(settings: &str, drawing: &str) -> Maze {
    let rows: Vec<_> = drawing.lines().map(str::trim).collect();
    let file = format!("{settings}\n{}", rows.join("\n"));
    maze::text::parse(file.as_bytes(), "test").unwrap_or_else(|fault| panic!("{fault:?}"))
}

/// A round in which the first seat is a rival, and `other` plays the second.
struct Bout {
    world: Box<World>,
    /// What the rival did or suffered, and its pad in each tick.
    deeds: Vec<EventKind>,
    pads: Vec<Pad>,
}

fn bout(
    maze: &Maze,
    setup: Setup,
    level: Level,
    seconds: u32,
    other: impl Fn(&World) -> Pad,
) -> Bout {
    let (mut world, mut rival) = (Box::new(World::new(maze, setup)), Rival::new(level, setup.seed));
    let (mut deeds, mut pads) = (Vec::new(), Vec::new());
    while world.outcome().is_none() && world.clock().played < 60 * seconds {
        pads.push(rival.pad(&world, 0));
        world.tick(&[pads[pads.len() - 1], other(&world), Pad::default(), Pad::default()]);
        deeds.extend(world.events().iter().filter(|it| it.player == Some(0)).map(|it| it.kind));
    }
    Bout { world, deeds, pads }
}

/// One for each seed, against somebody who stands still.
fn bouts(maze: &Maze, rule: Rule, level: Level, seconds: u32) -> Vec<Bout> {
    let setup = |seed| Setup { seed, ..Setup::versus(rule, 2) };
    (0..SEEDS).map(|seed| bout(maze, setup(seed), level, seconds, |_| Pad::default())).collect()
}

fn room(settings: &str) -> Maze {
    let drawing = "o---o---o---o---o---o
                   | S   F   F   F     |
                   o   o   o   o   o   o
                   | F   F   F         |
                   o   o   o   o   o   o
                   | F   F   G         |
                   o   o   o   o   o   o
                   | F       /         |
                   o   o   o   o   o   o
                   |                 S |
                   o---o---o---o---o---o";
    maze(settings, drawing)
}

#[test]
fn a_rival_keeps_out_of_a_sweeper_s_beam() {
    let griddle = ARENAS[8].maze();
    let burn = EventKind::Toy(Kind::Thing(Thing::Sweeper), Cue::Start);
    let burns = Level::ALL.map(|level| {
        let mut burns = 0;
        for seed in 0..SEEDS {
            let setup = Setup { seed, ..Setup::versus(Rule::Bowl, 4) };
            let (mut world, mut rivals) =
                (Box::new(World::new(&griddle, setup)), Rivals::new([level; 4], seed));
            while world.outcome().is_none() {
                world.tick(&rivals.pads(&world));
                burns += world.events().iter().filter(|it| it.kind == burn).count();
            }
        }
        burns as f64 / f64::from(4 * SEEDS)
    });
    // The beam comes round thirteen times in a round, and an opponent can knock a rival into it.
    assert!(burns.iter().all(|&it| it < 2.0), "{burns:?}");
}

#[test]
fn every_level_gets_by_springs_glasses_hedges_doors_pits_and_guns() {
    let ways = [
        ("", " S   J>|   |     G "),
        ("", " S   P1|   | P1  G "),
        ("", " S     %   %     G "),
        ("", " L2  S 2 L1    1 G "),
        ("", " S   J>  X   ~   G "),
        ("", " S   <   <   <   G "),
        ("goal: guns", " S   G       T     "),
    ];
    for ((settings, row), level) in
        ways.into_iter().flat_map(|way| Level::ALL.map(|level| (way, level)))
    {
        let rim = "o---o---o---o---o---o";
        let maze = maze(settings, &format!("{rim}\n|{row}|\n{rim}\n| S   G             |\n{rim}"));
        for bout in bouts(&maze, Rule::Classic, level, 20) {
            assert!(bout.world.players()[0].has_finished(), "{level:?} in {row}");
        }
    }
}

#[test]
fn a_far_switch_is_found_in_the_largest_maze() {
    let mut maze = Maze::new(32, 32).unwrap();
    let (goal, link) = (Position::new(31, 31), maze::Link::FIRST);
    maze.set_edge(goal, maze::Side::North, maze::Edge::Wall);
    maze.set_edge(goal, maze::Side::West, maze::Edge::Door(link));
    maze.set_floor(Position::new(31, 0), maze::Floor::LastingSwitch(link));
    maze.add_thing(Position::new(0, 0), maze::Thing::Start);
    maze.add_thing(goal, maze::Thing::Goal);
    let bout = bout(&maze, Setup::versus(Rule::Classic, 1), Level::Hard, 60, |_| Pad::default());
    assert!(bout.world.players()[0].has_finished());
}

#[test]
fn a_hard_rival_swats_what_hits_an_easy_one() {
    let drawing = "o---o---o---o---o---o
                   | S   G         : U<|
                   o---o---o---o---o---o
                   | S   G             |
                   o---o---o---o---o---o";
    let maze = maze(&format!("{SHARED}\nshells: no"), drawing);
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| {
        let deeds: Vec<_> =
            bouts(&maze, Rule::Bowl, level, 20).into_iter().flat_map(|it| it.deeds).collect();
        let swats = count(&deeds, EventKind::Swatted) + count(&deeds, EventKind::SwattedSweetly);
        (swats, count(&deeds, EventKind::PlayerHit))
    });
    assert!(hard.0 > 2 * hard.1 && hard.0 > 2 * easy.0 && easy.1 > hard.1, "{easy:?} {hard:?}");
}

#[test]
fn under_ricochet_it_turns_a_mirror_onto_its_foe_and_fires_into_it() {
    let drawing = "o---o---o---o
                   | S   G   / |
                   o---o---o...o
                   |       |   |
                   o   o   o   o
                   |       | GS|
                   o---o---o---o";
    for bout in bouts(&maze(SHARED, drawing), Rule::Ricochet, Level::Hard, 10) {
        assert_eq!(count(&bout.deeds, EventKind::Toy(MIRROR, Cue::Start)), 1);
        assert!(bout.world.players()[0].hits_landed >= 2);
    }
}

#[test]
fn under_ricochet_it_banks_shots_off_a_mirror_wall() {
    let drawing = "o===o===o===o---o
                   |       :   | / |
                   o   o   o   o   o
                   | S   G | GS|   |
                   o---o---o---o---o";
    for bout in bouts(&maze(SHARED, drawing), Rule::Ricochet, Level::Normal, 25) {
        assert!(bout.world.players()[0].hits_landed >= 1);
    }
}

#[test]
fn it_baits_a_charger_onto_its_foe_and_steps_out_of_the_lane() {
    let drawing = "o---o---o---o---o---o---o
                   | S       G             |
                   o---o   o---o---o---o---o
                   | R>    %         G   S |
                   o---o---o---o---o---o---o";
    let bouts = bouts(&maze(&format!("{SHARED}\nshells: no"), drawing), Rule::Bowl, Level::Hard, 4);
    let hits = |seat: usize| {
        bouts.iter().map(|it| u32::from(it.world.players()[seat].hits_taken)).sum::<u32>()
    };
    assert_eq!((hits(0), hits(1)), (0, SEEDS));
}

#[test]
fn under_bowl_it_banks_its_load_and_spills_a_foe_s() {
    for bout in bouts(&room(SHARED), Rule::Bowl, Level::Easy, 11) {
        assert!(bout.world.score_of(0) >= 5);
    }
    let drawing = "o---o---o---o---o---o
                   | S   G : FF FFG  S |
                   o   o   o---o---o---o
                   |       |           |
                   o---o---o---o---o---o";
    let west = |world: &World| stick_toward(world, 1, Angle::WEST, 80);
    let bout = bout(&maze(SHARED, drawing), Setup::versus(Rule::Bowl, 2), Level::Normal, 10, west);
    assert!(bout.world.players()[0].hits_landed > 0);
}

#[test]
fn it_takes_the_golden_flake_from_a_foe_and_runs_with_it() {
    let maze = room(SHARED);
    let follow = |world: &World| {
        let [rival, own] = [0, 1].map(|seat| world.players()[seat]);
        match (own.has_gold, rival.has_gold) {
            (true, _) => Pad::default(),
            (_, true) => stick_toward(world, 1, Angle::along(rival.position - own.position), 30),
            _ if own.points == 0 => stick_toward(world, 1, Angle::along(-own.position), 80),
            _ => Pad::default(),
        }
    };
    let mut setup = Setup::versus(Rule::GoldenFlake, 2);
    setup.terms.handicaps[1] = flakehouse::game::Handicap::new(2);
    let Bout { world, pads, .. } = bout(&maze, setup, Level::Normal, 20, follow);
    assert!(world.players()[0].points >= 10 && world.players()[1].blow.is_some());
    let last = &pads[pads.len() - 300..];
    assert!(last.iter().filter(|pad| (pad.stick_x, pad.stick_y) != (0, 0)).count() > 150);
}

#[test]
fn it_never_attacks_its_own_side_and_keeps_off_the_crumbling_floor() {
    let maze = room(SHARED);
    for rule in [Rule::Bowl, Rule::GoldenFlake, Rule::Ricochet] {
        let mut setup = Setup::versus(rule, 2);
        setup.terms.teams = [0; 4];
        let mut world = Box::new(World::new(&maze, setup));
        let mut rivals = Rivals::new([Level::Normal; 4], 0);
        while world.outcome().is_none() {
            let pads = rivals.pads(&world);
            assert!(pads.iter().all(|pad| pad.buttons.is_empty()), "{rule:?}");
            world.tick(&pads);
        }
        assert!(
            world.clock().left == 0 && world.players().iter().all(|it| it.hits_taken == 0),
            "{rule:?}"
        );
    }
}

#[test]
fn a_fallen_rival_turns_mirrors_and_spits() {
    let (mut turns, mut spits) = (0, 0);
    for seed in 0..2 {
        let mut world = Box::new(World::new(
            &ARENAS[4].maze(),
            Setup { seed, ..Setup::versus(Rule::Ricochet, 4) },
        ));
        let mut rivals = Rivals::new([Level::Normal; 4], seed);
        while world.outcome().is_none() {
            world.tick(&rivals.pads(&world));
            let is_a_ghost = |seat: u8| !world.players()[usize::from(seat)].is_playing();
            let deeds = world.events().iter().filter(|it| it.player.is_some_and(is_a_ghost));
            let deeds: Vec<_> = deeds.map(|it| it.kind).collect();
            turns += count(&deeds, EventKind::Toy(MIRROR, Cue::Start));
            spits += count(&deeds, EventKind::GhostSpat);
        }
    }
    assert!(turns >= 2 && spits >= 2, "{turns} turns, {spits} spits");
}

/// The ticks from the other player's setting off until the rival's pad shows that it has noticed.
fn ticks_to_notice(maze: &Maze, level: Level, seed: u32) -> Option<usize> {
    const SETS_OFF: usize = 150;
    let [still, moving] = [0, 80].map(|tilt| {
        let other = |world: &World| {
            stick_toward(
                world,
                1,
                Angle::NORTH,
                if world.ticks() as usize >= SETS_OFF { tilt } else { 0 },
            )
        };
        bout(maze, Setup { seed, ..Setup::versus(Rule::Ricochet, 2) }, level, 4, other).pads
    });
    still.iter().zip(&moving).position(|(one, other)| one != other).map(|tick| tick - SETS_OFF)
}

#[test]
fn it_sees_a_shared_screen_late_and_nothing_that_is_off_its_own() {
    let halves = |gap: usize| {
        let (rim, posts, floor) =
            ("o---".repeat(gap + 5) + "o", "o   ".repeat(gap + 5) + "o", "    ".repeat(gap));
        let row = |west, east| format!("|{west}|{floor}{east}|");
        let rows = [
            row("     G     ", " G   / "),
            row(" S         ", "       "),
            row("           ", " S     "),
        ];
        maze("spoon: yes", &format!("{rim}\n{}\n{rim}", rows.join(&format!("\n{posts}\n"))))
    };
    for level in Level::ALL {
        let soonest = (0..SEEDS).filter_map(|seed| ticks_to_notice(&halves(0), level, seed)).min();
        let late = usize::from(level.temper().late);
        assert!(soonest.is_some_and(|it| (late..late + 40).contains(&it)), "{level:?} {soonest:?}");
    }
    assert!((0..SEEDS).all(|seed| ticks_to_notice(&halves(6), Level::Hard, seed).is_none()));
}

#[test]
fn each_level_beats_the_one_below_under_every_rule() {
    for levels in [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]] {
        let wins = Rule::ALL.map(|rule| {
            let won = (0..6).filter(|&seed| {
                let mut world = Box::new(World::new(
                    &ARENAS[4 + seed as usize].maze(),
                    Setup { seed, ..Setup::versus(rule, 2) },
                ));
                Rivals::new([levels[0], levels[1], levels[1], levels[1]], seed).play(&mut world);
                world.place_of(0) == 0
            });
            won.count()
        });
        assert!(
            wins.iter().all(|&it| it >= 3) && wins.iter().sum::<usize>() >= 17,
            "{levels:?} {wins:?}"
        );
    }
}

#[test]
fn rivals_finish_the_released_arenas_before_the_clock() {
    for arena in &ARENAS[..4] {
        let mut world = Box::new(World::new(&arena.maze(), Setup::versus(Rule::Classic, 4)));
        Rivals::new([Level::Normal; 4], 0).play(&mut world);
        assert!(
            matches!(world.outcome(), Some(Outcome::RoundOver { .. })) && world.clock().left > 0,
            "{}",
            arena.name
        );
    }
}

#[test]
fn a_trial_tells_a_good_start_from_a_good_seat() {
    let drawing = "o---o---o---o---o---o---o
                   | S   G                 |
                   o---o---o---o---o---o   o
                   | S                     |
                   o---o---o---o---o---o---o";
    let (maze, mut world, mut trial) = (maze("", drawing), Box::new(World::empty()), Trial::new(2));
    (0..4).for_each(|_| trial.play(&maze, Terms::default(), &mut world));
    let starts = [(Position::new(0, 0), 100.0), (Position::new(0, 1), 0.0)];
    assert_eq!(trial.start_shares().collect::<Vec<_>>(), starts);
    assert_eq!(trial.seat_shares().collect::<Vec<_>>(), [50.0; 2]);
}
