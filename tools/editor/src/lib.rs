//! The inside of the maze editor, which `make editor` builds as WebAssembly. The page is in `page`.
//!
//! The page holds a maze as its text, and asks here for everything that it shows or does to it. All
//! that judges a maze is `maker`'s, as it is for the command. `page/src/core/protocol.ts` mirrors the
//! requests and their answers.

mod arena;
mod edit;
mod exports;
mod frame;
mod marks;
mod opening;
mod play;
mod report;
mod request;
mod roms;
mod tables;

/// A result, or why there is none, in words for the maker.
type Answer<T> = Result<T, String>;

/// A maze file: its text, with `\n` between lines, and the name that serves if the text gives none.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Source {
    text: String,
    name: String,
}

impl Source {
    fn draft(&self) -> maker::Draft {
        maker::check(self.text.as_bytes(), &self.name)
    }

    fn playable(&self) -> Answer<maze::Maze> {
        let draft = self.draft();
        draft.playable().cloned().ok_or_else(|| {
            let cause = draft.faults.first().map_or("", |fault| &fault.cause);
            let name = draft.maze.as_ref().map_or(self.name.as_str(), |maze| &maze.settings.name);
            format!("\"{name}\" has a fault to mend first: {cause}")
        })
    }
}
