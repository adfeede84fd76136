//! Mazes in other notations. Each reader makes a [`Sketch`], which is then given its start and goal.

mod bitmap;
mod blocks;
mod ends;
mod lines;
mod matrix;
mod picture;
mod sketch;
mod table;
mod wall_bits;

use std::ops::Range;

use maze::Settings;
use maze::text::{MAX_FILE_BYTES, write};

use self::sketch::Sketch;
use crate::{Draft, FileKind, decode};

/// The largest picture that is read. Other files may be as large as a maze file.
pub const MAX_IMPORT_BYTES: usize = 16 << 20;

const KNOWN: &str = "it reads drawings of # blocks, + and -, box-drawing characters or underscores, CSV, a black and white PNG, and micromouse .maz and .num";

/// A maze that has been put into our notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Its maze file. That may still have faults, as when the goal is walled off.
    pub text: String,
    /// What the file was, such as "a maze drawn with blocks".
    pub notation: &'static str,
    /// Each choice that was made, and all that was left out.
    pub notes: Vec<String>,
}

/// What a reader makes of a file in its notation.
struct Found {
    notation: &'static str,
    /// Which of the file's lines are the maze.
    lines: Range<usize>,
    sketch: Result<Sketch, String>,
}

/// What `check` needs to know of a file's notation.
pub(crate) struct Recognised {
    pub notation: &'static str,
    /// Whether it has a wall such as `o---o`, so that the parser's own faults are the ones to show.
    pub is_like_ours: bool,
    /// Whether it can be read whole in a notation that is not ours.
    pub is_another: bool,
    pub has_entrances: bool,
}

/// The notation of a file that is not in ours.
pub fn notation_of(bytes: &[u8]) -> Option<&'static str> {
    match FileKind::of(bytes, "") {
        FileKind::Picture => Some(picture::NOTATION),
        _ => recognise(bytes)
            .filter(|it| !it.is_like_ours || it.is_another || it.has_entrances)
            .map(|it| it.notation),
    }
}

pub(crate) fn recognise(bytes: &[u8]) -> Option<Recognised> {
    let text = (bytes.len() <= MAX_FILE_BYTES).then(|| decode(bytes))?;
    let found = find(bytes, &lines_of(&text))?;
    let is_our_wall = |line: &str| {
        let row: Vec<_> = line.trim().chars().collect();
        let is_post = |index: usize| row.get(index).is_some_and(|&found| "oO+".contains(found));
        (line.contains("---") || line.contains("==="))
            && is_post(0)
            && is_post(4)
            && is_post(8)
            && !is_post(2)
    };
    let sketch = found.sketch.as_ref().ok();
    Some(Recognised {
        notation: found.notation,
        is_like_ours: text.split(['\n', '\r']).any(is_our_wall)
            || sketch.is_some_and(|it| it.is_ours),
        is_another: sketch.is_some_and(|sketch| !sketch.is_ours),
        has_entrances: sketch.is_some_and(|sketch| !sketch.gaps.is_empty()),
    })
}

fn lines_of(text: &str) -> Vec<&str> {
    text.split(['\n', '\r']).map(str::trim_end).collect()
}

fn find(bytes: &[u8], lines: &[&str]) -> Option<Found> {
    wall_bits::read_bytes(bytes)
        .or_else(|| wall_bits::read_list(lines))
        .or_else(|| matrix::read(lines))
        .or_else(|| table::read(lines))
        .or_else(|| lines::read(lines))
        .or_else(|| blocks::read(lines))
}

