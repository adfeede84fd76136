//! Names the section that holds a function or a static, for a linker script.

/// Matches a symbol's section in any build, given the start of its name, such as `.text`.
/// A Rust symbol holds its crates' hashes, as `Cs…_`, and offsets
/// into itself, as `B…_`, and both change with the compiler and the version.
pub fn pattern(kind: &str, symbol: &str) -> String {
    let Some(mut rest) = symbol.strip_prefix("_R") else { return format!("{kind}.{symbol}") };
    let mut pattern = format!("{kind}.*_R");
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_number = pattern.ends_with(['s', 'j']) || first == '0';
        let length = if rest.starts_with("Cs") || first == 'B' {
            pattern.extend([first, '*']);
            rest = &rest[rest.find('_').unwrap_or(rest.len())..];
            1
        } else {
            // A name follows its length, and is kept whatever its letters.
            rest[..digits]
                .parse()
                .ok()
                .filter(|_| !is_number)
                .map_or(1, |name: usize| digits + name)
        };
        let (kept, after) = rest.split_at(length.min(rest.len()));
        (pattern, rest) = (pattern + kept, after);
    }
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_leaves_out_hashes_and_keeps_names() {
        let symbol = "_RNvMNtCshPmnf39cwiK_10flakehouse3botNtB2_3Bot8new_seed";
        assert_eq!(pattern(".text", symbol), ".text.*_RNvMNtC*_10flakehouse3botNtB*_3Bot8new_seed");
        assert_eq!(pattern(".text", "dma_read"), ".text.dma_read");
    }
}
