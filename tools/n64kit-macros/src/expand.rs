//! From a macro's arguments to a constant expression.

use crate::arguments;
use n64kit_import::{Asset, Blob, Home, Kind, Source};
use proc_macro::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use std::env;
use std::path::PathBuf;

pub fn expand(kind: &str, input: TokenStream) -> TokenStream {
    let arguments = match arguments::parse(input) {
        Ok(arguments) => arguments,
        Err((span, message)) => return error(span, message),
    };
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let source = Source::new(package.join(&arguments.path));
    let mut source =
        arguments.options.iter().fold(source, |source, (name, value)| source.with(name, value));
    match Kind::named(kind).and_then(|kind| kind.import(&mut source)) {
        Ok(asset) => {
            let warnings = asset.warnings.iter().map(|text| format!("{}: {text}", arguments.path));
            let mut block: TokenStream =
                warnings.map(|text| warning(arguments.span, &text)).collect();
            block.extend(expression(&asset, &source));
            TokenTree::from(Group::new(Delimiter::Brace, block)).into()
        }
        Err(cause) => error(arguments.span, &format!("{cause:#}")),
    }
}

fn expression(asset: &Asset, source: &Source) -> TokenStream {
    // This makes Cargo build again when a file changes. None of these bytes reach the ROM.
    let watch =
        |path: &PathBuf| code(&format!("const _: &[u8] = ::core::include_bytes!({path:?});"));
    let watched = source.files_read().iter().map(watch);
    watched.chain(asset.blobs.iter().map(constant)).chain([code(&asset.code)]).collect()
}

fn constant(Blob { name, home, bytes }: &Blob) -> TokenStream {
    let (kind, maker) = match home {
        Home::Ram => ("Data", "data_in_ram"),
        Home::Cartridge => ("assets::Stored", "data_in_cartridge"),
    };
    let mut arguments = code(&format!("{},", bytes.len()));
    arguments.extend([TokenTree::from(Literal::byte_string(bytes))]);
    let mut item = code(&format!("const {name}: ::n64kit::{kind} = ::n64kit::{maker}!"));
    item.extend([TokenTree::from(Group::new(Delimiter::Brace, arguments))]);
    item.extend(code(";"));
    item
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
