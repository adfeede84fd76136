//! Listing a ROM's mazes, and writing it again with the page's list.

use maker::{Pack, Packed, Rom};
use serde::{Deserialize, Serialize};

use crate::{Answer, Source};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    title: String,
    author: String,
    boots_into_maze: bool,
    mazes: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    text: Option<String>,
    problem: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    title: String,
    author: String,
    boots_into_maze: bool,
    mazes: Vec<Wanted>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Wanted {
    /// The ROM's own maze at that place, byte for byte, even if it is too new to be read here.
    Kept(usize),
    Written(Source),
}

pub fn contents(rom: Vec<u8>) -> Answer<Contents> {
    let Pack { title, author, boots_into_maze, mazes } =
        Rom::open(rom).map_err(|error| error.to_string())?.pack();
    let listed = |packed: Packed| {
        let text = packed.text();
        Listed { name: packed.name, problem: text.clone().err(), text: text.ok() }
    };
    Ok(Contents { title, author, boots_into_maze, mazes: mazes.into_iter().map(listed).collect() })
}

pub fn pack(
    rom: Vec<u8>,
    Order { title, author, boots_into_maze, mazes }: Order,
) -> Answer<Vec<u8>> {
    let rom = Rom::open(rom).map_err(|error| error.to_string())?;
    let own = rom.pack().mazes;
    let packed = |wanted| match wanted {
        Wanted::Kept(place) => own.get(place).cloned().ok_or("the ROM has no such maze".into()),
        Wanted::Written(source) => source.playable().map(|maze| Packed::of(&maze)),
    };
    let mazes = mazes.into_iter().map(packed).collect::<Answer<_>>()?;
    let packed = rom.with(&Pack { title, author, boots_into_maze, mazes });
    Ok(packed.map_err(|error| error.to_string())?.bytes().into())
}
