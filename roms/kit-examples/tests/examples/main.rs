//! Each example, played in ares as the book says that a game is tested.

mod faults;
mod heap;
mod models;
mod pads;
mod pictures;
mod saves;
mod scenery;
mod sound;
mod template;
mod text;
mod triangle;
mod unscripted;
