//! The lines around the drawing: settings and a title above it, notes below.
//!
//! Every line above is used or remarked on. Only a line of one word and a colon can be a fault:
//! files with any other line have been accepted, and must go on opening.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::error::quoted;
use super::meaning::{self, Meaning};
use super::values::{Applied, KEYS, apply, spelled, suits, takes_text};
use super::{Line, Remark};
use crate::{EXTRAS, Settings};

const ADVICE: &str = "write a setting as \"key: value\", and start a comment with #";

/// What the lines above a drawing say.
pub(super) struct Heading<'a> {
    pub settings: Settings,
    pub faults: Vec<Remark>,
    pub warnings: Vec<Remark>,
    pub given: Vec<Given<'a>>,
}

/// A setting, and the line that it begins on.
pub(super) struct Given<'a> {
    pub line: Line<'a>,
    /// Whether it is written in some other way than `key: value`.
    pub loose: bool,
    pub key: &'static str,
    value: String,
    /// How many characters of the line come before the value.
    index: usize,
    pub last_line: usize,
}

impl<'a> Heading<'a> {
    pub fn read(lines: &[Line<'a>], default_name: &str) -> Self {
        let (faults, warnings) = (Vec::new(), Vec::new());
        let mut heading = Self { settings: Settings::DEFAULT, faults, warnings, given: Vec::new() };
        let meanings: Vec<_> = lines.iter().map(|&line| (line, meaning::of(line.text))).collect();
        // Settings in the proper form come first, so that no guess displaces one.
        for (line, meaning) in &meanings {
            let fault = heading.take_proper(*line, meaning).err();
            heading.faults.extend(fault);
        }
        for (line, meaning) in &meanings {
            heading.take_loose(*line, meaning);
        }
        for (line, meaning) in meanings {
            if let Meaning::Words { doubtful } = meaning {
                heading.take_words(line, doubtful);
            }
        }
        heading.apply_all();
        for fallback in [default_name, "Unnamed"] {
            if heading.settings.name.is_empty() {
                apply(&mut heading.settings, "name", fallback);
            }
        }
        heading
    }

    pub fn given(&self, key: &str) -> Option<&Given<'a>> {
        self.given.iter().find(|given| given.key == key)
    }

    fn warn(&mut self, line: Line, cause: &str) {
        self.warnings.push(line.remark(line.indent(), format!("warning: {cause}")));
    }

    fn give(&mut self, line: Line<'a>, key: &'static str, value: &str, index: Option<usize>) {
        let (loose, index) = (index.is_none(), index.unwrap_or(line.indent()));
        let value = value.trim().into();
        self.given.push(Given { line, loose, key, value, index, last_line: line.number });
    }

    fn set_twice(&self, key: &str) -> Option<String> {
        self.given(key)
            .map(|first| format!("{key} is set twice: first on line {}", first.line.number))
    }

