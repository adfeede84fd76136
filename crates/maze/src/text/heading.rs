//! The lines around the drawing: settings and a title above it, notes below.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::error::quoted;
use super::{Line, Remark};
use crate::{Aim, GoalRule, MAX_SECONDS, Settings, Theme};

const TEXT_KEYS: [&str; 3] = ["name", "author", "hint"];
const ELLIPSIS: &str = "...";

/// The settings that those lines give, and warnings about them.
pub(super) fn read(lines: &[Line], default_name: &str) -> Result<(Settings, Vec<Remark>), Remark> {
    let mut settings = Settings::DEFAULT;
    let mut warnings = Vec::new();
    let mut given: Vec<(String, usize)> = Vec::new();
    let mut title = None;
    for line in lines {
        if let Some((key, value)) = split_setting(line.text) {
            if let Some((_, first)) = given.iter().find(|(earlier, _)| *earlier == key) {
                return Err(line
                    .remark(line.indent(), format!("{key} is set twice: first on line {first}")));
            }
            let on_value = |cause| line.remark(line.index_of(value), cause);
            match apply(&mut settings, &key, value.trim_end()) {
                Applied::Whole => {}
                Applied::Shortened(length) => warnings.push(on_value(shortened(&key, length))),
                Applied::BadValue(wanted) => {
                    return Err(on_value(format!(
                        "{key} cannot be {}: write {wanted}",
                        quoted(value.trim_end())
                    )));
                }
                Applied::UnknownKey => {
                    let known = "name, author, hint, time, par, theme, aim and goal";
                    let cause =
                        format!("unknown setting {}: the settings are {known}", quoted(&key));
                    return Err(line.remark(line.indent(), cause));
                }
            }
            given.push((key, line.number));
        } else if let Some((key, value)) = setting_without_colon(line.text) {
            return Err(line.remark(
                line.indent(),
                format!("a setting needs a colon: {}", quoted(&format!("{key}: {value}"))),
            ));
        } else if !is_underline(line.text) && title.replace(line).is_some() {
            let cause =
                "a second title line: write a setting as \"key: value\", or start a comment with #";
            return Err(line.remark(line.indent(), cause));
        }
    }
    if let (true, Some(line)) = (settings.name.is_empty(), title)
        && let Applied::Shortened(length) = set_text(&mut settings.name, line.text)
    {
        warnings.push(line.remark(line.indent(), shortened("title", length)));
    }
    for fallback in [default_name, "Unnamed"] {
        if settings.name.is_empty() {
            set_text(&mut settings.name, fallback);
        }
    }
    Ok((settings, warnings))
}

/// Contest files may end in notes, which get a warning. A setting there would be lost, so it is a fault.
pub(super) fn pass_over(below: &[Line]) -> Result<Option<Remark>, Remark> {
    let is_setting = |line: &&Line| {
        let mut scratch = Settings::DEFAULT;
        split_setting(line.text)
            .is_some_and(|(key, _)| !matches!(apply(&mut scratch, &key, ""), Applied::UnknownKey))
    };
    if let Some(line) = below.iter().find(is_setting) {
        return Err(line.remark(line.indent(), "a setting below the drawing: move it above"));
    }
    let warning =
        "warning: text below the drawing is ignored; start a line with # to make it a comment";
    Ok(below.first().map(|line| line.remark(line.indent(), warning)))
}

fn shortened(what: &str, length: usize) -> String {
    format!("warning: the game shows only {length} characters of this {what}")
}

/// The key in lower case and the rest of the line, if it is one word and a colon.
fn split_setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim();
    (!key.is_empty() && !key.contains(char::is_whitespace))
        .then(|| (key.to_lowercase(), value.trim_start()))
}

/// Finds `time 90` and `name = Ring`, which would otherwise pass for titles and be silently lost.
fn setting_without_colon(line: &str) -> Option<(String, &str)> {
    let line = line.trim();
    let (key, rest) =
        line.split_at(line.find(|found: char| found == '=' || found.is_whitespace())?);
    let (key, rest) = (key.to_lowercase(), rest.trim_start());
    let value = rest.trim_start_matches('=').trim_start();
    let mut scratch = Settings::DEFAULT;
    let meant = match apply(&mut scratch, &key, value) {
        Applied::Whole if !TEXT_KEYS.contains(&key.as_str()) => true,
        Applied::UnknownKey => false,
        _ => rest.starts_with('='),
    };
    meant.then_some((key, value))
}

fn is_underline(line: &str) -> bool {
    line.trim().chars().all(|found| "-=_*~".contains(found))
}

enum Applied {
    Whole,
    /// The text was cut to this length.
    Shortened(usize),
    /// What the value should have been.
    BadValue(String),
    UnknownKey,
}

fn apply(settings: &mut Settings, key: &str, value: &str) -> Applied {
    match key {
        "name" => set_text(&mut settings.name, value),
        "author" => set_text(&mut settings.author, value),
        "hint" => set_text(&mut settings.hint, value),
        "time" => set_seconds(&mut settings.time, value),
        "par" => set_seconds(&mut settings.par, value),
        "theme" => set_choice(&mut settings.theme, &Theme::ALL, Theme::word, value),
        "aim" => set_choice(&mut settings.aim, &Aim::ALL, Aim::word, value),
        "goal" => set_choice(&mut settings.goal, &GoalRule::ALL, GoalRule::word, value),
        _ => Applied::UnknownKey,
    }
}

/// Spells the text in the ROM's font, with single spaces, cut to fit.
fn set_text<const N: usize>(target: &mut heapless::String<N>, text: &str) -> Applied {
    let spelled = deunicode::deunicode_with_tofu(&text.replace(char::is_control, " "), "?");
    let words: Vec<_> = spelled
        .split(|found: char| !found.is_ascii_graphic())
        .filter(|word| !word.is_empty())
        .collect();
    let spelled = words.join(" ");
    if spelled.len() <= N {
        *target = spelled.chars().collect();
        return Applied::Whole;
    }
    *target = spelled[..N - ELLIPSIS.len()].chars().chain(ELLIPSIS.chars()).collect();
    Applied::Shortened(N)
}

fn set_seconds(target: &mut Option<u16>, value: &str) -> Applied {
    let number = |digits: &str| {
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse::<u16>().ok())?
    };
    let seconds = || match value.split_once(':') {
        None => number(value),
        Some((minutes, seconds)) => {
            let seconds = number(seconds).filter(|&count| seconds.len() == 2 && count < 60)?;
            number(minutes)?.checked_mul(60)?.checked_add(seconds)
        }
    };
    *target = seconds().filter(|seconds| (1..=MAX_SECONDS).contains(seconds));
    match target {
        Some(_) => Applied::Whole,
        None => Applied::BadValue("whole seconds or m:ss, from 0:01 to 59:59".into()),
    }
}

fn set_choice<T: Copy>(
    target: &mut T,
    choices: &[T],
    word: fn(T) -> &'static str,
    value: &str,
) -> Applied {
    let Some(&choice) = choices.iter().find(|&&choice| word(choice).eq_ignore_ascii_case(value))
    else {
        let words: Vec<_> = choices.iter().map(|&choice| word(choice)).collect();
        return Applied::BadValue(format!("one of {}", words.join(", ")));
    };
    *target = choice;
    Applied::Whole
}
