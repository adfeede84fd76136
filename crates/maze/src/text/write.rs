//! A maze as the text of a maze file.

use std::format;
use std::string::String;

use super::LETTERS;
use crate::{Edge, Mark, Maze, Position, Settings, Side};

/// A file that reads back as the same maze. Settings that the maze does not have are left out.
pub fn write(maze: &Maze) -> String {
    let Settings { name, author, hint, time, par, theme, aim, goal } = &maze.settings;
    let [time, par] =
        [time, par].map(|seconds| seconds.map(minutes_and_seconds).unwrap_or_default());
    let settings = [
        ("name", name.as_str()),
        ("author", author),
        ("hint", hint),
        ("time", &time),
        ("par", &par),
        ("theme", theme.word()),
        ("aim", aim.word()),
        ("goal", goal.word()),
    ];
    let mut text = String::new();
    text.extend(
        settings
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(key, value)| format!("{key}: {value}\n")),
    );
    text.push('\n');
    text += &posts(maze, 0, Side::North);
    for row in 0..maze.height() {
        text += &cells(maze, row);
        text += &posts(maze, row, Side::South);
    }
    text
}

/// A time as files and messages write it: 61 is `1:01`.
pub fn minutes_and_seconds(seconds: u16) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn posts(maze: &Maze, row: u8, side: Side) -> String {
    let spans =
        (0..maze.width()).map(|column| match maze.cell(Position::new(column, row)).edge(side) {
            Edge::Open => "o   ",
            Edge::Wall => "o---",
            Edge::Mirror => "o===",
        });
    spans.chain(["o\n"]).collect()
}

fn cells(maze: &Maze, row: u8) -> String {
    let upright = |column, side| match maze.cell(Position::new(column, row)).edge(side) {
        Edge::Open => ' ',
        Edge::Wall => '|',
        Edge::Mirror => '!',
    };
    let cell = |column| {
        let marks: String =
            maze.cell(Position::new(column, row)).marks().filter_map(letter).collect();
        format!("{marks:^3}{}", upright(column, Side::East))
    };
    format!("{}{}\n", upright(0, Side::West), (0..maze.width()).map(cell).collect::<String>())
}

fn letter(mark: Mark) -> Option<char> {
    match mark {
        Mark::Troopers(count) => char::from_digit(count.into(), 10),
        _ => LETTERS.iter().find(|&&(_, known)| known == mark).map(|&(letter, _)| letter),
    }
}
