//! From a macro's arguments to a constant expression.

use crate::arguments::{self, Arguments};
use crate::cache::{Entry, Expansion};
use n64kit_import::{Blob, Home, Kind, Source};
use proc_macro::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::env;
use std::path::{Path, PathBuf};

pub fn expand(kind: &str, input: TokenStream) -> TokenStream {
    let arguments = match arguments::parse(input) {
        Ok(arguments) => arguments,
        Err((span, message)) => return error(span, message),
    };
    match convert(kind, &arguments) {
        Ok(Expansion { warnings, code: expression }) => {
            let warnings = warnings.iter().map(|text| format!("{}: {text}", arguments.path));
            let mut block: TokenStream =
                warnings.map(|text| warning(arguments.span, &text)).collect();
            block.extend(code(&expression));
            TokenTree::from(Group::new(Delimiter::Brace, block)).into()
        }
        Err(cause) => error(arguments.span, &cause),
    }
}

fn convert(kind: &str, arguments: &Arguments) -> Result<Expansion, String> {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let source = Source::new(package.join(&arguments.path));
    let entry = Entry::named((kind, source.path(), &arguments.options));
    if let Some(kept) = entry.read() {
        return Ok(kept);
    }
    let mut source =
        arguments.options.iter().fold(source, |source, (name, value)| source.with(name, value));
    let asset = Kind::named(kind).and_then(|kind| kind.import(&mut source));
    let asset = asset.map_err(|cause| format!("{cause:#}"))?;
    // This makes Cargo build again when a file changes. None of these bytes reach the ROM.
    let watch = |path| format!("const _: &[u8] = ::core::include_bytes!({path:?});");
    let watched = source.files_read().iter().map(watch);
    let constants = asset.blobs.iter().map(|blob| constant(blob, &entry.blob(&blob.name)));
    let code = watched.chain(constants).collect::<String>() + &asset.code;
    let kept = entry.write(&asset, source.files_read(), &code);
    kept.map_err(|cause| {
        format!("{}: cannot write to the target folder: {cause}", arguments.path)
    })?;
    Ok(Expansion { warnings: asset.warnings, code })
}

fn constant(Blob { name, home, bytes }: &Blob, path: &Path) -> String {
    let (kind, maker) = match home {
        Home::Ram => ("Data", "data_in_ram"),
        Home::Cartridge => ("assets::Stored", "data_in_cartridge"),
    };
    let arguments = format!("{}, ::core::include_bytes!({path:?})", bytes.len());
    format!("const {name}: ::n64kit::{kind} = ::n64kit::{maker}!({arguments});")
}

/// Stable Rust gives a macro no other way to warn than to use something that it has deprecated.
fn warning(span: Span, text: &str) -> TokenStream {
    let text = format!("const _: () = {{ #[deprecated = {text:?}] const ASSET: () = (); ASSET }};");
    placed(code(&text), span)
}

fn error(span: Span, message: &str) -> TokenStream {
    placed(code(&format!("::core::compile_error!({message:?})")), span)
}

fn placed(tokens: TokenStream, span: Span) -> TokenStream {
    let place = |mut token: TokenTree| {
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), placed(group.stream(), span)).into();
        }
        token.set_span(span);
        token
    };
    tokens.into_iter().map(place).collect()
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("converters write Rust")
}
