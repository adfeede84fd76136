//! The settings' keys, and the values that each takes.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::minutes_and_seconds;
use crate::{Aim, EXTRAS, Extra, GoalRule, MAX_SECONDS, SIGNS, Settings, Theme, Values};

pub(super) const KEYS: [&str; 8] =
    ["name", "author", "hint", "time", "par", "theme", "aim", "goal"];
const SIGN_KEYS: [&str; SIGNS] =
    ["sign 1", "sign 2", "sign 3", "sign 4", "sign 5", "sign 6", "sign 7", "sign 8", "sign 9"];
const ELLIPSIS: &str = "...";

pub(super) enum Applied {
    Whole,
    /// The text was cut to this length.
    Shortened(usize),
    /// What the value should have been.
    BadValue(String),
}

/// Every setting's key, in the order in which a file is written.
pub fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(EXTRAS.iter().map(|extra| extra.key)).chain(SIGN_KEYS)
}

/// A setting's value as a file writes it, or nothing for an empty text, a time that is not set, or no such key.
pub fn value_of(settings: &Settings, key: &str) -> String {
    let time = |seconds: Option<u16>| seconds.map(minutes_and_seconds).unwrap_or_default();
    match (key, sign_called(key), extra_called(key)) {
        ("name", ..) => settings.name.as_str().into(),
        ("author", ..) => settings.author.as_str().into(),
        ("hint", ..) => settings.hint.as_str().into(),
        ("time", ..) => time(settings.time),
        ("par", ..) => time(settings.par),
        ("theme", ..) => settings.theme.word().into(),
        ("aim", ..) => settings.aim.word().into(),
        ("goal", ..) => settings.goal.word().into(),
        (_, Some((sign, _)), _) => settings.signs[sign].as_str().into(),
        (.., Some(extra)) => extra_value(extra, (extra.get)(settings)),
        _ => String::new(),
    }
}

fn extra_value(extra: &Extra, value: u8) -> String {
    match extra.values {
        Values::Words(words) => words[usize::from(value)].into(),
        Values::Seconds(_) => format!("{value}"),
        Values::Count(count) => format!("{}", count.number_of(value)),
        Values::SomeOf(words) => {
            let named = words.iter().enumerate().filter(|(bit, _)| value >> bit & 1 == 0);
            named.map(|(_, word)| *word).collect::<Vec<_>>().join(", ")
        }
    }
}

/// Sets a setting as a file would, or with an empty value takes it back. An error says what the value should be.
pub fn set(settings: &mut Settings, key: &str, value: &str) -> Result<(), String> {
    let usual = value_of(&Settings::DEFAULT, key);
    match (key, value.trim()) {
        _ if !keys().any(|known| known == key) => return Err("there is no such setting".into()),
        ("time", "") => settings.time = None,
        ("par", "") => settings.par = None,
        (_, value) => {
            let value = if value.is_empty() { &usual } else { value };
            if let Applied::BadValue(wanted) = apply(settings, key, value) {
                return Err(format!("write {wanted}"));
            }
        }
    }
    Ok(())
}

/// The place among the signs, and the key, of `sign 2`, `sign2` or `sign @2`. A bare `sign` is the first.
pub(super) fn sign_called(words: &str) -> Option<(usize, &'static str)> {
    let digit = words.strip_prefix("sign")?.trim_start_matches([' ', '@', '#']);
    let sign = if digit.is_empty() { 0 } else { digit.parse::<usize>().ok()?.checked_sub(1)? };
    Some((sign, *SIGN_KEYS.get(sign)?))
}

/// Whether any text will do as the key's value.
pub(super) fn takes_text(key: &str) -> bool {
    matches!(key, "name" | "author" | "hint") || SIGN_KEYS.contains(&key)
}

/// Whether the key can have that value.
pub(super) fn suits(key: &str, value: &str) -> bool {
    let mut scratch = Settings::DEFAULT;
    !matches!(apply(&mut scratch, key, value), Applied::BadValue(_))
}

/// Sets one of [`keys`]. A bad value changes nothing.
pub(super) fn apply(settings: &mut Settings, key: &str, value: &str) -> Applied {
    match key {
        "name" => set_text(&mut settings.name, value),
        "author" => set_text(&mut settings.author, value),
        "hint" => set_text(&mut settings.hint, value),
        "time" => set_seconds(&mut settings.time, &bare(value)),
        "par" => set_seconds(&mut settings.par, &bare(value)),
        "theme" => set_choice(&mut settings.theme, &Theme::ALL, Theme::word, &bare(value)),
        "aim" => set_choice(&mut settings.aim, &Aim::ALL, Aim::word, &bare(value)),
        "goal" => set_choice(&mut settings.goal, &GoalRule::ALL, GoalRule::word, &bare(value)),
        _ => match sign_called(key) {
            Some((sign, _)) => set_text(&mut settings.signs[sign], value),
            None => set_extra(settings, extra_called(key).expect("it is a key"), &bare(value)),
        },
    }
}

