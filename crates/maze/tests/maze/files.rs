//! Good files, in every form in which people save and type them.

use maze::text::{self, MAX_FILE_BYTES};
use maze::{Aim, Census, Edge, GoalRule, Maze, Position, Side, Theme, Thing};
use proptest::prelude::*;

use crate::{SAMPLE, drawing, parse, sample, seeded};

#[test]
fn reads_every_setting_wall_and_mark() {
    let maze = sample();
    let settings = &maze.settings;
    assert_eq!(
        [settings.name.as_str(), &settings.author, &settings.hint],
        ["First Bite", "Flakehouse", "Mind the turret."]
    );
    assert_eq!((settings.time, settings.par), (Some(61), Some(20)));
    assert_eq!(
        (settings.theme, settings.aim, settings.goal),
        (Theme::Garden, Aim::Lanes, GoalRule::Flakes)
    );
    assert_eq!((maze.width(), maze.height(), maze.fewest_moves()), (4, 3, Some(5)));
    let census =
        Census { starts: 1, goals: 1, flakes: 1, guns: 3, troopers: 23, ..Census::default() };
    assert_eq!(maze.census(), census);
    let crowd = Position::new(2, 1);
    assert_eq!(
        Side::ALL.map(|side| maze.edge(crowd, side)),
        [Edge::Mirror, Edge::Open, Edge::Open, Edge::Mirror]
    );
    assert_eq!(maze.cell(Position::new(2, 2)).troopers(), 18);
    assert_eq!(maze.places_of(Thing::Goal).collect::<Vec<_>>(), [Position::new(3, 0)]);
    assert_eq!(text::write(&maze), SAMPLE.replace("time: 61", "time: 1:01"));
}

#[test]
fn every_way_of_saving_gives_the_same_maze() {
    let each_line = |change: fn(&str) -> String| SAMPLE.lines().map(change).collect::<String>();
    let forms = [
        ("CRLF", SAMPLE.replace('\n', "\r\n")),
        ("CR", SAMPLE.replace('\n', "\r")),
        ("byte-order mark", format!("\u{feff}{SAMPLE}")),
        ("no last newline", SAMPLE.trim_end().into()),
        ("blank lines", each_line(|line| format!("\n{line}\n  \n"))),
        ("trailing spaces", each_line(|line| format!("{line}  \t\n"))),
        ("indented", each_line(|line| format!("   {line}\n"))),
        ("indented with tabs", each_line(|line| format!("\t{line}\n"))),
        ("comments", each_line(|line| format!("{line}\n  # time: 5 |\n"))),
        ("a title", format!("Stage 1: a title\n================\n{SAMPLE}")),
        ("notes below", format!("{SAMPLE}\nSource: a photo\nby Jo\n")),
        ("capital keys", SAMPLE.replace("name:", "NAME :").replace("aim: lanes", "Aim:LANES")),
        ("small things", SAMPLE.replace(drawing(), &drawing().to_lowercase())),
        ("capital posts", SAMPLE.replace(drawing(), &drawing().to_uppercase())),
        ("plus posts", SAMPLE.replace(drawing(), &drawing().replace('o', "+"))),
        (
            "off centre",
            SAMPLE.replace("| F |", "|F  |").replace("| S ", "|  S").replace(" 5 ", "05 "),
        ),
        ("no-break spaces", SAMPLE.replace(' ', "\u{a0}")),
        ("minutes", SAMPLE.replace("61", "01:01")),
        ("exactly 1 MiB", SAMPLE.to_owned() + &"\n".repeat(MAX_FILE_BYTES - SAMPLE.len())),
    ];
    for (form, text) in forms {
        assert_eq!(parse(&text), Ok(sample()), "{form}");
    }
    let wide: Vec<u8> =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(text::parse(&wide, ""), Ok(sample()), "UTF-16");
}

