//! What the command prints.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze::text::harmless;

/// Prints one line of results. Unlike `println!` it does not panic when the reader has gone.
pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", harmless(line))
}

/// Prints a remark on a whole file, on standard error.
pub fn remark(path: &Path, words: &str) {
    eprintln!("{}", harmless(&format!("{}: {words}", path.display())));
}

/// A bar that shows only on a terminal, and goes when it is dropped.
pub fn progress(work: &'static str, steps: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {pos}/{len} {wide_bar}")?;
    Ok(ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(work)
        .with_finish(ProgressFinish::AndClear))
}
