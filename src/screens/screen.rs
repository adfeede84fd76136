//! What every screen does.

use super::action::Action;
use super::input::PadInput;
use crate::game::MAX_PLAYERS;
use crate::interface::Canvas;
use crate::scene::Hero;
use crate::scene::backdrop::Stand;
use crate::scene::backdrop::world_map::WorldMap;
use crate::session::Session;
use crate::sound::Sound;
use maze::Theme;

pub trait Screen {
    /// Whether the round moves in this tick. If so, it moves before [`Self::tick`].
    fn runs_round(&self, session: &Session, _input: &PadInput) -> bool {
        matches!(self.backdrop(session), Backdrop::Round)
    }

    /// Answers one tick's input, and returns anything that it wants done.
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action>;

    fn backdrop(&self, _session: &Session) -> Backdrop {
        Backdrop::Menu(Theme::Pantry)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas);
}

/// What is drawn behind a screen's panels.
pub enum Backdrop {
    /// The title scene.
    Title,
    /// A calm floor, for lists.
    Menu(Theme),
    /// The heroes on their stands: one for each player.
    Stands([Option<Stand>; MAX_PLAYERS]),
    /// The same between a cup's rounds.
    Tally([Option<Stand>; MAX_PLAYERS]),
    Trophy,
    /// A scene that shows the next round's rule.
    Rule,
    /// A cup's heroes from the best down, and how many of them have won it.
    Champions(heapless::Vec<Hero, MAX_PLAYERS>, usize),
    /// The round, through each person's camera.
    Round,
    /// The round's players on the podium.
    Podium,
    Ending,
    Map(WorldMap),
    Opening,
    /// The campaign's end, with that many golden flakes found.
    Breakfast(u8),
}

/// Whose pads a screen obeys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Anyone,
    /// The pad that came here. A, B or Start on another takes over, and does nothing more.
    Leader,
    /// Those who are playing. A spare pad can take the seat of one that is unplugged.
    Party,
    /// The same, between rounds of versus: A on a spare pad joins, and L leaves.
    Guests,
    /// The screen's menu has not opened yet.
    Nobody,
}