pub(super) fn extra_called(key: &str) -> Option<&'static Extra> {
    EXTRAS.iter().find(|extra| extra.key == key)
}

fn set_extra(settings: &mut Settings, extra: &Extra, value: &str) -> Applied {
    let (found, wanted) = match extra.values {
        Values::Words(words) => {
            let value = match value {
                "on" | "true" | "y" => "yes",
                "off" | "false" | "n" | "none" => "no",
                _ => value,
            };
            (words.iter().position(|&word| word == value), format!("one of {}", words.join(", ")))
        }
        Values::Seconds(most) => (
            seconds(value.trim_start_matches('+')).map(usize::from),
            format!("whole seconds, up to {most}"),
        ),
        Values::Count(count) => {
            let number = if matches!(value, "no" | "none") { Some(0) } else { value.parse().ok() };
            let wanted = format!("a number from {} to {}", count.least, count.most);
            (number.map(|number| count.value_of(number).into()), wanted)
        }
        Values::SomeOf(words) => {
            (left_out(words, value), format!("one or more of {}", words.join(", ")))
        }
    };
    match found.and_then(|found| u8::try_from(found).ok()) {
        Some(value) if extra.set(settings, value) => Applied::Whole,
        _ => Applied::BadValue(wanted),
    }
}

/// A bit for each of `words` that a list such as `solo and co-op` does not name.
fn left_out(words: &[&str], list: &str) -> Option<usize> {
    let list = list.replace("co op", "co-op");
    let mut named = list.split([' ', ',', ';', '/', '+', '&', '[', ']', '"']);
    named.try_fold((1 << words.len()) - 1, |left: usize, word| {
        let word = match word {
            "" | "and" | "or" | "only" => return Some(left),
            "all" | "any" => return Some(0),
            "alone" | "single" => "solo",
            "coop" => "co-op",
            "vs" | "vs." => "versus",
            _ => word,
        };
        Some(left & !(1 << words.iter().position(|&known| known == word)?))
    })
}

/// The text in the ROM's font, with single spaces.
pub fn spelled(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(&text.replace(char::is_control, " "), "?");
    let words: Vec<_> = ascii
        .split(|found: char| !found.is_ascii_graphic())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

/// A time or a word, without the quotes, punctuation and comment that people put round one.
fn bare(value: &str) -> String {
    let value = spelled(value.split('#').next().unwrap_or_default()).to_lowercase();
    let value = value.trim_end_matches(['.', ',', ';', '|']);
    value.trim_matches(['"', '\'', '`', '*', ' ']).into()
}

fn set_text<const N: usize>(target: &mut heapless::String<N>, text: &str) -> Applied {
    let spelled = spelled(text);
    if spelled.len() <= N {
        *target = spelled.chars().collect();
        return Applied::Whole;
    }
    *target = spelled[..N - ELLIPSIS.len()].chars().chain(ELLIPSIS.chars()).collect();
    Applied::Shortened(N)
}

fn set_seconds(target: &mut Option<u16>, value: &str) -> Applied {
    let Some(seconds) = seconds(value).filter(|seconds| (1..=MAX_SECONDS).contains(seconds)) else {
        return Applied::BadValue("whole seconds or m:ss, from 0:01 to 59:59".into());
    };
    *target = Some(seconds);
    Applied::Whole
}

/// Reads `90`, `1:30`, `90 seconds` and `1m30s`.
fn seconds(value: &str) -> Option<u16> {
    let number = |digits: &str| {
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse::<u16>().ok())?
    };
    let value = value.replace(' ', "_");
    let plain = |text: &str| {
        let units = ["seconds", "second", "secs", "sec", "s"];
        let digits = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
        number(digits.trim_matches('_'))
    };
    let (minutes, seconds) = if let Some((minutes, seconds)) = value.split_once(':') {
        (minutes, number(seconds).filter(|&count| seconds.len() == 2 && count < 60)?)
    } else {
        let units = ["minutes", "minute", "mins", "min", "m"];
        match units.iter().find_map(|unit| value.split_once(unit)) {
            Some((minutes, "")) => (minutes, 0),
            Some((minutes, seconds)) => (minutes, plain(seconds)?),
            None => return plain(&value),
        }
    };
    number(minutes.trim_end_matches('_'))?.checked_mul(60)?.checked_add(seconds)
}

fn set_choice<T: Copy>(
    target: &mut T,
    choices: &[T],
    word: fn(T) -> &'static str,
    value: &str,
) -> Applied {
    let Some(&choice) = choices.iter().find(|&&choice| word(choice) == value) else {
        let words: Vec<_> = choices.iter().map(|&choice| word(choice)).collect();
        return Applied::BadValue(format!("one of {}", words.join(", ")));
    };
    *target = choice;
    Applied::Whole
}
