//! The kinds of asset: one for each macro.

use crate::{Asset, Source, font, model, music, picture, sound};
use anyhow::{Context, Result, bail};

/// A kind of asset.
pub struct Kind {
    /// Its macro is `include_NAME!`.
    pub name: &'static str,
    /// The files that it is made from, in small letters.
    pub extensions: &'static [&'static str],
    convert: fn(&mut Source) -> Result<Asset>,
}

/// Every kind. `cargo n64kit check` takes a file for the first kind that lists its extension.
pub const KINDS: &[Kind] = &[
    Kind { name: "model", extensions: &["glb", "gltf", "obj"], convert: model::convert },
    Kind { name: "picture", extensions: &["png"], convert: picture::convert },
    Kind { name: "font", extensions: &["ttf", "otf", "ttc", "png"], convert: font::convert },
    Kind { name: "sound", extensions: &["wav"], convert: sound::convert },
    Kind {
        name: "music",
        extensions: &["mid", "midi", "xm", "mod", "s3m", "it", "wav"],
        convert: music::convert,
    },
    // Any file at all, so it lists no extension.
    Kind { name: "file", extensions: &[], convert: file },
];

impl Kind {
    /// The kind of this name.
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = || KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ");
        let kind = KINDS.iter().find(|kind| kind.name == name);
        kind.with_context(|| format!("no kind of asset is called {name}; there are {}", names()))
    }

    /// The kind that a file's extension suggests.
    pub fn of(source: &Source) -> Result<&'static Self> {
        let extension = source.extension();
        match KINDS.iter().find(|kind| kind.extensions.contains(&&*extension)) {
            Some(kind) => Ok(kind),
            None => {
                let mut known: Vec<_> =
                    KINDS.iter().flat_map(|it| it.extensions).copied().collect();
                known.sort_unstable();
                known.dedup();
                let (path, known) = (source.path().display(), known.join(", ."));
                bail!("{path}: the kit reads no such files; it reads .{known}")
            }
        }
    }

    /// Converts a file. An error starts with its path.
    pub fn import(&self, source: &mut Source) -> Result<Asset> {
        let asset = (self.convert)(source);
        let asset = asset.and_then(|asset| source.check_options_were_used().map(|()| asset));
        asset.with_context(|| source.path().display().to_string())
    }
}

fn file(source: &mut Source) -> Result<Asset> {
    let mut asset = Asset::default();
    asset.code = asset.in_cartridge(source.read()?);
    Ok(asset)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(mut source: Source) -> String {
        format!("{:#}", Kind::named("file").unwrap().import(&mut source).unwrap_err())
    }

    #[test]
    fn an_error_names_the_file_and_the_cause() {
        assert!(
            error(Source::new("absent.bin")).starts_with("absent.bin: cannot read it: No such")
        );
        assert_eq!(error(Source::new("src")), "src: it is not a file");
    }

    #[test]
    fn an_option_that_nothing_reads_is_refused() {
        assert_eq!(
            error(Source::new("Cargo.toml").with("sise", 12)),
            "Cargo.toml: there is no option `sise`; this file takes none"
        );
    }

    #[test]
    fn an_option_is_parsed_and_given_only_once() {
        let mut source = Source::new("a").with("size", 12).with("rate", "fast");
        assert_eq!(source.option::<u8>("size").unwrap(), Some(12));
        assert!(source.option::<u8>("rate").unwrap_err().to_string().starts_with("`rate = fast`"));
        assert!(source.with("size", 12).option::<u8>("size").is_err());
    }
}
