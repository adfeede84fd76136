//! Writing one setting's line.

use maker::Draft;
use maze::Settings;

use crate::Answer;

pub fn set(text: &str, draft: &Draft, key: &str, value: &str) -> Answer<String> {
    let value = value.replace(['\n', '\r'], " ");
    let value = value.trim();
    let mut scratch = Settings::DEFAULT;
    maker::set(&mut scratch, key, value)?;

    let mut lines: Vec<_> = text.split('\n').collect();
    let given = draft.setting_lines.iter().find(|(given, _)| *given == key).map(|it| it.1.clone());
    let names_it = |line: &&str| {
        line.split_once(':').is_some_and(|(word, _)| word.trim().eq_ignore_ascii_case(key))
    };
    let mut faulty = draft.faults.iter().map(|fault| fault.line);
    let faulty = faulty.find(|&number| lines.get(number - 1).is_some_and(names_it));
    let place = given.or(faulty.map(|number| number..=number)).map_or_else(
        || {
            // After any title, which would otherwise be read as more of this setting.
            let top = draft.drawing_lines().first().map_or(0, |number| number - 1);
            let says_something =
                |line: &&str| !matches!(line.trim().chars().next(), None | Some('#'));
            let end = lines[..top].iter().rposition(says_something).map_or(0, |last| last + 1);
            end..end
        },
        |numbers| numbers.start() - 1..*numbers.end(),
    );
    let line = format!("{key}: {value}");
    lines.splice(place, (!value.is_empty()).then_some(line.as_str()));
    Ok(lines.join("\n"))
}
