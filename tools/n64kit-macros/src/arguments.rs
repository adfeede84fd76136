//! What a macro is given: `"path", name = value, ...`.

use litrs::StringLit;
use proc_macro::{Delimiter, Span, TokenStream, TokenTree};

pub struct Arguments {
    pub path: String,
    /// Where the path stands, for messages about the file.
    pub span: Span,
    pub options: Vec<(String, String)>,
}

pub fn parse(input: TokenStream) -> Result<Arguments, (Span, &'static str)> {
    const NO_PATH: &str = "expected a path in quotes, from the folder that holds Cargo.toml";
    let tokens = flattened(input);
    let mut parts = tokens.split(|token| matches!(token, TokenTree::Punct(mark) if *mark == ','));
    let Some([first]) = parts.next() else { return Err((Span::call_site(), NO_PATH)) };
    let path = string(first).ok_or((first.span(), NO_PATH))?;
    let options = parts.filter(|part| !part.is_empty()).map(|part| match part {
        [TokenTree::Ident(name), TokenTree::Punct(mark), value @ ..]
            if *mark == '=' && !value.is_empty() =>
        {
            let text = |token| string(token).unwrap_or_else(|| ToString::to_string(token));
            Ok((name.to_string(), value.iter().map(text).collect()))
        }
        _ => Err((part[0].span(), "expected an option, as `name = value`")),
    });
    Ok(Arguments { path, span: first.span(), options: options.collect::<Result<_, _>>()? })
}

/// What another macro passes on comes wrapped in unseen brackets.
fn flattened(input: TokenStream) -> Vec<TokenTree> {
    let unwrapped = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            flattened(group.stream())
        }
        other => vec![other],
    };
    input.into_iter().flat_map(unwrapped).collect()
}

fn string(token: &TokenTree) -> Option<String> {
    Some(StringLit::parse(token.to_string()).ok()?.value().into())
}
