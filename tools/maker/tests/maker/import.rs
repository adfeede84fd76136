//! Other notations, at any size.

use maker::{check, import, notation_of};
use maze::{Edge, Maze, Position, Thing};
use proptest::prelude::*;

use crate::notations::*;
use crate::{parse, seeded};

fn walls(maze: &Maze) -> Vec<bool> {
    maze.edges().places().map(|(cell, side)| maze.edge(cell, side) != Edge::Open).collect()
}

/// The maze, and the notes.
#[track_caller]
fn imported(file: impl AsRef<[u8]>) -> (Maze, String) {
    let found = import(file.as_ref(), "from-file.x").unwrap();
    (parse(&found.text), found.notes.join("\n"))
}

fn ends(maze: &Maze) -> [Vec<(u8, u8)>; 2] {
    [Thing::Start, Thing::Goal].map(|it| maze.places_of(it).map(|it| (it.column, it.row)).collect())
}

fn every_notation(maze: &Maze) -> Vec<(&'static str, Vec<u8>)> {
    let texts = [
        ("blocks", blocks(maze, [" ", "#"], (1, 1))),
        ("blocks", blocks(maze, [".", "#"], (3, 1))),
        ("blocks", blocks(maze, ["  ", "██"], (1, 1))),
        ("blocks", blocks(maze, [" ", "X"], (2, 2))),
        ("blocks", blocks(maze, ["⬜", "⬛"], (1, 1))),
        ("blocks", blocks(maze, ["0", "1"], (1, 1))),
        ("blocks", table(maze, [".", "#"], " ")),
        ("CSV", table(maze, ["0", "1"], ",")),
        ("CSV", table(maze, ["1,0", "0.00E+00"], ";")),
        ("CSV", table(maze, ["", "\"x\""], "\t")),
        ("CSV", sums(maze)),
        ("another width", posts(maze, "+", (1, 1))),
        ("another width", posts(maze, "+", (2, 1))),
        ("another width", posts(maze, "o", (5, 2))),
        ("other posts", posts(maze, "*", (3, 1))),
        ("box-drawing", boxes(maze, (3, 1))),
        ("box-drawing", boxes(maze, (1, 0))),
        ("box-drawing", boxes(maze, (0, 0))),
        ("underscores", underscores(maze, " ", 1)),
        ("underscores", underscores(maze, ".", 2)),
        (".num", num(maze)),
    ];
    let pictures = [
        picture(maze, (2.0, 1.0, 0.0), true),
        picture(maze, (6.0, 3.0, 4.0), false),
        picture(maze, (10.0, 1.0, 5.0), true),
        picture(maze, (12.7, 2.3, 3.4), true),
    ];
    let texts = texts.into_iter().map(|(name, text)| (name, text.into_bytes()));
    texts.chain([(".maz", maz(maze))]).chain(pictures.map(|it| ("picture", it))).collect()
}

