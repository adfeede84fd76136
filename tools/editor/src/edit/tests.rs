use maze::{Edge, Floor, Kind, Link, Side, Thing};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const ROOM: &str = "\
o---o---o---o
| S         |
o   o   o   o
|         G |
o---o---o---o
";

/// As people type: a title, comments everywhere, an indent, other posts, and a mark off its centre.
const TYPED: &str = "\
# above
The Cellar
time limit: 90

  +---+---+---+
  |s          |
# between
  +   +   +   +
  |         G |
  +---+---+---+
# below
";

fn after(text: &str, edit: Edit) -> Answer<String> {
    apply(&Source { text: text.into(), name: "test".into() }, &edit)
}

fn at(x: i32, y: i32, kind: Kind) -> Placed {
    Placed::new((Spot { x, y }, kind))
}

fn painting(mark: Placed, symmetry: Symmetry) -> Edit {
    Edit::Paint { marks: vec![mark], joins: false, symmetry }
}

fn clicking(mark: Placed) -> Edit {
    Edit::Click { mark, symmetry: Symmetry::None }
}

fn setting(key: &str, value: &str) -> Edit {
    Edit::Set { key: key.into(), value: value.into() }
}

const WALL: Kind = Kind::Edge(Edge::Wall);
const FLAKE: Kind = Kind::Thing(Thing::Flake);
const WHOLE_ROOM: Area = Area { from: Spot { x: 0, y: 0 }, to: Spot { x: 6, y: 4 } };

#[test]
fn a_stroke_changes_only_its_own_characters() {
    let typed = TYPED.replace("G |", "G?|");
    let drawn = after(&typed, painting(at(3, 2, WALL), Symmetry::None));
    assert_eq!(drawn.unwrap(), typed.replace("+   +   +   +", "+   +---+   +"));
}

#[test]
fn a_click_puts_a_mark_down_and_then_turns_it_or_takes_it_up() {
    let flake = after(ROOM, clicking(at(3, 1, FLAKE))).unwrap();
    assert_eq!(flake, ROOM.replace("S      ", "S   F  "));
    assert_eq!(after(&flake, clicking(at(3, 1, FLAKE))).unwrap(), ROOM);

    let popper = clicking(at(3, 1, Kind::Thing(Thing::Popper(Side::West))));
    let twice = after(&after(ROOM, popper.clone()).unwrap(), popper).unwrap();
    assert_eq!(twice, ROOM.replace("S      ", "S  U^  "));
}

#[test]
fn the_outer_wall_stays_a_wall() {
    let erase = Edit::Erase { spots: vec![Spot { x: 1, y: 0 }], symmetry: Symmetry::None };
    assert_eq!(after(&ROOM.replacen("---", "===", 1), erase).unwrap(), ROOM);
    let refusal = after(ROOM, clicking(at(1, 0, Kind::Edge(Edge::Hedge))));
    assert_eq!(refusal.unwrap_err(), "the outer wall cannot have a hedge");
    assert_eq!(after(&ROOM.replace("G |", "G"), clicking(at(6, 3, WALL))).unwrap(), ROOM);
}

#[test]
fn things_share_a_cell_until_it_is_full() {
    let join =
        || Edit::Paint { marks: vec![at(1, 1, FLAKE)], joins: true, symmetry: Symmetry::None };
    let full = after(&after(ROOM, join()).unwrap(), join()).unwrap();
    assert_eq!(full, ROOM.replace(" S ", "SFF"));
    assert!(after(&full, join()).unwrap_err().contains("full"));
}

#[test]
fn symmetry_turns_facings_and_slants_with_their_places() {
    let bare = ROOM.replace(['S', 'G'], " ");
    let rows = |kind, symmetry| {
        let text = after(&bare, painting(at(1, 1, kind), symmetry)).unwrap();
        [1, 3].map(|row| text.lines().nth(row).unwrap().to_owned())
    };
    let belt = Kind::Floor(Floor::Conveyor(Side::East));
    assert_eq!(rows(belt, Symmetry::FourWay), ["| >       < |", "| >       < |"]);
    assert_eq!(rows(belt, Symmetry::Turning), ["| >         |", "|         < |"]);
    let mirror = Kind::Thing(Thing::RisingMirror);
    assert_eq!(rows(mirror, Symmetry::FourWay), [r"| /       \ |", r"| \       / |"]);

    let square = "o---o---o\n|       |\no   o   o\n|       |\no---o---o\n";
    let turned = after(square, painting(at(1, 1, belt), Symmetry::Turning)).unwrap();
    assert_eq!(turned, "o---o---o\n| >   v |\no   o   o\n| ^   < |\no---o---o\n");
}

#[test]
fn a_new_link_takes_a_free_digit_and_an_old_switch_keeps_its_own() {
    let switch = Kind::Floor(Floor::HeldSwitch(Link::FIRST));
    let link = |text: &str, mark, x, y| {
        after(text, Edit::Link { mark, to: Spot { x, y }, symmetry: Symmetry::None }).unwrap()
    };
    let text = link(ROOM, at(3, 1, switch), 4, 1);
    let text = link(&text, at(1, 3, switch), 1, 2);
    let text = link(&text, at(4, 3, Kind::Edge(Edge::Door(Link::FIRST))), 1, 3);
    assert_eq!(text, "o---o---o---o\n| S  H1 1   |\no-2-o   o   o\n|H2     2 G |\no---o---o---o\n");
}

