//! What the author meant by one line outside the drawing.

use std::string::String;
use std::vec::Vec;

use super::layout;
use super::values::{KEYS, extra_called, sign_called, spelled, suits, takes_text};

/// What else people call the settings.
const OTHER_NAMES: [(&str, &str); 14] = [
    ("title", "name"),
    ("maze name", "name"),
    ("made by", "author"),
    ("created by", "author"),
    ("tip", "hint"),
    ("time limit", "time"),
    ("timelimit", "time"),
    ("timer", "time"),
    ("clock", "time"),
    ("par time", "par"),
    ("time to beat", "par"),
    ("aim mode", "aim"),
    ("aiming", "aim"),
    ("goal rule", "goal"),
];
/// Any other word after a fence might be a title.
const FENCE_LANGUAGES: [&str; 7] = ["", "text", "txt", "plain", "plaintext", "ascii", "maze"];
/// Bullets, emphasis, quotes and the bars of a table.
const ORNAMENTS: [char; 9] = ['-', '*', '_', '`', '"', '\'', '>', '|', ' '];

pub(super) enum Meaning<'a> {
    /// A rule or a code fence, which says nothing.
    Decoration,
    /// `key: value` as the manual has it. The value is the end of the line.
    Setting(&'static str, &'a str),
    /// One word and a colon, but no key of ours.
    UnknownSetting(String),
    /// A setting in another form. It is `certain` if a colon or an equals sign follows the key.
    LooseSetting { key: &'static str, value: String, certain: bool },
    /// Meant as a setting or a comment, and so no title, but not one that can be read.
    Unreadable,
    /// A title, or more of the text above. It is `doubtful` if it might be meant as a setting.
    Words { doubtful: bool },
}

pub(super) fn of(line: &str) -> Meaning<'_> {
    if is_decoration(line) {
        return Meaning::Decoration;
    }
    let one_word = (line.split_once(':'))
        .map(|(word, value)| (word.trim().to_lowercase(), value.trim_start()))
        .filter(|(word, _)| !word.is_empty() && !word.contains(char::is_whitespace));
    if let Some((word, value)) = &one_word
        && let Some(key) = KEYS.iter().find(|&key| key == word)
    {
        return Meaning::Setting(key, value);
    }
    if let Some((words, value)) = line.split_once(':')
        && let words = words.trim().to_lowercase()
        && let Some(key) =
            extra_called(&words).map(|it| it.key).or(sign_called(&words).map(|it| it.1))
    {
        return Meaning::Setting(key, value.trim_start());
    }
    let plain = spelled(line);
    if ["//", "/*", ";", "<!--", "```"].iter().any(|opening| plain.starts_with(opening)) {
        return Meaning::Unreadable;
    }
    let plain = plain.trim_start_matches(ORNAMENTS);
    match (with_separator(plain), one_word) {
        (Some(setting @ Meaning::LooseSetting { .. }), _) => setting,
        (_, Some((word, _))) => Meaning::UnknownSetting(word),
        (Some(meaning), None) => meaning,
        (None, None) => without_separator(plain),
    }
}

/// A second setting that has run on into a text, as in `name: Ring, time: 90`.
pub(super) fn setting_within(text: &str) -> Option<&'static str> {
    let text = spelled(text).to_lowercase();
    let words: Vec<_> = text.split([' ', ',', ';']).collect();
    words.iter().enumerate().find_map(|(index, word)| {
        let (word, value) = word.split_once([':', '='])?;
        let value = if value.is_empty() { words.get(index + 1)? } else { value };
        KEYS.into_iter().find(|&key| key == word && suits(key, value)).or(extra_set_to(word, value))
    })
}

fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_fence = ["```", "~~~"].iter().any(|fence| line.starts_with(fence))
        && FENCE_LANGUAGES.contains(&line.trim_start_matches(['`', '~', ' ']));
    let is_border = layout::begins_at(line) && line.chars().all(|found| "+|-=: ".contains(found));
    is_fence || is_border || line.chars().all(|found| "-=_*~".contains(found))
}

