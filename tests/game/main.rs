//! The whole game, driven by scripts: on the host, and as the shipped ROM in emulators.

mod campaign;
mod consoles;
mod cup;
mod display_lists;
mod ghosts;
mod governor;
mod heavy_mazes;
mod house;
mod keys;
mod menus;
mod packs;
mod pads;
mod party;
mod pictures;
mod replays;
mod scripts;
mod search;
mod seeing;
mod self_test;
mod sound_and_saves;
mod tour;
