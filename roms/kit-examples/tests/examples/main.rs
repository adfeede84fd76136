//! Each example, played in ares as the book says that a game is tested.

mod heap;
mod models;
mod pads;
mod pictures;
mod saves;
mod sound;
mod text;
mod triangle;
