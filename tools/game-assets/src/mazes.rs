//! Maze files to their ROM form. A faulty one stops the build with its file, line and cause.

use anyhow::{Context, Result, bail};
use asset_compiler::sources;
use std::path::Path;

/// Gives `assets::mazes`, with a list for each folder of mazes, in the order of the files' names.
///
/// A list which the game never names is left out of the ROM.
pub fn compile(folder: &Path) -> Result<String> {
    let (mut items, mut ids) = (String::new(), Vec::new());
    for list in ["campaign", "house", "arenas", "scenarios"] {
        let mut entries = String::new();
        let paths = sources::files(&folder.join(list), "txt")?;
        for path in &paths {
            let reading = maze::text::read_file(path)?;
            // A scenario is a set piece for one test, and nobody has to finish it.
            let allowed = if list == "scenarios" { reading.maze.snags().len() } else { 0 };
            if reading.warnings.len() > allowed {
                let reports: Vec<_> =
                    reading.warnings.iter().map(|warning| warning.report(path)).collect();
                bail!("{}", reports.join("\n"));
            }
            let name = reading.maze.settings.name.as_str();
            entries += &format!("({name:?}, &{:?}),\n", reading.maze.to_bytes());
            if list == "house" {
                ids.push(leading_number(path)?);
            }
        }
        let constant = sources::constant_name(list)?;
        items +=
            &format!("pub const {constant}: [(&str, &[u8]); {}] = [\n{entries}];\n", paths.len());
    }
    Ok(format!(
        "pub mod mazes {{\n{items}pub const HOUSE_IDS: [u8; {}] = {ids:?};\n}}\n",
        ids.len()
    ))
}

fn leading_number(path: &Path) -> Result<u8> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let number = name.split('-').next().and_then(|digits| digits.parse().ok());
    number.with_context(|| format!("{}: its name must begin with its stage's id", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_faulty_maze_stops_the_build_with_file_line_and_cause() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("campaign")).unwrap();
        let drawing = "o---o---o\n| S   Q |\no   o   o\n| G     |\no---o---o\n";
        fs::write(folder.path().join("campaign/bad.txt"), drawing).unwrap();
        let error = format!("{:#}", compile(folder.path()).unwrap_err());
        assert!(error.contains("bad.txt:2:") && error.contains("mark"), "{error}");
    }

    #[test]
    fn a_stage_that_cannot_be_finished_with_every_flake_stops_the_build() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("campaign")).unwrap();
        let drawing = "o---o---o\n| S   G |\no---o   o\n| F     |\no---o---o\n";
        fs::write(folder.path().join("campaign/past.txt"), drawing).unwrap();
        let error = format!("{:#}", compile(folder.path()).unwrap_err());
        assert!(error.contains("past.txt:4:3") && error.contains("open goal"), "{error}");
    }
}
