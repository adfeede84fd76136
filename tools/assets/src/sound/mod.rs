//! Compiles `music` and `sounds` into `assets::sound`, in the shapes of the game's `sound::bank`.

mod midi;
mod wave;

use crate::{output::Output, sources};
use anyhow::{Context, Result, ensure};
use midi::{Piece, Player};
use std::{fs, path::Path};
use wave::Wave;

/// Samples in an instrument's cycle, and the most that the mixer reads of a recording at once.
const WINDOW: usize = 256;
/// Notes that the music may hold at once, drums included.
const MUSIC_VOICES: usize = 6;

/// Compiles the folders `music` and `sounds` of `assets`.
pub fn compile(assets: &Path, output: &mut Output) -> Result<()> {
    let (mut players, mut patches) = (Vec::new(), String::new());
    for_each(&assets.join("music/instruments"), "wav", |name, bytes| {
        add_player(&mut players, Player::Instrument(leading_number(name)?))?;
        patches += &(Wave::read(bytes)?.store_instrument(output)? + ",\n");
        Ok(())
    })?;
    for_each(&assets.join("music/drums"), "wav", |name, bytes| {
        add_player(&mut players, Player::Drum(leading_number(name)?))?;
        patches += &(Wave::read(bytes)?.store_recording(output)? + ",\n");
        Ok(())
    })?;

    let mut music = String::new();
    for_each(&assets.join("music"), "mid", |name, bytes| {
        let score = store_score(&Piece::parse(bytes)?, &players, output)?;
        music += &format!("pub static {}: Score = {score};\n", sources::constant_name(name)?);
        Ok(())
    })?;

    let mut effects = String::new();
    for_each(&assets.join("sounds"), "wav", |name, bytes| {
        let patch = Wave::read(bytes)?.store_recording(output)?;
        effects += &format!("pub static {}: Patch = {patch};\n", sources::constant_name(name)?);
        Ok(())
    })?;

    let count = players.len();
    let items = format!(
        "use crate::sound::bank::*;
        pub const WINDOW: usize = {WINDOW};
        pub const MUSIC_VOICES: usize = {MUSIC_VOICES};
        pub static PATCHES: [Patch; {count}] = [{patches}];
        pub mod music {{ use super::*;\n{music}}}
        pub mod effects {{ use super::*;\n{effects}}}\n"
    );
    output.module("sound", &items);
    Ok(())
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

fn add_player(players: &mut Vec<Player>, player: Player) -> Result<()> {
    ensure!(!players.contains(&player), "another file has the same number");
    players.push(player);
    Ok(())
}

/// Stores the notes as `Score::note` reads them, and gives the Rust expression of the score.
fn store_score(piece: &Piece, players: &[Player], output: &mut Output) -> Result<String> {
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
        let patch = players.iter().position(|&player| player == note.player);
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
    Ok(format!(
        "Score {{ offset: {offset}, notes: {count}, lead_in: {lead_in}, repeat_from: {repeat_from:?} }}"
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

    #[test]
    fn the_wait_after_the_last_note_spans_the_repeat() {
        let mut output = Output::default();
        let players = [Player::Drum(74), Player::Instrument(74)];
        let score = store_score(&piece(Some(500)), &players, &mut output).unwrap();
        assert!(score.contains("notes: 2, lead_in: 20, repeat_from: Some(1)"), "{score}");
        assert_eq!(output.blob[9..], [1, 244, 0, 100, 1, 62, 9, 255, 3]);
    }

    #[test]
    fn a_missing_instrument_or_an_empty_loop_is_named() {
        let cause = |piece, player| {
            store_score(&piece, &[player], &mut Output::default()).unwrap_err().to_string()
        };
        assert!(cause(piece(None), Player::Drum(74)).contains("program 74"));
        assert!(cause(piece(Some(600)), Player::Instrument(74)).contains("`loop` marker"));
    }
}