/// Converts a file's contents, or says why it cannot. The maze is named after `file_name` if nothing else names it.
pub fn import(bytes: &[u8], file_name: &str) -> Result<Imported, String> {
    let kind = FileKind::of(bytes, file_name);
    let text = if bytes.len() <= MAX_FILE_BYTES { decode(bytes) } else { String::new() };
    let lines = lines_of(&text);
    let Found { notation, lines: drawn, sketch } = match kind {
        _ if bytes.is_empty() => return Err("the file is empty".into()),
        _ if bytes.starts_with(b"{\\rtf") => {
            return Err("it is rich text (RTF): save the file as plain text".into());
        }
        _ if bytes.starts_with(b"PK\x03\x04") => {
            return Err("it is a ZIP archive, or a document of an office program: \
                        take the maze out of it, as plain text or CSV"
                .into());
        }
        FileKind::Picture if bytes.len() > MAX_IMPORT_BYTES => {
            return Err("the picture is over 16 MiB, too large to import".into());
        }
        FileKind::Picture => picture::read(bytes),
        FileKind::Maze | FileKind::Unknown if bytes.len() > MAX_FILE_BYTES => {
            return Err("the file is over 1 MiB, too large to be a maze".into());
        }
        FileKind::Maze | FileKind::Unknown => {
            find(bytes, &lines).ok_or(format!("no maze was found in the file: {KNOWN}"))?
        }
        other => return Err(format!("it is {other}, not a maze")),
    };
    let (maze, mut notes) = ends::finish(sketch?);
    let (above, below) = if drawn.is_empty() {
        (&[][..], &[][..])
    } else {
        (&lines[..drawn.start], &lines[drawn.end..])
    };
    if find(&[], below).or_else(|| find(&[], above)).is_some() {
        notes.push("the file holds more than one maze: the others are kept as comments".into());
    }
    let whole = write(&maze);
    let drawing = whole.split_once("\n\n").map_or("", |(_, drawing)| drawing);
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let mut text = heading(above, drawing, stem) + drawing;
    text.extend(below.iter().filter(|line| !line.is_empty()).map(|line| comment(line)));
    Ok(Imported { text, notation, notes })
}

fn comment(line: &str) -> String {
    if line.trim_start().starts_with('#') { format!("{line}\n") } else { format!("# {line}\n") }
}

/// The lines above the drawing. Those that are no title or setting become comments.
fn heading(above: &[&str], drawing: &str, default_name: &str) -> String {
    // A spreadsheet pads its title with empty fields.
    let above: Vec<_> = above
        .iter()
        .map(|line| line.trim_end_matches([',', ';']))
        .filter(|line| !line.is_empty())
        .collect();
    let trial: String =
        above.iter().map(|line| format!("{line}\n")).chain([drawing.into()]).collect();
    let draft = Draft::read(trial.as_bytes(), default_name);
    let is_setting = |number: usize| {
        draft.drawing_lines().first() == Some(&(above.len() + 1))
            && draft.faults.iter().all(|fault| fault.line != number)
            && above[number - 1].contains(char::is_alphanumeric)
            && draft.setting_lines.iter().any(|(_, lines)| lines.contains(&number))
    };
    let kept = |(number, line): (usize, &&str)| {
        if is_setting(number) { format!("{line}\n") } else { comment(line) }
    };
    let mut heading: String = (1..).zip(&above).map(kept).collect();
    if !draft.setting_lines.iter().any(|(key, lines)| *key == "name" && is_setting(*lines.start()))
    {
        let mut settings = Settings::DEFAULT;
        crate::set(&mut settings, "name", default_name).ok();
        if !settings.name.is_empty() {
            heading += &format!("name: {}\n", settings.name);
        }
    }
    heading + "\n"
}

/// Whether a line has a word in it, and so is no row of a drawing.
fn has_words(line: &str) -> bool {
    let is_word = |letters: &str| {
        letters.chars().count() >= 3
            && letters.chars().any(|it| it.is_lowercase() && !"ovwx".contains(it))
            && letters.chars().any(|it| !letters.starts_with(it))
    };
    line.split(|found: char| !found.is_alphabetic()).any(is_word)
}

/// The longest stretch of lines that `belong`, give or take blank ones between them.
fn longest_run(lines: &[&str], belongs: impl Fn(&str) -> bool) -> Range<usize> {
    let (mut best, mut run, mut blanks) = (0..0, 0..0, 0);
    for (index, line) in lines.iter().enumerate() {
        if line.is_empty() {
            blanks += 1;
        } else if belongs(line) {
            let is_joined = !run.is_empty() && run.end + blanks == index && blanks <= 1;
            (run, blanks) = (if is_joined { run.start } else { index }..index + 1, 0);
            best = if run.len() > best.len() { run.clone() } else { best };
        } else {
            run = 0..0;
        }
    }
    best
}
