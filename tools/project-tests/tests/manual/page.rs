//! Finding a page's examples by their fences.

use anyhow::{Result, bail};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Labels of blocks that are there to be read: output, diagrams and excerpts.
const SHOWN: [&str; 9] = ["text", "rust", "toml", "json", "obj", "mtl", "asm", "c", "diff"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Shell,
    /// Shell under a comment that says why it cannot be run.
    Excused,
    Maze,
    Script,
    Shown,
}

pub struct Example {
    /// `PAGE:LINE`
    pub place: String,
    pub kind: Kind,
    /// The word after the label: the file that the block is saved as, for the examples below it.
    pub file: Option<String>,
    pub text: String,
}

pub struct Page {
    pub name: String,
    pub examples: Vec<Example>,
    /// The `code` in its sentences and tables.
    pub spans: Vec<String>,
    /// A message for each block whose kind is not known.
    pub unknown: Vec<String>,
}

fn kind(label: Option<&str>, excused: bool) -> Result<Kind> {
    Ok(match label {
        Some("sh" | "bash" | "shell") if excused => Kind::Excused,
        Some("sh" | "bash" | "shell") => Kind::Shell,
        Some("maze") => Kind::Maze,
        Some("script") => Kind::Script,
        Some(label) if SHOWN.contains(&label) => Kind::Shown,
        _ => bail!("fence this block and label it sh, maze, script, or one of {SHOWN:?}"),
    })
}

impl Page {
    pub fn parse(name: &str, markdown: &str) -> Self {
        let mut page = Self { name: name.into(), examples: vec![], spans: vec![], unknown: vec![] };
        let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
        let mut excused = false;
        while let Some((event, range)) = events.next() {
            let excuse = matches!(&event, Event::Html(html) if html.starts_with("<!-- not run: "));
            match event {
                Event::End(TagEnd::HtmlBlock) => continue,
                Event::Code(span) => page.spans.push(span.into_string()),
                Event::Start(Tag::CodeBlock(block)) => {
                    let line = markdown[..range.start].matches('\n').count() + 1;
                    let place = format!("{name}:{line}");
                    let mut words = match &block {
                        CodeBlockKind::Fenced(label) => label.split_whitespace(),
                        CodeBlockKind::Indented => "".split_whitespace(),
                    };
                    let text = events.by_ref().map_while(|(event, _)| match event {
                        Event::Text(text) => Some(text.into_string()),
                        _ => None,
                    });
                    let text = text.collect();
                    match kind(words.next(), excused) {
                        Ok(kind) => {
                            let file = words.next().map(String::from);
                            page.examples.push(Example { place, kind, file, text });
                        }
                        Err(error) => page.unknown.push(format!("{place}: {error}")),
                    }
                }
                _ => {}
            }
            excused = excuse;
        }
        page
    }
}