#[test]
fn an_area_is_mirrored_whole_and_refused_where_it_would_not_fit() {
    let walled = ROOM.replace("S      ", "S !    ");
    let flip = |flip| after(&walled, Edit::Flip { area: WHOLE_ROOM, flip });
    let mirrored = "o---o---o---o\n|       ! S |\no   o   o   o\n| G         |\no---o---o---o\n";
    assert_eq!(flip(Flip::LeftRight).unwrap(), mirrored);
    assert!(flip(Flip::Clockwise).unwrap_err().contains("not fit"));
}

#[test]
fn resizing_keeps_comments_in_their_places() {
    let margins = Margins { west: 1, north: 1, ..Margins::default() };
    let grown = after(TYPED, Edit::Resize(margins)).unwrap();
    let drawing = "  +---+---+---+---+\n  |               |\n  +   +   +   +   +\n  |    s          |\n# between\n";
    assert!(grown.contains(drawing), "{grown}");
    let margins = Margins { west: -1, north: -1, ..Margins::default() };
    assert_eq!(after(&grown, Edit::Resize(margins)).unwrap(), TYPED);
    assert!(after(TYPED, Edit::Resize(margins)).unwrap_err().contains("2x1"));
}

#[test]
fn a_setting_takes_the_place_of_its_own_line_however_that_was_written() {
    let set = |key, value| after(TYPED, setting(key, value));
    assert_eq!(set("time", "2:00").unwrap(), TYPED.replace("time limit: 90", "time: 2:00"));
    assert_eq!(set("time", "").unwrap(), TYPED.replace("time limit: 90\n", ""));
    assert_eq!(set("name", "Attic").unwrap(), TYPED.replace("The Cellar", "name: Attic"));
    assert_eq!(set("hint", "a\nb").unwrap(), TYPED.replace("90\n", "90\nhint: a b\n"));
    assert!(set("time", "soon").is_err());
    let faulty = format!("time: soon\n{ROOM}");
    assert_eq!(after(&faulty, setting("time", "9")).unwrap(), format!("time: 9\n{ROOM}"));
}

#[test]
fn a_drawing_that_is_out_of_line_is_not_drawn_in() {
    let refusal = after(&ROOM.replace("| S  ", "  | S"), clicking(at(3, 1, FLAKE)));
    assert!(refusal.unwrap_err().starts_with("line 2 "));
}

fn edits() -> impl Strategy<Value = Edit> {
    let spot = || (-1..10, -1..8).prop_map(|(x, y)| Spot { x, y });
    let mark =
        || (spot(), prop::sample::select(Kind::all().collect::<Vec<_>>())).prop_map(Placed::new);
    let symmetry =
        || prop::sample::select(vec![Symmetry::None, Symmetry::FourWay, Symmetry::Turning]);
    let area = || (spot(), spot()).prop_map(|(from, to)| Area { from, to });
    prop_oneof![
        (mark(), symmetry()).prop_map(|(mark, symmetry)| Edit::Click { mark, symmetry }),
        (mark(), symmetry()).prop_map(|(mark, symmetry)| painting(mark, symmetry)),
        (mark(), spot(), symmetry()).prop_map(|(mark, to, symmetry)| Edit::Link {
            mark,
            to,
            symmetry
        }),
        (spot(), symmetry())
            .prop_map(|(spot, symmetry)| Edit::Erase { spots: vec![spot], symmetry }),
        (area(), mark())
            .prop_map(|(area, mark)| Edit::Replace { areas: vec![area], marks: vec![mark] }),
        area().prop_map(|area| Edit::Flip { area, flip: Flip::Clockwise }),
        (-1..2i8, -1..2i8, -1..2i8, -1..2i8).prop_map(|(west, north, east, south)| Edit::Resize(
            Margins { west, north, east, south }
        )),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_edits_lose_a_line_round_the_drawing_or_spoil_its_form(edits in prop::collection::vec(edits(), 12)) {
        let around = |text: &str| text.lines().filter(|line| !line.starts_with("  ")).collect::<String>();
        let mut text = TYPED.to_owned();
        for edit in edits {
            text = after(&text, edit).unwrap_or(text);
            prop_assert_eq!(around(&text), around(TYPED));
            // Writing the maze out afresh mends any fault of form, and so would have fewer.
            let draft = maker::check(text.as_bytes(), "test");
            let afresh = maker::check(maze::text::write(&draft.maze.unwrap()).as_bytes(), "test");
            prop_assert_eq!(draft.faults.len(), afresh.faults.len(), "{}", text);
        }
    }

    #[test]
    fn a_damaged_text_is_edited_or_refused_and_keeps_its_comments(
        damage in prop::collection::vec((34..TYPED.len() - 10, prop::sample::select(vec!["", " ", "\n", "\t", "é", "|", "+"])), 1..4),
        edit in edits(),
    ) {
        let mut characters: Vec<_> = TYPED.chars().map(String::from).collect();
        damage.into_iter().for_each(|(index, other)| characters[index] = other.into());
        let text = characters.concat();
        let comments = |text: &str| text.lines().filter(|line| line.trim_start().starts_with('#')).collect::<String>();
        if let Ok(edited) = after(&text, edit) {
            prop_assert_eq!(comments(&edited), comments(&text));
        }
    }
}
