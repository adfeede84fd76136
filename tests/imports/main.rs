//! Imports go one way, so that any part of the code can be read knowing only those below it.

mod graph;

use graph::{Imports, find_circle, imports};
use std::fs;
use std::path::{Path, PathBuf};

/// The file or folder directly under `src` that holds `file`.
fn top_level(file: &Path) -> Option<PathBuf> {
    file.iter().next().map(PathBuf::from)
}

fn circle_of_files(imports: &Imports, folder: &str) -> Option<Vec<PathBuf>> {
    find_circle(imports, |file| file.starts_with(folder).then(|| file.into()))
}

#[test]
fn the_game_s_folders_form_no_circle() {
    let imports = imports(Path::new("src"));
    assert!(imports.contains(&("app.rs".into(), "screens/action.rs".into())));
    assert_eq!(find_circle(&imports, top_level), None);
}

#[test]
fn the_files_of_these_folders_form_no_circle() {
    let imports = imports(Path::new("src"));
    for folder in ["game", "save", "screens", "script", "session", "stages"] {
        assert_eq!(circle_of_files(&imports, folder), None, "in src/{folder}");
    }
}

#[test]
fn the_files_of_the_console_crates_form_no_circle() {
    for source in ["crates/joybus/src", "crates/n64/src", "crates/rdp/src"] {
        let imports = imports(Path::new(source));
        assert!(!imports.is_empty(), "no imports were found in {source}");
        assert_eq!(circle_of_files(&imports, ""), None, "in {source}");
    }
}

#[test]
fn only_the_list_of_screens_imports_a_screen() {
    let source = |file| fs::read_to_string(Path::new("src").join(file)).unwrap();
    let mut users: Imports = imports(Path::new("src"));
    users.retain(|(_, used)| source(used.clone()).contains("impl Screen for"));
    assert!(users.len() > 10, "the screens were not found");
    users.retain(|(user, _)| user != Path::new("screens/mod.rs"));
    assert_eq!(users, Imports::new());
}

/// A crate in which `high` uses `low/one.rs`, which uses `low/two.rs`, which holds `planted`.
fn planted(planted: &str) -> tempfile::TempDir {
    let src = tempfile::tempdir().unwrap();
    fs::create_dir(src.path().join("low")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod high; mod low; pub use high::High as Tall;"),
        ("high.rs", "use crate::low::One; pub struct High; macro_rules! shout { () => {} }"),
        ("low/mod.rs", "mod one; mod two; pub use one::*; pub use self::two::{Two};"),
        ("low/one.rs", "use super::Two; pub struct One;"),
        ("low/two.rs", &format!("pub struct Two; {planted}")),
    ] {
        fs::write(src.path().join(file), text).unwrap();
    }
    src
}

#[test]
fn a_planted_circle_is_found_however_it_is_written() {
    for (code, among_folders, among_files) in [
        ("", false, false),
        ("// use crate::high::High;\nconst A: &str = \"super::One\";", false, false),
        ("#[cfg(test)] mod tests { use crate::{Tall, low::One}; }", false, false),
        ("use crate::high::High;", true, false),
        ("use crate::{high::{self}};", true, false),
        ("use crate::Tall;", true, false),
        ("#[cfg(test)] use a::b; fn f() { g(super::super::high::High) }", true, false),
        ("fn f() { crate::shout!() }", true, false),
        ("use super::One;", false, true),
        ("use super::one::*;", false, true),
        ("use crate::low as here; fn f(_: here::One) {}", false, true),
        ("mod inner { use super::super::One as First; }", false, true),
        ("pub use super::One; fn f(_: One) {}", false, true),
    ] {
        let imports = imports(planted(code).path());
        let found = [find_circle(&imports, top_level), circle_of_files(&imports, "low")];
        assert_eq!(found.map(|circle| circle.is_some()), [among_folders, among_files], "{code}");
    }
}
