//! Runs the examples of the manual as they are written. docs/building.md says how to write one.

mod page;
mod scratch;
mod shell;

use anyhow::Result;
use page::Page;
use scratch::Scratch;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// Every page at the top and under docs, but for the changelog, whose examples are of older releases.
fn pages() -> Result<Vec<Page>> {
    let list = "shopt -s globstar; printf '%s\\n' *.md docs/**/*.md";
    let names = shell::finish(Command::new("bash").args(["-c", list]).current_dir(project()))?;
    let names = names.lines().filter(|name| *name != "CHANGELOG.md");
    names.map(|name| Ok(Page::parse(name, &fs::read_to_string(project().join(name))?))).collect()
}

/// Each goal in a `make ...` of the running text that the Makefile lacks. Capitals mark a setting or a placeholder.
fn unknown_goals(page: &Page) -> Vec<String> {
    let commands = page.spans.iter().filter_map(|span| span.strip_prefix("make "));
    let is_goal =
        |word: &&str| word.starts_with(char::is_lowercase) && word.to_lowercase() == *word;
    let goals = commands.flat_map(|command| command.split(' ').take_while(is_goal));
    let made_by_the_reader = |goal: &str| page.examples.iter().any(|it| it.text.contains(goal));
    let exists = |goal: &str| {
        let mut make = Command::new("make");
        make.args(["--dry-run", goal]).env("LC_ALL", "C").current_dir(project());
        // Make takes a folder's name, or one that is only declared, for a goal that is met.
        shell::finish(&mut make).is_ok_and(|said| !said.contains("Nothing to be done"))
            || goal.starts_with("roms/") && made_by_the_reader(goal)
    };
    goals.filter(|goal| !exists(goal)).map(|goal| format!("{}: make {goal}", page.name)).collect()
}

#[test]
fn the_manual_labels_every_block() -> Result<()> {
    let unknown: Vec<_> = pages()?.into_iter().flat_map(|page| page.unknown).collect();
    assert!(unknown.is_empty(), "{}", unknown.join("\n"));

    for block in ["```\nls\n```", "    ls", "```zsh\nls\n```", "- a\n\n  ~~~\n  ls\n  ~~~"] {
        assert_eq!(Page::parse("planted.md", block).unknown.len(), 1, "{block}");
    }
    Ok(())
}

#[test]
fn the_manual_names_only_goals_that_exist() -> Result<()> {
    assert_eq!(pages()?.iter().flat_map(unknown_goals).collect::<Vec<_>>(), [""; 0]);

    let planted = Page::parse("planted.md", "`make soak sokk src ONLY=x`, `make roms/NAME`");
    assert_eq!(unknown_goals(&planted), ["planted.md: make sokk", "planted.md: make src"]);
    Ok(())
}

/// Each line that a `diff` block shows as already being in the file that it names, but is not.
fn stale_lines(page: &Page) -> Vec<String> {
    let mut stale = Vec::new();
    for example in &page.examples {
        let named = example.text.strip_prefix("--- ").and_then(|rest| rest.split_once('\n'));
        let Some((file, edit)) = named else { continue };
        let source = fs::read_to_string(project().join(file)).unwrap_or_default();
        let kept = edit.lines().filter_map(|line| line.strip_prefix(' '));
        let missing = kept.filter(|&line| source.lines().all(|known| known != line));
        stale.extend(missing.map(|line| format!("{}: {line}", example.place)));
    }
    stale
}

#[test]
fn the_manual_s_edits_fit_the_files_that_they_name() -> Result<()> {
    assert_eq!(pages()?.iter().flat_map(stale_lines).collect::<Vec<_>>(), [""; 0]);

    let planted = "```diff\n--- Cargo.toml\n [package]\n [gone]\n+[new]\n```";
    assert_eq!(stale_lines(&Page::parse("planted.md", planted)), ["planted.md:1: [gone]"]);
    Ok(())
}

/// Each must fail, or the test of the real pages means nothing.
const WRONG: [&str; 10] = [
    "```sh\nflakehouse new --no-such-flag\ntrue\n```",
    "```sh\nflakehouse check absent.txt && true\ntrue\n```",
    "```sh\nflakehouse check absent.txt | cat\n```",
    "```sh\nmake test no-such-goal\n```",
    "```sh\ncargo test -p no-such-package\n```",
    "```sh\nsudo true\n```",
    "<!-- not run: it is for another block -->\n\nText.\n\n```sh\nfalse\n```",
    "<!-- not run: it is not even shell -->\n```sh\necho 'a\n```",
    "```maze\no---o---o\n| S   ? |\no   o   o\n|     G |\no---o---o\n```",
    "```script\nstage 1; no-such-word\n```",
];

const RIGHT: &str = "```maze a.txt\no---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n```\n\
                     ```sh\ncat <<END >b\n'\nEND\nflakehouse check \\\n  a.txt\nmake test\n```\n\
                     <!-- not run: it fails -->\n```sh\nfalse\n```\n\
                     ```script\nstage 1\nahead 5\n```";

#[test]
#[ignore = "needs an emulator: make test"]
fn the_manual_examples_run_as_written() -> Result<()> {
    let scratch = Scratch::new()?;
    assert_eq!(scratch.failures(&Page::parse("planted.md", RIGHT))?, [""; 0]);
    for example in WRONG {
        assert_eq!(scratch.failures(&Page::parse("planted.md", example))?.len(), 1, "{example}");
    }

    let only = env::var("PAGE").unwrap_or_default();
    let mut pages = pages()?;
    pages.retain(|page| page.name.contains(&only) && !page.examples.is_empty());
    assert!(!pages.is_empty(), "no page with examples has {only:?} in its name");
    let mut failures = Vec::new();
    for page in &pages {
        println!("{}", page.name);
        failures.extend(scratch.failures(page)?);
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    Ok(())
}
