//! The library through its public interface. The command's tests cover packing.

mod check;
mod import;
mod notations;
mod overlays;

use maze::Maze;
use proptest::test_runner::{Config, RngSeed};

fn parse(text: &str) -> Maze {
    maze::text::parse(text.as_bytes(), "test").unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}
