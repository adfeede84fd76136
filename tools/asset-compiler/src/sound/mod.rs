//! Compiles `music` and `sounds` into `assets::sound`, in the shapes of `n64kit::sound::bank`.

mod midi;
mod wave;

use crate::{output::Blob, sources};
use anyhow::{Context, Result, ensure};
use midi::{Piece, Player};
use n64kit::sound::bank::{MOST_PAGES, MUSIC_VOICES, PAGE, WINDOW};
use std::{fs, path::Path};
use wave::Wave;

/// A smaller cache is enough only if it holds all of the music.
const LEAST_PAGES: usize = 64;

/// Compiles the folders `music` and `sounds` of `assets` into the folder `out`, and gives the Rust source.
pub fn compile(assets: &Path, out: &Path) -> Result<String> {
    let mut waves = Vec::new();
    for (folder, player) in
        [("instruments", Player::Instrument as fn(_) -> _), ("drums", Player::Drum)]
    {
        for_each(&assets.join("music").join(folder), "wav", |name, bytes| {
            let (player, wave) = (player(leading_number(name)?), Wave::read(bytes)?);
            ensure!(
                waves.iter().all(|&(other, _)| other != player),
                "another file has the same number"
            );
            // Tried now, so that a fault is told with the name of this file.
            store_patch(player, &wave, &mut Blob::default())?;
            waves.push((player, wave));
            Ok(())
        })?;
    }

    let (mut music, mut stored, mut pages) = (String::new(), Blob::default(), 1);
    for_each(&assets.join("music"), "mid", |name, bytes| {
        let start = stored.0.len();
        let score = store_score(&Piece::parse(bytes)?, &waves, &mut stored)?;
        stored.0.resize(stored.0.len().next_multiple_of(PAGE), 0);
        pages = ((stored.0.len() - start) / PAGE).next_power_of_two().clamp(pages, MOST_PAGES);
        music += &format!("pub static {}: Music = {score};\n", sources::constant_name(name)?);
        Ok(())
    })?;

    // Room for the pages that the RSP has yet to read, besides those of the next piece.
    let pages = pages.max((stored.0.len() / PAGE).next_power_of_two().min(LEAST_PAGES));

    let (mut effects, mut samples) = (String::new(), Blob::default());
    for_each(&assets.join("sounds"), "wav", |name, bytes| {
        let patch = Wave::read(bytes)?.store_recording(&mut samples)?;
        effects += &format!("pub static {}: Patch = {patch};\n", sources::constant_name(name)?);
        Ok(())
    })?;

    let (stored, samples) = (stored.write(out, "music.bin")?, samples.write(out, "effects.bin")?);
    Ok(format!(
        "#[allow(unused_imports)]
        pub mod sound {{
        use n64kit::sound::bank::*;
        pub static EFFECTS: &[u8] = rdp::include_aligned!({samples});
        pub const MUSIC: n64kit::assets::Stored = n64kit::assets::include_stored!({stored});
        pub const MUSIC_PAGES: usize = {pages};
        pub mod music {{ use super::*;\n{music}}}
        pub mod effects {{ use super::*;\n{effects}}}
        }}\n"
    ))
}

/// Hands `compile` the name and contents of each file, and puts the path on its errors.
fn for_each(
    folder: &Path,
    extension: &str,
    mut compile: impl FnMut(&str, &[u8]) -> Result<()>,
) -> Result<()> {
    sources::files(folder, extension)?.iter().try_for_each(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let result = fs::read(path).map_err(Into::into).and_then(|bytes| compile(&name, &bytes));
        result.with_context(|| path.display().to_string())
    })
}

fn leading_number(name: &str) -> Result<u8> {
    let number = name.split('-').next().and_then(|number| number.parse().ok());
    number
        .filter(|&number| number <= 128)
        .context("its name must start with its MIDI number, as in `074-flute`")
}

