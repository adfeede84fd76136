//! The maze crate through its public interface.

mod drafts;
mod extras;
mod faults;
mod files;
mod generated;
mod headings;
mod rom_form;
mod snags;
mod solver;

use proptest::test_runner::{Config, RngSeed};

/// A maze that uses every setting, mark and kind of wall.
const SAMPLE: &str = include_str!("../fixtures/first-bite.txt");

fn parse(text: &str) -> Result<maze::Maze, maze::text::Remark> {
    maze::text::parse(text.as_bytes(), "from-file")
}

fn read(text: &str) -> maze::text::Reading {
    maze::text::read(text.as_bytes(), "from-file").unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

fn sample() -> maze::Maze {
    parse(SAMPLE).unwrap()
}

/// The sample's drawing alone.
fn drawing() -> &'static str {
    SAMPLE.split_once("\n\n").unwrap().1
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}
