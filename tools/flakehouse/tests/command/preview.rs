//! `flakehouse preview`

use tiny_skia::Pixmap;

use crate::{Folder, RING};

/// Where the map's north-west corner is, and how large a grid is, in a small maze with no hint.
const CORNER: (f32, f32) = (62.0, 140.0);
const GRID: f32 = 110.0;

/// The picture's colour at a place measured in grids.
fn picture_of(maze: &str) -> impl Fn(f32, f32) -> [u8; 3] + use<> {
    let folder = Folder::new();
    folder.write("maze.txt", maze);
    folder.run("preview maze.txt -o maze.png").succeeds();
    let picture = Pixmap::decode_png(&folder.read("maze.png")).unwrap();
    move |across, down| {
        let pixel = picture
            .pixel((CORNER.0 + across * GRID) as u32, (CORNER.1 + down * GRID) as u32)
            .unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }
}

#[test]
fn it_draws_walls_route_and_zones() {
    let colour = picture_of(RING);
    let (wall, route) = ([0x2b, 0x27, 0x33], [0x1f, 0x9d, 0x55]);
    assert_eq!([colour(0.5, 1.0), colour(3.0, 0.3)], [wall; 2]);
    assert_eq!([colour(2.0, 0.5), colour(2.5, 1.0), colour(1.5, 1.5)], [route; 3]);
    assert_eq!(colour(1.5, 1.04), [0x12, 0x92, 0xd6], "the mirror");
    assert_eq!(colour(0.85, 0.2), colour(1.8, 1.8), "one zone");
    assert_ne!(colour(1.8, 1.8), colour(2.2, 1.8), "two zones");
}

#[test]
fn a_wall_ends_a_turrets_range_and_not_a_fortresss() {
    let peace = picture_of(RING);
    let places = [(2.2, 0.75), (1.5, 1.2), (2.85, 0.2)];
    let covered = |gun| {
        let colour = picture_of(&RING.replace('F', gun));
        places.map(|(across, down)| colour(across, down) != peace(across, down))
    };
    assert_eq!(covered("T"), [true, false, false]);
    assert_eq!(covered("A"), [true, true, false]);
}

#[test]
fn the_largest_maze_is_drawn() {
    let folder = Folder::new();
    folder.run("new --size 32 --difficulty 10 --seed 1 -o large.txt").succeeds();
    folder.run("preview large.txt -o large.png").succeeds();
    assert!(Pixmap::decode_png(&folder.read("large.png")).unwrap().height() > 32 * 44);
}

#[test]
fn a_faulty_maze_is_drawn_with_its_faults_and_a_good_one_is_not_written_over() {
    let folder = Folder::new();
    folder.write("bad.txt", RING.replace('S', " ").replace('F', "?"));
    folder.write("none.txt", "name: Soon");
    folder.run("preview none.txt -o none.png").fails_saying("no maze drawing");
    folder.run("preview bad.txt -o bad.png").fails_saying("bad.txt:2:1: no start");
    let picture = Pixmap::decode_png(&folder.read("bad.png")).unwrap();
    // The two faults' lines have moved the map down, and the second has a ring round its cell.
    let ring = picture
        .pixel((CORNER.0 + 1.07 * GRID) as u32, (CORNER.1 + 52.0 + 0.5 * GRID) as u32)
        .unwrap();
    assert_eq!([ring.red(), ring.green(), ring.blue()], [0xd0, 0x18, 0x18]);
    folder.run("preview ring.txt -o ./ring.txt").fails_saying("is a maze file");
    assert_eq!((folder.read("ring.txt"), folder.file_count()), (RING.as_bytes().to_vec(), 5));
}

#[test]
fn each_toy_has_the_colour_of_its_row() {
    let colour = picture_of(
        "o---o---o---o---o\n| S   L1  >   Dv|\no-1-o---o---o---o\n| G             |\no---o---o---o---o",
    );
    let (door, belt, shield) = ([0xe0, 0x65, 0x1a], [0xc9, 0x8a, 0x00], [0x1f, 0x5f, 0xc4]);
    for (left, top, wanted) in
        [(0.0, 0.9, door), (1.1, 0.0, door), (2.1, 0.0, belt), (3.1, 0.0, shield)]
    {
        let places = (0..80 * 80)
            .map(|at| (left + (at % 80) as f32 / 100.0, top + (at / 80) as f32 / 100.0));
        assert!(places.filter(|&(x, y)| colour(x, y) == wanted).count() > 20, "{left}, {top}");
    }
}