fn store_patch(player: Player, wave: &Wave, output: &mut Blob) -> Result<String> {
    match player {
        Player::Instrument(_) => wave.store_instrument(output),
        Player::Drum(_) => wave.store_recording(output),
    }
}

/// Stores the notes as `Music::note` reads them, and then those of `waves` that they are played on.
/// Gives the Rust expression of the music.
fn store_score(piece: &Piece, waves: &[(Player, Wave)], output: &mut Blob) -> Result<String> {
    let is_used = |player| piece.notes.iter().any(|note| note.player == player);
    let used: Vec<_> = waves.iter().filter(|(player, _)| is_used(*player)).collect();
    piece.check_voices(MUSIC_VOICES)?;
    let notes = &piece.notes;
    let count = u16::try_from(notes.len()).context("it has more than 65,535 notes")?;
    let short = |time: u32| u16::try_from(time).context("it has a note or a rest of over 65 s");

    // The last note waits for the end, and then for the first note after the marker.
    let (mut repeat_from, mut after_last) = (None, piece.end);
    if let Some(marker) = piece.repeat_from {
        let first =
            notes.iter().position(|note| note.start >= marker).filter(|_| marker < piece.end);
        let first = first.context("it has no notes after its `loop` marker")?;
        repeat_from = Some(first);
        after_last += notes[first].start - marker;
    }

    let mut bytes = Vec::new();
    for (index, note) in notes.iter().enumerate() {
        let patch = used.iter().position(|(player, _)| *player == note.player);
        let patch = patch.with_context(|| match note.player {
            Player::Instrument(number) => {
                format!("no file in music/instruments is program {number}")
            }
            Player::Drum(number) => format!("no file in music/drums is key {number}"),
        })?;
        let next = notes.get(index + 1).map_or(after_last, |next| next.start);
        bytes.extend(short(next - note.start)?.to_be_bytes());
        bytes.extend(short(note.end - note.start)?.to_be_bytes());
        bytes.extend([u8::try_from(patch)?, note.key, note.level, note.pan as u8, note.vibrato]);
    }
    let (offset, lead_in) = (output.store(&bytes), short(notes[0].start)?);
    let patches = used.iter().map(|(player, wave)| store_patch(*player, wave, output));
    let (patches, end) = (patches.collect::<Result<Vec<_>>>()?.join(",\n"), output.0.len());
    Ok(format!(
        "Music {{ offset: {offset}, end: {end}, notes: {count}, lead_in: {lead_in}, \
         repeat_from: {repeat_from:?}, patches: &[{patches}] }}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn piece(repeat_from: Option<u32>) -> Piece {
        let note = |start, key| {
            let player = Player::Instrument(74);
            midi::Note { start, end: start + 100, player, key, level: 9, pan: -1, vibrato: 3 }
        };
        Piece { notes: vec![note(20, 60), note(550, 62)], repeat_from, end: 1000 }
    }

    fn silent(player: Player) -> (Player, Wave) {
        (player, Wave { samples: vec![0.0; WINDOW], rate: 32_000 })
    }

    #[test]
    fn the_wait_after_the_last_note_spans_the_repeat() {
        let mut output = Blob::default();
        let players = [Player::Drum(74), Player::Instrument(74)].map(silent);
        let score = store_score(&piece(Some(500)), &players, &mut output).unwrap();
        assert!(score.contains("notes: 2, lead_in: 20, repeat_from: Some(1)"), "{score}");
        assert_eq!(output.0[9..18], [1, 244, 0, 100, 0, 62, 9, 255, 3]);
        assert_eq!(output.0.len(), 32 + WINDOW, "the drum is not used, and so not stored");
    }

    #[test]
    fn a_missing_instrument_or_an_empty_loop_is_named() {
        let cause = |piece, player| {
            store_score(&piece, &[silent(player)], &mut Blob::default()).unwrap_err().to_string()
        };
        assert!(cause(piece(None), Player::Drum(74)).contains("program 74"));
        assert!(cause(piece(Some(600)), Player::Instrument(74)).contains("`loop` marker"));
    }
}
