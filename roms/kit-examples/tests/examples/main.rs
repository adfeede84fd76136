//! Each example, played in ares as the book says that a game is tested.

mod heap;
mod pads;
mod saves;
mod triangle;
