//! Converts files for tests.

use crate::{Kind, Source};

/// One of the examples' assets.
pub fn example(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../roms/kit-examples/assets");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

/// The facts and warnings, a line for each, or the error. The `options` are as `a=1 b=2`.
pub fn report(kind: &str, name: &str, file: &[u8], options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), file).unwrap();
    let options = options.split_whitespace().filter_map(|option| option.split_once('='));
    let source = Source::new(folder.path().join(name));
    let mut source = options.fold(source, |source, (name, value)| source.with(name, value));
    match Kind::named(kind).unwrap().import(&mut source) {
        Ok(asset) => {
            let facts = asset.facts.iter().map(|(name, value)| format!("{name}: {value}\n"));
            facts.chain(asset.warnings.iter().map(|it| format!("warning: {it}\n"))).collect()
        }
        Err(error) => format!("error: {error:#}"),
    }
}

/// Checks what is said of one of the examples' assets.
#[track_caller]
pub fn assert_says(kind: &str, name: &str, options: &str, wanted: &str) {
    let report = report(kind, name, &example(name), options);
    assert!(report.contains(wanted), "{report}");
}

/// Checks that a file with a few of its first bytes changed is used, or refused by name.
pub fn assert_survives_damage(kind: &str, name: &str, file: &[u8]) {
    let mut state = 64_usize;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 33
    };
    for _ in 0..60 {
        let mut file = file.to_vec();
        let reach = file.len().min(8 << (random() % 8));
        (0..=random() % 3).for_each(|_| file[random() % reach] = random() as u8);
        let report = report(kind, name, &file, "");
        assert!(!report.starts_with("error") || report.contains(name), "{report}");
    }
}
