//! A maze as the text of a maze file.

use std::format;
use std::string::String;

use super::marks;
use super::values::{KEYS, keys, value_of};
use crate::{Kind, Maze, Position, Settings, Side};

/// A file that reads back as the same maze. Settings that the maze does not have are left out.
pub fn write(maze: &Maze) -> String {
    let mut text = String::new();
    for key in keys() {
        let value = value_of(&maze.settings, key);
        let is_named = KEYS.contains(&key) || value != value_of(&Settings::DEFAULT, key);
        if is_named && !value.is_empty() {
            text += &format!("{key}: {value}\n");
        }
    }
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
    let span = |column| format!("o{}", marks::across(maze.edge(Position::new(column, row), side)));
    (0..maze.width()).map(span).collect::<String>() + "o\n"
}

fn cells(maze: &Maze, row: u8) -> String {
    let upright =
        |column, side| marks::mark_of(Kind::Edge(maze.edge(Position::new(column, row), side)));
    let cell = |column| {
        let marks = marks::of_cell(maze.cell(Position::new(column, row)));
        format!("{marks:^3}{}", upright(column, Side::East))
    };
    format!("{}{}\n", upright(0, Side::West), (0..maze.width()).map(cell).collect::<String>())
}
