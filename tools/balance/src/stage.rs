//! A stage's file: its maze, and the ability that its idea needs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use maze::Maze;
use pilot::Abilities;

/// The first id of the new stages, and how many make a world. The last of each is its boss.
pub const FIRST_ID: u8 = 17;
pub const STAGES_A_WORLD: u8 = 8;
pub const WORLDS: [&str; 4] = ["pantry", "garden", "foundry", "palace"];

pub struct Stage {
    /// The number that its file's name begins with.
    pub id: Option<u8>,
    pub maze: Maze,
    /// What its `# needs:` line names.
    pub needs: Option<Abilities>,
    pub warnings: Vec<String>,
}

impl Stage {
    pub fn read(path: &Path) -> Result<Self> {
        let reading = maze::text::read_file(path)?;
        let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        let word =
            text.lines().find_map(|line| line.trim().strip_prefix("# needs:")).map(str::trim);
        let ability = |word| {
            let names: Vec<_> =
                Abilities::all().iter_names().map(|it| it.0.to_lowercase()).collect();
            let error =
                || anyhow!("{}: \"{word}\" is not one of: {}", path.display(), names.join(", "));
            Abilities::named(word).ok_or_else(error)
        };
        Ok(Self {
            id: id_of(path),
            needs: word.map(ability).transpose()?,
            warnings: reading.warnings.iter().map(|warning| warning.report(path)).collect(),
            maze: reading.maze,
        })
    }

    /// Its place among [`WORLDS`], if it is a new stage.
    pub fn world(&self) -> Option<usize> {
        world_of(self.id?)
    }

    pub fn is_boss(&self) -> bool {
        self.id.is_some_and(|id| id >= FIRST_ID - 1 && id.is_multiple_of(STAGES_A_WORLD))
    }

    pub fn title(&self) -> String {
        let id = self.id.map(|id| format!("{id} ")).unwrap_or_default();
        format!("{id}{}", self.maze.settings.name)
    }
}

fn id_of(path: &Path) -> Option<u8> {
    path.file_name()?.to_str()?.split('-').next()?.parse().ok()
}

fn world_of(id: u8) -> Option<usize> {
    Some(usize::from(id.checked_sub(FIRST_ID)? / STAGES_A_WORLD)).filter(|&it| it < WORLDS.len())
}

/// The files that a word stands for: `house`, `classic`, `arenas`, a world, a stage's id, a folder or a file.
pub fn files(word: &str) -> Result<Vec<PathBuf>> {
    let mazes = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/mazes");
    let (house, classic) = (mazes.join("house"), mazes.join("campaign"));
    let mut found = if let Some(world) = WORLDS.iter().position(|&name| name == word) {
        let mut all = files_in(&house)?;
        all.retain(|path| id_of(path).and_then(world_of) == Some(world));
        all
    } else if let Ok(id) = word.parse() {
        let all = [files_in(&classic)?, files_in(&house)?].concat();
        let file = all.into_iter().find(|path| id_of(path) == Some(id));
        vec![file.with_context(|| format!("there is no stage {id}"))?]
    } else {
        match word {
            "house" => files_in(&house)?,
            "arenas" => files_in(&mazes.join("arenas"))?,
            "classic" => files_in(&classic)?,
            _ if Path::new(word).is_dir() => files_in(Path::new(word))?,
            _ => vec![word.into()],
        }
    };
    found.sort_by_key(|path| (id_of(path), path.clone()));
    Ok(found)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        files.extend(Some(entry?.path()).filter(|it| it.extension().is_some_and(|it| it == "txt")));
    }
    Ok(files)
}
