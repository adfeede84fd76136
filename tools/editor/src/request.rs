//! All that the page can ask.

use serde::{Deserialize, Serialize};

use crate::edit::{self, Edit};
use crate::play::{Game, Keys};
use crate::{Answer, Source, arena, opening, report, roms, tables};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Tables {},
    Blank { width: u8, height: u8 },
    Generate { width: u8, height: u8, seed: u32, difficulty: u8 },
    Open { name: String },
    Convert { source: Source },
    Edit { source: Source, edit: Edit },
    Glance { source: Source },
    Verdict { source: Source },
    Overlays { source: Source },
    Begin { source: Source, bot: bool },
    Advance { ticks: u32, keys: Keys },
    BeginContest { source: Source, rule: String },
    Contest {},
    Pack(roms::Order),
}

/// What lasts from one request to the next.
#[derive(Default)]
pub struct Desk {
    game: Option<Game>,
    contest: Option<arena::Contest>,
}

impl Desk {
    /// `file` comes with the request, and is left holding the file that goes with the answer.
    pub fn answer(&mut self, request: &[u8], file: &mut Vec<u8>) -> Answer<Vec<u8>> {
        let given = std::mem::take(file);
        match serde_json::from_slice(request).map_err(|error| error.to_string())? {
            Request::Tables {} => json(tables::all()),
            Request::Blank { width, height } => json(maker::blank(width, height)),
            Request::Generate { width, height, seed, difficulty } => {
                json(maze::text::write(&maze::generate(width, height, seed, difficulty)))
            }
            Request::Open { name } => json(opening::open(given, &name)?),
            Request::Convert { source } => {
                json(opening::convert(source.text.as_bytes(), &source.name)?)
            }
            Request::Edit { source, edit } => json(edit::apply(&source, &edit)?),
            Request::Glance { source } => json(report::glance(&source)),
            Request::Verdict { source } => json(report::verdict(&source)),
            Request::Overlays { source } => json(report::overlays(&source)),
            Request::Begin { source, bot } => {
                json(self.game.insert(Game::new(&source.playable()?, bot)).frame())
            }
            Request::Advance { ticks, keys } => {
                let game = self.game.as_mut().ok_or("no game has begun")?;
                game.advance(ticks, keys);
                json(game.frame())
            }
            Request::BeginContest { source, rule } => {
                self.contest = Some(arena::Contest::new(source.playable()?, &rule)?);
                json(())
            }
            Request::Contest {} => {
                json(self.contest.as_mut().ok_or("no contest has begun")?.play_on())
            }
            Request::Pack(order) => {
                *file = roms::pack(given, order)?;
                json(())
            }
        }
    }
}

fn json(answer: impl Serialize) -> Answer<Vec<u8>> {
    serde_json::to_vec(&answer).map_err(|error| error.to_string())
}
