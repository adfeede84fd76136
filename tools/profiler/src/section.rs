//! Names the section that holds a function or a static, for a linker script.

/// Matches a symbol's section in any build, given the start of its name, such as `.text`.
/// A Rust symbol holds its crates' hashes, as `Cs…_`, and offsets
/// into itself, as `B…_`, and both change with the compiler and the version.
pub fn pattern(kind: &str, symbol: &str) -> String {
    let Some(mut rest) = symbol.strip_prefix("_R") else { return format!("{kind}.{symbol}") };
    let (mut pattern, mut follows_a_name) = (format!("{kind}.*_R"), false);
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_number = !follows_a_name && pattern.ends_with(['s', 'j']) || first == '0';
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
        (pattern, rest, follows_a_name) = (pattern + kept, after, length > 1);
    }
    pattern
}

/// The same, unless that would also match one of `others`. The linker would then put both in the place of one, and
/// move all that follow.
pub fn sole_pattern<'a>(
    kind: &str,
    symbol: &str,
    mut others: impl Iterator<Item = &'a str>,
) -> String {
    let pattern = pattern(kind, symbol);
    let glob = glob::Pattern::new(&pattern[kind.len() + 1..]).expect("a symbol has no bracket");
    let ending = &pattern[pattern.rfind(['*', '.']).map_or(0, |at| at + 1)..];
    match others.any(|other| other.ends_with(ending) && glob.matches(other)) {
        true => format!("{kind}.*{symbol}"),
        false => pattern,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_leaves_out_hashes_and_keeps_names() {
        let symbol = "_RNvMNtCshPmnf39cwiK_10flakehouse3botNtB2_3Bot8new_seed";
        assert_eq!(pattern(".text", symbol), ".text.*_RNvMNtC*_10flakehouse3botNtB*_3Bot8new_seed");
        assert_eq!(pattern(".text", "dma_read"), ".text.dma_read");
        let symbol = "_RNvNtNtCs1_6joybus6motors6PakBus4read";
        assert_eq!(pattern(".text", symbol), ".text.*_RNvNtNtC*_6joybus6motors6PakBus4read");
    }

    #[test]
    fn a_pattern_that_would_match_two_functions_is_made_exact() {
        let [one, twin, other] = ["_RNvCs1_4core4sort", "_RNvCs2_4core4sort", "_RNvCs1_4core4swap"];
        assert_eq!(sole_pattern(".text", one, [other].into_iter()), ".text.*_RNvC*_4core4sort");
        assert_eq!(sole_pattern(".text", one, [other, twin].into_iter()), format!(".text.*{one}"));
    }
}
