//! Reading the files that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maker::{Draft, FileKind, Rom, count};
use maze::Maze;
use maze::text::MAX_FILE_BYTES;

use crate::words::{progress, remark};

/// The faults of one file that are shown. More come only from a file that is no maze.
const MOST_FAULTS: usize = 50;

/// A file is bad, and has been reported.
#[derive(Debug)]
pub struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the file is bad")
    }
}

impl std::error::Error for Reported {}

/// A file's contents, up to one byte past `limit`, which is enough to refuse one of any size.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The kind of the regular file at `path`.
pub fn kind_of(path: &Path) -> io::Result<FileKind> {
    Ok(FileKind::of(&read(path, MAX_FILE_BYTES)?, &name_of(path)))
}

/// The paths, with each pattern that the shell has left alone, as on Windows, replaced by the files that match it.
pub fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let expand = |path: &PathBuf| {
        let pattern = path.to_str().filter(|it| it.contains(['*', '?']) && !path.exists());
        // As in Windows, a bracket is only a bracket.
        let found = pattern.and_then(|it| glob::glob_with(&it.replace('[', "[[]"), options).ok());
        let found: Vec<_> = found
            .into_iter()
            .flatten()
            .map(|it| it.unwrap_or_else(|it| it.path().into()))
            .collect();
        if found.is_empty() { vec![path.clone()] } else { found }
    };
    paths.iter().flat_map(expand).collect()
}

/// All that a maze file says, or why it is none.
fn examine(path: &Path) -> Result<Draft, String> {
    let bytes = read(path, MAX_FILE_BYTES).map_err(|cause| {
        match path.to_string_lossy().contains(['*', '?']) {
            true if !path.exists() => "no file has such a name".into(),
            _ => cause.to_string(),
        }
    })?;
    let draft =
        maker::check_thoroughly(&bytes, &path.file_stem().unwrap_or_default().to_string_lossy());
    match draft.maze.is_none().then(|| FileKind::of(&bytes, &name_of(path))) {
        None | Some(FileKind::Maze | FileKind::Unknown) => Ok(draft),
        Some(FileKind::Picture) => Err(draft.faults[0].cause.clone()),
        Some(kind) => Err(format!("it is {kind}, not a maze file")),
    }
}

/// Prints a file's faults and then its warnings on standard error.
pub fn report(path: &Path, draft: &Draft) {
    draft.faults.iter().take(MOST_FAULTS).for_each(|fault| eprintln!("{}", fault.report(path)));
    if let Some(more @ 1..) = draft.faults.len().checked_sub(MOST_FAULTS) {
        remark(path, &format!("and {}", count(more, "more fault")));
    }
    draft.warnings.iter().for_each(|warning| eprintln!("{}", warning.report(path)));
}

fn reported(path: &Path, examined: Result<Draft, String>) -> Result<Draft, Reported> {
    examined.inspect(|draft| report(path, draft)).map_err(|cause| {
        remark(path, &format!("cannot read the file: {cause}"));
        Reported
    })
}

fn playable(draft: Draft) -> Result<Maze, Reported> {
    draft.maze.filter(|_| draft.faults.is_empty()).ok_or(Reported)
}

/// A maze file, good or not. Its faults and warnings go to standard error.
pub fn read_draft(path: &Path) -> Result<Draft, Reported> {
    reported(path, examine(path))
}

/// The same for one that must be good.
pub fn read_maze(path: &Path) -> Result<Maze, Reported> {
    read_draft(path).and_then(playable)
}

/// Hands each good file's maze to `take` and reports each bad file. Returns how many were bad.
pub fn read_mazes(
    paths: &[PathBuf],
    mut take: impl FnMut(&Path, Maze) -> io::Result<()>,
) -> Result<usize> {
    let progress = progress("Reading mazes", paths.len())?;
    let mut bad = 0;
    for path in paths {
        let examined = examine(path);
        progress.inc(1);
        progress.suspend(|| match reported(path, examined).and_then(playable) {
            Ok(maze) => take(path, maze),
            Err(Reported) => {
                bad += 1;
                Ok(())
            }
        })?;
    }
    Ok(bad)
}

/// One of the game's ROMs, whose program is whole.
pub fn open_rom(path: &Path) -> Result<Rom> {
    let name = || path.display().to_string();
    let rom = Rom::open(read(path, rom_image::MAX_BYTES).with_context(name)?).with_context(name)?;
    if !rom.game().is_checked() {
        remark(path, "warning: this ROM has no checksum, so damage to its program cannot be found");
    }
    Ok(rom)
}

/// What has been packed into one of the game's ROMs. Damage to its program is only remarked on, so that its mazes
/// can be saved.
pub fn open_pack(path: &Path) -> Result<maker::Pack> {
    let name = || path.display().to_string();
    let fault = match Rom::open(read(path, rom_image::MAX_BYTES).with_context(name)?) {
        Ok(rom) => return Ok(rom.pack()),
        Err(fault) => fault,
    };
    match rom_image::read(path).ok().and_then(|bytes| maker::Pack::within(&bytes).ok()) {
        Some(pack) => {
            remark(path, &format!("warning: {fault}"));
            Ok(pack)
        }
        None => Err(fault).with_context(name),
    }
}
