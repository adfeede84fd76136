//! The macros by which `n64kit` includes assets. It exports and documents them, and `n64kit-import` does
//! their work.
#![forbid(unsafe_code)]

mod arguments;
mod cache;
mod expand;

use expand::expand;
use proc_macro::TokenStream;

#[proc_macro]
pub fn include_file(input: TokenStream) -> TokenStream {
    expand("file", input)
}

#[proc_macro]
pub fn include_model(input: TokenStream) -> TokenStream {
    expand("model", input)
}

#[proc_macro]
pub fn include_picture(input: TokenStream) -> TokenStream {
    expand("picture", input)
}

#[proc_macro]
pub fn include_font(input: TokenStream) -> TokenStream {
    expand("font", input)
}

#[proc_macro]
pub fn include_sound(input: TokenStream) -> TokenStream {
    expand("sound", input)
}

#[proc_macro]
pub fn include_music(input: TokenStream) -> TokenStream {
    expand("music", input)
}
