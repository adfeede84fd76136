//! What came of a script.

use crate::{Cost, Picture, Sound};
use anyhow::{Context, Result, bail, ensure};
use n64kit::script::{COMMANDS, CYCLES, PICTURE, SOUND};

/// How the lines start that ares adds to the game's.
const CHATTER: [&str; 7] =
    ["x86-64", "Loaded rom", "Unloaded rom", "Vulkan ", "[INFO]", "[WARN]", "[emux]"];

/// What came of a [`Play`](crate::Play).
pub struct Run {
    lines: Vec<String>,
    pictures: Vec<(String, Picture, Cost)>,
    sound: Option<Sound>,
    save: Option<Vec<u8>>,
}

impl Run {
    pub(crate) fn new(run: emulator::Run, picture_names: Vec<String>) -> Result<Self> {
        if let Some(overflow) = run.values("overflow: ").next() {
            bail!("{overflow}: draw less");
        }
        let (mut names, mut pictures) = (picture_names.into_iter(), Vec::new());
        let mut sound = None::<Sound>;
        for (kind, bytes) in &run.dumps {
            match (kind.as_str(), pictures.last_mut()) {
                (PICTURE, _) => pictures.push((
                    names.next().context("a picture too many")?,
                    Picture::from_frame(bytes)?,
                    Cost::default(),
                )),
                (CYCLES, Some((_, _, cost))) => {
                    let &[cpu, rsp] = bytes.as_chunks().0 else { bail!("a cost was cut short") };
                    *cost = Cost::of_cycles([cpu, rsp].map(u32::from_be_bytes));
                }
                (COMMANDS, Some((name, _, cost))) => {
                    let words: Vec<_> =
                        bytes.as_chunks().0.iter().copied().map(u64::from_be_bytes).collect();
                    validate::check(&words)
                        .with_context(|| format!("a console would draw {name:?} wrongly"))?;
                    cost.add_commands(&words);
                }
                (SOUND, _) => sound.get_or_insert_default().extend(bytes),
                _ => {}
            }
        }
        ensure!(names.len() == 0, "the emulator ended before the script did");
        let mut lines = run.lines;
        lines.retain(|line| !CHATTER.iter().any(|start| line.starts_with(start)));
        Ok(Self { lines, pictures, sound, save: run.eeprom })
    }

    /// Holds each picture to `tests/frames/NAME.png`, pixel for pixel. With `ACCEPT=1` in the environment,
    /// which `cargo n64kit test --accept` sets, it writes those files instead.
    ///
    /// # Panics
    /// If any differs. It then writes the picture, and one with the differences in magenta, and says where.
    #[track_caller]
    pub fn assert_pictures(&self) {
        assert!(!self.pictures.is_empty(), "the script takes no `picture`");
        let evidence = crate::roms().join("frames");
        let failures = self.pictures.iter().filter_map(|(name, picture, _)| {
            let error = picture.assert_matches_in(format!("tests/frames/{name}.png"), &evidence);
            Some(format!("{:#}", error.err()?))
        });
        let failures: Vec<_> = failures.collect();
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    /// The picture of this name.
    #[track_caller]
    pub fn picture(&self, name: &str) -> &Picture {
        &self.taken(name).1
    }

    /// What the picture of this name costs the console.
    #[track_caller]
    pub fn cost(&self, name: &str) -> Cost {
        self.taken(name).2
    }

    #[track_caller]
    fn taken(&self, name: &str) -> &(String, Picture, Cost) {
        let Some(taken) = self.pictures.iter().find(|picture| picture.0 == name) else {
            panic!("the script takes no picture called {name:?}")
        };
        taken
    }

    /// All that the script listened to, end to end.
    #[track_caller]
    pub fn sound(&self) -> &Sound {
        self.sound.as_ref().expect("the script must `listen` to the sound")
    }

    /// What the save chip held at the end.
    #[track_caller]
    pub fn save(&self) -> &[u8] {
        self.save.as_ref().expect("the game's cartridge has no save chip")
    }

    /// Each line that the game wrote with `log!`.
    pub fn log(&self) -> &[String] {
        &self.lines
    }

    /// What follows `prefix` in each line of the log that starts with it.
    pub fn all(&self, prefix: &str) -> Vec<&str> {
        self.lines.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
    }

    /// What follows `prefix` in the last line of the log that starts with it.
    #[track_caller]
    pub fn last(&self, prefix: &str) -> &str {
        let Some(value) = self.all(prefix).pop() else {
            panic!("no line starts with {prefix:?} in:\n{}", self.lines.join("\n"))
        };
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(lines: &[&str], dumps: &[(&str, &[u8])]) -> String {
        let mut run = emulator::Run::default();
        run.lines = lines.iter().map(ToString::to_string).collect();
        run.dumps = dumps.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect();
        Run::new(run, vec!["a".into()]).err().map(|error| format!("{error:#}")).unwrap_or_default()
    }

    #[test]
    fn a_broken_rule_a_full_frame_and_a_missing_picture_each_fail() {
        let picture = (PICTURE, &vec![0; 320 * 240 * 2][..]);
        let (full_sync, pipe_sync) = ([0x29, 0, 0, 0, 0, 0, 0, 0], [0x27, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(error(&[], &[picture, (COMMANDS, &full_sync)]), "");
        assert!(error(&[], &[picture, (COMMANDS, &pipe_sync)]).contains("\"a\" wrongly: word 0"));
        assert_eq!(error(&["overflow: no room"], &[picture]), "no room: draw less");
        assert!(error(&[], &[]).contains("ended before"));
    }
}