#[test]
fn the_name_is_the_setting_or_the_title_or_the_files() {
    let name = |heading: &str| parse(&format!("{heading}\n{}", drawing())).unwrap().settings.name;
    assert_eq!(name("A Title\nname: Set"), "Set");
    assert_eq!(name("name:\n  A   Title "), "A Title");
    assert_eq!(name("# only a comment"), "from-file");
    for title in [
        "O-Ring",
        "o",
        "Time Trial",
        "Goal Rush",
        "+++ Loop +++",
        "One-two-three",
        "Name That Maze",
        "!!!Boo!!!",
    ] {
        assert_eq!(name(title), title);
    }
    assert_eq!(text::parse(drawing().as_bytes(), "\n").unwrap().settings.name, "Unnamed");
}

#[test]
fn a_name_is_spelled_in_the_roms_font() {
    let name = |text: &str| parse(&format!("name: {text}\n{}", drawing())).unwrap().settings.name;
    assert_eq!(name("Crème “Brûlée” – ß"), "Creme \"Brulee\" - ss");
    assert_eq!(name("Лабиринт"), "Labirint");
    assert_eq!(name("a\u{1b}[2J\u{7}b\tc"), "a [2J b c");
    assert_eq!(name("$(x) `y` <b> %s #1: {}"), "$(x) `y` <b> %s #1: {}");
    assert_eq!(name(&"x".repeat(32)), "x".repeat(32).as_str());
    assert_eq!(name(&"é".repeat(33)), format!("{}...", "e".repeat(29)).as_str());
}

#[test]
fn the_clock_is_61_hundredths_a_grid_and_at_least_61_seconds() {
    let clock = |width, height| Maze::new(width, height).unwrap().seconds();
    assert_eq!([clock(2, 2), clock(10, 10), clock(16, 16), clock(32, 32)], [61, 61, 157, 625]);
    assert_eq!(parse(&format!("time: 59:59\n{}", drawing())).unwrap().seconds(), 3599);
}

#[test]
fn a_block_of_goals_is_reached_when_one_of_them_is() {
    let maze = parse("o---o---o\n| G | G |\no   o---o\n| S     |\no---o---o").unwrap();
    assert_eq!(maze.fewest_moves(), Some(1));
}

#[test]
fn a_maze_may_be_all_mirrors() {
    let maze = parse(&drawing().replace('-', "=").replace('|', "!")).unwrap();
    assert!(maze.edges().places().all(|(position, side)| maze.edge(position, side) != Edge::Wall));
}

/// What a slip of the hand might put anywhere in a file.
fn slip() -> impl Strategy<Value = String> {
    prop_oneof![4 => "[-=|!o+ SGFTABsg0-9:#\t\r\n]{0,2}", 1 => "(?s).{0,3}"]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_edit_gives_a_maze_that_round_trips_or_a_printable_fault(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, slip()), 1..4),
    ) {
        let mut characters: Vec<char> = SAMPLE.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() - removed);
            characters.splice(start..start + removed, added.chars());
        }
        let file: String = characters.into_iter().collect();
        match parse(&file) {
            Ok(maze) => {
                prop_assert_eq!(Maze::from_bytes(&maze.to_bytes()), Ok(maze.clone()));
                prop_assert_eq!(parse(&text::write(&maze)), Ok(maze));
            }
            Err(fault) => {
                let lines = file.replace("\r\n", "\n");
                prop_assert_eq!(lines.split(['\r', '\n']).nth(fault.line - 1), Some(fault.row.as_str()));
                prop_assert!(fault.report("x".as_ref()).chars().all(|found| found == '\n' || !found.is_control()));
            }
        }
    }

    #[test]
    fn noise_is_refused(bytes in prop::collection::vec(any::<u8>(), 0..200), scraps in "([o|!] ?|---|===|   |\n|\t| S | G ){0,24}") {
        prop_assert!(text::parse(&bytes, "").is_err());
        prop_assert!(parse(&scraps).is_err());
    }
}

#[test]
fn a_mirror_exchanges_east_and_west_in_everything() {
    let read = |rows: [&str; 3]| {
        let text = format!("o---o---o---o\n{}\no---o---o---o", rows.join("\n"));
        maze::text::parse(text.as_bytes(), "").unwrap()
    };
    let maze = read(["! S   >   / |", "o   o===o   o", "| D<| ^   G |"]);
    let image = read(["| \\   <   S !", "o   o===o   o", "| G   ^ | D>|"]);
    assert_eq!([maze.mirrored(), image.mirrored()], [image.clone(), maze.clone()]);
}