#[test]
fn every_notation_gives_back_the_walls_at_any_size_and_check_names_it() {
    let mut wrong = Vec::new();
    for (seed, (width, height)) in
        (0..).zip([(3, 2), (2, 5), (4, 4), (6, 6), (9, 4), (16, 16), (32, 31)])
    {
        let maze = maze::generate(width, height, seed, 0);
        for (nth, (name, file)) in every_notation(&maze).into_iter().enumerate() {
            let found = import(&file, "x")
                .map(|it| (it.notation, check(it.text.as_bytes(), "").maze.map(|it| walls(&it))));
            let faults = check(&file, "").faults;
            let is_named = matches!(&faults[..], [it] if it.cause.contains(name) && it.cause.contains("flakehouse import"));
            if !(is_named
                && matches!(&found, Ok((it, Some(found))) if it.contains(name) && *found == walls(&maze)))
            {
                let found = found.map(|it| (it.0, it.1 == Some(walls(&maze))));
                wrong.push(format!(
                    "{width}x{height} {nth} {name}: {found:?} {:?}",
                    faults.first().map(|it| &it.cause)
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn light_walls_as_wide_as_their_corridors_are_not_taken_for_them() {
    let maze = maze::generate(9, 8, 3, 0);
    for (margin, is_dark) in [(0.0, false), (3.0, false), (3.0, true)] {
        assert_eq!(
            walls(&imported(picture(&maze, (6.0, 3.0, margin), is_dark)).0),
            walls(&maze),
            "{margin}"
        );
    }
}

#[test]
fn marks_for_the_start_and_the_goal_are_kept_under_any_usual_name() {
    let wanted = parse(
        "name: from-file\no---o---o---o\n| S |       |\no   o   o   o\n|       | G |\no---o---o---o",
    );
    for file in [
        "#######\n#S#   #\n# # # #\n#   #G#\n#######\n",
        "  #######\r\n  #A#   #\r\n  #*#*# #\r\n  #***#B#\r\n  #######",
        "┌───┬───────┐\n│ S │       │\n│   ╵   ╷   │\n│       │ G │\n└───────┴───┘\n",
        "+--+--+--+\n|s |     |\n+  +  +  +\n|     | E|\n+--+--+--+\n",
        "+   +---+---+\n| S |       |\n+   +   +   +\n|       | G |\n+---+---+   +\n",
        "# #####\n# #   #\n# # # #\n#   #  \n#######\n",
        " _ _ _\n  |   |\n|_ _|_ \n",
        "1,1,1,1,1,1,1\n1,2,1,0,0,0,1\n1,0,1,0,1,0,1\n1,0,0,0,1,3,1\n1,1,1,1,1,1,1\n",
        "[1,S,1,1,1,1,1],\n[1,0,1,0,0,0,1],\n[1,0,1,0,1,0,1],\n[1,0,0,0,1,0,1],\n[1,1,1,1,1,end,1]\n",
    ] {
        assert_eq!(maze::text::write(&imported(file).0), maze::text::write(&wanted), "{file}");
        assert!(
            check(file.as_bytes(), "").faults.iter().any(|it| it.cause.contains("import")),
            "{file}"
        );
    }
}

#[test]
fn each_choice_and_each_mark_that_is_left_out_is_noted() {
    let (_, notes) = imported("# #####\n#*#   #\n#*#*# #\n#***#B#\n#######");
    let wanted = "'B' is taken for the goal\nleft out the marks '*' (6 times)\n\
        no start is marked, so it is the entrance in column 1, row 1\nclosed 1 gap in the outer wall";
    assert_eq!(notes, wanted);

    let (maze, notes) = imported(maz(&maze::generate(16, 16, 1, 0)));
    assert_eq!(ends(&maze), [vec![(0, 15)], vec![(7, 7), (8, 7), (7, 8), (8, 8)]]);
    assert!(notes.contains("south-west corner") && notes.contains("the centre"), "{notes}");
    assert_eq!(ends(&imported(num(&maze::generate(5, 3, 1, 0))).0)[1], [(2, 1)]);
}

#[test]
fn blocks_that_are_on_no_grid_become_a_cell_each() {
    let (maze, notes) = imported("######\n#S  ##\n##   #\n#G  ##\n######");
    assert_eq!((maze.width(), maze.height(), maze.fewest_moves()), (4, 3, Some(4)));
    assert_eq!(maze.exits(Position::new(0, 1)).count(), 0);
    assert!(notes.contains("each block is a cell"));
}

#[test]
fn settings_notes_and_our_own_marks_survive() {
    let file = "# Mine\nThe Cellar\ntime: 90\nsize: 3x2\n\
        o   o===o---o\n| S 1 T5  J<|\no   o...o%%%o\n| L1    ! G |\no---o---o---o\nFrom a book\n";
    let text = import(file.as_bytes(), "").unwrap().text;
    assert!(
        text.starts_with("# Mine\nThe Cellar\ntime: 90\n# size: 3x2\n\n")
            && text.ends_with("o\n# From a book\n"),
        "{text}"
    );
    assert_eq!(parse(&text), parse(&file.replacen("o   o", "o---o", 1).replace("size: 3x2\n", "")));
}

#[test]
fn what_cannot_be_imported_is_refused_with_its_cause() {
    let large =
        format!("{0}\n{1}{0}\n", "#".repeat(81), format!("#{}\n", " #".repeat(40)).repeat(5));
    let whole = picture(&maze::generate(4, 4, 1, 0), (8.0, 2.0, 2.0), true);
    for (file, cause) in [
        (&b""[..], "the file is empty"),
        (b"{\\rtf1 o---o---o}", "rich text"),
        (b"PK\x03\x04", "ZIP"),
        (b"name,age\nJo,31\nAl,45\n", "no maze was found"),
        (b"# Notes\n- one\n- two\n", "no maze was found"),
        (large.as_bytes(), "the maze is 40x3 grids"),
        (b"+--+--+\n|  |  |\n+  +  +\n|   |  |\n+--+--+", "ragged"),
        (
            b"0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 0 1 1 0\n1 1 1 0 0 0\n2 1 1 1 0 0\n",
            "the cell 2 0 has no line",
        ),
        (&whole[..whole.len() / 2], "damaged or cut short"),
        (b"+-+-+\n|   |\n+ +-+\n|   |\n+-+ +\n|   | the end\n+-+-+", "line 6 has words"),
        (b"1,1,1,1,1\n1,0,0,0,1\n1,0,#N/A,0,1\n1,0,0,0,1\n1,1,1,1,1", "line 3 has the field"),
        (b"FLAKEHS2", "it is a save"),
    ] {
        let refusal = import(file, "x").expect_err(cause);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_faulty_maze_of_ours_is_not_called_another_notation() {
    let good = "o---o---o\n| S     |\no   o   o\n|     G |\no---o---o";
    for (old, new) in [
        ("| S ", "| S  "),
        ("G", "?"),
        ("|     G", "| |   G"),
        ("o   o   o\n", ""),
        ("G |", "G │"),
        ("---", "—"),
        ("|     G |\n", ""),
    ] {
        let file = good.replace(old, new);
        assert!(
            check(file.as_bytes(), "").faults.iter().all(|it| !it.cause.contains("import")),
            "{file}"
        );
    }
    assert_eq!(notation_of(good.as_bytes()), None);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_file_gives_a_refusal_or_a_file_that_draws_a_maze(
        nth in 0..26usize,
        changes in prop::collection::vec((any::<usize>(), 0..6usize, "[-#|+_ ,01S\n─│]{0,2}"), 1..5),
    ) {
        static FILES: std::sync::LazyLock<Vec<(&str, Vec<u8>)>> =
            std::sync::LazyLock::new(|| every_notation(&maze::generate(3, 3, 5, 0)));
        let mut file = FILES[nth].1.clone();
        for (place, removed, added) in changes {
            let start = place % (file.len() + 1);
            file.splice(start..file.len().min(start + removed), added.bytes());
        }
        let draft = check(&file, "");
        prop_assert!(draft.maze.is_some() || !draft.faults.is_empty());
        if let Ok(imported) = import(&file, "x") {
            prop_assert!(check(imported.text.as_bytes(), "").maze.is_some(), "{}", imported.text);
        }
    }
}

#[test]
fn a_matrix_with_no_outer_wall_has_a_cell_for_each_number() {
    let drawing = "o---o---o---o---o
                   | S |   |       |
                   o   o---o   o   o
                   |               |
                   o---o---o   o   o
                   |   |   |     G |
                   o---o---o---o---o";
    let expected = parse(&drawing.lines().map(str::trim).collect::<Vec<_>>().join("\n"));
    for file in [
        "S 1 0 0\n0 0 0 0\n1 1 0 E",
        "Cellar,,,\nS,1,0,0\n0,0,0,0\n1,1,0,E\n",
        "[[S, 1, 0, 0],\n [0, 0, 0, 0],\n [1, 1, 0, G]]",
    ] {
        let (maze, notes) = imported(file);
        assert_eq!((walls(&maze), ends(&maze)), (walls(&expected), ends(&expected)), "{file}");
        assert!(notes.contains("no outer wall") && !maze.settings.name.contains(','), "{notes}");
    }
}
