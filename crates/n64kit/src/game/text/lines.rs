//! Breaks text into lines as it is formatted, so that it can be of any length.

use super::Font;
use core::fmt::{self, Display, Write};

/// A line is broken here whatever its width. The screen holds far fewer.
const MOST_CHARACTERS: usize = 256;

/// One line, without the spaces at which it was broken.
pub struct Line<'text> {
    pub characters: &'text [char],
    pub width: i32,
}

/// Hands `take` each line of `text`. Lines end at `\n`, and at the last space or hyphen within `most_width`.
pub fn break_lines(font: &Font, most_width: i32, text: &dyn Display, take: &mut dyn FnMut(&Line)) {
    let mut breaker =
        Breaker { font, most_width, take, characters: heapless::Vec::new(), width: 0 };
    _ = write!(breaker, "{text}");
    if !breaker.characters.is_empty() {
        breaker.end_line(breaker.characters.len(), false);
    }
}

struct Breaker<'a> {
    font: &'a Font,
    most_width: i32,
    take: &'a mut dyn FnMut(&Line),
    characters: heapless::Vec<char, MOST_CHARACTERS>,
    width: i32,
}

impl Breaker<'_> {
    fn add(&mut self, character: char) {
        let step =
            |breaker: &Self| breaker.font.step(breaker.characters.last().copied(), character);
        let mut more = step(self);
        while self.characters.is_full()
            || character != ' '
                && self.width + more > self.most_width
                && !self.characters.is_empty()
        {
            let gap =
                self.characters.iter().rposition(|it| matches!(it, ' ' | '-')).filter(|&at| at > 0);
            self.end_line(gap.map_or(self.characters.len(), |at| at + 1), true);
            more = step(self);
        }
        _ = self.characters.push(character);
        self.width += more;
    }

    /// Makes a line of the first `count` characters.
    fn end_line(&mut self, count: usize, is_wrapped: bool) {
        let mut line = Line { characters: &self.characters[..count], width: self.width };
        if is_wrapped {
            while let [rest @ .., ' '] = line.characters {
                line.characters = rest;
            }
            line.width = self.width_of(line.characters);
        }
        (self.take)(&line);
        self.characters.drain(..count);
        self.width = self.width_of(&self.characters);
    }

    fn width_of(&self, characters: &[char]) -> i32 {
        let mut before = None;
        characters.iter().map(|&it| self.font.step(before.replace(it), it)).sum()
    }
}

impl Write for Breaker<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            match character {
                '\n' => self.end_line(self.characters.len(), false),
                // Half of a Windows line ending, and the mark that its editors start a file with.
                '\r' | '\u{FEFF}' => {}
                '\t' => (0..4).for_each(|_| self.add(' ')),
                _ => self.add(character),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{string::String, vec::Vec};

    fn lines(text: impl Display, as_wide_as: &str) -> Vec<String> {
        let (font, mut lines) = (Font::SMALL, Vec::new());
        break_lines(font, font.measure(as_wide_as)[0].into(), &text, &mut |line| {
            lines.push(line.characters.iter().collect::<String>());
        });
        lines
    }

    #[test]
    fn lines_break_at_spaces_and_hyphens_or_else_inside_the_word() {
        assert_eq!(lines("eat corn   flakes", "eat corn"), ["eat corn", "flakes"]);
        assert_eq!(
            lines(format_args!("eat {}fla{}", "corn ", "kes"), "eat corn fl"),
            ["eat corn", "flakes"]
        );
        assert_eq!(lines("corn-flakes", "corn-fla"), ["corn-", "flakes"]);
        assert_eq!(lines("WWWWW", "WW"), ["WW", "WW", "W"]);
        assert_eq!(lines("WW", ""), ["W", "W"]);
        assert_eq!(lines("a\r\n\n b\n", "wide"), ["a", "", " b"]);
    }

    #[test]
    fn no_text_is_too_long_and_a_missing_character_takes_room() {
        let long = "i".repeat(1000);
        assert_eq!(lines(&long, &long[..MOST_CHARACTERS].replace('i', "W")).concat(), long);
        assert_eq!(Font::SMALL.measure("a☃")[0] - Font::SMALL.measure("a")[0], 9);
    }
}