fn plain_key(words: &str) -> String {
    words.trim_matches(ORNAMENTS).to_lowercase().replace(['_', '-'], " ")
}

/// The keys of the extras are common in titles, so one counts only if a value of its own follows.
fn extra_set_to(words: &str, value: &str) -> Option<&'static str> {
    let key = extra_called(&plain_key(words))?.key;
    suits(key, value.trim_start_matches(['=', '>', '*', ' '])).then_some(key)
}

fn key_called(words: &str) -> Option<&'static str> {
    let words = plain_key(words);
    let mut names = KEYS.into_iter().map(|key| (key, key)).chain(OTHER_NAMES);
    names.find(|&(name, _)| name == words).map(|(_, key)| key)
}

/// Reads `time limit: 20` and `name = Ring`.
fn with_separator(line: &str) -> Option<Meaning<'static>> {
    let is_in_time = |index: usize| {
        line[..index].ends_with(|found: char| found.is_ascii_digit())
            && line[index + 1..].starts_with(|found: char| found.is_ascii_digit())
    };
    let (index, _) = line.match_indices([':', '=']).find(|&(index, _)| !is_in_time(index))?;
    let (before, after) = (line[..index].trim_end(), &line[index + 1..]);
    let sign = sign_called(&plain_key(before)).map(|(_, key)| key);
    if let Some(key) = key_called(before).or(extra_set_to(before, after)).or(sign) {
        let value = after.trim_start_matches(['=', '>', '*', ' ']).into();
        return Some(Meaning::LooseSetting { key, value, certain: true });
    }
    let is_capitalised = before.starts_with(|found: char| !found.is_ascii_lowercase());
    let names_a_key = before.split(' ').any(|word| key_called(word).is_some());
    // "Stage 2: The Cellar" is a title, and so is "=== Cellar ===".
    let is_title = before.is_empty() || before.ends_with(|found: char| found.is_ascii_digit());
    Some(match (is_title && !names_a_key, is_capitalised) {
        (true, _) => Meaning::Words { doubtful: before.is_empty() && after.contains(':') },
        (false, true) if !KEYS.iter().any(|key| !takes_text(key) && suits(key, after)) => {
            Meaning::Words { doubtful: true }
        }
        (false, _) => Meaning::Unreadable,
    })
}

/// Tells `time 90s` from `Time Trial`.
fn without_separator(line: &str) -> Meaning<'static> {
    let gaps = line.rmatch_indices(|found: char| !found.is_ascii_alphabetic());
    for (before, after) in
        gaps.filter(|&(index, _)| index < 20).map(|(index, _)| line.split_at(index))
    {
        let value = after.trim_start_matches(ORNAMENTS).trim_start_matches([';', ',', '.', ' ']);
        let before = before.trim_end_matches([';', ',', '.']);
        let Some(key) = key_called(before) else {
            let is_slip = |key: &&str| strsim::osa_distance(&before.to_lowercase(), key) == 1;
            if KEYS.into_iter().filter(is_slip).any(|key| !takes_text(key) && suits(key, value))
                || extra_set_to(before, value).is_some()
            {
                return Meaning::Words { doubtful: true };
            }
            continue;
        };
        let is_capitalised =
            |text: &str| text.starts_with(|found: char| found.is_ascii_uppercase());
        return if !value.is_empty()
            && suits(key, value)
            && !(takes_text(key) && is_capitalised(line))
        {
            Meaning::LooseSetting { key, value: value.into(), certain: false }
        } else {
            Meaning::Words { doubtful: takes_text(key) || !is_capitalised(value) }
        };
    }
    // As in "90 seconds" and "limit 1:30". A bare number is more likely a title's.
    let is_time = |text: &str| text.parse::<u16>().is_err() && suits("time", text);
    let mut endings = line.rmatch_indices(' ').take(2).map(|(index, _)| &line[index + 1..]);
    Meaning::Words { doubtful: is_time(line) || endings.any(is_time) || KEYS.contains(&line) }
}
