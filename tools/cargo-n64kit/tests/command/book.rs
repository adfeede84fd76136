//! The book's Rust is copied from the examples, which are built and played.

use crate::project;
use std::fs;

fn read_all(folders: &[&str], extension: &str) -> Vec<String> {
    let entries = folders.iter().flat_map(|folder| fs::read_dir(project().join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    paths.map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Each run of lines in a page's Rust that no source has. White space does not count, and `// ...` parts runs.
fn strays<'page>(page: &'page str, sources: &[String]) -> Vec<&'page str> {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let sources: Vec<_> = sources.iter().map(|source| squeezed(source)).collect();
    let blocks = page.split("```rust").skip(1).filter_map(|rest| rest.split("```").next());
    let runs = blocks.flat_map(|block| block.split("// ..."));
    runs.filter(|run| !sources.iter().any(|source| source.contains(&squeezed(run)))).collect()
}

#[test]
fn all_the_book_s_rust_is_in_an_example() {
    let sources =
        read_all(&["roms/kit-examples/src/bin", "roms/kit-examples/tests/examples"], "rs");
    let pages = read_all(&["docs/book"], "md");
    assert!(pages.iter().any(|page| page.contains("```rust")));
    assert_eq!(pages.iter().flat_map(|page| strays(page, &sources)).collect::<Vec<_>>(), [""; 0]);

    let planted = "```rust\n  n64kit::main!(main);\n// ...\nconsole.tock();\n```";
    assert_eq!(strays(planted, &sources), ["\nconsole.tock();\n"]);
}