    fn take_proper(&mut self, line: Line<'a>, meaning: &Meaning) -> Result<(), Remark> {
        match *meaning {
            Meaning::UnknownSetting(ref word) => {
                let cause = format!(
                    "unknown setting {}: {}; start a comment with #",
                    quoted(word),
                    known()
                );
                Err(line.remark(line.indent(), cause))
            }
            Meaning::Setting(key, value) => {
                if let Some(cause) = self.set_twice(key) {
                    return Err(line.remark(line.indent(), cause));
                }
                if let Some(cause) = bad_value(key, value) {
                    return Err(line.remark(line.index_of(value), cause));
                }
                self.give(line, key, value, Some(line.index_of(value)));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn take_loose(&mut self, line: Line<'a>, meaning: &Meaning) {
        match *meaning {
            Meaning::Unreadable => {
                self.warn(line, &format!("this line is ignored: {ADVICE}; {}", known()))
            }
            Meaning::LooseSetting { key, ref value, certain } => {
                if let Some(other) = self.given(key) {
                    let cause =
                        format!("this line is ignored: line {} sets {key}", other.line.number);
                    return self.warn(line, &cause);
                }
                if let Some(cause) = bad_value(key, value) {
                    return self.warn(line, &format!("this line is ignored: {cause}"));
                }
                if !certain {
                    let proper = quoted(&format!("{key}: {value}"));
                    self.warn(
                        line,
                        &format!("this line is read as {proper}: a setting needs a colon"),
                    );
                }
                self.give(line, key, value, None);
            }
            _ => {}
        }
    }

    /// Adds the line to the text that it follows, or else makes it the name.
    fn take_words(&mut self, line: Line<'a>, doubtful: bool) {
        let words = spelled(line.text);
        if words.is_empty() {
            return self
                .warn(line, "this line is ignored: the game's font has none of its characters");
        }
        let name = self.given("name").map(|name| (name.line.number, spelled(&name.value)));
        let name = name.filter(|(_, name)| !name.is_empty());
        let above = (self.given.iter_mut())
            .find(|given| given.last_line + 1 == line.number && takes_text(given.key));
        let follows_text = above.is_some();
        let (use_made, doubtful) = match (above, name) {
            (_, Some((_, name))) if name.eq_ignore_ascii_case(&words) => return,
            (Some(above), name) if above.runs_on_into(line, name.is_some()) => {
                above.value = format!("{} {words}", above.value.trim_start_matches(['|', '>']));
                above.last_line = line.number;
                (format!("more of the {}", above.key), doubtful)
            }
            (_, Some((number, _))) => {
                let cause =
                    format!("this line is ignored, as line {number} names the maze: {ADVICE}");
                return self.warn(line, &cause);
            }
            (_, None) => {
                self.given.retain(|given| given.key != "name");
                self.give(line, "name", &words, None);
                ("the maze's name".into(), doubtful || follows_text)
            }
        };
        if doubtful {
            self.warn(line, &format!("this line is read as {use_made}: {ADVICE}"));
        }
    }

    fn apply_all(&mut self) {
        for Given { line, key, value, index, .. } in &self.given {
            let mut warn = |cause| self.warnings.push(line.remark(*index, cause));
            if let Applied::Shortened(length) = apply(&mut self.settings, key, value) {
                warn(format!("warning: the game shows only {length} characters of this {key}"));
            }
            if let Some(other) = meaning::setting_within(value).filter(|_| takes_text(key)) {
                warn(format!(
                    "warning: \"{other}\" is read as part of the {key}: give each setting its own line"
                ));
            }
        }
    }
}

impl Given<'_> {
    /// Whether the next line is the rest of this text, rather than a title.
    fn runs_on_into(&self, next: Line, maze_has_name: bool) -> bool {
        let unfinished = matches!(self.value.as_str(), "" | "|" | ">") || self.value.ends_with(',');
        let mid_sentence = next.text.trim_start().starts_with(char::is_lowercase);
        let indented = next.indent() > self.line.indent() && !(self.loose && self.key == "name");
        let is_sentence = !matches!(self.key, "name" | "author");
        unfinished || indented || (is_sentence && (maze_has_name || mid_sentence))
    }
}

fn known() -> String {
    let keys: Vec<_> = KEYS.into_iter().chain(EXTRAS.iter().map(|extra| extra.key)).collect();
    format!("the settings are {}, and sign 1 to sign 9", keys.join(", "))
}

fn bad_value(key: &str, value: &str) -> Option<String> {
    let mut scratch = Settings::DEFAULT;
    let Applied::BadValue(wanted) = apply(&mut scratch, key, value) else { return None };
    Some(format!("{key} cannot be {}: write {wanted}", quoted(value.trim_end())))
}

/// Contest files may end in notes, which get a warning. A setting there would be lost, so it is a fault.
pub(super) fn pass_over(below: &[Line], faults: &mut Vec<Remark>) -> Option<Remark> {
    let mut first_note = None;
    for line in below {
        match meaning::of(line.text) {
            // "Sign 1: by the door" is as likely a note, and was one before there were signs.
            Meaning::Setting(key, value) if suits(key, value) && !key.starts_with("sign") => {
                faults
                    .push(line.remark(line.indent(), "a setting below the drawing: move it above"));
            }
            Meaning::Decoration => {}
            _ => first_note = first_note.or(Some(line)),
        }
    }
    let warning =
        "warning: text below the drawing is ignored; start a line with # to make it a comment";
    first_note.map(|line| line.remark(line.indent(), warning))
}
